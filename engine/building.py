"""Building the world that a recipe describes."""

import math

import numpy as np

from engine import gallery
from engine.board.board import OFF_BOARD
from engine.chance import below, coin_flips, uniform
from engine.creatures.growing import grow_box, grow_disc
from engine.creatures.strategies import strategy_named
from engine.errors import InputError
from engine.formats.layout import SeatLayout
from engine.life.terrain import FLOOR, SEAT
from engine.patterns import Pattern
from engine.recipe import Body, Recipe
from engine.world import World

_SEAT_SHARE = 0.8  # Of the tiles in a generated hall.
_PATCH_SHARE = 0.3  # Of the board, that patches of soup would cover if none overlapped.
_TRIES = 200  # To find room for one creature.


def build(recipe: Recipe) -> World:
    recipe.check()
    world = World(recipe.board(), recipe.chosen_rule(), recipe.seed, recipe.seating)
    if recipe.layout:
        _lay_out(world, recipe.layout)
    elif recipe.seating:
        world.terrain[coin_flips(world.chance, len(world.terrain), _SEAT_SHARE)] = SEAT
    if recipe.soup:
        _sow(world, float(recipe.soup), recipe.patches)
    extent = world.board.extent
    for pattern, at in recipe.placed:
        _place(world, pattern, complex(at.real * extent.real, at.imag * extent.imag))
    for pattern, point in gallery.hang(world.board, recipe.gallery) if recipe.gallery else ():
        _place(world, pattern, point)
    for body in recipe.bodies:
        _add_body(world, body)
    _scatter(world, recipe.creatures, recipe.creature_size, strategy_named(recipe.strategy))
    return world


def _lay_out(world: World, layout: SeatLayout) -> None:
    """Squares take the layout as it is. Other tiles take whatever lies under their centres."""
    board, (width, height) = world.board, layout.size
    if board.tiling.name == "square" and (width > board.columns or height > board.rows):
        raise InputError(f"the layout needs a board of at least {width}x{height}")
    margin = board.extent - complex(width, height)
    corner = complex(round(margin.real) // 2, round(margin.imag) // 2)
    centres = board.centres(np.arange(board.tile_count, dtype=np.int32)) - corner
    xs, ys = np.floor(centres.real).astype(np.int32), np.floor(centres.imag).astype(np.int32)
    inside = (xs >= 0) & (xs < width) & (ys >= 0) & (ys < height)
    world.terrain[inside] = np.where(layout.seats[ys[inside], xs[inside]], SEAT, FLOOR)
    world.life[inside] = layout.taken[ys[inside], xs[inside]]


def _sow(world: World, fill: float, patches: int) -> None:
    board = world.board
    alive = coin_flips(world.chance, board.tile_count, fill)
    if world.sight:
        alive &= world.terrain == SEAT
    if patches:
        radius = math.sqrt(_PATCH_SHARE * board.tile_count / patches / math.pi)
        sown = np.zeros_like(alive)
        for _ in range(patches):
            x, y = uniform(world.chance), uniform(world.chance)
            centre = complex(x * board.extent.real, y * board.extent.imag)
            sown[board.tiles_near(centre, radius)[0]] = True
        alive &= sown
    world.life |= alive


def _place(world: World, pattern: Pattern, point: complex) -> None:
    tiles = pattern.tiles_on(world.board, point)
    if OFF_BOARD in tiles or len(np.unique(tiles)) < len(tiles):
        raise InputError(f"the {pattern.name} does not fit on this board; make it larger")
    world.life[tiles] = 1


def _add_body(world: World, body: Body) -> None:
    tiles = grow_box(world.board, world.creatures.habitat, body.corner, body.sides)
    if len(tiles) < round(body.sides.real * body.sides.imag):
        raise InputError("the preset's creatures do not fit on this board; make it larger")
    world.creatures.add(tiles, strategy_named(body.strategy))


def _scatter(world: World, count: int, size: int, strategy: int) -> None:
    for placed in range(count):
        for _ in range(_TRIES):
            seed = below(world.chance, world.board.tile_count)
            tiles = grow_disc(world.creatures.habitat, seed, size)
            if len(tiles) == size:
                world.creatures.add(tiles, strategy)
                break
        else:
            raise InputError(
                f"only {placed} of {count} creatures of {size} cells fit on this board; "
                "use fewer or smaller creatures, or a larger size"
            )
