"""Playing one depth of a run: any choice of organ, the match, and then the plunge or the result."""

from functools import partial

from engine.base.progress import Progress
from engine.swallow.descent.run import Result, Run
from engine.swallow.descent.stages import match_for, outcome, so_far
from engine.swallow.descent.unlocks import depth_feat, feats_at
from engine.swallow.organs import CARDS, Organ
from game.app.context import AppContext
from game.app.destinations import ToDescent
from game.content.levels import depth_levels, depths
from game.content.palettes import Palette, arena_palette, palette_named
from game.look.picture import Picture
from game.storage.descents import DescentLog
from game.storage.progress import Achievements
from game.storage.settings import Settings
from game.swallow.descent.card import SLIDE_SECONDS, draw_card
from game.swallow.descent.lesson import Lesson
from game.swallow.descent.lobby import Lobby
from game.swallow.descent.offer import OrganOffer
from game.swallow.descent.result import ResultMenu
from game.swallow.descent.words import line_of
from game.swallow.feel import ARRIVAL_SECONDS, PLUNGE_SECONDS
from game.swallow.match_scene import MatchScene
from game.swallow.menus import RetryMenu
from game.swallow.overlay.coach import Coach
from game.swallow.overlay.hud import Hud
from game.swallow.snapshot import MatchSnapshot
from game.system.seeds import any_seed
from game.ui import clipboard
from game.ui.dialogs import Option
from game.ui.painter import Painter

_CARD_SECONDS = 9.0  # Or until the first pen opens.
_AFTERMATH_SECONDS = 1.8  # For which the end plays out before the result shows.
_DEFAULT_PALETTE = Settings().palette


class DescentScene(MatchScene):
    def __init__(self, context: AppContext, destination: ToDescent, progress: Progress) -> None:
        run = destination.run
        match = match_for(run, depth_levels(), progress)
        hud = Hud(match.level, f"Depth {run.depth}", run.score)
        super().__init__(context, match, hud, run.depth, arriving=destination.plunging)
        self._run = run
        self._depth = depths()[run.depth - 1]
        self._log = DescentLog(context.notices.complain)
        if run.depth == 1:
            self._log.keep(run)
        self._following: Run | Result | None = None  # Once this depth is over.
        self._card_ends = _CARD_SECONDS  # On the match's clock.
        self._is_card_on_left = match.player.body.lead.real > match.world.board.middle.real

        self._lesson: Lesson | None = None
        if run.depth == 1 and depth_feat(2) not in self._log.feats:
            is_newcomer = Achievements(context.notices.complain).stars == 0
            self._lesson = Lesson(teaches_herding=is_newcomer)

    @property
    def palette(self) -> Palette:
        """The depth's own water, with the creatures of the chosen palette unless that is pale."""
        name = self.context.settings.palette
        if palette_named(name).is_pale:
            name = _DEFAULT_PALETTE
        return arena_palette(name, self._depth.water)

    def frame(self, seconds: float) -> Picture | None:
        picture = super().frame(seconds)
        context = self.context
        snapshot = self._match.snapshot
        is_idle = not context.dialogs and context.destination is None
        if self._run.choosing and self._seconds > ARRIVAL_SECONDS and is_idle:
            context.open(OrganOffer(self._run, self._level, self._choose, self._pause))
        if self._lesson:
            self._lesson.follow(snapshot, self._match.happened)
        if snapshot.observation.is_open:
            self._card_ends = min(self._card_ends, snapshot.seconds + SLIDE_SECONDS)
        return picture

    def leave(self) -> None:
        """Keep any feats. The run itself was kept at the start of this depth."""
        if self._following is None:
            self._keep_feats()
        super().leave()

    def _is_waiting(self) -> bool:
        has_given_up = self._following is not None and not self._match.snapshot.over
        return self._run.choosing or has_given_up or super()._is_waiting()

    def _speed(self) -> float:
        return super()._speed() * (self._lesson.speed if self._lesson else 1.0)

    def _draw_guides(self, painter: Painter, coach: Coach, snapshot: MatchSnapshot) -> None:
        if self._lesson:
            self._lesson.draw(coach, self._hand, snapshot)
        if (left := self._card_ends - snapshot.seconds) > 0:
            on_left = self._is_card_on_left
            draw_card(painter, self._depth, self._run.depth, on_left=on_left, seconds_left=left)

    def _choose(self, organ: Organ | None) -> None:
        run = self._run.choose(organ)
        self._log.keep(run)
        if organ:
            self._soundtrack.speaker.play("organ")
        self.context.go(ToDescent(run))

    # Pausing.

    def _pause(self) -> None:
        if self._following is not None:
            return
        hazard = self._level.hazard
        assert hazard is not None
        organs = [f"{CARDS[organ].title}: {CARDS[organ].line}" for organ in self._run.organs]
        paragraphs = [
            f"{hazard.title}. {hazard.advice}",
            "\n".join(organs),
            "If you leave, the run waits for you at the start of this depth.",
        ]
        text = "\n\n".join(filter(None, paragraphs))
        options = [
            Option("Resume", hint="Esc"),
            *self._usual_options(),
            Option("Give up", self._give_up, "ends this run"),
        ]
        title = f"Depth {self._run.depth}: {self._level.title}"
        self.context.open(RetryMenu(title, options, text, retry=None, width=30))

    def _retry(self) -> None:
        """Start another run if this one is over. A key is too easily brushed to end one."""
        if isinstance(self._following, Result):
            self.context.go(ToDescent(self._run.afresh(any_seed(), self._log.pool)))
        else:
            self._pause()

    def _give_up(self) -> None:
        if self._following is not None:  # The depth ended just as the menu opened.
            return
        run = self._match.runner.wait_for(lambda simulation: so_far(self._run, simulation.match))
        result = Result(run, "You gave up")
        self._keep(result)
        self.context.dialogs.clear()
        self._show_result(result)

    # The end of the depth.

    def _wind_up(self, snapshot: MatchSnapshot) -> None:
        """Keep the outcome at once, and go on a little later."""
        if self._following is None:
            runner = self._match.runner
            self._keep(runner.wait_for(lambda simulation: outcome(self._run, simulation.match)))
            if snapshot.won and snapshot.observation.way_out is not None:
                self._feel.plunge(snapshot.observation.way_out)
        following = self._following
        if isinstance(following, Run) and self._seconds_since_end > PLUNGE_SECONDS:
            self.context.go(ToDescent(following, plunging=True))
        is_result_due = self._seconds_since_end > _AFTERMATH_SECONDS and not self.context.dialogs
        if isinstance(following, Result) and is_result_due:
            self._show_result(following)

    def _keep(self, following: Run | Result) -> None:
        self._following = following
        if isinstance(following, Run):
            self._log.keep(following)
        else:
            self._log.finish(following)
        self._keep_feats()

    def _keep_feats(self) -> None:
        """Note the feats of this depth, and tell of any organs that they unlock."""
        snapshot = self._match.snapshot
        pool_before = self._log.pool
        self._log.add_feats(feats_at(self._run.depth, snapshot.tally, won=snapshot.won))
        unlocked = [CARDS[organ].title for organ in self._log.pool if organ not in pool_before]
        if unlocked:
            self.context.notices.tell(f"Unlocked for your next runs: {', '.join(unlocked)}")

    def _show_result(self, result: Result) -> None:
        options = [
            Option("Try again", self._retry, "R"),
            Option("Copy the result", partial(self._copy, result), closes=False),
            Option("Best runs, and other ways down", self._show_lobby, closes=False),
            self._usual_options()[-1],
        ]
        news = _news_of(result, self._log)
        self.context.open(ResultMenu(result, news, options, self._retry, self._show_lobby))

    def _copy(self, result: Result) -> None:
        clipboard.write(line_of(result))
        self.context.notices.tell(f"Copied:  {line_of(result)}")

    def _show_lobby(self) -> None:
        self.context.open(Lobby(self._log, self.context.go))


def _news_of(result: Result, log: DescentLog) -> str:
    """Return how a result ranks, and what the run has opened up."""
    lines = []
    if result in log.best:
        place = log.best.index(result) + 1
        lines.append("Your best run yet." if place == 1 else f"Number {place} of your best runs.")
    if unlocked := [CARDS[organ].title for organ in log.pool if organ not in result.run.pool]:
        lines.append(f"New organs for your next run: {', '.join(unlocked)}.")
    if result.lost is None and log.hardest_tier > result.run.tier:
        lines.append("A harder Descent is open.")
    return "\n".join(lines)
