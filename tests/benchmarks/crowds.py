"""The knife, placing creatures, and flocks: what ten times the work costs.

Each kind of work is a function that takes a scale, and returns the work to be timed.
"""

import math
import statistics
import tracemalloc
from contextlib import suppress

from engine.base.errors import InputError
from engine.creatures.strategies import Strategy
from engine.editing import bodies
from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from tests.benchmarks.measuring import report, seconds
from tests.worlds import empty

MOST = 13  # Times the cost. Ten is proportion, and the rest is for the processor's cache.
ROUNDS = 7
TICKS = 10


def square_of(tiles):
    side = round(math.sqrt(tiles))
    return side, side


def knife(scale):
    """One stroke from corner to corner, through a row of creatures."""
    world = empty(size=(200 * scale, 200 * scale))
    for index in range(20 * scale):
        bodies.drop(world, (5 + 10 * index) * (1 + 1j), 49, Strategy.FROZEN)

    def cut():
        bodies.cut(world, 0j, world.board.extent)
        assert len(world.creatures) >= 40 * scale

    return cut


def placing_many(scale):
    return lambda: build(Recipe(size=square_of(50_000 * scale), flocks=(Flock(250 * scale, 49),)))


def placing_a_giant(scale):
    return lambda: build(Recipe(size=square_of(18_000 * scale), flocks=(Flock(1, 9_000 * scale),)))


def refusing_a_giant(scale):
    """It has as many cells as the board has tiles, and no body can be grown to fill a board."""
    width, height = square_of(9_000 * scale)

    def refuse():
        with suppress(InputError):
            build(Recipe(size=(width, height), flocks=(Flock(1, width * height),)))

    return refuse


def ticks_of(*flocks):
    """A few ticks of flocks that have had time to form, with 400 tiles to a creature."""

    def prepare(scale):
        scaled = tuple(flock._replace(creatures=flock.creatures * scale) for flock in flocks)
        size = square_of(400 * sum(flock.creatures for flock in scaled))
        world = build(Recipe(size=size, flocks=scaled))
        world.step(50)
        return lambda: world.step(TICKS)

    return prepare


WORK = {
    "the knife, through 200 creatures": knife,
    "placing 2,500 creatures": placing_many,
    "placing one of 90,000 cells": placing_a_giant,
    "refusing one of 90,000": refusing_a_giant,
    f"{TICKS} ticks of 2,000 `flee`": ticks_of(Flock(200, 12, "flee")),
    f"{TICKS} ticks of 2,000 `hunt`": ticks_of(Flock(200, 49, "hunt")),
    f"{TICKS} ticks of 200 hunting 1,800": ticks_of(Flock(20, 110, "hunt"), Flock(180, 9, "flee")),
}


def peak_memory(work):
    tracemalloc.start()
    work()
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    return peak


def main():
    for name, prepare in WORK.items():
        prepare(1)()  # To compile it.
        costs, ratios = [], []
        for _ in range(ROUNDS):  # The two are timed side by side, since the machine's speed drifts.
            usual, large = prepare(1), prepare(10)
            costs.append(seconds(large, 1))
            ratios.append(costs[-1] / seconds(usual, 1))
        what = f"{name} ({1000 * statistics.median(costs):.0f} ms), against a tenth"
        report(what, statistics.median(ratios), "×", most=MOST)
    usual, large = peak_memory(knife(1)), peak_memory(knife(10))
    what = f"the knife's memory ({large / 1e6:.1f} MB), against a tenth"
    report(what, large / usual, "×", most=MOST)
