"""Stories of creatures. The camera starts close on one, draws back to show all, and returns."""

import numpy as np

from engine.creatures.record import NOBODY, Mode
from engine.creatures.strategies import Strategy
from engine.editing import bodies
from engine.world import World
from game.saver.life_stories import Bloom
from game.saver.rig import Shot
from game.saver.story import Story, between

_CLOSE_TILES = 46.0  # The width of a close shot.
_CHASE_TILES = 72.0
_WIDE_SHARE = 0.8  # Of the board's width.

_STUCK_SHARE = 0.12  # With fewer of their cells moving in a stride, pouring creatures are stuck.
_TIDE_TICKS = 150  # The least between turns of the tide.
_OPPOSITES = {Strategy.DOWN: Strategy.UP, Strategy.UP: Strategy.DOWN}

_FALLER_CELLS = 9  # As Tim Hutton had it.
_DROP_TILES = 27  # From the giant's middle up to where a faller appears, and down to where it goes.
_LINGERING_TICKS = 70  # On one that has been swallowed.
_MOST_FALLING_TICKS = 420
_TURNED = "The tide turns"
_SLIPPED = "It has slipped through"


class Portrait(Story):
    """The camera keeps with the largest creature. Any Life blooms round that."""

    stride = 2

    def __init__(self, world: World, arc_ticks: int, title: str, *, has_soup: bool = False) -> None:
        super().__init__(world)
        self.caption = title
        self.star = NOBODY
        self._arc_ticks = arc_ticks
        self._centre = self._find_star()
        self._bloom = None
        if has_soup:
            self._bloom = Bloom(world, arc_ticks, title)
            self._bloom.focus = self._centre
            self._bloom.begin()

    def tend(self) -> None:
        self._centre = self._find_star()
        if self._bloom:
            self._bloom.focus = self._centre
            self._bloom.tend()

    def shot(self) -> Shot:
        share = self.world.tick % self._arc_ticks / self._arc_ticks
        wide = max(_WIDE_SHARE * self.world.board.extent.real, _CLOSE_TILES)
        width = between(_CLOSE_TILES, wide, min((share - 0.1) / 0.4, (0.95 - share) / 0.3))
        return Shot(self._centre, width, self.caption, self.world.creatures[self.star].velocity)

    def middle_of(self, number: int) -> complex:
        board = self.world.board
        return board.mean_of(board.centres(self.world.creatures.body(number)))

    def _find_star(self) -> complex:
        """Return where the star is. If it has gone, the largest creature takes its place."""
        roster = self.world.creatures
        if roster[self.star].mass == 0:
            self.star = int(roster.table["mass"].argmax())
        self.is_over |= self.star == NOBODY
        return self.world.board.middle if self.star == NOBODY else self.middle_of(self.star)


class Tides(Portrait):
    """Creatures pour past one another. Whenever they have jammed, the tide turns."""

    def __init__(self, world: World, arc_ticks: int, title: str) -> None:
        super().__init__(world, arc_ticks, title)
        self._before = world.creatures.owner.copy()
        self._last_turn = 0

    def tend(self) -> None:
        super().tend()
        world = self.world
        roster = world.creatures
        since_turn = world.tick - self._last_turn
        if since_turn % 12 != 0:
            return
        moved = np.count_nonzero(roster.owner != self._before) / np.count_nonzero(self._before)
        self._before = roster.owner.copy()
        is_stuck = moved < _STUCK_SHARE and since_turn > _TIDE_TICKS / 3
        if is_stuck or since_turn > 2 * _TIDE_TICKS:
            self._last_turn = world.tick
            self.caption = "And turns back" if self.caption == _TURNED else _TURNED
            for number in roster.numbers():
                strategy = Strategy(roster[number].strategy)
                roster.set_strategy(number, _OPPOSITES.get(strategy, strategy))


class Chase(Portrait):
    """The camera keeps with a hunter and its quarry, until the shoal is all eaten."""

    def tend(self) -> None:
        super().tend()
        table = self.world.creatures.table
        is_prey = (table["strategy"] == Strategy.FLEE) & (table["mass"] > 0)
        free_count = int(np.count_nonzero(is_prey & (table["captor"] == NOBODY)))
        if self.world.creatures[self.star].mode == Mode.GULP:
            self.caption = f"{free_count} of the shoal left" if free_count else "None is left"
        self.is_over = not is_prey.any()

    def shot(self) -> Shot:
        shot = super().shot()
        shot = shot._replace(width=max(shot.width, _CHASE_TILES))
        hunter = self.world.creatures[self.star]
        quarry = self.world.creatures[hunter.quarry]
        if quarry.mass == 0:
            return shot
        way = self.world.board.shortest_way(quarry.lead - shot.centre)
        return shot._replace(centre=shot.centre + way / 2)


class Falling(Portrait):
    """Tim Hutton's own scene: small creatures fall on a giant, which sometimes closes round one."""

    def __init__(self, world: World, arc_ticks: int, title: str) -> None:
        world.step(60)  # So that the giant has begun to fray.
        super().__init__(world, arc_ticks, title)
        self._faller = NOBODY
        self._since = 0  # The tick at which it appeared, or was swallowed.
        self._is_swallowed = False
        self._drop_faller()

    def tend(self) -> None:
        super().tend()
        world = self.world
        ticks = world.tick - self._since
        if self._faller == NOBODY:
            self._drop_faller()
        elif self._is_swallowed:
            if ticks > _LINGERING_TICKS:
                self._drop_faller()
                self.caption = "Another falls"
        elif world.captures.encloser[self._faller] != NOBODY:
            self._is_swallowed = True
            self._since = world.tick
            self.caption = "Swallowed: nothing can leave a closed loop"
        elif self._way_to_faller().imag > 0.8 * _DROP_TILES:
            world.creatures.remove(self._faller)
            self._drop_faller()
            self.caption = _SLIPPED
        elif ticks > _MOST_FALLING_TICKS:
            self._drop_faller()
        elif ticks > _LINGERING_TICKS and self.caption == _SLIPPED:
            self.caption = ""

    def shot(self) -> Shot:
        way = self._way_to_faller()
        width = _CLOSE_TILES + 1.2 * abs(way)
        return Shot(super().shot().centre + 0.6 * way, width, self.caption)

    def _way_to_faller(self) -> complex:
        if self._faller == NOBODY:
            return 0j
        way = self.middle_of(self._faller) - self.middle_of(self.star)
        return self.world.board.shortest_way(way)

    def _drop_faller(self) -> None:
        world = self.world
        height = min(_DROP_TILES, 0.42 * world.board.extent.imag)
        aside = 6 * (world.creatures.born * 0.618 % 1 - 0.5)
        place = self.middle_of(self.star) + complex(aside, -height)
        faller = bodies.drop(world, place, _FALLER_CELLS, Strategy.DOWN)
        self._faller = NOBODY if faller is None else int(faller.number)
        self._since = world.tick
        self._is_swallowed = False
