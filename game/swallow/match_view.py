"""A match running on screen, with the sounds and flourishes that answer it."""

from collections.abc import Callable

from engine.creatures.record import Mode
from game.look.camera import View
from game.look.picture import Picture, Style
from game.running.runner import WorldRunner
from game.swallow.effects import Effects
from game.swallow.simulation import MatchSimulation
from game.swallow.snapshot import MatchSnapshot
from game.system.messages import Tell
from game.ui.painter import Painter

PlaySound = Callable[[str, int], None]  # Given a sound's name, and how many prey it is for.


class MatchView:
    def __init__(
        self, simulation: MatchSimulation, complain: Tell, play: PlaySound | None = None
    ) -> None:
        """Without `play`, it is silent."""
        self.board = simulation.world.board
        self.runner = WorldRunner(simulation, MatchSimulation.read, complain)
        self._play = play
        self._effects = Effects()

    @property
    def snapshot(self) -> MatchSnapshot:
        return self.runner.latest.readout

    def frame(self, seconds: float, view: View, style: Style, painter: Painter) -> Picture | None:
        """Let time pass, draw the flourishes, and return the picture to go beneath them."""
        before = self.snapshot
        picture = self.runner.update(seconds, view, style).seen_from(view)
        now = self.snapshot
        new_gulps = [gulp for number, gulp in now.gulps.items() if number not in before.gulps]
        for gulp in new_gulps:
            self._effects.add(gulp)
            if gulp.by_player:
                self._sound("poison" if gulp.toxic else "gulp", max(gulp.prey, 1))
        self._sound_changes(before, now)
        if not now.paused:
            self._effects.pass_time(seconds, now)
        if picture:
            self._effects.draw(painter, view, now)
        return picture

    def _sound_changes(self, before: MatchSnapshot, now: MatchSnapshot) -> None:
        if now.mode == Mode.OPEN and before.mode != Mode.OPEN:
            self._sound("open")
        if now.mode == Mode.SHUT and before.mode != Mode.SHUT:
            self._sound("shut")
        if len(now.penned) > len(before.penned):
            self._sound("penned", len(now.penned))
        if now.stalked and not before.stalked:
            self._sound("danger")
        if now.over and not before.over:
            self._sound("win" if now.won else "lose")

    def _sound(self, name: str, count: int = 1) -> None:
        if self._play:
            self._play(name, count)
