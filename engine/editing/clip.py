"""A clip: part of a world, lifted off the board to be turned and put down again."""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from engine.base.arrays import Bytes, Ints, Points
from engine.base.errors import InputError
from engine.board.addresses import lattice_step
from engine.board.board import OFF_BOARD, Board
from engine.board.geometry import middle_of, within
from engine.board.motif import motif_of
from engine.board.symmetry import Symmetry, symmetries_of
from engine.board.tilings import Periodic, Tiling
from engine.creatures.strategies import Strategy
from engine.editing import bodies
from engine.formats.drawing import Drawing, centres_of
from engine.life.patterns import Pattern
from engine.life.rules import Rule
from engine.life.terrain import FLOOR, SEAT, WALL
from engine.world import World

_SEARCH = 4.0  # How far from the pointer a clip of aperiodic tiles looks for a place that fits it.
_PROBES = 12
MOST_TILES = 4_000_000


@dataclass(frozen=True, eq=False)
class Clip:
    tiling: Tiling
    rule: Rule
    centres: Points  # Of tiles that hold anything, wherever on the tiling.
    life: Bytes
    terrain: Bytes
    creatures: tuple[tuple[Strategy, Ints], ...] = ()  # Each has its indices into `centres`.

    @classmethod
    def of_life(cls, tiling: Tiling, rule: Rule, centres: Points, life: Bytes) -> "Clip":
        return cls(tiling, rule, centres, life, np.zeros_like(life))

    @classmethod
    def of_pattern(cls, pattern: Pattern) -> "Clip":
        return cls.of_life(pattern.tiling, pattern.rule, pattern.centres, pattern.states)

    @classmethod
    def of_drawing(cls, tiling: Periodic, rule: Rule, drawing: Drawing) -> "Clip":
        ys, xs = (each.astype(np.int32) for each in np.nonzero(drawing.states))
        centres = centres_of(tiling, motif_of(tiling), xs + int(drawing.odd), ys)
        return cls.of_life(tiling, rule, centres, drawing.states[ys, xs])

    @classmethod
    def of_box(cls, world: World, low: complex, high: complex) -> "Clip":
        roster = world.creatures
        tiles, centres = used_tiles(world, low, high)
        creatures = tuple(
            (Strategy(roster[number].strategy), indices)
            for number, indices in bodies.by_owner(roster.owner[tiles]).items()
        )
        layers = (world.life[tiles], world.terrain[tiles])
        return cls(world.board.tiling, world.rule, centres, *layers, creatures)

    @cached_property
    def middle(self) -> complex:
        return middle_of(self.centres)

    @cached_property
    def extent(self) -> complex:
        return complex(np.ptp(self.centres.real), np.ptp(self.centres.imag))

    def turned(self, *, backwards: bool = False) -> "Clip":
        """By the smallest turn that the tiling allows."""
        turns = [each for each in symmetries_of(self.tiling) if not each.flip]
        return self._moved(turns[-1 if backwards else 1 % len(turns)])

    def flipped(self) -> "Clip | None":
        """Left for right, or as nearly as the tiling allows; sphinxes have no mirror."""
        flips = [each for each in symmetries_of(self.tiling) if each.flip]
        return self._moved(min(flips, key=lambda each: each.turn.real)) if flips else None

    def _moved(self, symmetry: Symmetry) -> "Clip":
        return replace(self, centres=symmetry(self.centres))

    def shift_to(self, board: Board, point: complex) -> complex:
        """What brings its middle near the point, and its tiles onto the board's."""
        wanted = point - self.middle
        if board.tiling is not self.tiling:
            return wanted
        if isinstance(self.tiling, Periodic):
            return lattice_step(self.tiling, wanted)
        probes = self.centres[abs(self.centres - self.middle).argsort()[:_PROBES]]
        shifts = wanted + board.tiles_near(probes[0] + wanted, _SEARCH)[1]
        if len(shifts) == 0:
            return wanted
        places = (probes + shifts[:, None]).ravel()
        fits = abs(board.centres(board.tiles_at(places)) - places) < 1e-3
        return complex(shifts[fits.reshape(len(shifts), -1).sum(axis=1).argmax()])

    def put_down(self, world: World, point: complex) -> int:
        """Gives the number of its tiles that fell off the board."""
        tiles = world.board.tiles_roughly_at(self.centres + self.shift_to(world.board, point))
        landed = tiles != OFF_BOARD
        built = landed & (self.terrain != FLOOR) & (world.creatures.owner[tiles] == 0)
        world.set_terrain(tiles[built], self.terrain[built])
        world.set_life(tiles[built], 0)
        ground = world.terrain[tiles]
        alive = landed & (self.life > 0) & (self.life < world.rule.states)
        alive &= ground == SEAT if world.sight else ground != WALL
        world.set_life(tiles[alive], self.life[alive])
        for strategy, indices in self.creatures:
            bodies.shape(world, np.unique(tiles[indices][landed[indices]]), strategy)
        return int(np.count_nonzero(~landed))


def used_tiles(world: World, low: complex, high: complex) -> tuple[Ints, Points]:
    """The tiles in a box that hold anything, and their centres there. None comes twice."""
    board, roster, size = world.board, world.creatures, high - low
    if board.wraps:
        most = board.extent - (1e-6 + 1e-6j)
        size = complex(min(size.real, most.real), min(size.imag, most.imag))
    if min(size.real * size.imag, board.tile_count) <= MOST_TILES:
        tiles, centres = board.tiles_within(low, low + size)
        used = (world.life[tiles] | world.terrain[tiles] | roster.owner[tiles]) != 0
        return tiles[used], centres[used]
    if np.count_nonzero(contents := world.contents) > MOST_TILES:
        raise InputError(f"select at most {MOST_TILES:,} tiles, or save the whole world")
    tiles = np.flatnonzero(contents).astype(np.int32)
    ways = board.centres(tiles) - low
    if board.wraps:
        ways -= ways.imag // board.extent.imag * complex(board.lean, board.extent.imag)
        ways.real %= board.extent.real
    inside = within(ways, 0j, size)
    return tiles[inside], low + ways[inside]
