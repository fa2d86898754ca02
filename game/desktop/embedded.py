"""A window that fills another program's, and follows its size."""

import os
import sys
from collections.abc import Callable
from functools import partial

from game.app.window import Window
from game.system import xlib
from game.system.sudden_end import end_now, end_on_sigterm, try_briefly

if sys.platform == "win32":
    from game.desktop.windows import Host
else:
    from game.desktop.x11 import Host


class EmbeddedWindow(Window):
    """It lives inside the window with this `handle`, or on X11 with None, the root window."""

    def __init__(self, handle: int | None, last_work: Callable[[], object]) -> None:
        """It ends the program abruptly, when told to or when its host goes, but for `last_work`."""
        self._last_work = last_work
        if sys.platform != "win32":
            os.environ["SDL_VIDEODRIVER"] = "x11"
        self._host = Host(handle)
        super().__init__(hidden=True)
        end_on_sigterm(last_work)  # SDL would turn it into a polite request.
        xlib.when_a_call_fails(partial(try_briefly, last_work))  # The host may go in mid-frame.
        self._size = (1, 1)
        self._host.adopt(self.native.handle)
        self._follow_host()

    @property
    def size(self) -> tuple[int, int]:
        return self._size

    def _follow_host(self) -> None:
        """Take the host's size, or end the program if the host has gone."""
        size = self._host.size()
        if size is None:  # Ours has gone with it, and OpenGL would wait for it for ever.
            end_now(self._last_work)
        if size != self._size:
            self._size = size
            self._host.resize(size)

    def flip(self) -> None:
        self._follow_host()
        super().flip()
