"""A match running on screen, with the marks and flourishes that answer it."""

from engine.swallow.events import Event
from game.look.camera import View
from game.look.picture import Picture, Style
from game.running.runner import WorldRunner
from game.swallow.overlay import creature_marks, hazard_marks
from game.swallow.overlay.door import draw_door
from game.swallow.overlay.herding import Herding
from game.swallow.overlay.organ_marks import OrganMarks
from game.swallow.overlay.popups import Popups
from game.swallow.overlay.prompts import MOUSE, Hand
from game.swallow.simulation import MatchSimulation
from game.swallow.snapshot import MatchSnapshot
from game.system.messages import Tell
from game.ui.painter import Painter


class MatchView:
    """It keeps its own time, which stands still while the match is paused."""

    def __init__(self, simulation: MatchSimulation, complain: Tell) -> None:
        self.board = simulation.world.board
        self.happened: list[Event] = []  # In the last update.
        self._level = simulation.match.level
        self.runner = WorldRunner(simulation, MatchSimulation.read, complain)
        self._time = 0.0
        self._herding = Herding()
        self._organ_marks = OrganMarks()
        self._popups = Popups()

    @property
    def snapshot(self) -> MatchSnapshot:
        return self.runner.latest.readout

    def update(self, seconds: float, view: View, style: Style) -> Picture | None:
        """Let time pass, and return the picture to go beneath what `draw` draws."""
        before = self.snapshot
        picture = self.runner.update(seconds, view, style).seen_from(view)
        now = self.snapshot
        self.happened = [each for number, each in now.events.items() if number not in before.events]
        for event in self.happened:
            self._popups.add(event, now)
        if now.paused:
            seconds = 0.0
        self._time += seconds
        self._herding.pass_time(seconds, now)
        self._organ_marks.pass_time(seconds, now)
        self._popups.pass_time(seconds)
        return picture

    def draw(self, painter: Painter, view: View, hand: Hand = MOUSE) -> None:
        """Draw over the world. Any advice is for this `hand`."""
        snapshot = self.snapshot
        draw_door(painter, view, self._level, snapshot, self._time)
        self._organ_marks.draw(painter, view, snapshot, self._time)
        if not snapshot.over:
            creature_marks.draw_panic(painter, view, snapshot.panicking, self._time)
            creature_marks.draw_shards(painter, view, snapshot.shards, self._time)
            if self._level.hazard:
                hazard_marks.draw_hazard(painter, view, self._level.hazard, snapshot, self._time)
            self._herding.draw(painter, view, snapshot, self._time, hand)
            for rival in snapshot.rivals:
                creature_marks.draw_rival(painter, view, rival, snapshot.cells, self._time)
        self._popups.draw(painter, view)
