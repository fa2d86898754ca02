"""Windows: making Squirm.scr the screensaver, and putting back what was there before."""

from collections.abc import Callable
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from engine.base.errors import InputError
from game.desktop.windows_registry import ACTIVE, SAVER, TIMEOUT
from game.storage.atomic import write_atomically
from game.storage.folders import data_folder, make_folder

_LAUNCHER = "squirm-saver.exe"
_USUAL_TIMEOUT = "600"  # Seconds.
_OFF = ("", "0")


class Registry(NamedTuple):
    """The user's desktop settings, by name. One that is not there is ""."""

    read: Callable[[str], str]
    write: Callable[[str, str], None]


def install(registry: Registry) -> list[str]:
    """Make Squirm the screensaver and switch it on. Return a sentence for each change.

    The .scr is a copy of pip's launcher, which carries its interpreter's path and does not mind
    being renamed. A wait that the user has chosen stays, and so does whether Windows locks.
    """
    scr = _scr_path()
    launcher = _launcher_path()
    make_folder(data_folder())
    write_atomically(scr, launcher.read_bytes())
    changes = [f"Wrote {scr}."]
    before = registry.read(SAVER)
    if before != str(scr):
        _replace(registry, SAVER)
        changes.append(f"Chose it as the screensaver, in place of {before or 'none'}.")
    if registry.read(ACTIVE) in _OFF:
        _replace(registry, ACTIVE)
        changes.append("Switched the screensaver on.")
    if registry.read(TIMEOUT) in _OFF:
        _replace(registry, TIMEOUT)
        changes.append(f"It starts after {int(_USUAL_TIMEOUT) // 60} minutes.")
    return changes if len(changes) > 1 else [f"{scr} was already the screensaver."]


def uninstall(registry: Registry) -> list[str]:
    """Undo `install`, but for what the user has changed since. Return a sentence for each change.

    If the user has chosen another screensaver, that one is left switched on.
    """
    scr = _scr_path()
    changes = []
    if registry.read(SAVER) == str(scr):
        registry.write(SAVER, _previous(SAVER))
        changes.append(f"The screensaver is {_previous(SAVER) or 'none'} again.")
        for name in (ACTIVE, TIMEOUT):
            if _previous_path(name).exists() and registry.read(name) == _our_value(name):
                registry.write(name, _previous(name))
                changes.append(f"{name} is {_previous(name) or 'unset'} again.")
    for path in (scr, *map(_previous_path, (SAVER, ACTIVE, TIMEOUT))):
        if path.exists():
            _remove(path)
            changes.append(f"Removed {path}.")
    return changes or ["Squirm was not installed; nothing changed."]


def _launcher_path() -> Path:
    """Return where pip says that it put the launcher, which `--user` and the like move."""
    try:
        files = metadata.files("squirm") or []
    except metadata.PackageNotFoundError:
        files = []
    for file in files:
        path = Path(file.locate())
        if file.name == _LAUNCHER and path.is_file():
            return path
    raise InputError(f"there is no {_LAUNCHER}; install Squirm with pip first")


def _scr_path() -> Path:
    return data_folder() / "Squirm.scr"


def _our_value(name: str) -> str:
    return {SAVER: str(_scr_path()), ACTIVE: "1", TIMEOUT: _USUAL_TIMEOUT}[name]


def _replace(registry: Registry, name: str) -> None:
    """Give a setting our value, once the user's has been noted."""
    write_atomically(_previous_path(name), registry.read(name))
    registry.write(name, _our_value(name))


def _previous_path(name: str) -> Path:
    """Return the file that holds what a setting was, if `install` has changed it."""
    stem = "Squirm" if name == SAVER else name
    return data_folder() / f"{stem}.previous"


def _previous(name: str) -> str:
    path = _previous_path(name)
    return path.read_text("utf-8") if path.exists() else ""


def _remove(path: Path) -> None:
    try:
        path.unlink()
    except OSError as error:  # Windows keeps a program that is running, as a preview is.
        raise InputError(
            f"cannot delete {path}: {error.strerror}; close Screen Saver Settings, and try again"
        ) from error
