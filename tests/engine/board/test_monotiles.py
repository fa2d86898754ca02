"""Hats and spectres are the published tilings, on any board that is allowed."""

import numpy as np
import pytest

from engine.board import geometry
from engine.board.board import MAX_SIDE
from engine.board.boards import board_for
from engine.board.tilings import TILINGS
from tests import oracles

GOLDEN = (1 + 5**0.5) / 2
# Usual tiles to each odd one, from Smith, Myers, Kaplan and Goodman-Strauss.
RATIOS = {"hat": GOLDEN**4, "spectre": 4 + 15**0.5}

pytestmark = pytest.mark.parametrize("name", RATIOS)


def board_of(name, width, height):
    return board_for(TILINGS[name], width, height, wraps=False)


def is_odd(board):
    return np.isin(board.shapes(board.all_tiles()), board.tiling.odd_shapes)


def turn_between(outline, other):
    """Return the twelfths of a circle that turn one outline onto the other, or None."""
    for twelfths in range(12):
        turned = np.array(outline) * np.exp(1j * np.pi * twelfths / 6)
        if abs(turned[:, None] - np.array(other)).min(axis=1).max() < 1e-9:
            return twelfths
    return None


def test_there_is_one_shape_and_the_odd_ones_are_mirrored_or_turned(name):
    board = board_of(name, 8, 8)
    first = board.outlines[0]
    assert len(first) == 13
    assert geometry.area(first) == pytest.approx(1)

    for shape, outline in enumerate(board.outlines):
        turn = turn_between(first, outline)
        if shape not in board.tiling.odd_shapes:
            assert turn % 2 == 0
        elif name == "spectre":
            assert turn % 2 == 1
        else:
            assert turn is None
            assert turn_between(np.conjugate(first), outline) % 2 == 0


def test_odd_ones_are_as_rare_as_published(name):
    odd = is_odd(board_of(name, 160, 160))

    assert (~odd).sum() / odd.sum() == pytest.approx(RATIOS[name], rel=0.01)


def test_no_odd_one_touches_another(name):
    board = board_of(name, 24, 18)
    odd = is_odd(board)

    beside_odd = [other for tile in np.flatnonzero(odd) for other in oracles.contacts(board)[tile]]

    assert len(beside_odd) > 200
    assert not odd[beside_odd].any()


@pytest.mark.parametrize("far", [MAX_SIDE / 2, MAX_SIDE / 2 * 1j], ids=["wide", "tall"])
def test_the_longest_board_is_covered_from_end_to_end(name, far):
    along = far / abs(far)
    ways = TILINGS[name].lay(far + 10 + 10j).centres / along

    in_strip = ways.real[abs(ways.imag) < 10]
    tiles, _ = np.histogram(in_strip, bins=256, range=(-abs(far), abs(far)))

    assert tiles == pytest.approx(20 * 32, rel=0.04)


def test_a_larger_board_has_the_same_tiles_about_its_middle(name):
    small, large = board_of(name, 20, 12), board_of(name, 50, 30)
    places = small.centres(small.all_tiles()) - small.middle + large.middle

    assert large.centres(large.tiles_at(places)) == pytest.approx(places)
