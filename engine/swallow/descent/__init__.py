"""The Descent: one run down eight levels, with one body."""
