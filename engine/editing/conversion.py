"""Moving a world's contents to another board."""

import numpy as np

from engine.base.progress import Progress, unwatched
from engine.board.addresses import lattice_step
from engine.board.board import OFF_BOARD, Board
from engine.board.tilings import Periodic
from engine.editing import bodies
from engine.life.rules import Rule
from engine.world import World

_AT_ONCE = 1 << 18


def moved_to(old: World, board: Board, rule: Rule, progress: Progress = unwatched) -> World:
    """Middle to middle. Each new tile takes whatever lay under its centre."""
    board.prepare(progress)
    world = World(board, rule, int(old.rng[0]), old.sight)
    world.tick = old.tick
    world.fertile = old.fertile
    shift, same = old.board.middle - board.middle, board.tiling is old.board.tiling
    if same and isinstance(board.tiling, Periodic):
        origin = np.zeros(1, np.int32)  # Tile 0 has the first shape on every lattice.
        offset = complex(old.board.centres(origin)[0] - board.centres(origin)[0])
        shift = offset + lattice_step(board.tiling, shift - offset)
    reach = old.board.extent / 2
    for first in range(0, board.tile_count, _AT_ONCE):
        tiles = np.arange(first, min(first + _AT_ONCE, board.tile_count), dtype=np.int32)
        places = board.centres(tiles) + shift
        if old.board.wraps:  # It must not be repeated on a larger board.
            away = places - old.board.middle
            across = away.real - away.imag * old.board.lean / old.board.extent.imag
            inside = (abs(across) <= reach.real) & (abs(away.imag) <= reach.imag)
            tiles, places = tiles[inside], places[inside]
        sources = old.board.tiles_roughly_at(places)
        tiles, sources = tiles[sources != OFF_BOARD], sources[sources != OFF_BOARD]
        world.set_terrain(tiles, old.terrain[sources])
        world.set_life(tiles, old.life[sources])
        progress(first / board.tile_count)
    world.set_rule(rule)
    for number in old.creatures.numbers():
        _carry(old, number, world, shift, exactly=same)
    return world


def _carry(old: World, number: int, world: World, shift: complex, *, exactly: bool) -> None:
    """On the same tiling a body keeps its shape, if it can; on another, its number of cells."""
    creature, centres = old.creatures[number], old.board.centres(old.creatures.body(number)) - shift
    tiles = np.unique(world.board.tiles_roughly_at(centres))
    if exactly and OFF_BOARD not in tiles and len(bodies.pieces_of(world.board, tiles)) == 1:
        new = bodies.shape(world, tiles, creature.strategy)
    else:
        free = [
            tile for tile in tiles.tolist() if tile != OFF_BOARD and not world.creatures.owner[tile]
        ]
        places = world.board.centres(np.array(free, np.int32))
        heart = complex(places[abs(places - centres.mean()).argmin()]) if free else None
        new = (
            None
            if heart is None
            else bodies.drop(world, heart, int(creature.mass), creature.strategy)
        )
    for trait in ("hue", *bodies.TRAITS) if new else ():
        setattr(new, trait, getattr(creature, trait))
