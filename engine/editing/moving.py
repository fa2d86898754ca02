"""Moving, turning and flipping what lies in a box. Points are measured from the world's anchor.

A creature goes whole if most of it is in the box, and otherwise stays whole. A move may be refused
when it is half done, so the caller must be able to take it back.
"""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Points
from engine.base.errors import InputError
from engine.board.addresses import lattice_step
from engine.board.blocks import Block
from engine.board.board import OFF_BOARD, Board
from engine.board.geometry import ROUND_CENTRES, bounding_box
from engine.board.tilings import Periodic
from engine.editing import bodies
from engine.editing.clip import Clip, clear_ground
from engine.editing.reaching import cover
from engine.world import World

Corners = tuple[complex, complex]  # The top left and the bottom right.

_WIDEST_MOVE = 10**9  # Tiles. Floats place nothing wider exactly.


class _Load(NamedTuple):
    """What is being moved."""

    clip: Clip  # The Life and terrain, and after those a bare tile for each cell of each creature.
    masses: dict[int, int]  # Of the creatures, by number and in that order.
    pivot: complex  # Where its middle is wanted. It stays put through turns, so that they undo.

    @property
    def ground_count(self) -> int:
        return len(self.clip.centres) - sum(self.masses.values())


class _Afloat(NamedTuple):
    """What was last put down, and how to take it up again."""

    load: _Load
    box: Corners
    covered: Clip  # The Life and terrain that lay in that box before.
    moment: tuple[World, int, Block]  # The world just afterwards, its revision, and its anchor.


class Moved(NamedTuple):
    box: Corners  # Where it is now.
    lost: int  # How many of its tiles fell off the board, or onto one another.


class Mover:
    """Until the world changes otherwise, what it has moved floats: it passes over other things."""

    def __init__(self) -> None:
        self._afloat: _Afloat | None = None

    def move(self, world: World, box: Corners, way: complex) -> Moved:
        """Move what is in the box this way, or as nearly so as the tiling allows."""
        tiling = world.board.tiling
        is_exact = isinstance(tiling, Periodic)
        if isinstance(tiling, Periodic):
            way = lattice_step(tiling, way)
        low, high = box
        moved_box = (low + way, high + way)
        load = self._load_in(world, box)
        if load is None:
            return Moved(moved_box, lost=0)
        self._take_up(world, box)
        load = load._replace(pivot=load.pivot + way)
        return self._put_down(world, load, moved_box if is_exact else None)

    def transform(self, world: World, box: Corners, change: Callable[[Clip], Clip]) -> Moved:
        """Turn or flip what is in the box about its middle."""
        load = self._load_in(world, box)
        if load is None:
            raise InputError("There is nothing in the selection")
        load = load._replace(clip=change(load.clip))
        self._take_up(world, box)
        return self._put_down(world, load, box=None)

    def _floating_in(self, world: World, box: Corners) -> _Afloat | None:
        afloat = self._afloat
        if afloat and (afloat.box, afloat.moment) == (box, (world, world.revision, world.anchor)):
            return afloat
        return None

    def _load_in(self, world: World, box: Corners) -> _Load | None:
        afloat = self._floating_in(world, box)
        return afloat.load if afloat else _lift(world, box)

    def _take_up(self, world: World, box: Corners) -> None:
        afloat = self._floating_in(world, box)
        clear_ground(world, *box)
        if afloat:
            _put_shifted(world, afloat.covered, afloat.covered.lifted_from)

    def _put_down(self, world: World, load: _Load, box: Corners | None) -> Moved:
        """Put it down in this box or, with none, in one that fits it closely."""
        shift = load.clip.shift_to(world.board, load.pivot)
        centres = load.clip.centres + shift
        if box is None:
            low, high = bounding_box(_landing_places(world.board, centres))
            box = (low - ROUND_CENTRES, high + ROUND_CENTRES)
        covered = _ground_of(Clip.of_box(world, *box))
        _move_creatures(world, load.masses, centres[load.ground_count :])
        lost = _put_shifted(world, load.clip.only(slice(load.ground_count)), shift)
        self._afloat = _Afloat(load, box, covered, (world, world.revision, world.anchor))
        return Moved(box, lost)


def _landing_places(board: Board, centres: Points) -> Points:
    """Return the centres of the tiles on which these land. If a tiling repeats, they are those."""
    if isinstance(board.tiling, Periodic):
        return centres
    tiles = board.tiles_roughly_at(centres)
    return np.where(tiles == OFF_BOARD, centres, board.centres(tiles))


def _put_shifted(world: World, clip: Clip, shift: complex) -> int:
    """Add a clip just so far from where it lies. Return how many of its tiles were lost."""
    if len(clip.centres) == 0:
        return 0
    if world.unbounded:
        return clip.put_down(world, clip.middle + shift)
    return clip.put_shifted(world, shift)


def _ground_of(clip: Clip) -> Clip:
    """Return its Life and terrain alone."""
    return clip.only((clip.life | clip.terrain) != 0)


def _lift(world: World, box: Corners) -> _Load | None:
    """Return a copy of what is to move, if anything is."""
    if max(map(abs, box)) > _WIDEST_MOVE:
        raise InputError(f"what is moved must lie within {_WIDEST_MOVE:,} tiles of the view")
    in_box = Clip.of_box(world, *box)
    ground = _ground_of(in_box)
    centres = [ground.centres + ground.lifted_from]
    masses = {}
    for record, indices in in_box.creatures:
        if 2 * len(indices) > record.mass:
            one_cell = complex(in_box.centres[indices[0]]) + in_box.lifted_from
            body = world.board.centres(world.creatures.body(record.number)) + world.origin
            centres.append(one_cell + world.board.shortest(body - one_cell))
            masses[int(record.number)] = int(record.mass)
    bare = (0, sum(masses.values()))
    clip = replace(
        ground,
        centres=np.concatenate(centres),
        life=np.pad(ground.life, bare),
        terrain=np.pad(ground.terrain, bare),
    )
    return _Load(clip, masses, clip.middle) if len(clip.centres) else None


def _move_creatures(world: World, masses: dict[int, int], centres: Points) -> None:
    """Give each creature in turn so many of the tiles with these centres."""
    if not masses:
        return
    low, high = bounding_box(centres)
    cover(world, (low + high) / 2, abs(high - low) / 2)
    tiles = world.board.tiles_roughly_at(centres - world.origin)
    ends = np.cumsum(list(masses.values()))
    bodies.relocate(world, dict(zip(masses, np.split(tiles, ends[:-1]), strict=True)))
