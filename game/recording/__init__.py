"""Screenshots, GIFs and MP4s."""
