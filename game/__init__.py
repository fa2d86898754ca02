"""Everything people see and touch: the command line, the window and its scenes."""
