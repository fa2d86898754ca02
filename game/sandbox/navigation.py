"""Moving the sandbox's camera. Only the window's thread does this.

A float cannot name a tile that is 10^20 tiles away. So on an open plane, points are measured from
an *anchor*: a block whose place is exact, and which is kept near the view. A job moves the world's
anchor too, so every other job's points are taken from the anchor that they were measured from.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from msgspec import to_builtins

from engine.base.errors import InputError
from engine.base.schemas import checked
from engine.board.blocks import Block
from engine.board.board import Board
from engine.board.lattice import Lattice
from engine.formats.saved_schema import SavedView
from game.look.camera import LEAST_ZOOM, MAX_ZOOM, Camera, View, xy
from game.look.framing import Bounds
from game.sandbox.document import Document
from game.sandbox.following import Followed, Spot
from game.sandbox.reopening import Arrival
from game.sandbox.runner import SandboxRunner

_PAN_SPEED = 0.9  # Screen heights a second.
_ZOOM_STEP = 1.25
_FAR_ZOOM_STEP = 1.6  # Over an open plane, once a tile is smaller than a pixel.
_FARTHEST_PIXELS = 2**24  # From the anchor to the view, and for the camera to glide.
_MOST_ZOOM_STEPS = 8  # At once, however hard the wheel is spun.
_LEAST_BOARD_SHARE = 0.4  # Of the screen, when zoomed all the way out.
_LEAST_FREE_PIXELS = 100  # With less room between the panels, a world is fitted under them.
_MOST_SPARE_ZOOM = 1.6  # A view that keeps all in it closes in once it could by this much.
_FIT_AHEAD = 0.8  # It zooms by this from a close fit, so that what grows has room to.


class Margins(NamedTuple):
    """The pixels that the panels take."""

    left: float
    right: float
    top: float
    bottom: float


class Navigation:
    def __init__(self, runner: SandboxRunner, size: tuple[int, int]) -> None:
        self._runner = runner
        self._camera = Camera(View.of_board(runner.readout.board, size))
        self._margins: Margins | None = None
        self._arrival: Arrival | None = None  # The last that has been gone to.
        self._followed: Followed | None = None  # The last that has been heeded.
        self._last_kept_view: SavedView | None = None
        self.density = 1.0  # Pixels to a point of the screen. The scene keeps it up to date.
        self.anchor = runner.readout.anchor
        # It is told what has been added to every point, to keep it in the same place.
        self.when_anchor_moves: Callable[[complex], None] = lambda _way: None

    @property
    def view(self) -> View:
        return self._camera.view

    def tiles_in(self, points: float) -> float:
        """Return how many tiles' widths so many points of the screen now span."""
        return points * self.density / self.view.zoom

    def view_from(self, anchor: Block) -> View:
        """Return the view, measured from another anchor, such as that of a late snapshot."""
        return self.view.shifted(self._way_of(self.anchor.minus(anchor)))

    def _way_of(self, blocks: Block) -> complex:
        board = self._runner.readout.board
        return blocks.corner(board.motif) if isinstance(board, Lattice) else 0j

    def update(
        self, seconds: float, heading: complex, size: tuple[int, int], margins: Margins | None
    ) -> None:
        """Follow the window, a new world and the arrow keys. With no panels, give no `margins`."""
        camera, readout = self._camera, self._runner.readout
        self._margins = margins
        if camera.view.size != size:
            camera.jump(camera.goal.resized(size))
        if readout.arrival and readout.arrival is not self._arrival:
            self._arrive(readout.arrival)
        if heading:
            self.shift(heading * _PAN_SPEED * size[1] * seconds / camera.view.zoom)
        if not readout.unbounded:
            camera.keep_on(readout.board)
        camera.glide(seconds)
        is_far = abs(camera.view.centre) * camera.view.zoom > _FARTHEST_PIXELS
        if is_far and readout.unbounded and isinstance(readout.board, Lattice):
            self._move_anchor(self.anchor.plus(Block.under(readout.board.motif, self.view.centre)))
        self._keep_view()

    def keep_up(self) -> None:
        """Go after whatever is followed. Call it whenever there may be a new snapshot."""
        readout = self._runner.readout
        followed = readout.followed
        if followed is None or followed is self._followed or readout.arrival:
            return
        self._followed = followed
        if isinstance(followed.where, Spot):
            self._camera.shift(followed.jump)
            self._centre_on(followed.where)
        else:
            self._keep_in_view(followed.where)

    def stop_following(self) -> None:
        if self._runner.readout.followed:
            self._runner.do(lambda simulation: simulation.follower.follow(None))

    def _centre_on(self, spot: Spot) -> None:
        camera = self._camera
        point = self._way_of(spot.block.minus(self.anchor)) + spot.point
        is_too_far = abs(point - camera.view.centre) * camera.view.zoom > _FARTHEST_PIXELS
        if is_too_far:
            self._move_anchor(spot.block)
            point = spot.point
        camera.goal = replace(camera.goal, centre=point + self._off_centre() / camera.goal.zoom)
        if is_too_far:
            camera.jump(camera.goal)

    def _keep_in_view(self, bounds: Bounds) -> None:
        goal, wanted = self._camera.goal, self._clear_of_panels(bounds)
        is_good = goal.holds(wanted) and wanted.zoom < _MOST_SPARE_ZOOM * goal.zoom
        if bounds.anchor != self.anchor or not is_good:
            self.go_to(bounds, _FIT_AHEAD if bounds.corners else 1)

    def _saved_view(self) -> SavedView | None:
        """Return the view, unless it is one that would keep a file from opening."""
        goal = self._camera.goal
        view = SavedView(self.anchor, xy(goal.centre), goal.zoom, goal.size)
        with suppress(InputError):
            return checked(to_builtins(view), SavedView, "view")
        return None

    def _keep_view(self) -> None:
        """Have the view kept with the world."""
        view = self._saved_view()
        if view != self._last_kept_view:
            self._last_kept_view = view
            self._runner.with_document(lambda document: document.keeper.note_view(view))

    def _move_anchor(self, anchor: Block) -> None:
        way = self._way_of(self.anchor.minus(anchor))
        self.anchor = anchor
        self._camera.shift(way)
        self.when_anchor_moves(way)
        self._runner.with_document(lambda document: document.move_anchor(anchor))

    def fit(self) -> None:
        """Glide to show all of the world, clear of the panels."""
        self._runner.ask(lambda simulation: Bounds.of(simulation.world), self.go_to)

    def zoom(self, pixel: complex, steps: float) -> None:
        """Zoom in, or with negative `steps` out, about a pixel."""
        readout = self._runner.readout
        if readout.followed and isinstance(readout.followed.where, Bounds):
            self.stop_following()
        steps = min(max(steps, -_MOST_ZOOM_STEPS), _MOST_ZOOM_STEPS)
        if readout.unbounded:
            step = _FAR_ZOOM_STEP if self._camera.goal.zoom < 1 else _ZOOM_STEP
            self._camera.zoom_at(pixel, step**steps, LEAST_ZOOM)
        else:
            self._camera.zoom_at(pixel, _ZOOM_STEP**steps, self._least_zoom(readout.board))

    def shift(self, way: complex) -> None:
        """Pan, as the user has asked."""
        self.stop_following()
        self._camera.shift(way)

    def bring_into_view(self, point: complex) -> None:
        """Glide just so far that a point is clear of the panels and of the screen's edge."""
        goal = self._camera.goal
        left, right, top, bottom = self._margins or Margins(0, 0, 0, 0)
        width, height = goal.size
        room = min(2 * goal.zoom, min(goal.size) / 8)
        pixel = goal.to_screen(point)
        x = max(min(pixel.real, width - right - room), left + room)
        y = max(min(pixel.imag, height - bottom - room), top + room)
        self._camera.goal = goal.shifted((pixel - complex(x, y)) / goal.zoom)

    def go_to(self, bounds: Bounds, closeness: float = 1) -> None:
        """Glide to show these bounds or, if the way is too long for that, jump."""
        self._move_anchor(bounds.anchor)
        view, goal = self.view, self._clear_of_panels(bounds, closeness)
        self._camera.goal = goal
        pixels_away = abs(goal.centre - view.centre) * max(view.zoom, goal.zoom)
        zoom_ratio = max(view.zoom / goal.zoom, goal.zoom / view.zoom)
        if max(pixels_away, zoom_ratio) > _FARTHEST_PIXELS:
            self._camera.jump(goal)

    def _arrive(self, arrival: Arrival) -> None:
        """Show a new world: as it was last seen, or else the whole of it."""
        self._arrival = arrival
        if arrival.view:
            self._return_to(arrival.view, arrival.bounds)
        else:
            self._move_anchor(arrival.bounds.anchor)
            self._camera.jump(self._first_view(arrival))
        view = self._last_kept_view = self._saved_view()

        def note_framed(document: Document) -> None:
            document.note_framed(arrival, view)

        self._runner.with_document(note_framed)

    def _return_to(self, saved: SavedView, bounds: Bounds) -> None:
        """Only an open plane has corners, and only there can a view lie anywhere."""
        self._move_anchor(Block(*saved.anchor) if bounds.corners else bounds.anchor)
        view = View(complex(*saved.centre), saved.zoom, saved.size).resized(self.view.size)
        least = LEAST_ZOOM if bounds.corners else self._least_zoom(bounds.board)
        self._camera.jump(replace(view, zoom=min(max(view.zoom, least), MAX_ZOOM)))
        if not bounds.corners:
            self._camera.keep_on(bounds.board)
            self._camera.jump(self._camera.goal)

    def _least_zoom(self, board: Board) -> float:
        return _LEAST_BOARD_SHARE * View.of_board(board, self.view.size).zoom

    def _first_view(self, arrival: Arrival) -> View:
        """A board of the screen's own shape fills it, unless something would then be hidden."""
        bounds = arrival.bounds
        size = self.view.size
        whole = bounds.fitted(size)
        fills_screen = abs(whole.zoom / View.covering(bounds.board, size).zoom - 1) < 0.02
        if fills_screen and arrival.may_lie_under_panels:
            return whole
        return self._clear_of_panels(bounds)

    def _clear_of_panels(self, bounds: Bounds, closeness: float = 1) -> View:
        view = bounds.fitted(self._free_size())
        zoom = max(view.zoom * closeness, LEAST_ZOOM)
        return View(view.centre + self._off_centre() / zoom, zoom, self.view.size)

    def _free_size(self) -> tuple[int, int]:
        """Return the size of what the panels leave, or if that is little, of the screen."""
        size, margins = self.view.size, self._margins
        if margins is None:
            return size
        width = round(size[0] - margins.left - margins.right)
        height = round(size[1] - margins.top - margins.bottom)
        return (width, height) if min(width, height) >= _LEAST_FREE_PIXELS else size

    def _off_centre(self) -> complex:
        """Return the way, in pixels, from the middle of the free part to that of the screen."""
        margins = self._margins
        if margins is None or self._free_size() == self.view.size:
            return 0j
        return complex(margins.right - margins.left, margins.bottom - margins.top) / 2
