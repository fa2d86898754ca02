"""A world, or part of one, as a drawing or a layout that other programs read."""

import numpy as np

from engine.base.arrays import Bytes, Points
from engine.base.errors import InputError
from engine.board.lattice import Lattice
from engine.board.motif import Motif
from engine.board.tilings import Periodic, Tiling
from engine.formats.drawing import FILE_TILINGS, Drawing, places_of
from engine.formats.seating import SeatLayout
from engine.life.rules import Rule
from engine.life.terrain import SEAT, SEATING_RULES, WALL
from engine.world import World

_SUFFIXES = {"hexagonal": "H", "triangular": "L"}


def has_rle(tiling: Tiling, rule: Rule) -> bool:
    return tiling.name in FILE_TILINGS and not (rule.edges_only and tiling.name == "triangular")


def rule_for_golly(tiling: Tiling, rule: Rule) -> str:
    """Golly writes Generations rules as survival, birth, states."""
    birth, survival, *_ = str(rule).removesuffix("V").split("/")
    body = (
        f"{birth}/{survival}" if rule.states == 2 else f"{survival[1:]}/{birth[1:]}/{rule.states}"
    )
    return body + _SUFFIXES.get(tiling.name, "V" if rule.edges_only else "")


def drawing_of(
    tiling: Periodic, motif: Motif, rule: Rule, centres: Points, states: Bytes
) -> Drawing:
    """Cells on an open plane."""
    xs, ys = places_of(tiling, motif, centres)
    left, top = (int(each.min()) if len(each) else 0 for each in (xs, ys))
    cells = np.zeros(
        (ys.max(initial=top - 1) + 1 - top, xs.max(initial=left - 1) + 1 - left), np.uint8
    )
    cells[ys - top, xs - left] = states
    return Drawing(cells, rule_for_golly(tiling, rule), odd=(left + top) % 2 == 1)


def check_rle_holds(world: World) -> Lattice:
    board, rule = world.board, world.rule
    if world.sight:
        what = "seating"
    elif not (isinstance(board, Lattice) and has_rle(board.tiling, rule)):
        what = f"{rule} on {board.tiling.name} tiles"
    elif 0 in rule.birth and not _has_grid(board):
        what = f"this board's edge, without which {rule} would fill the plane"
    else:
        return board
    raise InputError(f"RLE cannot hold {what}; save it as a .squirm file")


def _has_grid(board: Lattice) -> bool:
    """Return whether one of Golly's bounded grids is the same board."""
    return board.wraps or board.slanted or board.tiling.name == "square"


def _beyond_any_export(world: World) -> list[str]:
    """Return the parts of the world that only a .squirm file holds."""
    lost = []
    if world.creatures:
        lost.append("creatures")
    if world.fertile:
        lost.append("the sowing of soup")
    if world.life_every != 1:
        lost.append("the slower pace of Life")
    return lost


def world_as_drawing(world: World) -> tuple[Drawing, list[str]]:
    """The drawing, and what it leaves out."""
    board, rule = check_rle_holds(world), world.rule
    lost = _beyond_any_export(world)
    if not world.bare:
        lost.append("walls and seats")
    tiles = np.flatnonzero(world.life * (world.terrain != SEAT)).astype(np.int32)
    centres = board.centres(tiles)
    states = world.life[tiles]
    name = board.tiling.name
    if world.unbounded or not _has_grid(board):
        plain = drawing_of(board.tiling, board.motif, rule, centres, states)
        if not world.unbounded:
            lost.append("the board's edge")
        return Drawing(plain.states, plain.rule, None, plain.odd, world.tick), lost
    height = board.rows * board.sites // len(board.outlines)
    width = board.tile_count // height
    xs, ys = places_of(board.tiling, board.motif, centres)
    cells = np.zeros((height, width), np.uint8)
    left, top = -(width // 2), -(height // 2)
    cells[ys, (xs - (left + top) % 2 * (name == "triangular")) % width] = states
    # A rectangle of hexagons is, to Golly, a parallelogram whose seam is shifted.
    sheared = name == "hexagonal" and not board.slanted
    shift = f"{-(board.rows % width) or -width:+}" if sheared else ""
    across = 0 if world.strip == "across" else width
    down = 0 if world.strip == "down" else height
    grid = f":{'T' if board.wraps else 'P'}{across}{shift},{down}"
    return Drawing(
        cells, rule_for_golly(board.tiling, rule) + grid, (left, top), tick=world.tick
    ), lost


def world_as_layout(world: World) -> tuple[SeatLayout, list[str]]:
    """The layout, and what it leaves out. It will open as a walled hall with adjacent sight."""
    board, seats = world.board, world.terrain == SEAT
    if not (isinstance(board, Lattice) and board.tiling.name == "square" and seats.any()):
        raise InputError("a layout holds seats on square tiles; save this as a .squirm file")
    lost = _beyond_any_export(world)
    if world.life[~seats].any() or (not world.sight and 0 in world.rule.birth):
        lost.append("Life")
    if (world.terrain == WALL).any():
        lost.append("walls")
    if world.sight == "line":
        lost.append("the lines of sight")
    if world.sight and world.rule != SEATING_RULES[world.sight]:
        lost.append(f"the rule {world.rule}")
    if not world.sight and world.rule.edges_only:
        lost.append("counting only across edges")
    if board.wraps:
        lost.append("the wrapping of its edges")
    shape = (board.rows, board.columns)
    return SeatLayout(seats.reshape(shape), (seats & (world.life == 1)).reshape(shape)), lost
