"""What the window knows of a match. It is the readout in each of its runner's snapshots."""

from dataclasses import replace
from typing import NamedTuple

from engine.base.arrays import Points
from engine.creatures.record import Mode
from engine.steering.state import girth
from engine.swallow.events import PLAYER, Event
from engine.swallow.inputs import Observation
from engine.swallow.level import FEWEST_PLAYER_CELLS
from engine.swallow.match import Match
from engine.swallow.observing import observe
from engine.swallow.organs import Organ
from engine.swallow.prey import PREY_KINDS
from engine.swallow.tally import Tally

_PANIC_SHARE = 0.62  # Of its sense: a prey that has the sheepdog nearer than this panics,
_PANIC_TILES = 8  # as does one so near to the skin of the player's plump body.
_THIN_CELLS = 20  # Above the fewest, where nothing takes more at a stroke.


class Disc(NamedTuple):
    """Where a body is, and its radius if it were round."""

    at: complex
    girth: float


class RivalSnapshot(NamedTuple):
    at: complex
    cells: int
    stalking: bool
    swallowed: int


class OrganSnapshot(NamedTuple):
    grown: tuple[Organ, ...]
    spent: frozenset[Organ]  # Those that cannot act just now.
    pups: tuple[complex, ...]
    husk: complex | None


class MatchSnapshot(NamedTuple):
    # The player.
    observation: Observation
    mode: Mode
    body: Disc | None  # Until it is gone.
    flesh: Points  # Where each of its cells is.
    facing: complex
    cells: int
    hearts: int
    toll: int  # What a cut would cost.
    hunger: float  # Cells a second.
    organs: OrganSnapshot
    sheepdog: complex
    sheepdog_reach: float  # From how far it frightens the dullest prey.
    # The others.
    panicking: tuple[Disc, ...]
    shards: tuple[Disc, ...]  # Of the player's arms.
    rivals: tuple[RivalSnapshot, ...]
    # The match.
    events: dict[int, Event]  # The last few, each by its place among all of the match's.
    seconds: float
    tally: Tally  # A copy of the player's.
    toward_goal: int  # Of the level's `amount`.
    won: bool
    lost: str | None  # Why.
    paused: bool

    @classmethod
    def of(cls, match: Match, events: dict[int, Event], *, paused: bool) -> "MatchSnapshot":
        player = match.player
        body = player.body
        shards = [each for each, shard in match.shards.free.items() if shard.owner == player.number]
        return cls(
            observation=observe(match),
            mode=Mode(body.mode),
            body=_disc_of(match, player.number) if player.is_free else None,
            flesh=match.arena.centres[match.world.creatures.body(player.number)],
            facing=complex(body.facing),
            cells=player.whole_cells,
            hearts=match.hearts,
            toll=match.contacts[PLAYER].toll if match.contacts else 0,
            hunger=match.level.hunger_at(match.seconds),
            organs=_organs(match),
            sheepdog=complex(body.sheepdog),
            sheepdog_reach=min(PREY_KINDS[kind].sense for kind in match.level.prey),
            panicking=tuple(_disc_of(match, number) for number in _panicking(match)),
            shards=tuple(_disc_of(match, number) for number in shards),
            rivals=_free_rivals(match),
            events=events,
            seconds=match.seconds,
            tally=replace(player.tally),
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

    @property
    def next_cut_kills(self) -> bool:
        return self.toll > 0 and self.cells - self.toll < FEWEST_PLAYER_CELLS

    @property
    def is_near_death(self) -> bool:
        return self.next_cut_kills or self.cells < FEWEST_PLAYER_CELLS + _THIN_CELLS


def _disc_of(match: Match, number: int) -> Disc:
    return Disc(match.arena.middle_of(number), girth(match.world.creatures[number].mass))


def _panicking(match: Match) -> list[int]:
    """Return the numbers of the prey that the player has badly frightened."""
    if not match.player.is_free:
        return []
    body = match.player.body
    prey = match.world.creatures.table[match.stock.everybody]
    if body.mode == Mode.OPEN:
        is_afraid = abs(prey["lead"] - body.sheepdog) < _PANIC_SHARE * prey["sense"]
    else:
        is_afraid = abs(prey["lead"] - body.lead) < girth(body.mass) + _PANIC_TILES
    numbers: list[int] = prey["number"][is_afraid].tolist()
    return numbers


def _organs(match: Match) -> OrganSnapshot:
    powers = match.player.powers
    spent = set()
    if not powers.has_reflex_left:
        spent.add(Organ.REFLEX)
    if not powers.is_fang_ready(match.arena.seconds):
        spent.add(Organ.FANG)
    pups = powers.pups(match.player.body)
    return OrganSnapshot(powers.organs, frozenset(spent), pups, powers.husk(match.arena.seconds))


def _free_rivals(match: Match) -> tuple[RivalSnapshot, ...]:
    return tuple(
        RivalSnapshot(
            complex(rival.body.lead), rival.whole_cells, rival.stalking, rival.tally.swallowed
        )
        for rival in match.rivals
    )
