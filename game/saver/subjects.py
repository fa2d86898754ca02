"""What the lagoon's camera can look at. Each subject frames itself, and says what is happening."""

from abc import ABC, abstractmethod

from engine.base.arrays import Ints, Records
from engine.creatures.record import Creature, Mode
from engine.lagoon.lagoon import Lagoon
from engine.lagoon.state import Native
from engine.world import World
from game.saver.rig import Shot

# The widths of shots, in tiles.
_WIDE_TILES = 170.0
_HERD_TILES = 84.0
_HUNT_TILES = 62.0
_CLOSE_TILES = 42.0

_WIDE_TICKS = 190
_WATCHING_TICKS = 170
_AFTERMATH_TICKS = 72  # After a hunt or a birth.
_DRIFT_SPEED = 0.07  # Of a wide shot, in tiles a tick.


class Subject(ABC):
    """One shot's worth of the lagoon. Once its time is up, it still gives a shot until the next."""

    def __init__(self, world: World, lagoon: Lagoon, first: Shot, ticks: int) -> None:
        self.shot = first
        self._world = world
        self._lagoon = lagoon
        self._end = world.tick + ticks
        self._is_concluded = False

    @property
    def overtime(self) -> int:
        """The ticks since it was over. Until then, this is less than 0."""
        return self._world.tick - self._end

    @abstractmethod
    def follow(self) -> None:
        """Bring the shot up to date."""

    def _conclude(self, caption: str) -> None:
        self._is_concluded = True
        self.shot = self.shot._replace(caption=caption)
        self._end = self._world.tick + _AFTERMATH_TICKS


class _Actor:
    """One creature, which may die, and leave its number to another."""

    def __init__(self, world: World, lagoon: Lagoon, number: int) -> None:
        self.number = number
        self._roster = world.creatures
        self._lagoon = lagoon
        self._serial = int(self.body.serial)
        self.name = "stranger"
        if (native := lagoon.native(number)) is not None:
            self.name = lagoon.tree.species[native.species].name

    @property
    def body(self) -> Creature:
        return self._roster[self.number]

    @property
    def native(self) -> Native:
        native: Native = self._lagoon.natives[self.number]
        return native

    @property
    def is_alive(self) -> bool:
        return bool(self.body.mass > 0 and self.body.serial == self._serial)


class Panorama(Subject):
    """Much of the lagoon, drifting toward where the most natives are."""

    def __init__(self, world: World, lagoon: Lagoon, start: complex) -> None:
        counts = lagoon.head_counts()
        caption = (
            f"Generation {lagoon.generation:,}: "
            f"{counts.total():,} creatures of {len(counts)} species"
        )
        ways = world.board.shortest(world.creatures.table["lead"][lagoon.numbers()] - start)
        to_crowd = complex(ways.sum()) + 1e-3
        self._start = start + to_crowd / max(len(ways), 1)
        self._first_tick = world.tick
        drift = _DRIFT_SPEED * to_crowd / abs(to_crowd)
        super().__init__(world, lagoon, Shot(self._start, _WIDE_TILES, caption, drift), _WIDE_TICKS)

    def follow(self) -> None:
        centre = self._start + self.shot.velocity * (self._world.tick - self._first_tick)
        self.shot = self.shot._replace(centre=centre)


class Individual(Subject):
    """One native, close to."""

    def __init__(self, world: World, lagoon: Lagoon, number: int, caption: str) -> None:
        self._actor = _Actor(world, lagoon, number)
        first = Shot(self._actor.body.lead, _CLOSE_TILES, caption)
        super().__init__(world, lagoon, first, _WATCHING_TICKS)

    def follow(self) -> None:
        if self._actor.is_alive:
            body = self._actor.body
            self.shot = self.shot._replace(centre=body.lead, velocity=body.velocity)


class Herd(Subject):
    """Some natives of one species that are near together."""

    def __init__(self, world: World, lagoon: Lagoon, numbers: Ints) -> None:
        self._numbers = numbers
        self._serials = world.creatures.table["serial"][numbers]
        leader = _Actor(world, lagoon, int(numbers[0]))
        caption = f"A herd of {leader.name}, {_most_striking(world.creatures.table[numbers])}"
        first = Shot(leader.body.lead, _HERD_TILES, caption)
        super().__init__(world, lagoon, first, _WATCHING_TICKS)
        self.follow()

    def follow(self) -> None:
        table = self._world.creatures.table
        is_same = table["serial"][self._numbers] == self._serials
        leads = table["lead"][self._numbers[is_same]]
        if len(leads):
            self.shot = self.shot._replace(centre=self._world.board.mean_of(leads))


class Birth(Subject):
    """A native that has just grown ripe, until it has divided."""

    def __init__(self, world: World, lagoon: Lagoon, number: int) -> None:
        self._parent = _Actor(world, lagoon, number)
        self._children = int(self._parent.native.children)
        first = Shot(
            self._parent.body.lead,
            _CLOSE_TILES,
            f"{_article(self._parent.name)} {self._parent.name} is full grown",
        )
        super().__init__(world, lagoon, first, 2 * _WATCHING_TICKS)

    def follow(self) -> None:
        parent = self._parent
        if self._is_concluded:
            return
        if not parent.is_alive:
            self._conclude(f"The {parent.name} dies before it can divide")
        elif parent.body.captor:
            self._conclude(f"The {parent.name} is eaten before it can divide")
        elif parent.native.children > self._children:
            self.shot = self.shot._replace(velocity=0j)
            self._conclude(
                f"It divides: two {parent.name} of generation {parent.body.generation:,}"
            )
        else:
            body = parent.body
            self.shot = self.shot._replace(centre=body.lead + body.bud / 2, velocity=body.velocity)


class Hunt(Subject):
    """A hunter that has just begun to stalk, until it has its quarry or has lost it."""

    def __init__(self, world: World, lagoon: Lagoon, number: int) -> None:
        self.ending_place: complex | None = None  # Where the hunter was when it ended.
        self._hunter = _Actor(world, lagoon, number)
        self._quarry = _Actor(world, lagoon, int(self._hunter.body.quarry))
        self._meals = int(self._hunter.native.meals)
        self._last_mode = Mode.ROAM
        hunter, quarry = self._hunter.name, self._quarry.name
        caption = f"{_article(hunter)} {hunter} stalks {_article(quarry).lower()} {quarry}"
        super().__init__(world, lagoon, Shot(self._hunter.body.lead, _HUNT_TILES, caption), 10**6)
        self.follow()

    def follow(self) -> None:
        hunter = self._hunter.body
        if not self._hunter.is_alive:
            if self.ending_place is None:
                self._end_hunt(f"The {self._hunter.name} is gone")
            return
        way = 0j
        if self.ending_place is None and self._quarry.is_alive:
            way = self._world.board.shortest_way(self._quarry.body.lead - hunter.lead)
        width = max(_HUNT_TILES, 2.4 * abs(way))
        self.shot = Shot(hunter.lead + way / 2, width, self.shot.caption, hunter.velocity)

        has_eaten = self._hunter.native.meals > self._meals
        if self.ending_place is None and (has_eaten or self._hunter.native.stalk_ticks == 0):
            self._end_hunt(self._outcome(has_eaten=has_eaten))
        self._last_mode = Mode(hunter.mode)

    def _end_hunt(self, caption: str) -> None:
        self.ending_place = complex(self._hunter.body.lead)
        self._conclude(caption)

    def _outcome(self, *, has_eaten: bool) -> str:
        quarry = self._quarry
        captor = quarry.body.captor if quarry.is_alive else None
        if captor == self._hunter.number:
            return f"The loop closes, and the {quarry.name} is swallowed"
        if has_eaten:
            return f"The {self._hunter.name} swallows another instead"
        if captor is None:
            return f"The {quarry.name} has died, and the hunt is off"
        if captor:
            return f"A rival takes the {quarry.name} first"
        was_repulsed = self._last_mode == Mode.OPEN and self._hunter.body.mode == Mode.ROAM
        if was_repulsed:
            return f"Spikes turn the {self._hunter.name} away"
        if quarry.native.dash_ticks:
            return f"The {quarry.name} dashes clear"
        return f"The {quarry.name} gets away"


def _article(name: str) -> str:
    return "An" if name[0] in "AEIOUaeiou" else "A"


def _most_striking(herd: Records) -> str:
    """Return what a viewer would first notice about some creatures."""
    cells = herd["split"].mean()
    spikes = herd["spikes"].mean()
    if cells > 110:
        return "giants among grazers"
    if spikes > 0.6:
        return "bristling with spikes"
    if spikes < 0.15:
        return "smooth and defenceless"
    if cells < 32:
        return "small and quick to breed"
    if herd["length"].mean() > 0.7:
        return "long and slender"
    return "grazing on Life of its own colour"
