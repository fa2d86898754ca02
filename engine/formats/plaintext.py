"""Patterns drawn with dots: `.cells` files and Life 1.05; and the number pairs of Life 1.06."""

import re
from typing import NamedTuple

import numpy as np

from engine.formats.drawing import Drawing, Line, blank, checked_rule
from engine.formats.text import block_of

ROW = re.compile(r"[.oOxX*]+")
PAIR = re.compile(r"([-+]?\d{1,15}),? ?(?<=[, ])([-+]?\d{1,15})", re.ASCII)  # 3 -4, or 3,-4
_POSITION = re.compile(r"#P ?([-+]?\d{1,15}) ([-+]?\d{1,15})", re.IGNORECASE | re.ASCII)
_ROW_OR_POSITION = re.compile(f"{ROW.pattern}|(?i:{_POSITION.pattern})")
_RULE = re.compile(r"(?:#R|[!#][CD]? ?rule ?[:=]) ?(\S+)", re.IGNORECASE)


class _Row(NamedTuple):
    """A row of a drawing, from its first live cell to its last."""

    x: int
    y: int
    cells: str


def read_cells(lines: list[Line]) -> Drawing:
    """Return the drawing in a `.cells` or Life 1.05 file.

    Rows may be ragged, empty lines are dead rows, and `#P` starts a block somewhere else.
    """
    uncommented = [line for line in lines if not _is_comment(line)]
    has_positions = any(_POSITION.fullmatch(line.text) for line in uncommented)
    drawn = block_of(uncommented, _ROW_OR_POSITION, ".oO*", "a cell")
    rows = _live_rows(drawn, has_positions)
    if not rows:
        return Drawing(blank(0, 0), _rule_of(lines))
    left = min(row.x for row in rows)
    top = min(row.y for row in rows)
    right = max(row.x + len(row.cells) for row in rows)
    bottom = max(row.y for row in rows) + 1
    states = blank(right - left, bottom - top)
    for x, y, cells in rows:
        alive = np.frombuffer(cells.encode(), np.uint8) != ord(".")
        states[y - top, x - left : x - left + len(cells)] |= alive
    corner = (left, top) if has_positions else None
    return Drawing(states, _rule_of(lines), corner, starts_pointing_up=(left + top) % 2 == 1)


def _is_comment(line: Line) -> bool:
    return line.text.startswith(("#", "!")) and not _POSITION.fullmatch(line.text)


def _live_rows(lines: list[Line], has_positions: bool) -> list[_Row]:
    """Return the rows that have live cells. In a file with positions, empty lines are not rows."""
    rows = []
    x = y = 0
    for line in lines:
        if position := _POSITION.fullmatch(line.text):
            x = int(position[1])
            y = int(position[2])
        elif line.text or not has_positions:
            if cells := line.text.strip("."):
                leading_dead = len(line.text) - len(line.text.lstrip("."))
                rows.append(_Row(x + leading_dead, y, cells))
            y += 1
    return rows


def read_pairs(lines: list[Line]) -> Drawing:
    """Return the drawing in a Life 1.06 file, which has the x and y of a live cell on each line."""
    uncommented = [line for line in lines if line.text and not line.text.startswith("#")]
    pairs = block_of(uncommented, PAIR, "0123456789-+ ,", "part of a pair of whole numbers")
    numbers = " ".join(line.text for line in pairs).replace(",", " ").split()
    xs, ys = np.array(numbers, np.int64).reshape(-1, 2).T
    left = int(xs.min())
    top = int(ys.min())
    states = blank(int(xs.max()) - left + 1, int(ys.max()) - top + 1)
    states[ys - top, xs - left] = 1
    return Drawing(states, _rule_of(lines), (left, top), starts_pointing_up=(left + top) % 2 == 1)


def _rule_of(lines: list[Line]) -> str | None:
    """Return the first rule that a comment gives, as it is written, once it has been checked."""
    for line in lines:
        if written := _RULE.fullmatch(line.text):
            checked_rule(written[1], line)
            return written[1]
    return None
