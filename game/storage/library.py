"""The patterns that the user's surveys have found."""

from collections.abc import Iterable
from typing import Any

from engine.patterns import Pattern
from game.content.patterns import pattern_from, pattern_to
from game.storage.store import Store, Tell

VERSION = 1


def _parse(document: dict[str, Any]) -> list[Pattern]:
    return [pattern_from(entry) for entry in document["patterns"]]


def _identity(pattern: Pattern) -> tuple[object, ...]:
    return pattern.tiling.name, pattern.rule, pattern.cells.tobytes()


class Library:
    def __init__(self, tell: Tell) -> None:
        self._store = Store("library", VERSION, tell)
        self.patterns = self._store.load(_parse) or []

    def add(self, finds: Iterable[Pattern]) -> int:
        """Gives how many were new."""
        self.patterns = self._store.load(_parse) or self.patterns  # Another window may have added.
        known = set(map(_identity, self.patterns))
        fresh = [pattern for pattern in finds if _identity(pattern) not in known]
        if fresh:
            self.patterns = self.patterns + fresh
            self._store.save({"patterns": list(map(pattern_to, self.patterns))})
        return len(fresh)
