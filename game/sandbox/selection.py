"""The tool that selects tiles, and moves, turns and flips what they hold."""

from collections.abc import Callable
from functools import lru_cache, partial

import numpy as np

from engine.base.arrays import Points
from engine.base.errors import InputError
from engine.board.addresses import lattice_step
from engine.board.board import Board
from engine.board.geometry import ROUND_CENTRES, bounding_box, within
from engine.board.tilings import Periodic
from engine.editing.clip import Clip
from engine.editing.moving import Corners, Moved, Mover
from engine.world import World
from game.look.camera import View
from game.running.ticks import in_brief
from game.sandbox.clip_tools import draw_clip, near_screen, news_of_loss
from game.sandbox.ground import LEAST_TILE_ZOOM, TILE_REACH, border_of, tile_under
from game.sandbox.navigation import Navigation
from game.sandbox.runner import SandboxRunner
from game.sandbox.simulation import SandboxSimulation
from game.sandbox.tools import Tool
from game.system.messages import Tell
from game.ui.painter import Painter
from game.ui.theme import faded

_Change = Callable[[Mover, World, Corners], Moved]

_HALF_TILE = 0.5 + 0.5j
_CLICK_POINTS = 4  # That the pointer may move, and still have only clicked.
_LONGEST_TRACED_TILES = 300  # Width and height together. A larger selection is drawn as a box.


class Select(Tool):
    """A selection is the tiles whose centres lie in its `box`."""

    is_exact = True

    def __init__(self, runner: SandboxRunner, navigation: Navigation, tell: Tell) -> None:
        super().__init__()
        self.box: Corners | None = None
        self._runner = runner
        self._navigation = navigation
        self._tell = tell
        self._is_moving = False  # Whether the drag in hand began inside the selection.
        self._carried: Clip | None = None  # A copy of what it moves, to show on the way.
        self._changes: list[_Change] = []  # Each needs the box that the one before it leaves.

    @property
    def hint(self) -> str:  # type: ignore[override]
        return "Drag it, or use the arrows, to move it." if self.box else "Drag to select."

    @property
    def edges(self) -> Corners | None:
        """The corners of a box round its tiles, rather than round their centres."""
        if self.box is None:
            return None
        return _edges_of(*self.box)

    def select(self, corners: Points) -> None:
        """Select the smallest box round these points, or on squares, round their tiles."""
        ground = self._runner.readout.ground
        if self._navigation.view.zoom >= 1:
            tiles = [tile_under(ground, corner) for corner in corners.tolist()]
            centres = [tile.centre if tile else at for tile, at in zip(tiles, corners, strict=True)]
            is_square = ground.tiling.name == "square"
            corners = np.array(centres) if is_square else np.append(corners, centres)
        low, high = bounding_box(corners)
        self.box = (low - ROUND_CENTRES, high + ROUND_CENTRES)

    def select_board(self, board: Board) -> None:
        """Select every tile of a bounded board, once."""
        low = complex(min(board.lean, 0), 0)
        high = board.extent + max(board.lean, 0)
        if board.tiling.name == "square":
            self.box = (low + _HALF_TILE - ROUND_CENTRES, high - _HALF_TILE + ROUND_CENTRES)
        else:
            margin = 0j if board.wraps else TILE_REACH * (1 + 1j)
            self.box = (low - margin, high + margin)

    # Dragging.

    def press(self, point: complex) -> None:
        super().press(point)
        box, edges = self.box, self.edges
        self._is_moving = edges is not None and bool(within(np.array([point]), *edges)[0])
        self._carried = None
        if box and self._is_moving:
            self._runner.ask(lambda simulation: Clip.of_box(simulation.world, *box), self._carry)
        else:
            self.box = None

    def _carry(self, clip: Clip) -> None:
        self._carried = clip if len(clip.centres) else None

    def drag(self, point: complex) -> None:
        self.path = [self.path[0], point]
        if not self._is_moving and (self.box or self._way_dragged()):
            self.select(np.array(self.path))

    def release(self) -> None:
        if self._is_moving and (way := self._way_dragged()):
            self.move(way)
        self._is_moving = False
        super().release()

    def _way_dragged(self) -> complex:
        way = self.path[-1] - self.path[0]
        return way if abs(way) >= self._navigation.tiles_in(_CLICK_POINTS) else 0j

    def shift(self, way: complex) -> None:
        super().shift(way)
        self._carried = None
        if self.box:
            low, high = self.box
            self.box = (low + way, high + way)

    # Changing what it holds.

    def move(self, way: complex) -> None:
        if self._exact_way(way):
            self._change(lambda mover, world, box: mover.move(world, box, way))

    def nudge(self, heading: complex) -> None:
        """Move it this way, by the least that the tiling allows."""
        tiling = self._runner.readout.board.tiling
        if not isinstance(tiling, Periodic):
            self.move(heading)
        elif heading.real:
            self.move(heading * tiling.a)
        else:
            self.move(heading.imag * tiling.b)

    def transform(self, change: Callable[[Clip], Clip]) -> None:
        self._change(lambda mover, world, box: mover.transform(world, box, change))

    def _exact_way(self, way: complex) -> complex:
        tiling = self._runner.readout.board.tiling
        return lattice_step(tiling, way) if isinstance(tiling, Periodic) else way

    def _change(self, change: _Change) -> None:
        self._changes.append(change)
        if len(self._changes) == 1:
            self._send_change()

    def _send_change(self) -> None:
        if self.box is None:
            self._changes.clear()
        elif self._changes:
            job = partial(_change_selection, change=self._changes[0], box=self.box, tell=self._tell)
            self._runner.ask(job, partial(self._note_change, self.box))

    def _note_change(self, old_box: Corners, new_box: Corners) -> None:
        """Take the box that a change has left, unless the user has chosen another meanwhile."""
        del self._changes[:1]
        if self.box == old_box:
            self.box = new_box
        self._send_change()

    # Its picture.

    def draw(self, painter: Painter, view: View, point: complex | None) -> None:
        ground = self._runner.readout.ground
        if self.box is None:
            if point is not None and view.zoom >= LEAST_TILE_ZOOM:
                _draw_cursor(painter, view, ground, point)
            return
        way = self._exact_way(self._way_dragged()) if self._is_moving else 0j
        low, high = self.box
        _draw_selection(painter, view, ground, low + way, high + way)
        if clip := self._carried if way else None:
            draw_clip(painter, view, ground, clip, clip.middle + clip.lifted_from + way)


def _change_selection(
    simulation: SandboxSimulation, change: _Change, box: Corners, tell: Tell
) -> Corners:
    """Make the change if it can be made, and return the box that is selected afterwards."""
    try:
        moved = simulation.document.edit(
            lambda world: change(simulation.gestures.mover, world, box)
        )
    except InputError as error:
        reason = str(error)
        tell(reason[0].upper() + reason[1:])
        return box
    if moved.lost:
        tell(news_of_loss(moved.lost))
    return moved.box


def _draw_cursor(painter: Painter, view: View, ground: Board, point: complex) -> None:
    if tile := tile_under(ground, point):
        painter.line(map(view.to_screen, tile.corners), painter.theme.accent, 0.1, closed=True)


def _edges_of(low: complex, high: complex) -> Corners:
    """Return the corners of a box round some tiles, given those of the box round their centres."""
    return low + ROUND_CENTRES - _HALF_TILE, high - ROUND_CENTRES + _HALF_TILE


def _draw_selection(
    painter: Painter, view: View, ground: Board, low: complex, high: complex
) -> None:
    """Draw the outline of its tiles, and above that its size."""
    theme = painter.theme
    extent = high - low
    low_edge, high_edge = _edges_of(low, high)
    top_left = near_screen(view, low_edge)
    bottom_right = near_screen(view, high_edge)
    size = f"{in_brief(round(extent.real) + 1)} × {in_brief(round(extent.imag) + 1)}"
    is_small = extent.real + extent.imag < _LONGEST_TRACED_TILES
    is_near = abs(low - view.centre) < abs(view.reach) + _LONGEST_TRACED_TILES
    if is_small and is_near and view.zoom >= LEAST_TILE_ZOOM and ground.tiling.name != "square":
        border, tile_count = _traced(ground, low, high)
        for stretch in border.tolist():
            painter.line(map(view.to_screen, stretch), theme.accent, 0.13)
        size += f"  ·  {tile_count:,} tiles"
        top_left -= 0.5j * view.zoom
    else:
        painter.box(top_left, bottom_right, faded(theme.accent, 0.08))
        painter.outline_box(top_left, bottom_right, theme.accent)
    painter.label(top_left - 0.3j * painter.em, size, theme.text, 0.85, anchor=1j)


@lru_cache(maxsize=1)
def _traced(ground: Board, low: complex, high: complex) -> tuple[Points, int]:
    """Return the border of a box's tiles, and how many they are."""
    return border_of(ground, low, high), len(ground.tiles_within(low, high)[0])
