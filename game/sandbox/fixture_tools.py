"""The tools that place taps, drains and beds of food. The eraser removes them."""

from functools import partial

from engine.editing import fixtures
from engine.editing.brushes import brush_radius
from engine.fixtures.records import LEAST_RADIUS_TILES, MOST_RADIUS_TILES
from engine.steering.state import girth
from game.look.camera import View
from game.sandbox.runner import SandboxRunner
from game.sandbox.tools import CLICK_RADIUS, Tool, draw_circle
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.theme import faded

_FULL_AIM_TILES = 12.0  # A drag this long pours at top speed.
_LEAST_CURSOR_POINTS = 5.0

# In tiles, on top of the brush's radius: the smallest brush must still make one that is of use.
_DRAIN_MARGIN = 2.0
_BED_MARGIN = 4.0


class _FixtureTool(Tool):
    def __init__(self, runner: SandboxRunner, settings: Settings) -> None:
        super().__init__()
        self._runner = runner
        self._settings = settings

    @property
    def _dragged(self) -> complex:
        """The way from the press to the pointer, or 0 if that has hardly moved."""
        way = self.path[-1] - self.path[0] if self.path else 0j
        return way if abs(way) > CLICK_RADIUS else 0j

    def _brush_radius(self, margin: float) -> float:
        return min(brush_radius(self._settings.brush_size) + margin, MOST_RADIUS_TILES)


class TapTool(_FixtureTool):
    hint = "Click to place a tap that pours creatures, or drag to aim its jet."

    def __init__(self, runner: SandboxRunner, settings: Settings) -> None:
        super().__init__(runner, settings)
        self.strategy = "fall"
        self.size = 20  # Cells.
        self.every = 30  # Ticks.

    @property
    def _aim(self) -> complex:
        if not self._dragged:
            return fixtures.DOWNWARD
        return self._dragged / max(abs(self._dragged), _FULL_AIM_TILES)

    def release(self) -> None:
        add = partial(
            fixtures.add_tap,
            point=self.path[0],
            strategy=self.strategy,
            size=self.size,
            every=self.every,
            aim=self._aim,
        )
        self._runner.edit(add)
        super().release()

    def draw(self, painter: Painter, view: View, point: complex | None) -> None:
        place = self.path[0] if self.path else point
        if place is None:
            return
        pixels = draw_circle(painter, view, place, max(girth(self.size), LEAST_RADIUS_TILES))
        centre = view.to_screen(place)
        heading = self._aim / abs(self._aim)
        length = max(abs(self._aim) * _FULL_AIM_TILES * view.zoom, pixels + painter.em)
        painter.arrow(centre, centre + length * heading, painter.theme.accent)


class DrainTool(_FixtureTool):
    hint = "Click to place a drain that takes creatures, or drag out its size."

    @property
    def _radius(self) -> float:
        if self._dragged:
            return min(max(abs(self._dragged), LEAST_RADIUS_TILES), MOST_RADIUS_TILES)
        return self._brush_radius(_DRAIN_MARGIN)

    def release(self) -> None:
        self._runner.edit(partial(fixtures.add_drain, point=self.path[0], radius=self._radius))
        super().release()

    def draw(self, painter: Painter, view: View, point: complex | None) -> None:
        place = self.path[0] if self.path else point
        if place is None:
            return
        pixels = draw_circle(painter, view, place, self._radius)
        painter.dashed_circle(view.to_screen(place), 0.55 * pixels, painter.theme.accent, turn=0)


class FoodTool(_FixtureTool):
    hint = "Click or drag to sow beds that keep growing Life, for grazers to eat."

    def release(self) -> None:
        radius = self._brush_radius(_BED_MARGIN)
        places = fixtures.spaced_for_beds(self.path, radius)
        self._runner.edit(partial(fixtures.add_beds, points=places, radius=radius))
        super().release()

    def draw(self, painter: Painter, view: View, point: complex | None) -> None:
        radius = self._brush_radius(_BED_MARGIN)
        colour = faded(painter.theme.accent, 0.2)
        for place in fixtures.spaced_for_beds(self.path, radius):
            painter.disc(view.to_screen(place), radius * view.zoom, colour)
        if point is not None:
            pixels = max(radius * view.zoom, _LEAST_CURSOR_POINTS * painter.theme.density)
            painter.dashed_circle(view.to_screen(point), pixels, painter.theme.text, turn=0)
