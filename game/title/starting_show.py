"""Starting the screensaver from its settings, in the window that is already open."""

from functools import partial

from game.app.context import AppContext
from game.app.destinations import Destination, ToSaver
from game.app.show_options import ShowOptions
from game.app.waiting import WaitForKernels
from game.app.waking import WakeDetector
from game.compiling.workers import compile_workers
from game.system.seeds import any_seed


def start_show(context: AppContext, way_back: Destination) -> None:
    """Fill the screen with the show. Waking it restores the window, and takes the `way_back`."""
    options = ShowOptions.of(context.settings, any_seed())
    kernels = options.opening_kernels()
    if not compile_workers().have(kernels):  # The user may give up, so the window waits too.
        context.open(WaitForKernels(kernels, partial(start_show, context, way_back)))
        return
    was_fullscreen = context.window.fullscreen
    if not was_fullscreen:
        context.window.set_fullscreen(True)

    def wake() -> None:
        if not was_fullscreen:
            context.window.set_fullscreen(False)
        context.go(way_back)

    context.go(ToSaver(options, WakeDetector(wake)))
