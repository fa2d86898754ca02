"""Line-of-sight seating: a seat's neighbours are the first seats that it sees."""

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.jit import helper, kernel
from engine.board.board import Board, Graph, Runs
from engine.board.distances import length
from engine.life.terrain import FLOOR, SEAT

_LEAST_ADVANCE = 0.1  # A step that gains less than this along the ray does not go forward.
_LENGTH_COST = 0.01  # Of two steps that stray equally, the shorter is taken.


def sight_lines(board: Board, terrain: Bytes) -> Runs:
    """Return as each seat's neighbours the seats that it sees, one through each slot of its ring.

    Floor is clear, and walls block the view.
    """
    most_steps = 2 * round(abs(board.extent)) + 2  # Ends a line that circles a wrapped board.
    starts = np.arange(board.tile_count + 1, dtype=np.int32)  # Each tile is its own run and kind.
    offsets = _offsets_to_seats_seen(board.graph, terrain, most_steps)
    return Runs(starts, kind=starts[:-1], offsets=offsets)


@kernel
def _offsets_to_seats_seen(graph: Graph, terrain: Bytes, most_steps: int) -> Ints:
    ring_size = graph.offsets.shape[1]
    offsets = np.zeros((len(terrain), ring_size), np.int32)
    for tile in range(len(terrain)):
        if terrain[tile] == SEAT:
            for slot in range(ring_size):
                offsets[tile, slot] = _seat_seen(graph, terrain, tile, slot, most_steps) - tile
    return offsets


@helper
def _seat_seen(graph: Graph, terrain: Bytes, seat: int, slot: int, most_steps: int) -> int:
    """Return the first seat along the ray through `slot`, or `seat` itself if there is none."""
    ray = graph.steps[graph.site[graph.kind[seat]], slot]
    tile = seat
    travelled = 0j
    for _ in range(most_steps):
        kind = graph.kind[tile]
        if graph.offsets[kind, slot] == 0:  # The edge of the board.
            break
        travelled += graph.steps[graph.site[kind], slot]
        tile += graph.offsets[kind, slot]
        if terrain[tile] != FLOOR:
            return tile if terrain[tile] == SEAT else seat
        slot = _straightest_slot(graph, tile, travelled, ray / length(ray))
    return seat


@helper
def _straightest_slot(graph: Graph, tile: int, travelled: complex, heading: complex) -> int:
    """Return the slot whose step goes forward and ends nearest to the ray."""
    onto_ray = heading.conjugate()  # Multiplying by it turns the ray onto the x axis.
    site = graph.site[graph.kind[tile]]
    best_slot = 0
    least_cost = np.inf
    for slot, step in enumerate(graph.steps[site]):
        advance = (step * onto_ray).real
        stray = abs(((travelled + step) * onto_ray).imag)
        cost = stray + _LENGTH_COST * length(step)
        if advance > _LEAST_ADVANCE and cost < least_cost:
            best_slot = slot
            least_cost = cost
    return best_slot
