"""The simulation: numpy and numba only, with no window, clock, content files or global randomness."""
