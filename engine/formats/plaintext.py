"""Patterns drawn with dots: `.cells` files and Life 1.05; and the number pairs of Life 1.06."""

import re

import numpy as np

from engine.base.errors import InputError
from engine.formats.drawing import Drawing, Line, blank, checked_rule
from engine.formats.text import block_of

ROW = re.compile(r"[.oOxX*]+")
PAIR = re.compile(r"([-+]?\d{1,15}),? ?(?<=[, ])([-+]?\d{1,15})", re.ASCII)
BLOCK = re.compile(r"#P ?([-+]?\d{1,15}) ([-+]?\d{1,15})", re.IGNORECASE | re.ASCII)
_RULE = re.compile(r"(?:#R|[!#][CD]? ?rule ?[:=]) ?(\S+)", re.IGNORECASE)


def _rule_of(lines: list[Line]) -> str | None:
    for line in lines:
        if rule := _RULE.fullmatch(line.text):
            checked_rule(rule[1], line)
            return rule[1]
    return None


def read_cells(lines: list[Line]) -> Drawing:
    """Rows may be ragged, empty lines are dead rows, and `#P` starts a block somewhere else."""
    wanted = [
        line for line in lines if BLOCK.fullmatch(line.text) or line.text[:1] not in ("#", "!")
    ]
    placed = any(BLOCK.fullmatch(line.text) for line in wanted)
    rows, x, y = [], 0, 0
    for line in block_of(
        wanted, re.compile(f"{ROW.pattern}|(?i:{BLOCK.pattern})"), ".oO*", "a cell"
    ):
        if block := BLOCK.fullmatch(line.text):
            x, y = int(block[1]), int(block[2])
            continue
        if cells := line.text.strip("."):
            rows.append((x + len(line.text) - len(line.text.lstrip(".")), y, cells))
        y += bool(line.text) or not placed
    if not rows:
        return Drawing(blank(0, 0), _rule_of(lines))
    left, top = min(x for x, _, _ in rows), min(y for _, y, _ in rows)
    right, bottom = max(x + len(cells) for x, _, cells in rows), max(y for _, y, _ in rows) + 1
    states = blank(right - left, bottom - top)
    for x, y, cells in rows:
        alive = np.frombuffer(cells.encode(), np.uint8) != ord(".")
        states[y - top, x - left : x - left + len(cells)] |= alive
    return Drawing(states, _rule_of(lines), (left, top) if placed else None, (left + top) % 2 == 1)


def read_pairs(lines: list[Line]) -> Drawing:
    wanted = [line for line in lines if line.text and not line.text.startswith("#")]
    if not wanted:
        raise InputError("the pattern is incomplete: it ends before its first cell")
    block = block_of(wanted, PAIR, "0123456789-+ ,", "part of a pair of whole numbers")
    numbers = " ".join(line.text for line in block).replace(",", " ").split()
    places = np.array(numbers, np.int64).reshape(-1, 2)
    (left, top), (right, bottom) = places.min(axis=0).tolist(), places.max(axis=0).tolist()
    states = blank(right - left + 1, bottom - top + 1)
    states[places[:, 1] - top, places[:, 0] - left] = 1
    return Drawing(states, _rule_of(lines), (left, top), (left + top) % 2 == 1)
