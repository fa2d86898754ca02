"""The tests' kernels are compiled with bounds checks, into a cache inside the checkout."""

import os
from pathlib import Path
from unittest import mock

from game.compiling import cache, workers

ROOT = Path(__file__).resolve().parents[1]


def use_checked_kernels():
    if "PYTEST_XDIST_WORKER" in os.environ:
        return  # It has inherited all this.
    os.environ["NUMBA_BOUNDSCHECK"] = "1"
    os.environ.pop("NUMBA_CACHE_DIR", None)
    with mock.patch.object(cache, "cache_folder", lambda: ROOT / ".kernel_cache"):
        cache.choose_cache()
    workers.compile_workers().finish()  # Once and for all, rather than in every worker.
