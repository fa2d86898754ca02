"""The sandbox's world, and every change that can be made to it. Each one can be undone.

Methods are called from the window, and only queue their work. Points are on the plane.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from engine.board.boards import board_for
from engine.board.lattice import Lattice
from engine.board.tilings import tiling_named
from engine.editing.conversion import moved_to
from engine.editing.history import History
from engine.formats.saved import copy_of
from engine.life.rules import Rule, parse_rule
from engine.recipes.build import build, reseeded
from engine.recipes.recipe import Recipe
from engine.world import World
from game.content.presets import on_tiling, preset_named, preset_names
from game.content.rules import lively_rule
from game.running.runner import WorldRunner
from game.sandbox.keeper import Keeper
from game.sandbox.reopening import Opened
from game.storage.autosave import Autosave
from game.storage.store import Tell
from game.system.seeds import any_seed

_RESCUE_PATIENCE = 60.0  # Seconds to wait for the world's thread, after an unexpected error.


class _Context(NamedTuple):
    """What goes with a step of the history, for when Undo leads back into an earlier world."""

    autosave: Autosave
    speed: float
    paused: bool


class Document:
    def __init__(
        self, live: WorldRunner, recipe: Recipe | None, autosave: Autosave, complain: Tell
    ) -> None:
        self.live = live
        self.history = History[_Context]()
        self.keeper = Keeper(live.world, autosave, live.clock, complain)
        self.progress = 0.0  # Of whatever slow job is in hand.
        self.edits = 0
        self.wants_fitting = True
        self._recipe = recipe  # Until the world is edited, it says how to make another like it.
        self._before_undoing: World | None = None  # As it was before the present run of undos.

    @property
    def world(self) -> World:
        return self.live.world

    def edit(self, change: Callable[[World], object], *, undoable: bool = True) -> None:
        """What is not `undoable` is undone along with the edit before it."""

        def job() -> None:
            if undoable:
                self._remember()
            change(self.world)
            self._changed(None)
            self.keeper.note_edit()

        self.live.do(job)

    def open(self, make: Callable[[], Opened], recipe: Recipe | None = None) -> None:
        """Go to another world, and keep this one. If `make` fails, this one stays."""

        def job() -> None:
            try:
                opened = make()
            finally:
                self.progress = 0.0
            self.keeper.keep_before_leaving(self.world, may_refuse=True)
            self._remember()
            self.live.clock.speed = opened.speed or self.live.clock.speed
            if opened.paused is not None:
                self.live.clock.paused = opened.paused
            self._swap(opened.world, opened.autosave, recipe)
            self.wants_fitting |= opened.fit

        self.live.do(job)

    def convert(self, make: Callable[[World], World]) -> None:
        """Go to a world that is made from this one. If `make` fails, this one stays."""

        def converted() -> Opened:
            return Opened(make(self.world), self.keeper.autosave.for_conversion(), fit=False)

        self.open(converted)

    def load(self, recipe: Recipe, name: str | None = None) -> None:
        """Build a fresh world. Without a `name`, it is another take on this one."""

        def built() -> Opened:
            autosave = Autosave(name or self.keeper.autosave.name)
            return Opened(build(recipe, self.report), autosave)

        self.open(built, recipe)

    def load_preset(self, name: str) -> None:
        preset = preset_named(name)
        recipe = replace(preset.recipe, seed=any_seed())

        def built() -> Opened:
            return Opened(build(recipe, self.report), Autosave(name), preset.speed, paused=False)

        self.open(built, recipe)

    def undo(self) -> None:
        self.live.do(lambda: self._travel(self.history.undo))

    def redo(self) -> None:
        self.live.do(lambda: self._travel(self.history.redo))

    def clear(self) -> None:
        def emptied() -> Opened:
            old = self.world
            usual = parse_rule(old.board.tiling.default_rule).rule
            world = World(old.board, usual if old.sight else old.rule, any_seed())
            world.unbounded, world.origin = old.unbounded, old.origin
            return Opened(world, Autosave("world"), fit=False)

        self.open(emptied)

    def reseed(self) -> None:
        def job() -> None:
            recipe = self._recipe
            if recipe and recipe.is_random:
                self.load(replace(recipe, seed=any_seed()))
            else:
                self.convert(lambda old: reseeded(old, any_seed()))

        self.live.do(job)

    def set_rule(self, rule: Rule) -> None:
        def job() -> None:
            rule.check_fits(self.world.board.tiling)
            self._remember()
            self.world.set_rule(rule)
            self.keeper.note_edit()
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
                self.convert(lambda old: self._carried(old, name))

        self.live.do(job)

    def set_board(self, size: tuple[int, int], *, wraps: bool) -> None:
        def resized(old: World) -> World:
            board = board_for(old.board.tiling, *size, wraps)
            return moved_to(old, board, old.rule, self.report)

        def job() -> None:
            recipe = self._recipe
            if recipe and recipe.is_random and not recipe.bodies:
                self.load(recipe.resized(size))
            else:
                self.convert(resized)

        self.live.do(job)

    def set_edges(self, *, wraps: bool) -> None:
        def rebounded(old: World) -> World:
            board = replace(old.board, wraps=wraps) if isinstance(old.board, Lattice) else old.board
            return moved_to(old, board, old.rule, self.report)

        self.convert(rebounded)

    def switch_to(self, tiling: str, rule: Rule) -> None:
        """Make the world fit for a pattern of this tiling and rule."""

        def switched(old: World) -> World:
            same = old.board.tiling.name == tiling
            world = copy_of(old) if same else self._carried(old, tiling)
            world.sight = None
            world.set_rule(rule)
            return world

        self.convert(switched)

    def report(self, share: float) -> None:
        self.progress = share

    def keep_safe(self) -> None:
        """Call it every frame."""
        if self.keeper.is_due():
            self.keep()

    def keep(self) -> None:
        """Autosave now."""
        self.live.do(lambda: self.keeper.keep(self.world))

    def once_kept(self, leave: Callable[[], None]) -> None:
        """Keep the world, and have its thread call `leave`, unless that would lose work."""

        def job() -> None:
            self.keeper.autosave.wanted = True
            self.keeper.keep_before_leaving(self.world, may_refuse=True)
            leave()

        self.live.do(job)

    def close(self) -> None:
        """Finish every job, however long that takes, and keep the world."""
        self.live.finish()
        self.keeper.keep_before_leaving(self.world, may_refuse=False)

    def rescue(self) -> Path | None:
        """As `close`, after an unexpected error. Return the world's file, if it has one."""
        if self.live.finish_regardless(_RESCUE_PATIENCE):
            return self.keeper.rescue(self.world)
        return self.keeper.autosave.path

    def _carried(self, old: World, name: str) -> World:
        tiling, extent = tiling_named(name), old.board.extent
        board = board_for(
            tiling, max(1, round(extent.real)), max(1, round(extent.imag)), old.board.wraps
        )
        written = lively_rule(name) if old.fertile else tiling.default_rule
        return moved_to(
            old, board, old.rule if old.sight else parse_rule(written).rule, self.report
        )

    def _remember(self) -> None:
        self.history.remember(self.world, self._context())
        self._before_undoing = None

    def _context(self) -> _Context:
        return _Context(self.keeper.autosave, self.live.clock.speed, self.live.clock.paused)

    def _travel(self, step: Callable[[World, _Context], tuple[World, _Context] | None]) -> None:
        """Undo or redo. A step into another world keeps this one as it was before any undoing."""
        found = step(self.world, self._context())
        if found is None:
            return
        world, context = found
        fullest = self._before_undoing or self.world
        if context.autosave is self.keeper.autosave:
            self._before_undoing = fullest
            self.keeper.note_edit()
        else:
            self._before_undoing = None
            self.keeper.keep_before_leaving(fullest, may_refuse=False)
            self.live.clock.speed = context.speed
            self.live.clock.paused = context.paused
        self._swap(world, context.autosave, None)

    def _swap(self, world: World, autosave: Autosave, recipe: Recipe | None) -> None:
        old = self.world
        moved = abs(world.board.extent - old.board.extent) > 0.1 * abs(old.board.extent)
        self.wants_fitting |= moved and not (world.unbounded and old.unbounded)
        self.live.swap(world)
        self.keeper.switch(world, autosave)
        self._changed(recipe)

    def _changed(self, recipe: Recipe | None) -> None:
        self._recipe = recipe
        self.edits += 1
