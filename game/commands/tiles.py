"""`--tiles`: every tile of a world, as part of a command's JSON."""

import json
import sys
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.base.arrays import Ints
from engine.base.errors import InputError

if TYPE_CHECKING:
    from engine.world import World

_TILES_AT_ONCE = 20_000
_CORNER_DECIMALS = 9
_FARTHEST_POWER = 15  # Of ten, in tiles. Beyond it, floats cannot tell a tile's corners apart.


def count_of_tiles(world: "World") -> int:
    """Return how many there are to print. For an open plane, those of a box that holds it all."""
    from engine.formats.boxing import box_to_list  # It imports numba.

    if not world.unbounded:
        return world.board.tile_count
    box = box_to_list(world)
    return box.width * box.height * world.lattice.sites


def check_can_list(world: "World") -> None:
    """Say why the tiles of an open plane cannot be printed, if so."""
    from engine.formats.boxing import box_to_list, check_fits_a_board  # It imports numba.

    if not world.unbounded:
        return
    motif = world.lattice.motif
    box = box_to_list(world)
    try:
        check_fits_a_board(motif, box)
    except InputError as error:
        raise InputError(f"--tiles cannot list it: {error}") from error
    corner = box.first.corner(motif)
    if max(abs(corner.real), abs(corner.imag)) > 10**_FARTHEST_POWER:
        raise InputError(
            f"--tiles cannot list it: the pattern is more than 10^{_FARTHEST_POWER} tiles away, "
            "too far for decimal coordinates; a file from --out keeps its exact place"
        )


def print_with_tiles(report: dict[str, Any], world: "World") -> None:
    """Print the report as JSON, with a list of every tile as its last key.

    The list goes out a piece at a time, since that of a large board would not fit in memory.
    """
    origin = 0j
    if world.unbounded:
        world, origin = _listed_part(world)
    unclosed_report = json.dumps(report).removesuffix("}")
    sys.stdout.write(unclosed_report + ', "tiles": [')
    tile_count = world.board.tile_count
    for first in range(0, tile_count, _TILES_AT_ONCE):
        tiles = np.arange(first, min(first + _TILES_AT_ONCE, tile_count), dtype=np.int32)
        piece = json.dumps(_tile_entries(world, tiles, origin))
        if first > 0:
            sys.stdout.write(", ")
        sys.stdout.write(piece.removeprefix("[").removesuffix("]"))
    print("]}")


def _listed_part(world: "World") -> tuple["World", complex]:
    """Return a bounded copy of an open plane, and where on the plane its corner lies."""
    from engine.formats.boxing import box_to_list, boxed  # It imports numba.

    return boxed(world), box_to_list(world).first.corner(world.lattice.motif)


def _tile_entries(world: "World", tiles: Ints, origin: complex) -> list[dict[str, Any]]:
    board = world.board
    corners = board.polygons(tiles) + origin
    padded = np.stack([corners.real, corners.imag], axis=-1).round(_CORNER_DECIMALS)
    padded = padded + 0.0  # This turns -0.0 into 0.0.
    polygons = [
        polygon[: len(board.outlines[shape])]
        for polygon, shape in zip(padded.tolist(), board.shapes(tiles).tolist(), strict=True)
    ]
    states = world.life[tiles].tolist()
    owners = world.creatures.owner[tiles].tolist()
    return [
        {"polygon": polygon, "state": state, "owner": owner}
        for polygon, state, owner in zip(polygons, states, owners, strict=True)
    ]
