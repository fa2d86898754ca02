"""Moving the sandbox's camera, which looks at the plane. Only the window's thread does this."""

from dataclasses import replace
from typing import NamedTuple

from game.look.camera import Camera, View
from game.look.framing import Bounds
from game.sandbox.runner import SandboxRunner

_PAN_SPEED = 0.9  # Screen heights a second.
_ZOOM_STEP = 1.25
_MOST_ZOOM_STEPS = 8  # At once, however hard the wheel is spun.
_LEAST_BOARD_SHARE = 0.4  # Of the screen, when zoomed all the way out.
_LEAST_FREE_PIXELS = 100  # With less room between the panels, a world is fitted under them.


class Margins(NamedTuple):
    """The pixels that the panels take."""

    left: float
    right: float
    top_and_bottom: float  # Each.


class Navigation:
    def __init__(self, runner: SandboxRunner, size: tuple[int, int]) -> None:
        self._runner = runner
        self._camera = Camera(View.of_board(runner.readout.board, size))
        self._margins: Margins | None = None

    @property
    def view(self) -> View:
        return self._camera.view

    def update(
        self, seconds: float, heading: complex, size: tuple[int, int], margins: Margins | None
    ) -> None:
        """Follow the window, a new world and the arrow keys. With no panels, give no `margins`."""
        camera, readout = self._camera, self._runner.readout
        self._margins = margins
        if camera.view.size != size:
            camera.jump(camera.goal.resized(size))
        if readout.bounds_to_frame:
            self._jump_to(readout.bounds_to_frame)
        pixels = heading * _PAN_SPEED * size[1] * seconds
        camera.shift(pixels / camera.view.zoom)
        camera.keep_on(readout.board, readout.origin)
        camera.glide(seconds)

    def fit(self) -> None:
        """Glide to show all of the world, clear of the panels."""
        self._runner.ask(lambda simulation: Bounds.of(simulation.world), self._glide_to)

    def zoom(self, pixel: complex, steps: float) -> None:
        """Zoom in, or with negative `steps` out, about a pixel."""
        whole_board = View.of_board(self._runner.readout.board, self.view.size)
        steps = min(max(steps, -_MOST_ZOOM_STEPS), _MOST_ZOOM_STEPS)
        self._camera.zoom_at(pixel, _ZOOM_STEP**steps, _LEAST_BOARD_SHARE * whole_board.zoom)

    def shift(self, way: complex) -> None:
        self._camera.shift(way)

    def _glide_to(self, bounds: Bounds) -> None:
        self._camera.goal = self._clear_of_panels(bounds)

    def _jump_to(self, bounds: Bounds) -> None:
        """Show a new world. A board of the screen's own shape fills it, under the panels too."""
        size = self.view.size
        whole = bounds.fitted(size)
        fills_screen = abs(whole.zoom / View.covering(bounds.board, size).zoom - 1) < 0.02
        if fills_screen and not bounds.unbounded:
            self._camera.jump(whole)
        else:
            self._camera.jump(self._clear_of_panels(bounds))
        self._runner.with_document(lambda document: document.note_framed(bounds))

    def _clear_of_panels(self, bounds: Bounds) -> View:
        size, margins = self.view.size, self._margins
        if margins is None:
            return bounds.fitted(size)
        free_width = round(size[0] - margins.left - margins.right)
        free_height = round(size[1] - 2 * margins.top_and_bottom)
        if min(free_width, free_height) < _LEAST_FREE_PIXELS:
            return bounds.fitted(size)
        view = bounds.fitted((free_width, free_height))
        off_centre = (margins.right - margins.left) / 2
        return replace(view, size=size).shifted(off_centre / view.zoom)
