"""The first level's prompts. Each is a picture first, so that none has to be read."""

import math

from engine.board.distances import unit
from engine.creatures.record import OPEN, ROAM
from game.look.camera import View
from game.swallow.snapshot import Standing
from game.ui.painter import Pen
from game.ui.theme import faded

_NEAR = 24  # Tiles beyond the pen, from which prey are worth opening for.
_FLOCK = 12


def coach(pen: Pen, view: View, standing: Standing, time: float, *, keyboard: bool) -> None:
    sight, theme = standing.sight, pen.theme
    if not len(sight.prey) or standing.mode not in (ROAM, OPEN):
        return
    nearest = sight.prey[abs(sight.prey - sight.home).argmin()]
    flock = complex(sight.prey[abs(sight.prey - nearest) < _FLOCK].mean())
    way, distance = unit(flock - sight.home), abs(flock - sight.home)
    down = 1 if view.to_screen(sight.home).imag < 0.65 * view.size[1] else -1
    beside = view.to_screen(sight.home + 1j * down * (sight.pen_radius + 3)) + 2.6j * down * pen.em
    blink, button = time % 1 < 0.6, "Space" if keyboard else "the button"
    if standing.penned:
        _prompt(pen, beside, "Let go!", pressed=time % 0.8 < 0.25, keyboard=keyboard)
    elif standing.mode == OPEN and distance < sight.pen_radius + 2 * _NEAR:
        behind = view.to_screen(flock + 10 * way)
        behind = complex(
            min(max(behind.real, pen.em), view.size[0] - pen.em),
            min(max(behind.imag, 4 * pen.em), view.size[1] - pen.em),
        )
        pen.ring(behind, (1.3 + 0.25 * math.sin(6 * time)) * pen.em, theme.text, 0.18)
        pen.label(behind - 2j * pen.em, "Point here", theme.text, anchor=0.5 + 1j)
        _marching(pen, view, flock - 4 * way, sight.home, time)
        _prompt(pen, beside, "Keep holding, and herd them in", pressed=True, keyboard=keyboard)
    elif standing.mode == OPEN:
        _prompt(
            pen, beside, "Too far: let go, and move closer", pressed=not blink, keyboard=keyboard
        )
    elif distance < sight.pen_radius + _NEAR:
        _prompt(pen, beside, f"Hold {button} to open", pressed=blink, keyboard=keyboard)
    else:
        _marching(pen, view, sight.home + 10 * way, flock - 10 * way, time)
        pen.dashed_ring(view.to_screen(flock), 9 * view.zoom, faded(theme.text, 0.7), time, 0.14)
        pen.label(beside, "Move toward them, by mouse or arrows", theme.text, 1.15)


def _marching(pen: Pen, view: View, start: complex, end: complex, time: float) -> None:
    """Chevrons that travel from one point to the other."""
    start, end = view.to_screen(start), view.to_screen(end)
    way, steps = unit(end - start) * pen.em, abs(end - start) / (2.2 * pen.em)
    for step in range(int(steps)):
        along = step + 1.5 * time % 1
        tip, opacity = start + 2.2 * along * way, math.sin(math.pi * along / steps) ** 0.5
        corners = (tip - way * (0.6 - 0.6j), tip, tip - way * (0.6 + 0.6j))
        pen.line(corners, faded(pen.theme.text, 0.8 * opacity), 0.2)


def _prompt(pen: Pen, at: complex, words: str, *, pressed: bool, keyboard: bool) -> None:
    """Words beside a mouse or a space bar, which shows what the hand should do."""
    theme, em, screen = pen.theme, pen.em, pen.screen
    half = complex(pen.measure(words, 1.3, bold=True).real / 2 + 2.9 * em, 2 * em)
    at = complex(min(max(at.real, half.real), screen.real - half.real), at.imag)
    pen.box(at - half, at + half, faded(theme.paper, 0.9), 0.7)
    icon = at - half.real + 2.3 * em
    pen.text(icon + 2.3 * em, words, theme.text, 1.3, anchor=0.5j, bold=True)
    if keyboard:
        corner, sunk = (1.6 + 0.5j) * em, 0.3j * em * pressed
        pen.box(icon - corner + sunk, icon + corner + sunk, faded(theme.gold, pressed), 0.25)
        pen.frame(icon - corner + sunk, icon + corner + sunk, theme.text, 0.25, 0.12)
        return
    corner = (0.9 + 1.35j) * em
    pen.box(icon - corner + (0.1 + 0.1j) * em, icon - 0.1j * em, faded(theme.gold, pressed), 0.3)
    pen.frame(icon - corner, icon + corner, theme.text, 0.8, 0.12)
    pen.line((icon - corner.real, icon + corner.real), theme.text, 0.1)
    pen.line((icon, icon - 1j * corner.imag), theme.text, 0.1)
