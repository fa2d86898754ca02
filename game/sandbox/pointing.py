"""What there is to say of the place under the pointer. This is on the world's thread."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Points
from engine.board.blocks import within_its_block
from engine.board.board import OFF_BOARD, Board
from engine.board.lattice import Lattice
from engine.creatures.record import NOBODY
from engine.creatures.strategies import STRATEGY_NAMES, Strategy
from engine.editing.bodies import moves_from
from engine.editing.on_plane import tiles_round
from engine.editing.reaching import is_near_board
from engine.formats.file_places import place_in_file
from engine.formats.file_tilings import columns_to_a_block, is_by_blocks, places_of, size_in_a_file
from engine.world import World
from game.running.ticks import in_brief

_FARTHEST_MOVE = 4.0  # Tiles from the pointer.


class Pointer(NamedTuple):
    point: complex  # From the world's anchor.
    inspects: bool = False


class Hover(NamedTuple):
    """The creature under the pointer. Its polygons are on the plane."""

    words: str
    cell: Points  # [corner]: the cell that is pointed at.
    moves: Points  # [tile, corner]: where that cell may go.


def coordinates_at(world: World, pointer: complex) -> str:
    """Return the column and row of the tile at a point, as a pattern file counts them.

    A board's count from its top left. An aperiodic tile has only its centre.
    """
    board = world.board
    if world.unbounded:
        within = within_its_block(world.lattice.motif, pointer)
        tile = tiles_round(world, pointer, np.array([within]))
        x, y = place_in_file(world.lattice.tiling, int(tile.sites[0]), tile.blocks.box.first)
        return _in_words(board.tiling.name, x, y)
    if not is_near_board(world, pointer):  # It was measured on the world before this one.
        return ""
    tiles = board.tiles_roughly_at(np.array([pointer]))
    if tiles[0] == OFF_BOARD:
        return ""
    centres = board.centres(tiles)
    if not isinstance(board, Lattice):
        return f"x {centres[0].real:.1f}  y {centres[0].imag:.1f}"
    xs, ys = places_of(board.tiling, board.motif, centres)
    columns, _ = size_in_a_file(board)
    x = int(xs[0]) % columns if board.wraps else int(xs[0])
    return _in_words(board.tiling.name, x, int(ys[0]))


def _in_words(tiling: str, x: int, y: int) -> str:
    """Where a file has a column for each tile of a block, give the block and the tile apart."""
    if is_by_blocks(tiling):
        column, site = divmod(x, columns_to_a_block(tiling))
        return f"x {_signed(column)}  y {_signed(y)}  #{site + 1}"
    return f"x {_signed(x)}  y {_signed(y)}"


def _signed(number: int) -> str:
    return f"−{in_brief(-number)}" if number < 0 else in_brief(number)


def hover_at(world: World, pointer: complex) -> Hover | None:
    """Return what there is to say of the creature at this point of the plane, if there is one."""
    if not world.creatures:
        return None
    point = pointer - world.origin
    if not is_near_board(world, pointer):
        return None
    tile = int(world.board.tiles_roughly_at(np.array([point]))[0])
    if tile == OFF_BOARD or world.creatures.owner[tile] == NOBODY:
        return None
    polygons = _polygons_near(world.board, [tile, *moves_from(world, tile)], point) + world.origin
    return Hover(_describe(world, int(world.creatures.owner[tile])), polygons[0], polygons[1:])


def _describe(world: World, number: int) -> str:
    creature = world.creatures[number]
    strategy = STRATEGY_NAMES[creature.strategy]
    if world.lagoon and (native := world.lagoon.native(number)) is not None:
        strategy = world.lagoon.tree.species[native.species].name
    lines = [f"Creature {number}  ·  {creature.mass:,} cells  ·  {strategy}"]
    captor = world.captures.encloser[number]
    if captor != NOBODY:
        lines.append(f"Swallowed by creature {captor}")
    if creature.strategy == Strategy.GRAZE:
        genes = f"pace {creature.pace:.2f}, sight {creature.sense:.0f}, splits at {creature.split}"
        lines.append(f"Generation {creature.generation}: {genes}")
    return "\n".join(lines)


def _polygons_near(board: Board, tiles: list[int], point: complex) -> Points:
    """Return [tile, corner]. On a wrapped board, each is the copy that is nearest to the point."""
    near, ways = board.tiles_near(point, _FARTHEST_MOVE)
    indices = [np.argmax(near == tile) for tile in tiles]
    return board.polygons(near[indices], point + ways[indices])
