"""A world: a board, its layers, its creatures, and the order in which a tick changes them."""

from functools import cached_property, partial

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.rng import seeded
from engine.base.views import read_only
from engine.board.board import Board
from engine.board.lattice import Lattice
from engine.creatures.enclosure import Captures, Flood, find_captures, flood_space
from engine.creatures.record import NOBODY
from engine.creatures.roster import Roster
from engine.creatures.strategies import CELL_BY_CELL, STEERED, Strategy
from engine.creatures.turns import span_kinds, take_turns
from engine.lagoon.lagoon import Lagoon
from engine.lagoon.state import BEAT_TICKS
from engine.life import open_plane, soup
from engine.life.layers import Layers, Selection
from engine.life.rules import SOUP_FILL, Rule
from engine.life.terrain import WALL
from engine.steering import evolution
from engine.steering.obstacles import nearest_walls
from engine.steering.regions import regions_of
from engine.steering.rescue import rescue_the_stuck
from engine.steering.state import Search, SteeringState, search_space
from engine.steering.steer import steer, steer_alone

_CHANGING = {Strategy.GRAZE, Strategy.NATIVE}  # With these, a tick may change who is present.
_KERNEL_TICKS = 2**62  # Kernels count in 64 bits.
_LEAST_SAFE_TICKS = 8  # With less room than this on the open plane, the board is moved.


class World:
    """Life and creatures each have a layer of their own, and walls stop both.

    With a `sight`, the world is a seating hall: its rule applies to seats, and floor stays empty.
    Without one, the rule applies to the floor, and any seats follow the adjacent seating rule.

    The layers change only through the methods of the world and of its roster, `creatures`. So
    whatever is worked out from them is always up to date.
    """

    def __init__(self, board: Board, rule: Rule, seed: int = 0, sight: str | None = None) -> None:
        rule.check_fits(board.tiling)
        terrain, life = np.zeros((2, board.tile_count), np.uint8)
        self.creatures = Roster(board, terrain)
        self.sight = sight
        self.rng = seeded(seed)
        self.tick = 0
        self.life_every = 1  # Ticks to a generation.
        self.pointer = board.middle  # What `follow` follows.

        self.unbounded = False  # Whether the board is a window on an open plane.
        self.origin = 0j  # Where on that plane the board's corner lies.
        self.met_edge = False  # Whether Life has ever outgrown the largest board.
        self.strip: open_plane.Axis | None = None  # The way in which a strip has no end.

        self.lagoon: Lagoon | None = None  # Set once, by whoever builds it.

        self._layers = Layers(board, terrain, life)
        self._rule = rule
        self._fertile = False
        self._changes = 0  # Apart from those that the roster counts.
        # Each of these holds only for the revision that is noted with it.
        self._noted_captures: tuple[int, Captures] | None = None
        self._noted_safe_ticks = (self.revision, 0)

    def emptied(self, rule: Rule, seed: int) -> "World":
        """Return a new world with nothing in it, on the same board and part of the plane."""
        world = World(self.board, rule, seed)
        world.unbounded = self.unbounded
        world.origin = self.origin
        return world

    # What is in it.

    @property
    def board(self) -> Board:
        """On an open plane, a tick or `cover` may replace it."""
        return self._layers.board

    @property
    def rule(self) -> Rule:
        return self._rule

    @property
    def life(self) -> Bytes:
        """[tile]: 0 if dead, 1 if alive, and more if dying. Read-only, and good until a tick."""
        return read_only(self._layers.life)

    @property
    def terrain(self) -> Bytes:
        """[tile]: `FLOOR`, `WALL` or `SEAT`. Read-only."""
        return read_only(self._layers.terrain)

    @property
    def revision(self) -> int:
        """A number that grows with every tick, and with every change that a method makes."""
        return self._changes + self.creatures.revision

    @property
    def bare(self) -> bool:
        """Whether it is all floor."""
        return self._layers.bare

    @property
    def population(self) -> int:
        """How many tiles are alive or dying, or are taken seats."""
        return int(np.count_nonzero(self._layers.life))

    @property
    def contents(self) -> Bytes:
        """[tile]: not 0 where there is anything at all."""
        contents = self.life
        if not self.bare:
            contents = contents | self.terrain
        if self.creatures:
            contents = contents | (self.creatures.owner != NOBODY)
        return contents

    @property
    def captures(self) -> Captures:
        """Who has swallowed whom."""
        if self._noted_captures is None or self._noted_captures[0] != self.revision:
            self._noted_captures = (self.revision, self._find_captures())
        return self._noted_captures[1]

    def _find_captures(self) -> Captures:
        roster = self.creatures
        if len(roster) < 2:
            no_captors = np.zeros(len(roster.table), np.int32)
            no_holes = np.zeros(0, np.int32)
            return Captures(no_captors, no_holes, no_holes)
        placement = self.board.placement
        return find_captures(roster.habitat, placement, self._flood, roster.table, roster.cells)

    # Changing it by hand.

    @property
    def fertile(self) -> bool:
        """Whether spores fall when Life runs low."""
        return self._fertile

    @fertile.setter
    def fertile(self, fertile: bool) -> None:
        self._fertile = fertile
        self._changes += 1

    def set_rule(self, rule: Rule) -> None:
        """Change the rule, and kill the tiles whose states it lacks."""
        rule.check_fits(self.board.tiling)
        self._rule = rule
        if 0 in rule.birth:  # It would fill an open plane at once.
            self.unbounded = False
        self.set_life(self.life >= rule.states, 0)

    def set_life(self, tiles: Selection, states: int | Bytes) -> None:
        """Give the tiles one state, or a state each. The rule must have them."""
        if np.max(states, initial=0) >= self._rule.states:
            raise ValueError(f"the rule {self._rule} has no such state")
        self._layers.life[tiles] = states
        self._changes += 1

    def set_terrain(self, tiles: Selection, kind: int | Bytes) -> None:
        """Give the tiles one kind of terrain, or a kind each.

        Their Life is left as it is. A wall cannot be put under a creature.
        """
        if self.creatures and self.creatures.owner[tiles][kind == WALL].any():
            raise ValueError("a wall cannot be put under a creature")
        if (self.terrain[tiles] != kind).any():  # What is worked out from terrain is costly.
            self._layers.set_terrain(tiles, kind)
            self._forget_walls()
        self._changes += 1

    def sow_disc(self, radius: float, fill: float = SOUP_FILL) -> None:
        """Sow a round patch of soup, at a random place."""
        layers = self._layers
        soup.sow_disc(self.board, layers.terrain, layers.life, self.rng, radius, fill)
        self._changes += 1

    # Ticks.

    def step(self, ticks: int = 1) -> None:
        """Run some ticks. In each, Life goes on and then every creature has a turn.

        Life takes `life_every` ticks to a generation.
        """
        safe_ticks = self.safe_ticks
        while ticks > 0:
            present = self.creatures.strategies()
            # Unless it is eaten or sown, Life can run on ahead of creatures, which is much faster.
            in_lockstep = bool(self._fertile or self.lagoon or present & _CHANGING)
            span = 1 if in_lockstep else ticks
            if self._must_watch_edge():
                if safe_ticks == 0:
                    safe_ticks = self._make_room()
                span = min(span, max(safe_ticks, 1))
                safe_ticks = max(safe_ticks - span, 0)
            self._run(span, present)
            ticks -= span
        self._changes += 1
        self.safe_ticks = safe_ticks

    def grow_life(self, generations: int) -> None:
        """Run Life alone, while time stands still for everything else."""
        for _ in range(generations):
            self._run_life(1)
        self._changes += 1

    def step_alone(self, number: int) -> None:
        """Give one steered creature a turn while time stands still for everything else."""
        steer_alone(self.steering_state(), number)
        self._changes += 1

    def _run(self, ticks: int, present: set[Strategy]) -> None:
        """Run Life through all these ticks, and then the creatures."""
        generations = (self.tick + ticks) // self.life_every - self.tick // self.life_every
        self._run_life(generations)
        if not (present or self._fertile or self.lagoon):
            self.tick += ticks
            return
        for _ in range(ticks):
            self._step_creatures(present)
            self.tick += 1

    def _run_life(self, generations: int) -> None:
        layers = self._layers
        if self.lagoon is None or generations == 0:
            layers.advance(self._rule, self.sight, generations)
            return
        before = layers.life.copy()
        layers.advance(self._rule, self.sight, generations)
        self.lagoon.grow_life(before, layers.life, self.tick, self.rng)

    def _step_creatures(self, present: set[Strategy]) -> None:
        """Give a turn to the creatures, whose strategies are those `present`."""
        roster = self.creatures
        layers = self._layers
        if Strategy.NATIVE in present and self.lagoon is None:
            self._let_exiles_wander()
        if present & CELL_BY_CELL:
            take_turns(roster.habitat, self._span_kinds, roster.table, roster.cells, self.rng)
        if present & STEERED:
            steer(self.steering_state(), present)
            rescue_the_stuck(layers.board, roster)
        if self.lagoon and self.tick % BEAT_TICKS == 0:
            self.lagoon.live(self.steering_state())
        if Strategy.GRAZE in present:
            evolution.divide_and_starve(layers.board, roster, layers.life, self.rng)
        if self._fertile:
            evolution.drop_spores(layers.board, layers.terrain, layers.life, self.rng)

    def _let_exiles_wander(self) -> None:
        """Give a mind to natives that have been taken out of their lagoon."""
        for number in self.creatures.numbers():
            if self.creatures[number].strategy == Strategy.NATIVE:
                self.creatures.set_strategy(number, Strategy.WANDER)

    def steering_state(self) -> SteeringState:
        """Return what the steering kernels work on. What they write to it is not counted.

        So apart from `step` and `step_alone`, it is only for compiling and testing those kernels.
        """
        roster = self.creatures
        return SteeringState(
            habitat=roster.habitat,
            placement=self.board.placement,
            flood=self._flood,
            search=self.search,
            table=roster.table,
            cells=roster.cells,
            life=self._layers.life,
            nearest_wall=self._nearest_walls,
            region=self._regions,
            has_walls=not self.bare,
            rng=self.rng,
            pointer=complex(self.pointer),
            tick=self.tick % _KERNEL_TICKS,
        )

    # The open plane, and strips.

    @property
    def safe_ticks(self) -> int:
        """Ticks until the room between Life and the edge is measured again; 0 after any edit."""
        revision, ticks = self._noted_safe_ticks
        return ticks if revision == self.revision else 0

    @safe_ticks.setter
    def safe_ticks(self, ticks: int) -> None:
        self._noted_safe_ticks = (self.revision, ticks)

    def cover(self, point: complex, radius: float) -> complex:
        """Return a point's place on the board. An open plane first grows to hold a disc there."""
        if self.unbounded and isinstance(self.board, Lattice):
            new = open_plane.covering_board(self.board, point - self.origin, radius)
            if new.board != self.board:
                self._move_board(self.board, new)
        return point - self.origin

    def _must_watch_edge(self) -> bool:
        """Return whether it is an open plane or a strip, and Life has yet to feel an edge."""
        endless = self.unbounded or self.strip is not None
        return endless and isinstance(self.board, Lattice) and not self.met_edge

    def _make_room(self) -> int:
        """Return how many ticks can run before the edge matters. A tight plane moves first."""
        board = self.board
        assert isinstance(board, Lattice)
        safe_ticks = open_plane.safe_generations(board, self._layers.life, self.strip)
        if self.unbounded and safe_ticks < _LEAST_SAFE_TICKS:
            new = open_plane.roomier_board(board, self.contents)
            self._move_board(board, new)
            safe_ticks = open_plane.safe_generations(new.board, self._layers.life)
        self.met_edge = safe_ticks == 0
        return safe_ticks

    def _move_board(self, old: Lattice, new: open_plane.NewBoard) -> None:
        """Change to the new board, with everything staying where it is on the plane."""
        terrain = new.carried(old, self.terrain)
        life = new.carried(old, self.life)
        self._layers = Layers(new.board, terrain, life)
        self.creatures.move_to(new.board, terrain, partial(new.renumbered, old), -new.corner)
        self.origin += new.corner
        self.pointer -= new.corner
        self._forget_walls()
        self._forget("search", "_flood")
        self._changes += 1

    # What the creatures' kernels need, made only once there are creatures to need it.

    @cached_property
    def search(self) -> Search:
        """Scratch space for streaming."""
        return search_space(self.board.tile_count)

    @cached_property
    def _flood(self) -> Flood:
        return flood_space(self.board.tile_count)

    @cached_property
    def _nearest_walls(self) -> Ints:
        return nearest_walls(self.creatures.habitat, self.board.placement)

    @cached_property
    def _regions(self) -> Ints:
        return regions_of(self.creatures.habitat)

    @cached_property
    def _span_kinds(self) -> Ints:
        return span_kinds(self.creatures.habitat)

    def _forget_walls(self) -> None:
        self._forget("_nearest_walls", "_regions", "_span_kinds")

    def _forget(self, *cached_properties: str) -> None:
        for name in cached_properties:
            vars(self).pop(name, None)
