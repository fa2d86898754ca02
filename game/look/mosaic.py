"""Life as a lit mosaic. Each tile in view remembers how bright and how old it is."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from engine.base.arrays import Bytes, Floats, Ints, Records
from engine.base.jit import inlined, kernel
from engine.life.terrain import SEAT, WALL
from engine.world import World
from game.content.palettes import STEPS, Ramps
from game.look.camera import View
from game.look.light import Light, shine
from game.look.picture import TILE_FLOATS, Tiles
from game.look.visible_tiles import VisibleTiles

_MEMORY = np.dtype([("level", "f4"), ("age", "f4"), ("glow", "f4"), ("frame", "i4")])
_AFTERGLOW = 18  # Generations.
_OLD = 16


class FrameTime(NamedTuple):
    """How much time has passed since the last frame."""

    seconds: float
    ticks: float  # Smoothed, so that it need not be whole.
    rate: float  # Ticks a second; 0 when paused.
    stepped: bool  # Whether the world's tick has changed.


class _Easing(NamedTuple):
    frame: int
    generations: float
    stepped: bool
    floor: float  # How far a tile goes toward its true state in this frame,
    seat: float  # and how far a seat does.
    states: int


class _Style(NamedTuple):
    low: complex
    high: complex
    gap: float
    faintest: float  # Less afterglow than this is not drawn.
    plain: bool


class Mosaic:
    def __init__(self, tile_count: int) -> None:
        self.memory: Records = np.zeros(tile_count, _MEMORY)  # Unseen parts take up no memory.
        self._frame = 0

    def follow(self, world: World, stage: VisibleTiles, beat: FrameTime) -> None:
        self._frame += 1
        rate = beat.rate / world.life_every
        floor = min(max(0.3 / rate, 0.035), 0.07) if rate else 0.035
        # A hall blinks as a whole, so seats fade too slowly to strobe at any speed.
        seat = min(max(0.15 * rate, 0.4), 1.5) if rate else 0.12
        floor, seat = (1 - math.exp(-beat.seconds / lag) for lag in (floor, seat))
        generations = beat.ticks / world.life_every
        easing = _Easing(self._frame, generations, beat.stepped, floor, seat, world.rule.states)
        _follow(self.memory, stage.tiles, world.life, world.terrain, easing)

    def tiles(
        self,
        world: World,
        stage: VisibleTiles,
        view: View,
        ramps: Ramps,
        light: Light,
        faintest: float,
        *,
        plain: bool,
    ) -> Tiles:
        """Afterglow below `faintest` is left out."""
        low, high = view.low - stage.origin - (2 + 2j), view.high - stage.origin + (2 + 2j)
        style = _Style(low, high, 0.02 + min(0.4 / view.zoom, 0.06), faintest, plain)
        instances, ends = np.empty((len(stage.tiles), TILE_FLOATS), np.float32), stage.ends.copy()
        layers = (world.life, world.terrain)
        _list(self.memory, stage.tiles, stage.places, *layers, ramps, style, light, instances, ends)
        return Tiles(instances[: ends[-1]], ends)


@kernel
def _follow(memory: Records, tiles: Ints, life: Bytes, terrain: Bytes, easing: _Easing) -> None:
    for tile in tiles:
        seen, state = memory[tile], life[tile]
        if seen["frame"] == easing.frame:
            continue
        dying = (state - 1.0) / (easing.states - 1)
        target = 1.0 if state == 1 else (0.95 - 0.6 * dying) * (state > 1)
        share = easing.seat if terrain[tile] == SEAT else easing.floor
        if seen["frame"] != easing.frame - 1 and easing.frame > 1:  # It has just come into view.
            seen["glow"], seen["age"], share = 0, _OLD, 1.0
        seen["frame"] = easing.frame
        if state == 1:
            newborn = seen["glow"] < 1
            seen["age"] = (
                0 if newborn and share < 1 else min(seen["age"] + easing.generations, _OLD)
            )
            seen["glow"] = 1
        elif state > 1:  # Dying states run through the colours of age.
            seen["age"], seen["glow"] = max(seen["age"], _OLD**dying - 1), 0.99
        elif (
            seen["glow"] >= 0.99 and not easing.stepped and easing.generations == 0
        ):  # It was erased, rather than dying.
            seen["glow"] = 0
        else:
            seen["glow"] = max(0, min(seen["glow"], 0.98) - easing.generations / _AFTERGLOW)
        if target > seen["level"] and terrain[tile] != SEAT:  # A half-lit birth looks grey.
            share = 1 - (1 - share) ** 3
        level = seen["level"] + share * (target - seen["level"])
        seen["level"] = level if level > 0.02 or target else 0


@kernel
def _list(
    memory: Records,
    tiles: Ints,
    places: NDArray[np.complex64],
    life: Bytes,
    terrain: Bytes,
    ramps: Ramps,
    style: _Style,
    light: Light,
    out: Floats,
    ends: Ints,
) -> None:
    """Fill `out` with the tiles that show, and change `ends` to match."""
    count = start = 0
    for shape in range(len(ends)):
        for index in range(start, ends[shape]):
            tile, place = tiles[index], places[index]
            seen, ground = memory[tile], terrain[tile]
            level, glow = seen["level"], seen["glow"] * (ground != SEAT)
            if style.plain and ground != SEAT:
                level = (life[tile] == 1) + 0.4 * (life[tile] > 1)
            across = style.low.real < place.real < style.high.real
            shown = level > 0.3 * style.faintest or ground or glow > style.faintest
            if not (shown and across and style.low.imag < place.imag < style.high.imag):
                continue
            out[count, 0], out[count, 1], out[count, 11] = place.real, place.imag, 0
            if ground == WALL:
                _stone(out, count, ramps, style.gap, tile)
            else:
                age = 0 if style.plain else _age_step(seen["age"])
                faded = 0.0 if style.plain else min(1.0, (1 - glow) / (1 - style.faintest))
                _glass(out, count, ramps, style.gap, ground == SEAT, faded)
                _enamel(out, count, ramps, style.gap, age, level)
                shine(light, place, ramps.bloom, age, level)
            count += 1
        start, ends[shape] = ends[shape], count


@inlined
def _age_step(age: float) -> int:
    return min(int(math.log2(1 + age) / math.log2(_OLD) * STEPS), STEPS - 1)


@inlined
def _stone(out: Floats, at: int, ramps: Ramps, gap: float, tile: int) -> None:
    grain = 0.82 + 0.18 * (tile * 2654435761 >> 12 & 15) / 15
    out[at, 2], out[at, 3], out[at, 7] = 0.6 * gap, 0.6, 1
    for channel in range(3):
        out[at, 4 + channel] = ramps.stone[0, channel] * grain
        out[at, 8 + channel] = ramps.stone[0, channel] * grain * ramps.shade


@inlined
def _glass(out: Floats, at: int, ramps: Ramps, gap: float, seat: bool, faded: float) -> None:
    """An empty seat, or afterglow."""
    step = int(faded * (STEPS - 1))
    out[at, 2], out[at, 3] = gap + (0.06 if seat else 0.075 * faded), 0
    out[at, 7] = 0.33 if seat else 0.5 * (1 - faded) ** 2
    for channel in range(3):
        colour = ramps.stone[1, channel] if seat else ramps.afterglow[step, channel]
        out[at, 4 + channel], out[at, 8 + channel] = colour, colour * (2 * ramps.shade - 0.95)


@inlined
def _enamel(out: Floats, at: int, ramps: Ramps, gap: float, age: int, level: float) -> None:
    """Turn glass into a live tile, as far as `level` says."""
    older = min(age + STEPS * 3 // 10, STEPS - 1)
    opacity = out[at, 7] + level * (1 - out[at, 7])
    share = level / max(opacity, 1e-6)
    out[at, 2] += level * (gap - out[at, 2])
    out[at, 3], out[at, 7] = level, opacity
    for channel in range(3):
        out[at, 4 + channel] += share * (ramps.age[age, channel] - out[at, 4 + channel])
        shadow = ramps.age[older, channel] * ramps.shade
        out[at, 8 + channel] += share * (shadow - out[at, 8 + channel])
