"""A lagoon's times and happenings, in words."""

from collections.abc import Mapping

from engine.lagoon.records import NO_SPECIES, Entry, Species
from game.visit.simulation import USUAL_SPEED

TICKS_A_MINUTE = USUAL_SPEED * 60  # Times are given as they pass at the usual speed.


def duration(ticks: float) -> str:
    """Return a length of time in one or two units, as in "45 s", "12 min" or "3 h 20 min"."""
    minutes = int(ticks / TICKS_A_MINUTE)
    if minutes == 0:
        return f"{int(60 * ticks / TICKS_A_MINUTE)} s"
    hours, minutes = divmod(minutes, 60)
    if hours == 0:
        return f"{minutes} min"
    return f"{hours:,} h {minutes} min" if minutes else f"{hours:,} h"


def happening(entry: Entry, tree: Mapping[int, Species]) -> str:
    """Return one line of the chronicle."""
    species = tree[entry.species]
    name = species.name
    kind = "hunter" if species.hunts else "grazer"
    match entry.what:
        case "founded":
            return f"{name}, a {kind}, is among the founders"
        case "arose" if species.parent != NO_SPECIES:
            return f"{name}, a new {kind}, arises in the line of {tree[species.parent].name}"
        case "arose":
            return f"{name}, a new {kind}, arises"
        case "died":
            return f"{name} dies out, after {duration(entry.tick - species.arose)}"
        case "slept":
            return f"The last {name} dies, but cysts of it are left"
        case "leads":
            return f"{name} becomes the most numerous"


def standing(species: Species, count: int) -> str:
    """Return how a species is doing, in a word or two."""
    if count:
        return f"{count} alive"
    return "only cysts" if species.died is None else "extinct"
