"""Finding out about the selection, and showing it off: identifying, keeping, following, filming."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.base.errors import InputError
from engine.board.blocks import Block
from engine.board.tilings import Periodic
from engine.creatures.record import NOBODY
from engine.editing.clip import Clip
from engine.editing.moving import Corners
from engine.life.patterns import Pattern
from engine.world import World
from game.app.context import AppContext
from game.content.palettes import palette_named
from game.recording.crop import Crop
from game.sandbox.discovery.naming import NamePattern
from game.sandbox.following import OneCreature, Ship, Spot
from game.sandbox.gestures import creature_near
from game.sandbox.identify import describe, describe_in_place, pattern_of
from game.sandbox.loops import loop_of
from game.sandbox.simulation import SandboxSimulation
from game.sandbox.state import SandboxState

_SHIP_REACH = 24 + 24j  # From a click, within which the tiles of a ship are sought.
_CLICK_REACH_TILES = 6.0  # A ship may have moved on so far, since the picture that was clicked.
_WIDEST_GAP_TILES = 3.7  # Between the live tiles of one ship.


class _Sighting(NamedTuple):
    """Some Life, and where and when it was lifted."""

    clip: Clip
    anchor: Block
    generation: int


class SelectionActions:
    def __init__(self, context: AppContext, state: SandboxState) -> None:
        self._context = context
        self._state = state
        state.toolbox.follow.when_clicked = self._follow_at

    def identify(self) -> None:
        tell = self._context.notices.tell

        def start(clip: Clip) -> None:
            if isinstance(clip.tiling, Periodic):
                work = partial(describe, clip)
            else:
                work = partial(describe_in_place, clip, self._state.readout.board)
            self._state.errands.start("Identifying", work, tell)

        self._with_clip(start)

    def keep(self) -> None:
        """Find out what the selection is, and ask for its name in the library."""

        def ask_name(pattern: Pattern) -> None:
            library = self._state.survey.library
            self._context.open(NamePattern(library, pattern, self._context.notices.tell))

        def start(clip: Clip) -> None:
            self._state.errands.start("Identifying", partial(pattern_of, clip), ask_name)

        self._with_clip(start)

    def toggle_recording(self, suffix: str) -> None:
        """Start a recording, cropped to the selection if there is one; or stop it."""
        context, edges = self._context, self._state.toolbox.select.edges
        crop = None
        if edges and not context.capture.recorder:
            low, high = map(self._state.navigation.view.to_screen, edges)
            crop = Crop.of_box(low, high, context.size)
        context.capture.toggle_recording(suffix, context.size, crop)

    def record_loop(self) -> None:
        context, state = self._context, self._state
        low, high = state.toolbox.select.edges or (0j, 0j)
        style = replace(context.style(palette_named(state.palette_choice.name)), low_power=False)

        def start(clip: Clip) -> None:
            work = partial(loop_of, clip, high - low, style, state.readout.speed)
            state.errands.start("Making a loop", work, context.capture.film)

        self._with_clip(start)

    def follow(self) -> None:
        """Follow what is selected, or else take up the tool for pointing at something."""
        state = self._state
        if box := state.toolbox.select.box:
            state.runner.ask(partial(_sight_in_box, box=box), self._follow_ship)
            state.toolbox.select.box = None
        else:
            state.toolbox.choose("follow")

    def _follow_at(self, point: complex) -> None:
        self._state.runner.ask(partial(_sight_at, point=point), self._follow_ship)

    def _follow_ship(self, sighting: _Sighting | None) -> None:
        """With no sighting, a creature is being followed already."""
        if sighting is None:
            return

        def follow(pattern: Pattern) -> None:
            if not pattern.travel:
                raise InputError("that is no ship; select all of one, and press J to follow it")
            clip = sighting.clip
            start = Spot(sighting.anchor, clip.middle + clip.lifted_from)
            ship = Ship(pattern, start, sighting.generation)
            self._state.runner.do(lambda simulation: simulation.follower.follow(ship))

        self._state.errands.start("Identifying", partial(pattern_of, sighting.clip), follow)

    def _with_clip(self, then: Callable[[Clip], None]) -> None:
        if box := self._state.selection(self._context.notices.tell):
            self._state.runner.ask(lambda simulation: Clip.of_box(simulation.world, *box), then)


def _sight_in_box(simulation: SandboxSimulation, box: Corners) -> _Sighting | None:
    """Follow the largest creature in a box or, if there is none, return the Life there."""
    world = simulation.world
    clip = Clip.of_box(world, *box)
    if not clip.creatures:
        return _sighting(world, clip)
    largest = max(clip.creatures, key=lambda creature: len(creature.indices))
    simulation.follower.follow(OneCreature(world, int(largest.record.number)))
    return None


def _sight_at(simulation: SandboxSimulation, point: complex) -> _Sighting | None:
    """Follow the creature at a point or, if there is none, return the Life that is joined there."""
    world = simulation.world
    number = creature_near(world, point)
    if number != NOBODY:
        simulation.follower.follow(OneCreature(world, number))
        return None
    clip = Clip.of_box(world, point - _SHIP_REACH, point + _SHIP_REACH)
    centres, life = clip.centres[clip.life > 0], clip.life[clip.life > 0]
    distances = abs(centres + clip.lifted_from - point)
    if not (distances < _CLICK_REACH_TILES).any():
        raise InputError("there is no creature or ship there to follow")
    is_beside = abs(centres - centres[:, None]) < _WIDEST_GAP_TILES
    joined = is_beside[distances.argmin()]
    while not np.array_equal(grown := is_beside[joined].any(axis=0), joined):
        joined = grown
    ship = Clip.of_life(clip.tiling, clip.rule, centres[joined], life[joined])
    return _sighting(world, replace(ship, lifted_from=clip.lifted_from))


def _sighting(world: World, clip: Clip) -> _Sighting:
    return _Sighting(clip, world.anchor, world.tick // world.life_every)
