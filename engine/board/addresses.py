"""Lattice addresses, (shape, x, y), which name the tiles of a periodic tiling with no board."""

import numpy as np

from engine.base.arrays import Ints, Points
from engine.board.motif import motif_of
from engine.board.tilings import Periodic

NO_SHAPE = -1


def centres_at(tiling: Periodic, addresses: Ints) -> Points:
    shapes, xs, ys = addresses.T[:3]
    return np.asarray(motif_of(tiling).anchors[shapes] + xs * tiling.a + ys * tiling.b)


def addresses_at(tiling: Periodic, centres: Points) -> Ints:
    """The inverse of `centres_at`. A point that is no tile's centre gets `NO_SHAPE`."""
    addresses = np.full((len(centres), 3), NO_SHAPE, np.int32)
    for shape, anchor in enumerate(motif_of(tiling).anchors):
        ways = centres - anchor
        ys = np.rint(ways.imag / tiling.b.imag)
        xs = np.rint((ways - ys * tiling.b).real / tiling.a)
        exact = abs(ways - xs * tiling.a - ys * tiling.b) < 1e-4
        addresses[exact] = np.column_stack([np.full(len(xs), shape), xs, ys])[exact]
    return addresses


def lattice_step(tiling: Periodic, wanted: complex) -> complex:
    """The translation of the tiling onto itself that comes closest to `wanted`."""
    down = round(wanted.imag / tiling.b.imag) * tiling.b
    return down + round((wanted - down).real / tiling.a) * tiling.a


def neighbour_steps(tiling: Periodic, *, edges_only: bool) -> Ints:
    """[shape, slot]: the addresses of the neighbours of the tile (shape, 0, 0)."""
    motif, rings = motif_of(tiling), []
    for shape, anchor in enumerate(motif.anchors):
        site = int(np.flatnonzero(motif.shape == shape)[0])
        steps = [
            motif.step(site, to) for to in motif.rings[site] if to.shares_edge or not edges_only
        ]
        rings.append(addresses_at(tiling, anchor + np.array(steps)))
    return np.stack(rings)
