"""Working out the gates for a rule on a tiling.

For each site there are two stages. The first finds whether the rule would have the tile alive,
from its ring. The second finds its next code, from that and from its present one.

Under a B0 rule the empty plane comes alive. So, as in Golly, what is kept is how each tile differs
from that *background*. It flashes or, if a tile with a full ring survives, is alive from the start.
"""

from functools import lru_cache
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Flags
from engine.base.rng import draws, seeded
from engine.board.motif import motif_of
from engine.board.tilings import Periodic
from engine.life.rules import Rule
from engine.life.terrain import FLOOR, SEAT, SEATING_RULES, TERRAINS
from engine.plane.gates import CLEAR, DIRECTIONS, FIRST_PLANE, PHASE, SET, Circuit
from engine.plane.leaves import Coding
from engine.plane.netlist import Gates, Netlist, constants, truth_of
from engine.plane.squares import SIDE, aligned_zeros

_SEAT_RULE = SEATING_RULES["adjacent"]
_ORDERS_TRIED = 8  # For each way of counting first.


class _Table(NamedTuple):
    """Whether a tile will be alive."""

    lives: Flags  # [phase, whether it is alive, its ring]
    by_count: bool  # Whether a ring is the count of its live slots, or else has a bit for each.


class _Plan(NamedTuple):
    """How to turn a table into gates. Its cases are split on counts first, and slots last."""

    counted: tuple[range, ...]  # The groups of slots that are counted.
    order: tuple[int, ...]  # Of the single slots.


def flashes(tiling: Periodic, rule: Rule) -> bool:
    """Return whether the background is alive in odd generations only."""
    full_ring = (1 << rule.neighbours_on(tiling)) - 1
    return 0 in rule.birth and rule.next_state_among(1, full_ring) != 1


def circuit_for(tiling: Periodic, rule: Rule, coding: Coding) -> Circuit:
    """Return a circuit with wires of its own."""
    gates = _gates_for(tiling, rule, coding)
    wires = aligned_zeros(gates.wire_count * SIDE).reshape(-1, SIDE)
    wires[SET] = ~np.uint32(0)
    return Circuit(coding.sites, coding.planes, gates.adders, gates.choices, gates.outputs, wires)


@lru_cache(maxsize=16)
def _gates_for(tiling: Periodic, rule: Rule, coding: Coding) -> Gates:
    on_floor = {}  # A table and its plan, by the size of a ring.
    on_seats = {}
    for slots in set(motif_of(tiling).ring_sizes(edges_only=rule.edges_only)):
        table = _against_the_background(tiling, rule, _table_of(rule, slots))
        on_floor[slots] = table, _best_plan(table, slots)
        seat_table = _table_of(_SEAT_RULE, slots)
        on_seats[slots] = seat_table, _best_plan(seat_table, slots)

    first_direction = FIRST_PLANE + coding.planes
    netlist = Netlist(first_direction + DIRECTIONS * coding.sites, is_thorough=True)
    outputs = [CLEAR] * coding.planes
    for site in range(coding.sites):
        ring = [first_direction + each for each in _ring_directions(tiling, rule, site)]
        own = [FIRST_PLANE + bit * coding.sites + site for bit in range(coding.bits)]
        lives = _wire_table(netlist, *on_floor[len(ring)], ring, own[0])
        is_taken = _wire_table(netlist, *on_seats[len(ring)], ring, own[0])
        outputs[site :: coding.sites] = _wire_next_code(netlist, coding, own, lives, is_taken)
    return netlist.finished(outputs)


def _ring_directions(tiling: Periodic, rule: Rule, site: int) -> list[int]:
    """Return, for each slot of a site's ring, which of the wires of directions it is on."""
    motif = motif_of(tiling)
    assert motif.reach == 1, "a neighbour must lie in the next block; make the motif larger"
    ring = motif.ring(site, edges_only=rule.edges_only)
    return [DIRECTIONS * each.site + 3 * (each.down + 1) + each.right + 1 for each in ring]


def _table_of(rule: Rule, slots: int) -> _Table:
    if rule.counts_only:
        rings = [(1 << count) - 1 for count in range(slots + 1)]
    else:
        rings = list(range(1 << slots))
    states = [[rule.next_state_among(alive, ring) for ring in rings] for alive in (0, 1)]
    return _Table(np.array([states]) == 1, by_count=rule.counts_only)


def _against_the_background(tiling: Periodic, rule: Rule, table: _Table) -> _Table:
    """Return the table for tiles that differ from the background, instead of for live ones."""
    if 0 not in rule.birth:
        return table
    from_a_live_background = table.lives[:, ::-1, ::-1]
    if flashes(tiling, rule):
        return table._replace(lives=np.concatenate([~table.lives, from_a_live_background]))
    return table._replace(lives=~from_a_live_background)


def _best_plan(table: _Table, slots: int) -> _Plan:
    """Return the plan that takes the fewest gates, of those tried.

    Counting first pays if the rule is nearly totalistic. On squares, alternate slots are the edges
    and the corners. Counting those apart, and opposite pairs, pays if it is isotropic.
    """
    every_slot = range(slots)
    if table.by_count:
        return _Plan(counted=(every_slot,), order=())
    alternate = (every_slot[::2], every_slot[1::2])
    opposite = tuple(every_slot[slot :: slots // 2] for slot in range(slots // 2))
    rng = seeded(0)
    plans = []
    for counted in ((), (every_slot,), (every_slot, alternate[0]), alternate, alternate + opposite):
        for _ in range(_ORDERS_TRIED):
            order = np.argsort(draws(rng, slots))
            plans.append(_Plan(counted, tuple(order.tolist())))
    return min(plans, key=lambda plan: _gate_count(table, plan, slots))


def _gate_count(table: _Table, plan: _Plan, slots: int) -> int:
    own = FIRST_PLANE
    ring = list(range(own + 1, own + 1 + slots))
    netlist = Netlist(ring[-1] + 1, is_thorough=False)
    gates = netlist.finished([_wire_table(netlist, table, plan, ring, own)])
    return len(gates.adders) + len(gates.choices)


def _wire_table(netlist: Netlist, table: _Table, plan: _Plan, ring: list[int], own: int) -> int:
    """Add the gates of a table, given the wires of a ring and of its tile. Return their output."""
    phases, alive, rings = np.indices(table.lives.shape).reshape(3, -1)
    known = constants(len(rings)) | {PHASE: truth_of(phases), own: truth_of(alive)}
    digit_wires: list[int] = []
    for group in plan.counted:
        group_bits = sum(1 << slot for slot in group)
        counts = rings if table.by_count else np.bitwise_count(rings & group_bits)
        digits = netlist.count([ring[slot] for slot in group])
        for place, wire in enumerate(digits):
            known[wire] = truth_of(counts & (1 << place))
        digit_wires += reversed(digits)
    for slot in plan.order:
        known[ring[slot]] = truth_of(rings & (1 << slot))
    order = [PHASE, *digit_wires, own, *(ring[slot] for slot in plan.order)]
    return netlist.decide(truth_of(table.lives.ravel()), known[SET], known, order)


def _wire_next_code(
    netlist: Netlist, coding: Coding, own: list[int], lives: int, is_taken: int
) -> list[int]:
    """Add the gates of a tile's next code, and return the wire of each of its bits.

    `own` are those of its present code. `lives` says whether a dead or live tile of the floor will
    be alive, and `is_taken` says the same of a seat.
    """
    shape = (TERRAINS if coding.has_terrain else 1, coding.states, 2, 2)
    terrain, states, will_live, will_be_taken = np.indices(shape).reshape(4, -1)
    older = np.where(states == 0, 0, (states + 1) % coding.states)
    on_floor = np.where((states < 2) & (will_live == 1), 1, older)
    on_seat = np.where(states < 2, will_be_taken, 0)
    next_states = np.select([terrain == FLOOR, terrain == SEAT], [on_floor, on_seat], default=0)
    codes = coding.codes(states.astype(np.uint8), terrain.astype(np.uint8))
    next_codes = coding.codes(next_states.astype(np.uint8), terrain.astype(np.uint8))

    known = constants(len(states))
    for bit, wire in enumerate(own):
        known[wire] = truth_of(codes & (1 << bit))
    # In a table of its own, either may have been one of the wires above. Here it must be another.
    lives = netlist.copy(lives) if lives in known else lives
    is_taken = netlist.copy(is_taken) if is_taken in (*known, lives) else is_taken
    known |= {lives: truth_of(will_live), is_taken: truth_of(will_be_taken)}

    order = [*reversed(own), lives, is_taken]
    outputs = []
    for bit in range(coding.bits):
        wire = netlist.decide(truth_of(next_codes & (1 << bit)), known[SET], known, order)
        is_another_plane = wire in own and wire != own[bit]  # Which is about to be written over.
        outputs.append(netlist.copy(wire) if is_another_plane else wire)
    return outputs
