"""Palettes, and the tables of colours that are worked out from them."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Floats
from engine.base.errors import require_known
from game.content.colour import RGB, from_hex, from_oklch, ramp
from game.content.palette_tables import PaletteTable, palette_tables

STEPS = 64
_WHOLE_WHEEL = (0, 360)


class Ramps(NamedTuple):
    """Each is [step, rgb]."""

    age: Floats
    afterglow: Floats
    bloom: Floats  # The light that a live tile of this age gives off.
    body: Floats  # By hue.
    core: Floats
    stone: Floats  # Walls, and then empty seats.
    shade: float  # How bright a tile's dark side is.


@dataclass(frozen=True, eq=False)
class Palette:
    name: str
    about: str
    light: bool  # Whether colours cover like paint, rather than add like light.
    ground: tuple[RGB, ...]
    grid: RGB
    ink: RGB
    ramps: Ramps

    @property
    def accent(self) -> RGB:
        red, green, blue = self.ramps.age[STEPS // 4].tolist()
        return red, green, blue

    def body_colour(self, hue: float) -> RGB:
        red, green, blue = self.ramps.body[int(hue * STEPS) % STEPS].tolist()
        return red, green, blue


def _creature_colours(spec: PaletteTable, every_hue: bool) -> tuple[Floats, Floats]:
    wheel = (np.arange(STEPS) + 0.5) / STEPS
    if spec.colours:
        codes, ends = zip(*spec.colours, strict=True)
        bodies = np.array([from_hex(code) for code in codes], np.float32)
        bodies = bodies[np.searchsorted(ends, wheel)]
        return bodies, bodies**0.6
    light = spec.light
    degrees = np.interp(wheel, (0, 1), _WHOLE_WHEEL if every_hue else spec.hues)
    # The core turns round the wheel, but never into lime, which looks sickly.
    turn = -45 if light else np.where(abs(degrees % 360 - 90) < 32, -35, 40)
    body, core = (
        from_oklch((0.6 if light else 0.78) + 0.075 * np.cos(np.radians(at - 125)), spec.chroma, at)
        for at in (degrees, degrees + turn)
    )
    return body, core


@cache
def palette_named(name: str, every_hue: bool = False) -> Palette:
    """With `every_hue`, creatures are as unlike one another as the palette allows."""
    require_known("palette", name, palette_tables())
    spec = palette_tables()[name]
    light, grid = spec.light, from_hex(spec.grid)
    ground = tuple(map(from_hex, spec.ground))
    age = ramp(spec.age, STEPS)
    bloom = age[np.minimum(np.arange(STEPS) + STEPS // 3, STEPS - 1)] ** 1.8
    if spec.bloom:
        bloom[:] = from_hex(spec.bloom)
    middle = np.array(ground[-1])
    stone = [
        middle + share * (np.mean(grid) * 0.5 + np.array(grid) * 0.5 - middle)
        for share in (0.8 if light else 0.5, 0.9)
    ]
    ramps = Ramps(
        age,
        ramp(spec.afterglow, STEPS),
        bloom * np.float32(not light),
        *_creature_colours(spec, every_hue),
        np.array(stone, np.float32),
        0.8 if light else 0.64,
    )
    return Palette(name, spec.about, light, ground, grid, from_hex(spec.ink), ramps)
