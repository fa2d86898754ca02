"""The `.squirm` format: a whole world, as JSON. docs/files.md describes it."""

import base64
import json
import math
import zlib
from typing import Any, TypeVar

import numpy as np

from engine.arrays import Bytes
from engine.board.board import MAX_SIDE, Board
from engine.board.lattice import Lattice
from engine.board.patch import Patch
from engine.board.tilings import Periodic, tiling_named
from engine.chance import seeded
from engine.creatures.record import CREATURE, CROWNED, FIELDS, GULP
from engine.creatures.strategies import STRATEGY_NAMES, strategy_named
from engine.errors import InputError, require_known
from engine.formats.recognise import Document
from engine.life.rules import parse_rule
from engine.life.terrain import SEAT, SEATING_RULES, WALL
from engine.progress import Progress, unwatched
from engine.world import World

FORMAT, VERSION = "squirm-world", 1

Value = TypeVar("Value")

_DERIVED = ("first", "mass", "strategy")  # Fields that are not saved as they are kept.
_FAR = 1e15


def write_saved(world: World) -> str:
    return json.dumps(to_document(world), separators=(",", ":")) + "\n"


def to_document(world: World) -> Document:
    board, roster = world.board, world.creatures
    if isinstance(board, Lattice):
        shape = {name: getattr(board, name) for name in ("columns", "rows", "wraps", "slanted")}
    else:
        shape = {"width": round(board.extent.real), "height": round(board.extent.imag)}
    creatures = []
    for number in roster.numbers():
        values = zip(FIELDS, roster.table[number].item(), strict=True)
        creature = {name: _plain(value) for name, value in values if name not in _DERIVED}
        creature["strategy"] = STRATEGY_NAMES[roster[number].strategy]
        creatures.append(creature | {"tiles": roster.body(number).tolist()})
    return {
        "format": FORMAT,
        "version": VERSION,
        "tiling": board.tiling.name,
        "board": shape | {"tile_count": board.tile_count},
        "rule": str(world.rule),
        "sight": world.sight,
        "tick": world.tick,
        "chance": f"{int(world.chance[0]):016x}",
        "pointer": _plain(complex(world.pointer)),
        "fertile": world.fertile,
        "unbounded": world.unbounded,
        "met_edge": world.met_edge,
        "origin": _plain(world.origin),
        "born": roster.born,
        "creatures": creatures,
        "terrain": _packed(world.terrain),
        "life": _packed(world.life),
    }


def _plain(value: object) -> object:
    return [value.real, value.imag] if isinstance(value, complex) else value


def _packed(layer: Bytes) -> dict[str, object]:
    bits = 1 if layer.max() <= 1 else 8
    data = zlib.compress((np.packbits(layer) if bits == 1 else layer).data, 1)
    return {"bits": bits, "data": base64.b64encode(data).decode()}


def _damaged(what: str) -> InputError:
    return InputError(f"the saved world is damaged: its {what} is missing or impossible")


def _get(part: Any, key: str, kind: type[Value], low: float = -_FAR, high: float = _FAR) -> Value:
    value: Any = part.get(key) if isinstance(part, dict) else None
    if kind is complex and isinstance(value, list) and len(value) == 2:
        value = complex(*(_get({key: each}, key, float, low, high) for each in value))
    if kind is float and type(value) is int and low <= value <= high:
        value = float(value)
    out_of_range = isinstance(value, int | float) and not low <= value <= high
    if out_of_range or type(value) is not kind:
        raise _damaged(repr(key))
    found: Value = value
    return found


def _layer(document: Document, name: str, count: int) -> Bytes:
    part = _get(document, name, dict)
    bits = _get(part, "bits", int)
    size, inflater = math.ceil(count / 8) if bits == 1 else count, zlib.decompressobj()
    try:
        data = inflater.decompress(base64.b64decode(_get(part, "data", str)), size + 1)
    except (ValueError, zlib.error) as error:
        raise _damaged(f"{name} layer") from error
    if bits not in (1, 8) or len(data) != size or not inflater.eof:
        raise _damaged(f"{name} layer")
    layer = np.frombuffer(data, np.uint8)
    return np.unpackbits(layer, count=count) if bits == 1 else layer


def _board(document: Document, count: int, progress: Progress) -> Board:
    tiling, shape = tiling_named(_get(document, "tiling", str)), document["board"]
    board: Board
    if isinstance(tiling, Periodic):
        columns, rows = (_get(shape, side, int, 1, MAX_SIDE) for side in ("columns", "rows"))
        board = Lattice(
            tiling, columns, rows, _get(shape, "wraps", bool), _get(shape, "slanted", bool)
        )
    else:
        board = Patch(tiling, _get(shape, "width", int, 1), _get(shape, "height", int, 1))
        if board.width * board.height > count:
            raise _damaged("board")
    board.prepare(progress)
    if board.tile_count != count:
        raise _damaged("board")
    return board


def from_document(document: Document, progress: Progress = unwatched) -> World:
    """Kernels do not check their indices, so everything is checked here."""
    if document.get("format") != FORMAT:
        raise InputError("this is JSON, but not a pattern or a world saved by Squirm")
    if _get(document, "version", int, 1) > VERSION:
        raise InputError("this world was saved by a newer Squirm; upgrade to open it")
    count = _get(document.get("board"), "tile_count", int, 1, 1.01 * MAX_SIDE**2)
    terrain, life = _layer(document, "terrain", count), _layer(document, "life", count)
    sight = None if document.get("sight") is None else _get(document, "sight", str)
    if sight is not None:
        require_known("sight", sight, SEATING_RULES)
    rule = parse_rule(_get(document, "rule", str)).rule
    if terrain.max() > SEAT or life.max() >= rule.states:
        raise _damaged("life or terrain layer")
    world = World(_board(document, count, progress), rule, sight=sight)
    world.terrain[:], world.life[:] = terrain, life
    try:
        world.chance = seeded(int(_get(document, "chance", str), 16))
    except ValueError as error:
        raise _damaged("'chance'") from error
    world.tick = _get(document, "tick", int, 0, 2**62)
    world.pointer, world.origin = (_get(document, name, complex) for name in ("pointer", "origin"))
    for flag in ("fertile", "unbounded", "met_edge"):
        setattr(world, flag, _get(document, flag, bool))
    _restore_creatures(world, _get(document, "creatures", list))
    world.creatures.born = _get(document, "born", int, 0)
    world.touch()
    return world


def _restore_creatures(world: World, saved: list[Any]) -> None:
    roster, count = world.creatures, world.board.tile_count
    links = ("number", "quarry", "captor")
    last = max((_get(each, link, int, 0, count) for each in saved for link in links), default=0)
    limits = dict.fromkeys(("anchor", "straggler"), (0, count - 1)) | {
        "number": (1, last),
        "hue": (0, 1),
        "marking": (0, CROWNED),
        "mode": (0, GULP),
        "pace": (1e-3, 1),
        "sense": (1, 100),
        "velocity": (-2, 2),
    }
    roster.table = np.zeros(last + 1, CREATURE)
    stretches, first = [np.zeros(0, np.int32)], 0
    for each in saved:
        listed = _get(each, "tiles", list)
        if not listed or not all(type(tile) is int and 0 <= tile < count for tile in listed):
            raise _damaged("list of a creature's tiles")
        tiles = np.array(listed, np.int32)
        limits["room"] = (len(tiles), count + 2 * len(tiles) + 400)
        creature = roster[_get(each, "number", int, 1)]
        taken = roster.owner[tiles].any() or (world.terrain[tiles] == WALL).any()
        if creature.mass or taken or len(set(listed)) < len(listed):
            raise _damaged("list of creatures")
        for name, kind in FIELDS.items():
            if name not in _DERIVED:
                setattr(creature, name, _get(each, name, kind, *limits.get(name, ())))
        if first + creature.room > 8 * count + 400 * len(saved):
            raise _damaged("'room'")
        creature.strategy = strategy_named(_get(each, "strategy", str))
        creature.first, creature.mass = first, len(tiles)
        roster.owner[tiles] = creature.number
        stretches.append(np.pad(tiles, (0, creature.room - len(tiles))))
        first += creature.room
    roster.cells = np.concatenate(stretches)
