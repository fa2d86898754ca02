"""Lattice addresses, (shape, x, y), which name the tiles of a periodic tiling with no board."""

import numpy as np

from engine.base.arrays import Ints, Points
from engine.board.motif import motif_of
from engine.board.tilings import Periodic

SHAPE, X, Y = range(3)  # The columns of an array of addresses.
NO_SHAPE = -1
SAME_POINT = 1e-4  # Points that are closer than this differ only by rounding.


def centres_at(tiling: Periodic, addresses: Ints) -> Points:
    """Return the centres of the tiles at these addresses. Any further columns are ignored."""
    anchors = motif_of(tiling).anchors[addresses[:, SHAPE]]
    return np.asarray(anchors + addresses[:, X] * tiling.a + addresses[:, Y] * tiling.b)


def addresses_at(tiling: Periodic, centres: Points) -> Ints:
    """Return the addresses of the tiles with these centres, or `NO_SHAPE` where there is none."""
    addresses = np.full((len(centres), 3), NO_SHAPE, np.int32)
    for shape, anchor in enumerate(motif_of(tiling).anchors):
        ways = centres - anchor
        ys = np.rint(ways.imag / tiling.b.imag)
        xs = np.rint((ways - ys * tiling.b).real / tiling.a)
        is_this_shape = abs(ways - xs * tiling.a - ys * tiling.b) < SAME_POINT
        nearest = np.column_stack([np.full(len(xs), shape), xs, ys])
        addresses[is_this_shape] = nearest[is_this_shape]
    return addresses


def lattice_step(tiling: Periodic, wanted: complex) -> complex:
    """Return the translation of the tiling onto itself that comes closest to `wanted`."""
    down = round(wanted.imag / tiling.b.imag) * tiling.b
    across = round((wanted - down).real / tiling.a) * tiling.a
    return down + across


def neighbour_steps(tiling: Periodic, *, edges_only: bool) -> Ints:
    """Return the addresses of the neighbours of each tile (shape, 0, 0), as [shape, slot].

    The slots past the end of a short ring hold the tile itself.
    """
    motif = motif_of(tiling)
    slots = max(motif.ring_sizes(edges_only=edges_only))
    rings = []
    for shape, anchor in enumerate(motif.anchors):
        ring = motif.ring(shape, edges_only=edges_only)
        steps = np.zeros(slots, np.complex128)
        steps[: len(ring)] = [motif.step(shape, neighbour) for neighbour in ring]
        rings.append(addresses_at(tiling, anchor + steps))
    return np.stack(rings)
