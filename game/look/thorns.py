"""Spikes that stand on a creature's membrane. The spikier it is, the more and the longer."""

import cmath
import math

from engine.base.arrays import Floats, Records
from engine.base.jit import inlined
from engine.board.distances import unit
from game.look.field import VALUE
from game.look.figures import Figure
from game.look.picture import SpriteKind

MOST_THORNS = 16
_FEWEST_THORNS = 6
_LEAST_SPIKES = 0.12  # With less, it looks smooth.
_LONGEST_TILES = 2.3
_STRIDE_TILES = 0.7  # Of the search for the membrane.
_THORN = SpriteKind.THORN.value


@inlined
def add_thorns(
    figure: Figure,
    field: Floats,
    nucleus: complex,
    field_in_picture: complex,
    colour: Floats,
    out: Records,
    count: int,
) -> int:
    """Add a sprite for each spike, and return the new count. `nucleus` is a place in the field."""
    size = figure.calm * (1 - figure.caught) * (figure.spikes - _LEAST_SPIKES) / (1 - _LEAST_SPIKES)
    if size < 0.01 or _field_at(field, nucleus) <= 0:
        return count
    thorn_count = _FEWEST_THORNS + int(figure.spikes * (MOST_THORNS - _FEWEST_THORNS))
    for index in range(thorn_count):
        way = cmath.rect(1.0, figure.serial + math.tau * index / thorn_count)
        start = nucleus
        if figure.bud != 0 and (way * figure.bud.conjugate()).real > 0:
            start += figure.bud
        distance = _distance_to_membrane(field, start, way)
        if distance < 0:
            continue
        root = start + distance * way
        length = _LONGEST_TILES * size**0.75
        outward = unit(way + 2 * _downhill(field, root))
        thorn = out[count]
        thorn.centre = field_in_picture + root + 0.42 * length * outward
        thorn.radius = length / 2
        thorn.kind = _THORN
        thorn.opacity = min(8 * size, 1.0)
        thorn.heading = outward
        for channel in range(3):
            thorn.colour[channel] = colour[channel]
        count += 1
    return count


@inlined
def _distance_to_membrane(field: Floats, start: complex, way: complex) -> float:
    """Return how far along a way the field first falls to 0, or -1 if it is not seen to."""
    distance = 0.0
    inner = _field_at(field, start)
    while inner > 0:
        outer = _field_at(field, start + (distance + _STRIDE_TILES) * way)
        if outer == -math.inf:
            break
        if outer <= 0:
            return distance + _STRIDE_TILES * inner / (inner - outer)
        inner = outer
        distance += _STRIDE_TILES
    return -1.0


@inlined
def _downhill(field: Floats, place: complex) -> complex:
    """Return the way in which the field falls, or 0 at its edge."""
    across = _field_at(field, place - 0.5) - _field_at(field, place + 0.5)
    down = _field_at(field, place - 0.5j) - _field_at(field, place + 0.5j)
    return unit(complex(across, down)) if math.isfinite(across + down) else 0j


@inlined
def _field_at(field: Floats, place: complex) -> float:
    """Return the field between its samples, or minus infinity beyond them."""
    x = math.floor(place.real)
    y = math.floor(place.imag)
    if not (0 <= x < field.shape[1] - 1 and 0 <= y < field.shape[0] - 1):
        return -math.inf
    right = place.real - x
    top = field[y, x, VALUE] + right * (field[y, x + 1, VALUE] - field[y, x, VALUE])
    bottom = field[y + 1, x, VALUE] + right * (field[y + 1, x + 1, VALUE] - field[y + 1, x, VALUE])
    return float(top + (place.imag - y) * (bottom - top))
