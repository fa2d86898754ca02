"""The player's best results in Swallow."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from game.storage.store import Store
from game.system.messages import Tell

VERSION = 1  # Of progress.json.


class Best(NamedTuple):
    """The best results on one level, which need not all come from one match."""

    stars: int = 0
    score: int = 0
    seconds: float | None = None  # Of the quickest win.


class _SavedBest(Struct):
    """A `Best` as the file holds it."""

    stars: Annotated[int, Meta(ge=0, le=3)]
    score: Annotated[int, Meta(ge=0, le=10**15)]
    seconds: Annotated[float, Meta(ge=0, le=10**9)] | None


class _ProgressFile(Struct):
    """The keys of progress.json."""

    levels: dict[str, _SavedBest] = field(default_factory=dict)


def _best_of(first: Best, second: Best) -> Best:
    """Return the better of each field."""
    times = [seconds for seconds in (first.seconds, second.seconds) if seconds is not None]
    return Best(
        stars=max(first.stars, second.stars),
        score=max(first.score, second.score),
        seconds=min(times, default=None),
    )


class Achievements:
    """The best results on every level, which are saved as they are recorded."""

    def __init__(self, complain: Tell) -> None:
        self._store = Store("progress", VERSION, _ProgressFile, complain)
        self._levels: dict[str, Best] = {}
        self._take_in(self._store.load())

    @property
    def stars(self) -> int:
        """The total over all levels."""
        return sum(best.stars for best in self._levels.values())

    def best(self, level: str) -> Best:
        """Return the level's best results, which are zeros if it has never been played."""
        return self._levels.get(level, Best())

    def record(self, level: str, result: Best) -> None:
        """Save whatever of this result beats the level's best."""
        self._keep_best(level, result)
        self._store.update(self._merged_with)

    def _keep_best(self, level: str, result: Best) -> None:
        self._levels[level] = _best_of(self.best(level), result)

    def _take_in(self, stored: _ProgressFile) -> None:
        for level, saved in stored.levels.items():
            self._keep_best(level, Best(saved.stars, saved.score, saved.seconds))

    def _merged_with(self, stored: _ProgressFile) -> _ProgressFile:
        """Take in any results that another window has saved, and return what to save."""
        self._take_in(stored)
        levels = {
            level: _SavedBest(best.stars, best.score, best.seconds)
            for level, best in self._levels.items()
        }
        return _ProgressFile(levels)
