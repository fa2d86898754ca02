"""A world: a board, its layers, its creatures, and the order in which a tick changes them."""

from functools import cached_property

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.rng import seeded
from engine.board.board import Board, Runs
from engine.board.lattice import Lattice
from engine.creatures.enclosure import Captures, Flood, find_captures, flood_space
from engine.creatures.roster import Roster
from engine.creatures.strategies import CELL_BY_CELL, STEERED, Strategy
from engine.creatures.turns import plain_kinds, take_turns
from engine.life import bands, open_plane
from engine.life.rules import Rule
from engine.life.sight_lines import sight_lines
from engine.life.step import next_generation, rule_table
from engine.life.terrain import SEATING_RULES
from engine.steering import evolution
from engine.steering.obstacles import nearest_walls
from engine.steering.rescue import rescue_the_stuck
from engine.steering.state import Search, SteeringState, search_space
from engine.steering.steer import steer

_WORTH_PACKING = 100_000  # Tile updates, below which bands would cost more than they save.
_KERNEL_TICKS = 2**62  # Kernels count in 64 bits.
_TIGHT = 8  # Generations of room on the open plane, below which the board is moved.


class World:
    """Life and creatures each have a layer of their own, and walls stop both.

    With a `sight`, the world is a seating hall: its rule applies to seats, and floor stays empty.
    Without one, the rule applies to the floor, and any seats follow the adjacent seating rule.

    Whoever changes a layer by hand calls `touch` afterwards.
    """

    def __init__(self, board: Board, rule: Rule, seed: int = 0, sight: str | None = None) -> None:
        rule.check_fits(board.tiling)
        self.rule = rule
        self.sight = sight
        self.rng = seeded(seed)
        self.tick = 0
        self.pointer = board.middle  # What `follow` follows.
        self.fertile = False  # Whether spores fall when Life runs low.
        self.unbounded = False  # Whether the board is a window on an open plane,
        self.origin = 0j  # where on that plane its corner lies,
        self.met_edge = False  # and whether Life has outgrown the largest board.
        self.strip: open_plane.Way | None = None  # The way in which a strip has no end.
        self.clear_ticks = 0  # Ticks until the room between Life and the edge is measured again.
        self.life_every = 1  # Ticks to a generation.
        self.revision = 0  # Changes whenever anything else does.
        self._lay(board, *np.zeros((2, board.tile_count), np.uint8))

    def _lay(self, board: Board, terrain: Bytes, life: Bytes) -> None:
        self.board = board
        self.terrain = terrain
        self.life = life
        self.creatures = Roster(board, terrain)
        self._spare: Bytes = np.zeros(board.tile_count, np.uint8)
        self._forget("_flood", "search")
        self.touch()

    @property
    def population(self) -> int:
        """Tiles that are alive or dying, and taken seats."""
        return int(np.count_nonzero(self.life))

    @property
    def contents(self) -> Bytes:
        """[tile]: not 0 where there is anything at all."""
        contents = self.life if self.bare else self.life | self.terrain
        return contents | (self.creatures.owner != 0) if self.creatures else contents

    @cached_property
    def captures(self) -> Captures:
        """Who has swallowed whom."""
        roster = self.creatures
        if len(roster) < 2:
            nothing = np.zeros(0, np.int32)
            return Captures(np.zeros(len(roster.table), np.int32), nothing, nothing)
        placement = self.board.placement
        return find_captures(roster.habitat, placement, self._flood, roster.table, roster.cells)

    def set_rule(self, rule: Rule) -> None:
        rule.check_fits(self.board.tiling)
        self.rule = rule
        self.life[self.life >= rule.states] = 0
        self.unbounded &= 0 not in rule.birth
        self.touch(terrain=False)

    def touch(self, *, terrain: bool = True) -> None:
        """Forget what was worked out from the layers; from the terrain only if that changed."""
        self.revision += 1
        self.clear_ticks = 0
        self._forget("captures")
        if terrain:
            self._forget("bare", "_sight_lines", "_nearest_walls", "_plain_kinds")

    def step(self, ticks: int = 1) -> None:
        """Each tick is one generation of Life, and then a turn for every creature."""
        while ticks > 0:
            present = self.creatures.strategies()
            grazed = self.fertile or Strategy.GRAZE in present
            # Unless creatures eat it, Life can run on ahead of them, which is much faster.
            span = self._make_room(1 if grazed else ticks)
            every = self.life_every
            self._step_life((self.tick + span) // every - self.tick // every)
            if present or grazed:
                for _ in range(span):
                    self._step_creatures(present)
                    self.tick += 1
            else:
                self.tick += span
            ticks -= span
        self._forget("captures")
        self.revision += 1

    def cover(self, point: complex, radius: float) -> complex:
        """On an open plane, enlarge the board to hold a disc. Gives the point's place on it."""
        if self.unbounded and isinstance(self.board, Lattice):
            frame = open_plane.covering_frame(self.board, point - self.origin, radius)
            if frame.board != self.board:
                self._move_to(self.board, frame)
        return point - self.origin

    def _forget(self, *names: str) -> None:
        for name in names:
            vars(self).pop(name, None)

    @cached_property
    def bare(self) -> bool:
        """Whether it is all floor."""
        return not self.terrain.max()

    @cached_property
    def search(self) -> Search:
        return search_space(self.board.tile_count)

    @cached_property
    def _flood(self) -> Flood:
        return flood_space(self.board.tile_count)

    @cached_property
    def _sight_lines(self) -> Runs:
        return sight_lines(self.board, self.terrain)

    @cached_property
    def _nearest_walls(self) -> Ints:
        return nearest_walls(self.creatures.habitat, self.board.placement)

    @cached_property
    def _plain_kinds(self) -> Ints:
        return plain_kinds(self.creatures.habitat)

    def _step_life(self, generations: int) -> None:
        board, rule = self.board, self.rule
        if generations == 0 or (0 not in rule.birth and self.bare and not self.life.max()):
            return
        plain = rule.states == 2 and not self.sight and self.bare
        if plain and isinstance(board, Lattice) and generations * len(self.life) >= _WORTH_PACKING:
            bands.advance(board, rule, self.life, self._spare, generations)
            self.life, self._spare = self._spare, self.life
            return
        table = (
            rule_table(None, rule) if self.sight else rule_table(rule, SEATING_RULES["adjacent"])
        )
        if self.sight == "line":
            runs = self._sight_lines
        else:
            runs = board.edge_runs if rule.edges_only else board.runs
        for _ in range(generations):
            next_generation(runs, table, self.terrain, self.life, self._spare)
            self.life, self._spare = self._spare, self.life

    def _step_creatures(self, present: set[int]) -> None:
        """Give a turn to the creatures, whose strategies are those `present`."""
        roster = self.creatures
        if present & CELL_BY_CELL:
            take_turns(roster.habitat, self._plain_kinds, roster.table, roster.cells, self.rng)
        if present & STEERED:
            steer(self.steering_state())
            rescue_the_stuck(self.board, roster)
        if Strategy.GRAZE in present:
            evolution.divide_and_starve(self.board, roster, self.life, self.rng)
        if self.fertile:
            evolution.drop_spores(self.board, self.terrain, self.life, self.rng)

    def steering_state(self) -> SteeringState:
        roster = self.creatures
        return SteeringState(
            roster.habitat,
            self.board.placement,
            self._flood,
            self.search,
            roster.table,
            roster.cells,
            self.life,
            self._nearest_walls,
            self.rng,
            complex(self.pointer),
            self.tick % _KERNEL_TICKS,
        )

    def _make_room(self, ticks: int) -> int:
        """Return how many of these ticks can run now as if the open plane or strip had no end."""
        endless = self.unbounded or self.strip
        if not (endless and isinstance(self.board, Lattice)) or self.met_edge:
            return ticks
        if self.clear_ticks == 0:
            self.clear_ticks = open_plane.safe_generations(self.board, self.life, self.strip)
            if self.unbounded and self.clear_ticks < _TIGHT:
                frame = open_plane.roomier_frame(self.board, self.contents)
                self._move_to(self.board, frame)
                self.clear_ticks = open_plane.safe_generations(frame.board, self.life)
            self.met_edge = self.clear_ticks == 0
        span = min(ticks, max(self.clear_ticks, 1))
        self.clear_ticks = max(self.clear_ticks - span, 0)
        return span

    def _move_to(self, old: Lattice, frame: open_plane.Frame) -> None:
        roster = self.creatures
        self._lay(frame.board, frame.carried(old, self.terrain), frame.carried(old, self.life))
        self.creatures.adopt(roster, lambda tiles: frame.renumbered(old, tiles), -frame.corner)
        self.origin += frame.corner
        self.pointer -= frame.corner
