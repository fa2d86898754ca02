"""The first level's prompts. Each is a picture first, so that none has to be read."""

import math

from engine.board.distances import unit
from engine.creatures.record import Mode
from engine.swallow.inputs import Observation
from game.look.camera import View
from game.swallow.snapshot import MatchSnapshot
from game.ui.painter import Painter
from game.ui.theme import faded

_NEAR = 24  # Tiles beyond the pen, from which prey are worth opening for.
_FLOCK_RADIUS = 12  # Tiles.
_CHEVRON_GAP = 2.2  # Ems.


class Coach:
    """Draws one frame's advice. `time` is in seconds, and `keyboard` is what the player uses."""

    def __init__(self, painter: Painter, view: View, time: float, *, keyboard: bool) -> None:
        self._painter = painter
        self._view = view
        self._time = time
        self._keyboard = keyboard

    def draw(self, snapshot: MatchSnapshot) -> None:
        observation = snapshot.observation
        if len(observation.prey) == 0 or snapshot.mode not in (Mode.ROAM, Mode.OPEN):
            return
        flock = _nearest_flock(observation)
        beyond_pen = abs(flock - observation.home) - observation.pen_radius
        at = self._beside_player(observation)
        blink = self._time % 1 < 0.6
        if snapshot.penned:
            self._prompt(at, "Let go!", pressed=self._time % 0.8 < 0.25)
        elif snapshot.mode == Mode.OPEN and beyond_pen < 2 * _NEAR:
            self._show_herding(flock, observation.home)
            self._prompt(at, "Keep holding, and herd them in", pressed=True)
        elif snapshot.mode == Mode.OPEN:
            self._prompt(at, "Too far: let go, and move closer", pressed=not blink)
        elif beyond_pen < _NEAR:
            button = "Space" if self._keyboard else "the button"
            self._prompt(at, f"Hold {button} to open", pressed=blink)
        else:
            self._show_approach(flock, observation.home)
            words = "Move toward them, by mouse or arrows"
            self._painter.label(at, words, self._painter.theme.text, 1.15)

    def _beside_player(self, observation: Observation) -> complex:
        """Return the pixel for a prompt: below the player, unless that is low on the screen."""
        view = self._view
        is_high = view.to_screen(observation.home).imag < 0.65 * view.size[1]
        way = 1j if is_high else -1j
        edge_of_pen = view.to_screen(observation.home + way * (observation.pen_radius + 3))
        return edge_of_pen + way * 2.6 * self._painter.em

    def _show_approach(self, flock: complex, home: complex) -> None:
        view = self._view
        way = unit(flock - home)
        self._march(home + 10 * way, flock - 10 * way)
        colour = faded(self._painter.theme.text, 0.7)
        self._painter.dashed_circle(view.to_screen(flock), 9 * view.zoom, colour, self._time, 0.14)

    def _show_herding(self, flock: complex, home: complex) -> None:
        """Mark the place behind the flock for the sheepdog, and the way from there to the pen."""
        painter, em = self._painter, self._painter.em
        width, height = self._view.size
        way = unit(flock - home)
        behind = self._view.to_screen(flock + 10 * way)
        x = min(max(behind.real, em), width - em)
        y = min(max(behind.imag, 4 * em), height - em)
        radius = (1.3 + 0.25 * math.sin(6 * self._time)) * em
        painter.circle(complex(x, y), radius, painter.theme.text, 0.18)
        painter.label(complex(x, y - 2 * em), "Point here", painter.theme.text, anchor=0.5 + 1j)
        self._march(flock - 4 * way, home)

    def _march(self, start: complex, end: complex) -> None:
        """Draw chevrons that travel from one point of the world to another."""
        painter = self._painter
        start = self._view.to_screen(start)
        end = self._view.to_screen(end)
        one_em_on = unit(end - start) * painter.em
        count = abs(end - start) / (_CHEVRON_GAP * painter.em)
        for index in range(int(count)):
            along = index + 1.5 * self._time % 1
            tip = start + _CHEVRON_GAP * along * one_em_on
            opacity = math.sqrt(math.sin(math.pi * along / count))
            corners = [tip - one_em_on * (0.6 - 0.6j), tip, tip - one_em_on * (0.6 + 0.6j)]
            painter.line(corners, faded(painter.theme.text, 0.8 * opacity), 0.2)

    def _prompt(self, at: complex, words: str, *, pressed: bool) -> None:
        """Draw words beside a mouse or a space bar, which shows what the hand should do."""
        painter = self._painter
        theme, em = painter.theme, painter.em
        half_width = painter.measure(words, 1.3, bold=True).real / 2 + 2.9 * em
        x = min(max(at.real, half_width), painter.screen.real - half_width)
        middle = complex(x, at.imag)
        half = complex(half_width, 2 * em)
        painter.box(middle - half, middle + half, faded(theme.paper, 0.9), 0.7)
        icon = middle - half_width + 2.3 * em
        painter.text(icon + 2.3 * em, words, theme.text, 1.3, anchor=0.5j, bold=True)
        if self._keyboard:
            _draw_space_bar(painter, icon, pressed=pressed)
        else:
            _draw_mouse(painter, icon, pressed=pressed)


def _nearest_flock(observation: Observation) -> complex:
    """Return the middle of the nearest prey and those about it."""
    prey = observation.prey
    nearest = prey[abs(prey - observation.home).argmin()]
    return complex(prey[abs(prey - nearest) < _FLOCK_RADIUS].mean())


def _draw_space_bar(painter: Painter, middle: complex, *, pressed: bool) -> None:
    half = (1.6 + 0.5j) * painter.em
    if pressed:
        middle += 0.3j * painter.em
        painter.box(middle - half, middle + half, painter.theme.gold, 0.25)
    painter.outline_box(middle - half, middle + half, painter.theme.text, 0.25, 0.12)


def _draw_mouse(painter: Painter, middle: complex, *, pressed: bool) -> None:
    theme, em = painter.theme, painter.em
    half = (0.9 + 1.35j) * em
    if pressed:  # Its left button.
        painter.box(middle - half + (0.1 + 0.1j) * em, middle - 0.1j * em, theme.gold, 0.3)
    painter.outline_box(middle - half, middle + half, theme.text, 0.8, 0.12)
    painter.line([middle - half.real, middle + half.real], theme.text, 0.1)
    painter.line([middle, middle - 1j * half.imag], theme.text, 0.1)
