"""One attempt at a level: the rules of Swallow, a tick at a time."""

from collections import defaultdict
from collections.abc import Collection, Sequence

from engine.base.progress import Progress, unwatched
from engine.creatures.record import Creature, Mode
from engine.swallow import flesh, rivalry
from engine.swallow.arena import Arena
from engine.swallow.contact import Contact
from engine.swallow.events import PLAYER, Announcement, Blast, DoorOpened, Event, Gulp
from engine.swallow.hazards.forms import FORMS
from engine.swallow.hazards.hazard import Hazard, Target
from engine.swallow.hunter import Hunter
from engine.swallow.inputs import Controls
from engine.swallow.level import FEWEST_PLAYER_CELLS, HUNGERS, TICKS_A_SECOND, Level
from engine.swallow.lineup import hunters_for
from engine.swallow.meals import Meal, credit
from engine.swallow.organs import Organ
from engine.swallow.powers import GAMBLE_TILES, SHOCK_PREY, SHOCK_TILES
from engine.swallow.prey import TOXIC
from engine.swallow.shards import Shards
from engine.swallow.skirting import way_past
from engine.swallow.stock import Stock

_TICKS_PER_RESTOCKING = 10
_THROUGH_DOOR_TILES = 4.5  # From the end of its shaft.


class Match:
    """An arena with its hunters, prey and hazard. The first hunter is the player.

    `engine.swallow.observing` says what a hunter sees of it.
    """

    def __init__(
        self,
        level: Level,
        seed: int = 0,
        progress: Progress = unwatched,
        organs: Collection[Organ] = (),
    ) -> None:
        self.level = level
        self.seed = seed
        self.arena = Arena(level, seed, progress)
        self.world = self.arena.world
        self.hunters = hunters_for(level, self.arena, organs)
        self.stock = Stock(self.arena, level.prey, seed)
        self.shards = Shards(self.arena)
        self.hazard: Hazard | None = None
        self.contacts: list[Contact] = []  # One for each hunter, if there is a hazard.
        if level.hazard:
            self.hazard = FORMS[level.hazard.form](level.hazard, self.arena, seed)
            for place, hunter in enumerate(self.hunters):
                self.contacts.append(Contact(place, hunter, level.toll, self.arena, self.hazard))

        self.hearts = level.hearts
        self.won = False
        self.lost: str | None = None  # Why.
        self._ticks = 0
        self._free_hunters = dict(enumerate(self.hunters))  # By their places.
        self._meals: dict[int, Meal] = defaultdict(Meal)  # By their captors' numbers.

    # How it stands.

    @property
    def player(self) -> Hunter:
        return self.hunters[PLAYER]

    @property
    def rivals(self) -> list[Hunter]:
        """Those that nobody has swallowed."""
        return [hunter for place, hunter in self._free_hunters.items() if place != PLAYER]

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
        match self.level.goal:
            case "combo":
                return self.player.tally.best_gulp
            case "score":
                return self.player.tally.score
            case "grow":
                return self.player.whole_cells
            case "rival":
                return self.player.tally.rivals
        return self.player.tally.swallowed

    def others(self, hunter: Hunter) -> list[int]:
        """Return the numbers of everybody else who is free."""
        hunters = [each.number for each in self._free_hunters.values() if each is not hunter]
        return [*self.stock.everybody, *self.shards.free, *hunters]

    # A tick.

    def step(self, controls: Sequence[Controls]) -> list[Event]:
        """Run one tick, given the controls of each of `hunters`, and return what happened in it.

        The world goes on once the match is over, but nothing more counts.
        """
        if len(controls) != len(self.hunters):
            raise ValueError(f"the match has {len(self.hunters)} hunters, not {len(controls)}")
        for place, hunter in self._free_hunters.items():
            self._steer(place, hunter, controls[place])
        self._apply_current()
        self.shards.step()
        self._step_world()

        self._add_to_meals()
        if self.world.tick % _TICKS_PER_RESTOCKING == 0 and not self.arena.is_door_open:
            self.stock.restock()
        if self.over:
            self._step_hazard(pace=0)
            if self.lost and self.player.whole_cells < FEWEST_PLAYER_CELLS:
                self._dissolve_player()
            return []

        self._ticks += 1
        events = self._credit_meals()
        events += self._step_hazard(self.level.hazard_pace_at(self.seconds))
        events += self._wear_down()
        events += self._judge()
        return events

    def _steer(self, place: int, hunter: Hunter, controls: Controls) -> None:
        if hunter is not self.player:
            controls = rivalry.rule_rival(hunter, self.player, controls)
        hunter.obey(controls, self.others(hunter))
        if hunter.body.mode == Mode.ROAM and not hunter.stalking:
            self._skirt_other_hunters(place, hunter.body)
        if hunter.powers.organs and hunter.body.mode == Mode.OPEN:
            prey = self.stock.free(toxic=False)
            toxic = self.stock.free(toxic=True)
            hunter.powers.work_open_pen(self.arena, hunter.body, prey, toxic)

    def _skirt_other_hunters(self, place: int, body: Creature) -> None:
        """Turn a hunter aside from those in its way. The later in the list gives way."""
        for other_place, other in self._free_hunters.items():
            if other_place != place:
                is_later = place > other_place
                body.destination = way_past(self.arena, body, other.body, gives_way=is_later)

    def _apply_current(self) -> None:
        """Carry the free prey along with the level's current."""
        current = complex(*self.level.current)
        if current != 0:
            self.world.creatures.table["lead"][self.stock.everybody] += current / TICKS_A_SECOND

    def _step_world(self) -> None:
        """Run the world's tick. What digestion adds goes into the ledgers, where it counts."""
        numbers = [hunter.number for hunter in self._free_hunters.values()]
        masses_before = self.world.creatures.table["mass"][numbers]
        self.world.step()
        if not self.level.grows_by_gulps:
            gains = self.world.creatures.table["mass"][numbers] - masses_before
            for hunter, gain in zip(self._free_hunters.values(), gains.tolist(), strict=True):
                hunter.gain(max(gain, 0))

    def _add_to_meals(self) -> None:
        """Strike off whoever has just been caught, and add each to its captor's meal."""
        meals = self._meals
        for captor, kind in self.stock.take_caught():
            if kind == TOXIC:
                meals[captor].toxic += 1
            else:
                meals[captor].prey += 1
        for captor, cells in self.shards.take_caught():
            meals[captor].shards += 1
            meals[captor].shard_cells += cells
        for place, hunter in list(self._free_hunters.items()):
            if not hunter.is_free:
                meals[int(hunter.body.captor)].rivals += 1
                del self._free_hunters[place]

    def _credit_meals(self) -> list[Event]:
        """Make a gulp of each meal. One pen may close more than one loop, so it must be done."""
        events: list[Event] = []
        for place, hunter in self._free_hunters.items():
            if hunter.number not in self._meals or hunter.body.mode == Mode.SHUT:
                continue
            grows = self.level.grows_by_gulps and place == PLAYER
            meal = self._meals.pop(hunter.number)
            gulp = credit(hunter, place, meal, grows=grows, gambled=self._is_gambling(hunter))
            events += [gulp, *self._answer_gulp(hunter, gulp)]
        return events

    def _is_gambling(self, hunter: Hunter) -> bool:
        if self.hazard is None or Organ.GAMBLER not in hunter.powers:
            return False
        body = hunter.body
        return len(self.hazard.live_near(body.lead, body.pen_radius + GAMBLE_TILES)) > 0

    def _answer_gulp(self, hunter: Hunter, gulp: Gulp) -> list[Event]:
        """Let poison and organs act on a gulp."""
        if hunter is self.player:
            self.hearts = max(0, self.hearts - gulp.toxic)
        if gulp.prey:
            hunter.powers.leave_husk(gulp.at, self.arena.seconds)
        if self.hazard and Organ.SHOCK in hunter.powers and gulp.prey >= SHOCK_PREY:
            self.hazard.wipe(gulp.at, SHOCK_TILES)
            return [Blast(gulp.at, SHOCK_TILES)]
        return []

    def _step_hazard(self, pace: float) -> list[Event]:
        if self.hazard is None:
            return []
        body = self.player.body
        husk = self.player.powers.husk(self.arena.seconds)
        open_ticks = int(body.mode_ticks) if body.mode == Mode.OPEN else 0
        target = Target(complex(body.lead) if husk is None else husk, open_ticks / TICKS_A_SECOND)
        announced = self.hazard.step(target, pace)
        return [Announcement(announced[0].at)] if announced else []

    def _wear_down(self) -> list[Event]:
        """Charge the player for hunger and every hunter for Life, and let bodies catch up."""
        hunger = self.level.hunger_at(self.seconds)
        if hunger:
            harm = HUNGERS[self.level.cause_of_hunger_at(self.seconds)]
            self.player.lose(hunger / TICKS_A_SECOND, harm)
        events = []
        for place, hunter in self._free_hunters.items():
            if self.contacts:
                events += self.contacts[place].step(self.shards)
            hunter.catch_up()
        return events

    def _judge(self) -> list[Event]:
        """End the match, or open its door. Where several endings apply, the first counts."""
        level = self.level
        has_met_goal = level.goal != "none" and self.toward_goal >= level.amount
        if PLAYER not in self._free_hunters:
            self.lost = f"You were swallowed by {level.rival_name}"
        elif level.hearts and self.hearts == 0:
            self.lost = "You were poisoned"
        elif has_met_goal and (not level.has_door or self._is_through_door()):
            self.won = True
        elif self.player.whole_cells < FEWEST_PLAYER_CELLS:
            self.lost = self.player.last_harm
        elif level.goal == "race" and any(
            each.tally.swallowed >= level.amount for each in self.rivals
        ):
            self.lost = "Your rival got there first"
        elif level.seconds and self.seconds >= level.seconds:
            self.lost = "Time ran out"
        elif has_met_goal and self.arena.floor.door and not self.arena.is_door_open:
            self.arena.open_door()
            return [DoorOpened(self.arena.floor.door.mouth)]
        return []

    def _dissolve_player(self) -> None:
        """Take a little more from a body that has died, until there is nothing left."""
        if PLAYER not in self._free_hunters:
            return
        self.player.fold()
        if not flesh.shed_one_cell(self.world, self.player.number):
            self.world.creatures.remove(self.player.number)
            del self._free_hunters[PLAYER]

    def _is_through_door(self) -> bool:
        door = self.arena.floor.door
        if door is None or not self.arena.is_door_open:
            return False
        return bool(abs(self.player.body.lead - door.end) < _THROUGH_DOOR_TILES)
