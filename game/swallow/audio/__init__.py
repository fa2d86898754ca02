"""Swallow's sounds and music, all synthesised. Only `speaker.py` and `device.py` know pygame."""
