"""The callback through which slow work reports its progress."""

from collections.abc import Callable

Progress = Callable[[float], None]  # Given the share done, from 0 to 1. It may raise, to cancel.


def unwatched(_share: float) -> None:
    """Ignore a report of progress. This is the default, for work that nobody waits for."""
