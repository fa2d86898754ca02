"""A recipe says what world to build. It is plain data, and checking it needs no numba."""

from dataclasses import dataclass
from typing import NamedTuple

from engine.board.board import Board, check_size
from engine.board.tilings import Tiling, tiling_named
from engine.creatures.strategies import strategy_named
from engine.errors import InputError, require_known
from engine.formats.layout import SeatLayout
from engine.life.rules import Rule, parse_rule
from engine.life.terrain import SEATING_RULES
from engine.patterns import Pattern

DEFAULT_SIZE = (96, 54)
SOUP_FILL = 0.35
EDGES = ("wrap", "wall")


class Body(NamedTuple):
    """A creature that starts as a rectangle."""

    corner: complex
    sides: complex
    strategy: str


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
    creatures: int = 0
    creature_size: int = 49
    strategy: str = "random"
    sight: str | None = None
    seed: int = 0
    bodies: tuple[Body, ...] = ()
    placed: tuple[Placed, ...] = ()
    gallery: tuple[Pattern, ...] = ()
    layout: SeatLayout | None = None

    @property
    def seating(self) -> str | None:
        return self.sight or ("adjacent" if self.layout else None)

    @property
    def soup(self) -> float:
        """The share of tiles that start alive: a soup, unless there is something else to see."""
        if self.fill is not None:
            return self.fill
        busy = self.creatures or self.bodies or self.placed or self.gallery or self.seating
        return 0.0 if busy else SOUP_FILL

    def chosen_tiling(self) -> Tiling:
        implied = parse_rule(self.rule).tiling if self.rule is not None else None
        tiling = tiling_named(self.tiling if self.tiling is not None else implied or "square")
        if implied and implied != tiling.name:
            raise InputError(
                f"the rule {self.rule} is for {implied} tiles, not {tiling.name}; "
                "drop its last letter or change the tiling"
            )
        return tiling

    def chosen_rule(self) -> Rule:
        if self.rule is None and self.seating:
            return SEATING_RULES[self.seating]
        return parse_rule(self.chosen_tiling().default_rule if self.rule is None else self.rule).rule

    def board(self) -> Board:
        size, wraps = self.layout.size if self.layout else DEFAULT_SIZE, not self.seating
        if self.rule is not None and (grid := parse_rule(self.rule).grid):
            size, wraps = (grid.width, grid.height), grid.wraps
        if self.edges:
            wraps = self.edges == "wrap"
        return Board.sized(self.chosen_tiling(), *(self.size or size), wraps)

    def check(self) -> None:
        """Refuse whatever can be seen to be wrong without building the world."""
        if self.size:
            check_size(*self.size)
        if self.edges is not None:
            require_known("kind of edge", self.edges, EDGES)
        if self.sight is not None:
            require_known("sight", self.sight, SEATING_RULES)
        if not 0 <= self.soup <= 1:
            raise InputError(f"the fill is a share from 0 to 1, such as 0.35, not {self.soup:g}")
        strategy_named(self.strategy)
        board = self.board()
        self.chosen_rule().check_fits(board.tiling)
        self._check_contents(board)

    def _check_contents(self, board: Board) -> None:
        if self.creatures < 0 or self.creature_size < 1:
            raise InputError("there must be 0 or more creatures, each of 1 cell or more")
        if self.creatures * self.creature_size > board.tile_count:
            raise InputError(
                f"{self.creatures} creatures of {self.creature_size} cells do not fit on "
                f"{board.tile_count} tiles; use fewer or smaller creatures, or a larger size"
            )
        for pattern in (*self.gallery, *(placed.pattern for placed in self.placed)):
            if pattern.tiling is not board.tiling:
                raise InputError(
                    f"the {pattern.name} is a pattern of {pattern.tiling.name} tiles, "
                    f"and cannot be put on {board.tiling.name} ones"
                )
