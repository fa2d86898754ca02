"""Who is in a herding pen, and shutting it on exactly those.

Left to themselves, prey would bolt as the arms close, or jam the doorway. So a shutting pen sucks
in whoever was counted, and blows away whoever was not. They all still go by legal moves.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Points
from engine.board.distances import capped, unit
from engine.creatures.record import NOBODY, Creature, Mode
from engine.steering import rescue
from engine.steering.herding import OPENING_TICKS
from engine.steering.state import girth
from engine.swallow.arena import Arena
from engine.world import World

_NEAR_TILES = 7.0  # Beyond the rim. Nobody farther off is in the way.
_DOORWAY_RADIANS = math.radians(62)  # To each side of the middle of the mouth.
_THRESHOLD_TILES = 0.5  # In the doorway, a prey's middle must be so far inside the rim;
_BULGE_TILES = 1.0  # elsewhere it may press the wall out, to so far beyond it.
_SCREEN_TILES = 0.7  # A cell so near to the line from the pen's middle to a prey hides that prey.

# A shutting pen stretches to hold its catch.
_PACKING = 0.65  # The share of its hollow that prey can fill.
_HALF_WALL_TILES = 1.0
_LEAST_CELLS_PER_RADIUS = 12  # With fewer, its wall is too thin to close.

_SUCTION_SPEED = 0.45
_SUCTION_DEPTH = 0.25  # In radii behind the pen's middle.
_JAMMED_TICKS = (18, 30)  # Of shutting. Whoever is still pinched in the doorway is then rescued.
_ROOM_TO_SHUT_TILES = 0.2  # From the rim to a wall.

# From a plump body's skin to a prey's lead.
_BOW_WAVE_TILES = 3.5
_ROLLED_UP_TILES = 1.0
_BOW_WAVE_SPEED = 0.5
_SMALL_FRY_CELLS = 60


class Contents(NamedTuple):
    """Those who are at an open pen, by number."""

    inside: tuple[int, ...] = ()
    outside: tuple[int, ...] = ()  # Near, or even in the pen but with no room there.
    blocked_at: complex | None = None  # If so, nobody is inside.


def contents_of(arena: Arena, number: int, others: list[int]) -> Contents:
    """Return which of the others a hunter would swallow, if it let go of its pen now."""
    world = arena.world
    hunter = world.creatures[number]
    if hunter.mode != Mode.OPEN or hunter.mode_ticks < OPENING_TICKS:
        return Contents()
    middle = complex(hunter.lead)
    radius = float(hunter.pen_radius)
    if arena.floor.clearance(middle) < radius + _ROOM_TO_SHUT_TILES:
        return Contents(blocked_at=_nearest_wall(arena, middle, radius))

    ways = _ways_to_those_near(arena, hunter, others)
    own_cells = arena.centres[world.creatures.body(number)] - middle
    room = _PACKING * math.pi * (_widest_radius(arena, hunter) - _HALF_WALL_TILES) ** 2
    inside = []
    outside = []
    for other, way in sorted(ways.items(), key=lambda item: abs(item[1])):
        mass = world.creatures[other].mass
        if mass >= hunter.mass and abs(way) < radius + girth(mass):
            return Contents(blocked_at=middle + way)
        if mass <= room and _is_within(hunter, own_cells, way):
            inside.append(other)
            room -= mass
        else:
            outside.append(other)
    return Contents(tuple(inside), tuple(outside))


def part_the_way(world: World, number: int, others: list[int]) -> bool:
    """Push aside the small fry that a plump body is running into. Return whether any are in it.

    One that was rolled up in the body would be left in a pocket of the next pen's wall.
    """
    hunter = world.creatures[number]
    rows = world.creatures.table[others]
    gaps = abs(rows["lead"] - hunter.lead) - girth(hunter.mass)
    is_touched = (gaps < _BOW_WAVE_TILES) & (rows["mass"] < _SMALL_FRY_CELLS)
    heading = unit(hunter.velocity)
    for other in rows["number"][is_touched].tolist():
        prey = world.creatures[other]
        away = unit(prey.lead - hunter.lead)
        aside = 1j * heading * math.copysign(1, (away * heading.conjugate()).imag)
        _carry(prey, _BOW_WAVE_SPEED * unit(away + aside))
    return bool((gaps[is_touched] < _ROLLED_UP_TILES).any())


def stretch_round(world: World, number: int, contents: Contents) -> None:
    """Widen a pen that is about to shut, if its catch needs more room."""
    hunter = world.creatures[number]
    cells = world.creatures.table["mass"][list(contents.inside)].sum()
    needed = math.sqrt(cells / _PACKING / math.pi) + _HALF_WALL_TILES
    hunter.pen_radius = max(hunter.pen_radius, needed)


def sweep_doorway(world: World, number: int, contents: Contents) -> None:
    """Move those at a shutting pen for one tick: some to its back, and the others away."""
    hunter = world.creatures[number]
    back = hunter.lead - _SUCTION_DEPTH * hunter.pen_radius * hunter.facing
    mouth = hunter.lead + hunter.pen_radius * hunter.facing
    for other in contents.inside:
        prey = world.creatures[other]
        _carry(prey, capped(back - prey.lead, _SUCTION_SPEED))
    for other in contents.outside:
        prey = world.creatures[other]
        if abs(prey.lead - mouth) < hunter.pen_radius + _NEAR_TILES:
            _carry(prey, _SUCTION_SPEED * unit(prey.lead - back))
    if hunter.mode_ticks in _JAMMED_TICKS:
        for other in contents.inside + contents.outside:
            if _lies_across_rim(world, hunter, other):
                rescue.rescue(world.board, world.creatures, other)


def _lies_across_rim(world: World, hunter: Creature, number: int) -> bool:
    distances = abs(world.board.centres(world.creatures.body(number)) - hunter.lead)
    is_free = world.creatures[number].captor == NOBODY and len(distances) > 0
    return bool(is_free and distances.min() < hunter.pen_radius < distances.max())


def _carry(prey: Creature, step: complex) -> None:
    prey.lead += step
    prey.velocity = 0


def _ways_to_those_near(arena: Arena, hunter: Creature, others: list[int]) -> dict[int, complex]:
    """Return the way from the pen's middle to the middle of each body that is near, by number."""
    rows = arena.world.creatures.table[others]
    gaps = abs(rows["lead"] - hunter.lead) - np.sqrt(rows["mass"] / np.pi)
    near = rows["number"][gaps < hunter.pen_radius + _NEAR_TILES].tolist()
    middle = complex(hunter.lead)
    return {other: arena.middle_of(other) - middle for other in near}


def _widest_radius(arena: Arena, hunter: Creature) -> float:
    """Return how far an open pen could stretch."""
    room = arena.floor.clearance(complex(hunter.lead)) - _ROOM_TO_SHUT_TILES
    return max(hunter.pen_radius, min(room, hunter.mass / _LEAST_CELLS_PER_RADIUS))


def _is_within(hunter: Creature, own_cells: Points, way: complex) -> bool:
    """Return whether a place is in the pen. It and the cells are given from the pen's middle."""
    radius = hunter.pen_radius
    is_in_doorway = abs(np.angle(way / hunter.facing)) < _DOORWAY_RADIANS
    limit = radius - _THRESHOLD_TILES if is_in_doorway else radius + _BULGE_TILES
    if abs(way) > limit:
        return False
    along_line = own_cells / unit(way + 1e-6)
    is_between = (along_line.real > 0) & (along_line.real < abs(way))
    return not (is_between & (abs(along_line.imag) < _SCREEN_TILES)).any()


def _nearest_wall(arena: Arena, middle: complex, radius: float) -> complex:
    """Return the point of a pen's rim that is deepest in a wall, or nearest to one."""
    rim = middle + radius * np.exp(1j * np.linspace(0, math.tau, 16, endpoint=False))
    return complex(min(rim.tolist(), key=arena.floor.clearance))
