"""`--tiles`: every tile of a world, as part of a command's JSON."""

import json
import sys
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.base.arrays import Ints

if TYPE_CHECKING:
    from engine.world import World

_TILES_AT_ONCE = 20_000
_CORNER_DECIMALS = 9


def print_with_tiles(report: dict[str, Any], world: "World") -> None:
    """Print the report as JSON, with a list of every tile as its last key.

    The list goes out a piece at a time, since that of a large board would not fit in memory.
    """
    unclosed_report = json.dumps(report).removesuffix("}")
    sys.stdout.write(unclosed_report + ', "tiles": [')
    tile_count = world.board.tile_count
    for first in range(0, tile_count, _TILES_AT_ONCE):
        tiles = np.arange(first, min(first + _TILES_AT_ONCE, tile_count), dtype=np.int32)
        piece = json.dumps(_tile_entries(world, tiles))
        if first > 0:
            sys.stdout.write(", ")
        sys.stdout.write(piece.removeprefix("[").removesuffix("]"))
    print("]}")


def _tile_entries(world: "World", tiles: Ints) -> list[dict[str, Any]]:
    corners = world.board.polygons(tiles) + world.origin
    polygons = np.stack([corners.real, corners.imag], axis=-1).round(_CORNER_DECIMALS)
    polygons = polygons + 0.0  # This turns -0.0 into 0.0.
    states = world.life[tiles].tolist()
    owners = world.creatures.owner[tiles].tolist()
    return [
        {"polygon": polygon, "state": state, "owner": owner}
        for polygon, state, owner in zip(polygons.tolist(), states, owners, strict=True)
    ]
