"""Building the world that a recipe describes."""

import math

import numpy as np

from engine import gallery, meadow
from engine.board.addresses import lattice_step
from engine.board.board import OFF_BOARD
from engine.board.lattice import Lattice
from engine.chance import coin_flips, draws, seeded
from engine.creatures.growing import grow_box, grow_disc
from engine.creatures.strategies import GRAZE, strategy_named
from engine.errors import InputError
from engine.formats.drawing import Drawing, centres_of
from engine.formats.layout import SeatLayout
from engine.formats.saved import from_document, to_document
from engine.life.terrain import FLOOR, SEAT
from engine.patterns import Pattern
from engine.progress import Progress, unwatched
from engine.recipe import SOUP_FILL, Body, Flock, Recipe, rule_for
from engine.sowing import sow_disc
from engine.world import World

_SEAT_SHARE = 0.8  # Of the tiles in a generated hall.
_PATCH_SHARE = 0.3  # Of the board, that patches of soup would cover if none overlapped.
_TRIES = 200  # To find room for one creature.
_FOUNDERS_VARY = 0.6
_ROWS_AT_ONCE = 32


def build(recipe: Recipe, progress: Progress = unwatched) -> World:
    if recipe.saved is not None:
        world = from_document(recipe.saved, progress)
        if recipe.rule is not None:
            world.set_rule(rule_for(world.board.tiling, recipe.rule))
        return world
    recipe.check()
    board = recipe.board()
    board.prepare(progress)
    world = World(board, recipe.chosen_rule(), recipe.seed, recipe.seating)
    world.fertile, world.unbounded = recipe.fertile, recipe.unbounded
    if recipe.layout:
        _lay_out(world, recipe.layout)
    elif recipe.seating:
        world.terrain[coin_flips(world.chance, len(world.terrain), _SEAT_SHARE)] = SEAT
    if recipe.soup:
        _sow(world, float(recipe.soup), recipe.patches)
    if recipe.drawing and isinstance(board, Lattice):
        _draw(world, board, recipe.drawing, recipe)
    for pattern, at in recipe.placed:
        _place(world, pattern, complex(at.real * board.extent.real, at.imag * board.extent.imag))
    for pattern, point in gallery.hang(board, recipe.gallery) if recipe.gallery else ():
        _place(world, pattern, point)
    for body in recipe.bodies:
        _add_body(world, body)
    for flock in recipe.flocks:
        _scatter(world, flock, progress)
    if world.sight:
        world.life[world.terrain != SEAT] = 0
    world.touch()
    return world


def reseeded(old: World, seed: int) -> World:
    """Fresh soup among the same walls and creatures. A hall is emptied instead."""
    if old.unbounded:  # Its board may have grown to any size.
        return build(Recipe(old.board.tiling.name, str(old.rule), seed=seed))
    world = from_document(to_document(old))
    world.chance, world.tick, world.life[:] = seeded(seed), 0, 0
    if not world.sight:
        _sow(world, SOUP_FILL, 0)
        world.life[world.terrain != FLOOR] = 0
    world.touch()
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
    world.terrain[inside] = np.where(layout.seats[ys[inside], xs[inside]], SEAT, FLOOR)
    world.life[inside] = layout.taken[ys[inside], xs[inside]]


def _sow(world: World, fill: float, patches: int) -> None:
    board = world.board
    if not patches:
        world.life |= coin_flips(world.chance, board.tile_count, fill).view(np.uint8)
    for _ in range(patches):
        radius = math.sqrt(_PATCH_SHARE * board.tile_count / patches / math.pi)
        sow_disc(board, world.terrain, world.life, world.chance, radius, fill)


def _draw(world: World, board: Lattice, drawing: Drawing, recipe: Recipe) -> None:
    """On a grid that the file states, the pattern lies where it says; otherwise in the middle."""
    tiling, grid = board.tiling, recipe.grid
    height, width = drawing.states.shape
    left, top, shift = int(drawing.odd), 0, 0j
    if grid and grid.width and grid.height and not recipe.size:
        x, y = drawing.corner or (-(width // 2), -(height // 2))
        left, top = x + grid.width // 2, y + grid.height // 2
        if not (0 <= left <= grid.width - width and 0 <= top <= grid.height - height):
            left, top = (grid.width - width) // 2, (grid.height - height) // 2
        if min(left, top) < 0:
            raise InputError(f"the pattern is larger than its {grid.width}x{grid.height} grid")
        left += tiling.name == "triangular" and (left + top + drawing.odd) % 2
    else:
        halfway = np.array([[left + width // 2], [height // 2]], np.int32)
        shift = lattice_step(tiling, board.middle - centres_of(tiling, board.motif, *halfway)[0])
    before = world.population
    for first in range(0, height, _ROWS_AT_ONCE):
        rows = drawing.states[first : first + _ROWS_AT_ONCE]
        ys, xs = (each.astype(np.int32) for each in np.nonzero(rows))
        centres = centres_of(tiling, board.motif, xs + left, ys + first + top) + shift
        tiles = board.tiles_roughly_at(centres)
        world.life[tiles[tiles != OFF_BOARD]] = rows[ys, xs][tiles != OFF_BOARD]
    if not before and world.population < np.count_nonzero(drawing.states):
        raise InputError(f"the pattern is {width}x{height}, which is too large for this board")
    world.tick = drawing.tick


def _place(world: World, pattern: Pattern, point: complex) -> None:
    tiles = pattern.tiles_on(world.board, point)
    if OFF_BOARD in tiles or len(np.unique(tiles)) < len(tiles):
        raise InputError(f"the {pattern.name} does not fit on this board; make it larger")
    world.life[tiles] = pattern.states


def _add_body(world: World, body: Body) -> None:
    tiles = grow_box(world.board, world.creatures.habitat, body.corner, body.sides)
    if len(tiles) < round(body.sides.real * body.sides.imag):
        raise InputError("the preset's creatures do not fit on this board; make it larger")
    world.creatures.add(tiles, strategy_named(body.strategy))


def _scatter(world: World, flock: Flock, progress: Progress) -> None:
    strategy = strategy_named(flock.strategy)
    for placed in range(flock.creatures):
        progress(placed / flock.creatures)
        for _ in range(_TRIES):
            seed = int(draws(world.chance, 1)[0] * world.board.tile_count)
            tiles = grow_disc(world.creatures.habitat, seed, flock.size)
            if len(tiles) == flock.size:
                break
        else:
            raise InputError(
                f"only {placed} of {flock.creatures} creatures of {flock.size} cells fit on this "
                "board; use fewer or smaller creatures, or a larger size"
            )
        creature = world.creatures.add(tiles, strategy, number=world.creatures.born + 1)
        if strategy == GRAZE:
            meadow.vary(creature, world.chance, _FOUNDERS_VARY)
