"""The ways in which a creature can choose among its legal moves."""

from engine.errors import require_known

RANDOM, DOWN, UP, LEFT, RIGHT, FROZEN = range(6)

STRATEGIES = {
    "random": RANDOM,
    "down": DOWN,
    "up": UP,
    "left": LEFT,
    "right": RIGHT,
    "frozen": FROZEN,
}


def strategy_named(name: str) -> int:
    require_known("strategy", name, STRATEGIES)
    return STRATEGIES[name]
