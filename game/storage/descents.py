"""What is kept of the Descent: unfinished runs, the best results, and what has been unlocked."""

from collections.abc import Callable, Collection
from typing import Annotated

from msgspec import Meta, Struct
from msgspec.structs import replace

from engine.swallow.descent.run import HARDEST_TIER, Result, Run
from engine.swallow.descent.unlocks import unlocked_by
from engine.swallow.organs import Organ
from game.storage.store import Store
from game.system.messages import Tell

VERSION = 1  # Of descent.json.
BEST_KEPT = 10
_DAYS_KEPT = 30


class _DescentFile(Struct, frozen=True):
    """The keys of descent.json."""

    unfinished: tuple[Run, ...] = ()  # The latest first.
    best: tuple[Result, ...] = ()  # The highest score first.
    daily: tuple[Result, ...] = ()  # The best of each day, the latest first.
    feats: tuple[str, ...] = ()
    tier: Annotated[int, Meta(ge=0, le=HARDEST_TIER)] = 0  # The hardest that is open.


class DescentLog:
    """Every change is saved at once, on top of whatever another window has saved."""

    def __init__(self, complain: Tell) -> None:
        self._store = Store("descent", VERSION, _DescentFile, complain)
        self._kept = self._store.load()

    @property
    def unfinished(self) -> tuple[Run, ...]:
        """The runs that can be carried on, the latest first."""
        return self._kept.unfinished

    @property
    def best(self) -> tuple[Result, ...]:
        return self._kept.best

    @property
    def feats(self) -> tuple[str, ...]:
        return self._kept.feats

    @property
    def pool(self) -> tuple[Organ, ...]:
        """The organs that a new run may be offered."""
        return unlocked_by(self._kept.feats)

    @property
    def hardest_tier(self) -> int:
        return self._kept.tier

    def best_on(self, day: str) -> Result | None:
        """Return the best result of that day's daily run, if it has one."""
        return next((result for result in self._kept.daily if result.run.day == day), None)

    def resumed(self, run: Run) -> Run:
        """Return the run as it was left, if it is among the unfinished, or else as it is."""
        return next((each for each in self.unfinished if each.is_same_as(run)), run)

    def keep(self, run: Run) -> None:
        """Note how a run stands, unless another window has taken it deeper.

        It takes the place of any other run that is still at its first depth.
        """

        def change(kept: _DescentFile) -> _DescentFile:
            if any(each.is_same_as(run) and each.depth > run.depth for each in kept.unfinished):
                return kept
            others = [each for each in _others(kept, run) if each.depth > 1]
            return replace(kept, unfinished=(run, *others))

        self._change(change)

    def add_feats(self, feats: Collection[str]) -> None:
        if not set(feats) <= set(self.feats):
            self._change(lambda kept: replace(kept, feats=tuple(sorted({*kept.feats, *feats}))))

    def finish(self, result: Result) -> None:
        """Note how a run ended. A win opens the next tier."""
        self._change(lambda kept: _with_result(kept, result))

    def _change(self, change: Callable[[_DescentFile], _DescentFile]) -> None:
        """Apply a change to the file. If that cannot be saved, it holds for this log alone."""

        def change_and_take_in(stored: _DescentFile) -> _DescentFile:
            self._kept = change(stored)
            return self._kept

        unsaved = change(self._kept)
        if not self._store.update(change_and_take_in):
            self._kept = unsaved


def _others(kept: _DescentFile, run: Run) -> tuple[Run, ...]:
    """Return the unfinished runs, but for this one."""
    return tuple(each for each in kept.unfinished if not each.is_same_as(run))


def _score_of(result: Result) -> int:
    return result.run.score


def _with_result(kept: _DescentFile, result: Result) -> _DescentFile:
    best = sorted((*kept.best, result), key=_score_of, reverse=True)
    by_day = {}
    for each in sorted((*kept.daily, result), key=_score_of):
        if each.run.day:
            by_day[each.run.day] = each
    latest_days = sorted(by_day, reverse=True)[:_DAYS_KEPT]
    tier = kept.tier
    if result.lost is None:
        tier = min(max(tier, result.run.tier + 1), HARDEST_TIER)
    return replace(
        kept,
        unfinished=_others(kept, result.run),
        best=tuple(best[:BEST_KEPT]),
        daily=tuple(by_day[day] for day in latest_days),
        tier=tier,
    )
