"""Small runs that between them call every kernel, so that it is compiled and cached."""

import os
import sys
from pathlib import Path

from engine.board.tilings import TILINGS, Periodic, periodic_named
from engine.building import build
from engine.recipe import Flock, Recipe
from engine.survey.survey import survey
from engine.world import World
from game.camera import View
from game.look.artist import Artist
from game.look.palette import palette_named
from game.look.picture import Style


def _paint(world: World, zoom: float) -> None:
    view = View(world.board.middle, zoom, (320, 180))
    Artist().paint(world, view, Style(palette_named("abyss")), 0.1, 10)


def _life() -> None:
    world = build(Recipe())
    world.step()
    _paint(world, 10)
    build(Recipe(flocks=(Flock(2, 9),))).step()


def _creatures() -> None:
    _paint(build(Recipe(flocks=(Flock(2, 9),))), 10)


def _extras() -> None:
    _paint(build(Recipe()), 1)
    build(Recipe(sight="line")).step()
    for name in (name for name, tiling in TILINGS.items() if isinstance(tiling, Periodic)):
        build(Recipe(name)).step(100)
    survey(periodic_named("square"), Recipe().chosen_rule(), 1)


def _steering() -> None:
    build(Recipe(flocks=(Flock(1, 9, "wander"),))).step()


def main(words: list[str]) -> None:
    """The words are an exercise's name, and the file that records that it is done."""
    name, mark = words
    if sys.platform != "win32" and name == "extras":
        os.nice(10)
    {"steering": _steering, "life": _life, "creatures": _creatures, "extras": _extras}[name]()
    Path(mark).touch()
