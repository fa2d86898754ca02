"""Turning a file, or pasted text, into a recipe."""

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.base.errors import InputError
from engine.formats.drawing import Drawing
from engine.formats.recognise import read
from engine.formats.seating import SeatLayout
from engine.formats.text import read_within_limit
from engine.recipes.recipe import Recipe


def recipe_of(data: bytes) -> Recipe:
    found = read(data)
    if isinstance(found, Drawing):
        return Recipe(drawing=found)
    return Recipe(layout=found) if isinstance(found, SeatLayout) else Recipe(saved=found)


@contextmanager
def blaming(name: object) -> Iterator[None]:
    """Put a file's name in front of whatever is wrong with it."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from error
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def open_file(path: Path) -> Recipe:
    if "\0" in str(path):
        raise InputError(f"cannot read {str(path)!r}: no file can have such a name")
    with blaming(path), path.open("rb") as file:
        return recipe_of(read_within_limit(file, os.fstat(file.fileno()).st_size))


def open_standard_input() -> Recipe:
    with blaming("standard input"):
        return recipe_of(read_within_limit(sys.stdin.buffer) if sys.stdin else b"")
