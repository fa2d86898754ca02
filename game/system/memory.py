"""Keeping a program that runs for weeks from creeping up in size."""

import ctypes
import gc
import sys
from contextlib import suppress

_TRIM_THRESHOLD, _MMAP_THRESHOLD = -1, -3


def give_back_memory() -> None:
    """Old worlds wait in cycles for the collector, and glibc then keeps what they freed."""
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):  # Only glibc has it.
            libc = ctypes.CDLL(None)
            # Left to itself, it lets each thread's heap keep tens of megabytes in hand.
            libc.mallopt(_TRIM_THRESHOLD, 4 << 20)
            libc.mallopt(_MMAP_THRESHOLD, 2 << 20)
            libc.malloc_trim(0)
