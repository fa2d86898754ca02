"""The shape of the ground that a level is played on: drawn by hand, or generated."""
