"""Species: how they are told apart and named, and their family tree.

A species has a *type*, the genome that it had when it was named. A child is of its parent's
species. At each census, members that have come to look unlike the type are its *strays*; once
enough strays look like one another, they are a new species. So one arises both when a kind splits
and when it has changed as a whole. Species only name what happens, apart from telling kin.
"""

from collections import Counter

import numpy as np
from msgspec.structs import replace

from engine.base.arrays import Longs, Reals
from engine.base.rng import Rng
from engine.lagoon.annals import Annals
from engine.lagoon.genes import differences, is_hunter, mean_genome
from engine.lagoon.names import checked_name, new_name
from engine.lagoon.records import NO_SPECIES, Species

MOST_SPECIES = 80  # In the tree. Beyond that, the extinct that matter least are forgotten.

_STRAY_DIFFERENCE = 0.3
_ALIKE_DIFFERENCE = 0.22
_FEWEST_GRAZERS = 8  # To make a species.
_FEWEST_HUNTERS = 3
_LEADING_MARGIN = 1.5  # The most numerous species is news once it has this many times the last's.


class FamilyTree:
    """Every living species, and as many of the extinct as there is room for."""

    def __init__(self, species: list[Species], named: int, leader: int, annals: Annals) -> None:
        self.species = {each.number: each for each in species}
        self.named = named  # How many there have ever been.
        self.leader = leader  # The last to be noted as the most numerous.
        self._annals = annals

    def add(self, type_: Reals, parent: int, count: int, tick: int, rng: Rng) -> int:
        """Name a new species, and return its number."""
        parent_name = self.species[parent].name if parent != NO_SPECIES else None
        self.named += 1
        self.species[self.named] = Species(
            number=self.named,
            name=new_name(rng, self._names(), parent_name, hunts=is_hunter(type_)),
            parent=parent,
            type=tuple(type_.tolist()),
            arose=tick,
            count=count,
            most=count,
        )
        self._annals.note(tick, "founded" if parent == NO_SPECIES else "arose", self.named)
        return self.named

    def rename(self, number: int, typed: str) -> None:
        """Give a species the name that the user has typed, or say why it will not do."""
        if species := self.species.get(number):
            name = checked_name(typed, self._names() - {species.name})
            self.species[number] = replace(species, name=name, renamed=True)

    def ancestry(self, number: int) -> list[Species]:
        """Return the species, its parent, and so on back to a founder."""
        line = []
        while number != NO_SPECIES:
            line.append(self.species[number])
            number = line[-1].parent
        return line

    def split_strays(self, memberships: Longs, genomes: Reals, tick: int, rng: Rng) -> None:
        """Name any new species among these creatures, and change their `memberships` to it."""
        for number in np.unique(memberships).tolist():
            members = np.flatnonzero(memberships == number)
            from_old = differences(genomes[members], np.array(self.species[number].type))
            new_type = _type_of_strays(genomes[members[from_old > _STRAY_DIFFERENCE]])
            if new_type is not None:
                leaving = members[differences(genomes[members], new_type) < from_old]
                memberships[leaving] = self.add(new_type, number, len(leaving), tick, rng)

    def recount(self, memberships: Longs, asleep: set[int], tick: int) -> None:
        """Count each species, and chronicle what has changed. Those `asleep` have cysts."""
        counts = Counter(memberships.tolist())
        for number, species in self.species.items():
            if species.died is not None:
                continue
            count = counts[number]
            died = None if count or number in asleep else tick
            if died is not None:
                self._annals.note(tick, "died", number)
            elif count == 0 < species.count and not self._annals.has("slept", number):
                self._annals.note(tick, "slept", number)
            most = max(species.most, count)
            self.species[number] = replace(species, count=count, most=most, died=died)
        self._note_leader(counts, tick)
        self._prune()

    def _note_leader(self, counts: Counter[int], tick: int) -> None:
        for number, count in counts.most_common(1):
            if count > _LEADING_MARGIN * counts[self.leader]:
                self.leader = number
                self._annals.note(tick, "leads", number)

    def _prune(self) -> None:
        """Forget extinct species while there are too many: dead ends before ancestors."""
        while len(self.species) > MOST_SPECIES:
            parents = {each.parent for each in self.species.values()}
            extinct = [each for each in self.species.values() if each.died is not None]
            if not extinct:
                return
            lost = min(extinct, key=lambda each: (each.renamed, each.number in parents, each.died))
            del self.species[lost.number]
            self._annals.forget(lost.number)
            for number, each in self.species.items():
                if each.parent == lost.number:
                    self.species[number] = replace(each, parent=lost.parent)

    def _names(self) -> set[str]:
        return {each.name for each in self.species.values()}


def _type_of_strays(strays: Reals) -> Reals | None:
    """Return the mean of the largest group of these genomes that look alike, if it is enough."""
    if len(strays) < _FEWEST_HUNTERS:
        return None
    groups = [strays[differences(strays, stray) < _ALIKE_DIFFERENCE] for stray in strays]
    largest = max(groups, key=len)
    new_type = mean_genome(largest)
    fewest = _FEWEST_HUNTERS if is_hunter(new_type) else _FEWEST_GRAZERS
    return new_type if len(largest) >= fewest else None
