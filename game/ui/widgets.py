"""The few controls that Dear ImGui lacks, or that are wanted in the same way again and again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from slimgui import imgui

from game.look.camera import xy
from game.ui.painter import Painter
from game.ui.theme import Theme, faded

_Flags = imgui.WindowFlags
_FIXED = _Flags.NO_TITLE_BAR | _Flags.NO_RESIZE | _Flags.NO_MOVE | _Flags.NO_SAVED_SETTINGS

windows_shown: list[tuple[complex, complex]] = []  # The corners of each, in this frame.


@contextmanager
def window(
    name: str, at: complex, anchor: complex = 0j, width: float = 0, flags: _Flags = _Flags.NONE
) -> Iterator[None]:
    """As large as its contents, unless the screen is smaller."""
    screen, margin = imgui.get_io().display_size, imgui.get_font_size()
    most = (screen[0] - margin, screen[1] - margin)
    imgui.set_next_window_pos(xy(at), imgui.Cond.ALWAYS, xy(anchor))
    imgui.set_next_window_size_constraints(
        (min(width, most[0]), 0), (min(width or most[0], most[0]), most[1])
    )
    imgui.begin(name, False, _FIXED | _Flags.ALWAYS_AUTO_RESIZE | flags)
    corner = complex(*imgui.get_window_pos())
    windows_shown.append((corner, corner + complex(*imgui.get_window_size())))
    try:
        yield
    finally:
        imgui.end()


def heading(theme: Theme, text: str, size: float = 1.5) -> None:
    imgui.push_font(theme.bold, round(size * theme.em))
    imgui.text(text)
    imgui.pop_font()


def note(text: str) -> None:
    imgui.push_text_wrap_pos(0)
    imgui.text_disabled(text)
    imgui.pop_text_wrap_pos()


def tooltip(text: str) -> None:
    if text and imgui.begin_item_tooltip():
        imgui.push_text_wrap_pos(24 * imgui.get_font_size())
        imgui.text(text)
        imgui.pop_text_wrap_pos()
        imgui.end_tooltip()


def share(count: int) -> float:
    """The width of each of so many controls that fill the line."""
    gaps = (count - 1) * imgui.get_style().item_spacing[0]
    return max(1.0, (imgui.get_content_region_avail()[0] - gaps) // count)


def button(
    label: str, tip: str = "", size: complex = 0j, *, on: bool = False, enabled: bool = True
) -> bool:
    colours = imgui.get_style().colors
    imgui.push_style_color(
        imgui.Col.BUTTON, colours[imgui.Col.BUTTON_ACTIVE if on else imgui.Col.BUTTON]
    )
    imgui.begin_disabled(not enabled)
    pressed = imgui.button(label, xy(size))
    imgui.end_disabled()
    imgui.pop_style_color()
    tooltip(tip)
    return pressed


def last_box() -> tuple[complex, complex]:
    return complex(*imgui.get_item_rect_min()), complex(*imgui.get_item_rect_max())


def grid(count: int, columns: int) -> Iterator[tuple[int, float]]:
    """Lays out one control for each index that it gives, with the width to make it."""
    width = share(columns)
    for index in range(count):
        if index % columns:
            imgui.same_line()
        yield index, width


def choice(
    label: str, current: str, options: Sequence[str], tips: Sequence[str] = ()
) -> str | None:
    """A drop-down list. Gives what was chosen, in the frame in which it was."""
    chosen = None
    if imgui.begin_combo(label, current, imgui.ComboFlags.HEIGHT_LARGE):
        for index, option in enumerate(options):
            if imgui.selectable(option, option == current)[0]:
                chosen = option
            if option == current:
                imgui.set_item_default_focus()
            tooltip(tips[index] if tips else "")
        imgui.end_combo()
    return chosen


def menu_item(theme: Theme, label: str, hint: str = "", size: float = 1.2) -> bool:
    """A wide button, with its label on the left and a hint on the right."""
    pressed = button(f"##{label}", size=complex(share(1), 1.9 * size * theme.em))
    (low, high), painter = last_box(), Painter.in_window(theme)
    middle, inset = (low.imag + high.imag) / 2, 0.8 * theme.em
    painter.text(complex(low.real + inset, middle), label, theme.text, size, anchor=0.5j, bold=True)
    painter.text(complex(high.real - inset, middle), hint, faded(theme.quiet, 1), anchor=1 + 0.5j)
    return pressed
