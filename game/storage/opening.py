"""Turning a file, or pasted text, into a recipe."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.errors import InputError
from engine.formats.drawing import Drawing
from engine.formats.layout import SeatLayout
from engine.formats.recognise import read
from engine.formats.text import MAX_BYTES
from engine.recipe import Recipe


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
    with blaming(path), path.open("rb") as file:
        if path.stat().st_size > MAX_BYTES:
            raise InputError(f"the file is too large; the limit is {MAX_BYTES >> 20} MB")
        return recipe_of(file.read(MAX_BYTES + 1))


def open_standard_input() -> Recipe:
    with blaming("standard input"):
        return recipe_of(sys.stdin.buffer.read(MAX_BYTES + 1) if sys.stdin else b"")
