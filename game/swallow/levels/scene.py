"""Playing one level."""

from functools import partial

from engine.base.progress import Progress
from engine.swallow.level import Level
from engine.swallow.match import Match
from game.app.context import AppContext
from game.app.destinations import ToLevel, ToTitle
from game.content.levels import level_after
from game.content.palettes import Palette, arena_palette
from game.storage.progress import Achievements, Best
from game.storage.settings import Settings
from game.swallow.levels.ending import Ending, summary
from game.swallow.levels.picker import LevelPicker
from game.swallow.match_scene import MatchScene
from game.swallow.menus import RetryMenu
from game.swallow.overlay.coach import Coach
from game.swallow.overlay.hud import Hud, draw_banner
from game.swallow.snapshot import MatchSnapshot
from game.system.seeds import any_seed
from game.ui.dialogs import Option
from game.ui.painter import Painter

_AFTERMATH_SECONDS = 1.3  # For which the last gulp plays out before the result shows.
_DEFAULT_PALETTE = Settings().palette


class LevelScene(MatchScene):
    def __init__(
        self, context: AppContext, level: Level, seed: int | None, progress: Progress
    ) -> None:
        match = Match(level, any_seed() if seed is None else seed, progress)
        super().__init__(context, match, Hud(level))
        self._seed = seed
        self._achievements = Achievements(context.notices.complain)
        self._best_before = self._achievements.best(level.name)
        self._result: Best | None = None

    @property
    def palette(self) -> Palette:
        """The level's own, unless the setting differs from the default."""
        name = self.context.settings.palette
        return arena_palette(self._level.palette if name == _DEFAULT_PALETTE else name)

    def leave(self) -> None:
        """Stop the match. A level with no goal keeps its score even if it is left half way."""
        super().leave()
        score = self._match.snapshot.tally.score
        if self._result is None and self._level.goal == "none" and score:
            self._achievements.record(self._level.name, Best(score=score))

    def _draw_guides(self, painter: Painter, coach: Coach, snapshot: MatchSnapshot) -> None:
        draw_banner(painter, self._level, snapshot.seconds)
        if self._level.coached:
            coach.teach_herding(snapshot)

    def _pause(self) -> None:
        if self._result is None:
            options = [Option("Resume", hint="Esc"), *self._options()]
            self.context.open(RetryMenu("Paused", options, self._level.idea, self._retry))

    def _retry(self) -> None:
        self.context.go(ToLevel(self._level, self._seed))

    def _wind_up(self, snapshot: MatchSnapshot) -> None:
        """Record the result at once, and show it a little later."""
        if self._result is None:
            self._result = _result_of(self._level, snapshot)
            self._achievements.record(self._level.name, self._result)
        if self._seconds_since_end > _AFTERMATH_SECONDS and not self.context.dialogs:
            self.context.open(self._ending(snapshot, self._result))

    def _ending(self, snapshot: MatchSnapshot, result: Best) -> Ending:
        level = self._level
        options = self._options()
        following = level_after(level)
        if snapshot.won:
            to_descent = partial(self.context.go, ToTitle("descent"))
            options.insert(1, Option("The Descent", to_descent, "one body, eight depths"))
        if snapshot.won and following:
            go_on = partial(self.context.go, ToLevel(following))
            options.insert(0, Option("Next level", go_on, following.title))
        title = snapshot.lost or f"{level.title}: done!"
        text = summary(level, snapshot, result, self._best_before)
        return Ending(title, options, text, result.stars, self._retry, self._show_levels)

    def _options(self) -> list[Option]:
        return [
            Option("Try again", self._retry, "R"),
            Option("Levels", self._show_levels, closes=False),
            *self._usual_options(),
        ]

    def _show_levels(self) -> None:
        context = self.context
        context.open(LevelPicker(self._achievements, context.settings, context.go))


def _result_of(level: Level, snapshot: MatchSnapshot) -> Best:
    if not snapshot.won:
        return Best(score=snapshot.tally.score)
    stars = level.stars_for(snapshot.seconds, snapshot.tally.best_gulp)
    return Best(stars, snapshot.tally.score, round(snapshot.seconds, 2))
