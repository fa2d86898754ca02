"""The patterns that the user's surveys have found."""

from collections.abc import Iterable

from msgspec import Struct, field

from engine.life.patterns import Pattern
from game.content.patterns import SavedPattern, pattern_from, saved_pattern
from game.storage.store import Store, Tell

VERSION = 1


class _LibraryFile(Struct):
    patterns: list[SavedPattern] = field(default_factory=list)


def _identity(pattern: Pattern) -> tuple[object, ...]:
    return pattern.tiling.name, pattern.rule, pattern.cells.tobytes()


def _joined(patterns: list[Pattern], others: Iterable[Pattern]) -> list[Pattern]:
    """Return the patterns, and then those others that are not among them."""
    known = set(map(_identity, patterns))
    return patterns + [pattern for pattern in others if _identity(pattern) not in known]


class Library:
    def __init__(self, tell: Tell) -> None:
        self._store = Store("library", VERSION, _LibraryFile, tell)
        self.patterns = list(map(pattern_from, self._store.load().patterns))

    def add(self, finds: Iterable[Pattern]) -> int:
        """Return how many were new."""
        before = len(self.patterns)
        self.patterns = _joined(self.patterns, finds)
        added = len(self.patterns) - before
        if added:
            self._store.update(self._merged_with)
        return added

    def _merged_with(self, stored: _LibraryFile) -> _LibraryFile:
        theirs = list(map(pattern_from, stored.patterns))  # Another window may have added some.
        self.patterns = _joined(theirs, self.patterns)
        return _LibraryFile(list(map(saved_pattern, self.patterns)))
