"""How kernels are compiled. Importing this module imports numba, which takes a while."""

from collections.abc import Callable
from typing import Any, TypeVar, cast

import numba

Function = TypeVar("Function", bound=Callable[..., object])


def _compile(function: Function, **options: Any) -> Function:
    # Without checks for division by zero, numba can drop most of its reference counting.
    options |= {"error_model": "numpy", "nogil": True, "no_cfunc_wrapper": True}
    try:
        return cast(Function, numba.njit(cache=True, **options)(function))
    except RuntimeError:  # No folder for the cache can be written.
        return cast(Function, numba.njit(**options)(function))


def kernel(function: Function) -> Function:
    """Compile `function` when it is first called. It does not check its array indices."""
    return _compile(function)


def inlined(function: Function) -> Function:
    """A small kernel that hot loops call, and that is compiled into them."""
    return _compile(function, forceinline=True)
