"""Starting a Descent, playing its depths, choosing organs, and its result."""
