"""A world, or part of one, as a drawing or a layout that other programs read."""

import numpy as np

from engine.arrays import Bytes, Points
from engine.board.lattice import Lattice
from engine.board.motif import Motif
from engine.board.tilings import Periodic, Tiling
from engine.errors import InputError
from engine.formats.drawing import FILE_TILINGS, Drawing, places_of
from engine.formats.layout import SeatLayout
from engine.life.rules import Rule
from engine.life.terrain import SEAT, WALL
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
    if not (isinstance(board, Lattice) and has_rle(board.tiling, rule)) or world.sight:
        what = "seating" if world.sight else f"{rule} on {board.tiling.name} tiles"
        raise InputError(f"RLE cannot hold {what}; save it as a .squirm file")
    return board


def world_as_drawing(world: World) -> tuple[Drawing, list[str]]:
    """The drawing, and what it leaves out."""
    board, rule = check_rle_holds(world), world.rule
    lost = ["creatures"] * bool(len(world.creatures)) + ["walls and seats"] * (not world.bare)
    tiles = np.flatnonzero(world.life * (world.terrain != SEAT)).astype(np.int32)
    centres, states, name = board.centres(tiles), world.life[tiles], board.tiling.name
    sheared = name == "hexagonal" and not board.slanted
    if world.unbounded or (not board.wraps and (sheared or name == "triangular")):
        plain = drawing_of(board.tiling, board.motif, rule, centres, states)
        lost += ["the board's edge"] * (not world.unbounded)
        return Drawing(plain.states, plain.rule, None, plain.odd, world.tick), lost
    height = board.rows * board.sites // len(board.outlines)
    width = board.tile_count // height
    xs, ys = places_of(board.tiling, board.motif, centres)
    cells = np.zeros((height, width), np.uint8)
    left, top = -(width // 2), -(height // 2)
    cells[ys, (xs - (left + top) % 2 * (name == "triangular")) % width] = states
    # A rectangle of hexagons is, to Golly, a parallelogram whose seam is shifted.
    shift = f"{-(board.rows % width) or -width:+}" if sheared else ""
    grid = f":{'T' if board.wraps else 'P'}{width}{shift},{height}"
    return Drawing(
        cells, rule_for_golly(board.tiling, rule) + grid, (left, top), tick=world.tick
    ), lost


def world_as_layout(world: World) -> tuple[SeatLayout, list[str]]:
    board, seats = world.board, world.terrain == SEAT
    if not (isinstance(board, Lattice) and board.tiling.name == "square" and seats.any()):
        raise InputError("a layout holds seats on square tiles; save this as a .squirm file")
    lost = ["creatures"] * bool(len(world.creatures)) + ["Life"] * bool(world.life[~seats].any())
    lost += ["walls"] * bool((world.terrain == WALL).any())
    shape = (board.rows, board.columns)
    return SeatLayout(seats.reshape(shape), (seats & (world.life == 1)).reshape(shape)), lost
