"""Springs, which sow the lagoon's Life, each in a colour of its own.

A spring's place, hue and strength are worked out from the lagoon's seed and the tick. Each swings
at a rate of its own, so the climate never repeats. Nothing tops Life up to a quota.
"""

import cmath
import math
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Ints, Points, Reals
from engine.base.jit import inlined, kernel
from engine.base.rng import Rng, draws, seeded, uniform
from engine.board.board import Board, Placement
from engine.board.distances import length, nearest_tile, way_to
from engine.creatures.habitat import Habitat
from engine.lagoon.state import TINTS
from engine.life.terrain import FLOOR

SPRING_COUNT = 5

_CLIMATE_TICKS = 400_000  # For a typical swing.
_WANDERING_SHARE = 0.09  # Of the board's height, that a spring strays from its home.
_HUE_SWING = 0.08
_STRENGTH_SWING = 0.5
_ROWS_APART = 0.4  # Of the board's height, from each spring's home to the next one's.

_SPORES_A_TILE = 2.6e-4  # In a generation, from springs of the usual strength.
_SPREAD_SHARE = 0.165  # Of the board's height: how far a typical spore falls from its spring.
_TINT_SPREAD = 0.015
_SEEDLINGS = 13  # To a spore, at most.
_MOST_COVER = 0.2  # The share of tiles above which Life withers, under a rule that spreads it.


class Springs(NamedTuple):
    """The springs at one tick."""

    places: Points
    hues: Reals
    strengths: Reals  # 1 is usual.


def springs_at(board: Board, seed: int, tick: int) -> Springs:
    luck = draws(seeded(seed), 8 * SPRING_COUNT).reshape(8, SPRING_COUNT)
    first_hue, first_row = luck[0, :2]
    rates = 0.6 + 0.8 * luck[1:4]  # For place, hue and strength.
    angles = math.tau * (luck[4:7] + rates * (tick / _CLIMATE_TICKS))
    order = np.arange(SPRING_COUNT)

    across = (order + 0.5) / SPRING_COUNT
    down = 0.1 + 0.8 * ((first_row + _ROWS_APART * order) % 1)
    homes = across * board.extent.real + down * complex(board.lean, board.extent.imag)
    places = homes + _WANDERING_SHARE * board.extent.imag * np.exp(1j * angles[0])
    places = board.middle + board.shortest(places - board.middle)
    hues = (first_hue + luck[7].argsort() / SPRING_COUNT + _HUE_SWING * np.sin(angles[1])) % 1
    return Springs(places, hues, 1 + _STRENGTH_SWING * np.sin(angles[2]))


def spread_of(board: Board) -> float:
    """Return how far a typical spore falls from its spring."""
    return _SPREAD_SHARE * math.sqrt(board.tile_count * 9 / 16)


def tints_of_nearest(board: Board, springs: Springs) -> Bytes:
    """Return, for each tile, the tint of the spring that is nearest to it."""
    centres = board.centres(board.all_tiles())
    distances = abs(board.shortest(centres[:, None] - springs.places))
    return np.asarray(springs.hues[distances.argmin(axis=1)] * TINTS).astype(np.uint8)


@kernel
def pass_on_tints(habitat: Habitat, before: Bytes, life: Bytes, tint: Bytes) -> None:
    """Give each tile that has come to life the tint of a neighbour that was alive before it."""
    for tile in range(len(life)):
        if life[tile] <= before[tile] or before[tile] != 0:
            continue
        for slot in range(habitat.offsets.shape[1]):
            neighbour = tile + habitat.offsets[habitat.kind[tile], slot]
            if before[neighbour] == 1:
                tint[tile] = tint[neighbour]
                break


def wither(life: Bytes, rng: Rng) -> None:
    """Kill tiles at random, if there are so many that the lagoon would choke."""
    cover = np.count_nonzero(life) / len(life)
    if cover > _MOST_COVER:
        count = round(len(life) * (1 - _MOST_COVER / cover))
        tiles: Ints = (draws(rng, count) * len(life)).astype(np.int32)
        life[tiles] = 0


@kernel
def sow(
    habitat: Habitat,
    placement: Placement,
    springs: Springs,
    spread: float,
    life: Bytes,
    tint: Bytes,
    rng: Rng,
) -> None:
    """Let one generation's spores fall."""
    for spring in range(len(springs.places)):
        expected = _SPORES_A_TILE * len(life) * springs.strengths[spring] / len(springs.places)
        for _ in range(int(expected + uniform(rng))):
            distance = spread * math.sqrt(-2 * math.log(1 - uniform(rng)))  # A normal scatter.
            place = springs.places[spring] + cmath.rect(distance, math.tau * uniform(rng))
            tile = nearest_tile(placement, place)
            if length(way_to(placement, place, tile)) > 2:  # It has fallen off a walled board.
                continue
            hue = springs.hues[spring] + _TINT_SPREAD * 2 * (uniform(rng) - uniform(rng))
            _sow_spore(habitat, tile, int(hue % 1 * TINTS) % TINTS, life, tint, rng)


@inlined
def _sow_spore(
    habitat: Habitat, middle: int, spore_tint: int, life: Bytes, tint: Bytes, rng: Rng
) -> None:
    """Bring some of the tiles within two steps of this one to life."""
    slots = habitat.offsets.shape[1]
    chance = _SEEDLINGS / slots**2  # Some tiles are reached by several ways.
    for slot in range(slots):
        near = middle + habitat.offsets[habitat.kind[middle], slot]
        for next_slot in range(slots):
            tile = near + habitat.offsets[habitat.kind[near], next_slot]
            if uniform(rng) < chance and life[tile] == 0 and habitat.terrain[tile] == FLOOR:
                life[tile] = 1
                tint[tile] = spore_tint
