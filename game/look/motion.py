"""How creatures move between ticks: their drops swell and drain, and their figures follow."""

from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints, Records
from engine.base.jit import inlined, kernel
from engine.creatures.record import NOBODY, Creature
from engine.world import World
from game.look.figures import FIGURE, Drops, Figure
from game.look.frame_time import FrameTime, clamped, eased_share
from game.look.pose import pose

# How long a drop takes to swell or to drain.
_SWELL_TICKS = 1.3
_SHORTEST_SWELL_SECONDS = 0.06
_LONGEST_SWELL_SECONDS = 0.3
_PAUSED_SWELL_SECONDS = 0.1

_WAKE_SECONDS = 0.6
_HIGHLIGHT_LAG_SECONDS = 0.08  # For a figure to show that it is lit up, or caught.


class _WeightSteps(NamedTuple):
    """How much a drop's weight changes in this frame."""

    swell: float  # While it swells or drains.
    fade: float  # In a wake.


class BodyMotion:
    """The figures and drops of one board's creatures, kept from frame to frame."""

    def __init__(self, tile_count: int) -> None:
        self.figures: Records = np.zeros(0, FIGURE)  # By creature number.
        self.drops = _room_for(0)
        self._has_drop: Ints = np.zeros(tile_count, np.int32)  # [tile]: all 0 between frames.

    def follow(self, world: World, time: FrameTime, lit: tuple[int, ...]) -> None:
        """Move on by a frame. `lit` has the numbers of the creatures to light up."""
        roster = world.creatures
        steps = _weight_steps(time, is_first_frame=len(self.figures) == 0)
        figures = _resized(self.figures, len(roster.table))
        old = self.drops
        new = _room_for(len(old.tile) + len(roster.cells))
        count = _renew_drops(
            roster.owner, roster.table, roster.cells, figures, old, new, self._has_drop, steps
        )
        self.figures = figures
        self.drops = Drops(new.tile[:count], new.weight[:count], new.place[:count])
        pose(world, figures, self.drops, time.seconds)
        _ease_highlights(world, figures, lit, time.seconds)


def _room_for(count: int) -> Drops:
    return Drops(np.empty(count, np.int32), np.empty(count, np.float32), np.empty(count, complex))


def _resized(figures: Records, count: int) -> Records:
    """Return a copy with `count` figures, of which any new ones are blank."""
    resized = np.zeros(count, FIGURE)
    kept = min(count, len(figures))
    resized[:kept] = figures[:kept]
    return resized


def _weight_steps(time: FrameTime, *, is_first_frame: bool) -> _WeightSteps:
    if time.speed:
        swell_seconds = _SWELL_TICKS / time.speed
        swell_seconds = clamped(swell_seconds, _SHORTEST_SWELL_SECONDS, _LONGEST_SWELL_SECONDS)
    else:
        swell_seconds = _PAUSED_SWELL_SECONDS
    swell = 1.0 if is_first_frame else min(time.seconds / swell_seconds, 1.0)
    fade = min(time.seconds / _WAKE_SECONDS, 1.0)
    return _WeightSteps(swell, fade)


def _ease_highlights(world: World, figures: Records, lit: tuple[int, ...], seconds: float) -> None:
    """Ease each figure's `caught` and `lit` toward the truth."""
    is_enclosed = world.captures.encloser[: len(figures)] != NOBODY
    is_being_digested = world.creatures.table["captor"] != NOBODY
    is_caught = is_enclosed | is_being_digested
    is_lit = np.zeros(len(figures), bool)
    is_lit[list(lit)] = True  # A tuple would be taken for one index with many axes.

    share = eased_share(seconds, _HIGHLIGHT_LAG_SECONDS)
    figures["caught"] += share * (is_caught - figures["caught"])
    figures["lit"] += share * (is_lit - figures["lit"])


@kernel
def _renew_drops(
    owner: Ints,
    table: Records,
    cells: Ints,
    figures: Records,
    old: Drops,
    new: Drops,
    has_drop: Ints,
    steps: _WeightSteps,
) -> int:
    """Fill `new` with this frame's drops, point the figures at them, and return their count."""
    count = 0
    for number in range(1, len(figures)):
        creature: Creature = table[number]
        figure: Figure = figures[number]
        _match(figure, creature)
        start = count

        # The drops that it had go on, until they have faded.
        for drop in range(figure.start, figure.end):
            tile = old.tile[drop]
            has_cell = owner[tile] == number
            if has_cell:
                has_drop[tile] = 1
            weight = _next_weight(old.weight[drop], has_cell, steps)
            if weight > -1:
                new.tile[count] = tile
                new.weight[count] = weight
                count += 1

        # Each cell that has just arrived gets a drop.
        for index in range(creature.first, min(creature.first + creature.mass, len(cells))):
            if not has_drop[cells[index]]:
                new.tile[count] = cells[index]
                new.weight[count] = steps.swell
                count += 1

        for drop in range(start, count):
            has_drop[new.tile[drop]] = 0
        figure.start = start
        figure.end = count
    return count


@inlined
def _match(figure: Figure, creature: Creature) -> None:
    """Give the figure the creature's looks. If it was another creature's, it starts afresh."""
    if figure.serial != creature.serial:
        figure.serial = creature.serial
        figure.end = figure.start
        figure.weight = 0
        figure.caught = 0
        figure.lit = 0
    figure.hue = creature.hue
    figure.marking = creature.marking


@inlined
def _next_weight(weight: float, has_cell: bool, steps: _WeightSteps) -> float:
    if has_cell:
        return min(max(weight, 0) + steps.swell, 1)
    if weight > 0:
        return max(weight - steps.swell, 0)
    return weight - steps.fade
