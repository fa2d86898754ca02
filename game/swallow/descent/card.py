"""The card that introduces a depth: its tiling, its rule, and its hazard."""

from engine.swallow.descent.run import DEPTHS
from game.content.levels import Depth
from game.swallow.descent.words import rule_in_words
from game.swallow.overlay.hud import strip_height
from game.ui.painter import Painter
from game.ui.swatches import draw_tiling
from game.ui.theme import faded

_WIDTH_EMS = 27
_SWATCH_EMS = 4.6
_MARGIN_EMS = 0.9
_SLIDE_SECONDS = 0.3


def draw_card(
    painter: Painter, depth: Depth, number: int, *, on_left: bool, seconds_left: float
) -> None:
    """Draw the card at one side of the screen. It slides away as its time runs out."""
    theme, em = painter.theme, painter.em
    level, hazard = depth.level, depth.level.hazard
    assert hazard is not None
    width = min(_WIDTH_EMS * em, painter.screen.real - 2 * em)
    wrap = width - 2 * _MARGIN_EMS * em
    lines = [  # Each with its colour, its size, whether it is bold, and the gap above it in ems.
        (f"Depth {number} of {DEPTHS}: {level.title}", theme.text, 1.6, True, 0.5),
        (f"{depth.tiles}, where Life is {hazard.rule}", theme.text, 1.1, True, 0.4),
        (rule_in_words(hazard.rule), theme.quiet, 1.0, False, 0.1),
        (hazard.title, theme.danger, 1.25, True, 0.7),
        (hazard.advice, theme.text, 1.1, False, 0.1),
        (level.idea, theme.gold, 1.1, False, 0.7),
    ]
    heights = [
        gap * em + painter.measure(words, size, bold=bold, wrap=wrap).imag
        for words, _, size, bold, gap in lines
    ]

    gone = max(0.0, 1 - seconds_left / _SLIDE_SECONDS) ** 2 * (width + em)
    left = em - gone if on_left else painter.screen.real - width - em + gone
    low = complex(left, strip_height(theme) + em)
    high = low + complex(width, (2 * _MARGIN_EMS + _SWATCH_EMS) * em + sum(heights))
    painter.box(low, high, faded(theme.paper, 0.92), 0.6)
    painter.outline_box(low, high, faded(theme.palette.grid, 0.4), 0.6, 0.07)

    at = low + (1 + 1j) * _MARGIN_EMS * em
    draw_tiling(painter, level.tiling, at, at + complex(wrap, _SWATCH_EMS * em))
    at += 1j * _SWATCH_EMS * em
    for (words, colour, size, bold, gap), height in zip(lines, heights, strict=True):
        painter.text(at + 1j * gap * em, words, colour, size, bold=bold, wrap=wrap)
        at += 1j * height
