"""What a frame will show, worked out on the CPU. Nothing here calls OpenGL."""
