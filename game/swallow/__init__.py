"""Swallow on screen: the game, its level picker, its coach and its displays."""
