"""The interface's colours, fonts and sizes, which follow the palette and the window."""

from dataclasses import dataclass

import numpy as np
from slimgui import imgui

from game.content.colour import RGB
from game.content.palettes import Palette

RGBA = tuple[float, float, float, float]


def faded(colour: RGB, opacity: float) -> RGBA:
    """Return the colour with an opacity, from 0 to 1."""
    return (*colour, opacity)


def mixed(first: RGB, second: RGB, share: float) -> RGB:
    """Return the colour that lies this `share` of the way from the first to the second."""
    difference = np.array(second) - first
    red, green, blue = (first + share * difference).tolist()
    return red, green, blue


@dataclass(frozen=True)
class Theme:
    """The look of the interface for one palette and one size of text."""

    palette: Palette
    em: float  # The height of ordinary text, in pixels. All other sizes are multiples.
    density: float  # Pixels to a point, for what does not grow with the text.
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
        """The colour of hints, and of other text that matters less."""
        _corners, between, _middle = self.palette.ground
        return mixed(between, self.palette.ink, 0.66)

    @property
    def paper(self) -> RGB:
        """The colour behind text."""
        _corners, between, middle = self.palette.ground
        return middle if self.palette.is_pale else between

    @property
    def danger(self) -> RGB:
        return (0.8, 0.1, 0.15) if self.palette.is_pale else (1.0, 0.42, 0.42)

    @property
    def gold(self) -> RGB:
        return (0.62, 0.36, 0.0) if self.palette.is_pale else (1.0, 0.83, 0.3)

    def apply(self) -> None:
        """Make this Dear ImGui's style."""
        style = imgui.get_style()
        self._apply_sizes(style)
        for part, colour in self._colours().items():
            style.colors[part] = colour

    def _apply_sizes(self, style: imgui.Style) -> None:
        em = self.em
        style.window_padding = (round(0.75 * em), round(0.65 * em))
        style.frame_padding = (round(0.5 * em), round(0.26 * em))
        style.item_spacing = (round(0.36 * em), round(0.36 * em))
        style.item_inner_spacing = (round(0.36 * em), round(0.2 * em))
        style.window_rounding = style.popup_rounding = 0.6 * em
        style.frame_rounding = style.grab_rounding = style.child_rounding = 0.22 * em
        style.scrollbar_size = 0.65 * em
        style.grab_min_size = 0.7 * em
        style.window_min_size = (em, em)
        hairline = round(self.density)
        style.window_border_size = style.popup_border_size = hairline
        style.separator_text_border_size = hairline
        style.scrollbar_rounding = 0.6 * em
        style.mouse_cursor_scale = self.density  # A tooltip keeps clear of a pointer of this size.
        style.separator_text_padding = (0, 0.15 * em)
        style.anti_aliased_lines_use_tex = False
        style.circle_tessellation_max_error = 0.5

    def _colours(self) -> dict[imgui.Col, RGBA]:
        """Return the colour of each part of Dear ImGui's controls."""
        grid = self.palette.grid
        text = faded(self.text, 1)
        clear = faded(grid, 0)
        line = faded(grid, 0.25)
        strong_line = faded(grid, 0.5)
        resting = faded(grid, 0.14)
        hovered = faded(grid, 0.3)
        active = faded(self.accent, 0.4)
        slider_grab = faded(self.accent, 0.34)
        mark = faded(self.accent, 1)
        return {
            imgui.Col.TEXT: text,
            imgui.Col.INPUT_TEXT_CURSOR: text,
            imgui.Col.TEXT_DISABLED: faded(self.quiet, 1),
            imgui.Col.WINDOW_BG: faded(self.paper, 0.93),
            imgui.Col.POPUP_BG: faded(self.paper, 0.98),
            imgui.Col.SCROLLBAR_BG: clear,
            imgui.Col.CHILD_BG: clear,
            imgui.Col.BORDER: line,
            imgui.Col.SEPARATOR: line,
            imgui.Col.SCROLLBAR_GRAB: line,
            imgui.Col.SCROLLBAR_GRAB_HOVERED: strong_line,
            imgui.Col.SCROLLBAR_GRAB_ACTIVE: strong_line,
            imgui.Col.FRAME_BG: resting,
            imgui.Col.BUTTON: resting,
            imgui.Col.CHECKBOX_SELECTED_BG: resting,
            imgui.Col.FRAME_BG_HOVERED: hovered,
            imgui.Col.BUTTON_HOVERED: hovered,
            imgui.Col.HEADER_HOVERED: hovered,
            imgui.Col.FRAME_BG_ACTIVE: active,
            imgui.Col.BUTTON_ACTIVE: active,
            imgui.Col.HEADER_ACTIVE: active,
            imgui.Col.TEXT_SELECTED_BG: active,
            imgui.Col.HEADER: faded(self.accent, 0.25),
            imgui.Col.SLIDER_GRAB: slider_grab,
            imgui.Col.SLIDER_GRAB_ACTIVE: slider_grab,
            imgui.Col.CHECK_MARK: mark,
            imgui.Col.NAV_CURSOR: mark,
        }
