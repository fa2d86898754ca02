"""One hunter in a match, the player or a rival: its body, its ledger of cells, and its score."""

import math

from engine.board.distances import capped
from engine.creatures.record import NOBODY, Creature, Mode
from engine.steering import rescue
from engine.steering.herding import GATHERING_TICKS
from engine.steering.state import girth
from engine.swallow import flesh
from engine.swallow.arena import Arena
from engine.swallow.inputs import LEASH_TILES, Controls
from engine.swallow.level import FEWEST_PLAYER_CELLS
from engine.swallow.pen import Contents, contents_of, part_the_way, stretch_round, sweep_doorway
from engine.swallow.powers import Powers
from engine.swallow.tally import Tally

_CATCHING_UP_CELLS = 2  # In a tick.
_MOST_WAITING_TICKS = 24
_LIMB_TILES = 6  # A cell so far beyond its skin is left behind.


class Hunter:
    """Gains and losses count at once in `cells`. The body catches up whenever it is not eating."""

    def __init__(self, arena: Arena, body: Creature, most_cells: int, powers: Powers) -> None:
        self.number = int(body.number)
        self.powers = powers
        self.cells = float(body.mass)
        self.last_harm = ""  # What it would have died of.
        self.stalking = False
        self.tally = Tally()

        self._arena = arena
        self._serial = int(body.serial)
        self._most_cells = most_cells
        self._awaiting_release = False  # After a fold, the button must be let go to work again.
        self._ticks_waited = 0  # For its pen to open.
        self._shutting_on = Contents()

    @property
    def body(self) -> Creature:
        """Its row of the roster, which may be somebody else's once it is no longer free."""
        return self._arena.world.creatures[self.number]

    @property
    def is_free(self) -> bool:
        """Whether nobody has swallowed it."""
        body = self.body
        return bool(body.serial == self._serial and body.mass > 0 and body.captor == NOBODY)

    @property
    def whole_cells(self) -> int:
        """The ledger, as it is shown and judged."""
        return max(0, math.ceil(self.cells - 1e-6))

    def gain(self, cells: float) -> float:
        """Add to the ledger, as far as there is room, and return how much that was."""
        cells = min(cells, self._most_cells - self.cells)
        self.cells += cells
        return cells

    def lose(self, cells: float, harm: str) -> None:
        """Take from the ledger. The `harm` says, to the player, how that would have killed them."""
        if self.whole_cells >= FEWEST_PLAYER_CELLS:
            self.last_harm = harm
        self.cells -= cells

    def obey(self, controls: Controls, others: list[int]) -> None:
        """Pass the controls to the body. The `others` are the numbers of all who are free."""
        body = self.body
        if controls.fold:
            self.fold()
        elif not controls.held:
            self._awaiting_release = False
        held = controls.held and not self._awaiting_release
        self.stalking = controls.stalk

        mode = Mode(body.mode)
        is_herding = mode == Mode.OPEN and body.quarry == NOBODY
        pointer = controls.pointer
        if is_herding:
            pointer = body.lead + capped(pointer - body.lead, body.pen_radius + LEASH_TILES)
        elif mode == Mode.ROAM and body.quarry == NOBODY and self._must_wait(held, others):
            pointer = body.lead
            held = False
        body.destination = pointer
        body.sheepdog = pointer
        body.wants_pen_open = held

        if is_herding and not held:
            self._let_go(others)
        elif mode == Mode.SHUT:
            sweep_doorway(self._arena.world, self.number, self._shutting_on)
        else:
            self._shutting_on = Contents()

    def fold(self) -> None:
        """Put an open pen away without shutting it. It stays away until the button is let go."""
        self._awaiting_release = True
        body = self.body
        body.wants_pen_open = False
        if body.mode == Mode.OPEN:
            body.mode = Mode.ROAM
            body.mode_ticks = 0

    def flinch(self) -> None:
        """Have the pen shut at the next tick, though the button is held."""
        self._awaiting_release = True

    def catch_up(self) -> None:
        """Bring the body a little nearer to its ledger, unless it is shutting or digesting."""
        body = self.body
        owed = max(self.whole_cells, flesh.FEWEST_BODY_CELLS) - int(body.mass)
        if owed == 0 or body.mode in (Mode.SHUT, Mode.GULP):
            return
        change = flesh.grow_one_cell if owed > 0 else flesh.shed_one_cell
        for _ in range(min(abs(owed), _CATCHING_UP_CELLS)):
            change(self._arena.world, self.number)

    def _must_wait(self, held: bool, others: list[int]) -> bool:
        """Return whether a roaming body that is asked to open must first get itself in order.

        It waits for prey to get out of it, and for its limbs to come in, but never for long.
        """
        world = self._arena.world
        holds_prey = part_the_way(world, self.number, others)
        if not held:
            self._ticks_waited = 0
            return False
        self._ticks_waited += 1
        body = self.body
        if self._ticks_waited > _MOST_WAITING_TICKS:
            return False
        reach = abs(self._arena.centres[world.creatures.body(self.number)] - body.lead).max()
        is_untidy = holds_prey or reach > girth(body.mass) + _LIMB_TILES
        if is_untidy and self._ticks_waited == _MOST_WAITING_TICKS:
            rescue.rescue(world.board, world.creatures, self.number)
        return bool(is_untidy or body.mode_ticks < GATHERING_TICKS)

    def _let_go(self, others: list[int]) -> None:
        """Start to shut the pen. One that would catch nothing folds, so that it can run at once."""
        self._shutting_on = contents_of(self._arena, self.number, others)
        if self._shutting_on.inside:
            stretch_round(self._arena.world, self.number, self._shutting_on)
        else:
            self.fold()
            self._awaiting_release = False  # That has just happened.
