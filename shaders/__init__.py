"""GLSL sources, read as package resources."""
