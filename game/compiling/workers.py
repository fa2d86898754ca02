"""Compiling kernels in other processes: several at once, and without holding this one's GIL."""

import os
import subprocess
import sys
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from engine.recipes.recipe import Recipe
from game.compiling.cache import WARM_UP_SECONDS, is_marked
from game.system.processes import Child, start_child

Kernels = tuple[str, ...]  # The warm-ups that compile them.

NO_KERNELS: Kernels = ()
LIFE: Kernels = ("life",)
CREATURES: Kernels = (*LIFE, "jelly")
STEERING: Kernels = (*CREATURES, "bodies", "minds")  # Enough for Swallow.
CRUISING: Kernels = (*STEERING, "cruising")
LAGOON: Kernels = (*CRUISING, "lagoon")
PLANE: Kernels = ("plane",)  # What an open plane needs besides.
PATTERN_FILE: Kernels = (*LIFE, *PLANE)


def needed_by(recipe: Recipe) -> Kernels:
    """Return the kernels that it takes to build, run and draw this world."""
    if recipe.unbounded:
        return (*_needed_on_a_board(recipe), *PLANE)
    return _needed_on_a_board(recipe)


def _needed_on_a_board(recipe: Recipe) -> Kernels:
    if recipe.has_lagoon:
        return LAGOON
    if recipe.has_steered_creatures:
        return CRUISING
    if recipe.flocks or recipe.bodies:
        return CREATURES
    return LIFE


class _Worker(NamedTuple):
    process: Child
    started: float


class CompileWorkers:
    """Runs each warm-up that the cache lacks, one to a core. Only the window's thread drives it."""

    def __init__(self, folder: str | None) -> None:
        """With no `folder` for a cache, each kernel is compiled when it is first wanted."""
        self._running: dict[str, _Worker] = {}
        self._waiting: list[str] = []
        if folder:
            self._waiting = [name for name in WARM_UP_SECONDS if not is_marked(Path(folder), name)]
        self._unfinished = frozenset(self._waiting)

    def have(self, kernels: Kernels) -> bool:
        """Return whether these kernels are there to use. Any thread may ask."""
        return self._unfinished.isdisjoint(kernels)

    def hurry(self, kernels: Kernels) -> None:
        """Start on these before any others."""
        self._waiting.sort(key=lambda name: name not in kernels)

    def progress(self, kernels: Kernels) -> float:
        """Return roughly what share of the work on these kernels is done."""
        if self.have(kernels):
            return 1.0
        done = sum(WARM_UP_SECONDS[name] * self._share_done(name) for name in kernels)
        return done / sum(WARM_UP_SECONDS[name] for name in kernels)

    def tend(self) -> None:
        """Notice the workers that have ended, and start others. Call it often."""
        for name, worker in list(self._running.items()):
            if worker.process.poll() is not None:
                worker.process.communicate()  # Closes its pipe.
                del self._running[name]
        while self._waiting and len(self._running) < _core_count():
            self._start(self._waiting.pop(0))
        self._unfinished = frozenset([*self._waiting, *self._running])

    def finish(self) -> None:
        """Wait until every kernel is compiled."""
        while self._unfinished:
            self.tend()
            time.sleep(0.1)

    def _start(self, name: str) -> None:
        nowhere = subprocess.DEVNULL
        with suppress(OSError):  # Then each kernel is compiled when it is first wanted.
            process = start_child("game.compiling.warm_up", name, stdout=nowhere, stderr=nowhere)
            self._running[name] = _Worker(process, time.monotonic())

    def _share_done(self, name: str) -> float:
        """Return an estimate, which slows down so that even on a slow machine it still moves."""
        if name in self._waiting:
            return 0.0
        if name not in self._running:
            return 1.0
        seconds = time.monotonic() - self._running[name].started
        return seconds / (seconds + 0.4 * WARM_UP_SECONDS[name])


@cache
def compile_workers() -> CompileWorkers:
    """Return this process's workers."""
    return CompileWorkers(os.environ.get("NUMBA_CACHE_DIR"))


def _core_count() -> int:
    if sys.platform == "linux":
        return len(os.sched_getaffinity(0))
    return os.cpu_count() or 1
