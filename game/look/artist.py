"""The artist watches a world from frame to frame, and composes a picture of it. No OpenGL here."""

import math

import numpy as np

from engine.base.arrays import Floats, Ints, Points
from engine.board.board import Board
from engine.board.lattice import Lattice
from engine.world import World
from game.content.palettes import STEPS
from game.look import jelly, sprites
from game.look.camera import View
from game.look.light import Light, bloom, darkness
from game.look.mosaic import FrameTime, Mosaic
from game.look.motion import BodyMotion
from game.look.overview import OverviewBuilder
from game.look.picture import TILE_FLOATS, Picture, Style, Tiles, by_shape
from game.look.quality import QualityBudget
from game.look.visible_tiles import VisibleTiles

# Pixels to a tile, below which each of these is not drawn.
_MOSAIC_ZOOM, _GRID_ZOOM, _CELL_ZOOM, _JELLY_ZOOM = 2.5, 7.0, 6.0, 1.2
_MOST_DROPS = 60_000
# What a software renderer can afford: tiles in view, and drops.
_THRIFTY_STAGE, _THRIFTY_DROPS = 45_000, 14_000
_MOST_COPIES = 4  # Of a wrapped board, in each direction from the middle of the view.


class Artist:
    def __init__(self) -> None:
        self._board: Board | None = None
        self._origin = 0j
        self._stage: VisibleTiles | None = None
        self._mosaic, self._flow, self._surveyor = Mosaic(0), BodyMotion(0), OverviewBuilder()
        self._quality = QualityBudget()
        self._tick = 0
        self._clock = 0.0  # The tick on show, which trails the world's by less than one.
        self._seconds = 0.0

    def paint(self, world: World, view: View, style: Style, seconds: float, rate: float) -> Picture:
        """`seconds` have passed since the last picture, at `rate` ticks a second."""
        beat = self._beat(world, seconds, rate)
        board, palette = world.board, style.palette
        veil = 0.0 if world.unbounded or _covers(board, view) else style.veil
        far = view.zoom < _MOSAIC_ZOOM
        if style.low_power and isinstance(board, Lattice):
            in_view = 4 * view.reach.real * view.reach.imag
            far |= min(in_view, math.inf if board.wraps else board.tile_count) > _THRIFTY_STAGE
        if far:
            self._stage = None
        elif self._stage is None or not self._stage.holds(board, view):
            self._stage = VisibleTiles(board, view)
        stage = self._stage
        origin = stage.origin if stage else view.centre
        picture = Picture(board, view, palette, origin, style.plain, veil, style.low_power)
        light = darkness(view, origin, low_power=style.low_power)
        if stage is None:
            picture.overview = self._surveyor.overview(world, view, beat)
        else:
            self._add_mosaic(picture, world, stage, style, beat, light)
        if world.creatures.born:
            self._flow.follow(world, beat, style.lit)
            self._add_creatures(picture, world, style, light)
        if not style.plain:
            picture.dust = sprites.dust(view, origin, palette, self._seconds)
            strength = self._quality.light if style.low_power else 1.0
            if strength and not (palette.light or far):
                picture.light = bloom(light, origin, strength)
        if style.low_power:
            picture.lean = self._quality.lean
            self._quality.account(picture)
        return picture

    def paint_settled(self, world: World, view: View, style: Style) -> Picture:
        """The world as it is at this tick, with nothing half way there."""
        for _ in range(3):
            picture = self.paint(world, view, style, 0.3, 0)
        return picture

    def _beat(self, world: World, seconds: float, rate: float) -> FrameTime:
        self._seconds += seconds
        if (world.board, world.origin) != (self._board, self._origin):
            self._board, self._origin, self._clock = world.board, world.origin, world.tick
            self._mosaic, self._flow = Mosaic(len(world.life)), BodyMotion(len(world.life))
            self._surveyor, seconds = OverviewBuilder(), 10.0
        behind = world.tick - self._clock
        ticks = max(0.0, min(behind, max(behind - 1, seconds * (rate or 8))))
        self._clock = min(self._clock + ticks, world.tick)
        stepped, self._tick = world.tick > self._tick, world.tick
        return FrameTime(seconds, ticks, rate, stepped)

    def _add_mosaic(
        self,
        picture: Picture,
        world: World,
        stage: VisibleTiles,
        style: Style,
        beat: FrameTime,
        light: Light,
    ) -> None:
        view, ramps = picture.view, style.palette.ramps
        self._mosaic.follow(world, stage, beat)
        faintest = 1.0 if style.plain else self._quality.faintest * style.low_power
        picture.mosaic.append(
            self._mosaic.tiles(world, stage, view, ramps, light, faintest, plain=style.plain)
        )
        if view.zoom >= _GRID_ZOOM:
            picture.grid = stage.endless_grid if world.unbounded else stage.grid

    def _add_creatures(self, picture: Picture, world: World, style: Style, light: Light) -> None:
        view, board, palette = picture.view, world.board, style.palette
        figures, drops = self._flow.figures, self._flow.drops
        shifts = _copies(board, view) if self._stage else np.zeros(1, complex)
        offsets = figures["nucleus"] + shifts[:, None] - view.centre
        beyond = np.maximum(
            abs(offsets.real) - view.reach.real, abs(offsets.imag) - view.reach.imag
        )
        sizes = figures["end"] - figures["start"]
        copies, numbers = np.nonzero((beyond < figures["span"] + 4) & (sizes > 0))
        nuclei = offsets[copies, numbers] + view.centre - picture.origin
        crowded = sizes[numbers].sum() > (_THRIFTY_DROPS if style.low_power else _MOST_DROPS)
        if style.plain and view.zoom >= _JELLY_ZOOM:
            picture.mosaic.append(_plain_bodies(picture, world, shifts))
        elif view.zoom < _JELLY_ZOOM or (crowded and view.zoom < _CELL_ZOOM):
            picture.organs = sprites.specks(figures[numbers], nuclei, palette, view.zoom)
        else:
            seen = jelly.Sightings(
                numbers.astype(np.int32), shifts[copies], view.low, view.high, picture.origin
            )
            patches, cells, tiles, wake = jelly.bodies(figures, drops, seen, palette.ramps, light)
            picture.patches = patches
            picture.organs = sprites.organs(figures[numbers], nuclei, palette, self._seconds)
            if view.zoom >= _CELL_ZOOM:
                picture.mosaic.append(by_shape(board, tiles[wake == 1], cells[wake == 1]))
                picture.mosaic.append(_holes(picture, world, shifts))
                picture.cells = by_shape(board, tiles[wake == 0], cells[wake == 0])


def _covers(board: Board, view: View) -> bool:
    beyond = view.high - board.extent
    return not board.lean and max(-view.low.real, -view.low.imag, beyond.real, beyond.imag) < 0.01


def _copies(board: Board, view: View) -> Points:
    """The shifts that bring the board, or anything overhanging it, into view."""
    if not board.wraps:
        return np.zeros(1, complex)
    width, height = board.extent.real, board.extent.imag
    away = view.centre - board.middle
    columns, rows = (
        round(offset / side) + np.arange(-count, count + 1)
        for offset, reach, side in (
            (away.real, view.reach.real, width),
            (away.imag, view.reach.imag, height),
        )
        for count in [min(math.ceil(reach / side + 1), _MOST_COPIES)]
    )
    return np.asarray(columns * width + rows[:, None] * complex(board.lean, height)).ravel()


def _tiles_of(picture: Picture, tiles: Ints, shifts: Points, looks: Floats) -> Tiles:
    """Instances for every copy in view of these tiles, which are all ready but for their place."""
    view = picture.view
    offsets = picture.board.centres(tiles) + shifts[:, None] - view.centre
    shown = (abs(offsets.real) < view.reach.real + 2) & (abs(offsets.imag) < view.reach.imag + 2)
    which, places = np.nonzero(shown)[1], offsets[shown] + view.centre - picture.origin
    instances = looks[which]
    instances[:, 0], instances[:, 1] = places.real, places.imag
    return by_shape(picture.board, tiles[which], instances)


def _coloured(world: World, owners: Ints, colours: Floats) -> Floats:
    looks = np.zeros((len(owners), TILE_FLOATS), np.float32)
    steps = (world.creatures.table["hue"][owners] * STEPS).astype(int) % STEPS
    looks[:, 4:7] = looks[:, 8:11] = colours[steps]
    return looks


def _plain_bodies(picture: Picture, world: World, shifts: Points) -> Tiles:
    roster = world.creatures
    tiles = np.concatenate([np.zeros(0, np.int32), *map(roster.body, roster.numbers())])
    looks = _coloured(world, roster.owner[tiles], picture.palette.ramps.body)
    looks[:, 7], looks[:, 11] = 1, world.captures.captor[roster.owner[tiles]] != 0
    return _tiles_of(picture, tiles, shifts, looks)


def _holes(picture: Picture, world: World, shifts: Points) -> Tiles:
    """Dots on the tiles that a captive can never leave."""
    _, tiles, owners = world.captures
    vacant = world.creatures.owner[tiles] == 0
    looks = _coloured(world, owners[vacant], picture.palette.ramps.core)
    looks[:, 2], looks[:, 7] = 0.26, 0.42
    return _tiles_of(picture, tiles[vacant], shifts, looks)
