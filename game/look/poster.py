"""A labelled sheet of patterns. Pillow draws it, so that a survey needs no OpenGL."""

import io
import math

from PIL import Image, ImageDraw, ImageFont

from engine.life.patterns import Pattern
from game.content.colour import RGB
from game.content.palettes import palette_named
from game.content.reading import asset
from game.look.thumbnail import thumbnail

_CARD, _HEAD = 440, 140  # Pixels, at twice the final size.
_MOST = 400


def _bytes(colour: RGB) -> tuple[int, ...]:
    return tuple(round(255 * part) for part in colour)


def poster(title: str, finds: list[tuple[Pattern, int]]) -> Image.Image:
    palette, shown = palette_named("abyss"), finds[:_MOST]
    columns = max(3, math.ceil(math.sqrt(1.6 * len(shown))))
    size = (columns * _CARD, _HEAD + math.ceil(len(shown) / columns) * _CARD + 20)
    image = Image.new("RGB", size, _bytes(palette.ground[1]))
    draw, ink = ImageDraw.Draw(image), _bytes(palette.ink)
    large, small = (
        ImageFont.truetype(io.BytesIO(asset("fonts/Inter-Regular.otf")), height)
        for height in (48, 28)
    )
    note = f": the first {_MOST}" if len(finds) > _MOST else "" if finds else ": nothing found"
    draw.text((40, 40), title + note, ink, large)
    for index, (pattern, seen) in enumerate(shown):
        middle = (complex(*divmod(index, columns)[::-1]) + 0.5 + 0.42j) * _CARD + 1j * _HEAD
        hue = {"glider": 0.25, "oscillator": 0.49}.get(pattern.kind, 0.72)
        for polygon, state in zip(
            thumbnail(pattern, middle, 0.6 * _CARD), pattern.states, strict=True
        ):
            colour = palette.body_colour(hue) if state == 1 else palette.grid
            draw.polygon([(corner.real, corner.imag) for corner in polygon], _bytes(colour))
        label = f"{index + 1}. {pattern.name}\nseen {seen:,}"
        draw.text(
            (middle.real, middle.imag + 0.36 * _CARD), label, ink, small, "ma", align="center"
        )
    return image.reduce(2)
