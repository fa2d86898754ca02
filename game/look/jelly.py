"""Creatures as glass: their drops are blurred into a field, whose contour is the membrane.

The field is sampled at whole-number points, whatever the tiling. Each unit square that it reaches
becomes one *patch*, and the shader draws the smooth surface between its corners.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats, Ints, Points, Records
from engine.base.jit import helper, inlined, kernel
from engine.board.distances import length
from engine.creatures.record import Marking
from game.content.palettes import STEPS, Ramps
from game.look.light import Light, shine
from game.look.motion import Drops, Figure
from game.look.picture import PATCH_FLOATS, TILE_FLOATS

_FINE, _WIDE = 1.6, 3.6  # The radii of the two blurs.
_FIELD, _HAZE = 0, 3  # Channels: each is a value and then its two slopes.
_FRINGE = -0.16  # Where the field is lower at every corner, nothing shows.
_TO_LIGHT = -0.6 - 0.8j


class Sightings(NamedTuple):
    """The creatures in view; those on a wrapped board may be seen more than once."""

    number: Ints
    shift: Points  # From the world's coordinates to those of this copy.
    low: complex  # The view.
    high: complex
    origin: complex  # The picture's.


class Bodies(NamedTuple):
    patches: Floats
    cells: Floats  # [drop, TILE_FLOATS]: cells, or else parts of a wake.
    cell_tiles: Ints
    is_wake: Ints


def bodies(figures: Records, drops: Drops, seen: Sightings, ramps: Ramps, light: Light) -> Bodies:
    count = int((figures["end"] - figures["start"])[seen.number].sum())
    out = Bodies(
        np.empty((16 * count, PATCH_FLOATS), np.float32),
        np.empty((count, TILE_FLOATS), np.float32),
        np.empty(count, np.int32),
        np.empty(count, np.int32),
    )
    patches, cells = _bodies(figures, drops, seen, ramps, light, out)
    return Bodies(
        out.patches[:patches], out.cells[:cells], out.cell_tiles[:cells], out.is_wake[:cells]
    )


@kernel
def _bodies(
    figures: Records, drops: Drops, seen: Sightings, ramps: Ramps, light: Light, out: Bodies
) -> tuple[int, int]:
    patches = cells = 0
    for index in range(len(seen.number)):
        figure: Figure = figures[seen.number[index]]
        shift = seen.shift[index]
        low, high = _box(figure, drops, seen.low - shift, seen.high - shift)
        width, height = int(high.real - low.real) + 1, int(high.imag - low.imag) + 1
        if min(width, height) < 2:
            continue
        field = np.zeros((height, width, 6), np.float32)
        for drop in range(figure.start, figure.end):
            if drops.weight[drop] > 0:
                _splat(field, _FIELD, drops.place[drop] - low, _FINE, drops.weight[drop])
                _splat(field, _HAZE, drops.place[drop] - low, _WIDE, drops.weight[drop])
        _blend(field, figure.plump)
        corner = low + shift - seen.origin
        patches = _patches(figure, field, low, corner, ramps, out.patches, patches)
        cells = _cells(figure, drops, field, low, corner, ramps, light, out, cells)
    return patches, cells


@helper
def _box(figure: Figure, drops: Drops, low: complex, high: complex) -> tuple[complex, complex]:
    """Whole-number corners round the part of the figure that is in view."""
    left = top = math.inf
    right = bottom = -math.inf
    for drop in range(figure.start, figure.end):
        place = drops.place[drop]
        left, right = min(left, place.real), max(right, place.real)
        top, bottom = min(top, place.imag), max(bottom, place.imag)
    first = complex(np.floor(max(left, low.real) - 1.5), np.floor(max(top, low.imag) - 1.5))
    return first, complex(
        np.ceil(min(right, high.real) + 1.5), np.ceil(min(bottom, high.imag) + 1.5)
    )


@helper
def _splat(field: Floats, channel: int, place: complex, radius: float, weight: float) -> None:
    """Add a bump, (1 - d²/r²)³, scaled so that a solid body sums to 1."""
    inverse = 1 / radius**2
    weight *= 4 / math.pi * inverse
    rows = range(
        max(0, math.ceil(place.imag - radius)), min(len(field), int(place.imag + radius) + 1)
    )
    first = max(0, math.ceil(place.real - radius))
    for y in rows:
        for x in range(first, min(field.shape[1], int(place.real + radius) + 1)):
            across, down = x - place.real, y - place.imag
            near = max(0.0, 1 - (across * across + down * down) * inverse)
            slope = -6 * inverse * weight * near * near
            field[y, x, channel] += weight * near * near * near
            field[y, x, channel + 1] += slope * across
            field[y, x, channel + 2] += slope * down


@helper
def _blend(field: Floats, plump: float) -> None:
    """Haze irons the steps out of plump bodies. Afterwards the membrane lies at 0."""
    for y in range(field.shape[0]):
        for x in range(field.shape[1]):
            for part in range(3):
                field[y, x, part] += 0.66 * plump * (field[y, x, _HAZE + part] - field[y, x, part])
            field[y, x, _FIELD] -= 0.4 - 0.07 * plump


@inlined
def _hue_step(figure: Figure) -> int:
    return int(figure.hue * STEPS) % STEPS


@helper
def _patches(
    figure: Figure, field: Floats, low: complex, corner: complex, ramps: Ramps, out: Floats, at: int
) -> int:
    hue, girth = _hue_step(figure), math.sqrt(figure.weight / math.pi) + 0.5
    for y in range(field.shape[0] - 1):
        for x in range(field.shape[1] - 1):
            highest = max(
                field[y, x, 0], field[y, x + 1, 0], field[y + 1, x, 0], field[y + 1, x + 1, 0]
            )
            if highest < _FRINGE or at == len(out):
                continue
            out[at, 0], out[at, 1] = corner.real + x, corner.imag + y
            for index in range(4):
                row, column = y + index // 2, x + index % 2
                for channel in range(4):
                    out[at, 2 + 4 * channel + index] = field[row, column, channel]
                toward = (
                    field[row, column, 4] * _TO_LIGHT.real + field[row, column, 5] * _TO_LIGHT.imag
                )
                out[at, 18 + index] = -3 * toward
            for channel in range(3):
                body, core = ramps.body[hue, channel], ramps.core[hue, channel]
                out[at, 22 + channel] = body + 0.55 * figure.lit * (1 - body)
                out[at, 26 + channel] = core + 0.8 * figure.lit * (1 - core)
            away = low + complex(x, y) - figure.nucleus
            out[at, 25], out[at, 29] = figure.plump, figure.caught
            out[at, 30], out[at, 31] = away.real, away.imag
            out[at, 32], out[at, 33] = (
                (1 - 0.6 * figure.lit) / girth,
                figure.marking == Marking.STRIPED,
            )
            at += 1
    return at


@helper
def _cells(
    figure: Figure,
    drops: Drops,
    field: Floats,
    low: complex,
    corner: complex,
    ramps: Ramps,
    light: Light,
    out: Bodies,
    at: int,
) -> int:
    """The true tiles float inside the jelly, and light the ground."""
    hue, girth = _hue_step(figure), math.sqrt(figure.weight / math.pi) + 0.5
    glow = (0.2 + 0.3 * figure.plump + 1.6 * figure.lit) * (1 - figure.caught)
    for drop in range(figure.start, figure.end):
        local, weight = drops.place[drop] - low, drops.weight[drop]
        x, y = int(local.real + 0.5), int(local.imag + 0.5)
        if not (0 <= x < field.shape[1] and 0 <= y < field.shape[0]):
            continue
        inside = (
            field[y, x, 0] + field[y, x, 1] * (local.real - x) + field[y, x, 2] * (local.imag - y)
        )
        heart = 1 / (1 + 3.5 * (length(drops.place[drop] - figure.nucleus) / girth) ** 2)
        if weight > 0:
            shine(
                light, corner + local, ramps.body, hue, glow * weight * (1.25 - min(inside * 2, 1))
            )
            opacity = weight * (0.13 + 0.34 * heart) * min(max(inside * 5 - 0.3, 0.0), 1.0)
        else:
            opacity = 0.26 * (1 + weight) ** 2 * min(max(-inside * 5, 0.0), 1.0)
        if opacity * (1 - figure.caught) < 0.012:
            continue
        cell, place = out.cells, corner + local
        cell[at, 0], cell[at, 1], cell[at, 3] = place.real, place.imag, 0
        cell[at, 2] = 0.05 + 0.15 * (1 - weight) if weight > 0 else 0.17 - 0.12 * weight
        cell[at, 7], cell[at, 11] = opacity * (1 - figure.caught), 0
        for channel in range(3):
            body = ramps.body[hue, channel]
            tint = body + min(1.4 * heart, 1.0) * (weight > 0) * (ramps.core[hue, channel] - body)
            cell[at, 4 + channel] = cell[at, 8 + channel] = tint
        out.cell_tiles[at], out.is_wake[at] = drops.tile[drop], weight <= 0
        at += 1
    return at
