"""A visited lagoon, and what the visitor can do to it. It runs on the world's thread."""

from pathlib import Path

import numpy as np

from engine.base.arrays import Ints, Reals
from engine.base.errors import InputError
from engine.base.rng import coin_flips
from engine.creatures.record import NOBODY, Mode
from engine.creatures.strategies import Strategy
from engine.lagoon.lagoon import Lagoon
from engine.lagoon.state import TINTS
from engine.life.terrain import FLOOR
from engine.recipes.recipe import Recipe
from engine.steering.state import girth
from engine.swallow.inputs import LEASH_TILES, Controls
from engine.world import World
from game.running.clock import Clock
from game.running.simulation import Simulation
from game.storage.lagoon_home import LagoonHome
from game.system.messages import Tell
from game.visit.readout import Readout, pen_of, profile_of

SOWING_RADIUS_TILES = 4.0
USUAL_SPEED = 24  # Ticks a second.
_SOWING_FILL = 0.3
_PICKING_TILES = 3.0  # A click so far outside a creature's skin still picks it.
_ASKING_SECONDS = 1.0
_PLAYED_PACE = 0.45


class Visiting(Simulation):
    def __init__(self, world: World, home: LagoonHome, tell: Tell) -> None:
        super().__init__(Clock(USUAL_SPEED))
        self.home = home
        self._world = world
        self._tell = tell
        self._followed = NOBODY
        self._serial = 0  # Of whoever is followed.
        self._unasked_seconds = 0.0  # Since a copy last asked for the real lagoon.
        self._is_folded = False  # Then the button must be let go, to open the pen again.

    @property
    def world(self) -> World:
        return self._world

    @property
    def lagoon(self) -> Lagoon:
        assert self._world.lagoon
        return self._world.lagoon

    def step(self, ticks: int) -> None:
        for _ in range(ticks):
            was_caught = self._world.creatures[self._followed].captor != NOBODY
            self._world.step()
            self._notice_death(was_caught=was_caught)

    def pass_time(self, seconds: float) -> None:
        """Keep the lagoon, if it is time to."""
        self.home.pass_time(seconds, self._world)

    def seek_real_lagoon(self, seconds: float) -> None:
        """If this is a copy, ask now and then for the real one, and go to it once it is free."""
        home = self.home
        self._unasked_seconds += seconds
        if home.why_not_kept is None or self._unasked_seconds < _ASKING_SECONDS:
            return
        self._unasked_seconds = 0.0
        real = home.reopen(self._world)
        if home.why_not_kept is None:
            self._world = real
            self.follow(NOBODY)
            self._tell("This is now your lagoon itself, and it is kept")

    def read(self) -> Readout:
        world, lagoon = self._world, self.lagoon
        return Readout(
            board=world.board,
            tick=world.tick,
            generation=lagoon.generation,
            counts=lagoon.head_counts(),
            species=dict(lagoon.tree.species),
            entries=lagoon.annals.entries,
            samples=lagoon.annals.samples,
            followed=profile_of(world, lagoon, self._followed) if self._followed else None,
            pen=pen_of(world, lagoon.played) if lagoon.played else None,
            speed=self.clock.speed,
            paused=self.clock.paused,
            why_not_kept=self.home.why_not_kept,
        )

    def busiest_place(self) -> complex:
        """Return the middle of the largest herd of the most numerous species."""
        for species, _count in self.lagoon.head_counts().most_common(1):
            herd = self.lagoon.largest_herd(species)
            return self._world.board.mean_of(self._world.creatures.table["lead"][herd])
        return self._world.board.middle

    # Following.

    def follow_at(self, point: complex) -> None:
        """Follow the native at a point. If there is none, follow nobody."""
        numbers = self.lagoon.numbers()
        girths = [girth(mass) for mass in self._world.creatures.table["mass"][numbers].tolist()]
        gaps = self._distances(numbers, point) - girths
        is_hit = (gaps < _PICKING_TILES).any()
        self.follow(int(numbers[gaps.argmin()]) if is_hit else NOBODY)

    def follow_species(self, species: int, near: complex) -> None:
        """Follow the member of a species that is nearest to a point, if it has any."""
        numbers = self.lagoon.numbers()
        members = numbers[self.lagoon.natives["species"][numbers] == species]
        if len(members):
            self.follow(int(members[self._distances(members, near).argmin()]))

    def follow_next_species(self, near: complex) -> None:
        living = sorted(self.lagoon.head_counts())
        current = self.lagoon.natives["species"][self._followed]
        for species in [each for each in living if each > current][:1] or living[:1]:
            self.follow_species(species, near)

    def follow(self, number: int) -> None:
        self.let_go()
        self._followed = number
        self._serial = int(self._world.creatures[number].serial)

    # Joining in.

    def sow(self, point: complex) -> None:
        """Sow food in the colour of the grazer that is followed, or else of the nearest."""
        world = self._world
        tiles, _ = world.board.tiles_near(point, SOWING_RADIUS_TILES)
        tiles = tiles[(world.life[tiles] == 0) & (world.terrain[tiles] == FLOOR)]
        tiles = tiles[coin_flips(world.rng, len(tiles), _SOWING_FILL)]
        world.set_life(tiles, 1)
        grazers = self._of_diet(hunts=False)
        if len(grazers):
            nearest = grazers[self._distances(grazers, point).argmin()]
            fed = world.creatures[self._followed if self._followed in grazers else nearest]
            self.lagoon.tint[tiles] = int(fed.hue * TINTS) % TINTS

    def take_over(self, near: complex) -> None:
        """Play the hunter that is followed, or else the one that is nearest to a point."""
        hunters = self._of_diet(hunts=True)
        if len(hunters) == 0:
            raise InputError("There is no hunter just now; one will soon hatch")
        if self._followed not in hunters:
            self.follow(int(hunters[self._distances(hunters, near).argmin()]))
        hunter = self._world.creatures[self._followed]
        hunter.destination = hunter.lead
        if hunter.mode == Mode.OPEN:
            hunter.mode = Mode.ROAM
        self._world.creatures.set_strategy(self._followed, Strategy.PLAYED, _PLAYED_PACE)
        self.lagoon.played = self._followed
        self.clock.speed = USUAL_SPEED
        self.clock.paused = False

    def let_go(self) -> None:
        """Give a played hunter its own mind back."""
        self.lagoon.played = NOBODY

    def obey(self, controls: Controls) -> None:
        """Pass the controls to the hunter that is played, if one is. An empty pen folds."""
        if self.lagoon.played == NOBODY:
            return
        hunter = self._world.creatures[self.lagoon.played]
        self._is_folded = controls.fold or (self._is_folded and controls.held)
        is_let_go_empty = not controls.held and pen_of(self._world, hunter.number).count == 0
        if hunter.mode == Mode.OPEN and (controls.fold or is_let_go_empty):
            hunter.mode = Mode.ROAM
            hunter.mode_ticks = 0
        way = self._world.board.shortest_way(controls.pointer - hunter.lead)
        longest = hunter.pen_radius + LEASH_TILES
        hunter.destination = hunter.sheepdog = hunter.lead + way / max(abs(way) / longest, 1)
        hunter.wants_pen_open = controls.held and not self._is_folded

    def rename(self, species: int, typed: str) -> None:
        self.lagoon.tree.rename(species, typed)
        self.home.keep(self._world)

    def start_again(self, fresh: Recipe) -> Path:
        """Go to a new lagoon, and return the file that keeps the old one."""
        self._world, aside = self.home.start_again(self._world, fresh)
        self.follow(NOBODY)
        return aside

    def _of_diet(self, *, hunts: bool) -> Ints:
        """Return the numbers of the free hunters, or of the free grazers."""
        numbers = self.lagoon.numbers()
        is_free = self._world.creatures.table["captor"][numbers] == NOBODY
        return numbers.compress(is_free & (self.lagoon.hunts(numbers) == hunts))

    def _distances(self, numbers: Ints, point: complex) -> Reals:
        leads = self._world.creatures.table["lead"][numbers]
        return np.asarray(abs(self._world.board.shortest(leads - point)))

    def _notice_death(self, *, was_caught: bool) -> None:
        creature = self._world.creatures[self._followed]
        if self._followed and (creature.mass == 0 or creature.serial != self._serial):
            self._tell("It has been eaten" if was_caught else "It has died, of hunger or of age")
            self.follow(NOBODY)
