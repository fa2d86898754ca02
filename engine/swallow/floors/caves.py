"""Generated floors: a zigzag of caves, joined by gaps, with a door at the bottom of the last.

Each cave is the ground nearest to one point, less a wall all round. Neighbours are joined by a gap
that prey can be driven through, and by a squeeze that only a hunter will take.
"""

from itertools import pairwise

import numpy as np

from engine.base.arrays import Flags, Points, Reals
from engine.swallow.dice import Dice
from engine.swallow.floors.plan import Door, FloorPlan
from engine.swallow.floors.rasters import (
    distances_to,
    enlarged,
    made_safe,
    pixel_centres,
    swept_by_disc,
)
from engine.swallow.floors.style import Caves

_CLEARING_TILES = 19  # The radius that is always clear in a cave's middle, for the largest pen.
_ZIGZAG_SHARE = 0.055  # Of the board's height, for each cave: how far they lie from its middle.
_JITTER_TILES = 9
_LEAST_MARGIN_TILES = 22  # From a cave's middle to the board's edge.

_HALF_WALL_TILES = 4.5  # Between caves.
_RIM_TILES = 2.5  # Round the board.
_RIPPLE_TILES = 13  # The size of the bends in a wall.

_SQUEEZE_TILES = 6
_SQUEEZE_ASIDE_TILES = 14  # From the edge of the gap to the middle of the squeeze.
_SQUEEZE_LENGTH_TILES = 28

_ISLAND_RADII_TILES = (4.5, 6.5)
_ISLAND_GAP_TILES = 12  # Round each, since crevices trap limbs.

_DOOR_TILES = 6.6
_DOOR_MOUND = 17 + 11j  # The radii of the rock that the door's shaft goes through.
_DOOR_END_TILES = 3.5  # From the bottom of the board.


def cave_floor(caves: Caves, extent: complex, seed: int, *, with_door: bool) -> FloorPlan:
    """Return a plan on which the player starts in the first cave, and a rival in the last."""
    dice = Dice(seed, "caves")
    places = pixel_centres(extent)
    middles = _cave_middles(caves.count, extent, dice)
    bent = places + caves.roughness * (_ripples(places, dice) + 1j * _ripples(places, dice))

    floor = _away_from_walls(bent, middles) & _inside_rim(places, extent, dice)
    floor = swept_by_disc(floor, caves.roundness, stops_at_edge=True)
    for middle in middles:
        floor |= abs(places - middle) < _CLEARING_TILES
    for first, second in pairwise(middles):
        floor |= _passage(places, first, second, caves.gap)
        floor |= _squeeze(places, first, second, caves.gap, dice)
    for _ in range(caves.islands):
        floor &= ~_island(places, bent, floor, middles, dice)

    starts = (middles[0], middles[-1])
    if not with_door:
        return FloorPlan(made_safe(~floor, middles[0]), starts)
    lowest = max(middles[-2:], key=lambda middle: middle.imag)
    return _with_door(places, floor, lowest, starts)


def _cave_middles(count: int, extent: complex, dice: Dice) -> list[complex]:
    """Return points in a zigzag that starts high, on the left or on the right."""
    margin = max(_LEAST_MARGIN_TILES, extent.real / count / 2)
    xs = np.linspace(margin, extent.real - margin, count).tolist()
    if dice.chance(0.5):
        xs.reverse()
    rise = _ZIGZAG_SHARE * (count - 1) * extent.imag
    middles = []
    for index, across in enumerate(xs):
        down = extent.imag / 2 + (rise if index % 2 else -rise)
        place = complex(across, down) + dice.way() * dice.between(0, _JITTER_TILES)
        x = min(max(place.real, _LEAST_MARGIN_TILES), extent.real - _LEAST_MARGIN_TILES)
        y = min(max(place.imag, _LEAST_MARGIN_TILES), extent.imag - _LEAST_MARGIN_TILES)
        middles.append(complex(x, y))
    return middles


def _ripples(places: Points, dice: Dice) -> Reals:
    """Return smooth noise, from -1 to 1."""
    rows, columns = (side // _RIPPLE_TILES for side in places.shape)
    grid = dice.shares(rows * columns).reshape(rows, columns)
    return enlarged(2 * grid - 1, places.shape)


def _away_from_walls(places: Points, middles: list[complex]) -> Flags:
    """Return which places are clear of the lines that lie half way between caves."""
    all_middles = np.array(middles)
    order = abs(places[..., None] - all_middles).argsort()
    nearest = all_middles[order[..., 0]]
    second = all_middles[order[..., 1]]
    difference = abs(places - second) ** 2 - abs(places - nearest) ** 2
    return np.asarray(difference / (2 * abs(second - nearest)) > _HALF_WALL_TILES)


def _inside_rim(places: Points, extent: complex, dice: Dice) -> Flags:
    to_far_corner = extent - places
    to_edge = np.min([places.real, places.imag, to_far_corner.real, to_far_corner.imag], axis=0)
    return np.asarray(to_edge > _RIM_TILES * (1.4 + 1.2 * _ripples(places, dice)))


def _passage(places: Points, start: complex, end: complex, width: float) -> Flags:
    """Return which places are within half the width of the line between two points."""
    along = ((places - start) / (end - start)).real.clip(0, 1)
    return np.asarray(abs(places - start - along * (end - start)) < width / 2)


def _squeeze(places: Points, first: complex, second: complex, gap: float, dice: Dice) -> Flags:
    """Return a narrow passage through the wall between two caves, to one side of their gap."""
    way = (second - first) / abs(second - first)
    aside = dice.pick((1j, -1j)) * way * (gap / 2 + _SQUEEZE_ASIDE_TILES)
    middle = (first + second) / 2 + aside
    half = way * _SQUEEZE_LENGTH_TILES / 2
    return _passage(places, middle - half, middle + half, _SQUEEZE_TILES)


def _island(
    places: Points, bent: Points, floor: Flags, middles: list[complex], dice: Dice
) -> Flags:
    """Return a rock with open water all round it, or nothing if there is no room for one."""
    radius = dice.between(*_ISLAND_RADII_TILES)
    has_room = distances_to(~floor, edge_counts=True) > radius + _ISLAND_GAP_TILES
    for middle in middles:
        has_room &= abs(places - middle) > _CLEARING_TILES + radius
    spots = bent[has_room]
    if len(spots) == 0:
        return np.zeros_like(floor)
    return np.asarray(abs(bent - spots[dice.index(len(spots))]) < radius)


def _with_door(
    places: Points, floor: Flags, cave: complex, starts: tuple[complex, ...]
) -> FloorPlan:
    """Return the plan, with a plugged shaft through a mound of rock below this cave."""
    bottom = complex(cave.real, len(places))
    from_bottom = places - bottom
    mound = np.hypot(from_bottom.real / _DOOR_MOUND.real, from_bottom.imag / _DOOR_MOUND.imag) < 1
    walls = made_safe(~floor | mound, starts[0])

    end = bottom - 1j * _DOOR_END_TILES
    shaft = _passage(places, cave, end, _DOOR_TILES)
    walls_when_open = made_safe(walls & ~shaft, starts[0])
    mouth = bottom - 1j * _DOOR_MOUND.imag
    plug = walls & ~walls_when_open & (places.imag > mouth.imag - 1)
    return FloorPlan(walls_when_open | plug, starts, Door(plug, mouth, end))
