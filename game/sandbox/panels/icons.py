"""The toolbar's pictures, drawn in a square from -1 to 1."""

import numpy as np

from game.ui.painter import Painter


def draw_icon(painter: Painter, name: str, middle: complex, radius: float) -> None:
    ink = painter.theme.text

    def at(*points: complex) -> list[complex]:
        return [middle + radius * point for point in points]

    def box(low: complex, high: complex) -> None:
        painter.box(middle + radius * low, middle + radius * high, ink, 0.08)

    turns = np.linspace(0, 2 * np.pi, 24, endpoint=False)
    match name:
        case "life":
            for cell in (-1j, 1, 1 + 1j, 1j, -1 + 1j):
                box(0.66 * cell - (0.27 + 0.27j), 0.66 * cell + (0.27 + 0.27j))
        case "soup":
            for dot in range(11):
                painter.disc(
                    middle + radius * 0.29 * dot**0.5 * np.exp(2.4j * dot), 0.15 * radius, ink
                )
        case "wall":
            for left, right, row in (
                (-1, -0.07, -1),
                (0.07, 1, -1),
                (-1, -0.6, 0),
                (-0.46, 0.46, 0),
                (0.6, 1, 0),
                (-1, -0.07, 1),
                (0.07, 1, 1),
            ):
                box(complex(left, 0.6 * row - 0.23), complex(right, 0.6 * row + 0.23))
        case "seat":
            painter.line(at(-0.55 - 0.95j, -0.55 + 0.95j), ink, 0.13)
            painter.line(at(-0.55 + 0.15j, 0.6 + 0.15j, 0.6 + 0.95j), ink, 0.13)
        case "erase":
            painter.line(
                at(0.3 - 0.9j, 1 - 0.2j, -0.1 + 0.9j, -0.5 + 0.9j, -1 + 0.4j), ink, 0.1, closed=True
            )
            painter.polygon(at(0.3 - 0.9j, 1 - 0.2j, 0.3 + 0.5j, -0.4 - 0.2j), ink)
        case "creature":
            painter.line(
                at(*(0.88 + 0.13 * np.sin(3 * turns + 1)) * np.exp(1j * turns)),
                ink,
                0.1,
                closed=True,
            )
            painter.disc(middle, 0.25 * radius, ink)
        case "hand":
            for way in (1, 1j, -1, -1j):
                painter.arrow(middle, middle + 1.1 * radius * way, ink, 0.09)
        case "knife":
            painter.polygon(at(1 - 1j, 0.75 - 0.1j, 0.05 + 0.55j, -0.3 + 0.2j), ink)
            painter.line(at(-0.15 + 0.25j, -0.85 + 0.95j), ink, 0.2)
        case "select":
            for way in (1, 1j, -1, -1j):
                painter.line(
                    at(way * (0.3 + 0.85j), way * (0.85 + 0.85j), way * (0.85 + 0.3j)), ink, 0.11
                )
        case "stamp":
            painter.disc(middle - 0.55j * radius, 0.38 * radius, ink)
            for low, high in (
                (-0.16 - 0.4j, 0.16 + 0.3j),
                (-0.8 + 0.15j, 0.8 + 0.62j),
                (-0.9 + 0.76j, 0.9 + 0.95j),
            ):
                box(low, high)
        case "pause":
            box(-0.6 - 0.75j, -0.18 + 0.75j)
            box(0.18 - 0.75j, 0.6 + 0.75j)
        case "play":
            painter.polygon(at(-0.55 - 0.8j, 0.8, -0.55 + 0.8j), ink)
        case "step":
            painter.polygon(at(-0.7 - 0.7j, 0.35, -0.7 + 0.7j), ink)
            box(0.4 - 0.7j, 0.7 + 0.7j)
        case "undo" | "redo":
            side = -1 if name == "undo" else 1
            arc = 0.6 * np.exp(1j * np.linspace(np.pi / 2, 3 * np.pi / 2, 9)) + (-0.2 + 0.15j)
            painter.line(
                at(*(complex(side * p.real, p.imag) for p in (0.3 + 0.75j, *arc))), ink, 0.11
            )
            tail, tip = at(-0.2 * side - 0.45j, 0.95 * side - 0.45j)
            painter.arrow(tail, tip, ink, 0.11)
        case "back":
            for line in (-0.6j, 0j, 0.6j):
                box(line - (0.8 + 0.1j), line + (0.8 + 0.1j))
        case "panel":
            painter.frame(
                middle - radius * (0.9 + 0.75j), middle + radius * (0.9 + 0.75j), ink, 0.1
            )
            box(0.25 - 0.75j, 0.9 + 0.75j)
