"""What each of the sandbox's keys and buttons does."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

from engine.editing.clip import Clip
from engine.life.patterns import Pattern
from engine.life.rules import Rule
from game.app.context import AppContext
from game.app.destinations import ToTitle
from game.content.palette_tables import palette_names
from game.content.palettes import Palette, palette_named
from game.running.clock import Clock
from game.sandbox import key_cursor
from game.sandbox.clipping import Clipping
from game.sandbox.discovery.library_dialog import LibraryDialog
from game.sandbox.discovery.rule_wall import RuleWall
from game.sandbox.discovery.survey_page import SurveyPage
from game.sandbox.document import Document
from game.sandbox.following import Everything
from game.sandbox.import_export import ImportExport
from game.sandbox.panels.leap_dialog import LeapDialog
from game.sandbox.panels.new_menu import new_menu
from game.sandbox.panels.notes import NotesDialog
from game.sandbox.panels.preset_gallery import PresetGallery
from game.sandbox.playback import Playback
from game.sandbox.selection_actions import SelectionActions
from game.sandbox.simulation import SandboxSimulation
from game.sandbox.state import SandboxState, tool_action
from game.sandbox.world_maker import WorldMaker
from game.storage.settings import RANGES
from game.ui.dialogs import Menu, Option
from game.ui.keyboard import as_labelled
from game.ui.settings_dialogs import SettingsDialog

_Table = dict[str, Callable[[], object]]

_REPLACE_THE_WORLD = (
    *("undo", "redo", "next_tiling", "reseed", "new_world", "paste"),
    *("step_back", "reset", "to_end", "go_to"),
)
_ZOOM_STEPS = 2  # For one press of a key.
_BRUSH_STEP = 6  # The brush grows by one more tile for each so many that it has.


class Actions:
    """Their names are those of `game.ui.keys`, and a `tool_action` for each tool."""

    def __init__(
        self, context: AppContext, state: SandboxState, show_help: Callable[[], None]
    ) -> None:
        self._context = context
        self._state = state
        self._show_help = show_help
        self._files = ImportExport(context, state.runner, state.palette_choice)
        self._clipping = Clipping(state, context.notices.tell, context.open, self._files.open)
        self._on_selection = SelectionActions(context, state)
        self._table = self._time() | self._view() | self._drawing() | self._selection()
        self._table |= self._worlds() | self._discovering()
        for name in state.toolbox.tools:
            self._table[tool_action(name)] = partial(self._choose_tool, name)

    def perform(self, action: str) -> None:
        if action in _REPLACE_THE_WORLD:
            self._state.toolbox.end_drag()  # Or a led creature would follow the pointer for good.
        self._context.guarded(self._table[action])

    def open_file(self, path: Path) -> None:
        self._files.open(path)

    def _time(self) -> _Table:
        runner = self._state.runner
        return {
            "pause": self._toggle_pause,
            "step": partial(runner.with_playback, Playback.step_forward),
            "step_back": partial(runner.with_playback, Playback.step_back),
            "reset": partial(runner.with_playback, Playback.reset),
            "to_end": partial(runner.with_playback, Playback.wind_to_end),
            "leap": partial(self._ask_for_tick, is_absolute=False),
            "go_to": partial(self._ask_for_tick, is_absolute=True),
            "faster": partial(runner.with_clock, Clock.speed_up),
            "slower": partial(runner.with_clock, Clock.slow_down),
            "undo": partial(self._travel, Document.undo),
            "redo": partial(self._travel, Document.redo),
        }

    def _view(self) -> _Table:
        return {
            "back": self._back,
            "zoom_in": partial(self._zoom, _ZOOM_STEPS),
            "zoom_out": partial(self._zoom, -_ZOOM_STEPS),
            "fit": self._state.navigation.fit,
            "keep_in_view": self._toggle_keeping_in_view,
            "follow": self._on_selection.follow,
            "palette": self._next_palette,
            "plain": self._context.toggle_plain,
            "side_panel": self._toggle_side_panel,
            "panel": self._toggle_panels,
            "focus": self._toggle_panel_focus,
        }

    def _drawing(self) -> _Table:
        toolbox = self._state.toolbox
        return {
            "next_fixture": partial(toolbox.choose_next_in, "Toys"),
            "next_shape": toolbox.choose_next_shape,
            "smaller": partial(self._change_brush, -1),
            "larger": partial(self._change_brush, 1),
            "key_cursor": self._toggle_key_cursor,
        }

    def _selection(self) -> _Table:
        return {
            "select_all": self._clipping.select_all,
            "copy": self._clipping.copy,
            "cut": self._clipping.cut,
            "paste": self._clipping.paste,
            "delete": self._clipping.delete,
            "turn": partial(self._transform, Clip.turned),
            "turn_back": partial(self._transform, lambda clip: clip.turned(backwards=True)),
            "flip": partial(self._transform, Clip.flipped),
            "identify": self._on_selection.identify,
            "keep": self._on_selection.keep,
        }

    def _worlds(self) -> _Table:
        context, runner = self._context, self._state.runner
        return {
            "presets": self._open_presets,
            "new_world": lambda: context.open(new_menu(runner)),
            "next_tiling": partial(runner.with_maker, WorldMaker.next_tiling),
            "reseed": partial(runner.with_maker, WorldMaker.reseed),
            "recent": self._files.ask_for_recent,
            "open": self._files.ask_to_open,
            "save": self._files.ask_to_save,
            "notes": lambda: context.open(NotesDialog(runner)),
        }

    def _discovering(self) -> _Table:
        return {
            "rule_wall": self._open_rule_wall,
            "survey": self._open_survey,
            "library": self._open_library,
            "screenshot": self._context.capture.ask_for_screenshot,
            "record_gif": partial(self._on_selection.toggle_recording, ".gif"),
            "record_loop": self._on_selection.record_loop,
            "record_mp4": partial(self._on_selection.toggle_recording, ".mp4"),
        }

    def _back(self) -> None:
        """End the innermost thing that is going on, or else open the menu."""
        state = self._state
        if state.readout.slow_leap:
            state.runner.with_playback(Playback.pause)
        elif state.errands.is_busy:
            state.errands.call_off()
        elif state.keys_work_panel or state.toolbox.select.box:
            state.toolbox.end_drag()
            state.keys_work_panel = False
            state.toolbox.select.box = None
        elif state.key_cursor is not None:
            self._toggle_key_cursor()
        elif state.toolbox.chosen is state.toolbox.stamp:
            state.toolbox.put_stamp_away()
        elif state.readout.followed:
            state.navigation.stop_following()
        else:
            self._open_menu()

    def _open_menu(self) -> None:
        context = self._context
        options = (
            Option("Resume", hint="Esc"),
            Option("Recent worlds", self._files.ask_for_recent, as_labelled("Ctrl+R")),
            Option("Settings", self._open_settings),
            Option("Help", self._show_help, "H"),
            Option("Title screen", self._go_to_title, "keeps this world"),
            Option("Quit", context.quit, as_labelled("Ctrl+Q")),
        )
        context.open(Menu("Sandbox", options))

    def _toggle_pause(self) -> None:
        readout = self._state.readout
        if readout.paused and any(tick > readout.tick for tick in readout.span.drawn):
            self._context.notices.tell(
                "Playing on without what you drew later. Undo brings it back"
            )
        self._state.runner.with_playback(Playback.toggle_pause)

    def _travel(self, undo_or_redo: Callable[[Document], None]) -> None:
        """The selection is dropped, since what it held may no longer be there."""
        self._state.toolbox.select.box = None
        self._state.runner.with_document(undo_or_redo)

    def _ask_for_tick(self, *, is_absolute: bool) -> None:
        self._context.open(LeapDialog(self._state.runner, is_absolute=is_absolute))

    def _open_settings(self) -> None:
        self._context.open(SettingsDialog(self._state.settings, self._state.palette_choice))

    def _go_to_title(self) -> None:
        """Go once the world is kept. If it cannot be, the user is told, and stays."""

        def keep(simulation: SandboxSimulation) -> None:
            keeper = simulation.document.keeper
            keeper.autosave.wanted = True
            keeper.keep_before_leaving(simulation.world, may_refuse=True)

        self._state.runner.ask(keep, lambda _nothing: self._context.go(ToTitle()))

    def _choose_tool(self, name: str) -> None:
        toolbox = self._state.toolbox
        toolbox.choose(name)
        if toolbox.chosen is toolbox.stamp and toolbox.stamp.clip is None:
            self._open_library()

    def _change_brush(self, direction: int) -> None:
        settings = self._state.settings
        least, most = RANGES["brush_size"]
        step = 1 + settings.brush_size // _BRUSH_STEP
        settings.brush_size = int(min(max(settings.brush_size + direction * step, least), most))

    def _zoom(self, steps: int) -> None:
        middle = complex(*self._context.size) / 2
        self._state.navigation.zoom(middle, steps)

    def _next_palette(self) -> None:
        choice = self._state.palette_choice
        names = palette_names()
        index = names.index(choice.name)
        choice.choose(names[(index + 1) % len(names)])

    def _toggle_panels(self) -> None:
        self._state.settings.panel = not self._state.settings.panel

    def _toggle_side_panel(self) -> None:
        state = self._state
        state.settings.side_panel = not state.has_side_panel
        state.settings.panel = True
        state.is_showing_notes = False
        state.keys_work_panel = False

    def _toggle_panel_focus(self) -> None:
        state = self._state
        if not state.has_side_panel:
            self._toggle_side_panel()
        state.keys_work_panel = not state.keys_work_panel

    def _toggle_keeping_in_view(self) -> None:
        followed = self._state.readout.followed
        subject = None if followed and followed.name == Everything.name else Everything()
        self._state.runner.do(lambda simulation: simulation.follower.follow(subject))

    def _toggle_key_cursor(self) -> None:
        """It starts in the middle of the view, with the pencil unless a tool has been chosen."""
        state = self._state
        state.toolbox.end_drag()
        state.keys_work_panel = False
        if state.key_cursor is not None:
            state.key_cursor = None
            return
        view = state.navigation.view
        state.key_cursor = key_cursor.first_place(state.readout.ground, view.centre, view.zoom)
        state.toolbox.suggest("pencil")

    def _transform(self, change: Callable[[Clip], Clip]) -> None:
        """Turn or flip the selection, or else the stamp."""
        toolbox = self._state.toolbox
        tool = toolbox.select if toolbox.select.box else toolbox.stamp
        tool.transform(change)

    @property
    def _palette(self) -> Palette:
        return palette_named(self._state.palette_choice.name)

    def _open_presets(self) -> None:
        def load(name: str) -> None:
            self._state.runner.with_maker(lambda maker: maker.load_preset(name))

        photograph = self._context.window.screen.photograph
        self._context.open(PresetGallery(self._palette, photograph, load))

    def _open_rule_wall(self) -> None:
        def adopt(rule: Rule) -> None:
            self._state.runner.with_maker(lambda maker: maker.adopt_rule(rule))

        readout = self._state.readout
        self._context.open(RuleWall(readout.board.tiling, readout.rule, self._palette, adopt))

    def _open_survey(self) -> None:
        readout = self._state.readout
        page = SurveyPage(self._state.survey, readout.board.tiling, readout.rule, self._take)
        self._context.open(page)

    def _open_library(self) -> None:
        context, state = self._context, self._state
        tiling, rule = state.readout.board.tiling.name, state.readout.rule
        add = self._on_selection.keep if state.toolbox.select.box else None
        library = state.survey.library
        context.open(LibraryDialog(library, tiling, rule, self._take, context.open, add))

    def _take(self, pattern: Pattern) -> None:
        self._clipping.offer(Clip.of_pattern(pattern))
