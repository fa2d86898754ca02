"""Playing any match in the window. A subclass says what comes before it and after it."""

import math
from abc import ABC, abstractmethod
from dataclasses import replace
from functools import partial

import pygame
from slimgui import imgui

from engine.creatures.record import Mode
from engine.swallow.events import PLAYER, Cut, Flinch
from engine.swallow.level import TICKS_A_SECOND
from engine.swallow.match import Match
from game.app.context import AppContext
from game.app.destinations import ToTitle
from game.app.scene import Scene
from game.look.camera import View
from game.look.picture import Picture
from game.swallow.feel import Feel
from game.swallow.input import Body, PlayerInput
from game.swallow.match_view import MatchView
from game.swallow.overlay import water
from game.swallow.overlay.coach import Coach
from game.swallow.overlay.hud import Hud, strip_height
from game.swallow.overlay.prompts import Hand
from game.swallow.simulation import MatchSimulation
from game.swallow.snapshot import MatchSnapshot
from game.swallow.soundtrack import Soundtrack
from game.ui import keys, widgets
from game.ui.dialogs import Option
from game.ui.gamepad import PAD_UNPLUGGED
from game.ui.help import Help
from game.ui.painter import Painter
from game.ui.settings_dialogs import SettingsDialog
from game.ui.theme import faded

_SLOW_SPEED = 0.65  # Of the usual one, for those who ask for it.
_MENU_BUTTON_FLAGS = (
    imgui.WindowFlags.NO_BACKGROUND
    | imgui.WindowFlags.NO_NAV
    | imgui.WindowFlags.NO_FOCUS_ON_APPEARING
)
_ABOUT = (
    "You are the large amoeba. Get near some prey. {hand.open} to open into a pen. The pointer "
    "becomes a sheepdog: take it round behind them, and drive them in. {hand.shut} to shut it. "
    "Catching k at once scores k × k.\n\n"
    "Red tiles are Life. Shut, you eat it; open, it cuts you. Below 70 cells you die. Striped prey "
    "are skittish, and spiked prey are toxic. Whoever has more cells can swallow a rival."
)


class MatchScene(Scene, ABC):
    bindings = keys.SWALLOW

    def __init__(
        self, context: AppContext, match: Match, hud: Hud, depth: int = 0, *, arriving: bool = False
    ) -> None:
        """The `depth` is 0 outside the Descent. One that is `arriving` falls in from above."""
        super().__init__(context)
        self._level = match.level
        self._hud = hud
        start = complex(match.player.body.lead)
        self._input = PlayerInput(start, match.world.board.extent, context.settings)
        self._soundtrack = Soundtrack(context.settings, depth)
        self._feel = Feel(arriving=arriving)
        self._match = MatchView(MatchSimulation(match), context.notices.complain)
        self._seconds = 0.0
        self._seconds_since_end = 0.0

    # What a subclass supplies.

    @abstractmethod
    def _draw_guides(self, painter: Painter, coach: Coach, snapshot: MatchSnapshot) -> None:
        """Draw whatever introduces the match or teaches it, while it is being played."""

    @abstractmethod
    def _wind_up(self, snapshot: MatchSnapshot) -> None:
        """Do what is due in a frame after the match is over."""

    @abstractmethod
    def _pause(self) -> None:
        """Open the menu, if there is a match to pause."""

    @abstractmethod
    def _retry(self) -> None:
        """Answer the key for trying again."""

    def _is_waiting(self) -> bool:
        """Return whether the match should stand still."""
        return bool(self.context.dialogs) and not self._match.snapshot.over

    def _speed(self) -> float:
        """Return how fast the match should run, against its usual speed."""
        return self._feel.speed * (_SLOW_SPEED if self.context.settings.slow_game else 1.0)

    # The scene.

    def help(self) -> Help:
        column = (("Swallow", keys.SWALLOW), ("Everywhere", keys.EVERYWHERE))
        return Help(_ABOUT.format(hand=self._hand), (column,))

    def handle(self, event: pygame.Event) -> None:
        context = self.context
        is_click = event.type == pygame.MOUSEBUTTONDOWN
        if event.type in (pygame.WINDOWFOCUSLOST, PAD_UNPLUGGED) and not context.dialogs:
            self._pause()
        elif not (is_click and context.interface.covers(context.pointer)):
            self._input.handle(event, self._resting_view().to_world(context.pointer))

    def act(self, action: str) -> None:
        if action == "fold":
            self._input.fold()
        elif action == "retry":
            self._retry()
        else:
            self._pause()

    def frame(self, seconds: float) -> Picture | None:
        context = self.context
        self._seconds += seconds
        self._send_controls(seconds)
        view = self._resting_view()
        picture = self._update(seconds, view)
        snapshot = self._match.snapshot
        if not context.settings.reduced_motion:
            view = self._feel.moved(view)
        if picture:
            self._draw_over_world(view, snapshot)
        self._hud.draw(snapshot, context.theme, context.size[0], seconds)
        self._menu_button()
        if snapshot.over:
            self._seconds_since_end += seconds
            self._wind_up(snapshot)
        self.shows_pointer = snapshot.over or context.interface.io.want_capture_mouse
        if picture is None or picture.view == view:
            return picture
        return replace(picture, view=view)

    def leave(self) -> None:
        self._match.runner.stop()
        self._soundtrack.speaker.stop()

    def _usual_options(self) -> list[Option]:
        """Return the options that end every menu."""
        context = self.context
        return [
            Option("Settings", self._show_settings, closes=False),
            Option("Help", self.show_help, "H", closes=False),
            Option("Title screen", partial(context.go, ToTitle())),
        ]

    def _show_settings(self) -> None:
        self.context.open(SettingsDialog(self.context.settings, self.palette_choice))

    @property
    def _hand(self) -> Hand:
        return Hand(self._input.device, self.context.settings.press_to_toggle)

    def _resting_view(self) -> View:
        """Return the view of the whole board, below the strip at the top."""
        width, height = self.context.size
        strip = strip_height(self.context.theme)
        view = View.of_board(self._match.board, (width, max(1, round(height - strip))))
        return replace(view, size=(width, height)).shifted(-0.5j * strip / view.zoom)

    def _send_controls(self, seconds: float) -> None:
        paused = self._is_waiting()
        speed = self._speed()
        if self.context.dialogs:
            self._input.let_go()
        if not paused:
            self._steer(seconds * speed)
        controls = self._input.take()

        def job(simulation: MatchSimulation) -> None:
            simulation.clock.paused = paused
            simulation.clock.speed = TICKS_A_SECOND * speed
            simulation.give(controls)

        self._match.runner.do(job)

    def _steer(self, seconds: float) -> None:
        snapshot = self._match.snapshot
        seen = snapshot.observation
        body = Body(seen.home, seen.pen_radius, snapshot.mode == Mode.OPEN)
        heading = self.context.keys.heading(letters=True)
        self._input.steer(heading, self.context.gamepads.tilt, body, seconds)

    def _update(self, seconds: float, view: View) -> Picture | None:
        """Let the match run, answer what happens in it, and return its picture."""
        before = self._match.snapshot
        style = replace(self.context.style(self.palette), arena=True)
        picture = self._match.update(seconds, view, style)
        self._feel.pass_time(seconds)
        for event in self._match.happened:
            self._feel.answer(event)
            if isinstance(event, Cut | Flinch) and event.hunter == PLAYER:
                self._input.pen_was_closed()
        self._soundtrack.follow(before, self._match.snapshot, self._match.happened, seconds)
        return picture

    def _draw_over_world(self, view: View, snapshot: MatchSnapshot) -> None:
        painter = Painter.over_world(self.context.theme)
        self._match.draw(painter, view, self._hand)
        self._draw_water(painter, view, snapshot)
        if snapshot.over or snapshot.paused:
            return
        self._draw_guides(painter, Coach(painter, view, self._seconds, self._hand), snapshot)
        at = view.to_screen(self._input.pointer)
        painter.circle(at, 0.62 * painter.em, faded(painter.theme.paper, 0.7), 0.3)
        painter.circle(at, 0.62 * painter.em, painter.theme.text, 0.13)

    def _draw_water(self, painter: Painter, view: View, snapshot: MatchSnapshot) -> None:
        is_still = self.context.settings.reduced_motion
        if current := complex(*self._level.current):
            water.draw_current(painter, view, current, snapshot.seconds)
        if self._feel.falling and not is_still:
            water.draw_rush(painter, self._feel.falling, self._seconds)
        pain = 0.0 if is_still else 0.6 * self._feel.pain
        if snapshot.is_near_death and not snapshot.over:
            throb = 0.0 if is_still else 0.07 * math.sin(5.7 * snapshot.seconds)
            pain = max(pain, 0.2 + throb)
        if pain:
            water.draw_pain(painter, pain)

    def _menu_button(self) -> None:
        left_of_strip = complex(0, strip_height(self.context.theme) / 2)
        with widgets.window("pause", left_of_strip, anchor=0.5j, flags=_MENU_BUTTON_FLAGS):
            if widgets.button("Menu", "Pause  (Esc, P)", enabled=not self.context.dialogs):
                self._pause()
