"""Writing a file so that it is, at every moment, wholly old or wholly new."""

import os
import secrets
import shutil
import stat
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from engine.base.errors import InputError

DRAFT_PREFIX = ".squirm-"  # A file has a name like this until it is complete.

_TRIES_ON_WINDOWS = 20
_SECONDS_BETWEEN_TRIES = 0.05


def check_writable(path: Path) -> Path:
    """Return where the path really leads, or say why no file can be written there."""
    try:
        target = Path(os.path.realpath(path))
    except FileNotFoundError as error:
        raise InputError(f"cannot write {path}: the working folder has been deleted") from error
    except ValueError as error:
        raise InputError(f"cannot write {str(path)!r}: no file can have such a name") from error
    try:
        status = target.stat()
    except (FileNotFoundError, NotADirectoryError):
        status = None  # There is no such file yet.
    except OSError as error:  # Such as a name that is too long, or a loop of links.
        raise InputError(f"cannot write {path}: {error.strerror}") from error
    if not target.parent.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {target.parent}")
    if status and not stat.S_ISREG(status.st_mode):
        raise InputError(f"cannot write {path}: it is not a file")
    folder_is_writable = os.access(target.parent, os.W_OK)
    file_is_writable = status is None or os.access(target, os.W_OK)
    if not (folder_is_writable and file_is_writable):
        raise InputError(f"cannot write {path}: permission denied")
    return target


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Yield a draft to write, which takes the file's place if all goes well. Links are followed."""
    target = check_writable(path)
    draft = target.with_name(f"{DRAFT_PREFIX}{secrets.token_hex(4)}{path.suffix}")
    try:
        try:
            yield draft
            _put_in_place(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from error


def _put_in_place(draft: Path, target: Path) -> None:
    """Rename the draft once it is safely on disk, keeping the permissions of what it replaces."""
    with draft.open("r+b") as written:
        os.fsync(written.fileno())
    if target.exists():
        shutil.copymode(target, draft)
    _rename(draft, target)


def _rename(draft: Path, target: Path) -> None:
    """Windows refuses while another Squirm or a virus scanner reads either file, so wait a bit."""
    if sys.platform == "win32":
        for _ in range(_TRIES_ON_WINDOWS):
            with suppress(PermissionError):
                draft.replace(target)
                return
            time.sleep(_SECONDS_BETWEEN_TRIES)
    draft.replace(target)


def write_atomically(path: Path, data: str | bytes) -> None:
    """Replace the file's contents, or leave it as it was and say why. Text is written as UTF-8."""
    with replacing(path) as draft:
        draft.write_bytes(data.encode() if isinstance(data, str) else data)
