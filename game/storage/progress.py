"""The player's best results in Swallow."""

from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from game.storage.store import Store, Tell

VERSION = 1


class Best(NamedTuple):
    stars: int = 0
    score: int = 0
    seconds: float | None = None  # Of the quickest win.


class _SavedBest(Struct):
    stars: Annotated[int, Meta(ge=0, le=3)]
    score: Annotated[int, Meta(ge=0, le=10**15)]
    seconds: Annotated[float, Meta(ge=0, le=10**9)] | None


class _ProgressFile(Struct):
    levels: dict[str, _SavedBest] = field(default_factory=dict)


def _best_of(first: Best, second: Best) -> Best:
    times = [seconds for seconds in (first.seconds, second.seconds) if seconds is not None]
    return Best(
        stars=max(first.stars, second.stars),
        score=max(first.score, second.score),
        seconds=min(times, default=None),
    )


class Achievements:
    def __init__(self, tell: Tell) -> None:
        self._store = Store("progress", VERSION, _ProgressFile, tell)
        self._levels: dict[str, Best] = {}
        self._take_in(self._store.load())

    @property
    def stars(self) -> int:
        return sum(best.stars for best in self._levels.values())

    def best(self, level: str) -> Best:
        return self._levels.get(level, Best())

    def record(self, level: str, result: Best) -> None:
        self._levels[level] = _best_of(self.best(level), result)
        self._store.update(self._merged_with)

    def _take_in(self, stored: _ProgressFile) -> None:
        for level, saved in stored.levels.items():
            result = Best(saved.stars, saved.score, saved.seconds)
            self._levels[level] = _best_of(self.best(level), result)

    def _merged_with(self, stored: _ProgressFile) -> _ProgressFile:
        self._take_in(stored)  # Another window may have saved since.
        levels = {
            level: _SavedBest(best.stars, best.score, best.seconds)
            for level, best in self._levels.items()
        }
        return _ProgressFile(levels)
