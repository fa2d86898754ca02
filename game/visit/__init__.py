"""Visiting the user's own lagoon: following its natives, reading its records, and joining in."""
