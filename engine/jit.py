"""How kernels are compiled. Importing this module imports numba, which takes a while."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba
from numba.extending import register_jitable

Function = TypeVar("Function", bound=Callable[..., object])

# Without checks for division by zero, numba can drop most of its reference counting.
_OPTIONS: dict[str, Any] = {"error_model": "numpy", "no_cfunc_wrapper": True}


def kernel(function: Function) -> Function:
    """Compile `function` when Python first calls it. It does not check its array indices."""
    try:
        return cast(Function, numba.njit(cache=True, nogil=True, **_OPTIONS)(function))
    except RuntimeError:  # No folder for the cache can be written.
        return cast(Function, numba.njit(nogil=True, **_OPTIONS)(function))


def helper(function: Function) -> Function:
    """Compiled when a kernel calls it, and plain Python when Python does."""
    return register_jitable(**_OPTIONS)(function)


def inlined(function: Function) -> Function:
    """A helper that hot loops call, and that is compiled into them."""
    return register_jitable(forceinline=True, **_OPTIONS)(function)
