"""Species' names: made up to be easy to say, or else chosen by the user."""

from collections.abc import Collection, Sequence

from engine.base.errors import InputError
from engine.base.rng import Rng, draws
from engine.lagoon.records import LONGEST_NAME

_OPENINGS = (*"BDFHJKLMNPRSTVWZ", "Br", "Ch", "Dr", "Fl", "Gl", "Gr", "Pl", "Sk", "Th", "Tr")
_VOWELS = ("a", "e", "i", "o", "u", "a", "o", "ee", "oo")
_MIDDLES = ("b", "l", "ll", "m", "mb", "n", "nd", "p", "r", "sk", "v", "z")
_GRAZERS_ENDINGS = ("a", "ia", "o", "et", "in", "ula", "y", "um", "el")
_HUNTERS_ENDINGS = ("ax", "or", "ok", "ux", "ath", "ar")
_TELLING_LETTERS = 4  # No two names begin with the same ones.
_TRIES_WITH_STEM = 20


def new_name(rng: Rng, taken: Collection[str], parent: str | None, *, hunts: bool) -> str:
    """Return a name unlike those that are taken. A hunter's has a harder ending.

    It begins as its parent's does, so that a family can be told.
    """
    endings = _HUNTERS_ENDINGS if hunts else _GRAZERS_ENDINGS
    stem = _opening_of(parent) if parent else None
    beginnings = {name[:_TELLING_LETTERS] for name in taken}
    tries = 0
    while True:
        first, second, third, fourth = draws(rng, 4)
        opening = stem if stem and tries < _TRIES_WITH_STEM else _pick(_OPENINGS, first)
        name = opening + _pick(_VOWELS, second) + _pick(_MIDDLES, third) + _pick(endings, fourth)
        if name[:_TELLING_LETTERS] not in beginnings:
            return name
        tries += 1


def checked_name(typed: str, taken: Collection[str]) -> str:
    """Return a name as the user has typed it, but for odd spaces; or say why it will not do."""
    name = " ".join(typed.split())
    if not name:
        raise InputError("A species needs a name")
    if len(name) > LONGEST_NAME:
        raise InputError(f"A species' name has at most {LONGEST_NAME} characters")
    if not name.isprintable():
        raise InputError("That name has characters that cannot be shown")
    if name in taken:
        raise InputError(f"Another species is already called {name}")
    return name


def _opening_of(name: str) -> str | None:
    """Return the longest of the openings that the name has, if it has any."""
    return max((each for each in _OPENINGS if name.startswith(each)), key=len, default=None)


def _pick(choices: Sequence[str], luck: float) -> str:
    return choices[int(luck * len(choices))]
