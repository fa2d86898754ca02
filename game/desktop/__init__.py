"""Running as the desktop's screensaver."""
