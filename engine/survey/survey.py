"""Carter Bays' test of a rule: does it have a glider, and does random soup settle?"""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Ints
from engine.base.progress import Progress, unwatched
from engine.base.rng import coin_flips, seeded
from engine.board.addresses import addresses_at
from engine.board.lattice import Lattice
from engine.board.tilings import Periodic
from engine.life.patterns import KINDS, Pattern
from engine.life.rules import SOUP_FILL, Rule
from engine.life.sparse import MOST_CELLS, Sparse
from engine.survey.identify import Catalogue
from engine.world import World

_SOUP_SIDE = 16
_ROUNDS = (60, 180, 240, 480, 480, 480, 480, 480)  # Generations between looks at a small soup.
_TRIAL = 20  # If more than half of this many soups or more have run wild, the rule is explosive.
_WRAPPED_SOUPS, _WRAPPED_SIDE = 3, 100
_STRIDE, _STRIDES = 5040, 5  # A multiple of nearly every common period.
_QUIET = 0.01  # The share of tiles that may differ across a stride: a few gliders' worth.


@dataclass(frozen=True)
class Survey:
    tiling: Periodic
    rule: Rule
    soups: int  # How many were run.
    settles: bool
    explosive: bool
    finds: list[tuple[Pattern, int]]  # And how often each was seen. Gliders come first.

    @property
    def verdict(self) -> str:
        gliders = sum(pattern.kind == "glider" for pattern, _ in self.finds)
        found = f"{gliders} kind{'s' * (gliders > 1)} of glider" if gliders else "no glider"
        found += f" in {self.soups:,} soups"
        if 0 in self.rule.birth:
            found = "no objects were sought, since under B0 nothing stands alone"
        elif self.explosive:
            found += ", most of which kept growing"
        if not self.settles:
            return f"Wrapped soup did not settle in {_STRIDE * _STRIDES:,} generations; {found}"
        meets = gliders and not self.explosive and not self.rule.edges_only
        return f"Wrapped soup settled; {found}" + (
            ": a game of life, on this evidence" * bool(meets)
        )


def survey(
    tiling: Periodic,
    rule: Rule,
    soups: int,
    seed: int = 0,
    progress: Progress = unwatched,
    enough: Callable[[], bool] = bool,
) -> Survey:
    """It ends early, with what it has, once `enough` says so."""
    rule.check_fits(tiling)
    settles = all(_settles(tiling, rule, seed + index, progress) for index in range(_WRAPPED_SOUPS))
    if 0 in rule.birth:  # The whole plane would come alive round a small soup.
        return Survey(tiling, rule, 0, settles, False, [])
    plane, rng, seen = Sparse(tiling, rule), seeded(seed), Counter[Pattern]()
    catalogue, dish = Catalogue(plane), Lattice.sized(tiling, _SOUP_SIDE, _SOUP_SIDE, wraps=False)
    addresses = addresses_at(tiling, dish.centres(dish.all_tiles()))
    full = np.column_stack([addresses, np.ones(len(addresses), np.int32)])
    done, wild, rounds = 0, 0, _ROUNDS if settles else _ROUNDS[:3]
    while done < soups and not enough() and not (done >= _TRIAL and 2 * wild > done):
        pieces = _remains(plane, full[coin_flips(rng, len(full), SOUP_FILL)], rounds)
        seen.update(filter(None, map(catalogue.look_up, pieces or ())))
        done, wild = done + 1, wild + (pieces is None)
        progress(done / soups)
    finds = sorted(
        seen.items(), key=lambda find: (KINDS.index(find[0].kind), -find[1], find[0].name)
    )
    return Survey(tiling, rule, done, settles, 2 * wild > done, finds)


def _settles(tiling: Periodic, rule: Rule, seed: int, progress: Progress) -> bool:
    world = World(Lattice.sized(tiling, _WRAPPED_SIDE, _WRAPPED_SIDE, wraps=True), rule, seed)
    world.set_life(coin_flips(world.rng, len(world.life), SOUP_FILL), 1)
    for _ in range(_STRIDES):
        progress(0.0)
        before = world.life.copy()
        world.step(_STRIDE)
        if np.mean(before != world.life) < _QUIET:
            return True
    return False


def _remains(plane: Sparse, cells: Ints, rounds: tuple[int, ...]) -> list[Ints] | None:
    """The separate things that a soup leaves, or None if it runs wild."""
    for generations in rounds:
        cells, populations = plane.run(cells, generations)
        if len(cells) > MOST_CELLS:
            return None
        if period := _repeat_in(populations):
            return plane.pieces(cells, max(2 * period, 12))
    # Things of long or clashing periods hide the repeat, and are worth finding.
    return plane.pieces(cells, 100) if len(cells) < MOST_CELLS // 5 else None


def _repeat_in(populations: Ints) -> int:
    """The period of the last two thirds, or 0."""
    recent = populations[len(populations) // 3 :]
    data, half = recent.tobytes(), len(recent) // 2 * recent.itemsize
    period = data.find(data[:half], 1)
    return period // recent.itemsize if period > 0 and data[period:] == data[:-period] else 0
