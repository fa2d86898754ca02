"""Line-of-sight seating: a seat's neighbours are the first seats that it sees."""

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.jit import helper, kernel
from engine.board.board import Board, Graph, Runs
from engine.board.distances import length
from engine.life.terrain import FLOOR, SEAT


def sight_lines(board: Board, terrain: Bytes) -> Runs:
    """Each seat looks through each of its neighbours. Floor is clear, and walls block the view."""
    longest = 2 * round(abs(board.extent)) + 2  # Ends a line that circles a wrapped board.
    tiles = np.arange(board.tile_count + 1, dtype=np.int32)
    return Runs(tiles, tiles[:-1], _first_seats(board.graph, terrain, longest))


@kernel
def _first_seats(graph: Graph, terrain: Bytes, longest: int) -> Ints:
    offsets = np.zeros((len(terrain), graph.offsets.shape[1]), np.int32)
    for tile in range(len(terrain)):
        if terrain[tile] == SEAT:
            for slot in range(offsets.shape[1]):
                offsets[tile, slot] = _look(graph, terrain, tile, slot, longest) - tile
    return offsets


@helper
def _look(graph: Graph, terrain: Bytes, seat: int, slot: int, longest: int) -> int:
    """The first seat along the ray through `slot`, or `seat` itself if there is none."""
    ray = graph.steps[graph.site[graph.kind[seat]], slot]
    tile, travelled = seat, 0j
    for _ in range(longest):
        kind = graph.kind[tile]
        if graph.offsets[kind, slot] == 0:
            break
        travelled += graph.steps[graph.site[kind], slot]
        tile += graph.offsets[kind, slot]
        if terrain[tile] != FLOOR:
            return tile if terrain[tile] == SEAT else seat
        slot = _straightest(graph, tile, travelled, ray / length(ray))
    return seat


@helper
def _straightest(graph: Graph, tile: int, travelled: complex, heading: complex) -> int:
    """The slot that goes forward and ends nearest to the ray."""
    best, least = 0, np.inf
    for slot, step in enumerate(graph.steps[graph.site[graph.kind[tile]]]):
        stray = abs(((travelled + step) * heading.conjugate()).imag) + 0.01 * length(step)
        if (step * heading.conjugate()).real > 0.1 and stray < least:
            best, least = slot, stray
    return best
