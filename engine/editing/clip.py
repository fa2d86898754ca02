"""A clip: part of a world, lifted off the board to be turned and put down again."""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Flags, Ints, Points
from engine.base.errors import InputError
from engine.board.addresses import lattice_step
from engine.board.blocks import within_its_block
from engine.board.board import OFF_BOARD, Board
from engine.board.geometry import middle_of, within
from engine.board.motif import motif_of
from engine.board.symmetry import Symmetry, symmetries_of
from engine.board.tilings import Periodic, Tiling
from engine.creatures.record import NOBODY, Creature
from engine.creatures.strategies import Strategy
from engine.editing import bodies
from engine.editing.brushes import can_live, erase
from engine.editing.grouping import indices_by_owner
from engine.editing.on_plane import MOST_TILES, erase_from_plane, held_by, tiles_round, used_in_box
from engine.editing.reaching import cover_box
from engine.formats.drawing import Drawing
from engine.formats.file_tilings import centres_of
from engine.life.patterns import Pattern
from engine.life.rules import Rule
from engine.life.terrain import FLOOR, WALL
from engine.world import World

# How a clip of aperiodic tiles looks for a place that fits it.
_SEARCH_RADIUS_TILES = 4.0  # Round the pointer.
_PROBE_COUNT = 12  # So many of its tiles, from its middle, are tried at each place.
_FIT_TOLERANCE_TILES = 1e-3


class ClippedCreature(NamedTuple):
    """As much of a creature as lay within a clip."""

    record: Creature  # A copy of its row.
    indices: Ints  # Into the clip's `centres`.


@dataclass(frozen=True, eq=False)
class Clip:
    """Tiles that hold anything, and what they hold. Each array has an entry for each tile."""

    tiling: Tiling
    rule: Rule
    centres: Points  # They may lie anywhere on the tiling.
    life: Bytes
    terrain: Bytes
    creatures: tuple[ClippedCreature, ...] = ()
    lifted_from: complex = 0j  # Added to its centres, this gives their places in that world.

    @classmethod
    def of_life(cls, tiling: Tiling, rule: Rule, centres: Points, life: Bytes) -> "Clip":
        """Return a clip of Life alone, on bare floor."""
        return cls(tiling, rule, centres, life, terrain=np.full_like(life, FLOOR))

    @classmethod
    def of_pattern(cls, pattern: Pattern) -> "Clip":
        return cls.of_life(pattern.tiling, pattern.rule, pattern.centres, pattern.states)

    @classmethod
    def of_drawing(cls, tiling: Periodic, rule: Rule, drawing: Drawing) -> "Clip":
        """Return a clip of the live and dying tiles of a pattern file."""
        xs, ys, states = drawing.runs.all_cells()
        centres = centres_of(tiling, motif_of(tiling), xs + drawing.first_column, ys)
        return cls.of_life(tiling, rule, centres, states)

    @classmethod
    def of_box(cls, world: World, low: complex, high: complex) -> "Clip":
        """Return a copy of whatever lies in the box with these corners."""
        roster = world.creatures
        if world.unbounded:
            used = used_in_box(world, low, high)
            centres = used.centres(world.lattice.motif, used.blocks.anchor)
            life, terrain = held_by(world, used)
            owners = world.owners_of(used)
            lifted_from = used.blocks.anchor.minus(world.anchor).corner(world.lattice.motif)
        else:
            tiles, centres = used_tiles(world, low, high)
            life = world.life[tiles]
            terrain = world.terrain[tiles]
            owners = roster.owner[tiles]
            lifted_from = 0j
        creatures = []
        for number, indices in indices_by_owner(owners).items():
            creatures.append(ClippedCreature(roster.table[number].copy(), indices))
        tiling = world.board.tiling
        return cls(tiling, world.rule, centres, life, terrain, tuple(creatures), lifted_from)

    @cached_property
    def middle(self) -> complex:
        """The centre of the box round its centres."""
        return middle_of(self.centres)

    @cached_property
    def extent(self) -> complex:
        """The width and height of the box round its centres."""
        return complex(np.ptp(self.centres.real), np.ptp(self.centres.imag))

    def only(self, chosen: Flags | slice) -> "Clip":
        """Return a copy with just these of its tiles, and no creatures."""
        centres, life, terrain = self.centres[chosen], self.life[chosen], self.terrain[chosen]
        return replace(self, centres=centres, life=life, terrain=terrain, creatures=())

    def turned(self, *, backwards: bool = False) -> "Clip":
        """Return a copy, turned clockwise or back by the smallest turn that the tiling allows."""
        turns = [each for each in symmetries_of(self.tiling) if not each.flip]
        step = -1 if backwards else 1
        return self._moved(turns[step % len(turns)])  # The first of them is no turn at all.

    def flipped(self) -> "Clip":
        """Return a copy, flipped left for right, or as nearly so as the tiling allows.

        It is refused if the tiling is not its own mirror image, as that of sphinxes is not.
        """
        flips = [each for each in symmetries_of(self.tiling) if each.flip]
        if not flips:
            raise InputError(f"the {self.tiling.name} tiling has no mirror image of itself")
        # A flip is top for bottom, so left for right needs half a turn as well.
        nearest_to_half_turn = min(flips, key=lambda each: each.turn.real)
        return self._moved(nearest_to_half_turn)

    def _moved(self, symmetry: Symmetry) -> "Clip":
        return replace(self, centres=symmetry(self.centres))

    def shift_to(self, board: Board, point: complex) -> complex:
        """Return the shift that takes its middle near the point, and its tiles onto the board's."""
        wanted = point - self.middle
        if board.tiling is not self.tiling:
            return wanted
        if isinstance(self.tiling, Periodic):
            return lattice_step(self.tiling, wanted)
        return self._best_fitting_shift(board, wanted)

    def _best_fitting_shift(self, board: Board, wanted: complex) -> complex:
        """Return the shift, near to `wanted`, that puts the most probes on the centres of tiles."""
        middle_first = abs(self.centres - self.middle).argsort()
        probes = self.centres[middle_first[:_PROBE_COUNT]]
        _, nudges = board.tiles_near(probes[0] + wanted, _SEARCH_RADIUS_TILES)
        if len(nudges) == 0:
            return wanted
        shifts = wanted + nudges  # Each puts the first probe on a centre.
        places = (probes + shifts[:, None]).ravel()
        misses = abs(board.centres(board.tiles_at(places)) - places)
        fits = misses.reshape(len(shifts), len(probes)) < _FIT_TOLERANCE_TILES
        return complex(shifts[fits.sum(axis=1).argmax()])

    def put_down(self, world: World, point: complex) -> int:
        """Add it at the point. Return how many of its tiles fell off the board, or on another."""
        if world.unbounded:
            self._put_on_plane(world, point)
            return 0
        return self.put_shifted(world, self.shift_to(world.board, point))

    def put_shifted(self, world: World, shift: complex) -> int:
        """Add it to a bounded world, just so far from where it lies. Return as `put_down` does."""
        tiles = world.board.tiles_roughly_at(self.centres + shift)
        on_board = tiles != OFF_BOARD

        unowned = world.creatures.owner[tiles] == NOBODY
        built = on_board & unowned & (self.terrain != FLOOR)
        world.set_terrain(tiles[built], self.terrain[built])
        world.set_life(tiles[built], 0)

        has_known_state = (self.life > 0) & (self.life < world.rule.states)
        alive = on_board & has_known_state & can_live(world, tiles)
        world.set_life(tiles[alive], self.life[alive])

        self._add_creatures(world, tiles)
        return len(tiles) - len(np.unique(tiles[on_board]))

    def _put_on_plane(self, world: World, point: complex) -> None:
        shift = self.shift_to(world.board, within_its_block(world.lattice.motif, point))
        tiles = tiles_round(world, point, self.centres + shift)
        if self.creatures:
            cells = np.concatenate([creature.indices for creature in self.creatures])
            cover_box(world, tiles.blocks[cells].box)

        states, terrain = held_by(world, tiles)
        built = (world.owners_of(tiles) == NOBODY) & (self.terrain != FLOOR)
        terrain[built] = self.terrain[built]
        states[built] = 0
        alive = (self.life > 0) & (self.life < world.rule.states) & (terrain != WALL)
        states[alive] = self.life[alive]
        changed = built | alive
        world.paint(tiles.only(changed), states[changed], terrain[changed])
        self._add_creatures(world, tiles.on_board(world.lattice, world.board_box.first))

    def _add_creatures(self, world: World, tiles: Ints) -> None:
        """Add its creatures, given the tile of the board, or `OFF_BOARD`, for each of its own."""
        for creature in self.creatures:
            body = tiles[creature.indices]
            strategy = Strategy(creature.record.strategy)
            added = bodies.add_on_tiles(world, np.unique(body[body != OFF_BOARD]), strategy)
            if added is not None:
                added.hue = creature.record.hue
                bodies.copy_traits(creature.record, added)


def erase_box(world: World, low: complex, high: complex) -> None:
    """Leave nothing but floor in the box with these corners."""
    if world.unbounded:
        erase_from_plane(world, used_in_box(world, low, high))
    else:
        tiles, _ = used_tiles(world, low, high)
        erase(world, tiles)


def clear_ground(world: World, low: complex, high: complex) -> None:
    """Take the Life and the terrain out of a box, and leave its creatures."""
    if world.unbounded:
        used = used_in_box(world, low, high)
        nothing = np.zeros(len(used.sites), np.uint8)
        world.paint(used, nothing, np.full_like(nothing, FLOOR))
    else:
        tiles, _ = used_tiles(world, low, high)
        world.set_life(tiles, 0)
        world.set_terrain(tiles, FLOOR)


def used_tiles(world: World, low: complex, high: complex) -> tuple[Ints, Points]:
    """Return the tiles in a box that hold anything, and their centres there. None comes twice."""
    board = world.board
    size = high - low
    if board.wraps:
        largest = board.extent - (1e-6 + 1e-6j)  # Just short of meeting itself.
        size = complex(min(size.real, largest.real), min(size.imag, largest.imag))
    tiles_in_box = min(size.real * size.imag, board.tile_count)
    if tiles_in_box > MOST_TILES:
        return _contents_within(board, world.contents, low, size)
    tiles, centres = board.tiles_within(low, low + size)
    contents = world.life[tiles] | world.terrain[tiles] | world.creatures.owner[tiles]
    used = contents != 0
    return tiles[used], centres[used]


def _contents_within(
    board: Board, contents: Bytes, low: complex, size: complex
) -> tuple[Ints, Points]:
    """Return `used_tiles` for a box with too many tiles to list, by starting from the used ones."""
    if np.count_nonzero(contents) > MOST_TILES:
        raise InputError(f"select at most {MOST_TILES:,} tiles, or save the whole world")
    tiles = np.flatnonzero(contents).astype(np.int32)
    from_low = board.centres(tiles) - low
    if board.wraps:  # Take the copy of each tile that comes first below and right of the corner.
        laps_down = from_low.imag // board.extent.imag
        from_low -= laps_down * complex(board.lean, board.extent.imag)
        from_low.real %= board.extent.real
    inside = within(from_low, 0j, size)
    return tiles[inside], low + from_low[inside]
