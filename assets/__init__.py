"""Fonts, palettes, patterns and presets, read as package resources."""
