"""Pictures of a floor, as [y, x], with a pixel to each tile's width whatever the tiling."""

import math

import numpy as np

from engine.base.arrays import Flags, Floats, Points, Reals

FARTHEST_TILES = 24  # No distance is measured beyond this.

# Bodies get stuck in narrower cracks, and wrap themselves round thinner walls and smaller rocks.
_NARROWEST_GAP_TILES = 5
_THINNEST_WALL_TILES = 4
_SMALLEST_ROCK_TILES = 7

_BLUR_CELLS = 0.6


def pixel_centres(extent: complex) -> Points:
    """Return the middle of each pixel of a picture that covers a board of this extent."""
    ys, xs = np.mgrid[: math.ceil(extent.imag), : math.ceil(extent.real)]
    return np.asarray(xs + 1j * ys + (0.5 + 0.5j))


def distances_to(marked: Flags, *, edge_counts: bool) -> Floats:
    """Return how far each pixel is from the nearest marked one, or perhaps from beyond the edge."""
    beyond = np.float32(0 if edge_counts else FARTHEST_TILES**2)
    squares = np.where(marked, 0, FARTHEST_TILES**2).astype(np.float32)
    for _ in range(2):  # Down the columns and then, once it is turned, along the rows.
        padded = np.pad(squares, ((FARTHEST_TILES,), (0,)), constant_values=beyond)
        for start in range(2 * FARTHEST_TILES + 1):
            shifted = padded[start : start + len(squares)]
            squares = np.minimum(squares, shifted + (start - FARTHEST_TILES) ** 2)
        squares = squares.T
    return np.sqrt(squares)


def swept_by_disc(region: Flags, diameter: float, *, stops_at_edge: bool) -> Flags:
    """Return the part of a region that a disc can cover without leaving it."""
    radius = diameter / 2
    middles = distances_to(~region, edge_counts=stops_at_edge) > radius
    return distances_to(middles, edge_counts=False) <= radius


def joined_to(region: Flags, reached: Flags) -> Flags:
    """Return the part of a region that is joined by edges to the pixels that are `reached`."""
    while True:
        wider = reached.copy()
        wider[1:] |= reached[:-1]
        wider[:-1] |= reached[1:]
        wider[:, 1:] |= reached[:, :-1]
        wider[:, :-1] |= reached[:, 1:]
        wider &= region
        if np.array_equal(wider, reached):
            return reached
        reached = wider


def made_safe(walls: Flags, start: complex) -> Flags:
    """Return the walls with no sliver, pebble or crack, and no floor cut off from the start."""
    walls = swept_by_disc(walls, _THINNEST_WALL_TILES, stops_at_edge=False)
    bedrock = swept_by_disc(walls, _SMALLEST_ROCK_TILES, stops_at_edge=False)
    walls = joined_to(walls, bedrock)

    middles = distances_to(walls, edge_counts=True) > _NARROWEST_GAP_TILES / 2
    at_start = np.zeros_like(walls)
    at_start[int(start.imag), int(start.real)] = True
    reached = joined_to(middles, at_start)
    return distances_to(reached, edge_counts=False) > _NARROWEST_GAP_TILES / 2


def enlarged(grid: Reals, shape: tuple[int, ...]) -> Reals:
    """Return a coarse grid of numbers, stretched smoothly to a picture of this shape."""
    down = _blending(len(grid), shape[0])
    across = _blending(len(grid[0]), shape[1])
    return down @ grid @ across.T


def _blending(cells: int, pixels: int) -> Reals:
    """Return [pixel, cell]: the share that each cell of a line has in each pixel."""
    places = (np.arange(pixels) + 0.5) * cells / pixels - 0.5
    weights = np.exp(-0.5 * ((places[:, None] - np.arange(cells)) / _BLUR_CELLS) ** 2)
    return np.asarray(weights / weights.sum(axis=1, keepdims=True))
