"""Life as a lit mosaic: live tiles are enamel, afterglow and empty seats glass, and walls stone."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.base.arrays import Bytes, Floats, Ints, Records
from engine.base.jit import inlined, kernel
from engine.lagoon.state import TINTS
from engine.life.terrain import FLOOR, SEAT, WALL
from game.content.palettes import STEPS, Ramps
from game.look.light import Light, shine
from game.look.picture import TILE, Picture, Tiles
from game.look.tile_memory import LIVE_GLOW, OLDEST_AGE, Trace
from game.look.visible_tiles import OVERHANG, SCRAMBLE, VisibleTiles

_WALL_STEP, _SEAT_STEP = range(2)  # Of a palette's ramp for stone.
_SHADOW_STEPS = STEPS * 3 // 10  # A live tile's dark side has the colour of one so much older.
_PLAIN_DYING_LEVEL = 0.4
_BUD_GAP = 0.3  # Round a tile that has only just begun to open.

_TINTED_OPACITY = 0.72
_TINTED_AFTERGLOW = 0.2
_TINTED_BLOOM = 0.55


class TileLayers(NamedTuple):
    """What there is to show on each tile."""

    traces: Records  # A `TileMemory`'s.
    life: Bytes
    terrain: Bytes
    tint: Bytes | None = None  # A lagoon's, which takes the place of the colours of age.


class _Source(NamedTuple):
    """What the mosaic is made from."""

    tiles: Ints  # The visible ones, in order of shape.
    places: NDArray[np.complex64]  # Their centres, from the picture's base point.
    traces: Records  # [tile]
    life: Bytes  # [tile]
    terrain: Bytes  # [tile]
    tint: Bytes  # [tile], or else empty.


class _Settings(NamedTuple):
    """Which tiles are drawn, and how."""

    low: complex  # The box that their centres lie in, from the picture's base point.
    high: complex
    gap: float  # Round a live tile.
    faintest_glow: float
    plain: bool


def mosaic(
    picture: Picture,
    layers: TileLayers,
    visible: VisibleTiles,
    light: Light,
    faintest_glow: float,
) -> Tiles:
    """Return the tiles that show, and add their bloom to `light`. Fainter afterglow is left out."""
    view = picture.view
    tint = np.zeros(0, np.uint8) if layers.tint is None else layers.tint
    source = _Source(
        visible.tiles, visible.places, layers.traces, layers.life, layers.terrain, tint
    )
    settings = _Settings(
        low=view.low - visible.base_point - OVERHANG,
        high=view.high - visible.base_point + OVERHANG,
        gap=0.02 + min(0.4 / view.zoom, 0.06),
        faintest_glow=faintest_glow,
        plain=picture.plain,
    )
    instances = np.empty(len(visible.tiles), TILE)
    ends = visible.ends.copy()
    _fill_mosaic(source, settings, picture.palette.ramps, light, instances, ends)
    return Tiles(instances[: ends[-1]], ends)


@kernel
def _fill_mosaic(
    source: _Source, settings: _Settings, ramps: Ramps, light: Light, out: Records, ends: Ints
) -> None:
    """Fill `out` with the tiles that show, and change `ends` from the source's to theirs."""
    count = 0
    start = 0
    for shape in range(len(ends)):
        for index in range(start, ends[shape]):
            tile = source.tiles[index]
            trace: Trace = source.traces[tile]
            terrain = source.terrain[tile]
            if (trace.level + trace.glow == 0) & (terrain == FLOOR) & (source.life[tile] == 0):
                continue  # Most tiles are bare, so this is one branch.
            place = source.places[index]
            level = trace.level
            if settings.plain and terrain != SEAT:
                level = _plain_level(source.life[tile])
            if not _shows(place, terrain, level, trace.glow, settings):
                continue

            instance = out[count]
            count += 1
            instance.centre = place
            instance.hatching = 0
            if terrain == WALL:
                _make_wall(instance, ramps, settings.gap, tile)
                continue
            if len(source.tint) and terrain == FLOOR:
                hue_step = source.tint[tile] * STEPS // TINTS
                _make_tinted(instance, ramps, settings, hue_step, trace, level)
                shine(light, place, ramps.body, hue_step, _TINTED_BLOOM * level)
                continue
            if terrain == SEAT:
                _make_empty_seat(instance, ramps, settings.gap)
            else:
                _make_afterglow(instance, ramps, settings, trace.glow)
            age_step = 0 if settings.plain else _age_step(trace.age)
            is_alive = terrain == FLOOR and trace.glow >= LIVE_GLOW
            _blend_in_enamel(instance, ramps, settings.gap, age_step, level, is_alive)
            if terrain == FLOOR and not settings.plain:
                _open_gradually(instance, trace)
            shine(light, place, ramps.bloom, age_step, level)
        start = ends[shape]
        ends[shape] = count


@inlined
def _plain_level(state: int) -> float:
    if state > 1:
        return _PLAIN_DYING_LEVEL
    return float(state)


@inlined
def _shows(place: complex, terrain: int, level: float, glow: float, settings: _Settings) -> bool:
    """Return whether a tile is in view, and has anything on it that is worth drawing."""
    faintest = settings.faintest_glow
    if level <= 0.3 * faintest and terrain == FLOOR and glow <= faintest:
        return False
    low, high = settings.low, settings.high
    return low.real < place.real < high.real and low.imag < place.imag < high.imag


@inlined
def _age_step(age: float) -> int:
    """Return the step of a palette's ramps for an age. The young change colour fastest."""
    oldness = math.log2(1 + age) / math.log2(OLDEST_AGE)
    return min(int(oldness * STEPS), STEPS - 1)


@inlined
def _make_wall(instance: np.record, ramps: Ramps, gap: float, tile: int) -> None:
    grain = (tile * SCRAMBLE >> 12) & 15
    brightness = 0.82 + 0.18 * grain / 15
    instance.gap = 0.6 * gap
    instance.solidity = 0.6
    instance.opacity = 1
    for channel in range(3):
        colour = ramps.stone[_WALL_STEP, channel] * brightness
        instance.colour[channel] = colour
        instance.shadow[channel] = colour * ramps.shade


@inlined
def _make_empty_seat(instance: np.record, ramps: Ramps, gap: float) -> None:
    instance.gap = gap + 0.06
    instance.opacity = 0.33
    _colour_glass(instance, ramps.stone, _SEAT_STEP, ramps.shade)


@inlined
def _make_afterglow(instance: np.record, ramps: Ramps, settings: _Settings, glow: float) -> None:
    """Make glass that shrinks and fades with the glow, to nothing at the faintest that is drawn."""
    faded = 0.0 if settings.plain else min(1.0, (1 - glow) / (1 - settings.faintest_glow))
    instance.gap = settings.gap + 0.075 * faded
    instance.opacity = 0.5 * (1 - faded) ** 2
    _colour_glass(instance, ramps.afterglow, int(faded * (STEPS - 1)), ramps.shade)


@inlined
def _make_tinted(
    instance: np.record, ramps: Ramps, settings: _Settings, step: int, trace: Trace, level: float
) -> None:
    """Make a lagoon's tile, in the colour of whoever eats it, which deepens with age."""
    faded = 1.0 if settings.plain else min(1.0, (1 - trace.glow) / (1 - settings.faintest_glow))
    glass = _TINTED_AFTERGLOW * (1 - faded) ** 2
    instance.opacity = glass + level * (_TINTED_OPACITY - glass)
    instance.gap = settings.gap + 0.04 + 0.12 * (1 - level)
    instance.solidity = 0.6 * level
    deepening = 0.35 + 0.5 * _age_step(trace.age) / STEPS
    for channel in range(3):
        colour = ramps.body[step, channel]
        colour *= 1 - deepening * (1 - colour)
        instance.colour[channel] = colour
        instance.shadow[channel] = colour * ramps.shade
    if not settings.plain:
        _open_gradually(instance, trace)


@inlined
def _open_gradually(instance: np.record, trace: Trace) -> None:
    """Let a tile that is born on bare ground grow from its middle. Faint, it would look grey."""
    instance.gap += _BUD_GAP * (1 - trace.openness)
    if trace.glow >= LIVE_GLOW:
        instance.opacity = max(instance.opacity, min(2 * trace.level, 1.0) * _TINTED_OPACITY)


@inlined
def _colour_glass(instance: np.record, ramp: Floats, step: int, shade: float) -> None:
    glass_shade = 2 * shade - 0.95  # Its dark side is darker than enamel's.
    for channel in range(3):
        colour = ramp[step, channel]
        instance.colour[channel] = colour
        instance.shadow[channel] = colour * glass_shade


@inlined
def _blend_in_enamel(
    instance: np.record, ramps: Ramps, gap: float, age_step: int, level: float, is_alive: bool
) -> None:
    """Turn glass into a live tile, as far as `level` says."""
    opacity = instance.opacity + level * (1 - instance.opacity)
    instance.gap += level * (gap - instance.gap)
    instance.solidity = level
    instance.opacity = opacity

    share = level / max(opacity, 1e-6)
    share = share * share * (3 - 2 * share)  # Half way between two colours is often grey.
    if is_alive:
        share = 1 - (1 - share) ** 3
    shadow_step = min(age_step + _SHADOW_STEPS, STEPS - 1)
    for channel in range(3):
        colour = ramps.age[age_step, channel]
        shadow = ramps.age[shadow_step, channel] * ramps.shade
        instance.colour[channel] += share * (colour - instance.colour[channel])
        instance.shadow[channel] += share * (shadow - instance.shadow[channel])
