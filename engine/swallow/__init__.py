"""Swallow: the rules of the game, its levels and its bots."""
