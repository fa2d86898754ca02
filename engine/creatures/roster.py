"""Who the creatures are, and which tiles their cells are on."""

from collections.abc import Callable
from functools import cached_property

import numpy as np

from engine.base.arrays import Bytes, Ints, Records
from engine.board.board import Board
from engine.creatures.habitat import Habitat, habitat_of
from engine.creatures.record import CREATURE, NOBODY, Creature
from engine.creatures.strategies import Strategy

_GOLDEN_TURN = 0.381966  # Successive hues this far apart stay distinct for longest.
_PACES: dict[int, float] = {
    Strategy.WANDER: 0.2,
    Strategy.FLEE: 0.26,
    Strategy.HUNT: 0.4,
    Strategy.GRAZE: 0.2,
}
_EAGER_PACE = 0.53
_SENSE = 20.0
_SPLIT = 100
_GRAZER_ROOM = 200


class Roster:
    """`table` and `cells` are replaced as they fill up, so keep no part of them across `add`."""

    def __init__(self, board: Board, terrain: Bytes) -> None:
        self._board = board
        self._terrain = terrain
        self.owner: Ints = np.zeros(board.tile_count, np.int32)
        self.table: Records = np.zeros(1, CREATURE)  # By number; row 0 is never used.
        self.cells: Ints = np.zeros(0, np.int32)
        self.born = 0
        self._spare = 0  # How many of the last `cells` nobody has reserved.

    def __getitem__(self, number: int) -> Creature:
        creature: Creature = self.table[number]
        return creature

    def __len__(self) -> int:
        return int(np.count_nonzero(self.table["mass"]))

    @cached_property
    def habitat(self) -> Habitat:
        return habitat_of(self._board, self._terrain, self.owner)

    def numbers(self) -> list[int]:
        """The living creatures."""
        return np.flatnonzero(self.table["mass"]).tolist()

    def strategies(self) -> set[int]:
        """Return the strategies that any living creature has."""
        living = self.table["strategy"][self.table["mass"] > 0]
        return set(np.flatnonzero(np.bincount(living)).tolist())

    def body(self, number: int) -> Ints:
        """A view of the creature's tiles."""
        creature = self[number]
        return self.cells[creature.first : creature.first + creature.mass]

    def add(self, tiles: Ints, strategy: int, room: int = 0, number: int = 0) -> Creature:
        """Make a creature of vacant, edge-connected `tiles`, able to grow to `room` cells.

        It takes the lowest free number, which a caller who knows it may give to save the search.
        """
        number = number or 1 + int(np.append(self.table["mass"][1:], 0).argmin())
        if number == len(self.table):
            self.table = np.append(self.table, np.zeros_like(self.table)).view(CREATURE)
        room = max(room or 2 * len(tiles), len(tiles), _GRAZER_ROOM * (strategy == Strategy.GRAZE))
        first = self._reserve(room)
        self.table[number] = np.zeros((), CREATURE)
        creature = self[number]
        creature.hue = (0.5 + self.born * _GOLDEN_TURN) % 1
        self.born += 1
        creature.number, creature.serial = number, self.born
        creature.first, creature.room = first, room
        creature.sense, creature.split = _SENSE, _SPLIT
        self.reshape(number, tiles)
        self.set_strategy(number, strategy)
        return creature

    def set_strategy(self, number: int, strategy: int) -> None:
        creature = self[number]
        creature.strategy, creature.pace = strategy, _PACES.get(strategy, _EAGER_PACE)
        creature.held, creature.quarry = False, NOBODY
        self.reshape(number, self.body(number).copy())

    def reshape(self, number: int, tiles: Ints) -> None:
        """Give a creature another body, no larger than its room, and centre its lead on it."""
        creature, centres = self[number], self._board.centres(tiles)
        self.owner[self.body(number)] = NOBODY
        creature.mass = len(tiles)
        self.body(number)[:] = tiles
        self.owner[tiles] = number
        middle = int(abs(centres - centres.mean()).argmin())
        creature.anchor = creature.straggler = tiles[middle]
        creature.lead, creature.strain = centres[middle], 0

    def adopt(self, other: "Roster", renumber: Callable[[Ints], Ints], shift: complex) -> None:
        """Take over every creature of a board that differs from this one only by a shift."""
        self.table, self.cells, self.born = other.table, other.cells, other.born
        for number in self.numbers():
            body = self.body(number)
            body[:] = renumber(body)
            self.owner[body] = number
            creature = self[number]
            creature.lead += shift
            creature.aim += shift
            creature.anchor = creature.straggler = body[0]

    def remove(self, number: int) -> None:
        self.owner[self.body(number)] = NOBODY
        self[number].mass = 0
        for link in ("captor", "quarry"):
            self.table[link][self.table[link] == number] = NOBODY

    def _reserve(self, room: int) -> int:
        """The start of a free stretch of `cells`, after packing and enlarging it if need be."""
        if room > self._spare:
            reserved = int(self.table["room"][self.table["mass"] > 0].sum())
            packed, end = np.zeros(2 * (reserved + room), np.int32), 0
            for number in self.numbers():
                packed[end : end + self[number].mass] = self.body(number)
                self[number].first = end
                end += int(self[number].room)
            self.cells, self._spare = packed, len(packed) - end
        self._spare -= room
        return len(self.cells) - self._spare - room
