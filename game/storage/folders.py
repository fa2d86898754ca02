"""The folders that hold the user's files, and fresh names for files in them."""

import os
from datetime import datetime
from pathlib import Path

import platformdirs

from engine.base.errors import InputError


def data_folder() -> Path:
    """Return the folder for settings, progress and recent worlds. It may not exist yet."""
    return platformdirs.user_data_path("squirm", appauthor=False)


def cache_folder() -> Path:
    """Return the folder for what can be made again. It may not exist yet."""
    return platformdirs.user_cache_path("squirm", appauthor=False)


def make_folder(folder: Path) -> None:
    """See that the folder and its parents exist, or say why they cannot."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"cannot make the folder {folder}: {error.strerror}") from error


def timestamp() -> str:
    """Return the date and time, to the millisecond, as part of a file's name."""
    now = datetime.now()
    return f"{now:%Y-%m-%d-%H%M%S}-{now.microsecond // 1000:03}"


def unused_path(path: Path) -> Path:
    """Return the path if nothing is there, or else the first free one of name-2, name-3, ..."""
    candidate = path
    number = 1
    while os.path.lexists(candidate):
        number += 1
        candidate = path.with_stem(f"{path.stem}-{number}")
    return candidate


def new_picture(suffix: str) -> Path:
    """Return an unused path for a screenshot or a recording, in a folder that exists."""
    folder = platformdirs.user_pictures_path() / "Squirm"
    make_folder(folder)
    return unused_path(folder / f"squirm-{timestamp()}{suffix}")
