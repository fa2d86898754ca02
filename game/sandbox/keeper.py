"""When the sandbox's world is autosaved, and what happens if it cannot be."""

import os
import secrets
import tempfile
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from engine.base.errors import InputError
from engine.formats.saved import write_saved
from engine.formats.saved_schema import SavedView, Visit
from engine.recipes.build import build
from engine.world import World
from game.running.clock import Clock
from game.storage.atomic import write_atomically
from game.storage.autosave import Autosave
from game.storage.opening import recipe_of
from game.ui.keyboard import as_labelled
from game.ui.painter import printable

_SAVE_ELSEWHERE = "Ctrl+S can save it elsewhere"
_SECONDS_AFTER_A_CHANGE = 2.0
_SECONDS_BETWEEN_SAVES = 30.0


class _Moment(NamedTuple):
    """What a save would hold, in brief: equal moments make equal files."""

    world: World
    revision: int
    visit: Visit


class Keeper:
    """Autosaves one world after another, on their thread."""

    def __init__(
        self, world: World, autosave: Autosave, clock: Clock, complain: Callable[[str], None]
    ) -> None:
        self.autosave = autosave
        self._view: SavedView | None = None
        self._clock = clock
        self._complain = complain
        self._due_at = time.monotonic() + _SECONDS_AFTER_A_CHANGE
        self._arrival = self._moment_of(world)
        self._saved: _Moment | None = None  # None whenever there is an edit that no file has.
        self._has_refused = False

    @property
    def file(self) -> Path | None:
        """The recent world that stands for this one, if it has been kept and not deleted since."""
        path = self.autosave.path
        if path is None and self._saved and self.autosave.original:
            path = self.autosave.original.path
        if path and os.path.lexists(path):
            return path
        return None

    def keep_if_due(self, world: World) -> None:
        """Keep the world soon after a change, and otherwise now and then. Call it every frame."""
        if time.monotonic() >= self._due_at:
            self._due_at = time.monotonic() + _SECONDS_BETWEEN_SAVES
            self.keep(world)

    def note_edit(self) -> None:
        self.autosave.note_edit()
        self._note_change()

    def note_view(self, view: SavedView | None) -> None:
        """Keep this view with the world."""
        self._view = view

    def note_first_view(self, view: SavedView | None) -> None:
        """The view in which the world arrives is no change to it."""
        self._view = view
        self._arrival = self._arrival._replace(visit=replace(self._arrival.visit, view=view))

    def keep_for_good(self, world: World) -> None:
        """Keep an edited world in a file that is never written again."""
        if self.autosave.edited:
            self.keep(world)
            if self._saved == self._moment_of(world):
                self.autosave.seal()

    def switch(self, world: World, autosave: Autosave) -> None:
        """Keep this other world from now on."""
        if self._saved and autosave is not self.autosave:
            self.autosave.seal()
        self.autosave = autosave
        self._arrival = self._moment_of(world)
        self._note_change()

    def keep(self, world: World) -> None:
        """Save the world if it is worth it and has changed. Trouble becomes a complaint."""
        try:
            self._save(world)
        except InputError as error:
            advice = as_labelled(_SAVE_ELSEWHERE)
            self._complain(f"This world could not be kept: {error}. {advice}")

    def keep_before_leaving(self, world: World, *, may_refuse: bool) -> None:
        """As `keep`, but an edited world goes among the temporary files if need be.

        If that fails too, and it `may_refuse`, an `InputError` stops the user from leaving.
        A second attempt leaves even so.
        """
        try:
            self._save(world)
        except InputError as error:
            trouble = f"The world could not be kept: {error}"
            if not self.autosave.edited:
                self._complain(trouble)
            elif spare := self._spare_copy(world):
                self._complain(f"{trouble}. There is a copy in {spare}")
            elif may_refuse and not self._has_refused:
                self._has_refused = True
                advice = as_labelled(f"{_SAVE_ELSEWHERE}. To leave it even so, do that again")
                raise InputError(f"{trouble}. {advice}") from error
            else:
                self._complain(trouble)

    def rescue(self, world: World) -> Path | None:
        """After an unexpected error, return a file that has the world, if there can be one.

        The error may have left the world broken, so the last autosave is not written over. The new
        file opens paused, since running it may bring the same error again.
        """
        try:
            data = write_saved(world, self._visit(paused=True))
            build(recipe_of(data))
        except Exception:
            return self.autosave.path
        fresh = Autosave(self.autosave.name, edited=self.autosave.edited)
        try:
            return fresh.write(data)
        except InputError:
            return self._spare_copy(world) or self.autosave.path

    def _save(self, world: World) -> None:
        now = self._moment_of(world)
        if not self.autosave.worth_keeping:
            return
        if now == self._saved and self.file is not None:
            return
        has_own_work = self.autosave.edited or self.autosave.path is not None
        only_looked_at = now == self._arrival and not has_own_work
        original_will_do = only_looked_at and self.autosave.renew_original()
        if not original_will_do:
            self.autosave.write(write_saved(world, now.visit))
        self._saved = now

    def _note_change(self) -> None:
        self._saved = None
        self._has_refused = False
        self._due_at = min(self._due_at, time.monotonic() + _SECONDS_AFTER_A_CHANGE)

    def _moment_of(self, world: World) -> _Moment:
        return _Moment(world, world.revision, self._visit(paused=self._clock.paused))

    def _visit(self, *, paused: bool) -> Visit:
        return Visit(printable(self.autosave.name), float(self._clock.speed), paused, self._view)

    def _spare_copy(self, world: World) -> Path | None:
        """Return a temporary file that has the world, if one can be made."""
        with suppress(OSError, InputError):
            path = Path(tempfile.gettempdir(), f"squirm-{secrets.token_hex(4)}.squirm")
            write_atomically(path, write_saved(world))
            return path
        return None
