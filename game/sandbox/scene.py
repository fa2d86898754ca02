"""The sandbox: from keys and the pointer to tools and actions."""

from collections import deque
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

import pygame

from engine.recipes.recipe import Recipe
from game.app.scene import Scene
from game.content.presets import USUAL_SPEED
from game.look.camera import View
from game.look.picture import Picture
from game.running.fast_forward import MET_EDGE
from game.running.runner import WorldRunner
from game.sandbox.actions import Actions
from game.sandbox.clip_tools import Select, Stamp
from game.sandbox.document import Document
from game.sandbox.import_export import ImportExport
from game.sandbox.navigation import Navigation
from game.sandbox.panels import bars, overlay
from game.sandbox.panels.side import Panel
from game.sandbox.readout import Gauges
from game.sandbox.reopening import Opened
from game.sandbox.survey import BackgroundSurvey
from game.sandbox.tools import Brush, CreatureTool, Hand, Knife, Tool
from game.storage.settings import PaletteChoice
from game.ui import keys
from game.ui.help import Help

if TYPE_CHECKING:
    from game.app.loop import App

_BRUSHES = {
    "life": "Drag to draw. The right button erases.",
    "soup": "Drag to scatter random Life.",
    "wall": "Walls stop Life and creatures.",
    "seat": "Seats fill when alone, and empty when crowded.",
    "erase": "Removes Life, walls, seats and cells.",
}
_ABOUT = (
    "Paint Life, drop creatures, change the tiling or the rule, and watch. Everything can be "
    "undone, and every world that you edit is kept. Drop a pattern file on the window, or paste "
    "one, to open it."
)


class Sandbox(Scene):
    bindings = keys.SANDBOX

    def __init__(
        self, app: "App", opened: Opened, recipe: Recipe | None = None, palette: str | None = None
    ) -> None:
        """The `recipe` is the one that made the world. The `palette` is for this visit alone."""
        super().__init__(app)
        self.palette_choice = PaletteChoice(app.settings, palette)
        world = opened.world
        view = View.of_board(world.board, app.size)
        live = WorldRunner(world, view, opened.speed or USUAL_SPEED, app.notices.complain)
        live.step, live.review = self.step, self._review
        live.clock.paused = bool(opened.paused)
        self.document = document = Document(live, recipe, opened.autosave, app.notices.complain)
        self.gauges, self.research = Gauges(world), BackgroundSurvey(app.notices)
        self.creature_tool, self.select = (
            CreatureTool(document, app.settings),
            Select(document, app.settings),
        )
        self._hand = Hand(document, app.settings)
        self.stamp = Stamp(document, app.settings, app.notices.tell)
        self.tools: dict[str, Tool] = {
            **{name: Brush(document, app.settings, name, hint) for name, hint in _BRUSHES.items()},
            "creature": self.creature_tool,
            "hand": self._hand,
            "knife": Knife(document, app.settings),
            "select": self.select,
            "stamp": self.stamp,
        }
        self.tool = self.tools["life"]
        self.exchange, self.panel, self.navigation = (
            ImportExport(self),
            Panel(self),
            Navigation(app, document.live),
        )
        self._in_use: tuple[int, Tool | None] | None = (
            None  # A button, and its tool or else panning.
        )
        self._pointer = app.pointer
        self._pointing: complex | None = None  # On the plane, unless it is over the interface.
        self._soon: deque[Callable[[], None]] = deque()
        self._edits, self._met_edge = 0, False
        self._actions = Actions(self).table

    def help(self) -> Help:
        columns = (
            (("Time and view", keys.TIME_AND_VIEW),),
            (("Editing", keys.EDITING),),
            (("Worlds", keys.WORLDS), ("Everywhere", keys.EVERYWHERE)),
        )
        return Help(_ABOUT, columns)

    def soon(self, work: Callable[[], None]) -> None:
        """For a job to have something done on the window's thread."""
        self._soon.append(work)

    def choose(self, name: str) -> None:
        self.tool = self.tools[name]
        if self.tool is not self.select:
            self.select.box = None
        if self.tool is self.stamp and self.stamp.clip is None:
            self.act("library")

    def leave(self) -> None:
        self._release()
        self.research.stop()
        self.document.close()
        if self.app.captures.recorder:
            self.app.captures.recorder.stop()

    def rescue(self) -> Path | None:
        with suppress(Exception):
            self._release()
            self.research.stop()
        return self.document.rescue()

    def step(self, ticks: int) -> None:
        self.gauges.step(self.document.world, ticks)
        for tool in self.tools.values():
            tool.after_tick()

    def _review(self) -> list[int]:
        document = self.document
        if (pointing := self._pointing) is not None:
            document.world.pointer = pointing - document.world.origin
        if document.live.clock.paused:
            self._hand.while_paused()
        if document.edits != self._edits:
            self._edits = document.edits
            self.gauges.forget_cycle()
        if document.wants_fitting:
            document.wants_fitting = False
            document.live.camera.jump(self.navigation.framing(document.world, filling=True))
        self.gauges.read(document.world, self._pointing)
        return []

    def frame(self, seconds: float) -> Picture | None:
        app, live = self.app, self.document.live
        while self._soon:
            self._soon.popleft()()
        over_world = self._in_use or not (app.interface.io.want_capture_mouse or app.dialogs)
        self._pointing = live.camera.view.to_world(app.pointer) if over_world else None
        free = not (app.dialogs or self.keys_work_interface)
        self.navigation.pan(
            app.keys.heading(letters=False) * free, seconds, self.gauges.readout.board
        )
        self.document.keep_safe()
        self.research.collect()
        picture = live.frame(seconds, app.size, app.style())
        readout = self.gauges.readout
        if readout.met_edge and not self._met_edge:
            app.notices.complain(MET_EDGE.capitalize())
        self._met_edge = readout.met_edge
        if not app.dialogs:
            overlay.draw(self, self._in_use[1] if self._in_use else self.tool, self._pointing)
            bars.toolbar(self)
            if app.settings.panel:
                bars.tool_options(self)
                bars.transport(self, readout)
                self.panel.show(readout)
        return picture

    def handle(self, event: pygame.Event) -> None:
        app, free = self.app, not self.app.interface.io.want_capture_mouse
        point = self.document.live.camera.view.to_world(app.pointer)
        if event.type == pygame.DROPFILE:
            self.exchange.open(Path(event.file))
        elif event.type == pygame.MOUSEWHEEL and free:
            self.navigation.zoom(app.pointer, event.precise_y, self.gauges.readout.board)
        elif (
            event.type == pygame.MOUSEBUTTONDOWN
            and not self._in_use
            and not app.interface.covers(app.pointer)
        ):
            self._press(event.button, point)
        elif event.type == pygame.MOUSEMOTION and self._in_use:
            if tool := self._in_use[1]:
                tool.drag(point)
            else:
                self.navigation.drag(app.pointer - self._pointer)
        elif event.type == pygame.WINDOWFOCUSLOST or (
            event.type == pygame.MOUSEBUTTONUP and self._in_use and event.button == self._in_use[0]
        ):
            self._release()
        elif (digit := keys.digit_of(event)) is not None:
            self.choose(list(self.tools)[digit - 1])
        self._pointer = app.pointer

    def _press(self, button: int, point: complex) -> None:
        tools = {
            pygame.BUTTON_LEFT: self.tool,
            pygame.BUTTON_RIGHT: self.tools["erase"],
            pygame.BUTTON_MIDDLE: None,
        }
        if button in tools and not self.app.interface.io.want_text_input:
            self._in_use, self.keys_work_interface = (button, tools[button]), False
            if tool := tools[button]:
                tool.press(point)

    def _release(self) -> None:
        if self._in_use and (tool := self._in_use[1]):
            tool.release()
        self._in_use = None

    def act(self, action: str) -> None:
        if self.keys_work_interface and action in ("pause", "panel", "zoom_in", "zoom_out"):
            return  # Those keys are working the panel.
        self.app.guarded(self._actions.get(action, partial(self.app.act, action)))
