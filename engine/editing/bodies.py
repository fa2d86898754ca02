"""Making and cutting creatures by hand. Every body stays in one piece."""

import cmath

import numpy as np

from engine.base.arrays import Ints
from engine.board.board import OFF_BOARD, Board
from engine.board.geometry import points_along
from engine.creatures.growing import grow_disc
from engine.creatures.habitat import legal_moves
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.strategies import Strategy
from engine.life.terrain import WALL
from engine.world import World

TRAITS = ("marking", "pace", "sense", "split", "generation")
_BANK_WIDTH = 3.0  # More than the distance between any two tiles that share an edge.


def pieces_of(board: Board, tiles: Ints, banks: Ints | None = None) -> list[Ints]:
    """Return the tiles, in groups that are joined by edges, largest first.

    A tile whose entry in `banks` is -1 is not joined directly to one whose entry is 1.
    """
    if banks is None:
        banks = np.zeros_like(tiles)
    bank = dict(zip(tiles.tolist(), banks.tolist(), strict=True))
    runs = board.edge_runs
    kinds = runs.kind[np.searchsorted(runs.starts, tiles, side="right") - 1]
    rings = dict(zip(tiles.tolist(), (tiles[:, None] + runs.offsets[kinds]).tolist(), strict=True))
    left = set(rings)
    pieces = []
    for seed in rings:
        if seed in left:
            left.remove(seed)
            piece = [seed]
            for tile in piece:
                beside = [other for other in rings[tile] if other in left]
                joined = [other for other in beside if bank[tile] * bank[other] >= 0]
                left.difference_update(joined)
                piece += joined
            pieces.append(np.array(piece, np.int32))
    return sorted(pieces, key=len, reverse=True)


def drop(world: World, point: complex, size: int, strategy: Strategy) -> Creature | None:
    """A round creature, as near to this size as there is room for."""
    if (seed := world.board.tile_at(point)) == OFF_BOARD:
        return None
    return shape(world, grow_disc(world.creatures.habitat, seed, size), strategy)


def shape(world: World, tiles: Ints, strategy: Strategy) -> Creature | None:
    """A creature of the largest vacant piece of these tiles."""
    vacant = (world.creatures.owner[tiles] == NOBODY) & (world.terrain[tiles] != WALL)
    if not vacant.any():
        return None
    largest_piece = pieces_of(world.board, tiles[vacant])[0]
    return world.creatures.add(largest_piece, strategy)


def remove_cells(world: World, tiles: Ints) -> None:
    """Take any cells off these tiles. What is left of each creature falls into its pieces."""
    roster = world.creatures
    for number, indices in by_owner(roster.owner[tiles]).items():
        body = roster.body(number)
        left = body[~np.isin(body, tiles[indices])]
        _part(world, number, pieces_of(world.board, left))


def cut(world: World, start: complex, end: complex) -> None:
    """Part every creature that the knife crosses, along its line. No cell is lost."""
    board = world.board
    heading = cmath.rect(1, cmath.phase(end - start))
    for number, wound in _wounds(world, start, end).items():
        body = world.creatures.body(number)
        ways = board.shortest(board.centres(body) - wound)
        aside = (ways * heading.conjugate()).imag
        banks = np.where(aside < 0, -1, 1)
        banks[abs(aside) > _BANK_WIDTH] = 0  # Left meets right again, half way round the board.
        _part(world, number, pieces_of(board, body, banks))


def _wounds(world: World, start: complex, end: complex) -> dict[int, complex]:
    """Return, for each creature on the line, the middle one of the points that lie in it."""
    points = points_along(start, end)
    tiles = world.board.tiles_roughly_at(points)
    owners = np.where(tiles == OFF_BOARD, NOBODY, world.creatures.owner[tiles])
    return {
        number: complex(points[indices[len(indices) // 2]])
        for number, indices in by_owner(owners).items()
    }


def by_owner(owners: Ints) -> dict[int, Ints]:
    """Return, for each creature that is named in `owners`, the indices at which it is."""
    owned = np.flatnonzero(owners != NOBODY).astype(np.int32)
    owned = owned[np.argsort(owners[owned], kind="stable")]
    numbers, starts = np.unique(owners[owned], return_index=True)
    return dict(zip(numbers.tolist(), np.split(owned, starts)[1:], strict=True))


def _part(world: World, number: int, pieces: list[Ints]) -> None:
    """The first piece is still the same creature. Whoever it was digesting goes free."""
    roster = world.creatures
    roster.free_captives(number)
    if pieces:
        roster.reshape(number, pieces[0])
        roster[number].mode = Mode.ROAM
    else:
        roster.remove(number)
    for piece in pieces[1:]:
        child = roster.add(piece, roster[number].strategy)
        for trait in TRAITS:
            setattr(child, trait, getattr(roster[number], trait))


def move_alone(world: World, number: int) -> None:
    """Give one steered creature a turn while time stands still for everything else."""
    world.step_alone(number)


def moves_from(world: World, tile: int) -> Ints:
    """The tiles that the cell on `tile` may move to."""
    habitat = world.creatures.habitat
    moves, offsets = (
        legal_moves(habitat, habitat.owner[tile], tile),
        habitat.offsets[habitat.kind[tile]],
    )
    return np.array(
        [tile + step for slot, step in enumerate(offsets) if moves >> slot & 1], np.int32
    )
