"""The sandbox's scene: it sends events to the tools and actions, and lays out the panels."""

from contextlib import suppress
from dataclasses import replace
from pathlib import Path

import pygame

from game.app.context import AppContext
from game.app.scene import Scene
from game.look.picture import Picture
from game.running.fast_forward import MET_EDGE
from game.sandbox.actions import Actions
from game.sandbox.errands import Errands
from game.sandbox.ground import LEAST_TILE_ZOOM
from game.sandbox.input import SandboxInput
from game.sandbox.navigation import Navigation
from game.sandbox.panels import overlay
from game.sandbox.panels.layout import Panels
from game.sandbox.panels.notes import NotesDialog
from game.sandbox.pointing import Pointer
from game.sandbox.reopening import Arrival, Opened
from game.sandbox.runner import SandboxRunner
from game.sandbox.simulation import SandboxSimulation
from game.sandbox.state import SandboxState
from game.sandbox.survey import BackgroundSurvey
from game.sandbox.toolbox import Toolbox
from game.storage.settings import PaletteChoice
from game.ui import keys
from game.ui.help import Help
from game.ui.keyboard import as_labelled

_ABOUT = (
    "Paint Life, drop creatures, and watch. Time can be wound back, everything can be undone, and "
    "every world that you edit is kept. Drop a pattern file on the window, or paste one. "
    "On a trackpad, hold Ctrl and drag to pan, or let scrolling pan: see View in the side panel."
)
_ON_PANEL_KEYS = ("pause", "panel", "zoom_in", "zoom_out", "reset", "to_end")  # It needs theirs.
_RESCUE_SECONDS = 60.0  # To wait for the world's thread, after an unexpected error.


class Sandbox(Scene):
    bindings = keys.SANDBOX

    def __init__(self, context: AppContext, opened: Opened, palette: str | None = None) -> None:
        """The `palette` is for this visit alone."""
        super().__init__(context)
        settings, notices = context.settings, context.notices
        self.palette_choice = PaletteChoice(settings, palette)
        runner = SandboxRunner(opened, notices.complain)
        navigation = Navigation(runner, context.size)
        self.state = SandboxState(
            runner=runner,
            navigation=navigation,
            toolbox=Toolbox(runner, navigation, settings, notices.tell),
            survey=BackgroundSurvey(notices),
            errands=Errands(),
            settings=settings,
            palette_choice=self.palette_choice,
        )
        navigation.when_anchor_moves = self.state.shift
        self._actions = Actions(context, self.state, self.show_help)
        self._input = SandboxInput(context, self.state, self._actions.perform)
        self._panels = Panels(self.state, self._actions.perform)
        self._arrival: Arrival | None = None  # The last that has been greeted.
        self._is_key_taken = False  # Whether the last event was a key that stood for a button.
        self._had_met_edge = False
        self._has_shown_world = False

    @property
    def keys_work_interface(self) -> bool:
        return self.state.keys_work_panel

    @property
    def is_busy(self) -> bool:
        state = self.state
        is_working = state.runner.is_behind or state.readout.is_leaping or state.errands.is_busy
        return is_working or self._input.is_repeating

    def help(self) -> Help:
        columns = (
            (("Time", keys.TIME), ("View", keys.VIEW)),
            (("Drawing", keys.DRAWING), ("Selection", keys.SELECTION)),
            (
                ("Worlds", keys.WORLDS),
                ("Discovering and sharing", keys.DISCOVERING),
                ("Everywhere", keys.EVERYWHERE),
            ),
        )
        return Help(as_labelled(_ABOUT), columns)

    def act(self, action: str) -> None:
        is_for_panel = self.state.keys_work_panel and action in _ON_PANEL_KEYS
        is_for_cursor = self._is_key_taken and action != "back"
        if not (is_for_panel or is_for_cursor):
            self._actions.perform(action)

    def handle(self, event: pygame.Event) -> None:
        self._is_key_taken = self._input.takes(event)
        if event.type == pygame.DROPFILE:
            self._finish_notes()
            self._actions.open_file(Path(event.file))
        else:
            self._input.handle(event)

    def frame(self, seconds: float) -> Picture | None:
        context, state = self.context, self.state
        self._greet_new_world()
        self._input.repeat_keys(seconds)
        margins = self._panels.margins(context.theme.em)
        state.navigation.density = context.window.density
        state.navigation.update(seconds, self._input.heading, context.size, margins)
        self._send_pointer()
        style = replace(context.style(self.palette), grid=self._wants_grid())
        if state.readout.followed and state.readout.board.wraps:
            style = replace(style, veil=0.0)  # What is followed may be at a seam.
        snapshot = state.runner.update(seconds, state.navigation.view, style)
        state.navigation.keep_up()
        self._input.keep_cursor_in_view()
        state.survey.announce_result()
        context.guarded(state.errands.tend)
        self._warn_of_edge()
        if snapshot.picture:
            self._has_shown_world = True
        if not context.dialogs:
            self._lay_out()
        return snapshot.seen_from(state.navigation.view_from(snapshot.readout.anchor))

    def leave(self) -> None:
        """Finish every job, however long that takes, and then keep the world."""

        def keep(simulation: SandboxSimulation) -> None:
            simulation.document.keeper.keep_before_leaving(simulation.world, may_refuse=False)

        self._stop_work()
        self.state.runner.wait_for(keep)
        self.state.runner.stop()

    def rescue(self) -> Path | None:
        def keep(simulation: SandboxSimulation) -> Path | None:
            return simulation.document.keeper.rescue(simulation.world)

        with suppress(Exception):
            self._stop_work()
        try:
            return self.state.runner.salvage(keep, _RESCUE_SECONDS)
        except TimeoutError:
            return self.state.readout.autosave_file

    def _finish_notes(self) -> None:
        """Keep what is being typed, before its world goes."""
        for dialog in self.context.dialogs:
            if isinstance(dialog, NotesDialog) and not dialog.closed:
                dialog.keep()

    def _stop_work(self) -> None:
        self._finish_notes()
        self.state.toolbox.end_drag()
        self.state.survey.stop()
        self.state.errands.call_off()
        self.context.capture.stop_recording()

    def _greet_new_world(self) -> None:
        """Set the panels and the tools for a world that has just arrived."""
        state = self.state
        arrival = state.readout.arrival
        if arrival is None or arrival is self._arrival:
            return
        self._arrival = arrival
        state.toolbox.start_on(state.readout.board.tiling)
        state.key_cursor = None
        state.is_showing_notes = arrival.shows_notes
        if arrival.shows_notes:
            state.tab = "Notes"
        state.toolbox.suggest("pencil" if arrival.is_for_exact_work else "life")

    def _send_pointer(self) -> None:
        state, point = self.state, self._input.point
        is_close = state.navigation.view.zoom >= LEAST_TILE_ZOOM
        inspects = state.toolbox.chosen_name == "inspect" and is_close
        pointer = None if point is None else Pointer(point, inspects)
        state.runner.do(lambda simulation: simulation.point_at(pointer))

    def _wants_grid(self) -> bool:
        """It shows for exact work, but never in a screenshot or a recording."""
        state, toolbox = self.state, self.state.toolbox
        if self.context.capture.wants_frames or not state.settings.grid:
            return False
        is_exact = toolbox.has_been_used and toolbox.chosen.is_exact
        return toolbox.chosen_name == "pencil" or (is_exact and state.readout.paused)

    def _warn_of_edge(self) -> None:
        met_edge = self.state.readout.met_edge
        if met_edge and not self._had_met_edge:
            self.context.notices.complain(MET_EDGE.capitalize())
        self._had_met_edge = met_edge

    def _lay_out(self) -> None:
        context = self.context
        theme, recorder = context.theme, context.capture.recorder
        overlay.draw(self.state, theme, self._input.point, recorder, self._panels.top_edge)
        if self._has_shown_world:  # Until then, the panels would only delay it.
            self._panels.show(theme, context.size, plain=context.plain, recorder=recorder)
