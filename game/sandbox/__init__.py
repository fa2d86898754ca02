"""The sandbox: a paint program for living worlds."""
