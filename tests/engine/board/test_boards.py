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

APERIODIC = ["penrose", "sphinx-aperiodic"]


def rings_of(runs):
    kinds = np.repeat(runs.kind, np.diff(runs.starts))
    return [
        {tile + int(step) for step in runs.offsets[kind] if step} for tile, kind in enumerate(kinds)
    ]


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
def test_neighbours_are_the_polygons_that_touch(tiling, edges):
    board = empty(tiling, edges).board
    contacts = oracles.contacts(board)

    assert rings_of(board.runs) == [set(ring) for ring in contacts]
    assert rings_of(board.edge_runs) == [{o for o in ring if ring[o]} for ring in contacts]


@pytest.mark.parametrize(
    ("tiling", "count"), list(zip(oracles.PERIODIC, (8, 6, 12, 7, 10, 12), strict=True))
)
def test_every_tile_of_a_wrapped_board_has_a_full_ring(tiling, count):
    assert set(map(len, rings_of(empty(tiling, "wrap").board.runs))) == {count}


def test_tiles_that_meet_mid_edge_are_neighbours():
    sphinx, up = TILINGS["sphinx"], 3**0.5
    scale = sphinx.a / 3
    shifted = define("shifted", "B3/S23", (8, 4), sphinx.a, scale * complex(1, up), *sphinx.shapes)

    for ring in motif_of(shifted).rings:
        assert (len(ring), sum(to.shares_edge for to in ring)) == (8, 4)


@pytest.mark.parametrize("tiling", APERIODIC)
@pytest.mark.parametrize("size", [(1, 1), (31, 17), (9, 70)])
def test_an_aperiodic_board_covers_its_rectangle_exactly_once(tiling, size):
    board = board_for(TILINGS[tiling], *size, wraps=True)
    points = np.random.default_rng(1).random((3000, 2)) @ (size[0], 1j * size[1])

    inside = [geometry.depth(tuple(each), points) > 0 for each in board.polygons(board.all_tiles())]

    assert not board.wraps
    assert (np.sum(inside, axis=0) == 1).all()
    assert (board.tiles_at(points) == np.argmax(inside, axis=0)).all()


@pytest.mark.parametrize(
    ("tiling", "fingerprint"), [("penrose", "e8a28767c5d8"), ("sphinx-aperiodic", "03f0f9df1610")]
)
def test_aperiodic_tiles_keep_the_order_that_saved_worlds_rely_on(tiling, fingerprint):
    board = board_for(TILINGS[tiling], 120, 70, wraps=False)
    centres = np.rint(board.centres(board.all_tiles()).view(float) * 8 + 0.123).astype("<i4")

    assert sha256(centres.tobytes()).hexdigest()[:12] == fingerprint


@pytest.mark.parametrize(("tiling", "edges"), oracles.BOARDS)
def test_each_tile_is_under_its_own_centre(tiling, edges):
    board = empty(tiling, edges).board
    centres = board.centres(board.all_tiles())

    assert (board.tiles_at(centres) == board.all_tiles()).all()
    assert (board.tiles_roughly_at(centres) == board.all_tiles()).all()


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_size_gives_about_that_many_tiles(tiling):
    board = board_for(TILINGS[tiling], 120, 80, wraps=True)

    assert board.tile_count == pytest.approx(9600, rel=0 if tiling == "square" else 0.06)


def test_sizes_beyond_the_limits_are_refused():
    assert Lattice.sized(TILINGS["square"], 8192, 8192, wraps=True).tile_count == 8192**2
    for tiling, size, words in (
        ("square", (8193, 1), "too large"),
        ("penrose", (1000, 501), "500,000"),
        ("square", (2, 9), "too small to wrap"),
        ("cairo", (0, 9), "no tiles"),
    ):
        with pytest.raises(InputError, match=words):
            board_for(TILINGS[tiling], *size, wraps=True)


def test_each_tiling_has_the_symmetries_of_its_point_group():
    assert [len(symmetries_of(TILINGS[name])) for name in oracles.PERIODIC] == [8, 12, 12, 8, 12, 2]
