"""Prints one figure for the `show` benchmark. It runs in this checkout or in the first release's.

probe.py wanderers | probe.py scene NAME SECONDS | probe.py compile
"""

import sys
import time
from importlib import import_module
from importlib.util import find_spec
from pathlib import Path
from unittest import mock

import numpy as np

sys.path[0] = str(Path.cwd())
IS_RELEASE = find_spec("engine.building") is not None
SIZE = (1920, 1080)
BOARD = (320, 176)


def either(today, release):
    return import_module(release if IS_RELEASE else today)


def compile_all():
    workers = either("game.compiling.workers", "game.kernels")
    (workers.workshop if IS_RELEASE else workers.compile_workers)().finish()


def shortest(ways):
    width, height = BOARD
    return ways - width * np.rint(ways.real / width) - 1j * height * np.rint(ways.imag / height)


def wanderers():
    """Print the milliseconds to a tick, and how far a body's cells go in one."""
    recipes = either("engine.recipes.recipe", "engine.recipe")
    recipe = recipes.Recipe(size=BOARD, flocks=(recipes.Flock(160, 30, "wander"),))
    world = either("engine.recipes.build", "engine.building").build(recipe)
    world.step(100)

    def middles():
        board, roster = world.board, world.creatures
        bodies = [board.centres(roster.body(number)) for number in range(1, 161)]
        return np.array([body[0] + shortest(body - body[0]).mean() for body in bodies])

    seconds = distance = 0
    for _ in range(40):
        before = middles()
        start = time.process_time()
        world.step(20)
        seconds += time.process_time() - start
        distance += abs(shortest(middles() - before)).mean()
    print(1000 * seconds / 800, distance / 800)


def scene(name, seconds):
    """Print the milliseconds to a frame at 30 a second, painted as for a GPU but never drawn."""
    screen = import_module("game.render.screen").Screen
    options = either("game.app.show_options", "game.saver.playlist").ShowOptions
    options = options((name,), seconds=3600, seed=1)
    with (
        import_module("tests.player").Player(SIZE) as player,
        mock.patch.multiple(screen, draw=lambda *_: None, draw_interface=lambda *_: None),
    ):
        player.window.screen.software = False
        if IS_RELEASE:
            watch = import_module("game.saver.waking").Watch(None)
            player.go(import_module("game.scenes.routes").saver, options, watch)
        else:
            detector = import_module("game.app.waking").WakeDetector(None)
            player.go(import_module("game.app.destinations").ToSaver(options, detector))
        player.frames(60)
        start = time.process_time()
        player.frames(30 * int(seconds))
        print(1000 * (time.process_time() - start) / (30 * int(seconds)))


if __name__ == "__main__":
    {"compile": compile_all, "wanderers": wanderers, "scene": scene}[sys.argv[1]](*sys.argv[2:])
