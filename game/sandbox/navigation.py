"""Moving the sandbox's camera."""

from dataclasses import replace
from typing import TYPE_CHECKING

from engine.board.board import Board
from engine.world import World
from game.look.camera import View
from game.look.framing import fitted
from game.running.runner import WorldRunner
from game.sandbox.panels import bars, side

if TYPE_CHECKING:
    from game.app.loop import App

_PAN_SPEED = 0.9  # Screen heights a second.
_BARS = 3.3  # Ems, above and below.


class Navigation:
    def __init__(self, app: "App", live: WorldRunner) -> None:
        self._app, self._live = app, live

    def framing(self, world: World, *, filling: bool) -> View:
        """All of the world, clear of the panels; or, if `filling` and it suits, under them too."""
        (width, height), em = self._app.size, self._app.theme.em
        whole, board = fitted(world, self._app.size), world.board
        covers = abs(whole.zoom / View.covering(board, whole.size).zoom - 1) < 0.02
        left, right = bars.LEFT * em, (side.WIDTH + 1) * em
        free = (round(width - left - right), round(height - 2 * _BARS * em))
        if (
            not self._app.settings.panel
            or min(free) < 100
            or (filling and covers and not world.unbounded)
        ):
            return whole
        view = fitted(world, free)
        return replace(view, size=whole.size).shifted((right - left) / 2 / view.zoom)

    def fit(self) -> None:
        def job() -> None:
            self._live.camera.goal = self.framing(self._live.world, filling=False)

        self._live.do(job)

    def zoom(self, pixel: complex, steps: float, board: Board) -> None:
        least = 0.4 * View.of_board(board, self._app.size).zoom
        self._live.camera.zoom_at(pixel, 1.25 ** min(max(steps, -8), 8), least)

    def drag(self, pixels: complex) -> None:
        self._live.camera.shift(-pixels / self._live.view.zoom)

    def pan(self, heading: complex, seconds: float, board: Board) -> None:
        self.drag(-heading * _PAN_SPEED * self._app.size[1] * seconds)
        self._live.camera.keep_on(board, self._live.origin)
