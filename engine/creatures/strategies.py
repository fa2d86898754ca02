"""The ways in which a creature can choose among its legal moves."""

from engine.base.errors import require_known

# Up to FROZEN, each cell chooses for itself. The rest are steered: they move as one plump body.
RANDOM, DOWN, UP, LEFT, RIGHT, FROZEN, WANDER, FOLLOW, FLEE, HUNT, GRAZE, PLAYED = range(12)
CELL_BY_CELL = frozenset({RANDOM, DOWN, UP, LEFT, RIGHT})
STEERED = frozenset({WANDER, FOLLOW, FLEE, HUNT, GRAZE, PLAYED})

ABOUT = {
    "random": "Each cell takes any legal move, or stays; large bodies turn to lace",
    "down": "Each cell takes the legal move that goes farthest down",
    "up": "Each cell takes the legal move that goes farthest up",
    "left": "Each cell takes the legal move that goes farthest left",
    "right": "Each cell takes the legal move that goes farthest right",
    "frozen": "Never moves",
    "wander": "Roams as one plump body",
    "follow": "Follows the pointer",
    "flee": "Flocks, and runs from anybody much bigger",
    "hunt": "Closes a loop round smaller creatures, and digests them",
    "graze": "Eats Life, grows, splits and evolves",
}
STRATEGIES = {name: number for number, name in enumerate(ABOUT)}
STRATEGY_NAMES = {number: name for name, number in STRATEGIES.items()} | {PLAYED: "played"}


def strategy_named(name: str) -> int:
    require_known("strategy", name, STRATEGIES)
    return STRATEGIES[name]
