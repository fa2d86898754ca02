"""Keeping one of the sandbox's worlds, in a file that nothing else ever writes.

So a recent world is never changed by a second window, nor by being opened again. It then becomes
the `original` of a new file, and is deleted only if neither of them was edited.
"""

import os
import time
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from game.storage import recent
from game.storage.atomic import write_atomically
from game.storage.folders import make_folder
from game.storage.recent import Recent

_GLANCE = 60.0  # Seconds. A fresh world that is left sooner, untouched, is not worth keeping.


@dataclass(eq=False)
class Autosave:
    name: str
    wanted: bool = False  # Whether it is kept even if the user only glances at it.
    edited: bool = False  # Whether it has the user's work in it, and so is kept for good.
    original: Recent | None = None  # The recent world that it carries on from.
    path: Path | None = None  # Of what was last written.
    _only_converted: bool = False  # Whether it is another world's conversion, and nothing more.
    _started: float = field(default_factory=time.monotonic)

    @property
    def worth_keeping(self) -> bool:
        if self.wanted or self.edited or self.path:
            return True
        return time.monotonic() - self._started > _GLANCE or not recent.recent_worlds()

    def note_edit(self) -> None:
        self.edited = True
        self._only_converted = False

    def for_conversion(self) -> "Autosave":
        """Return where to keep this world with another tiling, size, edge or soup.

        Of several conversions in a row, only the last is kept beside the world that they came from.
        """
        if self._only_converted:
            return self
        edited = self.edited or (self.original is not None and self.original.edited)
        return Autosave(self.name, wanted=True, edited=edited, _only_converted=True)

    def seal(self) -> None:
        """Never write its file again. If Undo brings the world back, that is like reopening it."""
        with suppress(OSError):
            if self.path:
                self.original = Recent(self.path, self.path.stat().st_mtime)
                self.path = None
                self.wanted = True
                self.edited = False
                self._only_converted = False

    def write(self, data: bytes) -> Path:
        """Keep these contents of a `.squirm` file, and return where."""
        earlier = self.path
        path = earlier
        if path is None or self.edited != recent.is_edited(path):
            path = recent.new_world_path(edited=self.edited)
        make_folder(path.parent)
        write_atomically(path, data)
        self.path = path
        recent.write_last_copy(data)
        if path != earlier:
            self._delete_outdated(earlier)
            recent.tidy()
        return path

    def _delete_outdated(self, earlier: Path | None) -> None:
        """Delete an earlier moment of this same world, if it was only watched."""
        original = self.original
        with suppress(OSError):
            if earlier:
                earlier.unlink()
            elif original and not (self.edited or original.edited) and original.is_unchanged():
                original.path.unlink()

    def renew_original(self) -> bool:
        """Make the original the newest world, to save copying it. Return whether it worked."""
        if self.original is None or not self.original.is_unchanged():
            return False
        path = self.original.path
        try:
            os.utime(path)
            self.original = Recent(path, path.stat().st_mtime)
        except OSError:
            return False
        return True
