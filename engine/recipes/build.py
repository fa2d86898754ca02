"""Building the world that a recipe describes."""

import math

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.base.rng import Rng, coin_flips, draws, seeded
from engine.board.board import OFF_BOARD
from engine.board.lattice import Lattice
from engine.creatures.growing import grow_box, grow_disc
from engine.creatures.habitat import Habitat
from engine.creatures.strategies import Strategy, strategy_named
from engine.formats.boxing import ROOM_TO_RUN, boxed
from engine.formats.saved import copy_of, from_saved
from engine.lagoon.founding import found_grazers, found_hunters
from engine.lagoon.lagoon import Lagoon
from engine.lagoon.springs import springs_at, tints_of_nearest
from engine.lagoon.state import GENERATION_TICKS
from engine.life.layers import EVERY_TILE
from engine.life.patterns import Pattern
from engine.life.rules import SOUP_FILL, Rule
from engine.life.terrain import FLOOR, SEAT, WALL
from engine.plane.limits import runs_on_a_plane
from engine.recipes import gallery
from engine.recipes.apparatus import Apparatus
from engine.recipes.placing import open_out_round, put_drawing, put_layout
from engine.recipes.recipe import Body, Flock, Recipe, rule_for
from engine.steering import evolution
from engine.world import World

_SEAT_SHARE = 0.8  # Of the tiles in a generated hall.
_PATCH_SHARE = 0.3  # Of the board, that patches of soup would cover if none overlapped.
_TRIES_FOR_ONE_CREATURE = 200  # To find room for it.
_TRIES_IN_ONE_GAP = 3  # After which a gap between others is known to be too small.
_FIRST_GRAZERS_MUTATION = 0.6  # Far more than a child's, so that evolution has a choice at once.
_FIRST_GENERATIONS = 120  # Of a lagoon's Life, before anybody grazes it.


def build(recipe: Recipe, progress: Progress = unwatched) -> World:
    """Return the world that the recipe describes, or say why there can be none."""
    if recipe.saved is not None:
        world = from_saved(recipe.saved, progress)
        if recipe.rule is not None:
            world = _under_rule(world, rule_for(world.board.tiling, recipe.rule))
        return world

    recipe.check()
    world = _empty_world(recipe, progress)
    _add_seats(world, recipe)
    _add_life(world, recipe)
    if recipe.apparatus:
        _add_apparatus(world, recipe.apparatus)
    for body in recipe.bodies:
        _add_body(world, body)
    for flock in recipe.flocks:
        _add_flock(world, flock, progress)
    if recipe.lagoon:
        make_lagoon(world)
    return world


def _under_rule(world: World, rule: Rule) -> World:
    """Return the world under this rule. An open plane that cannot run it is walled in."""
    if world.unbounded and not runs_on_a_plane(world.board.tiling, rule):
        try:
            world = boxed(world, ROOM_TO_RUN)
        except InputError as error:
            raise InputError(f"the rule {rule} needs a bounded board, but {error}") from error
    world.set_rule(rule)
    return world


def reseeded(old: World, seed: int) -> World:
    """Return a new world with fresh soup among the same walls and creatures.

    A hall is emptied instead, and a lagoon founded afresh. An open plane is left with only a
    patch of soup. They all keep their fixtures and notes.
    """
    if old.unbounded or old.lagoon:
        return _made_afresh(old, seed)
    world = copy_of(old)
    world.rng = seeded(seed)
    world.tick = 0
    world.set_life(EVERY_TILE, 0)
    world.strip = None  # The soup reaches its ends.
    if not world.sight:
        _sow_evenly(world, SOUP_FILL)
        world.set_life(world.terrain != FLOOR, 0)
    return world


def _made_afresh(old: World, seed: int) -> World:
    """Return a new open plane or lagoon, with only the old one's fixtures and notes."""
    tiling = old.board.tiling.name
    if old.unbounded:
        world = build(Recipe(tiling, str(old.rule), edges="open", seed=seed))
        if old.fixtures:
            world.move_board(old.board_box)  # Their places are on that board.
    else:
        size = (round(old.board.extent.real), round(old.board.extent.imag))
        world = build(Recipe(tiling, str(old.rule), size, lagoon=True, seed=seed))
    for fixture in old.fixtures:
        world.fixtures.add(fixture)
    world.notes = old.notes
    return world


def make_lagoon(world: World, *, hunters: bool = True) -> None:
    """Give a new world springs, let them flow for a while, and then settle natives round them."""
    board = world.board
    seed = int(draws(world.rng, 1)[0] * 2**32)
    tint = tints_of_nearest(board, springs_at(board, seed, 0))
    world.lagoon = Lagoon(board, world.creatures, seed, tint)
    world.life_every = GENERATION_TICKS
    world.grow_life(_FIRST_GENERATIONS)
    found_grazers(world.lagoon, board, world.rng)
    if hunters:
        found_hunters(world.lagoon, board, world.rng)


def _empty_world(recipe: Recipe, progress: Progress) -> World:
    board = recipe.board()
    board.prepare(progress)
    world = World(board, recipe.chosen_rule(), recipe.seed, recipe.chosen_sight)
    world.fertile = recipe.fertile
    world.strip = recipe.strip
    return world


def _add_seats(world: World, recipe: Recipe) -> None:
    """Give a hall the seats of its layout, or else seats at random."""
    if recipe.layout:
        put_layout(world, recipe.layout)
    elif recipe.chosen_sight:
        seats = coin_flips(world.rng, world.board.tile_count, _SEAT_SHARE)
        world.set_terrain(seats, SEAT)


def _add_life(world: World, recipe: Recipe) -> None:
    """Sow the recipe's soup, and lay its patterns over that. A hall's floor stays empty."""
    board = world.board
    fill = float(recipe.chosen_fill)  # An int would compile the kernel a second time.
    if fill and recipe.patches:
        _sow_patches(world, fill, recipe.patches)
    elif fill:
        _sow_evenly(world, fill)

    if recipe.drawing and isinstance(board, Lattice):
        if recipe.unbounded:
            open_out_round(world, board, recipe.drawing)
        else:
            put_drawing(world, board, recipe.drawing, recipe.board_grid)
    elif recipe.unbounded:
        world.open_out()
    for pattern, point in gallery.exhibits_of(recipe, board):
        _add_pattern(world, pattern, point)

    if world.sight:
        world.set_life(world.terrain != SEAT, 0)


def _sow_evenly(world: World, fill: float) -> None:
    """Bring this share of the tiles to life. Seats that are already taken stay so."""
    soup = coin_flips(world.rng, world.board.tile_count, fill).view(np.uint8)
    soup |= world.life
    world.set_life(EVERY_TILE, soup)


def _sow_patches(world: World, fill: float, patches: int) -> None:
    patch_area = _PATCH_SHARE * world.board.tile_count / patches
    for _ in range(patches):
        world.sow_disc(radius=math.sqrt(patch_area / math.pi), fill=fill)


def _add_pattern(world: World, pattern: Pattern, point: complex) -> None:
    tiles = pattern.tiles_on(world.board, point)
    wraps_onto_itself = len(np.unique(tiles)) < len(tiles)
    if OFF_BOARD in tiles or wraps_onto_itself:
        raise InputError(f"the {pattern.name} does not fit on this board; make it larger")
    world.set_life(tiles, pattern.states)


def _add_apparatus(world: World, apparatus: Apparatus) -> None:
    walls = apparatus.walls_on(world.board)
    world.set_life(walls, 0)
    world.set_terrain(walls, WALL)
    for fixture in apparatus.fixtures_on(world.board):
        world.fixtures.add(fixture)


def _add_body(world: World, body: Body) -> None:
    tiles = grow_box(world.board, world.creatures.habitat, body.corner, body.sides)
    area = round(body.sides.real * body.sides.imag)
    if len(tiles) < area:
        raise InputError("the preset's creatures do not fit on this board; make it larger")
    world.creatures.add(tiles, strategy_named(body.strategy))


def _add_flock(world: World, flock: Flock, progress: Progress) -> None:
    """Scatter the flock's creatures at random, in a world from which none has yet been removed."""
    roster = world.creatures
    strategy = strategy_named(flock.strategy)
    failures = np.zeros(world.board.tile_count, np.uint8)
    for placed in range(flock.creatures):
        progress(placed / flock.creatures)
        tiles = _find_room(roster.habitat, world.rng, flock.size, failures)
        if tiles is None:
            raise InputError(
                f"only {placed} of {flock.creatures} creatures of {flock.size} cells fit on this "
                "board; use fewer or smaller creatures, or a larger size"
            )
        next_number = roster.born + 1  # This saves a search for the lowest free one.
        creature = roster.add(tiles, strategy, number=next_number)
        if strategy == Strategy.GRAZE:
            evolution.vary(creature, world.rng, _FIRST_GRAZERS_MUTATION)


def _find_room(habitat: Habitat, rng: Rng, size: int, failures: Bytes) -> Ints | None:
    """Return the tiles of a round body somewhere, or None if no room turns up.

    `failures` counts, for each tile, the bodies that have filled it and still fallen short.
    """
    tile_count = len(failures)
    for _ in range(_TRIES_FOR_ONE_CREATURE):
        first_tile = int(draws(rng, 1)[0] * tile_count)
        if failures[first_tile] >= _TRIES_IN_ONE_GAP:
            continue
        tiles = grow_disc(habitat, first_tile, size)
        if len(tiles) == size:
            return tiles
        failures[tiles] += 1
    return None
