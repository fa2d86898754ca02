"""What a tile is made of, and what seats do: the automaton of Advent of Code 2020, day 11."""

from engine.life.rules import Rule

FLOOR, WALL, SEAT = range(3)

# For each way of looking for neighbours: an empty seat fills when it sees nobody, and a taken
# one empties when it sees too many.
SEATING_RULES = {
    "adjacent": Rule(frozenset({0}), frozenset(range(4))),
    "line": Rule(frozenset({0}), frozenset(range(5))),
}
