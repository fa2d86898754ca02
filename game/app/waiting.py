"""Waiting for kernels on a first launch, while the scene behind carries on."""

from collections.abc import Callable

from slimgui import imgui

from game.compiling.workers import Kernels, compile_workers
from game.ui import widgets
from game.ui.dialogs import Dialog
from game.ui.painter import Painter
from game.ui.theme import Theme, faded

COMPILING = "Compiling the engine for this machine. This happens only once."


class WaitForKernels(Dialog):
    """Shows progress, and then closes and carries on. The user may give up sooner."""

    title = "Getting ready"
    width = 29
    closable = False

    def __init__(self, kernels: Kernels, carry_on: Callable[[], None]) -> None:
        self._kernels = kernels
        self._carry_on = carry_on
        compile_workers().hurry(kernels)

    def lay_out(self, theme: Theme) -> None:
        imgui.text_wrapped(COMPILING)
        imgui.dummy((widgets.width_for(1), 1.2 * theme.em))
        low, high = widgets.last_box()
        share = compile_workers().progress(self._kernels)
        draw_progress(Painter.in_window(theme), (low + high) / 2, (high - low).real, share)
        if widgets.button("Cancel"):
            self.closed = True
        elif compile_workers().have(self._kernels):
            self.closed = True
            self._carry_on()


def draw_progress(painter: Painter, middle: complex, width: float, share: float) -> None:
    """Draw a thin bar, with this share of it filled."""
    theme = painter.theme
    thickness = 0.3j * painter.em
    low = middle - (width + thickness) / 2
    painter.box(low, low + width + thickness, faded(theme.text, 0.15), 0.15)
    painter.box(low, low + width * share + thickness, theme.accent, 0.15)
