"""Writing a file so that it is, at every moment, wholly old or wholly new."""

import os
import secrets
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from engine.errors import InputError


def check_writable(path: Path) -> None:
    """For failing before long work, rather than after it."""
    folder = path.resolve().parent
    if not folder.is_dir():
        raise InputError(f"cannot write {path}: there is no folder {folder}")
    if path.exists() and not path.is_file():
        raise InputError(f"cannot write {path}: it is not a file")
    if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
        raise InputError(f"cannot write {path}: permission denied")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """Gives a draft to write, which takes the file's place if all goes well. Links are followed."""
    target = path.resolve()
    draft = target.with_name(f".squirm-{secrets.token_hex(4)}{path.suffix}")
    try:
        check_writable(path)
        try:
            yield draft
            with draft.open("r+b") as written:
                os.fsync(written.fileno())
            if target.exists():
                shutil.copymode(target, draft)
            draft.replace(target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise InputError(f"cannot write {path}: {error.strerror or error}") from error


def write_atomically(path: Path, data: str | bytes) -> None:
    with replacing(path) as draft:
        draft.write_bytes(data.encode() if isinstance(data, str) else data)
