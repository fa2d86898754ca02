"""Messages that show for a while at the foot of the window. Any thread may post one."""

from collections import deque
from dataclasses import dataclass

from slimgui import imgui

from game.ui.painter import Painter, printable
from game.ui.theme import Theme


@dataclass
class Notice:
    text: str
    trouble: bool
    left: float  # Seconds.


class Notices:
    def __init__(self) -> None:
        self.recent: deque[Notice] = deque(maxlen=3)

    def tell(self, text: str) -> None:
        for older in list(self.recent):
            older.left = min(older.left, 2)
        self._post(Notice(printable(text), False, 2 + len(text) / 18))

    def complain(self, text: str) -> None:
        if text.split(" ")[0].isalpha():  # Rather than the name of a file.
            text = text[0].upper() + text[1:]
        self._post(Notice(printable(text[:600]), True, 5 + min(len(text), 200) / 14))

    def _post(self, notice: Notice) -> None:
        others = (each for each in list(self.recent) if each.text != notice.text)
        self.recent = deque([*others, notice], maxlen=3)

    def draw(self, theme: Theme, size: tuple[int, int], seconds: float) -> None:
        painter, at = (
            Painter(theme, imgui.get_foreground_draw_list()),
            complex(size[0] / 2, size[1] - 4 * theme.em),
        )
        for notice in reversed(self.recent):
            notice.left -= seconds
            if notice.left > 0:
                colour, opacity = (
                    theme.danger if notice.trouble else theme.text,
                    min(3 * notice.left, 1),
                )
                extent = painter.label(
                    at, notice.text, colour, 1.05, anchor=0.5 + 1j, opacity=opacity
                )
                at -= 1j * (extent.imag + 0.3 * theme.em)
