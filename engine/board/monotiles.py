"""Laying hats and spectres: single shapes that cover the plane, but never in a repeating way.

Both were found by Smith, Myers, Kaplan and Goodman-Strauss, in 2023. A tiling has two kinds of
*cluster* at each level: at the lowest, a single tile, and a pair of a tile and an *odd one*. An odd
hat is mirrored. An odd spectre is turned by a twelfth of a circle from all of the usual ones.

Copies of one level's clusters are laid in a chain, each meeting the last at one of four *key*
corners. The whole chain is the next level's single. Without one of its links, it is the next pair.

Saved worlds name these constructions, so their constants must never change.
"""

import cmath
import math
from collections.abc import Sequence
from functools import cache
from itertools import accumulate
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Flags, Ints, Points
from engine.board import geometry
from engine.board.aperiodic import Laid
from engine.board.geometry import Polygon

ODD_SHAPES = range(6, 12)  # The usual tile in each of six turns comes first.

# Every board is cut from the middle of one single of this level, which is far larger than the
# largest. So a board has the same tiles about its middle whatever its size.
_LEVELS = 12
_SIXTHS = np.exp(1j * math.tau * np.arange(6) / 6)  # Multiplying by one turns a point so far.


class _Link(NamedTuple):
    """How a cluster joins the chain."""

    turn: int  # In sixths of a circle.
    own_key: int  # Its key that lies on
    last_key: int  # this key of the cluster before it.
    is_pair: bool = False


class _Substitution(NamedTuple):
    """All that defines a tiling."""

    tile: Polygon
    odd_one: Polygon  # As it lies beside `tile`, in a pair.
    keys: tuple[int, ...]  # Of the tile's corners.
    links: tuple[_Link, ...]  # Those that follow the first cluster, which is a single.
    next_keys: tuple[tuple[int, int], ...]  # For each, a place in the chain and that one's key.
    not_in_pair: int  # A place in the chain.
    alternates: bool  # Whether every other level's links turn the other way.


class _Clusters(NamedTuple):
    """Clusters of one level, as they lie. Each array is [cluster]."""

    origins: Points
    turns: Ints  # In sixths of a circle.
    is_pair: Flags


class _Level(NamedTuple):
    """The chain that makes a cluster, and a disc round any one of its links."""

    chain: _Clusters
    middle: complex  # As it lies in a link that is neither moved nor turned.
    radius: float


def _walked(headings: Sequence[int], odd_length: float) -> Polygon:
    """Return the corners on a walk with these headings, in twelfths of a circle, with an area of 1.

    A step at an odd heading is `odd_length` times as long as one at an even heading.
    """
    steps = [cmath.rect(odd_length ** (each % 2), math.tau * each / 12) for each in headings]
    corners = tuple(accumulate(steps[:-1], initial=0j))
    scale = math.sqrt(abs(geometry.area(corners)))
    return tuple(corner / scale for corner in corners)


_HAT = _walked((0, 2, 11, 1, 4, 2, 5, 3, 6, 8, 8, 10, 7, 9), odd_length=math.sqrt(3))
_HATS = _Substitution(
    tile=_HAT,
    odd_one=tuple((corner - _HAT[8]).conjugate() for corner in _HAT),
    keys=(1, 3, 9, 13),
    links=(
        _Link(turn=1, own_key=2, last_key=0),
        _Link(turn=2, own_key=2, last_key=0),
        _Link(turn=0, own_key=1, last_key=1, is_pair=True),
        _Link(turn=4, own_key=2, last_key=2),
        _Link(turn=5, own_key=2, last_key=0),
        _Link(turn=0, own_key=2, last_key=0),
    ),
    next_keys=((1, 3), (2, 0), (4, 3), (6, 0)),
    not_in_pair=6,
    alternates=False,
)

_SPECTRE = _walked((0, 10, 1, 3, 0, 2, 5, 7, 4, 6, 6, 8, 11, 9), odd_length=1)
_SPECTRES = _Substitution(
    tile=_SPECTRE,
    odd_one=tuple(corner * cmath.rect(1, math.tau / 12) + _SPECTRE[8] for corner in _SPECTRE),
    keys=(3, 5, 7, 11),
    links=(
        _Link(turn=1, own_key=1, last_key=3),
        _Link(turn=1, own_key=0, last_key=2),
        _Link(turn=2, own_key=1, last_key=3),
        _Link(turn=3, own_key=1, last_key=3),
        _Link(turn=3, own_key=0, last_key=2),
        _Link(turn=4, own_key=1, last_key=3),
        _Link(turn=2, own_key=3, last_key=3, is_pair=True),
    ),
    next_keys=((6, 2), (5, 1), (3, 2), (0, 1)),
    not_in_pair=2,
    alternates=True,
)


def hats(reach: complex) -> Laid:
    """Return hats over the box from -`reach` to `reach`."""
    return _lay(_HATS, reach)


def spectres(reach: complex) -> Laid:
    """Return spectres over the box from -`reach` to `reach`."""
    return _lay(_SPECTRES, reach)


def _lay(substitution: _Substitution, reach: complex) -> Laid:
    """Split one huge cluster, level by level, keeping only the parts that are near the box."""
    *levels, top = _levels_of(substitution)
    clusters = _Clusters(np.array([-top.middle]), np.zeros(1, np.int32), np.zeros(1, np.bool_))
    for level in reversed(levels):
        clusters = _split(clusters, level.chain, substitution.not_in_pair)
        clusters = _near_box(clusters, level, reach)
    return _tiles_of(clusters, substitution)


@cache
def _levels_of(substitution: _Substitution) -> tuple[_Level, ...]:
    """Return the levels, from the one whose links are tiles and pairs of tiles."""
    keys = np.array(substitution.tile)[list(substitution.keys)]
    middle = geometry.centroid(substitution.tile)
    radius = max(abs(corner - middle) for corner in substitution.tile + substitution.odd_one)
    levels = []
    for number in range(_LEVELS + 1):
        is_reversed = substitution.alternates and number % 2 == 1
        chain = _chain(substitution.links, keys, is_reversed=is_reversed)
        levels.append(_Level(chain, middle, radius))

        keys = np.array([_in_each(chain, keys[key])[at] for at, key in substitution.next_keys])
        middles = _in_each(chain, middle)
        middle = complex(middles.mean())
        radius += float(abs(middles - middle).max())
    return tuple(levels)


def _chain(links: Sequence[_Link], keys: Points, *, is_reversed: bool) -> _Clusters:
    """Return where clusters with these keys lie, when they are linked."""
    origins = [0j]
    turns = [0]
    for link in links:
        turn = -link.turn % 6 if is_reversed else link.turn
        meeting = origins[-1] + _SIXTHS[turns[-1]] * keys[link.last_key]
        origins.append(meeting - _SIXTHS[turn] * keys[link.own_key])
        turns.append(turn)
    is_pair = [False, *(link.is_pair for link in links)]
    return _Clusters(np.array(origins), np.array(turns, np.int32), np.array(is_pair))


def _in_each(clusters: _Clusters, point: complex) -> Points:
    """Return where one point of a cluster lies, in each of these."""
    return np.asarray(clusters.origins + _SIXTHS[clusters.turns] * point)


def _only(clusters: _Clusters, chosen: Flags) -> _Clusters:
    return _Clusters(clusters.origins[chosen], clusters.turns[chosen], clusters.is_pair[chosen])


def _split(wholes: _Clusters, chain: _Clusters, not_in_pair: int) -> _Clusters:
    """Return the links of every cluster."""
    singles = _only(wholes, ~wholes.is_pair)
    origins = []
    turns = []
    is_pair = []
    for place, origin in enumerate(chain.origins.tolist()):
        holders = singles if place == not_in_pair else wholes
        origins.append(_in_each(holders, origin))
        turns.append((holders.turns + chain.turns[place]) % 6)
        is_pair.append(np.full(len(holders.turns), chain.is_pair[place]))
    return _Clusters(np.concatenate(origins), np.concatenate(turns), np.concatenate(is_pair))


def _near_box(clusters: _Clusters, level: _Level, reach: complex) -> _Clusters:
    """Return those of a level's links that may reach into the box."""
    middles = _in_each(clusters, level.middle)
    outside_by = np.maximum(abs(middles.real) - reach.real, abs(middles.imag) - reach.imag)
    return _only(clusters, outside_by < level.radius)


def _tiles_of(clusters: _Clusters, substitution: _Substitution) -> Laid:
    """Return the tiles of the lowest level's clusters."""
    pairs = _only(clusters, clusters.is_pair)
    usual_centres = _in_each(clusters, geometry.centroid(substitution.tile))
    odd_centres = _in_each(pairs, geometry.centroid(substitution.odd_one))
    return Laid(
        outlines=(*_in_six_turns(substitution.tile), *_in_six_turns(substitution.odd_one)),
        shape=np.concatenate([clusters.turns, pairs.turns + ODD_SHAPES.start]),
        centres=np.concatenate([usual_centres, odd_centres]),
    )


def _in_six_turns(polygon: Polygon) -> list[Polygon]:
    """Return the outline of a tile in each of its turns."""
    outline = geometry.centred(geometry.clockwise(polygon))
    true_corners = np.array(outline)[abs(geometry.bends(outline)) > geometry.TOLERANCE]
    return [tuple((true_corners * sixth).tolist()) for sixth in _SIXTHS]
