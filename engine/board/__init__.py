"""Tilings as geometry, and the boards built from them."""
