"""Creatures as jelly, with their true tiles afloat in it and a wake behind.

Each square of a grid that a creature's field reaches becomes one *patch*, and the shader draws the
smooth surface between its corners.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Flags, Floats, Ints, Points, Records
from engine.base.jit import inlined, kernel
from engine.board.distances import length
from engine.creatures.record import Marking
from game.content.palettes import STEPS, Ramps
from game.look.field import (
    HAZE,
    HAZE_SLOPE_X,
    HAZE_SLOPE_Y,
    SLOPE_X,
    SLOPE_Y,
    VALUE,
    sample_field,
    sampled_box,
    value_near,
)
from game.look.figures import Drops, Figure
from game.look.frame_time import clamped
from game.look.light import Light, shine
from game.look.picture import PATCH, SPRITE, TILE, TO_LIGHT
from game.look.thorns import MOST_THORNS, add_thorns

_MOST_PATCHES_PER_DROP = 16
_FRINGE = -0.16  # Where the field is lower at every corner, nothing shows.
_BARE_FRINGE = -0.05
_OUTER_FIELD = -0.35  # Its value far from every drop.
_FAINTEST_DROP = 0.012  # The least opacity that is drawn.

# What being lit up does.
_LIT_BODY_WHITENING = 0.55
_LIT_CORE_WHITENING = 0.8
_LIT_SWELL = 0.6  # Of the glow round the nucleus.


class Sightings(NamedTuple):
    """The creatures in view; those on a wrapped board may be seen more than once."""

    number: Ints  # [sighting]
    shift: Points  # [sighting]: from the world's coordinates to those of this copy.
    view_low: complex
    view_high: complex
    base_point: complex  # The picture's.


class Bodies(NamedTuple):
    """The jelly of the creatures in view, and those of their drops that show."""

    patches: Records  # Of `PATCH`.
    instances: Records  # [drop]: of `TILE`.
    tiles: Ints  # [drop]
    is_wake: Flags  # [drop]: whether it is part of a wake, rather than a cell.
    thorns: Records  # Of `SPRITE`.


class Detail(NamedTuple):
    """How much of a body is wanted."""

    cells: bool  # And its wake.
    sheen: bool  # Just outside its membrane.
    patch_side: int  # In tiles.


class _Body(NamedTuple):
    """What has been worked out about one sighting."""

    field: Floats
    low: complex  # Where the field's first sample lies, in the world's coordinates,
    low_in_picture: complex  # and in the picture's.
    hue_step: int
    girth: float  # About the radius that it would have as a disc.
    detail: Detail


def bodies(
    figures: Records, drops: Drops, seen: Sightings, ramps: Ramps, light: Light, detail: Detail
) -> Bodies:
    """Return the instances for the creatures that are seen, and add their glow to `light`."""
    drop_counts = figures["end"] - figures["start"]
    most_drops = int(drop_counts[seen.number].sum())
    out = Bodies(
        patches=np.empty(_MOST_PATCHES_PER_DROP * most_drops, PATCH),
        instances=np.empty(most_drops, TILE),
        tiles=np.empty(most_drops, np.int32),
        is_wake=np.empty(most_drops, bool),
        thorns=np.empty(MOST_THORNS * len(seen.number), SPRITE),
    )
    patch_count, drop_count, thorn_count = _fill_bodies(
        figures, drops, seen, ramps, light, detail, out
    )
    return Bodies(
        patches=out.patches[:patch_count],
        instances=out.instances[:drop_count],
        tiles=out.tiles[:drop_count],
        is_wake=out.is_wake[:drop_count],
        thorns=out.thorns[:thorn_count],
    )


@kernel
def _fill_bodies(
    figures: Records,
    drops: Drops,
    seen: Sightings,
    ramps: Ramps,
    light: Light,
    detail: Detail,
    out: Bodies,
) -> tuple[int, int, int]:
    """Fill `out`, and return how many patches, drops and thorns it then has."""
    thorn_count = 0
    patch_count = 0
    drop_count = 0
    for index in range(len(seen.number)):
        figure: Figure = figures[seen.number[index]]
        shift = seen.shift[index]
        low, high = sampled_box(figure, drops, seen.view_low - shift, seen.view_high - shift)
        low, high = _out_to_grid(low, high, detail.patch_side)
        width = int(high.real - low.real) + 1
        height = int(high.imag - low.imag) + 1
        field = sample_field(figure, drops, low, max(width, 0), max(height, 0))
        hue_step = int(figure.hue * STEPS) % STEPS
        girth = math.sqrt(figure.weight / math.pi) + 0.5
        body = _Body(field, low, low + shift - seen.base_point, hue_step, girth, detail)
        patch_count = _add_patches(figure, body, ramps, out.patches, patch_count)
        drop_count = _add_drops(figure, body, drops, ramps, light, out, drop_count)
        nucleus = figure.nucleus - low
        colour = ramps.body[hue_step]
        thorn_count = add_thorns(
            figure, field, nucleus, body.low_in_picture, colour, out.thorns, thorn_count
        )
    return patch_count, drop_count, thorn_count


@inlined
def _out_to_grid(low: complex, high: complex, side: int) -> tuple[complex, complex]:
    """Return a box widened to the patches' grid. If that moved with a body, it would flicker."""
    before = complex(low.real % side, low.imag % side)
    after = complex(-high.real % side, -high.imag % side)
    return low - before, high + after


@inlined
def _add_patches(figure: Figure, body: _Body, ramps: Ramps, patches: Records, count: int) -> int:
    """Add a patch for each square of the field that shows, and return the new count."""
    field = body.field
    fringe = _FRINGE if body.detail.sheen else _BARE_FRINGE
    side = body.detail.patch_side
    for y in range(0, field.shape[0] - side, side):
        for x in range(0, field.shape[1] - side, side):
            if _highest_in(field, x, y, side) < fringe or count == len(patches):
                continue
            patch = patches[count]
            patch.top_left = body.low_in_picture + complex(x, y)
            patch.side = side
            patch.from_nucleus = body.low + complex(x, y) - figure.nucleus
            _set_corners(patch, field, x, y, side)
            _set_looks(patch, figure, body, ramps)
            count += 1
    return count


@inlined
def _highest_in(field: Floats, left: int, top: int, side: int) -> float:
    """Return the highest sample of the field in a square, its edges included."""
    highest = field[top, left, VALUE]
    for y in range(top, top + side + 1):
        for x in range(left, left + side + 1):
            highest = max(highest, field[y, x, VALUE])
    return float(highest)


@inlined
def _set_corners(patch: np.record, field: Floats, left: int, top: int, side: int) -> None:
    for corner in range(4):
        x = left + corner % 2 * side
        y = top + corner // 2 * side
        patch.field[corner] = field[y, x, VALUE]
        patch.slope_x[corner] = field[y, x, SLOPE_X]
        patch.slope_y[corner] = field[y, x, SLOPE_Y]
        patch.haze[corner] = field[y, x, HAZE]
        # The skin faces the light where the haze thins toward it.
        rise_across = field[y, x, HAZE_SLOPE_X] * TO_LIGHT.real
        rise_down = field[y, x, HAZE_SLOPE_Y] * TO_LIGHT.imag
        patch.facing[corner] = -3 * (rise_across + rise_down)


@inlined
def _set_looks(patch: np.record, figure: Figure, body: _Body, ramps: Ramps) -> None:
    """Set what is the same for all the patches of a body."""
    for channel in range(3):
        flesh = ramps.body[body.hue_step, channel]
        core = ramps.core[body.hue_step, channel]
        patch.body_colour[channel] = flesh + _LIT_BODY_WHITENING * figure.lit * (1 - flesh)
        patch.core_colour[channel] = core + _LIT_CORE_WHITENING * figure.lit * (1 - core)
    patch.plumpness = figure.plumpness
    patch.caught = figure.caught
    patch.inverse_girth = (1 - _LIT_SWELL * figure.lit) / body.girth
    patch.striped = figure.marking == Marking.STRIPED


@inlined
def _add_drops(
    figure: Figure, body: _Body, drops: Drops, ramps: Ramps, light: Light, out: Bodies, count: int
) -> int:
    """Add a tile for each drop that shows, and return the new count. Cells light the ground."""
    field = body.field
    freedom = 1 - figure.caught
    glow = (0.2 + 0.3 * figure.plumpness + 1.6 * figure.lit) * freedom
    for drop in range(figure.start, figure.end):
        if drops.weight[drop] <= 0 and not body.detail.cells:
            continue
        in_field = drops.place[drop] - body.low
        x = int(in_field.real + 0.5)
        y = int(in_field.imag + 0.5)
        is_in_field = 0 <= x < field.shape[1] and 0 <= y < field.shape[0]
        depth = value_near(field, x, y, in_field) if is_in_field else _OUTER_FIELD
        centre = body.low_in_picture + in_field
        weight = drops.weight[drop]

        if weight > 0:  # A cell, which is brightest near the nucleus and fades at the membrane.
            shallowness = 1.25 - min(depth * 2, 1)
            shine(light, centre, ramps.body, body.hue_step, glow * weight * shallowness)
            girths_away = length(drops.place[drop] - figure.nucleus) / body.girth
            nearness = 1 / (1 + 3.5 * girths_away**2)
            opacity = weight * (0.13 + 0.34 * nearness) * clamped(depth * 5 - 0.3, 0.0, 1.0)
            gap = 0.05 + 0.15 * (1 - weight)
            core_share = min(1.4 * nearness, 1.0)
        else:  # Part of a wake, which shows only outside the body and shrinks as it fades.
            opacity = 0.26 * (1 + weight) ** 2 * clamped(-depth * 5, 0.0, 1.0)
            gap = 0.17 - 0.12 * weight
            core_share = 0.0
        opacity *= freedom
        if opacity < _FAINTEST_DROP or not body.detail.cells:
            continue

        instance = out.instances[count]
        instance.centre = centre
        instance.gap = gap
        instance.opacity = opacity
        _set_tint(instance, ramps, body.hue_step, core_share)
        out.tiles[count] = drops.tile[drop]
        out.is_wake[count] = weight <= 0
        count += 1
    return count


@inlined
def _set_tint(instance: np.record, ramps: Ramps, hue_step: int, core_share: float) -> None:
    """Make a tile glass of one colour, between the body's and the core's."""
    instance.solidity = 0
    instance.hatching = 0
    for channel in range(3):
        flesh = ramps.body[hue_step, channel]
        tint = flesh + core_share * (ramps.core[hue_step, channel] - flesh)
        instance.colour[channel] = tint
        instance.shadow[channel] = tint
