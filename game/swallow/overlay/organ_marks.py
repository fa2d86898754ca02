"""The player's organs, which float in its body, and what they do round it."""

import cmath
import math

from engine.creatures.record import Mode
from engine.swallow.bots.bot import nearest
from engine.swallow.organs import Organ
from engine.swallow.powers import FANG_TILES, GAMBLE_TILES, LURE_TILES
from game.look.camera import View
from game.swallow.overlay.organ_art import colour_of, draw_organ
from game.swallow.snapshot import Disc, MatchSnapshot
from game.ui.painter import Painter
from game.ui.theme import faded

_RADIUS_TILES = 1.7
_ORBIT_GIRTHS = 0.62
_ORBIT_RADIANS_A_SECOND = 0.25
_ARC_RADIANS = math.radians(215)  # Of an open pen's wall, along which they lie.
_LAG_SECONDS = 0.045
_SPENT_OPACITY = 0.3


class OrganMarks:
    def __init__(self) -> None:
        self._places: dict[Organ, complex] = {}
        self._turn = 0.0

    def pass_time(self, seconds: float, snapshot: MatchSnapshot) -> None:
        """Ease each organ toward its place in the body."""
        if snapshot.body is None or snapshot.lost:
            self._places.clear()
            return
        self._turn += _ORBIT_RADIANS_A_SECOND * seconds
        share = 1 - math.exp(-seconds / _LAG_SECONDS)
        grown = snapshot.organs.grown
        for index, organ in enumerate(grown):
            goal = self._place_in(snapshot, snapshot.body, (index + 0.5) / len(grown))
            nearest_cell = nearest(snapshot.flesh, goal)
            if abs(nearest_cell - goal) > _RADIUS_TILES:  # The body is between two shapes.
                goal = nearest_cell
            place = self._places.get(organ, goal)
            self._places[organ] = place + share * (goal - place)

    def draw(self, painter: Painter, view: View, snapshot: MatchSnapshot, time: float) -> None:
        if snapshot.mode == Mode.OPEN and not snapshot.over:
            _draw_reaches(painter, view, snapshot, time)
        if snapshot.organs.husk is not None:
            at = view.to_screen(snapshot.organs.husk)
            painter.dashed_circle(at, 7 * view.zoom, faded(colour_of(Organ.HUSK), 0.7), time, 0.16)
            draw_organ(painter, Organ.HUSK, at, _RADIUS_TILES * view.zoom, 0.7)
        for organ, place in self._places.items():
            opacity = _SPENT_OPACITY if organ in snapshot.organs.spent else 1.0
            draw_organ(painter, organ, view.to_screen(place), _RADIUS_TILES * view.zoom, opacity)

    def _place_in(self, snapshot: MatchSnapshot, body: Disc, share: float) -> complex:
        """Return the point that lies this share of the way round a body, or along its pen."""
        seen = snapshot.observation
        if snapshot.mode in (Mode.OPEN, Mode.SHUT):
            turn = cmath.rect(seen.pen_radius, math.pi + _ARC_RADIANS * (share - 0.5))
            return seen.home + snapshot.facing * turn
        girths = 1.0 if snapshot.mode == Mode.GULP else _ORBIT_GIRTHS
        return body.at + cmath.rect(girths * body.girth, self._turn + math.tau * share)


def _draw_reaches(painter: Painter, view: View, snapshot: MatchSnapshot, time: float) -> None:
    """Draw how far the organs that work with an open pen can reach."""
    organs = snapshot.organs
    seen = snapshot.observation
    home = view.to_screen(seen.home)
    if Organ.LURE in organs.grown:
        left = 1 - 0.6 * time % 1
        radius = (seen.pen_radius + LURE_TILES * left) * view.zoom
        painter.circle(home, radius, faded(colour_of(Organ.LURE), 0.3 * math.sin(math.pi * left)))
    if Organ.GAMBLER in organs.grown:
        radius = (seen.pen_radius + GAMBLE_TILES) * view.zoom
        painter.dashed_circle(home, radius, faded(colour_of(Organ.GAMBLER), 0.35), 0, 0.07)
    if Organ.FANG in organs.grown and Organ.FANG not in organs.spent:
        sheepdog = view.to_screen(snapshot.sheepdog)
        painter.circle(sheepdog, FANG_TILES * view.zoom, faded(colour_of(Organ.FANG), 0.6), 0.12)
