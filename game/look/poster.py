"""A labelled sheet of patterns. Pillow draws it, so that a survey needs no OpenGL."""

import io
import math

from PIL import Image, ImageDraw, ImageFont

from engine.life.patterns import Pattern
from game.content.colour import RGB
from game.content.palettes import Palette, palette_named
from game.content.reading import asset
from game.look.camera import xy
from game.look.thumbnail import thumbnail

_MOST_CARDS = 400
_LEAST_COLUMNS = 3
_COLUMNS_PER_ROW = 1.6
_HUES = {"glider": 0.25, "oscillator": 0.49}
_OTHER_HUE = 0.72

# It is drawn too large and then reduced, to smooth its edges. These sizes are before that.
_OVERSIZE = 2
_CARD_PIXELS = 440
_HEAD_PIXELS = 140
_FOOT_PIXELS = 20
_TITLE_MARGIN_PIXELS = 40
_TITLE_FONT_PIXELS = 48
_LABEL_FONT_PIXELS = 28


def poster(title: str, finds: list[tuple[Pattern, int]]) -> Image.Image:
    """Return a sheet with a card for each find: a pattern, and how many times it was seen."""
    palette = palette_named("abyss")
    shown = finds[:_MOST_CARDS]
    columns = max(_LEAST_COLUMNS, math.ceil(math.sqrt(_COLUMNS_PER_ROW * len(shown))))
    rows = math.ceil(len(shown) / columns)
    size = (columns * _CARD_PIXELS, _HEAD_PIXELS + rows * _CARD_PIXELS + _FOOT_PIXELS)
    image = Image.new("RGB", size, _bytes(palette.ground[1]))

    draw = ImageDraw.Draw(image)
    ink = _bytes(palette.ink)
    title_corner = (_TITLE_MARGIN_PIXELS, _TITLE_MARGIN_PIXELS)
    draw.text(title_corner, _heading(title, len(finds)), ink, _font(_TITLE_FONT_PIXELS))

    label_font = _font(_LABEL_FONT_PIXELS)
    for index, (pattern, times_seen) in enumerate(shown):
        row, column = divmod(index, columns)
        middle = complex(column + 0.5, row + 0.42) * _CARD_PIXELS + 1j * _HEAD_PIXELS
        _draw_pattern(draw, pattern, middle, palette)
        label = f"{index + 1}. {pattern.name}\nseen {times_seen:,}"
        label_top = middle + 0.36j * _CARD_PIXELS
        draw.text(xy(label_top), label, ink, label_font, anchor="ma", align="center")
    return image.reduce(_OVERSIZE)


def _heading(title: str, find_count: int) -> str:
    if find_count == 0:
        return f"{title}: nothing found"
    if find_count > _MOST_CARDS:
        return f"{title}: the first {_MOST_CARDS}"
    return title


def _draw_pattern(
    draw: ImageDraw.ImageDraw, pattern: Pattern, middle: complex, palette: Palette
) -> None:
    live_colour = palette.body_colour(_HUES.get(pattern.kind, _OTHER_HUE))
    polygons = thumbnail(pattern, middle, 0.6 * _CARD_PIXELS)
    for polygon, state in zip(polygons, pattern.states, strict=True):
        colour = live_colour if state == 1 else palette.grid
        draw.polygon([xy(corner) for corner in polygon], _bytes(colour))


def _font(pixels: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(io.BytesIO(asset("fonts/Inter-Regular.otf")), pixels)


def _bytes(colour: RGB) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colour)
