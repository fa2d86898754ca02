"""Who touches whom among tiles laid in any way at all."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Flags, Ints, Longs, Points, Reals
from engine.base.progress import Progress
from engine.board import geometry
from engine.board.aperiodic import Laid
from engine.board.geometry import Contact

NO_TILE = -1
_TILES_AT_ONCE = 8192
_QUANTISED_SPAN = 8192  # More than the values that `quantised` gives for steps to neighbours.


def quantised(coordinates: Reals) -> Reals:
    """Return whole numbers that are equal for coordinates that differ only by rounding.

    The scale and offset are odd ones, to keep the boundaries away from where tiles lie. The order
    of the tiles in saved worlds depends on them.
    """
    return np.floor(coordinates * 997 + 0.31)


class Buckets:
    """A grid of square buckets, for finding the tiles near a point.

    There is a border of empty buckets, so that every full one has eight others round it.
    """

    def __init__(self, laid: Laid) -> None:
        # No tile touches one whose centre is farther away than a bucket's side.
        self.side = 2 * geometry.radius_of(laid.outlines) + geometry.TOLERANCE
        centres = laid.centres
        top_left = complex(centres.real.min(), centres.imag.min())
        self._corner = top_left - 1.5 * self.side * (1 + 1j)
        places = (centres - self._corner) / self.side
        self._columns = int(places.real.max()) + 3
        self._rows = int(places.imag.max()) + 3
        buckets = self._bucket_of(centres)
        tiles = np.argsort(buckets, kind="stable")
        buckets = buckets[tiles]
        ranks = _rank_among_equals(buckets)
        self._tiles = np.full((self._rows * self._columns, ranks.max() + 1), NO_TILE, np.int32)
        self._tiles[buckets, ranks] = tiles

    def _bucket_of(self, points: Points) -> Ints:
        places = (points - self._corner) / self.side
        columns = places.real.clip(1, self._columns - 2).astype(np.int32)
        rows = places.imag.clip(1, self._rows - 2).astype(np.int32)
        return rows * self._columns + columns

    def near(self, points: Points) -> Ints:
        """Return the tiles in the nine buckets round each point, as [point, candidate].

        They are every tile within a bucket's side of it, some others, and `NO_TILE` as padding.
        """
        steps = np.arange(-1, 2)
        around = (steps[:, None] * self._columns + steps).ravel()
        found = self._tiles[self._bucket_of(points)[:, None] + around]
        return found.reshape(len(points), len(around) * self._tiles.shape[1])


class Rings(NamedTuple):
    """Every tile's neighbours. A *pose* is one way in which two shapes can lie side by side."""

    tiles: Ints  # [tile, slot]: clockwise from the left, and then `NO_TILE`.
    shares_edge: Flags  # [tile, slot]
    pose: Ints  # [tile, slot]: equal where two shapes meet in the same way; 0 for no tile.


class _Pose(NamedTuple):
    number: int  # From 1.
    contact: Contact
    angle: float  # Of the step from one tile to the other, clockwise from the left.


def find_rings(laid: Laid, ring_size: int, progress: Progress) -> Rings:
    """Return the ring of every tile.

    Two shapes meet in only so many poses, so the geometry is done once for each.
    """
    count = len(laid.centres)
    buckets = Buckets(laid)
    rings = Rings(
        tiles=np.full((count, ring_size), NO_TILE, np.int32),
        shares_edge=np.zeros((count, ring_size), np.bool_),
        pose=np.zeros((count, ring_size), np.int32),
    )
    known_poses: dict[int, _Pose] = {}
    for start in range(0, count, _TILES_AT_ONCE):
        progress(start / count)
        tiles, others = _close_pairs(laid, buckets, start)
        poses, contacts, angles = _poses_of(laid, tiles, others, known_poses).T
        touching = np.flatnonzero(contacts != Contact.APART)
        in_order = touching[np.lexsort((angles[touching], tiles[touching]))]
        tiles = tiles[in_order]
        slots = _rank_among_equals(tiles)
        rings.tiles[tiles, slots] = others[in_order]
        rings.shares_edge[tiles, slots] = contacts[in_order] == Contact.EDGE
        rings.pose[tiles, slots] = poses[in_order]
    return rings


def _close_pairs(laid: Laid, buckets: Buckets, start: int) -> tuple[Longs, Ints]:
    """Return both tiles of each pair that might touch, for the batch of tiles from `start`."""
    centres = laid.centres[start : start + _TILES_AT_ONCE]
    near = buckets.near(centres)
    distance = abs(laid.centres[near] - centres[:, None])
    is_close = (near != NO_TILE) & (distance > 0) & (distance < buckets.side)
    in_batch, candidates = np.nonzero(is_close)
    return start + in_batch, near[in_batch, candidates]


def _poses_of(laid: Laid, tiles: Longs, others: Ints, known: dict[int, _Pose]) -> Reals:
    """Return a row of `_Pose`'s fields for each pair of tiles. New poses are added to `known`."""
    steps = laid.centres[others] - laid.centres[tiles]
    # A pose's key packs the two shapes and the step between them into one number.
    keys = laid.shape[tiles].astype(np.int64) * len(laid.outlines) + laid.shape[others]
    keys = keys * _QUANTISED_SPAN + quantised(steps.real).astype(np.int64)
    keys = keys * _QUANTISED_SPAN + quantised(steps.imag).astype(np.int64)
    distinct, examples, key_of_pair = np.unique(keys, return_index=True, return_inverse=True)
    poses = []
    for key, pair in zip(distinct.tolist(), examples.tolist(), strict=True):
        if key not in known:
            step = complex(steps[pair])
            ours = laid.outlines[laid.shape[tiles[pair]]]
            theirs = laid.outlines[laid.shape[others[pair]]]
            contact = geometry.contact(ours, geometry.moved(theirs, step))
            known[key] = _Pose(len(known) + 1, contact, geometry.clockwise_from_left(step))
        poses.append(known[key])
    return np.array(poses)[key_of_pair]


def _rank_among_equals(ascending: Ints | Longs) -> Longs:
    """Return how many equal values come before each: 0, 1, 0, 1, 2 for 4, 4, 7, 7, 7."""
    return np.arange(len(ascending)) - np.searchsorted(ascending, ascending)
