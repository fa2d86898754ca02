"""Where things go."""

import os
from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs

from engine.base.errors import InputError


def data_folder() -> Path:
    return platformdirs.user_data_path("squirm", appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("squirm", appauthor=False)


def make_folder(folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {folder}: {error.strerror}") from error


def moment() -> str:
    """Return the date and time, to the millisecond, as part of a file's name."""
    return f"{datetime.now():%Y-%m-%d-%H%M%S-%f}"[:-3]


def unused(path: Path) -> Path:
    """The path, or else the first like it that names nothing yet."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(name for name in names if not os.path.lexists(name))


def new_picture(suffix: str) -> Path:
    """A name for a screenshot or a recording."""
    folder = platformdirs.user_pictures_path() / "Squirm"
    make_folder(folder)
    return unused(folder / f"squirm-{moment()}{suffix}")
