"""The dialog that offers recent worlds, with their pictures and times."""

from collections.abc import Callable
from datetime import datetime
from functools import partial
from pathlib import Path

from slimgui import imgui

from engine.base.errors import InputError
from game.sandbox.panels import cards
from game.sandbox.previews import Preview, Previews
from game.storage.recent import WATCHED_KEPT, Recent, delete, recent_worlds
from game.ui import widgets
from game.ui.dialogs import Dialog, Menu, Option
from game.ui.painter import Painter
from game.ui.scrolling import centre_on_focus, height_of, room_left, scrolling
from game.ui.theme import Theme, faded

_LEAST_CARD_EMS = 14
_ROWS_IN_VIEW = 2.5  # The half shows that there are more.
_CAPTION_EMS = 3.7
_ABOUT_SIZES = (0.9, 0.8, 0.73)
_DELETING_KEYS = (imgui.Key.KEY_DELETE, imgui.Key.KEY_BACKSPACE)  # A Mac's "delete" is the second.
_ABOUT = (
    "Worlds that you edited stay until you delete them (Delete key). "
    f"Of those that you only watched, the last {WATCHED_KEPT} stay."
)


def when(moment: datetime, now: datetime) -> str:
    """Return a time as people say it: "today, 14:05", or "3 March, 09:30"."""
    days = (now.date() - moment.date()).days
    if days == 0:
        day = "today"
    elif days == 1:
        day = "yesterday"
    elif moment.year == now.year:
        day = f"{moment.day} {moment:%B}"
    else:
        day = f"{moment.day} {moment:%b %Y}"
    return f"{day}, {moment:%H:%M}"


class RecentPicker(Dialog):
    title = "Recent worlds"
    width = 62

    def __init__(
        self,
        previews: Previews,
        choose: Callable[[Recent], None],
        open_dialog: Callable[[Dialog], None],
        open_now: Path | None = None,
    ) -> None:
        """The world that is `open_now` cannot be deleted, since it would only be kept again."""
        self._open_now = open_now
        self._worlds = recent_worlds()
        self._previews = previews
        self._choose = choose
        self._open_dialog = open_dialog
        self._focus = 0  # The card that the keyboard starts on, whenever the dialog appears.

    def lay_out(self, theme: Theme) -> None:
        if self._worlds:
            self._cards(theme)
        else:
            imgui.text_wrapped("There are none yet. Draw something, and it will be kept here.")
            self.focus_last_control()
        widgets.note(_ABOUT)

    def _cards(self, theme: Theme) -> None:
        least_width = _LEAST_CARD_EMS * theme.em
        usual_size = _card_size(widgets.width_for(widgets.columns_of(least_width)), theme.em)
        most_height = min(_ROWS_IN_VIEW * usual_size.imag, room_left(height_of(_ABOUT)))
        lit = None  # The card under the pointer, or else the one that has the keyboard.
        with scrolling("cards", most_height):
            for index, width in widgets.grid(len(self._worlds), widgets.columns_of(least_width)):
                self._card(theme, index, _card_size(width, theme.em))
                if imgui.is_item_hovered() or (lit is None and imgui.is_item_focused()):
                    lit = index
        if lit is not None and any(map(imgui.is_key_pressed, _DELETING_KEYS)):
            self._ask_to_delete(lit)

    def _card(self, theme: Theme, index: int, size: complex) -> None:
        recent = self._worlds[index]
        pressed = widgets.button(f"##{index}", size=size)
        if index == min(self._focus, len(self._worlds) - 1):
            self.focus_last_control()
        centre_on_focus()
        if not imgui.is_item_visible():
            return
        painter = Painter.in_window(theme)
        low, high = widgets.last_box()
        self._draw_card(painter, recent, low, high)
        on_cross = False
        if imgui.is_item_hovered() and recent.path != self._open_now:
            top_right = complex(high.real, low.imag)
            on_cross = _draw_cross(painter, top_right + (-1.2 + 1.2j) * painter.em)
        if pressed and on_cross:
            self._ask_to_delete(index)
        elif pressed:
            self.closed = True
            if recent.path != self._open_now:
                self._choose(recent)

    def _draw_card(self, painter: Painter, recent: Recent, low: complex, high: complex) -> None:
        em, theme = painter.em, painter.theme
        fine = 2 * cards.picture_size((high - low).real, em)  # Finer than the card, to smooth it.
        width = max(round(fine.real), 16)
        height = max(round(fine.imag), 9)
        preview = self._previews.get(recent, (width, height))
        corner = cards.draw_picture(painter, preview.pixels if preview else None, low, high)
        with painter.clipped(low, high - 0.3 * em):
            if preview:
                painter.text(corner, preview.name, theme.text, 1.05, bold=True)
                size = _size_to_fit(painter, preview.about, (high - low).real)
                painter.text(corner + 1.35j * em, preview.about, theme.quiet, size)
            status = "Open now" if recent.path == self._open_now else _last_seen(recent)
            colour = theme.accent if recent.edited else theme.quiet
            painter.text(corner + 2.5j * em, status, colour, 0.9)

    def _ask_to_delete(self, index: int) -> None:
        recent = self._worlds[index]
        if recent.path == self._open_now:
            raise InputError("This world is open, so it cannot be deleted")
        self._focus = index
        preview = self._previews.ready.get(recent)
        self._open_dialog(_ConfirmDeleting(recent, preview, partial(self._delete, recent)))

    def _delete(self, recent: Recent) -> None:
        delete(recent)
        self._worlds.remove(recent)


class _ConfirmDeleting(Menu):
    """It shows the world in question, since what lies behind the dialog is another."""

    def __init__(self, recent: Recent, preview: Preview | None, act: Callable[[], None]) -> None:
        name = f"{preview.name}\n" if preview else ""
        text = f"{name}{_last_seen(recent)}\nIt would be gone for good."
        super().__init__("Delete this world?", [Option("Keep it"), Option("Delete it", act)], text)
        self._pixels = preview.pixels if preview else None

    def lay_out_above_text(self, theme: Theme) -> None:
        if self._pixels is not None:
            height, width, _ = self._pixels.shape
            across = widgets.width_for(1)
            imgui.dummy((across, across * height / width))
            Painter.in_window(theme).picture(self._pixels, *widgets.last_box())


def _last_seen(recent: Recent) -> str:
    verb = "Edited" if recent.edited else "Watched"
    return f"{verb} · {when(datetime.fromtimestamp(recent.time), datetime.now())}"


def _size_to_fit(painter: Painter, words: str, card_width: float) -> float:
    """Return the largest size of text at which these words fit on a card, or else the least."""
    room = cards.caption_width(card_width, painter.em)
    fitting = (size for size in _ABOUT_SIZES if painter.measure(words, size).real <= room)
    return next(fitting, _ABOUT_SIZES[-1])


def _card_size(width: float, em: float) -> complex:
    return cards.card_size(width, _CAPTION_EMS * em, em)


def _draw_cross(painter: Painter, middle: complex) -> bool:
    """Draw a card's button for deleting it, and return whether the pointer is on that."""
    radius = 0.7 * painter.em
    pointed_at = abs(complex(*imgui.get_mouse_pos()) - middle) < radius
    painter.disc(middle, radius, faded(painter.theme.paper, 0.9))
    colour = painter.theme.danger if pointed_at else painter.theme.text
    for arm in (0.4 + 0.4j, 0.4 - 0.4j):
        painter.line((middle - arm * radius, middle + arm * radius), colour, 0.12)
    if pointed_at:
        widgets.tooltip("Delete this world")
    return pointed_at
