"""Getting one spare cell from one side of its body to another, by legal moves alone.

The cell hops from vacancy to vacancy. A hop is one step over the body's surface, or it passes
through the body: the cells along the way form a *chain*, and each steps forward, front first. Here
the spare cell `s` hops through `a` and `b`:

    s a b .     s a . b     s . a b     . s a b

Cells are all alike, so that is as if `s` had jumped to the far end.

A breadth-first search finds every vacancy that such hops can reach, and keeps the best. It lifts
the spare cell off the board, and puts it down for a moment wherever a step has to be judged.
"""

from engine.base.arrays import Ints
from engine.base.jit import borrowing, inlined
from engine.board.board import Placement
from engine.creatures.habitat import Habitat, is_simple, is_vacant, mask_at
from engine.creatures.record import NOBODY
from engine.steering.state import Search
from engine.steering.target import Target, misfit_of

_JOURNAL_ENTRY_LENGTH = 3


@borrowing
def find_route(
    habitat: Habitat, placement: Placement, search: Search, number: int, target: Target, start: int
) -> int:
    """Fill `search.route` for the cell on `start`, and return how many steps it has.

    The route runs from the vacancy that best fits the target back to `start`. It has no steps if
    the cell can reach nowhere better than where it is.
    """
    habitat.owner[start] = NOBODY
    search.seen[start] = True
    search.last_vacancy[start] = start
    search.queue[0] = start
    goal = start
    least_misfit = misfit_of(placement, target, start)
    is_only_cell = mask_at(habitat, number, start) == 0

    head = 0
    end = 1
    while head < end:
        tile = search.queue[head]
        head += 1
        if habitat.owner[tile] == NOBODY and tile != start:
            makes_no_loop = is_simple(habitat, number, tile)
            if makes_no_loop or is_only_cell or target.may_close or search.in_hole[tile]:
                misfit = misfit_of(placement, target, tile)
                if misfit < least_misfit:
                    goal = tile
                    least_misfit = misfit
            if not makes_no_loop:  # A route may end here, but must not pause here on its way.
                continue
        end = _extend_search(habitat, search, number, tile, end)

    for index in range(end):
        search.seen[search.queue[index]] = False
    habitat.owner[start] = number

    step_count = 0
    search.route[0] = goal
    while search.route[step_count] != start:
        search.route[step_count + 1] = search.parent[search.route[step_count]]
        step_count += 1
    return step_count


@inlined
def _extend_search(habitat: Habitat, search: Search, number: int, tile: int, end: int) -> int:
    """Queue the unseen tiles that a cell on `tile` could step to. Return the queue's new end."""
    chain_back = search.last_vacancy[tile]
    habitat.owner[chain_back] = number  # A chain moves front first, so its back is still in place.
    kind = habitat.kind[tile]
    mask = mask_at(habitat, number, tile)
    for slot in range(habitat.offsets.shape[1]):
        to = tile + habitat.offsets[kind, slot]
        if search.seen[to]:
            continue
        # If one of the body's own cells is there, it will have stepped on by then.
        moves = habitat.legal[habitat.site[kind], mask & ~(1 << slot)]
        if not (moves >> slot) & 1:
            continue

        if habitat.owner[to] == number:  # The chain grows longer.
            search.last_vacancy[to] = chain_back
        elif is_vacant(habitat, to) and _chain_can_follow(habitat, search, number, tile, to):
            search.last_vacancy[to] = to
        else:
            continue
        search.seen[to] = True
        search.parent[to] = tile
        search.queue[end] = to
        end += 1
    habitat.owner[chain_back] = NOBODY
    return end


@inlined
def _chain_can_follow(
    habitat: Habitat, search: Search, number: int, front: int, vacancy: int
) -> bool:
    """Return whether the rest of a chain can still step, once its front has filled `vacancy`.

    Their steps were judged with that tile empty. Only the cells that touch it can tell.
    """
    habitat.owner[vacancy] = number
    can_follow = True
    tile = front
    while tile != search.last_vacancy[tile]:
        behind = search.parent[tile]
        if _touches(habitat, behind, vacancy) and not may_step(habitat, number, behind, tile):
            can_follow = False
        tile = behind
    habitat.owner[vacancy] = NOBODY
    return can_follow


@inlined
def _touches(habitat: Habitat, tile: int, other: int) -> bool:
    """Return whether `other` is in the tile's ring. The loop is hot, so it has no branch."""
    kind = habitat.kind[tile]
    found = False
    for slot in range(habitat.offsets.shape[1]):
        found |= tile + habitat.offsets[kind, slot] == other
    return found


@inlined
def may_step(habitat: Habitat, number: int, tile: int, to: int) -> bool:
    """Return whether the rule lets a cell step from `tile` to `to`, once `to` is vacant."""
    kind = habitat.kind[tile]
    to_bit = 0
    for slot in range(habitat.offsets.shape[1]):  # It is hot, so it has no branch.
        to_bit |= (tile + habitat.offsets[kind, slot] == to) << slot
    mask = mask_at(habitat, number, tile) & ~to_bit
    return bool(habitat.legal[habitat.site[kind], mask] & to_bit)


@inlined
def follow_route(habitat: Habitat, search: Search, number: int, step_count: int) -> None:
    """Make the moves of `search.route` in `owner`, hop by hop. The route is listed goal first."""
    route = search.route
    hop_start = step_count  # Where in the route the spare cell is.
    for hop_end in range(step_count - 1, -1, -1):
        if habitat.owner[route[hop_end]] != NOBODY:
            continue
        for index in range(hop_end, hop_start):  # The chain, front first.
            tile = route[index + 1]
            to = route[index]
            habitat.owner[to] = number
            habitat.owner[tile] = NOBODY
            note_move(search.journal, number, tile, to)
        hop_start = hop_end


@inlined
def note_move(journal: Ints, number: int, tile: int, to: int) -> None:
    """Add a move to the journal, if it has room."""
    entry = 1 + _JOURNAL_ENTRY_LENGTH * journal[0]
    if entry + _JOURNAL_ENTRY_LENGTH <= len(journal):
        journal[entry] = number
        journal[entry + 1] = tile
        journal[entry + 2] = to
        journal[0] += 1
