"""What a figure's drops say about it: where its nucleus belongs, how plump it is, where it heads.

A drop's *company* is the share of its tile's ring that belongs to the same creature.
"""

import math

import numpy as np

from engine.base.arrays import Reals, Records
from engine.base.jit import inlined, kernel
from engine.board.board import Placement
from engine.board.distances import capped, centre_of, length, shortest, way_to
from engine.creatures.habitat import Habitat
from engine.world import World
from game.look.figures import Drops, Figure
from game.look.frame_time import FrameTime, clamped, eased_share
from game.look.gliding import glide_on, gliding_share, start_gliding

_LEAST_WEIGHT = 0.01  # A lighter figure has all but gone, and keeps its pose.
_LACE_COMPANY = 0.45  # A body whose drops have no more, on average, has no plumpness,
_PLUMP_COMPANY_RANGE = 0.25  # and with this much more it has it all.
_SHAPE_LAG_SECONDS = 0.25
_GRIPPED_LAG_SECONDS = 0.35
_GHOST_LAG_SECONDS = 0.7
_HEADING_SECONDS = 0.3  # The heading is how far the nucleus would go in this time, up to a tile.


def pose(world: World, figures: Records, drops: Drops, time: FrameTime) -> None:
    """Give each drop its place, and ease each figure toward the pose of its drops."""
    habitat = world.creatures.habitat
    _pose(habitat, world.board.placement, figures, drops, time.seconds, gliding_share(time))


@kernel
def _pose(
    habitat: Habitat,
    placement: Placement,
    figures: Records,
    drops: Drops,
    seconds: float,
    glide_share: float,
) -> None:
    scores = np.empty(len(drops.tile))  # How well each drop would suit the nucleus.
    for number in range(1, len(figures)):
        figure: Figure = figures[number]
        if figure.start == figure.end:
            figure.weight = 0
            continue
        is_new = figure.weight == 0
        if is_new:
            figure.nucleus = centre_of(placement, drops.tile[figure.start])
            start_gliding(figure)
        _place_drops(placement, figure, drops)
        for drop in range(figure.start, figure.end):
            is_cell = drops.weight[drop] > 0
            scores[drop] = _company(habitat, number, drops.tile[drop]) if is_cell else 0.0
        figure.weight, middle, company = _weigh(figure, drops, scores)
        if figure.is_ghost:
            figure.plumpness *= 1 - eased_share(seconds, _GHOST_LAG_SECONDS)
        elif figure.weight > _LEAST_WEIGHT:
            carried = 0j
            if not is_new:
                carried = glide_on(figure, shortest(placement, middle - figure.middle), glide_share)
            figure.middle = middle
            goal = _nucleus_goal(figure, drops, scores, middle, is_new) + figure.glide
            _ease(figure, goal, carried, company, is_new, seconds)


@inlined
def _place_drops(placement: Placement, figure: Figure, drops: Drops) -> None:
    """Bring the nucleus back onto the board, and lay the drops round it, across any seams."""
    board_middle = (placement.columns * placement.across + placement.rows * placement.down) * 0.5
    figure.nucleus = board_middle + shortest(placement, figure.nucleus - board_middle)
    figure.span = 0.0
    for drop in range(figure.start, figure.end):
        way = way_to(placement, figure.nucleus, drops.tile[drop])
        drops.place[drop] = figure.nucleus + way
        figure.span = max(figure.span, abs(way.real), abs(way.imag))


@inlined
def _company(habitat: Habitat, number: int, tile: int) -> float:
    """Return the share of the tile's ring that belongs to this creature."""
    own = 0
    total = 0
    for slot in range(habitat.offsets.shape[1]):
        offset = habitat.offsets[habitat.kind[tile], slot]
        is_neighbour = offset != 0
        total += is_neighbour  # Counted without branches, for speed.
        own += is_neighbour & (habitat.owner[tile + offset] == number)
    return own / max(total, 1)


@inlined
def _weigh(figure: Figure, drops: Drops, company: Reals) -> tuple[float, complex, float]:
    """Return the total weight of the figure's drops, their mean place and their mean company."""
    total_weight = 1e-9
    total_place = 0j
    total_company = 0.0
    for drop in range(figure.start, figure.end):
        weight = max(drops.weight[drop], 0)
        total_weight += weight
        total_place += weight * drops.place[drop]
        total_company += weight * company[drop]
    return total_weight, total_place * (1 / total_weight), total_company / total_weight


@inlined
def _nucleus_goal(
    figure: Figure, drops: Drops, scores: Reals, middle: complex, is_new: bool
) -> complex:
    """Return where the nucleus belongs: deep in the body, near its middle, and near where it is.

    The `scores` come in as each drop's company, and are marked down for both distances.
    """
    if figure.bud != 0:
        return middle - figure.bud_share * figure.bud
    inertia = 0.0 if is_new else 0.05 - 0.025 * figure.plumpness
    best = -math.inf
    for drop in range(figure.start, figure.end):
        place = drops.place[drop]
        scores[drop] -= 0.06 * length(place - middle) + inertia * length(place - figure.nucleus)
        if drops.weight[drop] > 0:
            best = max(best, scores[drop])

    # A mean of the best few, so that the goal does not hop from drop to drop.
    total_share = 1e-12
    total_place = 0j
    for drop in range(figure.start, figure.end):
        if drops.weight[drop] > 0 and scores[drop] > best - 0.6:
            share = drops.weight[drop] * math.exp(10 * (scores[drop] - best))
            total_share += share
            total_place += share * drops.place[drop]
    return total_place * (1 / total_share)


@inlined
def _ease(
    figure: Figure, goal: complex, carried: complex, company: float, is_new: bool, seconds: float
) -> None:
    """Move the nucleus toward its goal, and the shape toward the drops'. A new figure jumps.

    A plump body's jelly, which has moved by `carried`, takes the nucleus along.
    """
    step = goal - figure.nucleus
    heading = 0j
    share = 1.0
    if not is_new:
        carried *= _grip(figure)
        step = carried + (step - carried) * eased_share(seconds, _nucleus_lag_seconds(figure))
        heading = capped(step * (_HEADING_SECONDS / max(seconds, 1e-3)), 1.0)
        share = eased_share(seconds, _SHAPE_LAG_SECONDS)
    figure.nucleus += step
    figure.heading += share * (heading - figure.heading)

    plumpness = clamped((company - _LACE_COMPANY) / _PLUMP_COMPANY_RANGE, 0.0, 1.0)
    figure.plumpness += share * (plumpness - figure.plumpness)

    off_centre = length(figure.middle + figure.glide - figure.nucleus)
    roundness = plumpness**4 if off_centre < 0.17 * math.sqrt(figure.weight) else 0.0
    figure.roundness += min(3 * share, 1.0) * (roundness - figure.roundness)


@inlined
def _grip(figure: Figure) -> float:
    """Return how firmly the jelly holds its nucleus, from 0 for lace or a pen to 1."""
    return figure.calm * min(2.5 * figure.plumpness, 1.0)


@inlined
def _nucleus_lag_seconds(figure: Figure) -> float:
    usual = 0.3 - 0.24 * figure.plumpness
    longest = 0.02 + figure.weight / 250  # A small body would leave a slow nucleus behind.
    return min(usual, longest) + _GRIPPED_LAG_SECONDS * _grip(figure)
