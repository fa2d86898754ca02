"""One attempt at a level: the rules of Swallow, a tick at a time."""

from collections import Counter, defaultdict
from functools import partial
from typing import NamedTuple

from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.creatures.record import NOBODY, Creature, Marking, Mode
from engine.creatures.strategies import Strategy
from engine.steering.modes import herding_radius
from engine.swallow import hazards
from engine.swallow.arena import Arena
from engine.swallow.inputs import Controls, Observation
from engine.swallow.level import MOST_PLAYER_CELLS, PREY_KINDS, TICKS_A_SECOND, TOXIC, Level
from engine.swallow.rivals import RIVAL_PACE, Rival

_RIVAL = "rival"  # Its kind, beside the kinds of prey.

# How the hunters start.
_PLAYER_HUE = 0.49
_RIVAL_HUE = 0.84
_PLAYER_START_SHARE = 0.22  # Of the way across the board.
_RIVAL_START_SHARE = 0.85
_START_CLEARANCE_TILES = 13  # From rocks and edges.
_RIVAL_GROWTH_CELLS = 20  # At the most.

# How prey arrive.
_FIRST_STOCKING_TRIES = 200
_TICKS_PER_RESTOCKING = 10

# How the player is worn down.
_POISON_CELLS = 12  # Lost to one toxic prey.
_STINGS_PER_CELL = 4
_TICKS_PER_NETTLE_GENERATION = 6
_TICKS_PER_NETTLE_SOWING = 30
_FEWEST_PLAYER_CELLS = 70  # With fewer, a pen holds nothing.

_PENNED_DEPTH_TILES = 1.5  # Prey are in a pen once they are this far inside its rim.
_SAFE_MARGIN_CELLS = 5  # A rival is shown as prey once the player is more than this much bigger.


class Gulp(NamedTuple):
    """A loop has closed round somebody."""

    by_player: bool
    at: complex
    prey: int  # How many it caught that were not toxic, counting rivals.
    toxic: int
    rivals: int


class Match:
    """A world with a player in it, its rivals and prey, and the score so far."""

    def __init__(self, level: Level, seed: int = 0, progress: Progress = unwatched) -> None:
        self.level = level
        self._arena = Arena(level, seed, progress)
        self.world = self._arena.world
        self.world.life_every = _TICKS_PER_NETTLE_GENERATION

        self.swallowed = 0
        self.score = 0
        self.best_combo = 0
        self.rivals_swallowed = 0
        self.hearts = level.hearts
        self.won = False
        self.lost: str | None = None  # Why.

        self._ticks = 0
        self._cells_owed = 0.0  # That the player has yet to lose.
        self._awaiting_release = False  # After a fold, the button must be let go to work again.
        # The kind of each prey and rival that has yet to be swallowed, by its number.
        self._free_kinds: dict[int, str] = {}

        player = self._add_player()
        self._player_number = int(player.number)
        self._player_serial = int(player.serial)
        self.rivals: list[Rival] = []
        self._add_rivals(seed)
        for _ in range(_FIRST_STOCKING_TRIES):
            self._restock()

    # Filling the arena.

    def _add_player(self) -> Creature:
        extent = self.world.board.extent
        start = complex(_PLAYER_START_SHARE * extent.real, extent.imag / 2)
        player = self._add_hunter(start, self.level.cells, room=MOST_PLAYER_CELLS)
        player.hue = _PLAYER_HUE
        return player

    def _add_rivals(self, seed: int) -> None:
        """Space the level's rivals evenly down the far side of the board."""
        extent = self.world.board.extent
        gaps = len(self.level.rivals) + 1
        for place, size in enumerate(self.level.rivals, start=1):
            start = complex(_RIVAL_START_SHARE * extent.real, extent.imag * place / gaps)
            body = self._add_hunter(start, size, room=size + _RIVAL_GROWTH_CELLS)
            body.hue = _RIVAL_HUE
            body.marking = Marking.CROWNED
            body.pace = RIVAL_PACE
            rival = Rival(body, extent, seed + place)
            self.rivals.append(rival)
            self._free_kinds[rival.number] = _RIVAL

    def _add_hunter(self, near: complex, size: int, room: int) -> Creature:
        spot = self._arena.spot_near(near, _START_CLEARANCE_TILES)
        body = self._arena.spawn(spot, size, Strategy.PLAYED, room)
        if body is None:
            name = self.level.name
            raise InputError(f"the level {name} has no room for a hunter of {size} cells")
        return body

    def _restock(self) -> None:
        """Try to add one flock of a kind that has run short, well away from the hunters."""
        present = Counter(self._free_kinds.values())
        for name, wanted in self.level.prey.items():
            kind = PREY_KINDS[name]
            if wanted - present[name] < kind.flock:
                continue
            spot = self._arena.try_spot_for_flock()
            if spot is None:
                continue
            for number in self._arena.spawn_flock(kind, spot):
                self._free_kinds[number] = name
            return

    # How it stands.

    @property
    def player(self) -> Creature:
        return self.world.creatures[self._player_number]

    @property
    def seconds(self) -> float:
        """The time on the clock, which stops when the match is over."""
        return self._ticks / TICKS_A_SECOND

    @property
    def over(self) -> bool:
        return self.won or self.lost is not None

    @property
    def toward_goal(self) -> int:
        """The figure that has to reach the level's `amount`."""
        goal = self.level.goal
        if goal == "combo":
            return self.best_combo
        if goal == "score":
            return self.score
        if goal == "grow":
            return int(self.player.mass)
        if goal == "rival":
            return self.rivals_swallowed
        return self.swallowed

    def free_prey(self, *, toxic: bool) -> list[int]:
        """Return the numbers of the toxic prey, or of the rest, that nobody has swallowed."""
        kinds = self._free_kinds
        if toxic:
            return [number for number, kind in kinds.items() if kind == TOXIC]
        return [number for number, kind in kinds.items() if kind not in (TOXIC, _RIVAL)]

    def penned(self) -> list[int]:
        """Return the numbers of whoever is inside the player's open pen."""
        player = self.player
        if player.mode != Mode.OPEN:
            return []
        roster = self.world.creatures
        inner_radius = player.pen_radius - _PENNED_DEPTH_TILES
        return [
            number
            for number in self._free_kinds
            if abs(roster[number].lead - player.lead) < inner_radius
        ]

    def observe(self) -> Observation:
        """Return what the player sees.

        If the goal is to swallow a rival, then one that is small enough is the only prey.
        """
        roster = self.world.creatures
        player = self.player
        rivals = [rival.number for rival in self.rivals]
        bigger = [each for each in rivals if roster[each].mass > player.mass]
        smaller = [each for each in rivals if roster[each].mass < player.mass - _SAFE_MARGIN_CELLS]
        stalkers = [rival.number for rival in self.rivals if rival.stalking]
        is_after_a_rival = self.level.goal == "rival" and len(smaller) > 0
        prey = smaller if is_after_a_rival else self.free_prey(toxic=False)
        return self._observation(player, prey, threats=bigger, stalkers=stalkers)

    def _observe_as_rival(self, number: int) -> Observation:
        """Return what a rival's bot sees. It is `Rival` that minds the player."""
        body = self.world.creatures[number]
        return self._observation(body, self.free_prey(toxic=False), threats=[], stalkers=[])

    def _observation(
        self, hunter: Creature, prey: list[int], threats: list[int], stalkers: list[int]
    ) -> Observation:
        table = self.world.creatures.table
        leads = table["lead"]
        return Observation(
            home=complex(hunter.lead),
            roaming=hunter.mode == Mode.ROAM,
            pen_radius=herding_radius(hunter.mass),
            prey=leads[prey],
            drift=table["velocity"][prey] * TICKS_A_SECOND,
            toxic=leads[self.free_prey(toxic=True)],
            threats=leads[threats],
            stalkers=leads[stalkers],
        )

    # A tick.

    def step(self, controls: Controls) -> list[Gulp]:
        """Run one tick, and return the gulps in it, whoever's they were.

        The world goes on once the match is over, but nothing more counts.
        """
        self._steer_player(controls)
        self._steer_rivals()
        self._apply_current()
        self.world.step()
        gulps = self._count_gulps()
        if not self.over:
            self._ticks += 1
            self._wear_down()
            self._judge()
        if self.world.tick % _TICKS_PER_RESTOCKING == 0 and self.player.mass > 0:
            self._restock()
        return gulps

    def _steer_player(self, controls: Controls) -> None:
        if controls.fold:
            self._awaiting_release = True
        elif not controls.held:
            self._awaiting_release = False
        if self._awaiting_release:
            controls = controls._replace(held=False)
        # Once the player has been digested, its number may go to somebody else.
        if self.player.serial == self._player_serial:
            _obey(self.player, controls)

    def _steer_rivals(self) -> None:
        for rival in self.rivals:
            body = self.world.creatures[rival.number]
            look = partial(self._observe_as_rival, rival.number)
            _obey(body, rival.act(body, self.player, look))

    def _apply_current(self) -> None:
        """Carry the free prey along with the level's current."""
        current = complex(*self.level.current)
        if current != 0:
            prey = self.free_prey(toxic=False) + self.free_prey(toxic=True)
            self.world.creatures.table["lead"][prey] += current / TICKS_A_SECOND

    def _count_gulps(self) -> list[Gulp]:
        """Return a gulp for each hunter that has just caught somebody, and credit it."""
        gulps = []
        for captor, meal in self._take_meals().items():
            gulp = Gulp(
                by_player=captor == self._player_number,
                at=complex(self.world.creatures[captor].lead),
                prey=meal.total() - meal[TOXIC],
                toxic=meal[TOXIC],
                rivals=meal[_RIVAL],
            )
            gulps.append(gulp)
            if not gulp.by_player:
                self._credit_rival(captor, gulp)
            elif not self.over:
                self._credit_player(gulp)
        return gulps

    def _take_meals(self) -> dict[int, Counter[str]]:
        """Strike off whoever has just been caught. Return, by captor, how many of each kind."""
        captors = self.world.creatures.table["captor"]
        caught = [number for number in self._free_kinds if captors[number] != NOBODY]
        meals: dict[int, Counter[str]] = defaultdict(Counter)
        for number in caught:
            kind = self._free_kinds.pop(number)
            captor = int(captors[number])
            meals[captor][kind] += 1
        self.rivals = [rival for rival in self.rivals if rival.number in self._free_kinds]
        return meals

    def _credit_rival(self, number: int, gulp: Gulp) -> None:
        for rival in self.rivals:
            if rival.number == number:
                rival.swallowed += gulp.prey

    def _credit_player(self, gulp: Gulp) -> None:
        self.swallowed += gulp.prey
        self.score += gulp.prey**2
        self.best_combo = max(self.best_combo, gulp.prey)
        self.rivals_swallowed += gulp.rivals
        self.hearts = max(0, self.hearts - gulp.toxic)
        self._cells_owed += _POISON_CELLS * gulp.toxic

    def _wear_down(self) -> None:
        """Add what hunger and nettles cost the player, and take one owed cell if it is roaming."""
        world = self.world
        self._cells_owed += self.level.hunger / TICKS_A_SECOND
        if self.level.nettles:
            stings = hazards.trample(world, self._player_number)
            self._cells_owed += stings / _STINGS_PER_CELL
            if world.tick % _TICKS_PER_NETTLE_SOWING == 1:  # Starting with the very first tick.
                hazards.top_up_nettles(world)
        if self._cells_owed >= 1 and self.player.mode == Mode.ROAM:
            lost_a_cell = hazards.shed_one_cell(world, self._player_number)
            if lost_a_cell:
                self._cells_owed -= 1

    def _judge(self) -> None:
        """End the match, if it is won or lost. Where several endings apply, the first counts."""
        level = self.level
        if self.player.captor != NOBODY:
            self.lost = "You were swallowed"
        elif self.hearts == 0:
            self.lost = "You were poisoned"
        elif level.goal != "none" and self.toward_goal >= level.amount:
            self.won = True
        elif self.player.mass < _FEWEST_PLAYER_CELLS:
            self.lost = "You wasted away"
        elif level.goal == "race" and any(rival.swallowed >= level.amount for rival in self.rivals):
            self.lost = "Your rival got there first"
        elif level.seconds and self.seconds >= level.seconds:
            self.lost = "Time ran out"


def _obey(body: Creature, controls: Controls) -> None:
    """Pass the controls to a body. The one pointer is both its destination and its sheepdog."""
    body.destination = controls.pointer
    body.sheepdog = controls.pointer
    body.wants_pen_open = controls.held
    if controls.fold and body.mode == Mode.OPEN:
        body.mode = Mode.ROAM
        body.mode_ticks = 0
