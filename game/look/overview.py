"""Life from too far away to draw tile by tile: a box filter, fixed to the board."""

import math

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.jit import kernel
from engine.board.board import Board
from engine.board.lattice import Lattice
from engine.life.terrain import WALL
from engine.world import World
from game.look.camera import View
from game.look.mosaic import FrameTime
from game.look.picture import Overview, Sheet

_BY_TILE = 2.0  # Pixels to a tile, from which tiles keep their shapes.
_SNAP = 16  # Pixels; the sheet moves in steps, so that it mostly keeps its memory.
_YOUTH, _STONE, _LAST = 1, 2, 3  # Bytes of a pixel, after the one that says how much is alive.


class OverviewBuilder:
    def __init__(self) -> None:
        self._sheet = Sheet(np.zeros((0, 0, 4), np.uint8), 0j, 0.0, 0j)
        self._bins: tuple[Board, float, Ints] | None = None
        self._revision = -1
        self._alive = self._stone = np.zeros((0, 0), np.uint8)

    def overview(self, world: World, view: View, beat: FrameTime) -> Overview:
        board = world.board
        by_tile = isinstance(board, Lattice) and view.zoom >= _BY_TILE
        if isinstance(board, Lattice):
            fresh = self._measure_lattice(world, board, view, by_tile)
        else:
            fresh = self._measure_patch(world, view)
        lag = 0.6 if world.sight and beat.rate else 0.05
        share = 256 if fresh else max(8, int(256 * (1 - math.exp(-beat.seconds / lag))))
        cooling = min(255, math.ceil(16 * beat.ticks))
        pixels = self._sheet.pixels.view(np.int32).ravel()
        _ease(self._alive.ravel(), self._stone.ravel(), pixels, share, cooling, fresh)
        return Overview(self._sheet, by_tile)

    def _move_to(
        self, shape: tuple[int, int], corner: complex, across: float, down: complex
    ) -> bool:
        moved = (*shape, corner, across, down) != (*self._sheet.pixels.shape[:2], *self._sheet[1:])
        if moved:
            self._sheet = Sheet(np.zeros((*shape, 4), np.uint8), corner, across, down)
        return moved

    def _measure_lattice(self, world: World, board: Lattice, view: View, by_tile: bool) -> bool:
        motif = board.motif
        wide, tall = (
            1 if by_tile else math.ceil(1.2 / (view.zoom * side))
            for side in (motif.across, motif.down.imag)
        )
        corners = view.centre + np.array([1, -1])[:, None] * [view.reach, view.reach.conjugate()]
        columns, rows = motif.in_blocks(corners)
        left, right = _span(columns.min() / wide, columns.max() / wide, -(-board.columns // wide))
        top, bottom = _span(rows.min() / tall, rows.max() / tall, -(-board.rows // tall))
        lines = 1 if by_tile else tall * board.sites
        shape = ((bottom - top) * tall * board.sites // lines, right - left)
        corner = left * wide * motif.across + top * tall * motif.down
        across, down = (right - left) * wide * motif.across, (bottom - top) * tall * motif.down
        fresh = self._move_to(shape, corner, across, down)
        if fresh or self._revision != world.revision:
            self._revision = world.revision
            self._alive, self._stone = np.zeros((2, *shape), np.uint8)
            box = (top * tall * board.sites, left * wide, lines, wide)
            _box_filter(world.life.reshape(-1, board.columns), 1, *box, self._alive)
            if not world.bare:
                _box_filter(world.terrain.reshape(-1, board.columns), WALL, *box, self._stone)
        return fresh

    def _measure_patch(self, world: World, view: View) -> bool:
        board = world.board
        side = 1.5 * math.ceil(1 / view.zoom)
        width, height = (math.ceil(each / side) for each in (board.extent.real, board.extent.imag))
        if self._bins is None or self._bins[:2] != (board, side):
            places = board.centres(board.all_tiles()) / side
            xs, ys = places.real.clip(0, width - 1), places.imag.clip(0, height - 1)
            self._bins = board, side, ys.astype(np.int32) * width + xs.astype(np.int32)
        self._alive, self._stone = (
            (np.bincount(self._bins[2][flags], minlength=width * height) * (255 / side**2))
            .clip(0, 255)
            .astype(np.uint8)
            for flags in (world.life == 1, world.terrain == WALL)
        )
        return self._move_to((height, width), 0j, width * side, 1j * height * side)


def _span(low: float, high: float, limit: int) -> tuple[int, int]:
    first = min(max(math.floor((low - 1) / _SNAP) * _SNAP, 0), limit - 1)
    return first, min(max(math.ceil((high + 1) / _SNAP) * _SNAP, first + 1), limit)


@kernel
def _box_filter(
    layer: Bytes, wanted: int, top: int, left: int, tall: int, wide: int, out: Bytes
) -> None:
    """For each box of the layer, the share of its tiles that hold `wanted`, from 0 to 255."""
    sums = np.zeros(out.shape[1] * wide, np.uint16)
    scale, value = np.float32(255 / (tall * wide)), np.uint8(wanted)
    for y in range(out.shape[0]):
        for column in range(len(sums)):
            sums[column] = 0
        for line in range(top + y * tall, min(top + (y + 1) * tall, len(layer))):
            tiles = layer[line, left : left + len(sums)]
            for column in range(len(tiles)):
                sums[column] += np.uint16(tiles[column] == value)
        for x in range(np.uint64(out.shape[1])):
            total = np.uint32(0)
            for column in range(x * np.uint64(wide), (x + np.uint64(1)) * np.uint64(wide)):
                total += sums[column]
            out[y, x] = np.float32(total) * scale


@kernel
def _ease(alive: Bytes, stone: Bytes, pixels: Ints, share: int, cooling: int, fresh: bool) -> None:
    """Whatever changes is young, and then cools. A pixel's bytes are packed, lowest first."""
    for at in range(len(alive)):
        pixel, now = np.int32(pixels[at]), np.int32(alive[at])
        shown, youth, last = pixel & 255, pixel >> 8 * _YOUTH & 255, pixel >> 8 * _LAST & 255
        shown += ((now - shown) * share + (255 if now > shown else 0)) >> 8
        stirred = 170 if fresh else min(255, 2 * abs(now - last) + 110 * (now != last))
        youth = np.maximum(youth - cooling, stirred)
        pixels[at] = shown | youth << 8 * _YOUTH | stone[at] << 8 * _STONE | now << 8 * _LAST
