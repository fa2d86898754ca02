"""How kernels are compiled. Importing this module imports numba, which takes a while."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

from engine.base.jit_cache import ForgivingCache

Function = TypeVar("Function", bound=Callable[..., object])

# Without checks for division by zero, numba can drop most of its reference counting.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile `function` when Python first calls it. It does not check its array indices."""
    compiled: Any = numba.njit(nogil=True, **_OPTIONS)(function)
    with suppress(RuntimeError):  # No folder for the cache can be written.
        compiled._cache = ForgivingCache(function)  # Where `cache=True` would put numba's own.
    return cast(Function, compiled)


def helper(function: Function) -> Function:
    """Compiled when a kernel calls it, and plain Python when Python does."""
    return register_jitable(**_OPTIONS)(function)


def inlined(function: Function) -> Function:
    """A helper that hot loops call, and that is compiled into them.

    It only borrows its arrays, and counts no references to them; with bounds checks on, counting
    would take most of a tick. So it neither makes nor returns an array, nor calls what does.
    """
    return register_jitable(forceinline=True, _nrt=False, **_OPTIONS)(function)
