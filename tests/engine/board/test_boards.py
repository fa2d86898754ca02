"""Boards agree with the polygons that they are made of, on every tiling."""

from hashlib import sha256

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.board import geometry
from engine.board.boards import board_for
from engine.board.lattice import Lattice
from engine.board.motif import motif_of
from engine.board.symmetry import symmetries_of
from engine.board.tilings import TILINGS, define
from tests import oracles
from tests.worlds import empty

SYMMETRY_COUNTS = {
    "square": 8,
    "hexagonal": 12,
    "triangular": 12,
    "cairo": 8,
    "rhombille": 12,
    "sphinx": 2,
}


def rings_of(runs):
    """Return the set of each tile's neighbours."""
    kinds = np.repeat(runs.kind, np.diff(runs.starts))
    rings = []
    for tile, kind in enumerate(kinds):
        rings.append({tile + int(offset) for offset in runs.offsets[kind] if offset})
    return rings


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
def test_neighbours_are_the_polygons_that_touch(tiling, edges):
    board = empty(tiling, edges).board
    contacts = oracles.contacts(board)  # For each tile: whether each neighbour shares an edge.
    sharing_an_edge = [{other for other in ring if ring[other]} for ring in contacts]

    assert rings_of(board.runs) == [set(ring) for ring in contacts]
    assert rings_of(board.edge_runs) == sharing_an_edge


@pytest.mark.parametrize("tiling", oracles.PERIODIC)
def test_every_tile_of_a_wrapped_board_has_a_full_ring(tiling):
    board = empty(tiling, "wrap").board
    full_sizes = np.array(board.motif.ring_sizes(edges_only=False))

    sizes = [len(ring) for ring in rings_of(board.runs)]

    assert sizes == full_sizes[board.shapes(board.all_tiles())].tolist()


@pytest.mark.parametrize("tiling", TILINGS.values(), ids=TILINGS)
def test_a_definition_has_the_right_counts_of_neighbours(tiling):
    board = board_for(tiling, 120, 70, wraps=False)

    assert np.count_nonzero(board.runs.offsets, axis=1).max() == tiling.ring_size
    assert np.count_nonzero(board.edge_runs.offsets, axis=1).max() == tiling.edge_count


@pytest.mark.parametrize("tiling", oracles.PERIODIC)
def test_a_periodic_board_covers_every_point_exactly_once(tiling):
    board = empty(tiling, "wrap").board
    xs, ys = np.random.default_rng(1).random((1000, 2)).T
    points = xs * board.extent.real + 1j * ys * board.extent.imag
    tiles, centres = board.tiles_within(-3 - 3j, board.extent + 3 + 3j)

    inside = [geometry.depth(tuple(each), points) > 0 for each in board.polygons(tiles, centres)]

    assert (np.sum(inside, axis=0) == 1).all()
    assert (board.tiles_at(points) == tiles[np.argmax(inside, axis=0)]).all()


def test_tiles_that_meet_mid_edge_are_neighbours():
    sphinx = TILINGS["sphinx"]
    triangle_side = sphinx.a / 3
    next_row = triangle_side * complex(1, 3**0.5)  # One triangle left of where it usually is.
    shifted = define(
        "shifted", "B3/S23", ring_size=8, edge_count=4, a=sphinx.a, b=next_row, shapes=sphinx.shapes
    )

    for ring in motif_of(shifted).rings:
        assert len(ring) == 8
        assert sum(neighbour.shares_edge for neighbour in ring) == 4


@pytest.mark.parametrize(
    ("ring_size", "b", "words"), [(7, 1j, "ring_size of 8"), (6, 0.1234 + 1j, "straight down")]
)
def test_a_faulty_definition_says_what_is_wrong(ring_size, b, words):
    square = (0, 1, 1 + 1j, 1j)
    tiling = define("faulty", "B3/S2", ring_size=ring_size, edge_count=4, a=1, b=b, shapes=[square])

    with pytest.raises(ValueError, match=words):
        motif_of(tiling)


@pytest.mark.parametrize("tiling", oracles.APERIODIC)
@pytest.mark.parametrize("size", [(1, 1), (31, 17), (9, 70)])
def test_an_aperiodic_board_covers_its_rectangle_exactly_once(tiling, size):
    width, height = size
    board = board_for(TILINGS[tiling], width, height, wraps=True)
    xs, ys = np.random.default_rng(1).random((3000, 2)).T
    points = xs * width + 1j * ys * height

    polygons = board.polygons(board.all_tiles())
    inside = [geometry.depth(tuple(polygon), points) > 0 for polygon in polygons]

    assert not board.wraps
    assert (np.sum(inside, axis=0) == 1).all()
    assert (board.tiles_at(points) == np.argmax(inside, axis=0)).all()


@pytest.mark.parametrize(
    ("tiling", "fingerprint"),
    [
        ("penrose", "e8a28767c5d8"),
        ("sphinx-aperiodic", "03f0f9df1610"),
        ("hat", "9533cb7b9dda"),
        ("spectre", "9600a01179d0"),
    ],
)
def test_aperiodic_tiles_keep_the_order_that_saved_worlds_rely_on(tiling, fingerprint):
    board = board_for(TILINGS[tiling], 120, 70, wraps=False)
    coordinates = board.centres(board.all_tiles()).view(float)
    rounded = np.rint(coordinates * 8 + 0.123).astype("<i4")

    assert sha256(rounded.tobytes()).hexdigest()[:12] == fingerprint


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
def test_each_tile_is_under_its_own_centre(tiling, edges):
    board = empty(tiling, edges).board
    centres = board.centres(board.all_tiles())

    assert (board.tiles_at(centres) == board.all_tiles()).all()
    assert (board.tiles_roughly_at(centres) == board.all_tiles()).all()


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_size_gives_about_that_many_tiles(tiling):
    board = board_for(TILINGS[tiling], 120, 80, wraps=True)
    tolerance = 0 if tiling == "square" else 0.06

    assert board.tile_count == pytest.approx(120 * 80, rel=tolerance)


def test_the_largest_size_is_allowed():
    assert Lattice.sized(TILINGS["square"], 8192, 8192, wraps=True).tile_count == 8192**2


@pytest.mark.parametrize(
    ("tiling", "size", "words"),
    [
        ("square", (8193, 1), "too large"),
        ("penrose", (1000, 501), "500,000"),
        ("square", (2, 9), "too small to wrap"),
        ("cairo", (0, 9), "no tiles"),
    ],
)
def test_sizes_beyond_the_limits_are_refused(tiling, size, words):
    with pytest.raises(InputError, match=words):
        board_for(TILINGS[tiling], *size, wraps=True)


def test_each_tiling_has_the_symmetries_of_its_point_group():
    counts = {name: len(symmetries_of(TILINGS[name])) for name in SYMMETRY_COUNTS}

    assert counts == SYMMETRY_COUNTS
