"""Who is near enough to matter to whom, so that a crowd costs in proportion to its numbers.

The board is cut into districts. Each district lists every creature that could be noticed from
anywhere inside it. The lists are in order of number, so urges add up exactly as they would if
everybody looked at everybody.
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
from engine.steering.state import SteeringState, body_of, girth

_SLACK = 2.0  # Tiles, for a grazer that grows in the meantime, and for rounding.
_LEFT, _RIGHT, _TOP, _BOTTOM = range(4)


class Districts(NamedTuple):
    columns: int
    rows: int
    starts: Ints  # [district + 1]: where its list begins in `numbers`.
    numbers: Ints


@helper
def districts_of(state: SteeringState, sight: float) -> Districts:
    """Return districts for creatures that notice no skin farther than `sight` from their leads."""
    placement = state.placement
    width = placement.columns * placement.across
    height = placement.rows * placement.down.imag
    side = max(sight / 2, math.sqrt(width * height / len(state.table)))
    columns = max(1, int(width / side))
    rows = max(1, int(height / side))
    boxes = _boxes(state, columns, rows, sight)

    starts = np.zeros(columns * rows + 1, np.int32)
    for box in boxes:
        for row in range(box[_TOP], box[_BOTTOM]):
            for column in range(box[_LEFT], box[_RIGHT]):
                starts[row % rows * columns + column % columns] += 1
    for district in range(1, len(starts)):  # Now each holds the end of its list.
        starts[district] += starts[district - 1]

    numbers = np.zeros(starts[-1], np.int32)
    for number in range(len(boxes) - 1, 0, -1):  # Each list is filled from its end to its start.
        box = boxes[number]
        for row in range(box[_TOP], box[_BOTTOM]):
            for column in range(box[_LEFT], box[_RIGHT]):
                district = row % rows * columns + column % columns
                starts[district] -= 1
                numbers[starts[district]] = number
    return Districts(columns, rows, starts, numbers)


@helper
def neighbours_at(districts: Districts, placement: Placement, point: complex) -> Ints:
    """Return the numbers of all who could be noticed from the point, and a few more, in order."""
    share = _as_shares(placement, point)
    column = _span(share.real, 0.0, districts.columns, placement.wraps)[0] % districts.columns
    row = _span(share.imag, 0.0, districts.rows, placement.wraps)[0] % districts.rows
    district = row * districts.columns + column
    return districts.numbers[districts.starts[district] : districts.starts[district + 1]]


@helper
def _boxes(state: SteeringState, columns: int, rows: int, sight: float) -> Ints:
    """Return [creature, (left, right, top, bottom)]: the districts from which it can be noticed."""
    placement = state.placement
    boxes = np.zeros((len(state.table), 4), np.int32)
    for number in range(1, len(state.table)):
        creature: Creature = state.table[number]
        if creature.mass == 0:
            continue
        reach = sight + _size(state, creature) + _SLACK
        slant = reach * abs(placement.down.real) / placement.down.imag
        across = (reach + slant) / (placement.columns * placement.across)
        down = reach / (placement.rows * placement.down.imag)
        share = _as_shares(placement, creature.lead)
        box = boxes[number]
        box[_LEFT], box[_RIGHT] = _span(share.real, across, columns, placement.wraps)
        box[_TOP], box[_BOTTOM] = _span(share.imag, down, rows, placement.wraps)
    return boxes


@helper
def _size(state: SteeringState, creature: Creature) -> float:
    """Return how far from its lead a creature makes itself felt."""
    if creature.strategy == Strategy.PLAYED:
        return math.inf  # Its sheepdog may be anywhere.
    size = 2 * girth(creature.mass)
    if moves_cell_by_cell(creature):  # Its cells wander apart, into lace.
        for tile in body_of(state, creature):
            size = max(size, length(way_to(state.placement, creature.lead, tile)))
    return size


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

    On a wrapped board they may lie past either end, but none comes twice.
    """
    if not reach < 1:
        return 0, count
    if wraps:
        share %= 1.0
        first = math.floor((share - reach) * count)
        last = math.floor((share + reach) * count)
        return first, min(last + 1, first + count)
    share = min(max(share, 0.0), 1.0)
    first = math.floor((share - reach) * count)
    last = math.floor((share + reach) * count)
    return min(max(first, 0), count - 1), min(last + 1, count)
