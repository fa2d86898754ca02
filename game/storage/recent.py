"""The folder of recent worlds.

An edited world stays until the user deletes it. Of those that were only watched, the last few do.
"""

import os
import secrets
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from engine.base.errors import InputError
from engine.formats.saved_schema import SIGNATURE, VERSION
from game.storage.atomic import DRAFT_PREFIX, write_atomically
from game.storage.folders import data_folder, make_folder, timestamp

WATCHED_KEPT = 20

# The two words that a recent world's name can start with.
_WATCHED = "watched"
_EDITED = "edited"

_ABANDONED_SECONDS = 24 * 3600  # A draft as old as this must be one that a killed process left.
_OUR_FIRST_BYTES = SIGNATURE + f'"version":{VERSION},'.encode()  # Of what this release writes.


class Recent(NamedTuple):
    """A recent world's file, as it was when it was listed."""

    path: Path
    time: float  # When it was last on screen, in seconds since 1970.

    @classmethod
    def at(cls, path: Path) -> "Recent":
        """Return the file as it is now. Raise `OSError` if it has gone."""
        return cls(path, path.stat().st_mtime)

    @property
    def edited(self) -> bool:
        return is_edited(self.path)

    def is_unchanged(self) -> bool:
        """Return False if the file has gone since it was listed, or another window is using it."""
        try:
            return self.path.stat().st_mtime == self.time
        except OSError:
            return False


def is_edited(path: Path) -> bool:
    """Return whether this recent world has the user's work in it, which its name tells."""
    return not path.name.startswith(_WATCHED)


def worlds_folder() -> Path:
    return data_folder() / "worlds"


def new_world_path(*, edited: bool) -> Path:
    """Return a name that no other world has or will have, even in another window."""
    kind = _EDITED if edited else _WATCHED
    return worlds_folder() / f"{kind}-{timestamp()}-{secrets.token_hex(4)}.squirm"


def recent_worlds() -> list[Recent]:
    """Return every world that is kept, newest first, with the autosaves of earlier releases."""
    paths = _listed(worlds_folder(), "[!.]*.squirm")  # A draft's name starts with a dot.
    paths += _listed(data_folder(), "autosave-*.squirm")
    if _is_foreign(last_copy_path()):
        paths.append(last_copy_path())
    found = []
    for path in paths:
        with suppress(OSError):  # Another window has just replaced it.
            found.append(Recent.at(path))
    return sorted(found, key=lambda world: (world.time, world.path.name), reverse=True)


def delete(recent: Recent) -> None:
    """Delete this world for good, or say why it cannot be."""
    try:
        recent.path.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot delete {recent.path}: {error.strerror}") from error


def tidy() -> None:
    """Delete all but the last few worlds that were only watched, and any abandoned drafts."""
    watched = [world for world in recent_worlds() if not world.edited]
    for world in watched[WATCHED_KEPT:]:
        with suppress(OSError):
            world.path.unlink()
    _delete_abandoned_drafts(worlds_folder())
    _delete_abandoned_drafts(data_folder())


def _delete_abandoned_drafts(folder: Path) -> None:
    for draft in _listed(folder, f"{DRAFT_PREFIX}*"):
        with suppress(OSError):
            age = time.time() - draft.stat().st_mtime
            if age > _ABANDONED_SECONDS:
                draft.unlink()


def last_copy_path() -> Path:
    """Return where scripts find a copy of the world that was written last."""
    return data_folder() / "autosave.squirm"


def write_last_copy(data: bytes) -> None:
    """Write the copy for scripts, if that can be done."""
    with suppress(InputError):  # The world itself is safe already.
        if vacate_last_copy():
            write_atomically(last_copy_path(), data)


def vacate_last_copy() -> bool:
    """Return whether the last copy's name is free to write to.

    A world that an earlier release kept under that name is first moved in with the others.
    """
    try:
        if _is_foreign(last_copy_path()):
            make_folder(worlds_folder())
            last_copy_path().rename(new_world_path(edited=True))
    except (OSError, InputError):
        return False
    return True


def _is_foreign(path: Path) -> bool:
    """Return whether there is a file here that this release did not write."""
    try:
        with path.open("rb") as file:
            return file.read(len(_OUR_FIRST_BYTES)) != _OUR_FIRST_BYTES
    except OSError:
        return os.path.lexists(path)


def _listed(folder: Path, pattern: str) -> list[Path]:
    """Return the files that match, or none if the folder cannot be read."""
    try:
        return list(folder.glob(pattern))
    except OSError:
        return []
