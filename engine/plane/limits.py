"""How far a plane goes, and how much it may take. docs/rules.md states these."""

from engine.base.errors import InputError
from engine.board.motif import motif_of
from engine.board.tilings import Periodic, Tiling
from engine.life.rules import Rule

LAST_TICK = 10**1000
HIGHEST_LEVEL = 3400  # Room for whatever light can reach by the last tick.

TREE_BYTES = 512 * 2**20  # For HashLife's nodes and leaves, with their tables.
SPARSE_BYTES = 128 * 2**20  # For the sparse stepper's chunks.

WIDEST_LIST = 2**48  # Blocks. A list of places may lie anywhere, but spreads no wider than this.


def check_last_tick(tick: int) -> None:
    if tick > LAST_TICK:
        raise InputError("a world cannot run past tick 10^1000")


def check_can_be_open(tiling: Tiling, *, is_hall: bool, is_lagoon: bool) -> None:
    if not isinstance(tiling, Periodic):
        raise InputError(f"an open plane needs a tiling that repeats, and {tiling.name} does not")
    if is_hall or is_lagoon:
        what = "a lagoon" if is_lagoon else "a seating hall"
        raise InputError(f"{what} cannot be an open plane; it needs wrapped or walled edges")


def runs_on_a_plane(tiling: Tiling, rule: Rule) -> bool:
    """Return whether the tiling repeats, and the rule leaves its plane empty, flashing or full."""
    return isinstance(tiling, Periodic) and _why_not_on_a_plane(tiling, rule) is None


def check_runs_on_a_plane(tiling: Periodic, rule: Rule) -> None:
    if fault := _why_not_on_a_plane(tiling, rule):
        raise InputError(
            f"the rule {rule} has B0 and {fault}, which an open plane cannot run; "
            "give the board a size and edges"
        )


def _why_not_on_a_plane(tiling: Periodic, rule: Rule) -> str | None:
    """Return what keeps the background from being the same everywhere, if anything does."""
    if 0 not in rule.birth:
        return None
    if rule.states > 2:
        return "more than two states"
    full_rings = set(motif_of(tiling).ring_sizes(edges_only=rule.edges_only))
    if full_rings & rule.survival and full_rings - rule.survival:
        return f"lets only some shapes of {tiling.name} tile survive a full ring"
    return None


class PlaneFullError(InputError):
    """The pattern needs more memory than a plane may take. The plane is as it was."""

    def __init__(self, most_bytes: int) -> None:
        super().__init__(
            f"the pattern needs more than the {most_bytes >> 20} MB that an open plane may take; "
            "run fewer ticks, erase some of it, or give it a bounded board"
        )


class TooManyError(InputError):
    """There are more tiles than can be listed one by one, or they lie too far apart for that."""

    def __init__(self) -> None:
        super().__init__("the pattern is too large to go through tile by tile; take a part of it")
