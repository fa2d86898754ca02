"""Where compiled kernels are kept, and compiling them on a first launch."""
