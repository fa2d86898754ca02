"""A world: a board, its layers, its creatures, and the order in which a tick changes them."""

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.notes import NO_NOTES
from engine.base.progress import Progress, unwatched
from engine.base.rng import seeded
from engine.base.views import read_only
from engine.board.blocks import FIRST_BLOCK, Block, Box
from engine.board.board import OFF_BOARD, Board
from engine.board.lattice import Lattice
from engine.creatures.enclosure import Captures, find_captures
from engine.creatures.record import NOBODY
from engine.creatures.roster import Roster
from engine.creatures.strategies import CELL_BY_CELL, STEERED, Strategy
from engine.creatures.turns import take_turns
from engine.fixtures.fixtures import Fixtures
from engine.fixtures.sprouting import SPROUTING_TICKS
from engine.lagoon.lagoon import Lagoon
from engine.lagoon.state import BEAT_TICKS
from engine.life import soup, strips
from engine.life.layers import BoardLayers, Layers, Selection
from engine.life.rules import SOUP_FILL, Rule
from engine.life.terrain import FLOOR, SEAT, WALL
from engine.plane import boards
from engine.plane.layers import PlaneLayers
from engine.plane.leaves import Coding
from engine.plane.limits import check_last_tick, check_runs_on_a_plane
from engine.plane.places import PlaneTiles
from engine.plane.plane import Plane
from engine.plane.tree import Tree
from engine.steering import evolution
from engine.steering.rescue import rescue_the_stuck
from engine.steering.state import SteeringState
from engine.steering.steer import steer, steer_alone
from engine.steering.workspace import Workspace

_CHANGING = {Strategy.GRAZE, Strategy.NATIVE}  # With these, a tick may change who is present.
_KERNEL_TICKS = 2**62  # Kernels count in 64 bits.
_TICKS_TO_FOLLOW = 4  # An open plane's board catches up with its creatures this often.


class World:
    """Life and creatures each have a layer of their own, and walls stop both.

    With a `sight`, the world is a seating hall: its rule applies to seats, and floor stays empty.
    Without one, the rule applies to the floor, and any seats follow the adjacent seating rule.

    On an open plane, Life and terrain have no edge. The `board` is then only the part where
    creatures live, fixtures stand and spores fall, and the `plane` has the rest.

    The layers change only through the methods of the world and of its roster, `creatures`. So
    whatever is worked out from them is always up to date.
    """

    def __init__(self, board: Board, rule: Rule, seed: int = 0, sight: str | None = None) -> None:
        rule.check_fits(board.tiling)
        terrain, life = np.zeros((2, board.tile_count), np.uint8)
        self.creatures = Roster(board, terrain)
        self.fixtures = Fixtures(board, self.creatures)
        self.workspace = Workspace(board, self.creatures)
        self.sight = sight
        self.rng = seeded(seed)
        self.tick = 0
        self.life_every = 1  # Ticks to a generation.
        self.pointer = board.middle  # What `follow` follows.
        self.notes = NO_NOTES

        self.anchor = FIRST_BLOCK  # On an open plane, the block that points are measured from.
        self.strip: strips.Axis | None = None  # The way in which a strip has no end.
        self.met_edge = False  # Whether Life has ever felt an edge that should not be there.

        self.lagoon: Lagoon | None = None  # Set once, by whoever builds it.

        self._layers: Layers = BoardLayers(board, terrain, life)
        self._rule = rule
        self._fertile = False
        self._changes = 0  # Apart from those that the roster counts.
        # Each of these holds only for the revision that is noted with it.
        self._noted_captures: tuple[int, Captures] | None = None
        self._noted_safe_ticks = (self.revision, 0)

    def emptied(self, rule: Rule, seed: int) -> "World":
        """Return a new world with nothing in it, on the same board and part of the plane."""
        world = World(self.board, rule, seed)
        if self.unbounded:
            world.open_out(self.board_box.first)
        return world

    # What is in it.

    @property
    def board(self) -> Board:
        """On an open plane, `move_board` or a tick of creatures may replace it."""
        return self._layers.board

    @property
    def rule(self) -> Rule:
        return self._rule

    @property
    def life(self) -> Bytes:
        """[tile]: 0 if dead, 1 if alive, and more if dying. Read-only, and good until a tick."""
        return read_only(self._layers.life)

    @property
    def terrain(self) -> Bytes:
        """[tile]: `FLOOR`, `WALL` or `SEAT`. Read-only."""
        return read_only(self._layers.terrain)

    @property
    def revision(self) -> int:
        """A number that grows with every tick, and with every change that a method makes."""
        return self._changes + self.creatures.revision + self.fixtures.revision

    @property
    def bare(self) -> bool:
        """Whether it is all floor."""
        return self._layers.bare

    @property
    def population(self) -> int:
        """How many tiles are alive or dying, or are taken seats."""
        return self._layers.population

    @property
    def contents(self) -> Bytes:
        """[tile]: not 0 where there is anything at all on the board."""
        contents = self.life
        if not self.bare:
            contents = contents | self.terrain
        if self.creatures:
            contents = contents | (self.creatures.owner != NOBODY)
        return contents

    @property
    def captures(self) -> Captures:
        """Who has swallowed whom."""
        if self._noted_captures is None or self._noted_captures[0] != self.revision:
            self._noted_captures = (self.revision, self._find_captures())
        return self._noted_captures[1]

    def _find_captures(self) -> Captures:
        roster = self.creatures
        if len(roster) < 2:
            no_captors = np.zeros(len(roster.table), np.int32)
            no_holes = np.zeros(0, np.int32)
            return Captures(no_captors, no_holes, no_holes)
        placement = self.board.placement
        return find_captures(
            roster.habitat, placement, self.workspace.flood, roster.table, roster.cells
        )

    # Changing it by hand.

    @property
    def fertile(self) -> bool:
        """Whether spores fall when Life runs low."""
        return self._fertile

    @fertile.setter
    def fertile(self, fertile: bool) -> None:
        self._fertile = fertile
        self._changes += 1

    def set_rule(self, rule: Rule) -> None:
        """Change the rule, and kill the tiles whose states it lacks."""
        rule.check_fits(self.board.tiling)
        if self.unbounded:
            check_runs_on_a_plane(self.lattice.tiling, rule)
        self._layers.set_rule(rule)
        self._rule = rule
        self._changes += 1

    def set_life(self, tiles: Selection, states: int | Bytes) -> None:
        """Give the tiles one state, or a state each. The rule must have them."""
        if np.max(states, initial=0) >= self._rule.states:
            raise ValueError(f"the rule {self._rule} has no such state")
        self._layers.life[tiles] = states
        self._layers.keep_life()
        self._changes += 1

    def set_terrain(self, tiles: Selection, kind: int | Bytes) -> None:
        """Give the tiles one kind of terrain, or a kind each.

        Their Life is left as it is. A wall cannot be put under a creature.
        """
        if self.creatures and self.creatures.owner[tiles][kind == WALL].any():
            raise ValueError("a wall cannot be put under a creature")
        if (self.terrain[tiles] != kind).any():  # What is worked out from terrain is costly.
            self._layers.set_terrain(tiles, kind)
            self.workspace.forget_walls()
        self._changes += 1

    def sow_disc(self, radius: float, fill: float = SOUP_FILL) -> None:
        """Sow a round patch of soup, at a random place."""
        layers = self._layers
        soup.sow_disc(self.board, layers.terrain, layers.life, self.rng, radius, fill)
        layers.keep_life()
        self._changes += 1

    # Ticks.

    @property
    def is_only_life(self) -> bool:
        """Whether a tick changes nothing but Life, and that only by the rule."""
        return not (self.creatures.strategies() or self._is_tended)

    @property
    def _is_tended(self) -> bool:
        """Whether a tick may sow Life or make creatures, even if there are none."""
        return bool(self._fertile or self.lagoon or self.fixtures.make_anything)

    @property
    def heeds_pointer(self) -> bool:
        """Whether a tick may read the `pointer`: somebody follows it, or a tap pours followers."""
        return Strategy.FOLLOW in self.creatures.strategies() | self.fixtures.strategies()

    @property
    def can_leap(self) -> bool:
        """Whether any number of ticks may take less than running them one by one."""
        return self.unbounded and self.is_only_life

    def step(self, ticks: int = 1, progress: Progress = unwatched) -> None:
        """Run some ticks. In each, Life goes on and then every creature has a turn.

        Life takes `life_every` ticks to a generation. If it `can_leap`, `progress` hears from it
        every few milliseconds. Should that raise, or memory run out, the world is whole at the tick
        that it has reached, and no work is lost if it is next asked for the ticks that were left.
        """
        check_last_tick(self.tick + ticks)
        if self.can_leap:
            self._leap(ticks, progress)
            return
        safe_ticks = self.safe_ticks
        while ticks > 0:
            present = self.creatures.strategies()
            # Unless it is eaten or sown, Life can run on ahead of creatures, which is much faster.
            may_change_who = present & _CHANGING or (present and self.fixtures)
            in_lockstep = self._is_tended or self.unbounded or may_change_who
            span = 1 if in_lockstep else ticks
            if self.strip and not self.met_edge:
                safe_ticks = safe_ticks or self._measure_strip(self.strip)
                span = min(span, max(safe_ticks, 1))
                safe_ticks = max(safe_ticks - span, 0)
            self._run(span, present)
            self._changes += 1
            ticks -= span
        self.safe_ticks = safe_ticks

    def _leap(self, ticks: int, progress: Progress) -> None:
        first_tick = self.tick
        first = first_tick // self.life_every
        generations = self._generations_in(ticks)
        made = 0
        for more in self._layers.advance(self._rule, self.sight, first, generations):
            if more:
                made += more
                self.tick = (first + made) * self.life_every
                self._changes += 1
            progress((made + self._layers.generations_under_way) / generations)
        self.tick = first_tick + ticks
        self._changes += 1

    def _generations_in(self, ticks: int) -> int:
        return (self.tick + ticks) // self.life_every - self.tick // self.life_every

    def grow_life(self, generations: int) -> None:
        """Run Life alone, while time stands still for everything else."""
        for _ in range(generations):
            self._run_life(1)
        self._changes += 1

    def step_alone(self, number: int) -> None:
        """Give one steered creature a turn while time stands still for everything else."""
        steer_alone(self.steering_state(), number)
        self._follow_creatures()
        self._changes += 1

    def _run(self, ticks: int, present: set[Strategy]) -> None:
        """Run Life through all these ticks, and then the creatures."""
        self._run_life(self._generations_in(ticks))
        if not (present or self._is_tended):
            self.tick += ticks
            return
        for _ in range(ticks):
            self._step_creatures(present)
            self.tick += 1
            if self.unbounded and self.tick % _TICKS_TO_FOLLOW == 0:
                self._follow_creatures()

    def _run_life(self, generations: int) -> None:
        layers = self._layers
        before = layers.life.copy() if self.lagoon and generations else None
        first = self.tick // self.life_every
        for _ in layers.advance(self._rule, self.sight, first, generations):
            pass
        if self.lagoon and before is not None:
            self.lagoon.grow_life(before, layers.life, self.tick, self.rng)

    def _step_creatures(self, present: set[Strategy]) -> None:
        """Give a turn to the creatures, whose strategies are those `present`."""
        roster = self.creatures
        layers = self._layers
        if Strategy.NATIVE in present and self.lagoon is None:
            self._let_exiles_wander()
        if present & CELL_BY_CELL:
            take_turns(
                roster.habitat, self.workspace.span_kinds, roster.table, roster.cells, self.rng
            )
        if Strategy.SEEK in present:
            self.fixtures.lead_seekers(self.workspace.regions)
        if present & STEERED:
            steer(self.steering_state(), present)
            rescue_the_stuck(layers.board, roster)
        if self.lagoon and self.tick % BEAT_TICKS == 0:
            self.lagoon.live(self.steering_state())
        if Strategy.GRAZE in present:
            evolution.divide_and_starve(layers.board, roster, layers.life, self.rng)
        if self._fertile:
            evolution.drop_spores(layers.board, layers.terrain, layers.life, self.rng)
        if self.fixtures:
            self._run_fixtures()
        layers.keep_life()

    def _run_fixtures(self) -> None:
        self.fixtures.pour_and_drain(self.lagoon, self.rng)
        if self.tick % SPROUTING_TICKS == 0 and self.fixtures.beds:
            soil = SEAT if self.sight else FLOOR
            self.fixtures.sprout(self._layers.life, soil, self.lagoon, self.rng)

    def _let_exiles_wander(self) -> None:
        """Give a mind to natives that have been taken out of their lagoon."""
        for number in self.creatures.numbers():
            if self.creatures[number].strategy == Strategy.NATIVE:
                self.creatures.set_strategy(number, Strategy.WANDER)

    def steering_state(self) -> SteeringState:
        """Return what the steering kernels work on. What they write to it is not counted.

        So apart from `step` and `step_alone`, it is only for compiling and testing those kernels.
        """
        roster = self.creatures
        return SteeringState(
            habitat=roster.habitat,
            placement=self.board.placement,
            flood=self.workspace.flood,
            search=self.workspace.search,
            table=roster.table,
            cells=roster.cells,
            life=self._layers.life,
            nearest_wall=self.workspace.nearest_walls,
            region=self.workspace.regions,
            has_walls=not self.bare,
            rng=self.rng,
            pointer=complex(self.pointer),
            tick=self.tick % _KERNEL_TICKS,
        )

    # Strips.

    @property
    def safe_ticks(self) -> int:
        """Ticks until the room between Life and the ends is measured again; 0 after any edit."""
        revision, ticks = self._noted_safe_ticks
        return ticks if revision == self.revision else 0

    @safe_ticks.setter
    def safe_ticks(self, ticks: int) -> None:
        self._noted_safe_ticks = (self.revision, ticks)

    def _measure_strip(self, axis: strips.Axis) -> int:
        """Return how many ticks can run before its ends matter, and note if they already do."""
        assert isinstance(self.board, Lattice)
        safe_ticks = strips.safe_generations(self.board, self._layers.life, axis)
        self.met_edge = safe_ticks == 0
        return safe_ticks

    # The open plane.

    @property
    def unbounded(self) -> bool:
        """Whether it is an open plane. Only then has it the other things of this section."""
        return isinstance(self._layers, PlaneLayers)

    @property
    def _open_layers(self) -> PlaneLayers:
        assert isinstance(self._layers, PlaneLayers)
        return self._layers

    @property
    def plane(self) -> Plane:
        """All its Life and terrain. Only read it, and keep it no longer than the `revision`."""
        return self._open_layers.plane

    @property
    def lattice(self) -> Lattice:
        """Its board, which is always upright and walled."""
        return self._open_layers.board

    @property
    def board_box(self) -> Box:
        """The blocks on which its board lies."""
        return self._open_layers.box

    @property
    def origin(self) -> complex:
        """Where its board's corner lies, measured from the `anchor`. For any other world, 0."""
        if not self.unbounded:
            return 0j
        return self.board_box.first.minus(self.anchor).corner(self.lattice.motif)

    def open_out(self, corner: Block = FIRST_BLOCK, tree: Tree | None = None) -> None:
        """Become an open plane, with the board's first block at the `corner`.

        It holds the `tree` if there is one, or else whatever was on the board.
        """
        old = self._layers
        assert isinstance(old.board, Lattice) and not (old.board.slanted or self.sight)
        check_runs_on_a_plane(old.board.tiling, self._rule)
        empty = Tree.empty(Coding(old.board.sites, self._rule.states))
        layers = PlaneLayers(old.board, corner, self._rule, tree or empty)
        if tree is None:
            layers.copy_in(np.flatnonzero(old.life | old.terrain), old.life, old.terrain)
        self._layers = layers
        self.strip = None
        self.creatures.set_board(layers.board, layers.terrain)
        self.fixtures.move_to(layers.board, 0j)
        self._forget_board()

    def paint(self, tiles: PlaneTiles, states: Bytes, terrain: Bytes) -> None:
        """Give any tiles of the plane a state and a terrain each, by the rules for the board's."""
        if np.max(states, initial=0) >= self._rule.states:
            raise ValueError(f"the rule {self._rule} has no such state")
        if self.owners_of(tiles.only(terrain == WALL)).any():
            raise ValueError("a wall cannot be put under a creature")
        if self._open_layers.put(tiles, states, terrain):
            self.workspace.forget_walls()
        self._changes += 1

    def owners_of(self, tiles: PlaneTiles) -> Ints:
        """Return the creature on each of these tiles of the plane, or `NOBODY`."""
        on_board = tiles.on_board(self.lattice, self.board_box.first)
        return np.where(on_board == OFF_BOARD, NOBODY, self.creatures.owner[on_board])

    @property
    def creatures_box(self) -> Box | None:
        """The smallest box of the plane that holds every creature and fixture, if there are any."""
        corner = self.board_box.first
        box = self.fixtures.box(self.lattice.motif)
        if box:
            box = box.moved(corner)
        tiles = self.creatures.all_cells()
        if len(tiles) == 0:
            return box
        of_cells = PlaneTiles.of_board(self.lattice, corner, tiles).blocks.box
        return of_cells.joined(box or of_cells)

    def _follow_creatures(self) -> None:
        if self.unbounded and (box := self.creatures_box):
            self.move_board(boards.following(self.lattice.motif, self.board_box, box))

    def move_board(self, box: Box) -> None:
        """Lay the board on a box that holds the `creatures_box`. Nothing moves on the plane."""
        layers = self._open_layers
        old_board, old_corner = layers.board, layers.box.first
        if box == layers.box:
            return
        layers.move_board(box)

        def renumbered(tiles: Ints) -> Ints:
            on_plane = PlaneTiles.of_board(old_board, old_corner, tiles)
            return on_plane.on_board(layers.board, box.first)

        shift = old_corner.minus(box.first).corner(old_board.motif)
        self.creatures.move_to(layers.board, layers.terrain, renumbered, shift)
        self.fixtures.move_to(layers.board, shift)
        self.pointer = boards.not_too_far(self.pointer + shift)
        self._forget_board()

    def _forget_board(self) -> None:
        self.workspace = Workspace(self.board, self.creatures)
        self._changes += 1
