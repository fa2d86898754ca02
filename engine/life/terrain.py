"""What a tile is made of, and what seats do: the automaton of Advent of Code 2020, day 11."""

from engine.life.rules import Rule

TERRAINS = 3
FLOOR, WALL, SEAT = range(TERRAINS)

# For each way of looking for neighbours: an empty seat fills when it sees nobody, and a taken
# one empties when it sees too many.
SEATING_RULES = {
    "adjacent": Rule(birth=frozenset({0}), survival=frozenset(range(4))),
    "line": Rule(birth=frozenset({0}), survival=frozenset(range(5))),
}
