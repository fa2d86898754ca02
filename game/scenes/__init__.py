"""Scenes turn input into changes to a world, and the world into a frame."""
