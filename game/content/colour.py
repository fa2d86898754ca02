"""Colour arithmetic in Björn Ottosson's OKLab. Colours are sRGB from 0 to 1, on the last axis."""

import numpy as np

from engine.base.arrays import Floats, Reals

RGB = tuple[float, float, float]

_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
_TO_LAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)


def from_hex(code: str) -> RGB:
    red, green, blue = (part / 255 for part in bytes.fromhex(code))
    return red, green, blue


def _to_oklab(colours: Reals) -> Reals:
    linear = np.where(colours > 0.04045, ((colours + 0.055) / 1.055) ** 2.4, colours / 12.92)
    return np.asarray(np.cbrt(linear @ _TO_CONES.T) @ _TO_LAB.T)


def _from_oklab(lab: Reals) -> Floats:
    linear = ((lab @ np.linalg.inv(_TO_LAB).T) ** 3 @ np.linalg.inv(_TO_CONES).T).clip(0, 1)
    colours = np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
    return np.asarray(colours, np.float32)


def ramp(stops: list[str], steps: int) -> Floats:
    lab = _to_oklab(np.array([from_hex(stop) for stop in stops]))
    places = np.linspace(0, len(stops) - 1, steps)
    return _from_oklab(np.stack([np.interp(places, range(len(stops)), at) for at in lab.T], axis=1))


def from_oklch(lightness: Reals, chroma: float, degrees: Reals) -> Floats:
    angles = np.radians(degrees)
    return _from_oklab(np.stack([lightness, chroma * np.cos(angles), chroma * np.sin(angles)], 1))
