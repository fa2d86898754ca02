"""The sandbox's last world, which the title offers as Continue."""

from contextlib import suppress
from pathlib import Path

from game.storage.atomic import write_atomically
from game.storage.folders import data_folder, make_folder, unused

_KEPT = 5


def autosave_path(age: int = 0) -> Path:
    return data_folder() / (f"autosave-{age}.squirm" if age else "autosave.squirm")


def set_aside_autosave() -> str:
    """Gives a sentence for the user."""
    try:
        aside = autosave_path().rename(unused(data_folder() / "autosave-unreadable.squirm"))
    except OSError:
        return "It is left as it is."
    return f"It is set aside as {aside.name}."


class Autosave:
    """One visit to the sandbox. Its first save moves the earlier visits' along, not away."""

    def __init__(self, *, continuing: bool) -> None:
        self._made_room = continuing

    def write(self, text: str) -> None:
        make_folder(data_folder())
        if not self._made_room:
            for age in reversed(range(1, _KEPT)):
                with suppress(OSError):
                    write_atomically(autosave_path(age), autosave_path(age - 1).read_bytes())
            self._made_room = True
        write_atomically(autosave_path(), text)
