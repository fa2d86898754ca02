"""Palettes, and the tables of colours that are worked out from them."""

from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

import numpy as np
from msgspec import structs

from engine.base.arrays import Floats, Reals
from engine.base.errors import require_known
from game.content.colour import RGB, from_hex, from_oklch, ramp
from game.content.palette_tables import PaletteTable, Water, palette_tables

STEPS = 64  # Colours in a ramp.

# Hues, in OKLCH degrees.
_WHOLE_WHEEL = (0, 360)
_YELLOW = 90
_LIME = 125

# Life that hurts, as in assets/palettes.toml.
_HAZARD_AGE = ["ff6068", "ff3048", "ff2440", "f81c38", "f01430"]
_PALE_HAZARD_AGE = ["f02840", "d81030", "b00828"]
_HAZARD_AFTERGLOW = ["901028", "500818"]
_HAZARD_BLOOM = "ff2038"


class Ramps(NamedTuple):
    """The tables that kernels look colours up in. Each array is [step, rgb]."""

    age: Floats  # Of a live tile, from newborn to old.
    afterglow: Floats  # Of a tile that has died, from fresh to faint.
    bloom: Floats  # The light that a live tile of this age gives off.
    body: Floats  # Of a creature, by its hue.
    core: Floats  # Likewise.
    stone: Floats  # Just two steps: walls, and then empty seats.
    shade: float  # How bright a tile's dark side is.


@dataclass(frozen=True, eq=False)
class Palette:
    """Every colour of a picture, and those that the interface takes its own from."""

    name: str
    about: str
    is_pale: bool  # Whether colours cover like paint, rather than add like light.
    ground: tuple[RGB, ...]  # From the corners to the middle.
    grid: RGB
    ink: RGB  # Of text.
    accent: RGB  # That highlights things: the colour of a young tile.
    ramps: Ramps

    def body_colour(self, hue: float) -> RGB:
        """Return the colour of a creature, whose `hue` goes once round from 0 to 1."""
        red, green, blue = self.ramps.body[int(hue * STEPS) % STEPS].tolist()
        return red, green, blue


@cache
def palette_named(name: str, every_hue: bool = False) -> Palette:
    """Return this palette, or say which ones there are.

    With `every_hue`, creatures are as unlike one another as the palette allows.
    """
    require_known("palette", name, palette_tables())
    return _palette(name, palette_tables()[name], every_hue)


@cache
def arena_palette(name: str, water: Water | None = None) -> Palette:
    """Return a palette in which Life is red, as nothing else is, and perhaps in other `water`."""
    usual = palette_named(name, every_hue=True)
    table = palette_tables()[name]
    age = _PALE_HAZARD_AGE if table.light else _HAZARD_AGE
    table = structs.replace(table, age=age, afterglow=_HAZARD_AFTERGLOW, bloom=_HAZARD_BLOOM)
    if water:
        table = structs.replace(table, ground=water.ground, grid=water.grid)
    return replace(_palette(name, table, every_hue=True), accent=usual.accent)


def _palette(name: str, table: PaletteTable, every_hue: bool) -> Palette:
    ramps = _ramps(table, every_hue)
    red, green, blue = ramps.age[STEPS // 4].tolist()
    return Palette(
        name=name,
        about=table.about,
        is_pale=table.light,
        ground=tuple(from_hex(code) for code in table.ground),
        grid=from_hex(table.grid),
        ink=from_hex(table.ink),
        accent=(red, green, blue),
        ramps=ramps,
    )


def _ramps(table: PaletteTable, every_hue: bool) -> Ramps:
    age = ramp(table.age, STEPS)
    body, core = _creature_colours(table, every_hue)
    return Ramps(
        age=age,
        afterglow=ramp(table.afterglow, STEPS),
        bloom=_bloom_colours(table, age),
        body=body,
        core=core,
        stone=_stone_colours(table),
        shade=0.8 if table.light else 0.64,
    )


def _bloom_colours(table: PaletteTable, age: Floats) -> Floats:
    """Return the light of each age: the palette's own, or else an older tile's colour, deepened."""
    if table.light:  # Paint does not glow.
        return np.zeros_like(age)
    if table.bloom:
        return np.full_like(age, from_hex(table.bloom))
    older = np.minimum(np.arange(STEPS) + STEPS // 3, STEPS - 1)
    return age[older] ** 1.8


def _stone_colours(table: PaletteTable) -> Floats:
    """Return the colours of walls and of empty seats, which lie between the ground and the grid."""
    ground = np.array(from_hex(table.ground[-1]))
    grid = np.array(from_hex(table.grid))
    greyed_grid = grid.mean() * 0.5 + grid * 0.5
    wall_share = 0.8 if table.light else 0.5
    wall = ground + wall_share * (greyed_grid - ground)
    seat = ground + 0.9 * (greyed_grid - ground)
    return np.array([wall, seat], np.float32)


def _creature_colours(table: PaletteTable, every_hue: bool) -> tuple[Floats, Floats]:
    """Return the colours of bodies and of cores, for each step round the colour wheel."""
    wheel = (np.arange(STEPS) + 0.5) / STEPS
    if table.colours:
        codes, reaches = zip(*table.colours, strict=True)
        listed = np.array([from_hex(code) for code in codes], np.float32)
        bodies = listed[np.searchsorted(reaches, wheel)]
        return bodies, bodies**0.6
    hue_range = _WHOLE_WHEEL if every_hue else table.hues
    body_hues = np.interp(wheel, (0, 1), hue_range)
    core_hues = _core_hues(table, body_hues)
    return _colours_of_hues(table, body_hues), _colours_of_hues(table, core_hues)


def _core_hues(table: PaletteTable, body_hues: Reals) -> Reals:
    """Return hues a little way round the wheel, but never into lime, which looks sickly."""
    if table.light:
        return body_hues - 45
    yellowish = abs(body_hues % 360 - _YELLOW) < 32
    return body_hues + np.where(yellowish, -35, 40)


def _colours_of_hues(table: PaletteTable, hues: Reals) -> Floats:
    """Return a creature's colour for each hue. They are lightest at lime."""
    mean_lightness = 0.6 if table.light else 0.78
    lightness = mean_lightness + 0.075 * np.cos(np.radians(hues - _LIME))
    return from_oklch(lightness, table.chroma, hues)
