"""The one error that users are meant to see."""

from collections.abc import Collection
from difflib import get_close_matches


class InputError(ValueError):
    """Bad input. The message is one line that names the cause and what would work."""


def require_known(what: str, name: str, known: Collection[str]) -> None:
    """Refuse a `name` that is not among `known`, suggesting the nearest one."""
    if name in known:
        return
    nearest = get_close_matches(name.lower(), known, n=1)
    hint = f" (did you mean {nearest[0]}?)" if nearest else ""
    raise InputError(f"unknown {what} {name!r}{hint}; choose from {', '.join(known)}")
