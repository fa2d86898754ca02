"""Where things go."""

from datetime import datetime
from itertools import count
from pathlib import Path

import platformdirs


def data_folder() -> Path:
    return platformdirs.user_data_path("squirm", appauthor=False)


def cache_folder() -> Path:
    return platformdirs.user_cache_path("squirm", appauthor=False)


def unused(path: Path) -> Path:
    """The path, or else the first like it that names nothing yet."""
    names = (path.with_stem(f"{path.stem}-{n}") if n > 1 else path for n in count(1))
    return next(name for name in names if not name.exists())


def new_picture(suffix: str) -> Path:
    """A name for a screenshot or a recording."""
    folder = platformdirs.user_pictures_path() / "Squirm"
    folder.mkdir(parents=True, exist_ok=True)
    return unused(folder / f"squirm-{datetime.now():%Y-%m-%d-%H%M%S}{suffix}")
