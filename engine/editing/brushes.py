"""Painting tiles."""

from enum import StrEnum

import numpy as np

from engine.base.arrays import Ints
from engine.base.rng import coin_flips
from engine.board.board import OFF_BOARD, Board
from engine.board.geometry import points_along
from engine.creatures.record import NOBODY
from engine.editing.bodies import remove_cells
from engine.life.rules import SOUP_FILL
from engine.life.terrain import FLOOR, SEAT, WALL
from engine.world import World

_PIECE = 48  # The longest stretch of a stroke that is searched at once.


class BrushKind(StrEnum):
    """What a stroke paints."""

    LIFE = "life"
    SOUP = "soup"
    WALL = "wall"
    SEAT = "seat"
    ERASE = "erase"


def brush_radius(size: int) -> float:
    """Size 1 is just the tile under the pointer."""
    return size / 2 if size > 1 else 0.0


def swept(board: Board, start: complex, end: complex, radius: float) -> Ints:
    """Every tile that a brush crosses between two points."""
    line = points_along(start, end)
    found = [board.tiles_roughly_at(line[1:-1]), board.tiles_at(line[[0, -1]])]
    stops = np.linspace(start, end, 2 + int(abs(end - start) / _PIECE)).tolist()
    for first, last in zip(stops, stops[1:] if radius else (), strict=False):
        way, middle = last - first, (first + last) / 2
        reach = complex(abs(way.real), abs(way.imag)) / 2 + radius * (1 + 1j)
        tiles, centres = board.tiles_within(middle - reach, middle + reach)
        along = (((centres - first) * way.conjugate()).real / (abs(way) ** 2 + 1e-12)).clip(0, 1)
        found.append(tiles[abs(centres - first - along * way) <= radius])
    tiles = np.unique(np.concatenate(found))
    return np.asarray(tiles[tiles != OFF_BOARD])


class Stroke:
    """One drag of a brush. It paints each tile once, and can hold what it painted alive."""

    def __init__(self, world: World, brush: BrushKind) -> None:
        self.world = world
        self._brush = brush
        self._painted = self._alive = np.zeros(0, np.int32)
        self._frame = (world.board, world.origin)

    def extend(self, tiles: Ints) -> None:
        world = self._current()
        if self._brush == BrushKind.ERASE:
            erase(world, tiles)
            return
        tiles = tiles[~np.isin(tiles, self._painted)]
        self._painted = np.append(self._painted, tiles)
        if self._brush == BrushKind.WALL:
            _build(world, tiles[world.creatures.owner[tiles] == NOBODY], WALL)
        elif self._brush == BrushKind.SEAT:
            _build(world, tiles, SEAT)
        else:
            self._bring_to_life(world, tiles)

    def hold(self) -> None:
        """Make whatever it has brought to life alive again."""
        world = self._current()
        world.set_life(self._alive, 1)

    def _bring_to_life(self, world: World, tiles: Ints) -> None:
        if world.sight:
            tiles = tiles[world.terrain[tiles] == SEAT]
        else:
            tiles = tiles[world.terrain[tiles] != WALL]
        if self._brush == BrushKind.SOUP:
            world.set_life(tiles, 0)
            tiles = tiles[coin_flips(world.rng, len(tiles), SOUP_FILL)]
        self._alive = np.append(self._alive, tiles)
        self.hold()

    def _current(self) -> World:
        """An open plane's board may have moved, and its tiles have other numbers."""
        world, (board, origin) = self.world, self._frame
        if (world.board, world.origin) != self._frame:
            self._frame, shift = (world.board, world.origin), origin - world.origin
            moved = (
                world.board.tiles_roughly_at(board.centres(tiles) + shift)
                for tiles in (self._painted, self._alive)
            )
            self._painted, self._alive = (tiles[tiles != OFF_BOARD] for tiles in moved)
        return world


def _build(world: World, tiles: Ints, kind: int) -> None:
    """Give the tiles this kind of terrain, and kill the Life on those that it changes."""
    changed = tiles[world.terrain[tiles] != kind]
    world.set_terrain(changed, kind)
    world.set_life(changed, 0)


def erase(world: World, tiles: Ints) -> None:
    """Leave nothing on the tiles but floor."""
    remove_cells(world, tiles)
    world.set_life(tiles, 0)
    world.set_terrain(tiles, FLOOR)
