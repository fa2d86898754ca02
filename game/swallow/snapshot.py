"""How a match stands: a copy that the window can read while the match runs on."""

from typing import NamedTuple

from engine.creatures.record import NOBODY
from engine.swallow.inputs import Observation
from engine.swallow.level import KINDS
from engine.swallow.match import Match


class Hunter(NamedTuple):
    at: complex
    cells: int
    stalking: bool
    swallowed: int


class MatchSnapshot(NamedTuple):
    observation: Observation
    mode: int
    cells: int
    sheepdog: complex
    reach: float  # From how far the sheepdog frightens the dullest prey.
    penned: list[int]
    poisoned_pen: bool
    rivals: list[Hunter]
    over: bool

    @property
    def stalked(self) -> bool:
        return any(rival.stalking for rival in self.rivals)


def standing_of(match: Match) -> MatchSnapshot:
    player, roster, penned = match.player, match.world.creatures, match.penned()
    rivals = [
        Hunter(complex(body.lead), int(body.mass), rival.stalking, rival.swallowed)
        for rival in match.rivals
        if (body := roster[rival.number]).captor == NOBODY
    ]
    return MatchSnapshot(
        match.observe(),
        int(player.mode),
        int(player.mass),
        complex(player.aim),
        min(KINDS[kind].sense for kind in match.level.prey),
        penned,
        not set(penned).isdisjoint(match.free(toxic=True)),
        rivals,
        match.over,
    )
