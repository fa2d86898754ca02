"""A recipe says what world to build. It is plain data, and checking it needs no numba."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.base.errors import InputError, require_known
from engine.board.board import MAX_SIDE, Board, check_size
from engine.board.boards import board_for
from engine.board.lattice import Lattice
from engine.board.tilings import Periodic, Tiling, periodic_named, tiling_named
from engine.creatures.strategies import STEERED, strategy_named
from engine.formats.drawing import CONWAY, FILE_TILINGS, Drawing, check_grid
from engine.formats.saved_schema import SavedWorld
from engine.formats.seating import SeatLayout
from engine.life.open_plane import Way
from engine.life.patterns import Pattern
from engine.life.rules import SOUP_FILL, Grid, Rule, RuleText, parse_rule
from engine.life.terrain import SEATING_RULES

DEFAULT_SIZE = (96, 54)
EDGES = ("wrap", "wall")
_PLANE_MARGIN = 48
_MOST_PATCHES = 500


class Body(NamedTuple):
    """A creature that starts as a rectangle."""

    corner: complex
    sides: complex
    strategy: str


class Flock(NamedTuple):
    """Round creatures, scattered at random."""

    creatures: int
    size: int = 49
    strategy: str = "random"


class Placed(NamedTuple):
    pattern: Pattern
    at: complex  # As shares of the board's width and height.


@dataclass(frozen=True)
class Recipe:
    """None leaves a choice to whatever else the recipe says, and then to a default."""

    tiling: str | None = None
    rule: str | None = None
    size: tuple[int, int] | None = None
    edges: str | None = None
    fill: float | None = None
    patches: int = 0  # Confines the soup to this many discs.
    fertile: bool = False
    sight: str | None = None
    seed: int = 0
    flocks: tuple[Flock, ...] = ()
    bodies: tuple[Body, ...] = ()
    placed: tuple[Placed, ...] = ()
    gallery: tuple[Pattern, ...] = ()
    layout: SeatLayout | None = None
    drawing: Drawing | None = None
    saved: SavedWorld | None = None  # Leaves nothing else to choose but the rule.

    @property
    def seating(self) -> str | None:
        return self.sight or ("adjacent" if self.layout else None)

    @property
    def soup(self) -> float:
        """The share of tiles that start alive: a soup, unless there is something else to see."""
        if self.fill is not None:
            return self.fill
        busy = (self.flocks, self.bodies, self.placed, self.gallery, self.seating, self.drawing)
        return 0.0 if any(busy) else SOUP_FILL

    @property
    def is_random(self) -> bool:
        """Whether it has nothing drawn or placed, and so would do for another seed or tiling."""
        return not (self.placed or self.gallery or self.layout or self.drawing or self.saved)

    def resized(self, size: tuple[int, int]) -> "Recipe":
        """With its patches of soup as thick as before."""
        width, height = self.size or DEFAULT_SIZE
        patches = round(self.patches * size[0] * size[1] / (width * height))
        return replace(self, size=size, patches=patches if patches <= _MOST_PATCHES else 0)

    @property
    def steered(self) -> bool:
        """Whether the world will have, or may have, steered creatures."""
        if self.saved is not None and self.saved.creatures:
            return True
        names = [flock.strategy for flock in self.flocks]
        names += [body.strategy for body in self.bodies]
        return any(strategy_named(name) in STEERED for name in names)

    def _written(self) -> list[RuleText]:
        """The recipe's own rule, and then its file's."""
        texts = (self.rule, self.drawing.rule if self.drawing else None)
        return [parse_rule(text) for text in texts if text is not None]

    @property
    def grid(self) -> Grid | None:
        return next((each.grid for each in self._written() if each.grid), None)

    @property
    def _asks_for_a_fixed_board(self) -> bool:
        return bool(self.size or self.edges or self.soup or self.seating)

    @property
    def unbounded(self) -> bool:
        """Whether the world is an open plane."""
        bounded = self.grid and (self.grid.width or self.grid.height)
        return self.drawing is not None and not (bounded or self._asks_for_a_fixed_board)

    @property
    def strip(self) -> Way | None:
        """The way in which a pattern's grid has no end, if it is bounded in the other."""
        grid = self.grid
        if not (self.drawing and grid) or self._asks_for_a_fixed_board or grid.shift:
            return None
        if grid.width and not grid.height:
            return "down"
        if grid.height and not grid.width:
            return "across"
        return None

    def chosen_tiling(self) -> Tiling:
        implied = next((each.tiling for each in self._written() if each.tiling), None)
        tiling = tiling_named(self.tiling if self.tiling is not None else implied or "square")
        if implied and implied != tiling.name:
            raise InputError(
                f"the rule is written for {implied} tiles, not {tiling.name}; "
                "drop its last letter or change the tiling"
            )
        if self.drawing and tiling.name not in FILE_TILINGS:
            choices = ", ".join(FILE_TILINGS)
            raise InputError(f"a pattern file cannot lie on {tiling.name} tiles, only {choices}")
        return tiling

    def chosen_rule(self) -> Rule:
        if written := self._written():
            return written[0].rule
        if self.seating:
            return SEATING_RULES[self.seating]
        return parse_rule(CONWAY if self.drawing else self.chosen_tiling().default_rule).rule

    def board(self) -> Board:
        tiling, grid = self.chosen_tiling(), self.grid
        wraps = self.edges == "wrap" if self.edges else None
        if grid and (grid.width or grid.height) and not self.size:
            return _bounded(periodic_named(tiling.name), grid, wraps)
        size = self.layout.size if self.layout else DEFAULT_SIZE
        if self.drawing and isinstance(tiling, Periodic):
            size = _room_for(self.drawing, tiling)
        if wraps is None:
            wraps = grid.wraps if grid else not self.seating
        return board_for(tiling, *(self.size or size), wraps and not self.unbounded)

    def check(self) -> None:
        """Refuse whatever can be seen to be wrong without building the world."""
        if self.saved is not None:
            return
        if self.size:
            check_size(*self.size)
        if self.edges is not None:
            require_known("kind of edge", self.edges, EDGES)
        if self.sight is not None:
            require_known("sight", self.sight, SEATING_RULES)
        if not 0 <= self.soup <= 1:
            raise InputError(f"the fill is a share from 0 to 1, such as 0.35, not {self.soup:g}")
        board, rule = self.board(), self.chosen_rule()
        rule.check_fits(board.tiling)
        if self.unbounded and 0 in rule.birth:
            raise InputError(
                f"the rule {rule} would fill an open plane at once; give the board a --size"
            )
        if self.drawing and self.drawing.states.max(initial=0) >= rule.states:
            raise InputError(f"the pattern has more states than the rule {rule}")
        self._check_contents(board)

    def _check_contents(self, board: Board) -> None:
        tiles = round(board.extent.real * board.extent.imag)
        for count, size, strategy in self.flocks:
            strategy_named(strategy)
            if count < 0 or size < 1:
                raise InputError("there must be 0 or more creatures, each of 1 cell or more")
            if count * size > tiles:
                raise InputError(
                    f"{count} creatures of {size} cells do not fit on {tiles} tiles; "
                    "use fewer or smaller creatures, or a larger size"
                )
        for pattern in (*self.gallery, *(placed.pattern for placed in self.placed)):
            if pattern.tiling is not board.tiling:
                raise InputError(
                    f"the {pattern.name} is a pattern of {pattern.tiling.name} tiles, "
                    f"and cannot be put on {board.tiling.name} ones"
                )


def rule_for(tiling: Tiling, text: str) -> Rule:
    """A new rule for a board that already exists."""
    recipe = Recipe(tiling.name, text)
    recipe.chosen_tiling()
    if recipe.grid:
        raise InputError(f"the rule {text!r} has a grid, but the board is given; leave it out")
    return recipe.chosen_rule()


def _room_for(drawing: Drawing, tiling: Periodic) -> tuple[int, int]:
    rows, columns = drawing.states.shape
    width = (columns / len(tiling.shapes) + rows / 2 * (tiling.name == "hexagonal")) * tiling.a
    sides = zip((width, rows * tiling.b.imag), DEFAULT_SIZE, strict=True)
    wide, tall = (min(max(round(side) + _PLANE_MARGIN, least), MAX_SIDE) for side, least in sides)
    return wide, tall


def _bounded(tiling: Periodic, grid: Grid, wraps: bool | None) -> Board:
    """The board that is one of Golly's bounded grids. An unbounded side is as long as it can be."""
    width, height = grid.width or MAX_SIDE, grid.height or MAX_SIDE
    check_grid(grid, tiling.name)
    wraps = grid.wraps if wraps is None else wraps
    shift = grid.shift % width
    squared_off = grid.shift and height % 2 == 0 and shift == -height // 2 % width
    if tiling.name == "hexagonal" and wraps and squared_off:
        return Lattice(tiling, width, height // 2, wraps)
    if shift:
        raise InputError("a torus with a shifted seam is not supported; take the shift out")
    if tiling.name in ("square", "hexagonal"):
        return Lattice(tiling, width, height, wraps, slanted=tiling.name == "hexagonal")
    if tiling.name != "triangular":
        return Lattice.sized(tiling, width, height, wraps)
    if width % 2 or height % 2 or not grid.wraps:
        raise InputError("a bounded grid of triangles must be a torus with even sides")
    return Lattice(tiling, width // 2, height // 2, wraps)
