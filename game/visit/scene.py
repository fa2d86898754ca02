"""The scene of a visit to the user's own lagoon."""

from dataclasses import replace
from functools import partial
from pathlib import Path

import pygame

from engine.creatures.record import NOBODY
from engine.lagoon.records import NO_SPECIES, Species
from engine.recipes.build import build
from game.app.context import AppContext
from game.app.destinations import ToLagoon, ToTitle
from game.app.scene import Scene
from game.content.palettes import Palette, palette_named
from game.content.presets import fresh_lagoon
from game.look.picture import Picture
from game.running.runner import WorldRunner
from game.storage.lagoon_home import LagoonHome
from game.storage.settings import PaletteChoice
from game.swallow.input import Body, PlayerInput
from game.system.seeds import any_seed
from game.ui.dialogs import Menu, Option
from game.ui.help import Help
from game.ui.keys import EVERYWHERE, LAGOON, LAGOON_HUNTER, Binding
from game.ui.painter import Painter
from game.visit import panels
from game.visit.dialogs import Chronicle, Rename, StartAgain
from game.visit.graphs import Graphs
from game.visit.lens import Lens
from game.visit.mouse import Mouse
from game.visit.readout import Pen, Profile, Readout
from game.visit.simulation import SOWING_RADIUS_TILES, USUAL_SPEED, Visiting
from game.visit.tree import Tree

_ABOUT = (
    "This is your own lagoon, the one that the screensaver shows. It carries on from wherever it "
    "was left. Each grazer eats the Life of its own colour, and the striped hunters swallow them "
    "by closing a loop. Children are a little unlike their parents, so species come and go."
)
_SPEEDS = [USUAL_SPEED * factor for factor in (0.25, 0.5, 1, 2, 4, 8, 16)]
_HINT_SECONDS = 12.0


class Visit(Scene):
    bindings: tuple[Binding, ...] = LAGOON

    def __init__(self, context: AppContext, destination: ToLagoon) -> None:
        super().__init__(context)
        self.palette_choice = PaletteChoice(context.settings, destination.palette)
        home = LagoonHome(context.notices.complain)
        if destination.on_show:
            world = home.reopen(build(destination.on_show))
        else:
            world = home.open(fresh_lagoon(any_seed()))
        if home.why_not_kept:
            context.notices.complain(f"This is a copy, and is not kept: {home.why_not_kept}")
        visiting = Visiting(world, home, context.notices.tell)
        place = destination.place or visiting.busiest_place()
        self._runner = WorldRunner(visiting, Visiting.read, context.notices.complain)
        self._lens = Lens(world.board, place, context.size)
        self._input: PlayerInput | None = None  # While a hunter is played.
        self._earlier_meals = 0  # That the hunter had before then.
        self._followed_serial = 0
        self._mouse = Mouse()
        self._seconds = 0.0

    @property
    def palette(self) -> Palette:
        return palette_named(self.palette_choice.name, every_hue=True)

    def help(self) -> Help:
        first = (("The lagoon", LAGOON),)
        second = (("As a hunter", LAGOON_HUNTER), ("Everywhere", EVERYWHERE))
        return Help(_ABOUT, (first, second))

    def handle(self, event: pygame.Event) -> None:
        context = self.context
        is_on_panel = context.interface.io.want_capture_mouse
        if event.type == pygame.MOUSEWHEEL and not is_on_panel:
            middle = complex(*context.size) / 2
            self._lens.zoom(middle if self._read().followed else context.pointer, event.precise_y)
        elif self._input:
            self._input.handle(event, self._pointed_at())
        elif event.type == pygame.MOUSEBUTTONDOWN and not is_on_panel:
            self._mouse.press(event.button)
            self._sow_if_due(0.0)  # The button may be up again before the next frame.
        elif event.type == pygame.MOUSEMOTION:
            pixels = complex(*event.rel) * context.window.pixels_per_unit
            if self._mouse.move(abs(pixels) / context.window.density):
                self._follow_nobody()
                self._lens.drag(pixels)
        elif event.type == pygame.MOUSEBUTTONUP and self._mouse.release(event.button):
            point = self._pointed_at()
            self._runner.do(lambda visiting: visiting.follow_at(point))

    def act(self, action: str) -> None:
        context, runner, lens = self.context, self._runner, self._lens
        near = lens.view.centre
        match action:
            case "back":
                self._go_back()
            case "menu":
                self._open_menu()
            case "fold" if self._input:
                self._input.fold()
            case "pause":
                runner.do(lambda visiting: visiting.clock.toggle_pause())
            case "faster" | "slower":
                self._change_speed(faster=action == "faster")
            case "zoom_in" | "zoom_out":
                lens.zoom(complex(*context.size) / 2, 1 if action == "zoom_in" else -1)
            case "fit":
                self._follow_nobody()
                lens.show_all()
            case "next":
                runner.do(lambda visiting: visiting.follow_next_species(near))
            case "tree":
                followed = self._read().followed
                chosen = followed.ancestry[0].number if followed else NO_SPECIES
                context.open(Tree(self._read, self._follow_species, self._ask_name, chosen))
            case "graphs":
                context.open(Graphs(self._read))
            case "chronicle":
                context.open(Chronicle(self._read))
            case "rename" if followed := self._read().followed:
                self._ask_name(followed.ancestry[0])
            case "sow":
                self._mouse.is_sowing = not self._mouse.is_sowing
            case "scatter":
                runner.do(lambda visiting: visiting.sow(near))
            case "play":
                self._mouse.is_sowing = False
                runner.do(lambda visiting: visiting.take_over(near))

    def frame(self, seconds: float) -> Picture | None:
        context, lens = self.context, self._lens
        self._seconds += seconds
        readout = self._read()
        followed = readout.followed
        self._keep_up_with(readout)
        if self._input and followed and readout.pen:
            self._steer(self._input, followed, readout.pen, seconds)
        self._sow_if_due(seconds)
        heading = 0j if context.dialogs or self._input else context.keys.heading(letters=False)
        if heading and followed:
            self._follow_nobody()
        lens.update(seconds, context.size, heading, followed.place if followed else None)

        self._runner.do(lambda visiting: visiting.pass_time(seconds))
        if not context.dialogs:  # A dialog that is about a copy must not act on the real one.
            self._runner.do(lambda visiting: visiting.seek_real_lagoon(seconds))
        style = replace(context.style(self.palette), veil=0)
        picture = self._runner.update(seconds, lens.view, style).seen_from(lens.view)
        if not context.dialogs:
            self._lay_out(self._read())
        return picture

    def leave(self) -> None:
        self._runner.wait_for(_keep_and_close)
        self._runner.stop()

    def _read(self) -> Readout:
        return self._runner.latest.readout

    def _pointed_at(self) -> complex:
        return self._lens.view.to_world(self.context.pointer)

    def _keep_up_with(self, readout: Readout) -> None:
        """Notice who is now followed or played, and on which board."""
        followed = readout.followed
        self._lens.board = readout.board
        if followed and followed.serial != self._followed_serial:
            self._lens.close_in()
        self._followed_serial = followed.serial if followed else 0
        if readout.pen is None:
            self._input = None
        elif self._input is None and followed:
            start = self._lens.nearest_copy(followed.place)
            self._input = PlayerInput(start, None, self.context.settings)
            self._input.device = "keyboard"  # So that it stays put until the mouse moves.
            self._earlier_meals = followed.meals
            self._mouse.let_go()
        self.bindings = LAGOON_HUNTER if self._input else LAGOON

    def _steer(self, hand: PlayerInput, hunter: Profile, pen: Pen, seconds: float) -> None:
        context = self.context
        if context.dialogs:
            hand.let_go()
        elif hand.device == "mouse":  # The view has moved under it.
            hand.pointer = self._pointed_at()
        heading = context.keys.heading(letters=True)
        body = Body(self._lens.nearest_copy(hunter.place), pen.radius, pen.is_open)
        hand.steer(heading, context.gamepads.tilt, body, seconds)
        hand.keep_within(self._lens.view.low, self._lens.view.high)
        controls = hand.take()
        self._runner.do(lambda visiting: visiting.obey(controls))

    def _lay_out(self, readout: Readout) -> None:
        theme, view = self.context.theme, self._lens.view
        painter = Painter.over_world(theme)
        followed = readout.followed
        if self._input and followed and readout.pen:
            home = self._lens.nearest_copy(followed.place)
            panels.draw_herding(painter, view, home, readout.pen, self._input.pointer)
            panels.draw_controls(
                painter, followed.meals - self._earlier_meals, paused=readout.paused
            )
            return
        hint = ""
        if self._mouse.is_sowing:
            panels.draw_ring(painter, view, self._pointed_at(), SOWING_RADIUS_TILES, 0)
            whose = "the grazer that you follow, or else the nearest"
            hint = f"Drag to sow food, in the colour of {whose}"
        elif self._seconds < _HINT_SECONDS and not followed:
            hint = "Click a creature to follow it. Drag to look around."
        panels.toolbar(theme, readout, self.act, hint, is_sowing=self._mouse.is_sowing)
        if followed:
            place = self._lens.nearest_copy(followed.place)
            panels.draw_ring(painter, view, place, 1.5 * followed.girth + 2, readout.tick / 100)
            panels.card(theme, followed, self.act)

    def _sow_if_due(self, seconds: float) -> None:
        if self._mouse.pass_time(seconds):
            point = self._pointed_at()
            self._runner.do(lambda visiting: visiting.sow(point))

    def _go_back(self) -> None:
        """Undo the innermost thing: playing, sowing or following. With none, open the menu."""
        if self._input:
            self._runner.do(Visiting.let_go)
        elif self._mouse.is_sowing:
            self._mouse.is_sowing = False
        elif self._read().followed:
            self._follow_nobody()
        else:
            self._open_menu()

    def _follow_nobody(self) -> None:
        self._runner.do(lambda visiting: visiting.follow(NOBODY))

    def _follow_species(self, species: int) -> None:
        near = self._lens.view.centre
        self._runner.do(lambda visiting: visiting.follow_species(species, near))

    def _change_speed(self, *, faster: bool) -> None:
        index = _SPEEDS.index(self._read().speed) + (1 if faster else -1)
        speed = _SPEEDS[min(max(index, 0), len(_SPEEDS) - 1)]
        self._runner.do(lambda visiting: visiting.clock.set_speed(speed))

    def _ask_name(self, species: Species) -> None:
        def rename(name: str) -> None:
            self._runner.do(lambda visiting: visiting.rename(species.number, name))

        taken = {each.name for each in self._read().species.values()} - {species.name}
        why_not_kept = self._read().why_not_kept
        warning = f"This is a copy, so the name will not be kept: {why_not_kept}"
        self.context.open(Rename(species.name, taken, rename, warning if why_not_kept else ""))

    def _open_menu(self) -> None:
        context = self.context
        options = [
            Option("Carry on"),
            Option("Help", self.show_help),
            Option("Start a new lagoon…", self._ask_to_start_again),
            Option("Title menu", partial(context.go, ToTitle())),
            Option("Quit", context.quit),
        ]
        context.open(Menu("Your lagoon", options))

    def _ask_to_start_again(self) -> None:
        readout = self._read()
        if readout.why_not_kept:
            self.context.notices.complain(f"A new lagoon cannot be started: {readout.why_not_kept}")
        else:
            tiling = readout.board.tiling.name
            self.context.open(StartAgain(readout.tick, tiling, self._start_again))

    def _start_again(self, tiling: str) -> None:
        def announce(aside: Path) -> None:
            self.context.notices.tell(f"The old lagoon is kept as {aside}")

        fresh = fresh_lagoon(any_seed(), tiling)
        self._runner.ask(lambda visiting: visiting.start_again(fresh), announce)


def _keep_and_close(visiting: Visiting) -> None:
    visiting.home.keep(visiting.world)
    visiting.home.close()
