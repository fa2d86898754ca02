"""The first level's prompts. Each is a picture first, so that none has to be read."""

import math

from engine.board.distances import unit
from engine.creatures.record import Mode
from game.look.camera import View
from game.swallow.snapshot import MatchSnapshot
from game.ui.painter import Painter
from game.ui.theme import faded

_NEAR = 24  # Tiles beyond the pen, from which prey are worth opening for.
_FLOCK = 12


def coach(
    painter: Painter, view: View, standing: MatchSnapshot, time: float, *, keyboard: bool
) -> None:
    observation, theme = standing.observation, painter.theme
    if not len(observation.prey) or standing.mode not in (Mode.ROAM, Mode.OPEN):
        return
    nearest = observation.prey[abs(observation.prey - observation.home).argmin()]
    flock = complex(observation.prey[abs(observation.prey - nearest) < _FLOCK].mean())
    way, distance = unit(flock - observation.home), abs(flock - observation.home)
    down = 1 if view.to_screen(observation.home).imag < 0.65 * view.size[1] else -1
    beside = (
        view.to_screen(observation.home + 1j * down * (observation.pen_radius + 3))
        + 2.6j * down * painter.em
    )
    blink, button = time % 1 < 0.6, "Space" if keyboard else "the button"
    if standing.penned:
        _prompt(painter, beside, "Let go!", pressed=time % 0.8 < 0.25, keyboard=keyboard)
    elif standing.mode == Mode.OPEN and distance < observation.pen_radius + 2 * _NEAR:
        behind = view.to_screen(flock + 10 * way)
        behind = complex(
            min(max(behind.real, painter.em), view.size[0] - painter.em),
            min(max(behind.imag, 4 * painter.em), view.size[1] - painter.em),
        )
        painter.ring(behind, (1.3 + 0.25 * math.sin(6 * time)) * painter.em, theme.text, 0.18)
        painter.label(behind - 2j * painter.em, "Point here", theme.text, anchor=0.5 + 1j)
        _marching(painter, view, flock - 4 * way, observation.home, time)
        _prompt(painter, beside, "Keep holding, and herd them in", pressed=True, keyboard=keyboard)
    elif standing.mode == Mode.OPEN:
        _prompt(
            painter,
            beside,
            "Too far: let go, and move closer",
            pressed=not blink,
            keyboard=keyboard,
        )
    elif distance < observation.pen_radius + _NEAR:
        _prompt(painter, beside, f"Hold {button} to open", pressed=blink, keyboard=keyboard)
    else:
        _marching(painter, view, observation.home + 10 * way, flock - 10 * way, time)
        painter.dashed_ring(
            view.to_screen(flock), 9 * view.zoom, faded(theme.text, 0.7), time, 0.14
        )
        painter.label(beside, "Move toward them, by mouse or arrows", theme.text, 1.15)


def _marching(painter: Painter, view: View, start: complex, end: complex, time: float) -> None:
    """Chevrons that travel from one point to the other."""
    start, end = view.to_screen(start), view.to_screen(end)
    way, steps = unit(end - start) * painter.em, abs(end - start) / (2.2 * painter.em)
    for step in range(int(steps)):
        along = step + 1.5 * time % 1
        tip, opacity = start + 2.2 * along * way, math.sin(math.pi * along / steps) ** 0.5
        corners = (tip - way * (0.6 - 0.6j), tip, tip - way * (0.6 + 0.6j))
        painter.line(corners, faded(painter.theme.text, 0.8 * opacity), 0.2)


def _prompt(painter: Painter, at: complex, words: str, *, pressed: bool, keyboard: bool) -> None:
    """Words beside a mouse or a space bar, which shows what the hand should do."""
    theme, em, screen = painter.theme, painter.em, painter.screen
    half = complex(painter.measure(words, 1.3, bold=True).real / 2 + 2.9 * em, 2 * em)
    at = complex(min(max(at.real, half.real), screen.real - half.real), at.imag)
    painter.box(at - half, at + half, faded(theme.paper, 0.9), 0.7)
    icon = at - half.real + 2.3 * em
    painter.text(icon + 2.3 * em, words, theme.text, 1.3, anchor=0.5j, bold=True)
    if keyboard:
        corner, sunk = (1.6 + 0.5j) * em, 0.3j * em * pressed
        painter.box(icon - corner + sunk, icon + corner + sunk, faded(theme.gold, pressed), 0.25)
        painter.frame(icon - corner + sunk, icon + corner + sunk, theme.text, 0.25, 0.12)
        return
    corner = (0.9 + 1.35j) * em
    painter.box(
        icon - corner + (0.1 + 0.1j) * em, icon - 0.1j * em, faded(theme.gold, pressed), 0.3
    )
    painter.frame(icon - corner, icon + corner, theme.text, 0.8, 0.12)
    painter.line((icon - corner.real, icon + corner.real), theme.text, 0.1)
    painter.line((icon, icon - 1j * corner.imag), theme.text, 0.1)
