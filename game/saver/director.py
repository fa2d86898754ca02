"""The lagoon's director, who chooses what the camera looks at next. It never touches the lagoon.

A hunter stalks, and a parent ripens, for some seconds before anything happens. So a subject that is
chosen as that begins is in frame by the time that it does.
"""

import random
from collections.abc import Callable
from itertools import cycle

import numpy as np

from engine.base.arrays import Flags
from engine.lagoon.lagoon import Lagoon
from engine.lagoon.records import NO_SPECIES
from engine.lagoon.state import BEAT_TICKS
from engine.world import World
from game.saver.rig import Shot
from game.saver.story import Story
from game.saver.subjects import Birth, Herd, Hunt, Individual, Panorama, Subject

_FRESH_TICKS = 18  # For so long after it begins, a stalk or a ripening can be reached in time.
_FARTHEST_TILES = 115.0  # From the last subject to such a one.
_PATIENCE_TICKS = 120  # For the next kind of subject, before another kind will do.
_PAUSE_TICKS = 6  # Between subjects, in which the scene may end.
_NEWS_TICKS = 3000  # For so long a species is new.
_FEWEST_IN_A_HERD = 5
_FEWEST_TO_BE_MISSED = 8  # That a species has had, if its last member is to be news.


class Director(Story):
    stride = BEAT_TICKS

    def __init__(self, world: World, lagoon: Lagoon, seed: int, reported: set[str]) -> None:
        """`reported` has the captions of the news that this show has told, and is added to."""
        super().__init__(world)
        self._lagoon = lagoon
        self._rng = random.Random(seed)
        self._reported = reported
        kinds = [self._hunt, self._panorama, self._birth, self._hunt, self._herd]
        self._kinds = cycle(kinds if seed % 2 else [self._birth, *kinds[:2], *kinds[3:]])
        self._wanted: Callable[[], Subject | None] = next(self._kinds)
        self.subject: Subject = Panorama(world, lagoon, world.board.middle)
        self.subject = self._news() or self._herd() or self.subject

    def tend(self) -> None:
        self.subject.follow()
        self.is_gripping = isinstance(self.subject, Hunt | Birth) and self.subject.overtime < 0
        if self.subject.overtime < _PAUSE_TICKS:
            return
        subject = self._news() if self._wanted == self._herd else None
        subject = subject or self._wanted()
        if subject is None and self.subject.overtime > _PATIENCE_TICKS:
            subject = self._herd() or self._panorama()
        if subject:
            self.subject = subject
            self._wanted = next(self._kinds)

    def shot(self) -> Shot:
        return self.subject.shot

    def _panorama(self) -> Subject:
        return Panorama(self.world, self._lagoon, self.subject.shot.centre)

    def _hunt(self) -> Subject | None:
        ticks = self._lagoon.natives["stalk_ticks"]
        hunter = self._nearest((ticks > 0) & (ticks <= _FRESH_TICKS))
        return None if hunter is None else Hunt(self.world, self._lagoon, hunter)

    def _birth(self) -> Subject | None:
        ticks = self._lagoon.natives["ripe_ticks"]
        parent = self._nearest((ticks > 0) & (ticks <= _FRESH_TICKS))
        return None if parent is None else Birth(self.world, self._lagoon, parent)

    def _herd(self) -> Subject | None:
        tree = self._lagoon.tree.species
        grazers = [
            number for number in sorted(self._lagoon.head_counts()) if not tree[number].hunts
        ]
        self._rng.shuffle(grazers)
        for species in grazers:
            herd = self._lagoon.largest_herd(species)
            if len(herd) >= _FEWEST_IN_A_HERD:
                return Herd(self.world, self._lagoon, herd)
        return None

    def _news(self) -> Subject | None:
        """Return the last of a kind, or one of a new species, unless that has been shown."""
        tree = self._lagoon.tree.species
        asleep = {cyst.species for cyst in self._lagoon.cyst_bed.cysts}
        for number, count in self._lagoon.head_counts().items():
            species = tree[number]
            is_new = self.world.tick - species.arose < _NEWS_TICKS and species.parent != NO_SPECIES
            is_last = count == 1 and species.most >= _FEWEST_TO_BE_MISSED
            if is_last and number in asleep:
                caption = f"The last {species.name} awake: the rest lie in cysts"
            elif is_last:
                caption = f"The last {species.name}, of {species.most} that there once were"
            elif is_new:
                caption = f"A new species: {species.name}, from {tree[species.parent].name}"
            else:
                continue
            if caption not in self._reported:
                self._reported.add(caption)
                member = int(self._lagoon.largest_herd(number)[0])
                return Individual(self.world, self._lagoon, member, caption)
        return None

    def _nearest(self, is_wanted: Flags) -> int | None:
        """Return the nearest free native of those that are flagged, if it is near enough."""
        numbers = self._lagoon.numbers()
        table = self.world.creatures.table
        numbers = numbers[is_wanted[numbers] & (table["captor"][numbers] == 0)]
        ways = self.world.board.shortest(table["lead"][numbers] - self.subject.shot.centre)
        if not (abs(ways) < _FARTHEST_TILES).any():
            return None
        return int(numbers[np.argmin(abs(ways))])
