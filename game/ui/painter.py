"""Free drawing over the world or in a panel. Points are complex, in pixels."""

import cmath
import math
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

import numpy as np
from slimgui import imgui

from engine.base.arrays import Bytes
from game.content.colour import RGB
from game.look.camera import xy
from game.ui.theme import RGBA, Theme, faded

Colour = RGB | RGBA

# This frame's masks and pictures, by the names under which Dear ImGui knows them as textures.
images: dict[int, Bytes] = {}


def _packed(colour: Colour) -> int:
    return imgui.color_convert_float4_to_u32((*colour, 1.0)[:4])  # type: ignore[arg-type]


def printable(text: str) -> str:
    """A file's name need not be valid Unicode."""
    return text.encode(errors="replace").decode().replace("\0", "?")


class Painter:
    """Widths of lines and sizes of text are in ems."""

    def __init__(self, theme: Theme, sheet: imgui.DrawList) -> None:
        self.theme, self.em, self._sheet = theme, theme.em, sheet

    @classmethod
    def over_world(cls, theme: Theme) -> "Painter":
        return cls(theme, imgui.get_background_draw_list())

    @classmethod
    def in_window(cls, theme: Theme) -> "Painter":
        return cls(theme, imgui.get_window_draw_list())

    @property
    def screen(self) -> complex:
        return complex(*imgui.get_io().display_size)

    @contextmanager
    def clipped(self, low: complex, high: complex) -> Iterator[None]:
        self._sheet.push_clip_rect(xy(low), xy(high), True)
        yield
        self._sheet.pop_clip_rect()

    def line(
        self, points: Iterable[complex], colour: Colour, width: float = 0.1, *, closed: bool = False
    ) -> None:
        flags = imgui.DrawFlags.CLOSED if closed else imgui.DrawFlags.NONE
        self._sheet.add_polyline(list(map(xy, points)), _packed(colour), flags, width * self.em)

    def polygon(self, corners: Iterable[complex], colour: Colour) -> None:
        """Clockwise."""
        self._sheet.add_concave_poly_filled(list(map(xy, corners)), _packed(colour))

    def disc(self, centre: complex, radius: float, colour: Colour) -> None:
        self._sheet.add_circle_filled(xy(centre), radius, _packed(colour))

    def ring(self, centre: complex, radius: float, colour: Colour, width: float = 0.1) -> None:
        self._sheet.add_circle(xy(centre), radius, _packed(colour), 0, width * self.em)

    def dashed_ring(
        self, centre: complex, radius: float, colour: Colour, turn: float, width: float = 0.1
    ) -> None:
        dashes = min(max(round(radius / self.em * 4), 8), 48)
        for dash in range(dashes):
            angles = turn + (dash + np.array([0, 0.25, 0.5])) * math.tau / dashes
            self.line(centre + radius * np.exp(1j * angles), colour, width)

    def box(self, low: complex, high: complex, colour: Colour, rounding: float = 0.0) -> None:
        self._sheet.add_rect_filled(xy(low), xy(high), _packed(colour), rounding * self.em)

    def frame(
        self, low: complex, high: complex, colour: Colour, rounding: float = 0.0, width: float = 0.1
    ) -> None:
        self._sheet.add_rect(
            xy(low), xy(high), _packed(colour), rounding * self.em, thickness=width * self.em
        )

    def shade(self, low: complex, high: complex, colour: RGB, left: float, right: float) -> None:
        """A box whose opacity changes from side to side."""
        first, last = _packed(faded(colour, left)), _packed(faded(colour, right))
        self._sheet.add_rect_filled_multi_color(xy(low), xy(high), first, last, last, first)

    def mask(self, mask: Bytes, low: complex, high: complex, colour: Colour, shown: float) -> None:
        """Paints through an image that never changes; `shown` is the share of its width."""
        images[id(mask)] = mask
        corners = ((1 - shown) / 2, 0), ((1 + shown) / 2, 1)
        self._sheet.add_image(id(mask), xy(low), xy(high), *corners, _packed(colour))

    def picture(self, pixels: Bytes, low: complex, high: complex) -> None:
        """Shows an image, [y, x, rgba], that never changes."""
        self.mask(pixels, low, high, (1.0, 1.0, 1.0), 1.0)

    def arrow(self, start: complex, end: complex, colour: Colour, width: float = 0.16) -> None:
        back = (start - end) / (abs(start - end) + 1e-9) * 4 * width * self.em
        self.line((start, end + 0.8 * back), colour, width)
        self.polygon((end, end + back * (1 - 0.6j), end + back * (1 + 0.6j)), colour)

    def star(self, centre: complex, radius: float, *, earned: bool) -> None:
        points = [
            centre + cmath.rect(radius * (1 - 0.52 * (n % 2)), math.tau * (n / 10 - 0.25))
            for n in range(10)
        ]
        self.polygon(points, self.theme.gold if earned else faded(self.theme.text, 0.16))

    def heart(self, centre: complex, radius: float, colour: Colour) -> None:
        t = np.linspace(0, math.tau, 28, endpoint=False)
        height = 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t)
        self.polygon(centre + radius * (np.sin(t) ** 3 - 1j * (height + 2) / 16), colour)

    def measure(
        self, text: str, size: float = 1.0, *, bold: bool = False, wrap: float = 0.0
    ) -> complex:
        imgui.push_font(self.theme.bold if bold else self.theme.regular, round(size * self.em))
        extent = imgui.calc_text_size(text, False, wrap or -1.0)
        imgui.pop_font()
        return complex(*extent)

    def text(
        self,
        at: complex,
        text: str,
        colour: Colour,
        size: float = 1.0,
        *,
        anchor: complex = 0j,
        bold: bool = False,
        wrap: float = 0.0,
    ) -> None:
        """The `anchor` is the point of the text's box, from 0 to 1 each way, that lies `at`."""
        if anchor:
            extent = self.measure(text, size, bold=bold, wrap=wrap)
            at -= complex(extent.real * anchor.real, extent.imag * anchor.imag)
        font = self.theme.bold if bold else self.theme.regular
        self._sheet.add_text(font, round(size * self.em), xy(at), _packed(colour), text, wrap)

    def label(
        self,
        at: complex,
        text: str,
        colour: RGB,
        size: float = 1.0,
        *,
        anchor: complex = 0.5 + 0.5j,
        opacity: float = 1.0,
    ) -> complex:
        """Text on a plate, kept on the screen, which reads over any world. Gives its size."""
        screen, margin = self.screen, (0.7 + 0.35j) * self.em
        wrap = min(46 * self.em * size, screen.real - 4 * self.em)
        extent = self.measure(text, size, wrap=wrap) + 2 * margin
        low = at - complex(extent.real * anchor.real, extent.imag * anchor.imag)
        low = complex(*np.clip(xy(low), 0, np.maximum(xy(screen - extent), 0)))
        self.box(low, low + extent, faded(self.theme.paper, 0.94 * opacity), 0.5)
        self.frame(low, low + extent, faded(colour, 0.25 * opacity), 0.5, 0.06)
        self.text(low + margin, text, faded(colour, opacity), size, wrap=wrap)
        return extent
