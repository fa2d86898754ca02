"""Keeping one of the sandbox's worlds, in a file that nothing else ever writes.

So a recent world is never changed by a second window, nor by being opened again. Reopening one
writes a new file. The old one, its `original`, is deleted only if neither of the two was edited.

| The world                       | Has        | Is written to                          |
|---------------------------------|------------|----------------------------------------|
| fresh, and only glanced at      |            | nothing, unless no other world is kept |
| watched for a minute            |            | a file that `recent.tidy` may delete   |
| from a file, or asked for       | `wanted`   | the same, however brief the visit      |
| edited                          | `edited`   | a file that stays for good             |
| reopened, or sealed and undone  | `original` | a new file, once it has changed        |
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

_GLANCE_SECONDS = 60.0  # A fresh world that is left sooner, untouched, is not worth keeping.


@dataclass(eq=False)
class Autosave:
    """Where one world is kept, and whether it deserves to be."""

    name: str
    wanted: bool = False  # Whether it is kept even if the user only glances at it.
    edited: bool = False  # Whether it has the user's work in it, and so is kept for good.
    original: Recent | None = None  # The recent world that it carries on from.
    path: Path | None = None  # Of what was last written.
    _only_converted: bool = False  # Whether it is another world's conversion, and nothing more.
    _started: float = field(default_factory=time.monotonic)

    @property
    def worth_keeping(self) -> bool:
        """Whether to write the world. One only glanced at is kept only if there is no other."""
        if self.wanted or self.edited or self.path:
            return True
        if time.monotonic() - self._started > _GLANCE_SECONDS:
            return True
        return not recent.recent_worlds()

    def note_edit(self) -> None:
        """Record that the user has changed the world."""
        self.edited = True
        self._only_converted = False

    def for_conversion(self) -> "Autosave":
        """Return where to keep this world with another tiling, size, edge or soup.

        Of several conversions in a row, only the last is kept beside the world that they came from.
        """
        if self._only_converted:
            return self
        original_was_edited = self.original is not None and self.original.edited
        edited = self.edited or original_was_edited
        return Autosave(self.name, wanted=True, edited=edited, _only_converted=True)

    def seal(self) -> None:
        """Never write its file again. If Undo brings the world back, that is like reopening it."""
        if self.path is None:
            return
        try:
            self.original = Recent.at(self.path)
        except OSError:
            return
        self.path = None
        self.wanted = True
        self.edited = False
        self._only_converted = False

    def write(self, data: bytes) -> Path:
        """Keep these contents of a `.squirm` file, and return where."""
        earlier = self.path
        if earlier is not None and recent.is_edited(earlier) == self.edited:
            path = earlier
        else:  # It has no file yet, or one whose name no longer tells the truth.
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
        outdated = earlier or self._outdated_original()
        if outdated:
            with suppress(OSError):
                outdated.unlink()

    def _outdated_original(self) -> Path | None:
        """Return the original's file, unless it or this world was edited, or it is in use."""
        original = self.original
        if original is None or original.edited or self.edited:
            return None
        return original.path if original.is_unchanged() else None

    def renew_original(self) -> bool:
        """Make the original the newest world, to save copying it. Return whether it worked."""
        if self.original is None or not self.original.is_unchanged():
            return False
        path = self.original.path
        try:
            os.utime(path)
            self.original = Recent.at(path)
        except OSError:
            return False
        return True
