"""The interface's colours, fonts and sizes, which follow the palette and the window."""

from dataclasses import dataclass

import numpy as np
from slimgui import imgui

from game.content.colour import RGB
from game.content.palettes import Palette

RGBA = tuple[float, float, float, float]


def faded(colour: RGB, opacity: float) -> RGBA:
    return (*colour, opacity)


def mixed(first: RGB, second: RGB, share: float) -> RGB:
    red, green, blue = (np.array(first) + share * (np.array(second) - first)).tolist()
    return red, green, blue


@dataclass(frozen=True)
class Theme:
    palette: Palette
    em: float  # The height of ordinary text, in pixels. All other sizes are multiples.
    regular: imgui.Font
    bold: imgui.Font

    @property
    def accent(self) -> RGB:
        return self.palette.accent

    @property
    def text(self) -> RGB:
        return self.palette.ink

    @property
    def quiet(self) -> RGB:
        return mixed(self.palette.ground[1], self.palette.ink, 0.66)

    @property
    def paper(self) -> RGB:
        return self.palette.ground[2 if self.palette.light else 1]

    @property
    def danger(self) -> RGB:
        return (0.8, 0.1, 0.15) if self.palette.light else (1.0, 0.42, 0.42)

    @property
    def gold(self) -> RGB:
        return (0.62, 0.36, 0.0) if self.palette.light else (1.0, 0.83, 0.3)

    def apply(self) -> None:
        style, em, line = imgui.get_style(), self.em, self.palette.grid
        style.window_padding = (round(0.75 * em), round(0.65 * em))
        style.frame_padding = (round(0.5 * em), round(0.26 * em))
        style.item_spacing = (round(0.36 * em), round(0.36 * em))
        style.item_inner_spacing = (round(0.36 * em), round(0.2 * em))
        style.window_rounding = style.popup_rounding = 0.6 * em
        style.frame_rounding = style.grab_rounding = style.child_rounding = 0.22 * em
        style.scrollbar_size, style.grab_min_size = 0.65 * em, 0.7 * em
        style.window_min_size, style.separator_text_border_size = (em, em), 1
        style.anti_aliased_lines_use_tex, style.circle_tessellation_max_error = False, 0.5
        style.separator_text_padding = (0, 0.15 * em)
        colours = {
            "TEXT INPUT_TEXT_CURSOR": faded(self.text, 1),
            "TEXT_DISABLED": faded(self.quiet, 1),
            "WINDOW_BG": faded(self.paper, 0.93),
            "POPUP_BG": faded(self.paper, 0.98),
            "BORDER SEPARATOR SCROLLBAR_GRAB": faded(line, 0.25),
            "FRAME_BG BUTTON CHECKBOX_SELECTED_BG": faded(line, 0.14),
            "FRAME_BG_HOVERED BUTTON_HOVERED HEADER_HOVERED": faded(line, 0.3),
            "FRAME_BG_ACTIVE BUTTON_ACTIVE HEADER_ACTIVE TEXT_SELECTED_BG": faded(self.accent, 0.4),
            "SCROLLBAR_GRAB_HOVERED SCROLLBAR_GRAB_ACTIVE": faded(line, 0.5),
            "HEADER": faded(self.accent, 0.25),
            "SLIDER_GRAB SLIDER_GRAB_ACTIVE": faded(self.accent, 0.34),
            "CHECK_MARK NAV_CURSOR PLOT_LINES PLOT_HISTOGRAM": faded(self.accent, 1),
            "SCROLLBAR_BG CHILD_BG": faded(line, 0),
        }
        for names, colour in colours.items():
            for name in names.split():
                style.colors[imgui.Col[name]] = colour
