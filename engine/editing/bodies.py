"""Making and cutting creatures by hand. Every body stays in one piece."""

import numpy as np

from engine.arrays import Ints
from engine.board.board import OFF_BOARD, Board
from engine.creatures.growing import grow_disc
from engine.creatures.habitat import legal_moves
from engine.creatures.record import NOBODY, ROAM, Creature
from engine.creatures.strategies import FROZEN
from engine.life.terrain import WALL
from engine.steering.steer import steer
from engine.world import World

TRAITS = ("marking", "pace", "sense", "split", "generation")


def pieces_of(board: Board, tiles: Ints) -> list[Ints]:
    """The tiles, in groups that are joined by edges, largest first."""
    runs, left, pieces = board.edge_runs, set(tiles.tolist()), []
    kinds = runs.kind[np.searchsorted(runs.starts, tiles, side="right") - 1]
    rings = dict(zip(tiles.tolist(), (tiles[:, None] + runs.offsets[kinds]).tolist(), strict=True))
    for seed in rings:
        if seed in left:
            left.remove(seed)
            piece = [seed]
            for tile in piece:
                joined = [other for other in rings[tile] if other in left]
                left.difference_update(joined)
                piece += joined
            pieces.append(np.array(piece, np.int32))
    return sorted(pieces, key=len, reverse=True)


def drop(world: World, point: complex, size: int, strategy: int) -> Creature | None:
    """A round creature, as near to this size as there is room for."""
    if (seed := world.board.tile_at(point)) == OFF_BOARD:
        return None
    return shape(world, grow_disc(world.creatures.habitat, seed, size), strategy)


def shape(world: World, tiles: Ints, strategy: int) -> Creature | None:
    """A creature of the largest vacant piece of these tiles."""
    vacant = (world.creatures.owner[tiles] == NOBODY) & (world.terrain[tiles] != WALL)
    if not vacant.any():
        return None
    creature = world.creatures.add(pieces_of(world.board, tiles[vacant])[0], strategy)
    world.touch(terrain=False)
    return creature


def remove_cells(world: World, tiles: Ints) -> None:
    roster = world.creatures
    for number in np.unique(roster.owner[tiles]).tolist():
        if number != NOBODY:
            body = roster.body(number)
            _part(world, number, pieces_of(world.board, body[~np.isin(body, tiles)]))


def cut(world: World, start: complex, end: complex, crossed: Ints) -> None:
    """Part every creature on the `crossed` tiles along the knife's line. No cell is lost."""
    roster, board = world.creatures, world.board
    for number in np.unique(roster.owner[crossed]).tolist():
        if number != NOBODY:
            tiles, ways = board.tiles_near(
                (start + end) / 2, abs(end - start) + _span(world, number)
            )
            own = roster.owner[tiles] == number
            left = tiles[own & ((ways * (end - start).conjugate()).imag < 0)]
            sides = (left, np.setdiff1d(roster.body(number), left))
            pieces = [piece for side in sides for piece in pieces_of(board, side)]
            _part(world, number, sorted(pieces, key=len, reverse=True))


def _span(world: World, number: int) -> float:
    centres = world.board.centres(world.creatures.body(number))
    return float(np.hypot(np.ptp(centres.real), np.ptp(centres.imag))) + 2


def _part(world: World, number: int, pieces: list[Ints]) -> None:
    """The first piece is still the same creature. Whoever it was digesting goes free."""
    roster = world.creatures
    roster.table["captor"][roster.table["captor"] == number] = NOBODY
    if pieces:
        roster.reshape(number, pieces[0])
        roster[number].mode = ROAM
    else:
        roster.remove(number)
    for piece in pieces[1:]:
        child = roster.add(piece, roster[number].strategy)
        for trait in TRAITS:
            setattr(child, trait, getattr(roster[number], trait))
    world.touch(terrain=False)


def move_alone(world: World, number: int) -> None:
    """Give one steered creature a turn while time stands still for everything else."""
    strategies = world.creatures.table["strategy"]
    before = strategies.copy()
    strategies[np.arange(len(before)) != number] = FROZEN
    steer(world.pond())
    strategies[:] = before
    world.touch(terrain=False)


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
