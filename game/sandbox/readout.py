"""What the panels show, gathered between ticks so that the window never reads a moving world."""

from collections import deque
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Points
from engine.board.board import OFF_BOARD, Board
from engine.creatures.record import NOBODY
from engine.creatures.strategies import STRATEGY_NAMES, Strategy
from engine.editing.bodies import moves_from
from engine.life.rules import Rule
from engine.steering.evolution import GENES
from engine.survey.cycles import Cycle, CycleWatch
from engine.world import World

_SAMPLES = 240
_WATCHED_TILES, _WATCHED_TICKS, _LONGEST_CYCLE = 70_000, 8, 500
_CENSUS_EVERY = 60  # Ticks.


class Hover(NamedTuple):
    number: int
    words: str
    moves: Points  # [tile, corner]: the cell under the pointer, and then where it may go.


class Readout(NamedTuple):
    board: Board
    rule: Rule
    sight: str | None
    unbounded: bool
    met_edge: bool
    fertile: bool
    tick: int
    population: int
    creatures: int
    cycle: Cycle | None
    hover: Hover | None


class Census(NamedTuple):
    """Of the grazers."""

    hues: list[float]
    genes: dict[str, float]  # Means.
    generation: int


class Gauges:
    def __init__(self, world: World) -> None:
        self.populations: deque[int] = deque(maxlen=_SAMPLES)
        self.censuses: deque[Census] = deque(maxlen=_SAMPLES // 2)
        self._world, self._revision, self._tick = world, world.revision, world.tick
        self._population = world.population
        self._watch = CycleWatch(_LONGEST_CYCLE)
        self.readout = self.read(world, None)

    def forget_cycle(self) -> None:
        self._watch = CycleWatch(_LONGEST_CYCLE)

    def step(self, world: World, ticks: int) -> None:
        """A small, slow world goes tick by tick, so that its settling is noticed."""
        still = not (world.creatures or world.fertile) and len(world.life) <= _WATCHED_TILES
        if still and ticks <= _WATCHED_TICKS and not self._watch.cycle:
            for _ in range(ticks):
                self._watch.observe(world)
                world.step()
            return
        world.step(ticks)
        if not self._watch.cycle:
            self.forget_cycle()

    def read(self, world: World, pointer: complex | None) -> Readout:
        if world is not self._world:
            self.populations.clear()
            self.censuses.clear()
        if (world, world.revision) != (self._world, self._revision):
            self._population = world.population
            if world.tick != self._tick:
                self.populations.append(self._population)
            if world.tick // _CENSUS_EVERY != self._tick // _CENSUS_EVERY:
                self._count_grazers(world)
        self._world, self._revision, self._tick = world, world.revision, world.tick
        self.readout = Readout(
            world.board,
            world.rule,
            world.sight,
            world.unbounded,
            world.met_edge,
            world.fertile,
            world.tick,
            self._population,
            len(world.creatures),
            self._watch.cycle,
            None
            if pointer is None or not world.creatures
            else _hover(world, pointer - world.origin),
        )
        return self.readout

    def _count_grazers(self, world: World) -> None:
        table = world.creatures.table
        grazers = table[(table["mass"] > 0) & (table["strategy"] == Strategy.GRAZE)]
        if len(grazers):
            hues = np.sort(grazers["hue"])[:: 1 + len(grazers) // 64].tolist()
            genes = {gene: float(grazers[gene].mean()) for gene in GENES}
            self.censuses.append(Census(hues, genes, int(grazers["generation"].max())))
        else:
            self.censuses.clear()


def _hover(world: World, point: complex) -> Hover | None:
    board, roster = world.board, world.creatures
    tile = int(board.tiles_roughly_at(np.array([point]))[0])
    if tile == OFF_BOARD or (number := int(roster.owner[tile])) == NOBODY:
        return None
    creature, captor = roster[number], world.captures.captor[number]
    words = f"Creature {number}  ·  {creature.mass:,} cells  ·  {STRATEGY_NAMES[creature.strategy]}"
    if captor != NOBODY:
        words += f"\nSwallowed by creature {captor}"
    if creature.strategy == Strategy.GRAZE:
        words += f"\nGeneration {creature.generation}: pace {creature.pace:.2f}, "
        words += f"sight {creature.sense:.0f}, splits at {creature.split}"
    tiles, ways = board.tiles_near(point, 4.0)
    shown = np.array([np.argmax(tiles == each) for each in (tile, *moves_from(world, tile))])
    outlines = np.array(board.outlines)[board.shapes(tiles[shown])]
    return Hover(number, words, outlines + (point + ways[shown])[:, None])
