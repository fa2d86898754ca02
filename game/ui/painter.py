"""Free drawing over the world or in a panel.

Points are complex, in pixels. A box is given by its top left corner, `low`, and its bottom right
one, `high`. An anchor is a point of a box as shares of its size, from 0j at `low` to 1+1j.
"""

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

ABOVE = 0.5 + 1j  # The anchor of something that stands on its point.

# This frame's masks and pictures, by the names under which Dear ImGui knows them as textures.
images: dict[int, Bytes] = {}

_WHITE = (1.0, 1.0, 1.0)
_NO_WRAP = -1.0  # As Dear ImGui spells it when measuring.
_LABEL_LINE_EMS = 46
_FEWEST_DASHES = 8
_MOST_DASHES = 48
_DASH_POINTS = np.array([0, 0.25, 0.5])  # As shares of the way to the next dash.


def printable(text: str) -> str:
    """Return the text with "?" for whatever cannot be shown, as in a name that is not Unicode."""
    return text.encode(errors="replace").decode().replace("\0", "?")


def _packed(colour: Colour) -> int:
    """Return the colour as Dear ImGui's draw lists take it. One with no opacity given is opaque."""
    if len(colour) == 3:
        colour = faded(colour, 1.0)
    return imgui.color_convert_float4_to_u32(colour)


def _top_left(at: complex, extent: complex, anchor: complex) -> complex:
    """Return the corner of a box of this extent whose `anchor` lies `at` a point."""
    return at - complex(extent.real * anchor.real, extent.imag * anchor.imag)


class Painter:
    """Shapes and text, added to one of Dear ImGui's draw lists.

    Widths of lines, roundings of corners and sizes of text are in ems. Radii are in pixels.
    """

    def __init__(self, theme: Theme, draw_list: imgui.DrawList) -> None:
        self.theme = theme
        self.em = theme.em
        self._draw_list = draw_list

    @classmethod
    def over_world(cls, theme: Theme) -> "Painter":
        """Return a painter that draws over the world, and under every panel."""
        return cls(theme, imgui.get_background_draw_list())

    @classmethod
    def over_panels(cls, theme: Theme) -> "Painter":
        """Return a painter that draws over everything."""
        return cls(theme, imgui.get_foreground_draw_list())

    @classmethod
    def in_window(cls, theme: Theme) -> "Painter":
        """Return a painter that draws in the panel or dialog that is being laid out."""
        return cls(theme, imgui.get_window_draw_list())

    @property
    def screen(self) -> complex:
        """The size of the screen, which is also its bottom right corner."""
        return complex(*imgui.get_io().display_size)

    @contextmanager
    def clipped(self, low: complex, high: complex) -> Iterator[None]:
        """Confine whatever is drawn meanwhile to this box."""
        self._draw_list.push_clip_rect(xy(low), xy(high), intersect_with_current_clip_rect=True)
        yield
        self._draw_list.pop_clip_rect()

    def line(
        self, points: Iterable[complex], colour: Colour, width: float = 0.1, *, closed: bool = False
    ) -> None:
        """Draw a line through the points, and if it is `closed`, back to the first."""
        flags = imgui.DrawFlags.CLOSED if closed else imgui.DrawFlags.NONE
        path = [xy(point) for point in points]
        self._draw_list.add_polyline(path, _packed(colour), flags, width * self.em)

    def polygon(self, corners: Iterable[complex], colour: Colour) -> None:
        """Fill a polygon, whose corners must go clockwise."""
        path = [xy(corner) for corner in corners]
        self._draw_list.add_concave_poly_filled(path, _packed(colour))

    def disc(self, centre: complex, radius: float, colour: Colour) -> None:
        """Fill a circle."""
        self._draw_list.add_circle_filled(xy(centre), radius, _packed(colour))

    def circle(self, centre: complex, radius: float, colour: Colour, width: float = 0.1) -> None:
        """Outline a circle."""
        self._draw_list.add_circle(xy(centre), radius, _packed(colour), thickness=width * self.em)

    def dashed_circle(
        self, centre: complex, radius: float, colour: Colour, turn: float, width: float = 0.1
    ) -> None:
        """Outline a circle in dashes, the first of which starts `turn` radians round."""
        dashes = round(radius / self.em * 4)
        dashes = min(max(dashes, _FEWEST_DASHES), _MOST_DASHES)
        for dash in range(dashes):
            angles = turn + (dash + _DASH_POINTS) * math.tau / dashes
            self.line(centre + radius * np.exp(1j * angles), colour, width)

    def box(self, low: complex, high: complex, colour: Colour, rounding: float = 0.0) -> None:
        """Fill a box."""
        self._draw_list.add_rect_filled(xy(low), xy(high), _packed(colour), rounding * self.em)

    def outline_box(
        self, low: complex, high: complex, colour: Colour, rounding: float = 0.0, width: float = 0.1
    ) -> None:
        """Outline a box."""
        self._draw_list.add_rect(
            xy(low), xy(high), _packed(colour), rounding * self.em, thickness=width * self.em
        )

    def shade(self, low: complex, high: complex, colour: RGB, left: float, right: float) -> None:
        """Fill a box whose opacity changes from `left` to `right`."""
        at_left = _packed(faded(colour, left))
        at_right = _packed(faded(colour, right))
        clockwise = (at_left, at_right, at_right, at_left)
        self._draw_list.add_rect_filled_multi_color(xy(low), xy(high), *clockwise)

    def mask(self, mask: Bytes, low: complex, high: complex, colour: Colour, shown: float) -> None:
        """Fill a box through an image that never changes.

        `shown` is the share of the image's width to use, which is taken from its middle.
        """
        texture = id(mask)
        images[texture] = mask
        image_low = ((1 - shown) / 2, 0)
        image_high = ((1 + shown) / 2, 1)
        tint = _packed(colour)
        self._draw_list.add_image(texture, xy(low), xy(high), image_low, image_high, tint)

    def picture(self, pixels: Bytes, low: complex, high: complex) -> None:
        """Fill a box with an image, [y, x, rgba], that never changes."""
        self.mask(pixels, low, high, _WHITE, shown=1.0)

    def arrow(self, start: complex, end: complex, colour: Colour, width: float = 0.16) -> None:
        """Draw an arrow whose head is four times as long as its line is wide."""
        backwards = (start - end) / (abs(start - end) + 1e-9)
        head = backwards * 4 * width * self.em  # From the tip to the middle of the head's base.
        self.line((start, end + 0.8 * head), colour, width)
        self.polygon((end, end + head * (1 - 0.6j), end + head * (1 + 0.6j)), colour)

    def star(self, centre: complex, radius: float, *, earned: bool) -> None:
        """Fill a star of five points: in gold if it is `earned`, and otherwise faintly."""
        corners = []
        for index in range(10):
            is_point = index % 2 == 0
            reach = radius if is_point else radius * 0.48
            angle = math.tau * (index / 10 - 0.25)  # Clockwise from the top.
            corners.append(centre + cmath.rect(reach, angle))
        colour = self.theme.gold if earned else faded(self.theme.text, 0.16)
        self.polygon(corners, colour)

    def heart(self, centre: complex, radius: float, colour: Colour) -> None:
        """Fill the usual parametric heart curve."""
        t = np.linspace(0, math.tau, 28, endpoint=False)
        across = np.sin(t) ** 3
        height = 13 * np.cos(t) - 5 * np.cos(2 * t) - 2 * np.cos(3 * t) - np.cos(4 * t)
        up = (height + 2) / 16  # Centred, and to the same scale as `across`.
        self.polygon(centre + radius * (across - 1j * up), colour)

    def measure(
        self, text: str, size: float = 1.0, *, bold: bool = False, wrap: float = 0.0
    ) -> complex:
        """Return the size of the text in pixels. It wraps at `wrap` pixels, unless that is 0."""
        imgui.push_font(self._font(bold), round(size * self.em))
        extent = imgui.calc_text_size(text, wrap_width=wrap or _NO_WRAP)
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
        """Draw text, with the `anchor` of its box `at` a point."""
        low = at
        if anchor:
            extent = self.measure(text, size, bold=bold, wrap=wrap)
            low = _top_left(at, extent, anchor)
        pixels = round(size * self.em)
        self._draw_list.add_text(self._font(bold), pixels, xy(low), _packed(colour), text, wrap)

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
        """Draw text on a plate, so that it reads over any world. Return the plate's size.

        The plate is moved as far as it must be to stay on the screen.
        """
        margin = (0.7 + 0.35j) * self.em
        wrap = min(_LABEL_LINE_EMS * self.em * size, self.screen.real - 4 * self.em)
        extent = self.measure(text, size, wrap=wrap) + 2 * margin
        low = self._kept_on_screen(_top_left(at, extent, anchor), extent)
        high = low + extent
        self.box(low, high, faded(self.theme.paper, opacity), rounding=0.5)
        self.outline_box(low, high, faded(colour, 0.25 * opacity), rounding=0.5, width=0.06)
        self.text(low + margin, text, faded(colour, opacity), size, wrap=wrap)
        return extent

    def _font(self, bold: bool) -> imgui.Font:
        return self.theme.bold if bold else self.theme.regular

    def _kept_on_screen(self, low: complex, extent: complex) -> complex:
        """Return the nearest corner to `low` from which a box of this extent is on the screen."""
        furthest = self.screen - extent
        x = max(min(low.real, furthest.real), 0)
        y = max(min(low.imag, furthest.imag), 0)
        return complex(x, y)
