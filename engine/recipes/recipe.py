"""A recipe says what world to build. It is plain data, and checking it needs no numba."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from engine.base.errors import InputError, require_known
from engine.board.board import MAX_SIDE, Board, check_size
from engine.board.boards import board_for
from engine.board.tilings import Periodic, Tiling, periodic_named, tiling_named
from engine.creatures.strategies import STEERED, strategy_named
from engine.formats.drawing import CONWAY, Drawing, check_drawing_size
from engine.formats.file_tilings import FILE_TILINGS
from engine.formats.saved_schema import SavedWorld
from engine.formats.seating import SeatLayout
from engine.life.patterns import Pattern
from engine.life.rules import SOUP_FILL, Grid, ParsedRule, Rule, parse_rule
from engine.life.strips import Axis
from engine.life.terrain import SEATING_RULES
from engine.plane.boards import ROAMING_SIDE
from engine.plane.limits import check_can_be_open, check_runs_on_a_plane
from engine.recipes.apparatus import Apparatus
from engine.recipes.file_boards import board_of_grid, size_to_hold

DEFAULT_SIZE = (96, 54)
EDGES = ("wrap", "wall", "open")
_MOST_PATCHES = 500
_SHORTEST_LAGOON_SIDE = 36
MOST_LAGOON_TILES = 1_000_000


class Body(NamedTuple):
    """A creature that starts as a rectangle."""

    corner: complex  # Top left.
    sides: complex  # Width and height.
    strategy: str


class Flock(NamedTuple):
    """Round creatures, scattered at random."""

    creatures: int  # How many.
    size: int = 49  # Cells in each.
    strategy: str = "random"


class Placed(NamedTuple):
    """A known pattern, and where its middle goes."""

    pattern: Pattern
    at: complex  # As shares of the board's width and height.


@dataclass(frozen=True)
class Recipe:
    """The choices that make a world.

    None leaves a choice to whatever else the recipe says, and then to a default.
    """

    tiling: str | None = None
    rule: str | None = None  # As written. Its suffixes may name a tiling and a grid.
    size: tuple[int, int] | None = None  # Width and height.
    edges: str | None = None  # One of `EDGES`.
    fill: float | None = None  # The share of tiles that start alive.
    patches: int = 0  # Confines the soup to this many discs.
    fertile: bool = False  # Whether spores fall when Life runs low.
    lagoon: bool = False  # Whether it has springs and natives.
    sight: str | None = None  # Makes it a seating hall.
    seed: int = 0
    flocks: tuple[Flock, ...] = ()
    bodies: tuple[Body, ...] = ()
    placed: tuple[Placed, ...] = ()
    gallery: tuple[Pattern, ...] = ()  # Patterns for which places are to be found.
    apparatus: Apparatus | None = None  # A toy's walls and fixtures.

    # The contents of a file.
    layout: SeatLayout | None = None
    drawing: Drawing | None = None
    saved: SavedWorld | None = None  # Leaves nothing else to choose but the rule.

    def resized(self, size: tuple[int, int]) -> "Recipe":
        """Return a copy for a board of `size`, with as many patches of soup to the tile as before.

        Past `_MOST_PATCHES` the soup is spread evenly instead.
        """
        old_width, old_height = self.size or DEFAULT_SIZE
        width, height = size
        patches = round(self.patches * width * height / (old_width * old_height))
        if patches > _MOST_PATCHES:
            patches = 0
        return replace(self, size=size, patches=patches)

    # What will be in the world.

    @property
    def chosen_sight(self) -> str | None:
        """The world's sight, if it is a seating hall."""
        if self.sight:
            return self.sight
        return "adjacent" if self.layout else None

    @property
    def chosen_fill(self) -> float:
        """The share of tiles that start alive: a soup, unless there is something else to see."""
        if self.fill is not None:
            return self.fill
        has_creatures = self.flocks or self.bodies or self.lagoon or self.apparatus
        has_patterns = self.placed or self.gallery or self.drawing
        if has_creatures or has_patterns or self.chosen_sight:
            return 0.0
        return SOUP_FILL

    @property
    def is_random(self) -> bool:
        """Whether it has nothing drawn or placed, and so would do for another seed or tiling."""
        return not (self.placed or self.gallery or self.layout or self.drawing or self.saved)

    @property
    def has_lagoon(self) -> bool:
        return self.lagoon or (self.saved is not None and self.saved.lagoon is not None)

    @property
    def has_steered_creatures(self) -> bool:
        """Whether the world will have, or may have, steered creatures."""
        if self.saved is not None and (self.saved.creatures or self.saved.fixtures):
            return True
        if self.has_lagoon or self.apparatus:
            return True
        names = [flock.strategy for flock in self.flocks]
        names += [body.strategy for body in self.bodies]
        return any(strategy_named(name) in STEERED for name in names)

    # Its rule and tiling.

    def _written_rules(self, tiling: str | None = None) -> list[ParsedRule]:
        """Return the recipe's own rule and then its file's, leaving out either that it lacks."""
        rules = []
        if self.rule is not None:
            rules.append(parse_rule(self.rule, tiling))
        if self.drawing and self.drawing.rule is not None:
            rules.append(parse_rule(self.drawing.rule, tiling))
        return rules

    def chosen_rule(self) -> Rule:
        """Return the rule that is written, or else the usual one for such a world."""
        written = self._written_rules(self._tiling_name())
        if written:
            return written[0].rule
        if self.chosen_sight:
            return SEATING_RULES[self.chosen_sight]
        if self.drawing:
            return parse_rule(CONWAY).rule
        return parse_rule(self.chosen_tiling().default_rule).rule

    def _implied_tiling(self) -> str | None:
        """Return the name of the tiling that a rule is written for, if there is one."""
        for written in self._written_rules():
            if written.tiling:
                return written.tiling
        return None

    def _tiling_name(self) -> str:
        if self.tiling is not None:
            return self.tiling
        return self._implied_tiling() or "square"

    def chosen_tiling(self) -> Tiling:
        """Return the tiling that is named or implied, or say why the rule or file cannot use it."""
        implied = self._implied_tiling()
        tiling = tiling_named(self._tiling_name())
        if implied and implied != tiling.name:
            has_suffix = implied in ("hexagonal", "triangular") and self.chosen_rule().counts_only
            cure = "drop its last letter" if has_suffix else "choose another rule"
            raise InputError(
                f"the rule is written for {implied} tiles, not {tiling.name}; "
                f"{cure} or change the tiling"
            )
        if self.drawing and tiling.name not in FILE_TILINGS:
            choices = ", ".join(FILE_TILINGS)
            raise InputError(f"a pattern file cannot lie on {tiling.name} tiles, only {choices}")
        return tiling

    # Its board.

    @property
    def grid(self) -> Grid | None:
        """The grid that is written after its rule, or else after its file's."""
        for written in self._written_rules():
            if written.grid:
                return written.grid
        return None

    @property
    def board_grid(self) -> Grid | None:
        """The grid, if that is to be the board: it is bounded, and nothing overrides it."""
        grid = self.grid
        if grid is None or self.size or self.edges == "open":
            return None
        return grid if grid.width or grid.height else None

    @property
    def _asks_for_a_fixed_board(self) -> bool:
        return bool(self.size or self.edges or self.chosen_fill or self.chosen_sight)

    @property
    def unbounded(self) -> bool:
        """Whether the world is an open plane."""
        if self.saved is not None:
            return self.saved.unbounded
        if self.edges == "open":
            return True
        if self.board_grid or self._asks_for_a_fixed_board:
            return False
        return self.drawing is not None

    @property
    def strip(self) -> Axis | None:
        """The way in which a pattern's grid has no end, if it is bounded in the other."""
        grid = self.board_grid
        if grid is None or grid.shift:
            return None
        if self.drawing is None or self._asks_for_a_fixed_board:
            return None
        if grid.height == 0:
            return "down"
        if grid.width == 0:
            return "across"
        return None

    def board(self) -> Board:
        """Return the board that the world starts on."""
        tiling = self.chosen_tiling()
        if self.drawing and not self.unbounded:
            check_drawing_size(*self.drawing.cells.size, tiling.name)
        if self.board_grid:
            return board_of_grid(periodic_named(tiling.name), self.board_grid, self._wraps())
        width, height = self._chosen_size(tiling)
        return board_for(tiling, width, height, self._wraps())

    def _chosen_size(self, tiling: Tiling) -> tuple[int, int]:
        if self.size:
            return self.size
        if self.drawing and isinstance(tiling, Periodic):
            longest = ROAMING_SIDE if self.unbounded and not self.flocks else MAX_SIDE
            return size_to_hold(self.drawing, tiling, DEFAULT_SIZE, longest)
        if self.layout:
            return self.layout.size
        return DEFAULT_SIZE

    def _wraps(self) -> bool:
        if self.edges:
            return self.edges == "wrap"
        if self.unbounded:
            return False
        if self.grid:
            return self.grid.wraps
        return not self.chosen_sight

    # Checking it.

    def check(self) -> None:
        """Refuse whatever can be seen to be wrong without building the world."""
        if self.saved is not None:
            return
        self._check_fields()
        board = self.board()
        self._check_rule(board.tiling)
        if self.unbounded:
            check_can_be_open(board.tiling, is_hall=bool(self.chosen_sight), is_lagoon=self.lagoon)
        if self.lagoon:
            _check_lagoon(board, self.chosen_sight)
        if self.apparatus:
            self.apparatus.check_fits(board)
        for flock in self.flocks:
            _check_flock(flock, board)
        for pattern in self.gallery:
            _check_pattern(pattern, board.tiling)
        for placed in self.placed:
            _check_pattern(placed.pattern, board.tiling)

    def _check_fields(self) -> None:
        if self.size:
            check_size(*self.size)
        if self.edges is not None:
            require_known("kind of edge", self.edges, EDGES)
        if self.sight is not None:
            require_known("sight", self.sight, SEATING_RULES)
        if not 0 <= self.chosen_fill <= 1:
            raise InputError(
                f"the fill is a share from 0 to 1, such as 0.35, not {self.chosen_fill:g}"
            )

    def _check_rule(self, tiling: Tiling) -> None:
        rule = self.chosen_rule()
        rule.check_fits(tiling)
        if self.unbounded and isinstance(tiling, Periodic):
            check_runs_on_a_plane(tiling, rule)
        if self.drawing and self.drawing.cells.highest_state >= rule.states:
            raise InputError(f"the pattern has more states than the rule {rule}")


def _check_lagoon(board: Board, sight: str | None) -> None:
    if not isinstance(board.tiling, Periodic):
        raise InputError(f"a lagoon needs a tiling that repeats, and {board.tiling.name} does not")
    if sight:
        raise InputError("a lagoon cannot be a seating hall")
    shorter_side = min(board.extent.real, board.extent.imag)
    if shorter_side < _SHORTEST_LAGOON_SIDE - 1 or board.tile_count > 1.01 * MOST_LAGOON_TILES:
        raise InputError(
            f"each side of a lagoon must be {_SHORTEST_LAGOON_SIDE} or more, "
            f"and it can have up to {MOST_LAGOON_TILES:,} tiles"
        )


def _check_flock(flock: Flock, board: Board) -> None:
    strategy_named(flock.strategy)  # It refuses an unknown name.
    if flock.creatures < 0 or flock.size < 1:
        raise InputError("there must be 0 or more creatures, each of 1 cell or more")
    tiles = round(board.extent.real * board.extent.imag)
    if flock.creatures * flock.size > tiles:
        raise InputError(
            f"{flock.creatures} creatures of {flock.size} cells do not fit on {tiles} tiles; "
            "use fewer or smaller creatures, or a larger size"
        )


def _check_pattern(pattern: Pattern, tiling: Tiling) -> None:
    if pattern.tiling is not tiling:
        raise InputError(
            f"the {pattern.name} is a pattern of {pattern.tiling.name} tiles, "
            f"and cannot be put on {tiling.name} ones"
        )


def rule_for(tiling: Tiling, text: str) -> Rule:
    """Return a new rule for a board that already exists, unless it asks for another board."""
    recipe = Recipe(tiling.name, text)
    recipe.chosen_tiling()  # It refuses a rule that is written for another tiling.
    if recipe.grid:
        raise InputError(f"the rule {text!r} has a grid, but the board is given; leave it out")
    return recipe.chosen_rule()
