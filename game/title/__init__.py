"""The title menu, and what lives behind it."""
