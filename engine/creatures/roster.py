"""Who the creatures are, and which tiles their cells are on."""

from functools import cached_property

import numpy as np

from engine.arrays import Bytes, Ints, Records
from engine.board.board import Board
from engine.creatures.habitat import NOBODY, Habitat, habitat_of

CREATURE = np.dtype(
    [
        ("first", np.int32),  # Where its stretch of `Roster.cells` starts.
        ("size", np.int32),  # How many cells it has; 0 marks a free record.
        ("room", np.int32),  # How many its stretch could hold.
        ("strategy", np.int32),
        ("serial", np.int64),  # Never reused, though the creature's number may be.
        ("hue", np.float64),  # From 0 to 1, along the palette's range for creatures.
    ],
    align=True,
)
_GOLDEN_TURN = 0.381966  # Successive hues this far apart stay distinct for longest.


class Roster:
    """`table` and `cells` are replaced as they fill up, so do not keep them across `add`."""

    def __init__(self, board: Board, terrain: Bytes) -> None:
        self._board = board
        self._terrain = terrain
        self.owner: Ints = np.zeros(board.tile_count, np.int32)
        self.table: Records = np.zeros(1, CREATURE)  # By number; record 0 is never used.
        self.cells: Ints = np.zeros(0, np.int32)
        self.born = 0

    @cached_property
    def habitat(self) -> Habitat:
        return habitat_of(self._board, self._terrain, self.owner)

    def numbers(self) -> list[int]:
        """The living creatures."""
        return np.flatnonzero(self.table["size"]).tolist()

    def body(self, creature: int) -> Ints:
        """A view of the creature's tiles."""
        record = self.table[creature]
        return self.cells[record["first"] : record["first"] + record["size"]]

    def add(self, tiles: Ints, strategy: int, hue: float | None = None, room: int = 0) -> int:
        """Make a creature of vacant, edge-connected `tiles`, able to grow to `room` cells."""
        creature = 1 + int(np.append(self.table["size"][1:], 0).argmin())
        if creature == len(self.table):
            self.table = np.append(self.table, np.zeros_like(self.table))
        room = max(room, len(tiles))
        first = self._reserve(room)
        if hue is None:
            hue = (0.5 + self.born * _GOLDEN_TURN) % 1
        self.born += 1
        self.table[creature] = np.zeros((), CREATURE)
        for field, value in zip(
            ("first", "size", "room", "strategy", "serial", "hue"),
            (first, len(tiles), room, strategy, self.born, hue),
            strict=True,
        ):
            self.table[creature][field] = value
        self.body(creature)[:] = tiles
        self.owner[tiles] = creature
        return creature

    def remove(self, creature: int) -> None:
        self.owner[self.body(creature)] = NOBODY
        self.table["size"][creature] = 0

    def _reserve(self, room: int) -> int:
        """The start of a free stretch of `cells`, after packing and enlarging it if need be."""
        living = self.table["size"] > 0
        end = int((self.table["first"] + self.table["room"])[living].max(initial=0))
        if end + room <= len(self.cells):
            return end
        packed = np.zeros(2 * (int(self.table["room"][living].sum()) + room), np.int32)
        end = 0
        for creature in self.numbers():
            body = self.body(creature)
            packed[end : end + len(body)] = body
            self.table["first"][creature] = end
            end += int(self.table["room"][creature])
        self.cells = packed
        return end
