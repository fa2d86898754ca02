"""Worlds and their rules: numpy and numba, with no window, clock or randomness of its own."""
