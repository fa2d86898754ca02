"""The visitor's camera. It looks at any copy of the wrapped board, and can keep with a native."""

from dataclasses import replace

from engine.board.board import Board
from game.look.camera import Camera, View
from game.look.frame_time import eased_share

_FIRST_WIDTH_TILES = 150
_CLOSE_WIDTH_TILES = 95  # At most, on first following somebody.
_FOLLOWING_LAG_SECONDS = 0.35
_ZOOMING_LAG_SECONDS = 0.3
_PAN_SPEED = 0.9  # Screen heights a second.
_ZOOM_STEP = 1.25
_MOST_ZOOM_STEPS = 8  # At once, however hard the wheel is spun.


class Lens:
    def __init__(self, board: Board, centre: complex, size: tuple[int, int]) -> None:
        self.board = board
        zoom = max(size[0] / _FIRST_WIDTH_TILES, View.covering(board, size).zoom)
        self._camera = Camera(View(centre, zoom, size))
        self._closing_zoom = 0.0  # That it is still on its way in to.

    @property
    def view(self) -> View:
        return self._camera.view

    def nearest_copy(self, point: complex) -> complex:
        return self.view.centre + self.board.shortest_way(point - self.view.centre)

    def drag(self, pixels: complex) -> None:
        self._camera.shift(-pixels / self.view.zoom)

    def zoom(self, pixel: complex, steps: float) -> None:
        """Zoom in, or with negative `steps` out, about a pixel."""
        steps = min(max(steps, -_MOST_ZOOM_STEPS), _MOST_ZOOM_STEPS)
        self._closing_zoom = 0.0
        self._camera.zoom_at(
            pixel, _ZOOM_STEP**steps, View.covering(self.board, self.view.size).zoom
        )

    def show_all(self) -> None:
        whole = View.covering(self.board, self.view.size)
        self._closing_zoom = 0.0
        self._camera.goal = replace(whole, centre=self.nearest_copy(whole.centre))

    def close_in(self) -> None:
        self._closing_zoom = self.view.size[0] / _CLOSE_WIDTH_TILES

    def update(
        self, seconds: float, size: tuple[int, int], heading: complex, subject: complex | None
    ) -> None:
        """Follow the window, and the subject if there is one, or else the arrow keys."""
        camera = self._camera
        if camera.view.size != size:
            camera.jump(camera.goal.resized(size))
        if subject is None:
            camera.shift(heading * _PAN_SPEED * size[1] * seconds / camera.view.zoom)
        else:
            goal = camera.goal
            way = self.board.shortest_way(subject - goal.centre)
            centre = goal.centre + way * eased_share(seconds, _FOLLOWING_LAG_SECONDS)
            shortfall = max(self._closing_zoom - goal.zoom, 0)
            zoom = goal.zoom + shortfall * eased_share(seconds, _ZOOMING_LAG_SECONDS)
            camera.goal = View(centre, zoom, size)
        camera.glide(seconds)
