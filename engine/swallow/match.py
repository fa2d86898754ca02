"""One attempt at a level: the rules of Swallow, a tick at a time."""

from collections import Counter
from functools import partial
from typing import NamedTuple

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.creatures.record import NOBODY, Creature, Marking, Mode
from engine.creatures.strategies import Strategy
from engine.steering.modes import pen_radius
from engine.swallow import hazards
from engine.swallow.arena import Arena
from engine.swallow.inputs import Controls, Observation
from engine.swallow.level import KINDS, MOST_CELLS, TICKS_A_SECOND, Level
from engine.swallow.rivals import RIVAL_PACE, Rival

_RIVAL_GROWTH = 20
_PLAYER_HUE, _RIVAL_HUE = 0.49, 0.84
_RIVAL = "rival"
_POISON = 12  # Cells lost to one toxic prey.
_STINGS_TO_A_CELL = 4
_NETTLE_EVERY = 6  # Ticks to a generation.


class Gulp(NamedTuple):
    """A loop has closed round somebody."""

    by_player: bool
    at: complex
    prey: int
    toxic: int
    rivals: int


class Match:
    def __init__(self, level: Level, seed: int = 0, progress: Progress = unwatched) -> None:
        self.level = level
        self._arena = Arena(level, seed, progress)
        self.world = self._arena.world
        self.world.life_every = _NETTLE_EVERY
        self.swallowed = self.score = self.best_combo = self.rivals_swallowed = 0
        self.hearts = level.hearts
        self.won = False
        self.lost: str | None = None  # Why.
        self._kinds: dict[int, str] = {}  # Of everybody, by number, who has yet to be swallowed.
        self._ticks = 0
        self._owed = 0.0  # Cells that the player has yet to lose.
        self._spent = False  # Whether the button must be let go before the pen opens again.
        extent = self.world.board.extent
        start = self._hunter(complex(0.22 * extent.real, extent.imag / 2), level.cells, MOST_CELLS)
        start.hue = _PLAYER_HUE
        self._player = int(start.number)
        self._player_serial = int(start.serial)
        self.rivals = []
        for index, size in enumerate(level.rivals):
            down = extent.imag * (index + 1) / (len(level.rivals) + 1)
            body = self._hunter(complex(0.85 * extent.real, down), size, size + _RIVAL_GROWTH)
            body.hue, body.marking, body.pace = _RIVAL_HUE, Marking.CROWNED, RIVAL_PACE
            self.rivals.append(Rival(body, extent, seed + 1 + index))
            self._kinds[int(body.number)] = _RIVAL
        for _ in range(200):
            self._restock()

    def _hunter(self, near: complex, size: int, room: int) -> Creature:
        if body := self._arena.spawn(self._arena.spot_near(near, 13), size, Strategy.PLAYED, room):
            return body
        raise InputError(f"the level {self.level.name} has no room for a hunter of {size} cells")

    @property
    def player(self) -> Creature:
        return self.world.creatures[self._player]

    @property
    def seconds(self) -> float:
        """The clock stops when the match is over."""
        return self._ticks / TICKS_A_SECOND

    @property
    def over(self) -> bool:
        return self.won or self.lost is not None

    @property
    def progress(self) -> int:
        """Toward the level's `amount`."""
        return {
            "combo": self.best_combo,
            "score": self.score,
            "grow": int(self.player.mass),
            "rival": self.rivals_swallowed,
        }.get(self.level.goal, self.swallowed)

    def free(self, *, toxic: bool) -> list[int]:
        """The prey of one sort that nobody has swallowed."""
        kinds = self._kinds.items()
        return [each for each, kind in kinds if kind != _RIVAL and (kind == "toxic") == toxic]

    def penned(self) -> list[int]:
        """Who is inside the player's open pen."""
        player, roster = self.player, self.world.creatures
        if player.mode != Mode.OPEN:
            return []
        inner = player.pen_radius - 1.5
        return [each for each in self._kinds if abs(roster[each].lead - player.lead) < inner]

    def observe(self, number: int | None = None) -> Observation:
        """The player's, or a rival's."""
        roster = self.world.creatures
        hunter = roster[number or self._player]
        rivals = [] if number else [rival.number for rival in self.rivals]
        prey = self.free(toxic=False)
        if self.level.goal == "rival":
            prey = [each for each in rivals if roster[each].mass < hunter.mass - 5] or prey
        threats = [each for each in rivals if roster[each].mass > hunter.mass]
        leads, velocities = roster.table["lead"], roster.table["velocity"]
        return Observation(
            complex(hunter.lead),
            hunter.mode == Mode.ROAM,
            pen_radius(hunter.mass),
            leads[prey],
            velocities[prey] * TICKS_A_SECOND,
            leads[self.free(toxic=True)],
            leads[threats],
            leads[[rival.number for rival in self.rivals if rival.stalking and not number]],
        )

    def step(self, controls: Controls) -> list[Gulp]:
        """The world goes on once the match is over, but nothing more counts."""
        roster = self.world.creatures
        self._spent = controls.cancel or (self._spent and controls.held)
        if self.player.serial == self._player_serial:  # Or its number has gone to somebody else.
            _obey(self.player, controls._replace(held=controls.held and not self._spent))
        for rival in self.rivals:
            body = roster[rival.number]
            _obey(body, rival.act(body, self.player, partial(self.observe, rival.number)))
        if any(self.level.current):
            drift = complex(*self.level.current) / TICKS_A_SECOND
            roster.table["lead"][self.free(toxic=False) + self.free(toxic=True)] += drift
        self.world.step()
        gulps = self._count_gulps()
        if not self.over:
            self._ticks += 1
            self._wear_down()
            self._judge()
        if self.world.tick % 10 == 0 and self.player.mass:
            self._restock()
        return gulps

    def _count_gulps(self) -> list[Gulp]:
        roster, meals = self.world.creatures, dict[int, Counter[str]]()
        for number in [each for each in self._kinds if roster.table["captor"][each] != NOBODY]:
            meals.setdefault(int(roster[number].captor), Counter())[self._kinds.pop(number)] += 1
        self.rivals = [rival for rival in self.rivals if rival.number in self._kinds]
        gulps = []
        for captor, meal in meals.items():
            count, at = meal.total() - meal["toxic"], complex(roster[captor].lead)
            gulps.append(Gulp(captor == self._player, at, count, meal["toxic"], meal[_RIVAL]))
            for rival in self.rivals:
                rival.swallowed += count * (rival.number == captor)
            if captor == self._player and not self.over:
                self._credit(gulps[-1])
        return gulps

    def _credit(self, gulp: Gulp) -> None:
        self.swallowed += gulp.prey
        self.score += gulp.prey**2
        self.best_combo = max(self.best_combo, gulp.prey)
        self.rivals_swallowed += gulp.rivals
        self.hearts = max(0, self.hearts - gulp.toxic)
        self._owed += _POISON * gulp.toxic

    def _wear_down(self) -> None:
        world = self.world
        self._owed += self.level.hunger / TICKS_A_SECOND
        if self.level.nettles:
            self._owed += hazards.trample(world, self._player) / _STINGS_TO_A_CELL
            if world.tick % 30 == 1 and world.population < 0.02 * len(world.life):
                world.sow_disc(radius=6.0)
        if self._owed >= 1 and self.player.mode == Mode.ROAM and hazards.waste(world, self._player):
            self._owed -= 1

    def _judge(self) -> None:
        level = self.level
        if self.player.captor != NOBODY:
            self.lost = "You were swallowed"
        elif self.hearts == 0:
            self.lost = "You were poisoned"
        elif level.goal != "none" and self.progress >= level.amount:
            self.won = True
        elif self.player.mass < hazards.WASTED:
            self.lost = "You wasted away"
        elif level.goal == "race" and any(rival.swallowed >= level.amount for rival in self.rivals):
            self.lost = "Your rival got there first"
        elif level.seconds and self.seconds >= level.seconds:
            self.lost = "Time ran out"

    def _restock(self) -> None:
        """Prey come in flocks, on open ground well away from the hunters."""
        table, present = self.world.creatures.table, Counter(self._kinds.values())
        for name, wanted in self.level.prey.items():
            if wanted - present[name] >= KINDS[name].flock:
                spot, others = self._arena.random_spot(), table[table["mass"] > 0]
                wary = 0.28 * self.world.board.extent.real
                if (abs(others["lead"] - spot) > np.where(others["mass"] > 60, wary, 14)).all():
                    self._kinds |= dict.fromkeys(self._arena.spawn_flock(KINDS[name], spot), name)
                    return


def _obey(body: Creature, controls: Controls) -> None:
    """The one pointer is both where the body goes and, while its pen is open, its sheepdog."""
    body.destination = controls.pointer
    body.sheepdog = controls.pointer
    body.wants_pen_open = controls.held
    if controls.cancel and body.mode == Mode.OPEN:
        body.mode = Mode.ROAM
        body.mode_ticks = 0
