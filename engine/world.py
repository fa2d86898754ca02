"""A world: a board, its layers, its creatures, and the order in which a tick changes them."""

from functools import cached_property

import numpy as np

from engine.arrays import Bytes
from engine.board.board import Board, Runs
from engine.chance import seeded
from engine.creatures.enclosure import Captures, Flood, find_captures, flood_space
from engine.creatures.roster import Roster
from engine.creatures.turns import take_turns
from engine.life.rules import Rule
from engine.life.sight import sight_lines
from engine.life.step import next_generation, rule_table
from engine.life.terrain import SEATING_RULES


class World:
    """Life and creatures each have a layer of their own, and walls stop both.

    With a `sight`, the world is a seating hall: its rule applies to seats, and floor stays empty.
    Without one, the rule applies to the floor, and any seats follow the adjacent seating rule.

    Whoever changes a layer by hand calls `touch` afterwards.
    """

    def __init__(self, board: Board, rule: Rule, seed: int = 0, sight: str | None = None) -> None:
        rule.check_fits(board.tiling)
        self.board = board
        self.rule = rule
        self.sight = sight
        self.terrain: Bytes = np.zeros(board.tile_count, np.uint8)
        self.life: Bytes = np.zeros(board.tile_count, np.uint8)
        self.creatures = Roster(board, self.terrain)
        self.chance = seeded(seed)
        self.tick = 0
        self._spare = np.zeros(board.tile_count, np.uint8)
        self._sight_lines: Runs | None = None
        self._captures: Captures | None = None

    @property
    def population(self) -> int:
        """Tiles that are alive or dying, and taken seats."""
        return int(np.count_nonzero(self.life))

    @cached_property
    def flood(self) -> Flood:
        return flood_space(self.board.tile_count)

    def captures(self) -> Captures:
        """Who has swallowed whom. Worked out when asked for, since no strategy needs it."""
        if self._captures is None:
            roster = self.creatures
            if len(roster.numbers()) < 2:
                nothing = np.zeros(0, np.int32)
                return Captures(np.zeros(len(roster.table), np.int32), nothing, nothing)
            self._captures = find_captures(
                roster.habitat, self.board.layout, self.flood, roster.table, roster.cells
            )
        return self._captures

    def touch(self, *, terrain: bool = True) -> None:
        """Forget what was worked out from the creatures, and from the terrain if that changed."""
        self._captures = None
        if terrain:
            self._sight_lines = None

    def step(self, ticks: int = 1) -> None:
        """Each tick is one generation of Life and then one turn for every cell."""
        for _ in range(ticks):
            self._step_life()
            self._step_creatures()
            self.tick += 1
        self.touch(terrain=False)

    def _neighbours(self) -> Runs:
        if self.sight != "line":
            return self.board.edge_runs if self.rule.edges_only else self.board.runs
        if self._sight_lines is None:
            self._sight_lines = sight_lines(self.board, self.terrain)
        return self._sight_lines

    def _step_life(self) -> None:
        if self.sight:
            table = rule_table(None, self.rule)
        else:
            table = rule_table(self.rule, SEATING_RULES["adjacent"])
        next_generation(self._neighbours(), table, self.terrain, self.life, self._spare)
        self.life, self._spare = self._spare, self.life

    def _step_creatures(self) -> None:
        roster = self.creatures
        if roster.born:
            take_turns(roster.habitat, roster.table, roster.cells, self.chance)
