"""Colour arithmetic in Björn Ottosson's OKLab. Colours are sRGB from 0 to 1, on the last axis."""

import numpy as np

from engine.base.arrays import Floats, Reals

RGB = tuple[float, float, float]

# From linear sRGB to the responses of the eye's three kinds of cone.
_TO_CONES = np.array(
    [
        [0.4122214708, 0.5363325363, 0.0514459929],
        [0.2119034982, 0.6806995451, 0.1073969566],
        [0.0883024619, 0.2817188376, 0.6299787005],
    ]
)
# From the cube roots of those responses to lightness, a and b.
_TO_LAB = np.array(
    [
        [0.2104542553, 0.7936177850, -0.0040720468],
        [1.9779984951, -2.4285922050, 0.4505937099],
        [0.0259040371, 0.7827717662, -0.8086757660],
    ]
)


def from_hex(code: str) -> RGB:
    """Return the colour of six hexadecimal digits, such as "3cf0c8"."""
    red, green, blue = bytes.fromhex(code)
    return red / 255, green / 255, blue / 255


def ramp(stops: list[str], steps: int) -> Floats:
    """Return [step, rgb]: colours that pass evenly through the `stops`, which are in hex."""
    lab_stops = _to_oklab(np.array([from_hex(stop) for stop in stops]))
    places = np.linspace(0, len(stops) - 1, steps)
    channels = [np.interp(places, range(len(stops)), channel) for channel in lab_stops.T]
    return _from_oklab(np.stack(channels, axis=1))


def from_oklch(lightness: Reals, chroma: float, degrees: Reals) -> Floats:
    """Return a colour for each lightness and hue, all of one chroma."""
    angles = np.radians(degrees)
    a = chroma * np.cos(angles)
    b = chroma * np.sin(angles)
    return _from_oklab(np.stack([lightness, a, b], axis=1))


def _to_oklab(colours: Reals) -> Reals:
    cones = _to_linear(colours) @ _TO_CONES.T
    return np.asarray(np.cbrt(cones) @ _TO_LAB.T)


def _from_oklab(lab: Reals) -> Floats:
    """Return the colours in sRGB. Those that it cannot show are clipped."""
    cones = (lab @ np.linalg.inv(_TO_LAB).T) ** 3
    linear = cones @ np.linalg.inv(_TO_CONES).T
    return np.asarray(_from_linear(linear.clip(0, 1)), np.float32)


def _to_linear(colours: Reals) -> Reals:
    """Return amounts of light, by undoing the sRGB standard's curve."""
    return np.where(colours > 0.04045, ((colours + 0.055) / 1.055) ** 2.4, colours / 12.92)


def _from_linear(linear: Reals) -> Reals:
    """Return sRGB, by applying that curve to amounts of light."""
    return np.where(linear > 0.0031308, 1.055 * linear ** (1 / 2.4) - 0.055, 12.92 * linear)
