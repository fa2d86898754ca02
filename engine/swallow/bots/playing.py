"""Playing a match, or a whole Descent, with nobody watching."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Protocol

from engine.swallow.bots.bot import Look
from engine.swallow.bots.rivals import RivalMinds
from engine.swallow.descent.run import Run
from engine.swallow.descent.stages import match_for, offer, outcome
from engine.swallow.events import Event
from engine.swallow.inputs import Controls
from engine.swallow.level import Level
from engine.swallow.match import Match
from engine.swallow.observing import observe
from engine.swallow.organs import Organ

_SPARES_CELLS = 130  # A bot buys an organ only if that leaves it so many.


class Source(Protocol):
    """Where a hunter's controls come from: a bot, a script, or a person's hand."""

    def act(self, look: Look) -> Controls:
        """Return the controls for the next tick."""


def ticks_of(match: Match, player: Source) -> Iterator[list[Event]]:
    """Play a match until it is over, and yield the events of each tick."""
    rivals = RivalMinds(match)
    look = partial(observe, match)
    while not match.over:
        yield match.step(rivals.against(player.act(look)))


def first_affordable(run: Run) -> Organ | None:
    """Return the organ that a bot takes: the first on offer, if it can well spare the price."""
    offered = offer(run)
    can_spare = run.price == 0 or run.cells - run.price >= _SPARES_CELLS
    return offered[0] if offered and can_spare else None


def ticks_of_run(
    run: Run, depths: Sequence[Level], player_for: Callable[[int], Source]
) -> Iterator[tuple[Run, Match]]:
    """Play a run to its end. Yield, before each depth and after each tick, how it stands.

    That is the run as it was at the start of the depth, and the depth's match.
    """
    while True:
        match = match_for(run, depths)
        yield run, match
        for _ in ticks_of(match, player_for(run.depth_seed)):
            yield run, match
        following = outcome(run, match)
        if not isinstance(following, Run):
            return
        run = following.choose(first_affordable(following))
