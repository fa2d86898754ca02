"""Choosing a level, playing it, and its stars."""
