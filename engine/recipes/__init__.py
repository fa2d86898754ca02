"""Saying what world is wanted, and building it."""
