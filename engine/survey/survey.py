"""Carter Bays' test of a rule: does it have a glider, and does random soup settle?"""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Ints
from engine.base.progress import Progress, unwatched
from engine.base.rng import coin_flips, seeded
from engine.board.addresses import addresses_at
from engine.board.lattice import Lattice
from engine.board.tilings import Periodic
from engine.life.cell_list import MOST_CELLS, CellListLife
from engine.life.patterns import KINDS, Pattern
from engine.life.rules import SOUP_FILL, Rule
from engine.survey.identify import Catalogue
from engine.world import World

# Small soups are run on the open plane, to see what they leave.
_SMALL_SIDE = 16  # In tiles.
_ROUNDS = (60, 180, 240, 480, 480, 480, 480, 480)  # Generations between looks at a small soup.
_SHORT_ROUNDS = _ROUNDS[:3]  # For a rule under which wrapped soup does not settle.
_TRIAL_SOUPS = 20  # Once so many have been run, a rule is given up if most have run wild.
_LEAST_PARTING_GENERATIONS = 12  # How long settled remains are watched, to tell their pieces apart.
_UNSETTLED_PARTING_GENERATIONS = 100  # The same for remains whose population shows no period.
_MOST_UNSETTLED_CELLS = MOST_CELLS // 5  # Such remains have run wild if they are this large.

# Wrapped soups fill a torus, to see whether they settle.
_WRAPPED_SOUPS = 3
_WRAPPED_SIDE = 100  # In tiles.
_STRIDE_GENERATIONS = 5040  # A multiple of nearly every common period.
_STRIDES = 5
_QUIET_SHARE = 0.01  # The share of tiles that may differ across a stride: a few gliders' worth.
_STINTS = 20  # In a stride. Before each, there is a chance to stop.
_PATIENCE = _STRIDES * _STRIDE_GENERATIONS
_WRAPPED_SHARE = 0.1  # Of the progress that is reported.

HAS_GLIDER = "A glider arises from soup"
SETTLES = "Soup stays bounded"


class Criterion(NamedTuple):
    """One of Bays' three demands of a game of life."""

    demand: str
    met: bool | None  # None if the evidence does not decide it.
    evidence: str


@dataclass(frozen=True)
class Survey:
    """What a rule made of random soup."""

    tiling: Periodic
    rule: Rule
    soups: int  # How many small ones were run.
    settles: bool | None  # Whether every wrapped soup did. None if it was stopped before it knew.
    explosive: bool  # Whether most small soups ran wild.
    finds: list[tuple[Pattern, int]]  # And how often each was seen. Gliders come first.
    wild_soups: int = 0  # How many of the small ones kept growing.
    stopped: bool = False  # Whether it was told to end before it was done.

    @property
    def verdict(self) -> str:
        """The result in one sentence."""
        if self.settles is None:
            return "Stopped before any verdict"
        if not self.settles:
            return f"Wrapped soup did not settle in {_PATIENCE:,} generations; {self._findings}"
        verdict = f"Wrapped soup settled; {self._findings}"
        if all(criterion.met for criterion in self.criteria):
            verdict += ": a game of life, on this evidence"
        return verdict

    @property
    def criteria(self) -> tuple[Criterion, ...]:
        return (
            counting_alike(self.tiling, self.rule),
            Criterion(HAS_GLIDER, *self._on_gliders()),
            Criterion(SETTLES, *self._on_settling()),
        )

    def _on_gliders(self) -> tuple[bool | None, str]:
        """Return whether a glider arose, and the evidence. Finding none never decides it."""
        if 0 in self.rule.birth:
            return None, "None was sought, since under B0 nothing stands alone."
        if self.soups == 0:
            return None, "Stopped before any was sought."
        if self._glider_count == 0:
            return None, f"None in {self.soups:,} soups, though a rare one may exist."
        seen = sum(times for pattern, times in self.finds if pattern.kind == "glider")
        kinds = "1 kind" if self._glider_count == 1 else f"{self._glider_count} kinds"
        return True, f"{seen:,} seen in {self.soups:,} soups, of {kinds}."

    def _on_settling(self) -> tuple[bool | None, str]:
        """Return whether soup stays bounded and settles, and the evidence."""
        if self.settles is None:
            return None, "Stopped before the wrapped soups had settled."
        if not self.settles:
            return False, f"A wrapped soup was still busy after {_PATIENCE:,} generations."
        wrapped = f"All {_WRAPPED_SOUPS} wrapped soups settled"
        if 0 in self.rule.birth:
            return True, f"{wrapped}."
        if self.stopped and self.soups < _TRIAL_SOUPS:
            return None, f"{wrapped}, but too few open ones were run."
        grew = f"{self.wild_soups:,} of {self.soups:,} open ones kept growing"
        if self.explosive:
            return False, f"{wrapped}, but {grew}."
        return True, f"{wrapped}, and {grew}."

    @property
    def _glider_count(self) -> int:
        return sum(pattern.kind == "glider" for pattern, _ in self.finds)

    @property
    def _findings(self) -> str:
        """What came of the small soups, in words."""
        if 0 in self.rule.birth:
            return "no objects were sought, since under B0 nothing stands alone"
        if self._glider_count == 0:
            gliders = "no glider"
        elif self._glider_count == 1:
            gliders = "1 kind of glider"
        else:
            gliders = f"{self._glider_count} kinds of glider"
        findings = f"{gliders} in {self.soups:,} soups"
        if self.explosive:
            findings += ", most of which kept growing"
        return findings


def counting_alike(tiling: Periodic, rule: Rule) -> Criterion:
    """Return Bays' first criterion, which needs no soup."""
    demand = "All neighbours count alike"
    counted = rule.neighbours_on(tiling)
    if not rule.counts_only:
        return Criterion(demand, False, "It matters how the live neighbours lie.")
    if counted < tiling.ring_size:
        return Criterion(demand, False, f"Only {counted} of {tiling.ring_size} neighbours count.")
    return Criterion(demand, True, "It only counts how many of them are alive.")


def _never() -> bool:
    return False


def survey(
    tiling: Periodic,
    rule: Rule,
    soups: int,
    seed: int = 0,
    progress: Progress = unwatched,
    enough: Callable[[], bool] = _never,
) -> Survey:
    """Return what the rule makes of a few wrapped soups and this many small ones.

    It ends early, with what it has, once `enough` says so or the rule proves explosive.
    """
    rule.check_fits(tiling)
    settles = _wrapped_soups_settle(tiling, rule, seed, progress, enough)
    if settles is None:
        return Survey(tiling, rule, soups=0, settles=None, explosive=False, finds=[], stopped=True)
    if 0 in rule.birth:  # The whole plane would come alive round a small soup.
        return Survey(tiling, rule, soups=0, settles=settles, explosive=False, finds=[])

    plane = CellListLife(tiling, rule)
    catalogue = Catalogue(plane)
    rng = seeded(seed)
    full_square = _full_square(tiling)
    rounds = _ROUNDS if settles else _SHORT_ROUNDS
    seen: Counter[Pattern] = Counter()
    done = 0
    wild = 0
    explosive = False
    stopped = False
    while done < soups:
        if explosive and done >= _TRIAL_SOUPS:
            break
        if enough():
            stopped = True
            explosive = False  # If it seemed so, that was on too few soups.
            break
        soup = full_square[coin_flips(rng, len(full_square), SOUP_FILL)]
        pieces = _remains(plane, soup, rounds)
        if pieces is None:
            wild += 1
        else:
            patterns = [catalogue.look_up(piece) for piece in pieces]
            seen.update(pattern for pattern in patterns if pattern is not None)
        done += 1
        explosive = 2 * wild > done
        progress(_WRAPPED_SHARE + (1 - _WRAPPED_SHARE) * done / soups)
    finds = sorted(seen.items(), key=_listing_order)
    return Survey(tiling, rule, done, settles, explosive, finds, wild, stopped)


def _listing_order(find: tuple[Pattern, int]) -> tuple[int, int, str]:
    """Return a key that sorts by kind, and then puts the commonest first."""
    pattern, times_seen = find
    return KINDS.index(pattern.kind), -times_seen, pattern.name


def _wrapped_soups_settle(
    tiling: Periodic, rule: Rule, seed: int, progress: Progress, enough: Callable[[], bool]
) -> bool | None:
    """Return whether every wrapped soup settles, or None if `enough` says to stop first."""
    board = Lattice.sized(tiling, _WRAPPED_SIDE, _WRAPPED_SIDE, wraps=True)
    for soup in range(_WRAPPED_SOUPS):
        world = World(board, rule, seed + soup)
        world.set_life(coin_flips(world.rng, len(world.life), SOUP_FILL), 1)
        for _ in _stints_until_quiet(world):
            if world.tick >= _PATIENCE:
                return False
            if enough():
                return None
            progress(_WRAPPED_SHARE * (soup + world.tick / _PATIENCE) / _WRAPPED_SOUPS)
    return True


def _stints_until_quiet(world: World) -> Iterator[None]:
    """Run a world until a stride hardly changes it, and yield before each stint of that."""
    while True:
        before = world.life.copy()
        for _ in range(_STINTS):
            yield
            world.step(_STRIDE_GENERATIONS // _STINTS)
        if np.mean(before != world.life) < _QUIET_SHARE:
            return


def _full_square(tiling: Periodic) -> Ints:
    """Return a live cell on every tile that a small soup may fill."""
    board = Lattice.sized(tiling, _SMALL_SIDE, _SMALL_SIDE, wraps=False)
    addresses = addresses_at(tiling, board.centres(board.all_tiles()))
    return np.column_stack([addresses, np.ones(len(addresses), np.int32)])


def _remains(plane: CellListLife, cells: Ints, rounds: tuple[int, ...]) -> list[Ints] | None:
    """Return the separate things that a soup leaves, or None if it runs wild."""
    for generations in rounds:
        cells, populations = plane.run(cells, generations)
        if len(cells) > MOST_CELLS:
            return None
        if period := _period_of(populations):
            return plane.pieces(cells, max(2 * period, _LEAST_PARTING_GENERATIONS))
    if len(cells) >= _MOST_UNSETTLED_CELLS:
        return None
    # Things of long or clashing periods hide the repeat, and are worth finding.
    return plane.pieces(cells, _UNSETTLED_PARTING_GENERATIONS)


def _period_of(populations: Ints) -> int:
    """Return the period of the last two thirds of the populations, or 0 if they have none.

    It is where their first half occurs again, which a search of their bytes finds quickly.
    """
    recent = populations[len(populations) // 3 :]
    whole = recent.tobytes()
    first_half = recent[: len(recent) // 2].tobytes()
    shift = whole.find(first_half, 1)
    if shift > 0 and whole[shift:] == whole[:-shift]:
        return shift // recent.itemsize
    return 0
