"""Random numbers from a state that the world owns and saves: Steele, Lea and Flood's SplitMix64.

The stream depends on no library, so a seed means the same run everywhere.
"""

import numpy as np
from numpy.typing import NDArray

from engine.base.arrays import Flags, Reals
from engine.base.jit import inlined, kernel

Rng = NDArray[np.uint64]  # The whole state: an array of one word, which a draw changes in place.

STRIDE = np.uint64(0x9E3779B97F4A7C15)  # From one state to the next.
_FIRST_MIX = np.uint64(0xBF58476D1CE4E5B9)
_SECOND_MIX = np.uint64(0x94D049BB133111EB)


def seeded(seed: int) -> Rng:
    """Return a new state. Any whole number will do as a seed."""
    return np.array([seed % 2**64], np.uint64)


@inlined
def drawn_at(word: np.uint64) -> float:
    """Return the number that a state stands for: from 0 up to, but not including, 1."""
    word = (word ^ (word >> np.uint64(30))) * _FIRST_MIX
    word = (word ^ (word >> np.uint64(27))) * _SECOND_MIX
    word ^= word >> np.uint64(31)
    top_53_bits = np.int64(word >> np.uint64(11))  # As many as a float holds.
    return float(top_53_bits) * 2.0**-53


@inlined
def uniform(rng: Rng) -> float:
    """Return the next number, from 0 up to, but not including, 1."""
    rng[0] += STRIDE
    return drawn_at(rng[0])


@inlined
def below(rng: Rng, limit: int) -> int:
    """Return a whole number from 0 to `limit` - 1."""
    return int(uniform(rng) * limit)


@kernel
def draws(rng: Rng, count: int) -> Reals:
    """Return the next `count` numbers. Python calls this, where a kernel calls `uniform`."""
    numbers = np.empty(count)
    for index in range(count):
        numbers[index] = uniform(rng)
    return numbers


@kernel
def coin_flips(rng: Rng, count: int, probability: float) -> Flags:
    """Return `count` flags, each of which is true with this probability."""
    flips = np.empty(count, np.bool_)
    for index in range(count):
        flips[index] = uniform(rng) < probability
    return flips
