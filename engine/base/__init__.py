"""What all the engine uses: array types, errors, compiling, progress and random numbers."""
