"""A digest of a kernel's bytecode, and of the helpers, constants and bundles that it names.

numba's own cache looks only at the kernel's file. So it misses an edit to a helper in another file,
and it compiles again after an edit to a comment.
"""

from collections.abc import Iterator
from enum import EnumType
from hashlib import sha256
from types import CodeType, FunctionType, ModuleType
from typing import get_args

import numpy as np

OPTIONS = "jit_options"  # The attribute in which a compiled function has its options.


def fingerprint(function: FunctionType) -> str:
    """Return a digest of the function, its helpers, and the constants and bundles that they use."""
    digest = sha256()
    for fact in _facts(function, seen=set()):
        digest.update(fact.encode() + b"\n")
    return digest.hexdigest()


def _facts(value: object, seen: set[object]) -> Iterator[str]:
    """Yield all that the compiler can tell of a value. A function is described only once."""
    value = getattr(value, "py_func", value)  # A kernel wraps its function.
    if isinstance(value, FunctionType) and hasattr(value, OPTIONS):
        yield value.__qualname__
        if value not in seen:
            seen.add(value)
            yield from _facts_of_function(value, seen)
    elif isinstance(value, CodeType):
        parameters = value.co_varnames[: value.co_argcount + value.co_kwonlyargcount]
        yield repr((value.co_code, value.co_names, parameters))
        yield from _facts(value.co_consts, seen)
    elif isinstance(value, EnumType):
        yield repr(value.__members__)
    elif isinstance(value, type) and hasattr(value, "_fields"):  # A NamedTuple.
        yield repr((value._fields, vars(value).get("_field_defaults")))
        yield from _facts_of_annotations(value, seen)
    elif isinstance(value, np.ndarray):
        yield repr((value.dtype, value.shape, sha256(value.tobytes()).digest()))
    elif isinstance(value, tuple):
        yield repr(getattr(value, "_fields", len(value)))
        for item in value:
            yield from _facts(item, seen)
    elif callable(value):  # A library's function or type.
        yield repr((getattr(value, "__module__", ""), getattr(value, "__name__", "")))
    else:
        yield repr(value)


def _facts_of_function(function: FunctionType, seen: set[object]) -> Iterator[str]:
    code = function.__code__
    constants = tuple(None if each is function.__doc__ else each for each in code.co_consts)
    yield repr(getattr(function, OPTIONS))
    yield from _facts(code.replace(co_consts=constants), seen)
    yield from _facts(function.__defaults__, seen)
    yield from _facts_of_annotations(function, seen)
    for cell in function.__closure__ or ():
        yield from _facts(cell.cell_contents, seen)
    names = list(_names_in(code))
    for value in _values_named(names, function.__globals__, modules_seen=set()):
        yield from _facts(value, seen)


def _facts_of_annotations(owner: FunctionType | type, seen: set[object]) -> Iterator[str]:
    """Yield the fields of the bundles among them, since a kernel finds a field by its place."""
    for annotation in owner.__annotations__.values():
        for part in (annotation, *get_args(annotation)):
            if hasattr(part, "_fields"):
                yield from _facts(part, seen)


def _values_named(
    names: list[str], namespace: dict[str, object], modules_seen: set[ModuleType]
) -> Iterator[object]:
    """Yield what these names stand for: in the namespace, and in any module that one leads to."""
    for name in names:
        value = namespace.get(name)
        if not isinstance(value, ModuleType):
            yield value
        elif value not in modules_seen:
            modules_seen.add(value)
            yield from _values_named(names, vars(value), modules_seen)


def _names_in(code: CodeType) -> Iterator[str]:
    """Yield the globals and attributes that code names, in its comprehensions too."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)
