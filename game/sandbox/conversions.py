"""New worlds that are made from the sandbox's own, which stays as it is."""

from dataclasses import replace

from engine.base.progress import Progress
from engine.board.boards import board_for
from engine.board.lattice import Lattice
from engine.board.tilings import Tiling, tiling_named
from engine.editing.conversion import moved_to, opened_out
from engine.formats.boxing import ROOM_TO_RUN, boxed
from engine.life.rules import Rule, parse_rule
from engine.plane.limits import runs_on_a_plane
from engine.recipes.recipe import Recipe
from engine.world import World
from game.content.rules import lively_rule
from game.system.seeds import any_seed

_CLEAN_SIZE = (48, 27)  # Tiles in view, on a clean plane. They are large enough to draw on.


def clean_recipe(tiling: Tiling, rule: Rule) -> Recipe:
    """Return the recipe for an empty world: an open plane, if this tiling and rule can have one."""
    if runs_on_a_plane(tiling, rule):
        return Recipe(tiling.name, str(rule), _CLEAN_SIZE, "open", fill=0, seed=any_seed())
    return Recipe(tiling.name, str(rule), fill=0, seed=any_seed())


def rule_of_floor(tiling: Tiling, rule: Rule, sight: str | None) -> Rule:
    """Return the rule for an empty world like this one. A hall's is for seats alone."""
    return parse_rule(tiling.default_rule).rule if sight else rule


def with_size(world: World, size: tuple[int, int], progress: Progress) -> World:
    old = _bounded(world)
    board = board_for(old.board.tiling, *size, old.board.wraps)
    return moved_to(old, board, old.rule, progress)


def with_edges(world: World, progress: Progress, *, wraps: bool) -> World:
    old = _bounded(world)
    board = replace(old.board, wraps=wraps) if isinstance(old.board, Lattice) else old.board
    return moved_to(old, board, old.rule, progress)


def with_tiling(world: World, tiling_name: str, progress: Progress) -> World:
    """Return the world on another tiling, under a rule that suits it."""
    old = _bounded(world)
    tiling = tiling_named(tiling_name)
    width = max(1, round(old.board.extent.real))
    height = max(1, round(old.board.extent.imag))
    board = board_for(tiling, width, height, old.board.wraps)
    if old.sight:
        rule = old.rule
    elif old.fertile:
        rule = parse_rule(lively_rule(tiling_name)).rule
    else:
        rule = parse_rule(tiling.default_rule).rule
    carried = moved_to(old, board, rule, progress)
    if world.unbounded and isinstance(board, Lattice):
        return opened_out(carried, progress)
    return carried


def _bounded(world: World) -> World:
    """Return the world or, if it is an open plane, a walled copy of all that it holds."""
    return boxed(world, ROOM_TO_RUN) if world.unbounded else world
