"""Slow, obvious versions of the kernels. They know a board only by its polygons."""

from collections import defaultdict
from functools import cache
from itertools import product

import numpy as np

from engine.board.tilings import TILINGS, Periodic
from engine.life.rules import parse_rule
from engine.life.terrain import WALL

PERIODIC = [name for name, tiling in TILINGS.items() if isinstance(tiling, Periodic)]
APERIODIC = [name for name in TILINGS if name not in PERIODIC]
BOARDS = [(name, edges) for name in TILINGS for edges in ("wall", "wrap")[: 1 + (name in PERIODIC)]]


def rule(text):
    return parse_rule(text).rule


def _on_outline(points, polygons):
    """[pair, corner]: whether each point of a pair lies on the outline of its polygon."""
    starts = polygons[:, None]
    sides = np.roll(starts, -1, axis=2) - starts
    along = ((points[..., None] - starts) / sides).real.clip(0, 1)
    return (abs(starts + along * sides - points[..., None]) < 1e-6).any(axis=2)


def _close_pairs(centres, others):
    """Yield the indices of the centres and the others that are near enough to touch, by strips."""
    for top in np.arange(centres.imag.min(), centres.imag.max() + 1):
        ours = np.flatnonzero((centres.imag >= top) & (centres.imag < top + 1))
        theirs = np.flatnonzero(abs(others.imag - top) < 4)
        one, other = np.nonzero(abs(centres[ours, None] - others[theirs]) < 2.7)
        yield ours[one], theirs[other]


@cache
def contacts(board):
    """[tile]: {neighbour: whether they share an edge}."""
    polygons = board.polygons(board.all_tiles())
    centres, found = polygons.mean(axis=1), defaultdict(dict)
    steps = (-1, 0, 1) if board.wraps else (0,)
    for across, down in product(steps, steps):
        shift = across * board.extent.real + down * complex(board.lean, board.extent.imag)
        for ones, others in _close_pairs(centres, centres + shift):
            first, second = polygons[ones], polygons[others] + shift
            corners = np.hstack([first, second])
            is_shared = np.hstack([_on_outline(first, second), _on_outline(second, first)])
            a_shared_corner = corners[np.arange(len(ones)), is_shared.argmax(axis=1), None]
            has_edge = (is_shared & (abs(corners - a_shared_corner) > 1e-4)).any(axis=1)
            touches = is_shared.any(axis=1) & (ones != others)
            for one, other, edge in np.column_stack([ones, others, has_edge])[touches].tolist():
                found[one][other] = bool(edge)
    return [found[tile] for tile in range(board.tile_count)]


def next_life(board, rule, states, terrain=None):
    after = np.zeros_like(states)
    for tile, ring in enumerate(contacts(board)):
        live = sum(
            states[other] == 1 for other, edge in ring.items() if edge or not rule.edges_only
        )
        state = int(states[tile])
        if terrain is not None and terrain[tile] == WALL:
            continue
        if state == 0:
            after[tile] = live in rule.birth
        elif state == 1 and live in rule.survival:
            after[tile] = 1
        else:
            after[tile] = (state + 1) % rule.states
    return after


def joined(board, start, tiles):
    """Those of `tiles` that are joined to `start` by edges."""
    reached, rings = [start], contacts(board)
    for tile in reached:
        reached += [
            o for o, edge in rings[tile].items() if edge and o in tiles and o not in reached
        ]
    return set(reached[1:])


def is_whole(board, body):
    tiles = set(map(int, body))
    return joined(board, min(tiles), tiles) | {min(tiles)} == tiles


def is_legal(board, owner, tile, to):
    """The Squirm rule, word for word."""
    ring = contacts(board)[tile]
    own = {other for other in ring if owner[other] == owner[tile]}
    return to in ring and owner[to] == 0 and joined(board, tile, own) <= joined(board, to, own)


def is_enclosed(board, owner, inmate, captor):
    """Whether a flood from the inmate neither finds the board's edge nor comes round it."""
    rings, centres = contacts(board), board.centres(board.all_tiles())
    start = int(np.flatnonzero(owner == inmate)[0])
    ways, queue = {start: 0j}, [start]
    for tile in queue:
        if not board.wraps and _at_the_edge(board)[tile]:
            return False
        for other in (other for other in rings[tile] if owner[other] != captor):
            step = centres[other] - centres[tile]
            if board.wraps:
                step -= round(step.real / board.extent.real) * board.extent.real
                step -= round(step.imag / board.extent.imag) * board.extent.imag * 1j
            if other not in ways:
                ways[other] = ways[tile] + step
                queue.append(other)
            elif abs(ways[other] - ways[tile] - step) > 0.1:
                return False
    return True


@cache
def _at_the_edge(board):
    """[tile]: whether some place just beside one of its corners is off the board."""
    corners = board.polygons(board.all_tiles())
    places, place_of = np.unique(corners.round(6), return_inverse=True)
    probes = places[:, None] + 0.02 * np.exp(1j * (np.arange(24) + 0.3) * np.pi / 12)
    is_beside_nothing = (board.tiles_at(probes.ravel()) == -1).reshape(probes.shape).any(axis=1)
    return is_beside_nothing[place_of].any(axis=1)


def next_seats(rows, sight):
    """Advent of Code 2020, day 11."""

    def sees_somebody(x, y, across, down):
        while 0 <= (x := x + across) < len(rows[0]) and 0 <= (y := y + down) < len(rows):
            if rows[y][x] != "." or sight == "adjacent":
                return rows[y][x] == "#"
        return False

    def becomes(x, y):
        seen = sum(sees_somebody(x, y, *way) for way in product((-1, 0, 1), repeat=2) if any(way))
        if rows[y][x] == "L" and seen == 0:
            return "#"
        return (
            "L" if rows[y][x] == "#" and seen >= (4 if sight == "adjacent" else 5) else rows[y][x]
        )

    return ["".join(becomes(x, y) for x in range(len(rows[0]))) for y in range(len(rows))]
