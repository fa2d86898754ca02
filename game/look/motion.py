"""How creatures move between ticks.

Each cell is a *drop* whose weight swells from 0 to 1 when it arrives on a tile and drains when it
leaves, so a body flows rather than jumps. A drained drop goes on down to -1, as part of a wake.
"""

import math
from typing import NamedTuple, Protocol, get_type_hints

import numpy as np

from engine.base.arrays import Floats, Ints, Points, Reals, Records
from engine.base.jit import helper, kernel
from engine.board.board import Placement
from engine.board.distances import capped, centre_of, length, shortest, way_to
from engine.creatures.habitat import Habitat
from engine.creatures.record import NOBODY, Creature
from engine.world import World
from game.look.mosaic import FrameTime

_WAKE_SECONDS = 0.6


class Figure(Protocol):
    """How a creature looks at this moment. All of it eases, so nothing jumps."""

    serial: int
    start: int  # Its drops.
    end: int
    weight: float  # Of them all.
    nucleus: complex
    heading: complex
    plump: float  # From 0 for lace to 1 for a blob.
    roundness: float  # 1 while the nucleus is in the middle of a plump body.
    caught: float
    lit: float
    hue: float
    marking: int
    span: float  # No drop is farther from the nucleus, across or down.


FIGURE = np.dtype((np.record, np.dtype(list(get_type_hints(Figure).items()), align=True)))


class Drops(NamedTuple):
    tile: Ints
    weight: Floats
    place: Points  # Unwrapped, so that a body lies in one piece about its nucleus.


def _room_for(count: int) -> Drops:
    return Drops(np.empty(count, np.int32), np.empty(count, np.float32), np.empty(count, complex))


class BodyMotion:
    def __init__(self, tile_count: int) -> None:
        self.figures: Records = np.zeros(0, FIGURE)  # By creature number.
        self.drops = _room_for(0)
        self._held: Ints = np.zeros(tile_count, np.int32)  # All 0 between frames.

    def follow(self, world: World, beat: FrameTime, lit: list[int]) -> None:
        roster = world.creatures
        figures = np.zeros(len(roster.table), FIGURE)
        kept = min(len(figures), len(self.figures))
        figures[:kept] = self.figures[:kept]
        swell = beat.seconds / (min(max(1.3 / beat.rate, 0.06), 0.3) if beat.rate else 0.1)
        old, new = self.drops, _room_for(len(self.drops.tile) + len(roster.cells))
        rates = (min(swell, 1.0) if kept else 1.0, min(beat.seconds / _WAKE_SECONDS, 1.0))
        count = _flow(
            roster.owner, roster.table, roster.cells, figures, old, new, self._held, rates
        )
        self.figures, self.drops = figures, Drops(*(part[:count] for part in new))  # type: ignore[arg-type]
        _pose(roster.habitat, world.board.placement, figures, self.drops, beat.seconds)
        goals = np.zeros(len(figures))
        goals[lit] = 1
        share = 1 - math.exp(-beat.seconds / 0.08)
        caught = (world.captures.captor[: len(figures)] != NOBODY) | (
            roster.table["captor"] != NOBODY
        )
        figures["caught"] += share * (caught - figures["caught"])
        figures["lit"] += share * (goals - figures["lit"])


@kernel
def _flow(
    owner: Ints,
    table: Records,
    cells: Ints,
    figures: Records,
    old: Drops,
    new: Drops,
    held: Ints,
    rates: tuple[float, float],
) -> int:
    swell, fade = rates
    count = 0
    for number in range(1, len(figures)):
        creature: Creature = table[number]
        figure: Figure = figures[number]
        if figure.serial != creature.serial:
            figure.serial, figure.end = creature.serial, figure.start
            figure.weight = figure.caught = figure.lit = 0
        figure.hue, figure.marking = creature.hue, creature.marking
        start = count
        for drop in range(figure.start, figure.end):
            tile, weight = old.tile[drop], old.weight[drop]
            if owner[tile] == number:
                weight, held[tile] = min(max(weight, 0) + swell, 1), 1
            elif weight > 0:
                weight = max(weight - swell, 0)
            else:
                weight -= fade
            if weight > -1:
                new.tile[count], new.weight[count] = tile, weight
                count += 1
        for index in range(creature.first, min(creature.first + creature.mass, len(cells))):
            if not held[cells[index]]:
                new.tile[count], new.weight[count] = cells[index], swell
                count += 1
        for drop in range(start, count):
            held[new.tile[drop]] = 0
        figure.start, figure.end = start, count
    return count


@kernel
def _pose(
    habitat: Habitat, placement: Placement, figures: Records, drops: Drops, seconds: float
) -> None:
    scores = np.empty(len(drops.tile))
    for number in range(1, len(figures)):
        figure: Figure = figures[number]
        if figure.start == figure.end:
            figure.weight = 0
            continue
        fresh = figure.weight == 0
        if fresh:
            figure.nucleus = centre_of(placement, drops.tile[figure.start])
        figure.nucleus = _home(placement, figure.nucleus)
        weight, middle, company, figure.span = 1e-9, 0j, 0.0, 0.0
        for drop in range(figure.start, figure.end):
            way = way_to(placement, figure.nucleus, drops.tile[drop])
            drops.place[drop] = figure.nucleus + way
            figure.span = max(figure.span, abs(way.real), abs(way.imag))
            scores[drop] = _company(habitat, number, drops.tile[drop])
            share = max(drops.weight[drop], 0)
            weight += share
            middle += share * drops.place[drop]
            company += share * scores[drop]
        figure.weight = weight
        if weight > 0.01:
            middle *= 1 / weight
            step = _thickest(figure, drops, scores, middle, fresh) - figure.nucleus
            plump = min(max((company / weight - 0.45) / 0.25, 0.0), 1.0)
            slowly = 1.0 if fresh else 1 - math.exp(-seconds / 0.25)
            # A small body would leave a slow nucleus behind.
            lag = min(0.3 - 0.24 * figure.plump, 0.02 + weight / 250)
            step *= 1.0 if fresh else 1 - math.exp(-seconds / lag)
            figure.nucleus += step
            figure.plump += slowly * (plump - figure.plump)
            centred = length(middle - figure.nucleus - step) < 0.17 * math.sqrt(weight)
            figure.roundness += min(3 * slowly, 1.0) * (plump**4 * centred - figure.roundness)
            heading = 0j if fresh else capped(step * (0.3 / max(seconds, 1e-3)), 1.0)
            figure.heading += slowly * (heading - figure.heading)


@helper
def _home(placement: Placement, point: complex) -> complex:
    middle = (placement.columns * placement.across + placement.rows * placement.down) * 0.5
    return middle + shortest(placement, point - middle)


@helper
def _company(habitat: Habitat, number: int, tile: int) -> float:
    """The share of the tile's ring that is this creature."""
    own = total = 0
    for slot in range(habitat.offsets.shape[1]):
        offset = habitat.offsets[habitat.kind[tile], slot]
        total += offset != 0
        own += (offset != 0) & (habitat.owner[tile + offset] == number)
    return own / max(total, 1)


@helper
def _thickest(figure: Figure, drops: Drops, scores: Reals, middle: complex, fresh: bool) -> complex:
    """Where the nucleus belongs: deep in the body, near its middle, and near where it is now."""
    best, loyalty = -math.inf, 0.0 if fresh else 0.05 - 0.025 * figure.plump
    for drop in range(figure.start, figure.end):
        place = drops.place[drop]
        scores[drop] -= 0.06 * length(place - middle) + loyalty * length(place - figure.nucleus)
        if drops.weight[drop] > 0:
            best = max(best, scores[drop])
    total, found = 1e-12, 0j
    for drop in range(figure.start, figure.end):
        if drops.weight[drop] > 0 and scores[drop] > best - 0.6:
            share = drops.weight[drop] * math.exp(10 * (scores[drop] - best))
            total += share
            found += share * drops.place[drop]
    return found * (1 / total)
