"""What each of the sandbox's keys and buttons does."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.board.tilings import TILINGS
from engine.editing.clip import Clip
from engine.life.patterns import Pattern
from game import routes
from game.content.palette_tables import palette_names
from game.content.patterns import known_patterns
from game.sandbox.panels.bars import SPEEDS, nearest_speed
from game.sandbox.panels.pickers import PatternPicker, PresetPicker
from game.storage.settings import RANGES
from game.ui.dialogs import Menu, Option
from game.ui.preferences import Preferences

if TYPE_CHECKING:
    from game.sandbox.scene import Sandbox


def _after(name: str, names: list[str]) -> str:
    return names[(names.index(name) + 1) % len(names)]


class Actions:
    def __init__(self, sandbox: "Sandbox") -> None:
        app, document, exchange, stamp = (
            sandbox.app,
            sandbox.document,
            sandbox.exchange,
            sandbox.stamp,
        )
        self._sandbox, self._app, self._document = sandbox, app, document
        self._clock, self._settings = document.live.clock, app.settings
        self.table: dict[str, Callable[[], object]] = {
            "back": self._back,
            "pause": self._pause,
            "step": self._step,
            "faster": partial(self._change_speed, 1),
            "slower": partial(self._change_speed, -1),
            "zoom_in": partial(self._zoom, 2),
            "zoom_out": partial(self._zoom, -2),
            "fit": sandbox.navigation.fit,
            "palette": self._next_palette,
            "panel": self._toggle_panel,
            "focus": self._focus_panel,
            "record_gif": lambda: app.captures.toggle_recording(".gif", app.size),
            "record_mp4": lambda: app.captures.toggle_recording(".mp4", app.size),
            "smaller": partial(self._change_brush, -1),
            "larger": partial(self._change_brush, 1),
            "library": self._open_library,
            "turn": partial(stamp.change, Clip.turned),
            "turn_back": partial(stamp.change, partial(Clip.turned, backwards=True)),
            "flip": partial(stamp.change, Clip.flipped),
            "select_all": self._select_all,
            "copy": exchange.copy,
            "cut": exchange.cut,
            "paste": exchange.paste,
            "delete": exchange.delete,
            "identify": exchange.identify,
            "undo": document.undo,
            "redo": document.redo,
            "next_tiling": partial(document.live.do, self._next_tiling),
            "reseed": document.reseed,
            "presets": lambda: app.open(PresetPicker(document.load_preset)),
            "clear": document.clear,
            "recent": exchange.ask_for_recent,
            "open": exchange.ask_to_open,
            "save": exchange.ask_to_save,
        }

    def _back(self) -> None:
        app, sandbox = self._app, self._sandbox
        if sandbox.keys_work_interface or sandbox.select.box:
            sandbox.keys_work_interface, sandbox.select.box = False, None
            return
        options = (
            Option("Resume", hint="Esc"),
            Option("Recent worlds", sandbox.exchange.ask_for_recent, "Ctrl+R"),
            Option("Settings", lambda: app.open(Preferences(app.settings, sandbox.palette_choice))),
            Option("Help", lambda: app.act("help"), "H"),
            Option("Title screen", self._go_to_title, "keeps this world"),
            Option("Quit", app.quit, "Ctrl+Q"),
        )
        app.open(Menu("Sandbox", options))

    def _go_to_title(self) -> None:
        self._document.once_kept(lambda: self._sandbox.soon(lambda: routes.title(self._app)))

    def _pause(self) -> None:
        self._clock.paused = not self._clock.paused

    def _step(self) -> None:
        self._clock.paused = True
        self._document.live.do(partial(self._sandbox.step, 1))

    def _change_speed(self, steps: int) -> None:
        index = nearest_speed(self._clock.speed) + steps
        self._clock.speed = SPEEDS[min(max(index, 0), len(SPEEDS) - 1)]

    def _change_brush(self, way: int) -> None:
        size, (least, most) = self._settings.brush_size, RANGES["brush_size"]
        self._settings.brush_size = int(min(max(size + way * (1 + size // 6), least), most))

    def _zoom(self, steps: int) -> None:
        sandbox = self._sandbox
        sandbox.navigation.zoom(complex(*self._app.size) / 2, steps, sandbox.gauges.readout.board)

    def _next_palette(self) -> None:
        choice = self._sandbox.palette_choice
        choice.choose(_after(choice.name, palette_names()))

    def _next_tiling(self) -> None:
        self._document.set_tiling(_after(self._document.world.board.tiling.name, list(TILINGS)))

    def _toggle_panel(self) -> None:
        self._settings.panel = not self._settings.panel

    def _focus_panel(self) -> None:
        sandbox = self._sandbox
        sandbox.keys_work_interface = sandbox.panel.wants_focus = not sandbox.keys_work_interface
        self._settings.panel = True

    def _select_all(self) -> None:
        sandbox = self._sandbox
        board, origin = sandbox.gauges.readout.board, self._document.live.origin
        margin = 0j if board.wraps else 2 + 2j
        sandbox.choose("select")
        sandbox.select.box = (origin + min(board.lean, 0) - margin, origin + board.extent + margin)

    def _open_library(self) -> None:
        sandbox, readout = self._sandbox, self._sandbox.gauges.readout

        def take(pattern: Pattern) -> None:
            sandbox.exchange.offer(Clip.of_pattern(pattern))

        patterns = [*known_patterns(), *sandbox.research.library.patterns]
        self._app.open(PatternPicker(patterns, readout.board.tiling.name, readout.rule, take))
