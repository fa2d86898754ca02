"""What the pointer does on the world. Points are on the plane; drawing is in pixels."""

import math
from itertools import pairwise

import numpy as np

from engine.base.arrays import Ints
from engine.board.board import OFF_BOARD, Board
from engine.creatures.record import NOBODY
from engine.creatures.strategies import STRATEGIES, Strategy
from engine.editing import bodies
from engine.editing.brushes import Stroke, brush_radius, swept
from engine.steering.state import girth
from engine.world import World
from game.sandbox.document import Document
from game.storage.settings import Settings
from game.ui.painter import Painter
from game.ui.theme import faded

_A_CLICK = 1.5  # Tiles that the pointer may move, and still have only clicked.
_OUTLINED = 3.0  # Pixels to a tile, from which a small brush shows its tiles.


class Tool:
    hint = ""

    def __init__(self, document: Document, settings: Settings) -> None:
        self.document, self.settings = document, settings
        self.path: list[complex] = []  # Of the drag in hand.

    def press(self, point: complex) -> None:
        self.path = [point]

    def drag(self, point: complex) -> None:
        self.path.append(point)

    def release(self) -> None:
        self.path = []

    def after_tick(self) -> None:
        """Called between ticks, where it may touch the world."""

    def draw(self, painter: Painter, board: Board, point: complex | None) -> None:
        """`point` is None while the pointer is elsewhere."""

    def on_screen(self, point: complex) -> complex:
        return self.document.live.camera.view.to_screen(point)

    def outline(self, painter: Painter, point: complex, radius: float) -> None:
        at, radius = self.on_screen(point), max(radius * self.document.live.view.zoom, 3)
        painter.ring(at, radius, faded(painter.theme.paper, 0.6), 0.22)
        painter.ring(at, radius, faded(painter.theme.text, 0.9), 0.08)


def _crossed(world: World, start: complex, end: complex, radius: float) -> Ints:
    world.cover(start, radius + 2)
    end = world.cover(end, radius + 2)
    return swept(world.board, start - world.origin, end, radius)


class Brush(Tool):
    def __init__(self, document: Document, settings: Settings, brush: str, hint: str) -> None:
        super().__init__(document, settings)
        self._brush, self.hint = brush, hint
        self._stroke: Stroke | None = None

    def press(self, point: complex) -> None:
        super().press(point)
        self.document.edit(self._begin)
        self.drag(point)

    def drag(self, point: complex) -> None:
        start, radius = self.path[-1], brush_radius(self.settings.brush_size)
        self.path = [point]
        self.document.edit(lambda world: self._paint(world, start, point, radius), undoable=False)

    def release(self) -> None:
        super().release()
        self.document.live.do(self._end)

    def after_tick(self) -> None:
        if self._stroke:
            self._stroke.hold()

    def _begin(self, world: World) -> None:
        self._stroke = Stroke(world, self._brush)

    def _paint(self, world: World, start: complex, end: complex, radius: float) -> None:
        if self._stroke and self._stroke.world is world:
            self._stroke.extend(_crossed(world, start, end, radius))

    def _end(self) -> None:
        self._stroke = None

    def draw(self, painter: Painter, board: Board, point: complex | None) -> None:
        if point is None:
            return
        live, radius = self.document.live, brush_radius(self.settings.brush_size)
        if radius or live.view.zoom < _OUTLINED:
            self.outline(painter, point, radius)
            return
        tiles, ways = board.tiles_near(point - live.origin, 2.0)
        under = tiles == board.tiles_roughly_at(np.array([point - live.origin]))
        for shape, way in zip(board.shapes(tiles[under]), ways[under], strict=True):
            corners = (self.on_screen(point + way + corner) for corner in board.outlines[shape])
            painter.line(corners, painter.theme.text, 0.1, closed=True)


class CreatureTool(Tool):
    hint = (
        "Click to drop a creature, or drag to paint its body. Click one to give it this strategy."
    )
    strategy = "wander"

    def release(self) -> None:
        path, strategy, size = self.path, STRATEGIES[self.strategy], self.settings.creature_size
        radius = max(brush_radius(self.settings.brush_size), 1.0)
        super().release()

        def place(world: World) -> None:
            point = world.cover(path[0], math.sqrt(size))
            tile = world.board.tile_at(point)
            if tile != OFF_BOARD and world.creatures.owner[tile] != NOBODY:
                world.creatures.set_strategy(int(world.creatures.owner[tile]), strategy)
                world.touch(terrain=False)
            else:
                bodies.drop(world, point, size, strategy)

        def paint(world: World) -> None:
            for point in path:
                world.cover(point, radius + 2)
            tiles = [_crossed(world, start, end, radius) for start, end in pairwise(path)]
            bodies.shape(world, np.unique(np.concatenate(tiles)), strategy)

        self.document.edit(paint if _is_drag(path) else place)

    def draw(self, painter: Painter, board: Board, point: complex | None) -> None:
        if _is_drag(self.path):
            radius = max(brush_radius(self.settings.brush_size), 1.0) * self.document.live.view.zoom
            for place in self.path[-1500:]:
                painter.disc(self.on_screen(place), radius, faded(painter.theme.accent, 0.3))
        elif point is not None:
            self.outline(painter, point, girth(self.settings.creature_size))


def _is_drag(path: list[complex]) -> bool:
    return any(abs(point - path[0]) > _A_CLICK for point in path)


class Hand(Tool):
    hint = "Drag a creature to lead it about, or the ground to pan."
    _held: tuple[World, int, int, int, float] | None = None
    _pans = False

    def press(self, point: complex) -> None:
        super().press(point)
        self.document.live.do(lambda: self._grab(self.document.world, point))

    def drag(self, point: complex) -> None:
        if self._pans:
            self.document.live.camera.shift(self.path[0] - point)

    def release(self) -> None:
        super().release()
        self.document.live.do(self._let_go)

    def while_paused(self) -> None:
        """Called instead of a tick."""
        if self._held and self._held[0] is self.document.world:
            for _ in range(2):
                bodies.move_alone(*self._held[:2])

    def _grab(self, world: World, point: complex) -> None:
        owners = world.creatures.owner[world.board.tiles_near(point - world.origin, 2.0)[0]]
        self._pans = not owners.any()
        if owners.any():
            creature = world.creatures[int(owners[owners != NOBODY][0])]
            self._held = world, creature.number, creature.serial, creature.strategy, creature.pace
            self.document.edit(
                lambda _: world.creatures.set_strategy(creature.number, Strategy.FOLLOW)
            )

    def _let_go(self) -> None:
        held, self._held, self._pans = self._held, None, False
        if held:
            world, number, serial, strategy, pace = held
            if world.creatures[number].mass and world.creatures[number].serial == serial:
                world.creatures.set_strategy(number, strategy)
                world.creatures[number].pace = pace
                world.touch(terrain=False)


class Knife(Tool):
    hint = "Drag across a creature to cut it in two."

    def release(self) -> None:
        start, end = self.path[0], self.path[-1]
        super().release()

        def cut(world: World) -> None:
            bodies.cut(world, start - world.origin, end - world.origin)

        if start != end:
            self.document.edit(cut)

    def draw(self, painter: Painter, board: Board, point: complex | None) -> None:
        if self.path:
            painter.line(
                map(self.on_screen, (self.path[0], self.path[-1])), painter.theme.danger, 0.15
            )
