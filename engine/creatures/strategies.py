"""The ways in which a creature can choose among its legal moves."""

from engine.errors import require_known

# Up to FROZEN, each cell chooses for itself. The rest are steered: they move as one plump body.
RANDOM, DOWN, UP, LEFT, RIGHT, FROZEN, WANDER, FOLLOW, FLEE, HUNT, GRAZE, PLAYED = range(12)

STRATEGIES = {
    "random": RANDOM,
    "down": DOWN,
    "up": UP,
    "left": LEFT,
    "right": RIGHT,
    "frozen": FROZEN,
    "wander": WANDER,
    "follow": FOLLOW,
    "flee": FLEE,
    "hunt": HUNT,
    "graze": GRAZE,
}
STRATEGY_NAMES = {number: name for name, number in STRATEGIES.items()} | {PLAYED: "played"}


def strategy_named(name: str) -> int:
    require_known("strategy", name, STRATEGIES)
    return STRATEGIES[name]
