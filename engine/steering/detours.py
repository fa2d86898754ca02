"""Finding a way round walls.

A creature heads straight for its goal while that line is open. Otherwise, every few ticks, it
searches the tiles for the cheapest path (by A*), and takes a point a little way along that as its
`detour`. Steps near a wall cost more, so it keeps to the middle of a passage, and goes through a
crack only if there is no other way. Where there is no way at all, it goes up to the wall.
"""

import heapq
import math

from engine.base.jit import helper, inlined
from engine.board.distances import centre_of, length, shortest, way_to
from engine.creatures.record import NO_DETOUR, Creature
from engine.life.terrain import WALL
from engine.steering.obstacles import wall_distance
from engine.steering.state import SteeringState, girth, step_toward

_LEAST_TICKS_BETWEEN_SEARCHES = 8
_CREATURES_PER_TICK_BETWEEN_SEARCHES = 4  # In a crowd each searches less often.
_MOST_TILES_SEARCHED = 30_000
_MOST_TILES_SEARCHED_IN_VAIN = 600  # For a goal that is known to be walled off.
_MOST_LINE_STEPS = 400  # A line that is open so far counts as open.

# How far a line keeps from walls.
_WIDEST_BERTH_TILES = 4.0
_BERTH_SLACK_TILES = 0.6  # Less than its ends do.
_NARROWEST_BERTH_TILES = 1.5

# What a step costs, for each tile of its length, on top of 1.
_ROOMY_TILES = 6.0  # Nothing more, this far from a wall;
_CRAMPED_COST = 3.0  # rising to this at the wall's face,
_CRACK_COST = 40.0  # and this as well within the narrowest berth.

_ARRIVED_TILES = 2.0
_LEAST_LOOK_AHEAD_TILES = 3.0


@helper
def way_round_walls(
    state: SteeringState, creature: Creature, goal: complex, crowd_size: int
) -> complex:
    """Return the way from the creature's lead to its goal, or else to its detour."""
    straight = shortest(state.placement, goal - creature.lead)
    if not state.has_walls:
        creature.detour = NO_DETOUR
        return straight
    end = _last_floor_toward(state, creature.anchor, goal)
    berth = min(girth(creature.mass), _WIDEST_BERTH_TILES)
    if _is_line_open(state, creature.anchor, end, berth):
        creature.detour = NO_DETOUR
        return straight

    period = max(_LEAST_TICKS_BETWEEN_SEARCHES, crowd_size // _CREATURES_PER_TICK_BETWEEN_SEARCHES)
    is_due = (creature.mode_ticks + creature.number) % period == 0
    if is_due or creature.detour == NO_DETOUR:
        look_ahead = _LEAST_LOOK_AHEAD_TILES + creature.pace * period
        is_walled_off = state.region[creature.anchor] != state.region[end]
        most_tiles = _MOST_TILES_SEARCHED_IN_VAIN if is_walled_off else _MOST_TILES_SEARCHED
        last = _search(state, creature.anchor, centre_of(state.placement, end), most_tiles)
        creature.detour = 1 + _waypoint(state, creature.anchor, last, look_ahead)
    return way_to(state.placement, creature.lead, creature.detour - 1)


@helper
def _last_floor_toward(state: SteeringState, tile: int, goal: complex) -> int:
    """Return the goal's tile. If that is in a wall, return the last floor on the line to it."""
    last_floor = tile
    for _ in range(_MOST_LINE_STEPS):
        following = step_toward(state.habitat, state.placement, tile, goal)
        if following == tile:
            break
        tile = following
        if state.habitat.terrain[tile] != WALL:
            last_floor = tile
    return last_floor


@helper
def _is_line_open(state: SteeringState, tile: int, end: int, berth: float) -> bool:
    """Return whether a line keeps this far from walls, or nearly as far as its ends do."""
    placement = state.placement
    goal = centre_of(placement, end)
    at_start = wall_distance(placement, state.nearest_wall, tile)
    at_end = wall_distance(placement, state.nearest_wall, end)
    berth = min(berth, min(at_start, at_end) - _BERTH_SLACK_TILES)
    for _ in range(_MOST_LINE_STEPS):
        following = step_toward(state.habitat, placement, tile, goal)
        if following == tile:
            break
        tile = following
        least = berth
        if length(way_to(placement, goal, tile)) > _ARRIVED_TILES:
            least = max(berth, min(at_start, _NARROWEST_BERTH_TILES) - _BERTH_SLACK_TILES)
        if wall_distance(placement, state.nearest_wall, tile) <= max(least, 0.0):
            return False
    return True


@helper
def _search(state: SteeringState, start: int, goal: complex, most_tiles: int) -> int:
    """Return the tile nearest to the goal that a path reaches. `search.parent` leads back."""
    habitat = state.habitat
    search = state.search
    search.seen[start] = True
    search.costs[start] = 0.0
    search.queue[0] = start
    seen_count = 1
    nearest = start
    least_distance = math.inf

    frontier = [(0.0, int(start))]  # A heap of the least that a path by each tile could cost.
    while frontier and seen_count < most_tiles:
        _, tile = heapq.heappop(frontier)
        distance = length(way_to(state.placement, goal, tile))
        if distance < least_distance:
            nearest = tile
            least_distance = distance
        if distance < _ARRIVED_TILES:
            break

        kind = habitat.kind[tile]
        for slot in range(habitat.offsets.shape[1]):
            to = tile + habitat.offsets[kind, slot]
            if habitat.terrain[to] == WALL:
                continue
            room = wall_distance(state.placement, state.nearest_wall, to)
            step = length(habitat.steps[habitat.site[kind], slot])
            cost = search.costs[tile] + step * _cost_of_a_tile(room)
            if search.seen[to] and search.costs[to] <= cost:
                continue
            if not search.seen[to]:
                search.seen[to] = True
                search.queue[seen_count] = to
                seen_count += 1
            search.costs[to] = cost
            search.parent[to] = tile
            heapq.heappush(frontier, (cost + length(way_to(state.placement, goal, to)), to))

    for index in range(seen_count):
        search.seen[search.queue[index]] = False
    return nearest


@inlined
def _cost_of_a_tile(room: float) -> float:
    """Return what it costs to go one tile's width, this far from the nearest wall."""
    crampedness = max(0.0, 1 - room / _ROOMY_TILES)
    cost = 1 + _CRAMPED_COST * crampedness**2
    if room < _NARROWEST_BERTH_TILES:
        cost += _CRACK_COST
    return cost


@helper
def _waypoint(state: SteeringState, start: int, last: int, look_ahead: float) -> int:
    """Return the farthest tile of the path to `last` that is near `start`, and in plain view."""
    origin = centre_of(state.placement, start)
    tile = last
    while tile != start:
        distance = length(way_to(state.placement, origin, tile))
        if distance < look_ahead and _is_line_open(state, start, tile, _WIDEST_BERTH_TILES):
            return tile
        if state.search.parent[tile] == start:
            return tile
        tile = state.search.parent[tile]
    return start
