"""`python -m tests.pictures` draws the README's pictures, with the product, into docs/pictures."""

import os
from pathlib import Path

from game.cli import main
from game.compiling.cache import choose_cache
from game.recording.encoders import write_png
from tests.benchmarks.measuring import scratch_home

FOLDER = Path(__file__).resolve().parents[1] / "docs" / "pictures"
RENDERS = {
    "pond.png": "--preset pond --seed 4 --ticks 140 --resolution 1280x720",
    "hunt.gif": "--preset hunt --size 96x54 --skip 20 --ticks 200 --resolution 560x315",
    "lagoon.png": "--preset lagoon --size 144x81 --seed 2 --ticks 6000 --resolution 1280x720",
}


def is_worth_showing(simulation):
    return len(simulation.lit_creatures()) >= 4 and simulation.world.population > 40


def descent(depth=6, seed=1):
    """Return the pixels of the first full pen that the `expert` bot holds amid the depth's Life."""
    # These import numba, which must wait for `choose_cache`.
    from engine.swallow.bots.roll import BOTS
    from engine.swallow.descent.run import Run
    from engine.swallow.organs import Organ
    from game.app.destinations import ToDescent
    from tests.player import Player

    with Player((1280, 720)) as player:
        player.window.screen.software = False  # So that it is drawn in full.
        organs = (Organ.LURE, Organ.PUPS, Organ.HIDE)
        player.go(ToDescent(Run(seed=seed, depth=depth, cells=240, organs=organs)))
        player.simulation.bot = BOTS["expert"](seed)
        player.press("return")
        player.runner.wait_for(lambda simulation: simulation.step(12 * 60))
        player.frames(30)
        player.until(lambda: is_worth_showing(player.simulation))
        return player.pixels()


if __name__ == "__main__":
    os.environ |= {"SDL_VIDEODRIVER": "dummy", "SDL_AUDIODRIVER": "dummy"}
    choose_cache()
    for name, flags in RENDERS.items():
        assert main(["render", *flags.split(), "--out", str(FOLDER / name)]) == 0
    with scratch_home():
        write_png(FOLDER / "descent.png", descent())
