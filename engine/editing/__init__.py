"""Changing a world by hand."""
