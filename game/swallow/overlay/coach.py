"""Teaching herding. Each step is a picture first, so that none has to be read."""

import math

from engine.base.arrays import Points
from engine.board.distances import unit
from engine.creatures.record import Mode
from engine.swallow.bots.bot import nearest, within
from engine.swallow.inputs import Observation
from game.look.camera import View
from game.swallow.overlay.prompts import Hand, Prompt, draw_prompt
from game.swallow.snapshot import MatchSnapshot
from game.ui.painter import ABOVE, Painter
from game.ui.theme import faded

_NEAR_TILES = 22  # Beyond the pen, from which prey are worth opening for.
_FLOCK_TILES = 14
_BEHIND_TILES = 10
_ENOUGH_PREY = 4  # In the pen, to be worth shutting it on though others are near.
_CHEVRON_GAP_EMS = 2.2
_MOUTH_HALF_WIDTH = 0.7  # In radii of the pen.


class Coach:
    """Draws one frame's advice. The `time` is in seconds."""

    def __init__(self, painter: Painter, view: View, time: float, hand: Hand) -> None:
        self._painter = painter
        self._view = view
        self._time = time
        self._hand = hand

    def teach_herding(self, snapshot: MatchSnapshot) -> None:
        seen = snapshot.observation
        if len(seen.prey) == 0 or snapshot.mode not in (Mode.ROAM, Mode.OPEN):
            return
        flock = _nearest_flock(seen)
        middle = complex(flock.mean())
        behind = middle + _BEHIND_TILES * unit(middle - seen.home)
        self.say(self._advise(snapshot, flock), about=[seen.home, middle, behind])

    def say(self, prompt: Prompt, about: list[complex]) -> None:
        """Draw a prompt, where it hides none of the places that it is about."""
        pixels = [self._view.to_screen(place) for place in about]
        draw_prompt(self._painter, prompt, self._hand.device, pixels)

    def point_out(self, place: complex, radius: float, home: complex) -> None:
        """Ring a place, and show the way to it from the player."""
        view = self._view
        way = unit(place - home)
        if abs(place - home) > 10 + radius:
            self._march(home + 10 * way, place - radius * way)
        colour = faded(self._painter.theme.text, 0.7)
        at = view.to_screen(place)
        self._painter.dashed_circle(at, radius * view.zoom, colour, self._time, 0.14)

    def _advise(self, snapshot: MatchSnapshot, flock: Points) -> Prompt:
        """Draw any marks on the world, and return the prompt that goes with them."""
        seen, hand = snapshot.observation, self._hand
        middle = complex(flock.mean())
        beyond_pen = abs(middle - seen.home) - seen.pen_radius
        blink = self._time % 1 < 0.6
        if snapshot.mode == Mode.ROAM and beyond_pen < _NEAR_TILES:
            return Prompt(f"{hand.open} to open", pressed=blink)
        if snapshot.mode == Mode.ROAM:
            self.point_out(middle, 9, seen.home)
            return Prompt(f"Swim toward them, with {hand.move}")

        penned = len(seen.penned.catch)
        strays = flock[abs(flock - seen.home) > seen.pen_radius]
        if penned and (len(strays) == 0 or penned >= _ENOUGH_PREY):
            return Prompt(f"{hand.shut} to swallow them!", pressed=self._time % 0.8 < 0.25)
        if beyond_pen > 1.5 * _NEAR_TILES:
            return Prompt(f"Too far. {hand.shut}, and swim closer", pressed=not blink)
        herd = complex(strays.mean()) if len(strays) else middle
        self._show_herding(herd, seen.home, snapshot.facing)
        words = "Bring in the rest: more at once score more" if penned else "Drive them in"
        return Prompt(words, pressed=not hand.toggles)

    def _show_herding(self, flock: complex, home: complex, facing: complex) -> None:
        """Mark the place behind the flock for the sheepdog, and the way from there to the pen."""
        painter, em = self._painter, self._painter.em
        width, height = self._view.size
        way = unit(flock - home)
        behind = self._view.to_screen(flock + _BEHIND_TILES * way)
        x = min(max(behind.real, em), width - em)
        y = min(max(behind.imag, 4 * em), height - em)
        radius = (1.3 + 0.25 * math.sin(6 * self._time)) * em
        painter.circle(complex(x, y), radius, painter.theme.text, 0.18)
        painter.label(complex(x, y - 2 * em), "Point here", painter.theme.text, anchor=ABOVE)
        if abs(way - facing) < _MOUTH_HALF_WIDTH:  # Or it would lead through an arm.
            self._march(flock - 4 * way, home)

    def _march(self, start: complex, end: complex) -> None:
        """Draw chevrons that travel from one point of the world to another."""
        painter = self._painter
        start = self._view.to_screen(start)
        end = self._view.to_screen(end)
        one_em_on = unit(end - start) * painter.em
        count = abs(end - start) / (_CHEVRON_GAP_EMS * painter.em)
        for index in range(int(count)):
            along = index + 1.5 * self._time % 1
            tip = start + _CHEVRON_GAP_EMS * along * one_em_on
            opacity = math.sqrt(math.sin(math.pi * along / count))
            corners = [tip - one_em_on * (0.6 - 0.6j), tip, tip - one_em_on * (0.6 + 0.6j)]
            painter.line(corners, faded(painter.theme.text, 0.8 * opacity), 0.2)


def _nearest_flock(seen: Observation) -> Points:
    """Return the nearest prey and those about it."""
    return within(seen.prey, nearest(seen.prey, seen.home), _FLOCK_TILES)
