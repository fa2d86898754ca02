"""What the window knows of a match. It is the readout in each of its runner's snapshots."""

from typing import NamedTuple

from engine.creatures.record import NOBODY, Mode
from engine.swallow.inputs import Observation
from engine.swallow.level import PREY_KINDS
from engine.swallow.match import Gulp, Match


class RivalSnapshot(NamedTuple):
    at: complex
    cells: int
    stalking: bool
    swallowed: int


class MatchSnapshot(NamedTuple):
    # The player.
    observation: Observation
    mode: Mode
    cells: int
    hearts: int
    sheepdog: complex
    sheepdog_reach: float  # From how far it frightens the dullest prey.
    penned: tuple[int, ...]
    has_penned_poison: bool
    # The match.
    rivals: tuple[RivalSnapshot, ...]
    gulps: dict[int, Gulp]  # The last few, each by its place among all of the match's.
    seconds: float
    swallowed: int
    score: int
    toward_goal: int  # Of the level's `amount`.
    won: bool
    lost: str | None  # Why.
    paused: bool

    @classmethod
    def of(cls, match: Match, gulps: dict[int, Gulp], *, paused: bool) -> "MatchSnapshot":
        player = match.player
        penned = tuple(match.penned())
        return cls(
            observation=match.observe(),
            mode=Mode(player.mode),
            cells=int(player.mass),
            hearts=match.hearts,
            sheepdog=complex(player.sheepdog),
            sheepdog_reach=min(PREY_KINDS[kind].sense for kind in match.level.prey),
            penned=penned,
            has_penned_poison=not set(penned).isdisjoint(match.free_prey(toxic=True)),
            rivals=_free_rivals(match),
            gulps=gulps,
            seconds=match.seconds,
            swallowed=match.swallowed,
            score=match.score,
            toward_goal=match.toward_goal,
            won=match.won,
            lost=match.lost,
            paused=paused,
        )

    @property
    def over(self) -> bool:
        return self.won or self.lost is not None

    @property
    def stalked(self) -> bool:
        return any(rival.stalking for rival in self.rivals)


def _free_rivals(match: Match) -> tuple[RivalSnapshot, ...]:
    rivals = []
    for rival in match.rivals:
        body = match.world.creatures[rival.number]
        if body.captor == NOBODY:
            at = complex(body.lead)
            rivals.append(RivalSnapshot(at, int(body.mass), rival.stalking, rival.swallowed))
    return tuple(rivals)
