"""Small runs that between them call every kernel, so that it is compiled and cached.

They run side by side, each in a process of its own, so no kernel should be in two of them.
"""

import os
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

from engine.board.tilings import TILINGS, Periodic, periodic_named
from engine.creatures.strategies import Strategy
from engine.plane.garbage import collect
from engine.plane.room import empty_store
from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from engine.steering.dividing import part
from engine.steering.steer import cruise_bodies, make_up_minds, move_bodies
from engine.survey.survey import survey
from engine.world import World
from game.compiling.cache import mark
from game.content.palettes import palette_named
from game.look.artist import Artist
from game.look.camera import View
from game.look.creatures import with_creatures
from game.look.frame_time import FrameTime
from game.look.light import darkness
from game.look.motion import BodyMotion
from game.look.picture import Picture, Style
from game.system.processes import when_parent_ends

_PICTURE_SIZE = (320, 180)
_NEAR_ZOOM = 10  # Near enough for the mosaic and for jelly.
_FAR_ZOOM = 1  # Far enough for the overview.
_FARTHEST_ZOOM = 1e-3

# The window comes first, and then the kernels that it may be waiting for.
_NICENESS = 3
_EXTRAS_NICENESS = 10


def _warm_up_bodies() -> None:
    move_bodies(_world_with_creatures().steering_state())


def _warm_up_life() -> None:
    _paint(build(Recipe()), _NEAR_ZOOM)
    build(Recipe(flocks=(Flock(1, 9),))).step()


def _warm_up_jelly() -> None:
    """Paint creatures without an artist, who would compile the mosaic too."""
    world = _world_with_creatures()
    motion = BodyMotion(world.board.tile_count)
    view = View(0j, _NEAR_ZOOM, _PICTURE_SIZE)
    motion.follow(world, view, FrameTime(seconds=0.1, ticks=1, speed=10, stepped=True), lit=())
    picture = Picture(world.board, view, palette_named("abyss"), base_point=0j)
    light = darkness(view, picture.base_point, low_power=False)
    with_creatures(picture, world, motion, light, total_seconds=0.0)


def _warm_up_minds() -> None:
    make_up_minds(_world_with_creatures().steering_state())


def _warm_up_cruising() -> None:
    world = _world_with_creatures()
    cruise_bodies(world.steering_state())
    part(world.board, world.creatures, 1)


def _warm_up_lagoon() -> None:
    """Run a lagoon's own kernels, and not its ticks, which would move bodies."""
    world = build(Recipe(lagoon=True))
    assert world.lagoon
    world.lagoon.live(world.steering_state())


def _warm_up_plane() -> None:
    """Call the kernels of the open plane, and those of the overview, which it soon needs."""
    _paint(build(Recipe()), _FAR_ZOOM)
    world = build(Recipe(edges="open"))
    world.step()
    for zoom in (_FAR_ZOOM, _FARTHEST_ZOOM):
        _paint(world, zoom)
        world.step(10**6)
    collect(empty_store(planes=1), np.zeros(1, np.int32), keep_futures=True)


def _warm_up_extras() -> None:
    """Call what no scene waits for: lines of sight, fast Life and the survey."""
    build(Recipe(sight="line")).step()
    for name, tiling in TILINGS.items():
        if isinstance(tiling, Periodic):
            build(Recipe(name)).step(100)
            if tiling.ring_size > 8:  # A rule that counts so high has a kernel of its own.
                build(Recipe(name, "B3/S9")).step(100)
    survey(periodic_named("square"), Recipe().chosen_rule(), 1)


def _paint(world: World, zoom: float) -> None:
    view = View(world.board.middle, zoom, _PICTURE_SIZE)
    Artist().paint(world, view, Style(palette_named("abyss")), seconds=0.1, speed=10)


def _world_with_creatures() -> World:
    """Return a world with two creatures, put there directly: placing a flock takes kernels."""
    world = build(Recipe(fill=0))
    for tile in (0, 9):
        world.creatures.add(np.array([tile], np.int32), Strategy.WANDER)
    return world


_WARM_UPS: dict[str, Callable[[], None]] = {
    "bodies": _warm_up_bodies,
    "life": _warm_up_life,
    "jelly": _warm_up_jelly,
    "minds": _warm_up_minds,
    "cruising": _warm_up_cruising,
    "lagoon": _warm_up_lagoon,
    "plane": _warm_up_plane,
    "extras": _warm_up_extras,
}


def main(words: list[str]) -> None:
    """Run the warm-up whose name is the one word, and mark it as done."""
    (name,) = words
    when_parent_ends(lambda: os._exit(1))
    if sys.platform != "win32":
        os.nice(_EXTRAS_NICENESS if name in ("plane", "extras") else _NICENESS)
    _WARM_UPS[name]()
    mark(Path(os.environ["NUMBA_CACHE_DIR"]), name)
