"""What a `.squirm` file holds. docs/files.md describes the keys.

These names and numbers are the file's own, and never change. A new key needs a default, so that
older files still open. Reading them needs no numba; `engine.formats.saved` makes the world.
"""

from typing import Annotated, Literal

from msgspec import Meta, Struct

from engine.base.errors import InputError
from engine.base.schemas import checked
from engine.board.board import MAX_ROW, MAX_TILES

FORMAT = "squirm-world"
VERSION = 3
SIGNATURE = b'{"format":"squirm-world",'  # How every file that Squirm saves begins.
MAX_SAVED_BYTES = 2**30

_LARGEST = 10**15  # Of any number that has no tighter limit of its own.
_LAST_TICK = 10**31  # Farther than any run can get from the 30 digits that an RLE may give.

Whole = Annotated[int, Meta(ge=-_LARGEST, le=_LARGEST)]
Real = Annotated[float, Meta(ge=-_LARGEST, le=_LARGEST)]
Point = tuple[Real, Real]
Speed = Annotated[float, Meta(ge=-2, le=2)]  # Tiles a tick.
Side = Annotated[int, Meta(ge=1, le=MAX_ROW)]
Index = Annotated[int, Meta(ge=0, le=MAX_TILES)]  # A tile, or a creature's number.


class SavedCreature(Struct, kw_only=True, omit_defaults=True):
    """One creature. Each key is a field of `Creature`; a comment names one that differs."""

    number: Annotated[int, Meta(ge=1, le=MAX_TILES)]
    serial: Whole
    room: Whole
    hue: Annotated[float, Meta(ge=0, le=1)]
    marking: Literal[0, 1, 2, 3]  # Plain, striped, spiked, crowned.
    lead: Point
    anchor: Index
    velocity: tuple[Speed, Speed]
    aim: Point  # `destination`, and `sheepdog`.
    pace: Annotated[float, Meta(ge=0.001, le=1)]
    sense: Annotated[float, Meta(ge=1, le=100)]
    held: bool  # `wants_pen_open`.
    mode: Literal[0, 1, 2, 3]  # Roaming, open, shutting, gulping.
    age: Whole  # `mode_ticks`.
    radius: Real  # `pen_radius`.
    facing: Point
    quarry: Index
    captor: Index
    straggler: Index
    strain: Whole
    energy: Annotated[float, Meta(ge=-1e300, le=1e300)]
    split: Whole
    generation: Whole
    detour: Index = 0  # Version 3 added this.
    strategy: str
    tiles: Annotated[list[Index], Meta(min_length=1)]


class SavedBoard(Struct, kw_only=True, omit_defaults=True):
    """The size of a board, which with its tiling fixes its tiles and their order."""

    # A tiling that repeats has these four, counted in blocks of its motif,
    columns: Side | None = None
    rows: Side | None = None
    wraps: bool | None = None
    slanted: bool | None = None
    # and one that does not has these two.
    width: Side | None = None
    height: Side | None = None
    tile_count: Annotated[int, Meta(ge=1, le=MAX_TILES)]


class SavedLayer(Struct):
    """A number for each tile, in the board's order."""

    bits: Literal[1, 8]  # To a tile.
    data: bytes  # Compressed by zlib.


class Visit(Struct, frozen=True):
    """How the sandbox was showing a world when it kept it."""

    name: str
    speed: Annotated[float, Meta(ge=0.01, le=1e9)]  # Ticks a second.
    paused: bool


class SavedWorld(Struct, kw_only=True):
    """The whole file. Its keys are written in this order."""

    format: str
    version: Annotated[int, Meta(ge=1)]
    tiling: str
    board: SavedBoard
    rule: str
    sight: str | None = None
    tick: Annotated[int, Meta(ge=0)]
    chance: Annotated[str, Meta(pattern="^[0-9a-fA-F]{1,16}$")]  # The world's `rng`.
    pointer: Point
    fertile: bool
    unbounded: bool
    met_edge: bool
    origin: Point
    born: Annotated[int, Meta(ge=0, le=_LARGEST)]
    # Version 2 added these four.
    life_every: Annotated[int, Meta(ge=1, le=1000)] = 1
    clear_ticks: Annotated[int, Meta(ge=0, le=MAX_ROW)] = 0
    strip: Literal["across", "down"] | None = None
    visit: Visit | None = None
    creatures: list[SavedCreature]
    terrain: SavedLayer
    life: SavedLayer

    def __post_init__(self) -> None:
        if self.tick > _LAST_TICK:  # msgspec's own limits stop at 64 bits.
            raise ValueError("its tick is impossible")


def saved_world_from(document: dict[str, object]) -> SavedWorld:
    """Return parsed JSON as a saved world of any version so far, or say what is wrong with it."""
    if document.get("format") != FORMAT:
        raise InputError("this is JSON, but not a pattern or a world saved by Squirm")
    version = document.get("version")
    if isinstance(version, int) and version > VERSION:
        raise InputError("this world was saved by a newer Squirm; upgrade to open it")
    return checked(document, SavedWorld, "the saved world is damaged")
