"""How long work says how far it has got."""

from collections.abc import Callable

Progress = Callable[[float], None]  # Given the share done, from 0 to 1. It may raise, to cancel.


def unwatched(_share: float) -> None:
    """The progress of work that nobody waits for."""
