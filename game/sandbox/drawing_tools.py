"""The tools that paint tiles: the pencil, and brushes that also draw lines and boxes, and fill."""

from dataclasses import dataclass
from functools import partial

from engine.editing import shapes
from engine.editing.brushes import BrushKind, brush_radius
from engine.editing.shapes import Shape
from game.look.camera import View
from game.sandbox.clip_tools import near_screen
from game.sandbox.gestures import Gestures
from game.sandbox.ground import LEAST_TILE_ZOOM, tile_under
from game.sandbox.navigation import Navigation
from game.sandbox.runner import SandboxRunner
from game.sandbox.tools import Tool, draw_circle
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.theme import faded

_LEAST_ERASER_POINTS = 8.0
_FREEHAND_HINTS = {
    BrushKind.LIFE: "Drag to draw. The right button erases.",
    BrushKind.SOUP: "Drag to scatter random Life.",
    BrushKind.WALL: "Walls stop Life and creatures.",
    BrushKind.SEAT: "Seats fill when alone, and empty when crowded.",
    BrushKind.ERASE: "Removes whatever it touches.",
}
_SHAPE_HINTS = {
    Shape.LINE: "Drag from one end to the other.",
    Shape.BOX: "Drag from corner to corner.",
    Shape.FILL: "Click a tile, and all like it that it touches.",
}
_DRAW_SHAPE = {Shape.LINE: shapes.draw_line, Shape.BOX: shapes.draw_box}


@dataclass
class ShapeChoice:
    """What brushes draw. Those that share one change together."""

    shape: Shape = Shape.FREEHAND


class _Stroking(Tool):
    """Paints along a drag, once a subclass has begun the stroke."""

    is_exact = True

    def __init__(self, runner: SandboxRunner, navigation: Navigation) -> None:
        super().__init__()
        self._runner = runner
        self._navigation = navigation

    def _radius(self) -> float:
        return 0.0

    def drag(self, point: complex) -> None:
        start = self.path[-1]
        radius = self._radius()
        self.path = [point]
        self._runner.with_gestures(lambda gestures: gestures.extend_stroke(start, point, radius))

    def release(self) -> None:
        super().release()
        self._runner.with_gestures(Gestures.end_stroke)

    def draw(self, painter: Painter, view: View, point: complex | None) -> None:
        if point is None:
            return
        radius = self._radius()
        if radius or view.zoom < LEAST_TILE_ZOOM:
            draw_circle(painter, view, point, radius)
        elif tile := tile_under(self._runner.readout.ground, point):
            painter.line(map(view.to_screen, tile.corners), painter.theme.text, 0.1, closed=True)


class Pencil(_Stroking):
    hint = "Click a tile to turn it on or off."

    def press(self, point: complex) -> None:
        super().press(point)
        self._runner.with_gestures(lambda gestures: gestures.begin_toggling(point))
        self.drag(point)


class Brush(_Stroking):
    def __init__(
        self,
        runner: SandboxRunner,
        navigation: Navigation,
        settings: Settings,
        kind: BrushKind,
        choice: ShapeChoice,
    ) -> None:
        super().__init__(runner, navigation)
        self._settings = settings
        self._kind = kind
        self._choice = choice
        self._shape_in_hand = Shape.FREEHAND  # A drag keeps the one that it began with.

    @property
    def hint(self) -> str:  # type: ignore[override]
        return _SHAPE_HINTS.get(self._choice.shape, _FREEHAND_HINTS[self._kind])

    def _radius(self) -> float:
        """Return it in tiles. However far off, an eraser on an open plane can hit what shows."""
        shape = self._shape_in_hand if self.path else self._choice.shape
        if shape != Shape.FREEHAND:
            return 0.0
        radius = brush_radius(self._settings.brush_size)
        zoom = self._navigation.view.zoom
        if self._kind == BrushKind.ERASE and self._runner.readout.unbounded and zoom < 1:
            return max(radius, self._navigation.tiles_in(_LEAST_ERASER_POINTS))
        return radius

    def press(self, point: complex) -> None:
        super().press(point)
        self._shape_in_hand = self._choice.shape
        if self._shape_in_hand == Shape.FREEHAND:
            self._runner.with_gestures(lambda gestures: gestures.begin_stroke(self._kind))
            self.drag(point)
        elif self._shape_in_hand == Shape.FILL:
            self._runner.edit(partial(shapes.fill, brush=self._kind, point=point))

    def drag(self, point: complex) -> None:
        if self._shape_in_hand == Shape.FREEHAND:
            super().drag(point)
        else:
            self.path = [self.path[0], point]

    def release(self) -> None:
        if draw := _DRAW_SHAPE.get(self._shape_in_hand):
            start, end = self._ends()
            self._runner.edit(partial(draw, brush=self._kind, start=start, end=end))
        super().release()

    def _ends(self) -> tuple[complex, complex]:
        """Return those of the drag, each at the centre of its tile."""
        return self._snapped(self.path[0]), self._snapped(self.path[-1])

    def _snapped(self, point: complex) -> complex:
        if self._navigation.view.zoom < 1:
            return point
        tile = tile_under(self._runner.readout.ground, point)
        return tile.centre if tile else point

    def draw(self, painter: Painter, view: View, point: complex | None) -> None:
        super().draw(painter, view, point)
        if self.path and self._shape_in_hand in _DRAW_SHAPE:
            self._draw_shape(painter, view)

    def _draw_shape(self, painter: Painter, view: View) -> None:
        start, end = self._ends()
        corners = [start, end]
        if self._shape_in_hand == Shape.BOX:
            corners = [start, complex(end.real, start.imag), end, complex(start.real, end.imag)]
        pixels = [near_screen(view, corner) for corner in corners]
        colour = faded(painter.theme.accent, 0.45)
        width_ems = max(view.zoom, 2) / painter.em
        painter.line(pixels, colour, width_ems, closed=self._shape_in_hand == Shape.BOX)
        way = end - start
        size = f"{1 + round(abs(way.real)):,} × {1 + round(abs(way.imag)):,}"
        corner = near_screen(view, end) + (1.2 + 1.2j) * painter.em
        painter.label(corner, size, painter.theme.text, 0.9, anchor=0j)
