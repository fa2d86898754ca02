"""Keeping a program that runs for weeks from creeping up in size."""

import ctypes
import gc
import sys
from contextlib import suppress

# Options of glibc's `mallopt`, from malloc.h.
_M_TRIM_THRESHOLD = -1
_M_MMAP_THRESHOLD = -3

_MEGABYTE = 2**20


def give_back_memory() -> None:
    """Hand what old worlds took back to the system.

    They wait in reference cycles for the collector, and glibc then keeps what they freed.
    """
    gc.collect()
    if sys.platform == "linux":
        with suppress(AttributeError):  # Only glibc has these functions.
            libc = ctypes.CDLL(None)
            # Left to itself, it lets each thread's heap keep tens of megabytes in hand.
            libc.mallopt(_M_TRIM_THRESHOLD, 4 * _MEGABYTE)
            libc.mallopt(_M_MMAP_THRESHOLD, 2 * _MEGABYTE)
            libc.malloc_trim(0)
