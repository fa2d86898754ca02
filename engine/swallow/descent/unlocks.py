"""Which organs a player has earned the chance of, by going deep and by feats."""

from collections.abc import Collection
from typing import NamedTuple

from engine.swallow.organs import Organ
from engine.swallow.tally import Tally

BIG_GULP = 8
UNCUT_DEPTH = 4


class Unlock(NamedTuple):
    feat: str  # Its name in descent.json.
    how: str  # In words for the player.


def depth_feat(depth: int) -> str:
    return f"depth-{depth}"


def _reaching(depth: int) -> Unlock:
    return Unlock(depth_feat(depth), f"Reach depth {depth}")


# The other organs are there from the first run.
UNLOCKS = {
    Organ.PUPS: _reaching(2),
    Organ.FANG: _reaching(3),
    Organ.REFLEX: _reaching(5),
    Organ.HUSK: _reaching(7),
    Organ.SIEVE: Unlock("poisoned", "Swallow a toxic prey"),
    Organ.SHOCK: Unlock("big-gulp", f"Swallow {BIG_GULP} prey in one gulp"),
    Organ.GAMBLER: Unlock("uncut", f"Get through depth {UNCUT_DEPTH} or deeper without a cut"),
}


def unlocked_by(feats: Collection[str]) -> tuple[Organ, ...]:
    return tuple(organ for organ in Organ if organ not in UNLOCKS or UNLOCKS[organ].feat in feats)


def feats_at(depth: int, tally: Tally, *, won: bool) -> set[str]:
    """Return the feats of a player who has done so in one depth, and `won` it or not yet."""
    deepest = depth + 1 if won else depth
    feats = {depth_feat(each) for each in range(1, deepest + 1)}
    if tally.toxic:
        feats.add(UNLOCKS[Organ.SIEVE].feat)
    if tally.best_gulp >= BIG_GULP:
        feats.add(UNLOCKS[Organ.SHOCK].feat)
    if won and tally.cuts == 0 and depth >= UNCUT_DEPTH:
        feats.add(UNLOCKS[Organ.GAMBLER].feat)
    return feats
