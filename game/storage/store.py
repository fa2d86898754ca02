"""A small JSON file in the user's data folder, with a format and a version."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

from engine.errors import InputError
from game.storage.atomic import write_atomically
from game.storage.folders import data_folder, make_folder, unused

Value = TypeVar("Value")
Tell = Callable[[str], None]


class Store:
    """It never writes over a file that it could not read. It `tell`s the user of any trouble."""

    def __init__(self, name: str, version: int, tell: Tell) -> None:
        self.path = data_folder() / f"{name}.json"
        self._name, self._version, self._tell = name, version, tell
        self._locked = False

    def load(self, parse: Callable[[dict[str, Any]], Value]) -> Value | None:
        """`parse` may fail in any of the ways that wrong JSON makes code fail."""
        try:
            document = json.loads(self.path.read_bytes())
            if document["format"] != f"squirm-{self._name}" or document["version"] < 1:
                raise ValueError("another format")
            if document["version"] <= self._version:
                return parse(document)
            self._lock("it is from a newer Squirm")
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._lock(str(error.strerror))
        except (
            ValueError,
            LookupError,
            TypeError,
            AttributeError,
            ArithmeticError,
            RecursionError,
        ):
            self._set_aside()
        return None

    def save(self, contents: dict[str, Any]) -> None:
        if self._locked:
            return
        document = {"format": f"squirm-{self._name}", "version": self._version} | contents
        try:
            make_folder(self.path.parent)
            write_atomically(self.path, json.dumps(document, indent=1) + "\n")
        except InputError as error:
            self._tell(f"Your {self._name} could not be saved: {error}")

    def _lock(self, why: str) -> None:
        self._locked = True
        self._tell(f"{self.path} is left as it is, and changes are not kept: {why}")

    def _set_aside(self) -> None:
        aside = unused(self.path.with_stem(f"{self._name}-damaged"))
        try:
            self.path.rename(aside)
        except OSError:
            self._lock("it is damaged")
        else:
            self._tell(f"Your {self._name} file was damaged. It is set aside as {aside}")


def checked(value: Any, kind: type[Value]) -> Value:
    if kind is float and type(value) is int:
        value = float(value)
    if type(value) is not kind:
        raise TypeError(f"{value!r} is no {kind.__name__}")
    return value
