"""Finding out what a rule makes of random soup."""
