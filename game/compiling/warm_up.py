"""Small runs that between them call every kernel, so that it is compiled and cached."""

import os
import sys
from collections.abc import Callable
from pathlib import Path

import numpy as np

from engine.board.tilings import TILINGS, Periodic, periodic_named
from engine.creatures.strategies import Strategy
from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from engine.steering.steer import make_up_minds, move_bodies
from engine.survey.survey import survey
from engine.world import World
from game.compiling.cache import mark
from game.content.palettes import palette_named
from game.look.artist import Artist
from game.look.camera import View
from game.look.jelly import Sightings, bodies
from game.look.light import darkness
from game.look.mosaic import FrameTime
from game.look.motion import BodyMotion
from game.look.picture import Style
from game.system.processes import when_parent_ends


def _paint(world: World, zoom: float) -> None:
    view = View(world.board.middle, zoom, (320, 180))
    Artist().paint(world, view, Style(palette_named("abyss")), 0.1, 10)


def _with_creatures() -> World:
    """Placed by hand, so that no other warm-up's kernels are compiled twice."""
    world = build(Recipe(fill=0))
    for tile in (0, 9):
        world.creatures.add(np.array([tile], np.int32), Strategy.WANDER)
    return world


def _draw_creatures(world: World) -> None:
    view, flow = View(0j, 10, (320, 180)), BodyMotion(world.board.tile_count)
    flow.follow(world, FrameTime(0.1, 1, 10, stepped=True), [])
    seen = Sightings(np.ones(1, np.int32), np.zeros(1, complex), view.low, view.high, 0j)
    bodies(
        flow.figures,
        flow.drops,
        seen,
        palette_named("abyss").ramps,
        darkness(view, 0j, low_power=False),
    )


def _life() -> None:
    _paint(build(Recipe()), 10)
    build(Recipe(flocks=(Flock(1, 9),))).step()


def _extras() -> None:
    _paint(build(Recipe()), 1)
    build(Recipe(sight="line")).step()
    for name in (name for name, tiling in TILINGS.items() if isinstance(tiling, Periodic)):
        build(Recipe(name)).step(100)
    survey(periodic_named("square"), Recipe().chosen_rule(), 1)


_WARM_UPS: dict[str, Callable[[], object]] = {
    "bodies": lambda: move_bodies(_with_creatures().steering_state()),
    "life": _life,
    "jelly": lambda: _draw_creatures(_with_creatures()),
    "minds": lambda: make_up_minds(_with_creatures().steering_state()),
    "extras": _extras,
}


def main(words: list[str]) -> None:
    """Run the warm-up whose name is the one word, and mark it as done."""
    (name,) = words
    when_parent_ends(lambda: os._exit(1))
    if sys.platform != "win32":
        os.nice(10 if name == "extras" else 3)  # The window comes first.
    _WARM_UPS[name]()
    mark(Path(os.environ["NUMBA_CACHE_DIR"]), name)
