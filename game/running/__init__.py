"""Running a world: its clock, and its thread."""
