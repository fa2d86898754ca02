"""The screensaver: its playlist, and the scene that plays it."""
