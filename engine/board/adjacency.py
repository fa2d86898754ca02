"""Who touches whom among tiles laid in any way at all."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Flags, Ints, Points
from engine.base.progress import Progress
from engine.board import geometry
from engine.board.aperiodic import Laid
from engine.board.geometry import Contact

NO_TILE = -1
_BUCKET = 2.3  # No tile touches one whose centre is farther away.
_CHUNK = 8192


class Buckets:
    """Finds the tiles near a point."""

    def __init__(self, centres: Points) -> None:
        self._corner = complex(centres.real.min(), centres.imag.min()) - 1.5 * _BUCKET * (1 + 1j)
        far = (centres - self._corner) / _BUCKET
        self._columns, self._rows = int(far.real.max()) + 3, int(far.imag.max()) + 3
        buckets = self._bucket(centres)
        order = np.argsort(buckets, kind="stable")
        depth = np.arange(len(order)) - np.searchsorted(buckets[order], buckets[order])
        self._tiles = np.full((self._rows * self._columns, depth.max() + 1), NO_TILE, np.int32)
        self._tiles[buckets[order], depth] = order

    def _bucket(self, points: Points) -> Ints:
        places = (points - self._corner) / _BUCKET
        columns = places.real.clip(1, self._columns - 2).astype(np.int32)
        return places.imag.clip(1, self._rows - 2).astype(np.int32) * self._columns + columns

    def near(self, points: Points) -> Ints:
        """[point, candidate]: every tile within a bucket's width, some others, and `NO_TILE`."""
        around = (np.arange(-1, 2)[:, None] * self._columns + np.arange(-1, 2)).ravel()
        found = self._tiles[self._bucket(points)[:, None] + around]
        return found.reshape(len(points), len(around) * self._tiles.shape[1])


class Rings(NamedTuple):
    tiles: Ints  # [tile, slot]: clockwise from the left, and then `NO_TILE`.
    shares_edge: Flags  # [tile, slot]
    pose: Ints  # [tile, slot]: equal where two shapes meet in the same way; 0 for no tile.


def find_rings(laid: Laid, ring_size: int, progress: Progress) -> Rings:
    """Two shapes meet in only so many poses, so the geometry is done once for each."""
    count, buckets = len(laid.centres), Buckets(laid.centres)
    rings = Rings(
        np.full((count, ring_size), NO_TILE, np.int32),
        np.zeros((count, ring_size), np.bool_),
        np.zeros((count, ring_size), np.int32),
    )
    poses: dict[int, tuple[int, Contact, float]] = {}
    for start in range(0, count, _CHUNK):
        progress(start / count)
        here = laid.centres[start : start + _CHUNK]
        near = buckets.near(here)
        distance = abs(laid.centres[near] - here[:, None])
        rows, columns = np.nonzero((near != NO_TILE) & (distance > 0) & (distance < _BUCKET))
        tiles, others = rows + start, near[rows, columns]
        steps = laid.centres[others] - laid.centres[tiles]
        keys = laid.shape[tiles].astype(np.int64) * len(laid.outlines) + laid.shape[others]
        for part in (steps.real, steps.imag):
            keys = keys * 8192 + np.floor(part * 997 + 0.31).astype(np.int64)
        distinct, examples, which = np.unique(keys, return_index=True, return_inverse=True)
        for key, at in zip(distinct.tolist(), examples.tolist(), strict=True):
            if key not in poses:
                ours, theirs = (laid.outlines[laid.shape[of[at]]] for of in (tiles, others))
                step = complex(steps[at])
                touch = geometry.contact(ours, geometry.moved(theirs, step))
                poses[key] = (len(poses) + 1, touch, geometry.clockwise_from_left(step))
        pose, contact, angle = np.array([poses[key] for key in distinct.tolist()])[which].T
        order = np.flatnonzero(contact)
        order = order[np.lexsort((angle[order], tiles[order]))]
        tiles = tiles[order]
        slots = np.arange(len(tiles)) - np.searchsorted(tiles, tiles)
        rings.tiles[tiles, slots] = others[order]
        rings.shares_edge[tiles, slots] = contact[order] == Contact.EDGE
        rings.pose[tiles, slots] = pose[order]
    return rings
