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
    """Return a recipe for the pattern, layout or saved world that these bytes hold."""
    found = read(data)
    if isinstance(found, Drawing):
        return Recipe(drawing=found)
    if isinstance(found, SeatLayout):
        return Recipe(layout=found)
    return Recipe(saved=found)


@contextmanager
def naming_source(name: object) -> Iterator[None]:
    """Put a file's name in front of whatever is wrong with it."""
    try:
        yield
    except OSError as error:
        raise InputError(f"cannot read {name}: {error.strerror}") from error
    except InputError as error:
        raise InputError(f"{name}: {error}") from error


def open_file(path: Path) -> Recipe:
    """Return a recipe for what the file holds, or say what is wrong with it."""
    if "\0" in str(path):
        raise InputError(f"cannot read {str(path)!r}: no file can have such a name")
    with naming_source(path), path.open("rb") as file:
        size = os.fstat(file.fileno()).st_size
        return recipe_of(read_within_limit(file, size))


def open_standard_input() -> Recipe:
    """Return a recipe for what is piped in. A closed input counts as empty."""
    with naming_source("standard input"):
        data = read_within_limit(sys.stdin.buffer) if sys.stdin else b""
        return recipe_of(data)
