"""Building the world that a recipe describes."""

import math

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.rng import coin_flips, draws, seeded
from engine.board.board import OFF_BOARD
from engine.board.lattice import Lattice
from engine.creatures.growing import grow_box, grow_disc
from engine.creatures.strategies import Strategy, strategy_named
from engine.formats.saved import copy_of, from_saved
from engine.formats.seating import SeatLayout
from engine.life.layers import EVERY_TILE
from engine.life.patterns import Pattern
from engine.life.rules import SOUP_FILL
from engine.life.terrain import FLOOR, SEAT
from engine.recipes import gallery
from engine.recipes.placing import put_drawing
from engine.recipes.recipe import Body, Flock, Recipe, rule_for
from engine.steering import evolution
from engine.world import World

_SEAT_SHARE = 0.8  # Of the tiles in a generated hall.
_PATCH_SHARE = 0.3  # Of the board, that patches of soup would cover if none overlapped.
_TRIES = 200  # To find room for one creature.
_TRIES_IN_ONE_GAP = 3  # After which a gap between others is known to be too small.
_FOUNDERS_VARY = 0.6


def build(recipe: Recipe, progress: Progress = unwatched) -> World:
    if recipe.saved is not None:
        world = from_saved(recipe.saved, progress)
        if recipe.rule is not None:
            world.set_rule(rule_for(world.board.tiling, recipe.rule))
        return world
    recipe.check()
    board = recipe.board()
    board.prepare(progress)
    world = World(board, recipe.chosen_rule(), recipe.seed, recipe.seating)
    world.fertile = recipe.fertile
    world.unbounded = recipe.unbounded
    world.strip = recipe.strip
    if recipe.layout:
        _lay_out(world, recipe.layout)
    elif recipe.seating:
        world.set_terrain(coin_flips(world.rng, board.tile_count, _SEAT_SHARE), SEAT)
    if recipe.soup:
        _sow(world, float(recipe.soup), recipe.patches)
    if recipe.drawing and isinstance(board, Lattice):
        put_drawing(world, board, recipe.drawing, None if recipe.size else recipe.grid)
    for pattern, at in recipe.placed:
        _place(world, pattern, complex(at.real * board.extent.real, at.imag * board.extent.imag))
    for pattern, point in gallery.hang(board, recipe.gallery) if recipe.gallery else ():
        _place(world, pattern, point)
    for body in recipe.bodies:
        _add_body(world, body)
    for flock in recipe.flocks:
        _scatter(world, flock, progress)
    if world.sight:
        world.set_life(world.terrain != SEAT, 0)
    return world


def reseeded(old: World, seed: int) -> World:
    """Fresh soup among the same walls and creatures. A hall is emptied instead."""
    if old.unbounded:  # Its board may have grown to any size.
        return build(Recipe(old.board.tiling.name, str(old.rule), seed=seed))
    world = copy_of(old)
    world.rng = seeded(seed)
    world.tick = 0
    world.set_life(EVERY_TILE, 0)
    world.strip = None  # The soup reaches its ends.
    if not world.sight:
        _sow(world, SOUP_FILL, 0)
        world.set_life(world.terrain != FLOOR, 0)
    return world


def _lay_out(world: World, layout: SeatLayout) -> None:
    """Squares take the layout as it is. Other tiles take whatever lies under their centres."""
    board, (width, height) = world.board, layout.size
    margin = board.extent - complex(width, height)
    if board.tiling.name == "square" and min(margin.real, margin.imag) < 0:
        raise InputError(f"the layout needs a board of at least {width}x{height}")
    corner = complex(round(margin.real) // 2, round(margin.imag) // 2)
    centres = board.centres(board.all_tiles()) - corner
    xs, ys = np.floor(centres.real).astype(np.int32), np.floor(centres.imag).astype(np.int32)
    inside = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
    seats = layout.seats[ys[inside], xs[inside]]
    taken = layout.taken[ys[inside], xs[inside]]
    world.set_terrain(inside, np.where(seats, SEAT, FLOOR))
    world.set_life(inside, taken.astype(np.uint8))


def _sow(world: World, fill: float, patches: int) -> None:
    board = world.board
    if not patches:
        soup = coin_flips(world.rng, board.tile_count, fill).view(np.uint8)
        soup |= world.life
        world.set_life(EVERY_TILE, soup)
    for _ in range(patches):
        radius = math.sqrt(_PATCH_SHARE * board.tile_count / patches / math.pi)
        world.sow_disc(radius, fill)


def _place(world: World, pattern: Pattern, point: complex) -> None:
    tiles = pattern.tiles_on(world.board, point)
    if OFF_BOARD in tiles or len(np.unique(tiles)) < len(tiles):
        raise InputError(f"the {pattern.name} does not fit on this board; make it larger")
    world.set_life(tiles, pattern.states)


def _add_body(world: World, body: Body) -> None:
    tiles = grow_box(world.board, world.creatures.habitat, body.corner, body.sides)
    if len(tiles) < round(body.sides.real * body.sides.imag):
        raise InputError("the preset's creatures do not fit on this board; make it larger")
    world.creatures.add(tiles, strategy_named(body.strategy))


def _scatter(world: World, flock: Flock, progress: Progress) -> None:
    strategy = strategy_named(flock.strategy)
    failures = np.zeros(world.board.tile_count, np.uint8)
    for placed in range(flock.creatures):
        progress(placed / flock.creatures)
        tiles = _find_room(world, flock.size, failures)
        if tiles is None:
            raise InputError(
                f"only {placed} of {flock.creatures} creatures of {flock.size} cells fit on this "
                "board; use fewer or smaller creatures, or a larger size"
            )
        creature = world.creatures.add(tiles, strategy, number=world.creatures.born + 1)
        if strategy == Strategy.GRAZE:
            evolution.vary(creature, world.rng, _FOUNDERS_VARY)


def _find_room(world: World, size: int, failures: Bytes) -> Ints | None:
    """Return the tiles of a round body somewhere, or None if no room turns up.

    `failures` counts, for each tile, the bodies that have filled it and still fallen short.
    """
    for _ in range(_TRIES):
        seed = int(draws(world.rng, 1)[0] * world.board.tile_count)
        if failures[seed] >= _TRIES_IN_ONE_GAP:
            continue
        tiles = grow_disc(world.creatures.habitat, seed, size)
        if len(tiles) == size:
            return tiles
        failures[tiles] += 1
    return None
