"""From a world to the contents of a `.squirm` file, and back.

Kernels do not check their indices, so every tile and creature that a file names is checked here.
"""

import math
import zlib

import msgspec
import numpy as np

from engine.base.arrays import Bytes, Records
from engine.base.errors import InputError, require_known
from engine.base.progress import Progress, unwatched
from engine.base.rng import seeded
from engine.board.board import Board
from engine.board.lattice import Lattice
from engine.board.patch import Patch
from engine.board.tilings import Periodic, tiling_named
from engine.creatures.record import CREATURE
from engine.creatures.roster import Roster
from engine.creatures.strategies import STRATEGY_NAMES
from engine.formats.saved_schema import (
    FORMAT,
    MAX_SAVED_BYTES,
    VERSION,
    Point,
    SavedBoard,
    SavedCreature,
    SavedLayer,
    SavedWorld,
    Visit,
)
from engine.life.layers import EVERY_TILE
from engine.life.rules import Rule, parse_rule
from engine.life.terrain import SEAT, SEATING_RULES, WALL
from engine.world import World

# Each key of a saved creature, and the field of `Creature` that holds it. Only fields may be
# renamed. A new field that matters to the run needs a key here, and one in `SavedCreature`.
_NUMBER_FIELDS = {
    "number": "number",
    "serial": "serial",
    "room": "room",
    "hue": "hue",
    "marking": "marking",
    "anchor": "anchor",
    "pace": "pace",
    "sense": "sense",
    "held": "wants_pen_open",
    "mode": "mode",
    "age": "mode_ticks",
    "radius": "pen_radius",
    "quarry": "quarry",
    "captor": "captor",
    "straggler": "straggler",
    "strain": "strain",
    "energy": "energy",
    "split": "split",
    "generation": "generation",
}
_POINT_FIELDS = {"lead": "lead", "velocity": "velocity", "aim": "destination", "facing": "facing"}

_STRATEGIES = {name: strategy for strategy, name in STRATEGY_NAMES.items()}
_SMALL_ROOM = 400  # Cells that any creature may have room for, however small its board.
_MOST_ROOM = 2**28  # Cells that all the creatures together may have room for.


def write_saved(world: World, visit: Visit | None = None) -> bytes:
    """Return the contents of the world's file."""
    data = msgspec.json.encode(to_saved(world, visit)) + b"\n"
    if len(data) > MAX_SAVED_BYTES:
        raise InputError(
            f"the world is too large to save; the limit is {MAX_SAVED_BYTES >> 20} MB, "
            "so use fewer creatures"
        )
    return data


def copy_of(world: World) -> World:
    """Return a separate world that will run exactly as this one does."""
    return from_saved(to_saved(world))


def to_saved(world: World, visit: Visit | None = None) -> SavedWorld:
    return SavedWorld(
        format=FORMAT,
        version=VERSION,
        tiling=world.board.tiling.name,
        board=_saved_board(world.board),
        rule=str(world.rule),
        sight=world.sight,
        tick=world.tick,
        chance=f"{int(world.rng[0]):016x}",
        pointer=_saved_point(world.pointer),
        fertile=world.fertile,
        unbounded=world.unbounded,
        met_edge=world.met_edge,
        origin=_saved_point(world.origin),
        born=world.creatures.born,
        life_every=world.life_every,
        clear_ticks=world.clear_ticks,
        strip=world.strip,
        visit=visit,
        creatures=_saved_creatures(world.creatures),
        terrain=_saved_layer(world.terrain),
        life=_saved_layer(world.life),
    )


def _saved_point(point: complex) -> Point:
    return float(point.real), float(point.imag)


def _saved_board(board: Board) -> SavedBoard:
    if isinstance(board, Lattice):
        return SavedBoard(
            columns=board.columns,
            rows=board.rows,
            wraps=board.wraps,
            slanted=board.slanted,
            tile_count=board.tile_count,
        )
    return SavedBoard(
        width=round(board.extent.real), height=round(board.extent.imag), tile_count=board.tile_count
    )


def _saved_layer(layer: Bytes) -> SavedLayer:
    if layer.max() <= 1:
        return SavedLayer(1, zlib.compress(np.packbits(layer).data, 1))
    return SavedLayer(8, zlib.compress(layer.data, 1))


def _saved_creatures(roster: Roster) -> list[SavedCreature]:
    numbers = roster.numbers()
    rows = roster.table[numbers]
    columns = {key: rows[field].tolist() for key, field in _NUMBER_FIELDS.items()}
    for key, field in _POINT_FIELDS.items():
        columns[key] = [_saved_point(point) for point in rows[field].tolist()]
    columns["strategy"] = [STRATEGY_NAMES[strategy] for strategy in rows["strategy"].tolist()]
    columns["tiles"] = [roster.body(number).tolist() for number in numbers]
    return [
        SavedCreature(**{key: column[index] for key, column in columns.items()})
        for index in range(len(numbers))
    ]


def from_saved(saved: SavedWorld, progress: Progress = unwatched) -> World:
    """Return the world, ready to run on exactly, or say what in the file is impossible."""
    rule = parse_rule(saved.rule).rule
    if saved.sight is not None:
        require_known("sight", saved.sight, SEATING_RULES)
    terrain = _layer(saved.terrain, saved.board.tile_count, "terrain")
    if terrain.max() > SEAT:
        raise _damaged("its terrain layer has an unknown kind of tile")
    life = _life(saved, rule)
    world = World(_board(saved, progress), rule, sight=saved.sight)
    world.set_terrain(EVERY_TILE, terrain)
    world.set_life(EVERY_TILE, life)
    _restore_creatures(world, saved.creatures, saved.born)
    world.tick = saved.tick
    world.rng = seeded(int(saved.chance, 16))
    world.pointer = complex(*saved.pointer)
    world.fertile = saved.fertile
    world.unbounded = saved.unbounded
    world.met_edge = saved.met_edge
    world.origin = complex(*saved.origin)
    world.life_every = saved.life_every
    world.strip = saved.strip
    world.clear_ticks = saved.clear_ticks  # Last, because any edit sets it back to 0.
    return world


def _damaged(problem: str) -> InputError:
    return InputError(f"the saved world is damaged: {problem}")


def _layer(saved: SavedLayer, tile_count: int, name: str) -> Bytes:
    size = math.ceil(tile_count * saved.bits / 8)
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(saved.data, size + 1)
    except zlib.error as error:
        raise _damaged(f"its {name} layer cannot be unpacked") from error
    if len(data) != size or not inflater.eof:
        raise _damaged(f"its {name} layer is not the size of its board")
    layer = np.frombuffer(data, np.uint8)
    return np.unpackbits(layer, count=tile_count) if saved.bits == 1 else layer


def _life(saved: SavedWorld, rule: Rule) -> Bytes:
    life = _layer(saved.life, saved.board.tile_count, "life")
    if saved.version == 1 and rule.states % 2 == 1:
        # Its writer sowed soup by setting a state's lowest bit, which could carry the last dying
        # state one past the end. Both die at the next tick, so the run is the same.
        life = np.where(life == rule.states, life - 1, life)
    if life.max() >= rule.states:
        raise _damaged(f"its life layer has a state that the rule {rule} does not")
    return life


def _board(saved: SavedWorld, progress: Progress) -> Board:
    tiling = tiling_named(saved.tiling)
    shape = saved.board
    board: Board
    if isinstance(tiling, Periodic):
        if not (shape.columns and shape.rows) or shape.wraps is None or shape.slanted is None:
            raise _damaged("its board needs columns, rows, wraps and slanted")
        board = Lattice(tiling, shape.columns, shape.rows, shape.wraps, shape.slanted)
    else:
        if not (shape.width and shape.height):
            raise _damaged("its board needs a width and a height")
        board = Patch(tiling, shape.width, shape.height)
    board.prepare(progress)
    if board.tile_count != shape.tile_count:
        raise _damaged(f"its board has {board.tile_count:,} tiles, not {shape.tile_count:,}")
    return board


def _restore_creatures(world: World, creatures: list[SavedCreature], born: int) -> None:
    _check_creatures(creatures, world.board.tile_count)
    roster = world.creatures
    roster.restore(_table_of(creatures), born)
    for saved in creatures:
        tiles = np.array(saved.tiles, np.int32)
        if roster.owner[tiles].any() or (world.terrain[tiles] == WALL).any():
            raise _damaged(f"creature {saved.number} lies on a wall or on another creature")
        roster.set_body(saved.number, tiles)


def _table_of(creatures: list[SavedCreature]) -> Records:
    """Return a roster's table that holds everything about these creatures but their bodies."""
    numbers = [each.number for each in creatures]
    last = max((max(each.number, each.quarry, each.captor) for each in creatures), default=0)
    table = np.zeros(last + 1, CREATURE)
    for key, field in _NUMBER_FIELDS.items():
        table[field][numbers] = [getattr(each, key) for each in creatures]
    for key, field in _POINT_FIELDS.items():
        table[field][numbers] = [complex(*getattr(each, key)) for each in creatures]
    table["strategy"][numbers] = [_STRATEGIES[each.strategy] for each in creatures]
    # A player's one pointer sets both of these, so the file has only `aim`.
    table["sheepdog"] = table["destination"]
    return table


def _check_creatures(creatures: list[SavedCreature], tile_count: int) -> None:
    if len({each.number for each in creatures}) < len(creatures):
        raise _damaged("two creatures have the same number")
    for each in creatures:
        if max(each.number, each.quarry, each.captor) > tile_count:
            raise _damaged(f"creature {each.number} has an impossible number, quarry or captor")
        if max(each.anchor, each.straggler, *each.tiles) >= tile_count:
            raise _damaged(f"creature {each.number} names a tile that is not on the board")
        if len(set(each.tiles)) < len(each.tiles):
            raise _damaged(f"creature {each.number} has two cells on one tile")
        # A creature keeps room for twice the cells that it was made with, however many it loses.
        if not len(each.tiles) <= each.room <= 2 * tile_count + _SMALL_ROOM:
            raise _damaged(f"creature {each.number} has impossible room")
        if each.strategy not in _STRATEGIES:
            raise _damaged(f"creature {each.number} has the unknown strategy {each.strategy!r}")
    if sum(each.room for each in creatures) > _MOST_ROOM:
        raise _damaged(f"its creatures have room for more than {_MOST_ROOM:,} cells")
