"""The player's best results in Swallow."""

from typing import Any, NamedTuple

from game.storage.store import Store, Tell, checked

VERSION = 1


class Best(NamedTuple):
    stars: int = 0
    score: int = 0
    seconds: float | None = None  # Of the quickest win.


def _parse(document: dict[str, Any]) -> dict[str, Best]:
    results = {}
    for name, best in document["levels"].items():
        seconds = None if best["seconds"] is None else checked(best["seconds"], float)
        results[name] = Best(checked(best["stars"], int), checked(best["score"], int), seconds)
        if not 0 <= results[name].stars <= 3:
            raise ValueError("stars")
    return results


class Achievements:
    def __init__(self, tell: Tell) -> None:
        self._store = Store("progress", VERSION, tell)
        self._levels = self._store.load(_parse) or {}

    @property
    def stars(self) -> int:
        return sum(best.stars for best in self._levels.values())

    def best(self, level: str) -> Best:
        return self._levels.get(level, Best())

    def record(self, level: str, result: Best) -> None:
        self._levels |= self._store.load(_parse) or {}  # Another window may have saved since.
        old = self.best(level)
        times = [seconds for seconds in (old.seconds, result.seconds) if seconds is not None]
        self._levels[level] = Best(
            max(old.stars, result.stars), max(old.score, result.score), min(times, default=None)
        )
        self._store.save({"levels": {name: best._asdict() for name, best in self._levels.items()}})
