"""The sandbox's world, and every change that can be made to it. Each one can be undone.

Methods are called from the window, and only queue their work. Points are on the plane.
"""

import os
import time
from collections.abc import Callable
from dataclasses import replace
from typing import TYPE_CHECKING

from engine.board.boards import board_for
from engine.board.lattice import Lattice
from engine.board.tilings import tiling_named
from engine.building import build, reseeded
from engine.editing.conversion import moved_to
from engine.editing.history import History
from engine.formats.saved import from_document, to_document, write_saved
from engine.life.rules import Rule, parse_rule
from engine.recipe import Recipe
from engine.world import World
from game.camera import View
from game.content.presets import on_tiling, preset_named, preset_names
from game.content.rules import lively_rule
from game.live import Live
from game.scenes.routes import any_seed
from game.storage.autosave import Autosave, autosave_path

if TYPE_CHECKING:
    from game.app import App

_AUTOSAVE_AFTER_EDIT, _AUTOSAVE_EVERY = 2.0, 30.0  # Seconds.
_GLANCE = 60.0  # An untouched world that is left sooner does not displace the autosave.


class Bench:
    def __init__(
        self, app: "App", world: World, recipe: Recipe | None, speed: float, autosave: Autosave
    ) -> None:
        self.live = Live(world, View.of_board(world.board, app.size), speed, app.notices.complain)
        self.history = History()
        self.progress = 0.0  # Of whatever slow job is in hand.
        self.edits = 0
        self.wants_fitting = True
        self._recipe = recipe  # Until the world is edited, it says how to make another like it.
        self._autosave, self._settings, self._opened = autosave, app.settings, time.monotonic()
        self._save_at = time.monotonic() + _AUTOSAVE_AFTER_EDIT
        self._saved: tuple[World, int] | None = None

    @property
    def world(self) -> World:
        return self.live.world

    def edit(self, change: Callable[[World], object], *, undoable: bool = True) -> None:
        """What is not `undoable` is undone along with the edit before it."""

        def job() -> None:
            if undoable:
                self.history.remember(self.world)
            change(self.world)
            self._changed(None)

        self.live.do(job)

    def replace(self, make: Callable[[World], World], recipe: Recipe | None = None) -> None:
        """If `make` fails, the world stays as it was."""

        def job() -> None:
            try:
                world = make(self.world)
            finally:
                self.progress = 0.0
            self.history.remember(self.world)
            self._swap(world, recipe)

        self.live.do(job)

    def load(self, recipe: Recipe) -> None:
        def make(_old: World) -> World:
            world = build(recipe, self.report)
            self.wants_fitting = True
            return world

        self.replace(make, recipe)

    def load_preset(self, name: str) -> None:
        preset = preset_named(name)
        self.load(replace(preset.recipe, seed=any_seed()))
        self.live.clock.speed, self.live.clock.paused = preset.speed, False

    def undo(self) -> None:
        self.live.do(lambda: self._swap(self.history.undo(self.world), None))

    def redo(self) -> None:
        self.live.do(lambda: self._swap(self.history.redo(self.world), None))

    def clear(self) -> None:
        def emptied(old: World) -> World:
            usual = parse_rule(old.board.tiling.default_rule).rule
            world = World(old.board, usual if old.sight else old.rule, any_seed())
            world.unbounded, world.origin = old.unbounded, old.origin
            return world

        self.replace(emptied)

    def reseed(self) -> None:
        recipe = self._recipe
        if recipe and recipe.is_random:
            self.load(replace(recipe, seed=any_seed()))
        else:
            self.replace(lambda old: reseeded(old, any_seed()))

    def set_rule(self, rule: Rule) -> None:
        def job() -> None:
            rule.check_fits(self.world.board.tiling)
            self.history.remember(self.world)
            self.world.set_rule(rule)
            recipe = self._recipe
            self._changed(replace(recipe, rule=str(rule)) if recipe and recipe.is_random else None)

        self.live.do(job)

    def set_tiling(self, name: str) -> None:
        """An untouched world is made afresh, and anything else is carried over."""

        def job() -> None:
            recipe = self._recipe
            if recipe and recipe.gallery and f"{name}-gallery" in preset_names():
                self.load_preset(f"{name}-gallery")
            elif recipe and recipe.is_random:
                self.load(on_tiling(recipe, name))
            else:
                self.replace(lambda old: self._carried(old, name))

        self.live.do(job)

    def set_board(self, size: tuple[int, int], *, wraps: bool) -> None:
        recipe = self._recipe
        if recipe and recipe.is_random and not recipe.bodies:
            self.load(recipe.resized(size))
        else:
            self.replace(
                lambda old: moved_to(
                    old, board_for(old.board.tiling, *size, wraps), old.rule, self.report
                )
            )

    def set_edges(self, *, wraps: bool) -> None:
        def rebounded(old: World) -> World:
            board = replace(old.board, wraps=wraps) if isinstance(old.board, Lattice) else old.board
            return moved_to(old, board, old.rule, self.report)

        self.replace(rebounded)

    def switch_to(self, tiling: str, rule: Rule) -> None:
        """Make the world fit for a pattern of this tiling and rule."""

        def switched(old: World) -> World:
            same = old.board.tiling.name == tiling
            world = from_document(to_document(old)) if same else self._carried(old, tiling)
            world.sight = None
            world.set_rule(rule)
            return world

        self.replace(switched)

    def report(self, share: float) -> None:
        self.progress = share

    def keep_safe(self) -> None:
        """Call it every frame."""
        if time.monotonic() > self._save_at:
            self._save_at = time.monotonic() + _AUTOSAVE_EVERY
            self.live.do(self._save)

    def close(self) -> None:
        self.live.do(self._save)
        self.live.finish(timeout=10)

    def _save(self) -> None:
        glance = self._recipe and time.monotonic() < self._opened + _GLANCE
        if glance and os.path.exists(autosave_path()):  # noqa: PTH110 - never raises.
            return
        clock = self.live.clock
        self._settings.last_speed, self._settings.last_paused = float(clock.speed), clock.paused
        if self._saved != (now := (self.world, self.world.revision)):
            self._autosave.write(write_saved(self.world))
            self._saved = now

    def _carried(self, old: World, name: str) -> World:
        tiling, extent = tiling_named(name), old.board.extent
        board = board_for(
            tiling, max(1, round(extent.real)), max(1, round(extent.imag)), old.board.wraps
        )
        written = lively_rule(name) if old.fertile else tiling.default_rule
        return moved_to(
            old, board, old.rule if old.sight else parse_rule(written).rule, self.report
        )

    def _swap(self, world: World | None, recipe: Recipe | None) -> None:
        if world:
            old = self.world
            moved = abs(world.board.extent - old.board.extent) > 0.1 * abs(old.board.extent)
            self.wants_fitting |= moved and not (world.unbounded and old.unbounded)
            self.live.swap(world)
            self._changed(recipe)

    def _changed(self, recipe: Recipe | None) -> None:
        self._recipe, self.edits = recipe, self.edits + 1
        self._save_at = min(self._save_at, time.monotonic() + _AUTOSAVE_AFTER_EDIT)
