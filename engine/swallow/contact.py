"""Where a hunter and Life touch. Shut, it eats Life; open, Life cuts it."""

from engine.base.arrays import Ints
from engine.creatures.record import Mode
from engine.swallow import flesh
from engine.swallow.arena import Arena
from engine.swallow.events import PLAYER, Bite, Blast, Cut, Event, Flinch, Sting
from engine.swallow.hazards.hazard import Hazard
from engine.swallow.hunter import Hunter
from engine.swallow.organs import Organ
from engine.swallow.powers import FANG_TILES
from engine.swallow.shards import Shards

MOST_CELLS_FROM_LIFE = 12  # In one level, without a gut.
RIVAL_TOLL_CELLS = 25

_SAFE_SECONDS = 1.0  # After a cut, so that one hazard cannot cut twice.


class Contact:
    """How one hunter has fared with the level's hazard."""

    def __init__(
        self, place: int, hunter: Hunter, usual_toll: int, arena: Arena, hazard: Hazard
    ) -> None:
        """The hunter is at this `place` in the match's list."""
        self.toll = hunter.powers.toll(usual_toll) if place == PLAYER else RIVAL_TOLL_CELLS
        self.cells_from_life = 0.0
        self._place = place
        self._hunter = hunter
        self._arena = arena
        self._hazard = hazard
        self._crumbs = 0.0  # The part of a cell that has been eaten, or stung away.
        self._safe_until = 0.0

    def step(self, shards: Shards) -> list[Event]:
        """Settle this tick's touch, if there is one."""
        world = self._arena.world
        is_open = self._hunter.body.mode == Mode.OPEN
        events = self._use_fang() if is_open else []
        tiles = world.creatures.body(self._hunter.number)
        touched = tiles[world.life[tiles] == 1]
        if len(touched) == 0:
            return events
        at = complex(self._arena.centres[touched[0]])
        if self._hazard.stings:
            return events + self._sting(touched, at)
        if not is_open:
            return events + self._bite(touched, at)
        if self._arena.seconds < self._safe_until:
            return events
        self._safe_until = self._arena.seconds + _SAFE_SECONDS
        self._hazard.spend(at)
        return [*events, self._flinch_or_bleed(at, shards)]

    def _use_fang(self) -> list[Event]:
        powers = self._hunter.powers
        if not powers.is_fang_ready(self._arena.seconds):
            return []
        sheepdog = complex(self._hunter.body.sheepdog)
        if len(self._hazard.live_near(sheepdog, FANG_TILES)) == 0:
            return []
        powers.use_fang(self._arena.seconds)
        self._hazard.wipe(sheepdog, 2 * FANG_TILES)
        return [Blast(sheepdog, 2 * FANG_TILES)]

    def _sting(self, touched: Ints, at: complex) -> list[Event]:
        cells = self._whole_cells_of(self._hazard.bite(touched))
        if cells:
            self._hunter.lose(cells, "You were stung to death")
        return [Sting(self._place, at)] * cells

    def _bite(self, touched: Ints, at: complex) -> list[Event]:
        appetite = self._hunter.powers.appetite
        cells = self._whole_cells_of(appetite * self._hazard.bite(touched))
        if cells == 0:
            return []
        wanted = appetite * MOST_CELLS_FROM_LIFE - self.cells_from_life
        gained = self._hunter.gain(min(cells, wanted)) if self._place == PLAYER else 0.0
        self.cells_from_life += gained
        return [Bite(self._place, at, gained)]

    def _whole_cells_of(self, cells: float) -> int:
        """Add to the crumbs, and take out of them as many whole cells as there now are."""
        whole, self._crumbs = divmod(self._crumbs + cells, 1)
        return int(whole)

    def _flinch_or_bleed(self, wound: complex, shards: Shards) -> Event:
        hunter = self._hunter
        if hunter.powers.has_reflex_left:
            hunter.powers.has_reflex_left = False
            hunter.flinch()
            return Flinch(self._place, wound)

        count = min(self.toll, int(hunter.body.mass) - flesh.FEWEST_BODY_CELLS)
        arm = flesh.cut_arm(self._arena.world, hunter.number, wound, count)
        hunter.fold()
        hunter.tally.cuts += 1
        hunter.lose(self.toll, f"You were cut by {self._hazard.kind.one}")
        shards.add(hunter.number, arm, self.toll, homing=Organ.MAGNET in hunter.powers)
        return Cut(self._place, wound, self.toll, self._hazard.kind.one)
