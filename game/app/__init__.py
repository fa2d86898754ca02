"""The window, the event loop, what a scene is, and what it may use."""
