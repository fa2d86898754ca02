"""Where compiled kernels are kept, and compiling them on the first launch."""

import errno
import hashlib
import math
import os
import shutil
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from engine.recipes.recipe import Recipe
from game.storage.folders import cache_folder
from game.system.processes import SOURCE, command_for

_STALE = 30 * 24 * 3600  # Seconds without use, after which another version's kernels are deleted.
_ROOM_NEEDED = 16 * 2**20  # Bytes: a few times what all the kernels take.
# The warm-ups, in the order in which they start, and roughly their seconds.
_COSTS = {"bodies": 13, "life": 6, "jelly": 7, "minds": 7, "extras": 15}


def choose_cache() -> None:
    """Call it before numba is imported, whose own cache misses edits to a kernel's helpers."""
    if "NUMBA_CACHE_DIR" in os.environ:
        return
    digest = hashlib.sha256(ascii((sys.prefix, os.environ.get("NUMBA_BOUNDSCHECK"))).encode())
    for path in sorted([*SOURCE.glob("engine/**/*.py"), *SOURCE.glob("game/look/*.py")]):
        digest.update(path.read_bytes())
    name = f"kernels-{digest.hexdigest()[:16]}"
    user = getattr(os, "getuid", lambda: "user")()
    for parent in (cache_folder, lambda: Path(tempfile.gettempdir(), f"squirm-{user}")):
        with suppress(OSError, RuntimeError):
            os.environ["NUMBA_CACHE_DIR"] = str(_claim(parent(), name))
            return


def _claim(parent: Path, name: str) -> Path:
    """Kernels are machine code, so their folder must be one that nobody else can write in."""
    parent.mkdir(0o700, parents=True, exist_ok=True)
    status = parent.lstat()
    if os.name == "posix" and (status.st_uid != os.getuid() or parent.stat().st_mode & 0o022):
        raise PermissionError(parent)
    folder = parent / name
    folder.mkdir(exist_ok=True)
    os.utime(folder)
    if not os.access(folder, os.W_OK):
        raise PermissionError(folder)
    for other in parent.glob("kernels-*"):
        with suppress(OSError):  # Another process may be deleting it too.
            if time.time() - other.stat().st_mtime > _STALE:
                shutil.rmtree(other)
    finished = all(_mark(folder, exercise).exists() for exercise in _COSTS)
    if not finished and shutil.disk_usage(folder).free < _ROOM_NEEDED:
        raise OSError(errno.ENOSPC, "no room for the kernels")
    return folder


def _mark(folder: Path, exercise: str) -> Path:
    """Return the file that records that an exercise's kernels are in the cache."""
    return folder / f"{exercise}.compiled"


class _Workshop:
    """Other processes compile into the cache: several at once, and without holding our GIL."""

    def __init__(self) -> None:
        folder = os.environ.get("NUMBA_CACHE_DIR")
        self._folder = Path(folder or "")
        self.waiting = [name for name in _COSTS if folder and not self._is_compiled(name)]
        self._running: dict[str, tuple[subprocess.Popen[bytes], float]] = {}

    def _is_compiled(self, name: str) -> bool:
        return os.path.lexists(_mark(self._folder, name))

    def finish(self) -> None:
        while self.waiting or self._running:
            self.tend()
            time.sleep(0.1)

    def tend(self) -> None:
        for name, (process, _) in list(self._running.items()):
            if process.poll() is not None:
                process.communicate()  # Closes its pipe.
                del self._running[name]
        cores = len(os.sched_getaffinity(0)) if sys.platform == "linux" else os.cpu_count() or 1
        while self.waiting and len(self._running) < cores:
            name = self.waiting.pop(0)
            command = command_for("game.compiling.warm_up", name, str(_mark(self._folder, name)))
            nowhere = subprocess.DEVNULL
            with suppress(OSError):  # Then each kernel is compiled when it is first wanted.
                process = subprocess.Popen(
                    command, stdin=subprocess.PIPE, stdout=nowhere, stderr=nowhere
                )
                self._running[name] = process, time.monotonic()

    def share_done(self, name: str) -> float:
        if name in self._running:  # An estimate, which slows down rather than overshoot.
            return 0.99 - 0.99 * math.pow(
                0.3, (time.monotonic() - self._running[name][1]) / _COSTS[name]
            )
        return float(name not in self.waiting)


@cache
def workshop() -> _Workshop:
    return _Workshop()


LIFE = ("life",)
CREATURES = (*LIFE, "jelly")
STEERING = (*CREATURES, "bodies", "minds")


def needed_by(recipe: Recipe) -> tuple[str, ...]:
    return STEERING if recipe.steered else CREATURES if recipe.flocks or recipe.bodies else LIFE


class Compilation:
    """The kernels that a scene needs. They go to the front of the queue."""

    def __init__(self, names: tuple[str, ...]) -> None:
        self._names = names
        workshop().waiting.sort(key=lambda name: name not in self._names)

    @property
    def progress(self) -> float:
        workshop().tend()
        done = sum(_COSTS[name] * workshop().share_done(name) for name in self._names)
        return done / sum(_COSTS[name] for name in self._names)
