"""All the OpenGL."""
