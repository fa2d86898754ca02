"""Which part of the world is on the screen. Screen points are complex too, in pixels."""

import math
from dataclasses import dataclass, replace

from engine.board.board import Board

MAX_ZOOM = 160.0
_GLIDE = 0.07  # Seconds.


def xy(point: complex) -> tuple[float, float]:
    return point.real, point.imag


@dataclass(frozen=True)
class View:
    centre: complex
    zoom: float  # Pixels to a tile's width.
    size: tuple[int, int]

    @classmethod
    def fitting(cls, middle: complex, extent: complex, size: tuple[int, int]) -> "View":
        return cls(middle, min(size[0] / extent.real, size[1] / extent.imag, MAX_ZOOM), size)

    @classmethod
    def of_board(cls, board: Board, size: tuple[int, int]) -> "View":
        return cls.fitting(board.middle, board.extent + abs(board.lean), size)

    @classmethod
    def covering(cls, board: Board, size: tuple[int, int]) -> "View":
        """As much of the board as fills the screen."""
        return cls(
            board.middle, max(size[0] / board.extent.real, size[1] / board.extent.imag), size
        )

    @property
    def reach(self) -> complex:
        """From the centre to the bottom right corner, in tiles."""
        return complex(*self.size) / (2 * self.zoom)

    @property
    def low(self) -> complex:
        return self.centre - self.reach

    @property
    def high(self) -> complex:
        return self.centre + self.reach

    def to_world(self, pixel: complex) -> complex:
        return self.low + pixel / self.zoom

    def to_screen(self, point: complex) -> complex:
        return (point - self.low) * self.zoom

    def shifted(self, way: complex) -> "View":
        return replace(self, centre=self.centre + way)

    def holds(self, other: "View") -> bool:
        """Whether all but the margin of the other view is in this one."""
        away, spare = other.centre - self.centre, self.reach - 0.85 * other.reach
        return abs(away.real) <= spare.real and abs(away.imag) <= spare.imag

    def resized(self, size: tuple[int, int]) -> "View":
        """As much of the world as before, on a screen of another size."""
        scale = math.sqrt(size[0] * size[1] / (self.size[0] * self.size[1]))
        return View(self.centre, self.zoom * scale, size)


class Camera:
    """A view that glides to wherever it is sent."""

    def __init__(self, view: View) -> None:
        self.view = self.goal = view

    def jump(self, view: View) -> None:
        self.view = self.goal = view

    def shift(self, way: complex) -> None:
        self.view, self.goal = self.view.shifted(way), self.goal.shifted(way)

    def zoom_at(self, pixel: complex, factor: float, least: float) -> None:
        """Whatever is under the pixel stays under it."""
        zoom = min(max(self.goal.zoom * factor, min(least, self.goal.zoom)), MAX_ZOOM)
        offset = pixel - complex(*self.goal.size) / 2
        self.goal = View(self.goal.to_world(pixel) - offset / zoom, zoom, self.goal.size)

    def keep_on(self, board: Board, origin: complex) -> None:
        """The board can never be lost off the screen."""
        centre, middle = self.goal.centre, origin + board.middle
        half = (board.extent + abs(board.lean)) / 2
        x = min(max(centre.real, middle.real - half.real), middle.real + half.real)
        y = min(max(centre.imag, middle.imag - half.imag), middle.imag + half.imag)
        self.goal = replace(self.goal, centre=complex(x, y))

    def glide(self, seconds: float) -> None:
        view, goal = self.view, self.goal
        share = 1 - math.exp(-seconds / _GLIDE)
        # Easing the width of a pixel, rather than the zoom, holds the point under the pointer.
        zoom = 1 / (1 / view.zoom + share * (1 / goal.zoom - 1 / view.zoom))
        centre = view.centre + share * (goal.centre - view.centre)
        arrived = abs(centre - goal.centre) * zoom < 0.05 and abs(zoom / goal.zoom - 1) < 1e-4
        self.view = goal if arrived else View(centre, zoom, goal.size)
