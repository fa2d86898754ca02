"""The few controls that Dear ImGui lacks, or that are wanted in the same way again and again."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from slimgui import imgui

from game.look.camera import xy
from game.ui.painter import Painter
from game.ui.theme import Theme

_Flags = imgui.WindowFlags
_FIXED = _Flags.NO_TITLE_BAR | _Flags.NO_RESIZE | _Flags.NO_MOVE | _Flags.NO_SAVED_SETTINGS
_TOOLTIP_LINE_EMS = 24
_PERCENT_STEP = 5
_SMALL_HINT = 0.85  # The size of a menu's hint that needs two lines.
_SIDEWAYS_KEYS = {
    imgui.Key.KEY_LEFT_ARROW: -1,
    imgui.Key.KEY_RIGHT_ARROW: 1,
    imgui.Key.KEY_GAMEPAD_DPAD_LEFT: -1,
    imgui.Key.KEY_GAMEPAD_DPAD_RIGHT: 1,
}

windows_shown: list[tuple[complex, complex]] = []  # The corners of each, in this frame.
active_text_areas: list[str] = []  # The label of the one that has the keyboard, if one has.


@contextmanager
def window(
    name: str, at: complex, anchor: complex = 0j, width: float = 0, flags: _Flags = _Flags.NONE
) -> Iterator[None]:
    """Lay out a fixed window, with its `anchor` `at` a point.

    It is as large as its contents, or as wide as `width` pixels if that is given, but never larger
    than the screen.
    """
    imgui.set_next_window_pos(xy(at), imgui.Cond.ALWAYS, xy(anchor))
    _limit_next_window(width)
    imgui.begin(name, False, _FIXED | _Flags.ALWAYS_AUTO_RESIZE | flags)
    low = complex(*imgui.get_window_pos())
    high = low + complex(*imgui.get_window_size())
    windows_shown.append((low, high))
    try:
        yield
    finally:
        imgui.end()


def _limit_next_window(width: float) -> None:
    """Keep the next window a little smaller than the screen, and at this width unless it is 0."""
    screen_width, screen_height = imgui.get_io().display_size
    margin = imgui.get_font_size()
    least_width: float = 0
    most_width = screen_width - margin
    if width:
        least_width = most_width = min(width, most_width)
    imgui.set_next_window_size_constraints((least_width, 0), (most_width, screen_height - margin))


def heading(theme: Theme, text: str, wrap_at: float = -1) -> None:
    """Lay out large, bold text. It wraps so many pixels into the window, or with 0 at its edge."""
    imgui.push_font(theme.bold, round(1.5 * theme.em))
    imgui.push_text_wrap_pos(wrap_at)
    imgui.text(text)
    imgui.pop_text_wrap_pos()
    imgui.pop_font()


def note(text: str) -> None:
    """Lay out quiet text, which wraps at the window's edge."""
    imgui.push_text_wrap_pos(0)
    imgui.text_disabled(text)
    imgui.pop_text_wrap_pos()


def tooltip(text: str) -> None:
    """Give the last control a tooltip, unless the text is empty."""
    if not (text and imgui.is_item_hovered(imgui.HoveredFlags.FOR_TOOLTIP)):
        return
    em = imgui.get_font_size()
    low, high = last_box()
    screen_width, screen_height = imgui.get_io().display_size
    if high.imag > screen_height - 2 * em:  # Left to itself, it would cover the next controls.
        anchor = (low.real / screen_width, 1)
        imgui.set_next_window_pos((low.real, low.imag - 1.7 * em), imgui.Cond.ALWAYS, anchor)
    if imgui.begin_tooltip():
        imgui.push_text_wrap_pos(_TOOLTIP_LINE_EMS * em)
        imgui.text(text)
        imgui.pop_text_wrap_pos()
        imgui.end_tooltip()


def width_for(count: int) -> float:
    """Return the width of each of so many controls that together fill the line."""
    gap, _ = imgui.get_style().item_spacing
    line_width, _ = imgui.get_content_region_avail()
    gaps = (count - 1) * gap
    return max(1.0, (line_width - gaps) // count)


def button(
    label: str, tip: str = "", size: complex = 0j, *, on: bool = False, enabled: bool = True
) -> bool:
    """Lay out a button, and return whether it was pressed. One that is `on` looks held down."""
    look = imgui.Col.BUTTON_ACTIVE if on else imgui.Col.BUTTON
    imgui.push_style_color(imgui.Col.BUTTON, imgui.get_style().colors[look])
    imgui.begin_disabled(not enabled)
    pressed = imgui.button(label, xy(size))
    imgui.end_disabled()
    imgui.pop_style_color()
    tooltip(tip)
    return pressed


def last_box() -> tuple[complex, complex]:
    """Return the top left and bottom right corners of the last control."""
    low = complex(*imgui.get_item_rect_min())
    high = complex(*imgui.get_item_rect_max())
    return low, high


def grid(count: int, columns: int) -> Iterator[tuple[int, float]]:
    """Yield the index and the width of each control of a grid, for the caller to lay it out."""
    width = width_for(columns)
    for index in range(count):
        if index % columns != 0:
            imgui.same_line()
        yield index, width


def columns_of(least_width: float) -> int:
    """Return how many controls of at least this width fit in the line. One always does."""
    gap, _ = imgui.get_style().item_spacing
    line_width, _ = imgui.get_content_region_avail()
    return max(1, int((line_width + gap) // (least_width + gap)))


def choice(
    label: str, current: str, options: Sequence[str], tips: Sequence[str] = ()
) -> str | None:
    """Lay out a drop-down list. Return the option that was chosen in this frame, if any."""
    chosen = None
    if imgui.begin_combo(label, current, imgui.ComboFlags.HEIGHT_LARGE):
        for index, option in enumerate(options):
            clicked, _selected = imgui.selectable(option, option == current)
            if clicked:
                chosen = option
            if option == current:
                imgui.set_item_default_focus()
            if tips:
                tooltip(tips[index])
        # Dear ImGui only does this itself while the keyboard works the interface.
        if imgui.is_key_pressed(imgui.Key.KEY_ESCAPE):
            imgui.close_current_popup()
        imgui.end_combo()
    return chosen


def text_area(label: str, text: str, size: complex) -> str:
    """Lay out a field of many lines, and return its text as the user leaves it."""
    _, text = imgui.input_text_multiline(label, text, xy(size), imgui.InputTextFlags.WORD_WRAP)
    if imgui.is_item_active():
        active_text_areas.append(label)
    return text


@contextmanager
def beside_its_figure(label: str, figure: str, widest: str) -> Iterator[None]:
    """Follow a slider with its figure, where the grip cannot cover it, and then its label.

    The slider and the `widest` figure together are as wide as any other control.
    """
    gap, _ = imgui.get_style().item_inner_spacing
    width = imgui.calc_item_width()
    right = imgui.get_cursor_pos_x() + width
    imgui.set_next_item_width(width - imgui.calc_text_size(widest)[0] - gap)
    yield
    imgui.same_line()
    imgui.set_cursor_pos_x(right - imgui.calc_text_size(figure)[0])
    imgui.text_disabled(figure)
    imgui.same_line(0, gap)
    imgui.text(label)


def percent_slider(label: str, share: float) -> float:
    """Lay out a slider for a share from 0 to 1, and return the share as the user leaves it.

    Left and right move it as soon as it has the focus, so give it a line of its own.
    """
    flags = imgui.SliderFlags.ALWAYS_CLAMP
    percent = round(100 * share)
    with beside_its_figure(label, f"{percent}%", widest="100%"):
        moved, percent = imgui.slider_int(f"##{label}", percent, 0, 100, "", flags)
        takes_keys = imgui.is_item_focused() and not imgui.is_item_active()
    if takes_keys:
        for key, sign in _SIDEWAYS_KEYS.items():
            if imgui.is_key_pressed(key):
                percent += sign * _PERCENT_STEP
                moved = True
    if not moved:
        return share
    return min(max(percent, 0), 100) / 100


def menu_item(theme: Theme, label: str, hint: str = "", size: float = 1.2) -> bool:
    """Lay out a wide button, labelled on the left, with a hint on the right.

    Return whether it was pressed.
    """
    height = 1.9 * size * theme.em
    pressed = button(f"##{label}", size=complex(width_for(1), height))  # "##" hides its own label.
    low, high = last_box()
    middle = (low.imag + high.imag) / 2
    inset = 0.8 * theme.em
    left = complex(low.real + inset, middle)
    right = complex(high.real - inset, middle)
    painter = Painter.in_window(theme)
    painter.text(left, label, theme.text, size, anchor=0.5j, bold=True)
    room = (right - left).real - painter.measure(label, size, bold=True).real - inset
    if painter.measure(hint).real <= room:
        painter.text(right, hint, theme.quiet, anchor=1 + 0.5j)
    elif painter.measure(hint, _SMALL_HINT, wrap=max(room, 1)).imag <= height:
        painter.text(right, hint, theme.quiet, _SMALL_HINT, anchor=1 + 0.5j, wrap=room)
    else:
        tooltip(hint)
    return pressed
