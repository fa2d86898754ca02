"""Open planes for tests, and the plain kernel to hold them to."""

import numpy as np

from engine.board.blocks import Block, Box
from engine.board.lattice import Lattice
from engine.board.motif import motif_of
from engine.board.tilings import TILINGS
from engine.life.rules import Rule
from engine.life.rules.neighbourhoods import HEXAGONAL, MOORE, VON_NEUMANN, Arrangements
from engine.life.step import next_generation, rule_table
from engine.life.terrain import FLOOR, SEAT, SEATING_RULES, WALL
from engine.plane.leaves import Coding, Leaves, as_grid, leaves_under, write_codes
from engine.plane.places import PlaneTiles
from tests.oracles import PERIODIC

GLIDER = "x = 3, y = 3\nbo$2bo$3o!"
PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!"
GUN = (
    "x = 36, y = 9\n24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$"
    "10bo5bo7bo$11bo3bo$12b2o!"
)

# Every kind of rule, on each tiling that can have it.
COUNTING = ("two states", "edges only", "generations", "flashing", "filling", "among terrain")
ARRANGED = {"moore": MOORE, "von neumann": VON_NEUMANN, "hexagonal": HEXAGONAL}
KINDS = [(tiling, kind) for tiling in PERIODIC for kind in COUNTING]
KINDS += [(each.tiling, kind) for kind, each in ARRANGED.items()]

MOST_GENERATIONS = 48  # That a `Plain` can run before light has gone round its board.
_PATCH_SIDE = 40
_BOARD_SIDE = _PATCH_SIDE + 2 * MOST_GENERATIONS + 4


def random_rule(rng, tiling, kind):
    states = int(rng.choice([3, 4, 5, 9, 40, 256]))
    if kind in ARRANGED:
        cases = 2 ** ARRANGED[kind].slots
        birth, survival = (_some_of(rng, cases) for _ in "BS")
        arrangements = Arrangements(ARRANGED[kind], birth - {0}, survival)
        return Rule.of_arrangements(arrangements, int(rng.choice([2, states])))
    most = tiling.edge_count if kind == "edges only" else tiling.ring_size
    birth = _some_of(rng, most + 1) - {0} | {int(rng.integers(1, 4))}
    survival = _some_of(rng, most + 1)
    full_rings = set(motif_of(tiling).ring_sizes(edges_only=False))
    if kind == "flashing":
        return Rule(birth | {0}, survival - full_rings)
    if kind == "filling":
        return Rule(birth | {0}, survival | full_rings)
    has_states = kind == "generations" or (kind == "among terrain" and rng.random() < 0.5)
    return Rule(birth, survival, states if has_states else 2, kind == "edges only")


def _some_of(rng, count):
    return frozenset(np.flatnonzero(rng.random(count) < 0.4).tolist())


class Plain:
    """A random rule, run by the plain kernel on a wrapped board that lies somewhere on the plane.

    Under a B0 rule a plane holds how each tile differs from the background, so `codes` does too.
    """

    def __init__(self, tiling_name, kind, seed):
        self.rng = np.random.default_rng(seed)
        self.tiling = TILINGS[tiling_name]
        self.rule = random_rule(self.rng, self.tiling, kind)
        self.generation = 0
        self._board = Lattice(self.tiling, _BOARD_SIDE, _BOARD_SIDE, wraps=True)
        self.coding = Coding(self._board.sites, self.rule.states, kind == "among terrain")
        far = int(self.rng.choice([0, 10**3, -(2**40)])) ** int(self.rng.integers(1, 4))
        column, row = self.rng.integers(-_BOARD_SIDE, 0, 2).tolist()
        self.box = Box.at(Block(far + column, row - far), _BOARD_SIDE, _BOARD_SIDE)
        self._terrain = np.zeros(self._board.tile_count, np.uint8)
        is_full_from_the_start = kind == "filling"
        self._life = np.full_like(self._terrain, is_full_from_the_start)

    def run(self, generations):
        self.generation += generations
        assert self.generation <= MOST_GENERATIONS
        runs = self._board.edge_runs if self.rule.edges_only else self._board.runs
        table = rule_table(self.rule, SEATING_RULES["adjacent"])
        for _ in range(generations):
            next_generation(runs, table, self._terrain, self._life.copy(), self._life)

    def scribble(self):
        """Fill a random rectangle near the middle at random. Return its tiles and their codes."""
        rng, board = self.rng, self._board
        left, top = rng.integers(0, _PATCH_SIDE // 2, 2) + MOST_GENERATIONS + 2
        width, height = rng.integers(4, _PATCH_SIDE // 2, 2)
        tiles = board.grid(board.all_tiles())[top : top + height, :, left : left + width].ravel()
        states = rng.choice([0, 0, 1, 1, rng.integers(self.rule.states)], len(tiles))
        if self.coding.has_terrain:
            terrain = rng.choice([FLOOR, WALL, SEAT], len(tiles), p=[0.8, 0.1, 0.1])
            states = np.select([terrain == WALL, terrain == SEAT], [0, states == 1], states)
            self._terrain[tiles] = terrain
        self._life[tiles] = states
        return PlaneTiles.of_board(board, self.box.first, tiles), self._codes()[tiles]

    def _codes(self):
        background = self._life[0]
        return self.coding.codes(self._life ^ background, self._terrain)

    @property
    def grid(self):
        return self._board.grid(self._codes())

    @property
    def population(self):
        return np.count_nonzero(self.coding.states_of(self._codes()))


def put(engine, coding, tiles, codes):
    """Give tiles their codes, in the sparse stepper or in HashLife."""
    places, addresses = leaves_under(tiles)
    planes = engine.leaves_at(places)
    write_codes(coding, planes, addresses, codes)
    engine.put(Leaves(places, planes))


def grid_of(engine, coding, box):
    return as_grid(coding, engine.leaves_within(box, 10**6), box)


def places_in(world):
    """Every live or dying tile of an open plane: its column, row, site and state."""
    tiles, codes = world.plane.used_tiles(None, 10**6)
    anchor = tiles.blocks.anchor
    columns = [anchor.column + column for column in tiles.blocks.columns.tolist()]
    rows = [anchor.row + row for row in tiles.blocks.rows.tolist()]
    states = world.plane.coding.states_of(codes).tolist()
    places = zip(columns, rows, tiles.sites.tolist(), states, strict=True)
    return sorted(place for place in places if place[-1])


def moved(places, columns, rows):
    return [(column + columns, row + rows, *rest) for column, row, *rest in places]
