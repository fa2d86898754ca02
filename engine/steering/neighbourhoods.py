"""Who is near enough to matter to whom, so that a crowd costs in proportion to its numbers.

The board is cut into districts. Each district lists every creature that could be noticed from
anywhere inside it. The lists are in order of number, so urges add up exactly as they would if
everybody looked at everybody.

The lists are made afresh each tick, by a counting sort. Each creature has a *box* of the districts
from which it can be noticed. One pass over the boxes sizes the lists, and a second fills them.
"""

import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints
from engine.base.jit import helper, inlined
from engine.board.board import Placement
from engine.board.distances import length, way_to
from engine.creatures.habitat import moves_cell_by_cell
from engine.creatures.record import Creature
from engine.creatures.strategies import Strategy
from engine.steering.state import BODY_REACH_GIRTHS, SteeringState, body_of, girth

_SLACK_TILES = 2.0  # For a grazer that grows in the meantime, and for rounding.

# A box, counted in districts. Its right and bottom are one past its last column and row.
_BOX_SIDES = 4
_LEFT, _RIGHT, _TOP, _BOTTOM = range(_BOX_SIDES)


class Districts(NamedTuple):
    """A grid over the board, numbered row by row, with a list of creatures for each district."""

    columns: int
    rows: int
    starts: Ints  # [district]: where its list begins in `numbers`. One more entry has the end.
    numbers: Ints  # All the lists, end to end.


@helper
def districts_of(state: SteeringState, sight: float) -> Districts:
    """Return districts for creatures that notice no skin farther than `sight` from their leads."""
    placement = state.placement
    width = placement.columns * placement.across
    height = placement.rows * placement.down.imag
    area_to_a_creature = width * height / len(state.table)
    side = max(sight / 2, math.sqrt(area_to_a_creature))  # Smaller ones would only make more lists.
    columns = max(1, int(width / side))
    rows = max(1, int(height / side))
    boxes = _boxes(state, columns, rows, sight)

    starts = np.zeros(columns * rows + 1, np.int32)
    for box in boxes:
        for row in range(box[_TOP], box[_BOTTOM]):
            for column in range(box[_LEFT], box[_RIGHT]):
                district = (row % rows) * columns + (column % columns)
                starts[district] += 1
    for district in range(1, len(starts)):  # Now each holds the end of its list.
        starts[district] += starts[district - 1]

    numbers = np.zeros(starts[-1], np.int32)
    for number in range(len(boxes) - 1, 0, -1):  # Each list is filled from its end to its start.
        box = boxes[number]
        for row in range(box[_TOP], box[_BOTTOM]):
            for column in range(box[_LEFT], box[_RIGHT]):
                district = (row % rows) * columns + (column % columns)
                starts[district] -= 1
                numbers[starts[district]] = number
    return Districts(columns, rows, starts, numbers)


@helper
def neighbours_at(districts: Districts, placement: Placement, point: complex) -> Ints:
    """Return the numbers of all who could be noticed from the point, and a few more, in order."""
    share = _as_shares(placement, point)
    column, _ = _span(share.real, 0.0, districts.columns, placement.wraps)
    row, _ = _span(share.imag, 0.0, districts.rows, placement.wraps)
    district = (row % districts.rows) * districts.columns + (column % districts.columns)
    start = districts.starts[district]
    end = districts.starts[district + 1]
    return districts.numbers[start:end]


@helper
def _boxes(state: SteeringState, columns: int, rows: int, sight: float) -> Ints:
    """Return, for each creature, the box of the districts from which it can be noticed."""
    placement = state.placement
    width = placement.columns * placement.across
    height = placement.rows * placement.down.imag
    boxes = np.zeros((len(state.table), _BOX_SIDES), np.int32)
    for number in range(1, len(state.table)):
        creature: Creature = state.table[number]
        if creature.mass == 0:
            continue
        reach = sight + _extent(state, creature) + _SLACK_TILES
        slant = reach * abs(placement.down.real) / placement.down.imag  # On a leaning board.
        reach_across = (reach + slant) / width
        reach_down = reach / height
        share = _as_shares(placement, creature.lead)
        box = boxes[number]
        box[_LEFT], box[_RIGHT] = _span(share.real, reach_across, columns, placement.wraps)
        box[_TOP], box[_BOTTOM] = _span(share.imag, reach_down, rows, placement.wraps)
    return boxes


@helper
def _extent(state: SteeringState, creature: Creature) -> float:
    """Return how far from its lead a creature makes itself felt."""
    if creature.strategy == Strategy.PLAYED:
        return math.inf  # Its sheepdog may be anywhere.
    extent = BODY_REACH_GIRTHS * girth(creature.mass)
    if moves_cell_by_cell(creature):  # Its cells wander apart, into lace.
        for tile in body_of(state, creature):
            distance = length(way_to(state.placement, creature.lead, tile))
            extent = max(extent, distance)
    return extent


@inlined
def _as_shares(placement: Placement, point: complex) -> complex:
    """Return a point as shares of the board's width and height, along its own slanted sides."""
    across = point.real - point.imag * placement.down.real / placement.down.imag
    width = placement.columns * placement.across
    height = placement.rows * placement.down.imag
    return complex(across / width, point.imag / height)


@helper
def _span(share: float, reach: float, count: int, wraps: bool) -> tuple[int, int]:
    """Return the first of `count` districts within reach, and the one after the last.

    `share` and `reach` are shares of the board's side. On a wrapped board the districts may lie
    past either end, but none comes twice.
    """
    if not reach < 1:  # An endless reach may have become NaN.
        return 0, count
    if wraps:
        share %= 1.0
        first = math.floor((share - reach) * count)
        last = math.floor((share + reach) * count)
        return first, min(last + 1, first + count)
    share = min(max(share, 0.0), 1.0)
    first = math.floor((share - reach) * count)
    last = math.floor((share + reach) * count)
    first = min(max(first, 0), count - 1)
    return first, min(last + 1, count)
