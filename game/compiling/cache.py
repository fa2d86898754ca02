"""The folder in which compiled kernels are kept, and the marks that say which are there."""

import errno
import hashlib
import os
import shutil
import sys
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path

from game.storage.folders import cache_folder
from game.system.processes import SOURCE

# The warm-ups of `game.compiling.warm_up`, in the order in which they start, and their cost.
WARM_UP_SECONDS = {
    "bodies": 15,
    "life": 6,
    "jelly": 8,
    "minds": 15,
    "cruising": 9,
    "lagoon": 12,
    "plane": 12,
    "extras": 15,
}

_STALE_SECONDS = 30 * 24 * 3600  # After so long without use, another copy's kernels are deleted.
_BYTES_NEEDED = 16 * 2**20  # A few times what all the kernels take.
_KERNEL_SOURCES = ("engine/**/*.py", "game/look/*.py", "game/compiling/warm_up.py")


def choose_cache() -> None:
    """Set `NUMBA_CACHE_DIR`, unless the user has. Call it before numba is imported."""
    if "NUMBA_CACHE_DIR" in os.environ:
        return
    this_copy = ascii((sys.prefix, str(SOURCE), os.environ.get("NUMBA_BOUNDSCHECK")))
    name = "kernels-" + hashlib.sha256(this_copy.encode()).hexdigest()[:16]
    for find_parent in (cache_folder, _temporary_folder):
        with suppress(OSError, RuntimeError):
            os.environ["NUMBA_CACHE_DIR"] = str(_claim(find_parent(), name))
            return


def is_marked(folder: Path, warm_up: str) -> bool:
    """Return whether a warm-up has run since the source that kernels come from last changed.

    Running one again compiles only the kernels that the change has touched.
    """
    try:
        return _mark_path(folder, warm_up).read_bytes() == _source_digest()
    except OSError:
        return False


def mark(folder: Path, warm_up: str) -> None:
    """Record that a warm-up's kernels are in the cache. A torn mark only counts as none."""
    _mark_path(folder, warm_up).write_bytes(_source_digest())


def _mark_path(folder: Path, warm_up: str) -> Path:
    return folder / f"{warm_up}.compiled"


@cache
def _source_digest() -> bytes:
    digest = hashlib.sha256(sys.version.encode())
    for pattern in _KERNEL_SOURCES:
        for path in sorted(SOURCE.glob(pattern)):
            digest.update(path.read_bytes())
    return digest.hexdigest().encode()


def _temporary_folder() -> Path:
    if sys.platform == "win32":
        return Path(tempfile.gettempdir(), "squirm-user")
    return Path(tempfile.gettempdir(), f"squirm-{os.getuid()}")


def _claim(parent: Path, name: str) -> Path:
    """Return the folder of this name, ready for kernels, or raise an `OSError`."""
    parent.mkdir(0o700, parents=True, exist_ok=True)
    if not _is_private(parent):  # Kernels are machine code.
        raise PermissionError(parent)
    folder = parent / name
    folder.mkdir(exist_ok=True)
    os.utime(folder)
    if not os.access(folder, os.W_OK):
        raise PermissionError(folder)
    _delete_stale_caches(parent)
    if shutil.disk_usage(folder).free < _BYTES_NEEDED and not _is_complete(folder):
        raise OSError(errno.ENOSPC, "no room for the kernels")
    return folder


def _is_private(folder: Path) -> bool:
    """Return whether nobody else can write in it."""
    if sys.platform == "win32":
        return True
    is_ours = folder.lstat().st_uid == os.getuid()
    others_may_write = folder.stat().st_mode & 0o022
    return is_ours and not others_may_write


def _is_complete(folder: Path) -> bool:
    return all(is_marked(folder, warm_up) for warm_up in WARM_UP_SECONDS)


def _delete_stale_caches(parent: Path) -> None:
    for folder in parent.glob("kernels-*"):
        with suppress(OSError):  # Another process may be deleting it too.
            if time.time() - folder.stat().st_mtime > _STALE_SECONDS:
                shutil.rmtree(folder)
