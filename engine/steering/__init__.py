"""Creatures that move as one plump body, by legal moves alone."""
