"""The user's own lagoon, which is an ordinary saved world in the data folder."""

from concurrent.futures import Future
from contextlib import suppress
from functools import partial
from pathlib import Path

from filelock import FileLock

from engine.base.errors import InputError
from engine.formats.saved import write_saved
from engine.formats.saved_schema import TooNewError
from engine.formats.text import read_within_limit
from engine.recipes.build import build
from engine.recipes.recipe import Recipe
from engine.world import World
from game.storage.atomic import write_atomically
from game.storage.folders import data_folder, make_folder, timestamp, unused_path
from game.storage.opening import recipe_of
from game.system.messages import Tell
from game.system.threads import JobThread

_KEEPING_SECONDS = 15  # Between saves, so a crash loses no more.

_IN_USE = "another Squirm has your lagoon open"


class LagoonHome:
    """Opens the lagoon, and keeps it if this process is the one that holds its lock.

    Any other runs a copy, and never writes. One thread at a time may call these methods.
    """

    def __init__(self, complain: Tell, *, may_keep: bool = True) -> None:
        self.path = data_folder() / "lagoon.squirm"
        self.why_not_kept: str | None = _IN_USE  # None while it is kept.
        self._complain = complain
        self._may_keep = may_keep
        self._lock = FileLock(self.path.with_name(".lagoon-lock"), timeout=0, thread_local=False)
        self._writer = JobThread()
        self._writing: Future[None] | None = None
        self._has_complained = False
        self._unkept_seconds = 0.0

    def open(self, fresh: Recipe) -> World:
        """Return the lagoon to run. `fresh` founds one, if there is none yet."""
        self._take_lock()
        return self._read() or build(fresh)

    def reopen(self, in_hand: World) -> World:
        """Return the lagoon to go on with.

        That is the one in hand, unless the lock has only now been had, and the file may be newer.
        """
        if self.why_not_kept is None:
            return in_hand
        self._take_lock()
        if self.why_not_kept:
            return in_hand
        return self._read() or in_hand

    def pass_time(self, seconds: float, world: World) -> None:
        """Keep the lagoon, if it is time to."""
        self._unkept_seconds += seconds
        is_writing = self._writing is not None and not self._writing.done()
        if self._unkept_seconds >= _KEEPING_SECONDS and not is_writing:
            self.keep(world)

    def keep(self, world: World) -> None:
        """Save the lagoon as it is now, unless it is a copy. The disk is not waited for."""
        self._unkept_seconds = 0.0
        if self.why_not_kept is None:
            self._writing = self._writer.submit(partial(self._write, write_saved(world)))

    def start_again(self, old: World, fresh: Recipe) -> tuple[World, Path]:
        """Return a new lagoon, and the file in which the old one is now kept."""
        if self.why_not_kept:
            raise InputError(f"A new lagoon cannot be started: {self.why_not_kept}")
        new = build(fresh)
        aside = unused_path(self.path.with_stem(f"lagoon-{timestamp()}"))
        write_atomically(aside, write_saved(old))
        self.keep(new)
        return new, aside

    def finish_writing(self) -> None:
        if self._writing:
            self._writing.result()

    def close(self) -> None:
        """Wait for what is being written, and let another process have the lagoon."""
        self.finish_writing()
        self._writer.stop()
        self._give_up("it has been closed")

    def _take_lock(self) -> None:
        if not self._may_keep:
            return
        try:
            make_folder(self.path.parent)
            self._lock.acquire()
        except TimeoutError:
            self.why_not_kept = _IN_USE
        except (InputError, OSError):
            self.why_not_kept = f"{self.path.parent} cannot be written"
        else:
            self.why_not_kept = None

    def _give_up(self, why: str) -> None:
        self.why_not_kept = why
        self._may_keep = False
        with suppress(OSError):
            self._lock.release()

    def _read(self) -> World | None:
        """Return the lagoon in the file, if it has one. A file that will not open is never lost."""
        try:
            with self.path.open("rb") as file:
                recipe = recipe_of(read_within_limit(file))
            if not recipe.has_lagoon:
                raise InputError("it is not a lagoon")
            return build(recipe)
        except (FileNotFoundError, NotADirectoryError):
            pass
        except OSError as error:
            self._give_up(f"{self.path} cannot be read: {error.strerror}")
        except MemoryError:
            self._give_up("there was not enough memory to open your lagoon")
        except TooNewError:
            self._give_up(f"{self.path} is from a newer Squirm")
        except InputError as error:
            self._set_aside(error)
        return None

    def _set_aside(self, error: InputError) -> None:
        if self.why_not_kept:
            return
        aside = unused_path(self.path.with_stem("lagoon-damaged"))
        try:
            self.path.rename(aside)
        except OSError:
            self._give_up(f"{self.path} cannot be opened: {error}")
        else:
            self._complain(f"Your lagoon could not be opened: {error}. It is set aside as {aside}")

    def _write(self, data: bytes) -> None:
        try:
            write_atomically(self.path, data)
        except InputError as error:
            if not self._has_complained:
                self._complain(f"Your lagoon could not be saved: {error}")
            self._has_complained = True
