"""A small JSON file in the user's data folder, with a format and a version."""

import json
from collections.abc import Callable
from typing import Annotated, Any, Generic, TypeVar

import msgspec

from engine.base.errors import InputError
from engine.base.schemas import checked
from game.storage.atomic import write_atomically
from game.storage.folders import data_folder, make_folder, unused_path
from game.system.messages import Tell

Contents = TypeVar("Contents", bound=msgspec.Struct)

_LOCK_SECONDS = 5  # To wait for another window, which needs a few thousandths.


class _Header(msgspec.Struct):
    """The keys that every such file starts with."""

    format: str
    version: Annotated[int, msgspec.Meta(ge=1)]


class Store(Generic[Contents]):
    """The file `name`.json, whose keys are those of a `schema` that has a default for each.

    It never loses a file that it could not read, and it complains of any trouble.
    """

    def __init__(self, name: str, version: int, schema: type[Contents], complain: Tell) -> None:
        self.path = data_folder() / f"{name}.json"
        self._name = name
        self._header = _Header(f"squirm-{name}", version)
        self._schema = schema
        self._complain = complain
        self._is_left_alone = False  # Whether the file must never be written.

    def load(self) -> Contents:
        """Return what the file holds, or as much of it as is sound."""
        contents, damage = self._read()
        if damage:
            self.update(lambda sound: sound)  # This sets the file aside, and writes a mended one.
        return contents

    def update(self, change: Callable[[Contents], Contents]) -> bool:
        """Apply a change to what the file holds now, and return whether it was saved.

        Running copies of Squirm take turns at this, so that none undoes what another has saved.
        """
        from filelock import FileLock  # It is slow to import, and most launches save nothing.

        if self._is_left_alone:
            return False
        try:
            make_folder(self.path.parent)
            with FileLock(self.path.with_name(".lock"), timeout=_LOCK_SECONDS):
                contents, damage = self._read()
                if self._is_left_alone:  # Reading has just found that out.
                    return False
                if damage:
                    self._set_aside(damage)
                self._write(change(contents))
        except (InputError, OSError) as error:
            self._complain(f"Your {self._name} could not be saved: {error}")
            return False
        return True

    def _read(self) -> tuple[Contents, str | None]:
        """Return the sound part of the file, and what is wrong with the rest, if anything."""
        defaults = self._schema()
        try:
            document = json.loads(self.path.read_bytes())
            header = msgspec.convert(document, _Header)
        except (FileNotFoundError, NotADirectoryError):
            return defaults, None
        except OSError as error:
            self._leave_alone(str(error.strerror))
            return defaults, None
        except (ValueError, RecursionError, msgspec.ValidationError) as error:
            return defaults, f"was damaged: {error}"
        if header.format != self._header.format:
            return defaults, "was of another format"
        if header.version > self._header.version:
            self._leave_alone("it is from a newer Squirm")
            return defaults, None
        try:
            return checked(document, self._schema, "was damaged"), None
        except InputError as error:
            return self._salvage(document), f"{error}. The rest of it is kept"

    def _salvage(self, document: dict[str, Any]) -> Contents:
        """Return the document without its bad keys, nor the bad entries of lists and tables."""
        sound = {}
        for key, value in document.items():
            pruned = self._without_bad_entries(key, value)
            if self._fits(key, pruned):
                sound[key] = pruned
        return msgspec.convert(sound, self._schema)

    def _without_bad_entries(self, key: str, value: object) -> object:
        """Return a list or a table with only the entries that fit. Return anything else as is."""
        if isinstance(value, dict):
            return {name: entry for name, entry in value.items() if self._fits(key, {name: entry})}
        if isinstance(value, list):
            return [entry for entry in value if self._fits(key, [entry])]
        return value

    def _fits(self, key: str, value: object) -> bool:
        """Return whether the schema would take this value for this key."""
        try:
            checked({key: value}, self._schema, key)
        except InputError:
            return False
        return True

    def _write(self, contents: Contents) -> None:
        # Unlike msgspec's, this encoder can spell the name of a folder that is not valid Unicode.
        document = msgspec.to_builtins(self._header) | msgspec.to_builtins(contents)
        write_atomically(self.path, json.dumps(document, indent=1) + "\n")

    def _leave_alone(self, why: str) -> None:
        """Stop saving, since the file may be sound though it cannot be read."""
        self._is_left_alone = True
        self._complain(f"{self.path} is left as it is, and changes are not kept: {why}")

    def _set_aside(self, damage: str) -> None:
        """Keep a copy of the damaged file, before it is written over."""
        aside = unused_path(self.path.with_stem(f"{self._name}-damaged"))
        write_atomically(aside, self.path.read_bytes())
        self._complain(f"Your {self._name} file {damage}. A copy is set aside as {aside}")
