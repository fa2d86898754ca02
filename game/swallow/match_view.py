"""A match running on screen, with the sounds and flourishes that answer it."""

from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING

from engine.creatures.record import Mode
from engine.swallow.inputs import Controls
from engine.swallow.match import Gulp, Match
from game.look.camera import View
from game.look.picture import Picture
from game.running.runner import WorldRunner
from game.swallow import sounds
from game.swallow.effects import Effects
from game.swallow.snapshot import MatchSnapshot, standing_of
from game.ui.painter import Painter

if TYPE_CHECKING:
    from game.app.loop import App


class MatchView:
    def __init__(
        self,
        app: "App",
        match: Match,
        controls: Callable[[], Controls],
        speed: float,
        *,
        audible: bool,
    ) -> None:
        self.match, self.standing = match, standing_of(match)
        self.live = WorldRunner(
            match.world, View.of_board(match.world.board, app.size), speed, app.notices.complain
        )
        self.live.step, self.live.review = self._step, self._review
        self._app, self._controls, self._audible = app, controls, audible
        self._gulps: deque[Gulp] = deque()
        self._effects = Effects()
        self._heard = self.standing

    def _step(self, ticks: int) -> None:
        for _ in range(ticks):
            self._gulps.extend(self.match.step(self._controls()))

    def _review(self) -> list[int]:
        self.standing = standing_of(self.match)
        return self.standing.penned

    def frame(self, seconds: float, view: View) -> Picture | None:
        app = self._app
        self.live.camera.jump(view)
        picture = self.live.frame(seconds, app.size, app.style())
        while self._gulps:
            self._effects.add(gulp := self._gulps.popleft())
            if gulp.by_player:
                self._play("poison" if gulp.toxic else "gulp", max(gulp.prey, 1))
        self._sound_changes(self._heard, self.standing)
        self._heard = self.standing
        if picture:
            self._effects.draw(
                Painter.over_world(app.theme), view, self.standing, seconds, app.seconds
            )
        return picture

    def _sound_changes(self, before: MatchSnapshot, now: MatchSnapshot) -> None:
        if now.mode != before.mode and now.mode in (Mode.OPEN, Mode.SHUT):
            self._play("open" if now.mode == Mode.OPEN else "shut")
        if len(now.penned) > len(before.penned):
            self._play("penned", len(now.penned))
        if now.stalked and not before.stalked:
            self._play("danger")
        if now.over and not before.over:
            self._play("win" if self.match.won else "lose")

    def _play(self, name: str, count: int = 1) -> None:
        if self._audible and not self._app.settings.muted:
            sounds.play(name, count)
