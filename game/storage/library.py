"""The patterns that the user's surveys have found."""

from collections.abc import Iterable

from msgspec import Struct, field

from engine.life.patterns import Pattern
from game.content.patterns import SavedPattern, pattern_from, saved_pattern
from game.storage.store import Store
from game.system.messages import Tell

VERSION = 1  # Of library.json.


class _LibraryFile(Struct):
    """The keys of library.json."""

    patterns: list[SavedPattern] = field(default_factory=list)


def _identity(pattern: Pattern) -> tuple[object, ...]:
    """Return what is equal for two finds of one pattern, whatever they are called."""
    return pattern.tiling.name, pattern.rule, pattern.cells.tobytes()


def _joined(patterns: list[Pattern], others: Iterable[Pattern]) -> list[Pattern]:
    """Return the patterns, and then those others that are not among them."""
    known = {_identity(pattern) for pattern in patterns}
    return patterns + [pattern for pattern in others if _identity(pattern) not in known]


class Library:
    """The user's patterns, which are saved as they are added."""

    def __init__(self, complain: Tell) -> None:
        self._store = Store("library", VERSION, _LibraryFile, complain)
        self.patterns = [pattern_from(saved) for saved in self._store.load().patterns]

    def add(self, finds: Iterable[Pattern]) -> int:
        """Keep those of these patterns that are new, and return how many that is."""
        before = len(self.patterns)
        self.patterns = _joined(self.patterns, finds)
        added = len(self.patterns) - before
        if added:
            self._store.update(self._merged_with)
        return added

    def _merged_with(self, stored: _LibraryFile) -> _LibraryFile:
        """Take in any patterns that another window has added, and return what to save."""
        stored_patterns = [pattern_from(saved) for saved in stored.patterns]
        self.patterns = _joined(stored_patterns, self.patterns)
        return _LibraryFile([saved_pattern(pattern) for pattern in self.patterns])
