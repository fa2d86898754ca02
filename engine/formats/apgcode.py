"""Catagolue's names for objects, such as `xq4_153`, which spell out their cells."""

import re
from typing import NamedTuple

from engine.formats.drawing import Drawing, Line, blank, checked_rule

APGCODE = re.compile(r"\bx[spq]\d++_(?P<cells>\w++)(?:/(?P<rule>\S++))?", re.IGNORECASE | re.ASCII)

# The cells come in strips of five rows. A digit in base 32 is one column of a strip, `w`, `x` and
# `y` with a digit in base 36 are gaps of empty columns, and `z` starts the next strip.
_TOKEN = re.compile("y.?|.")
_STRIP_ROWS = 5
_SHORT_GAPS = {"w": 2, "x": 3}
_LEAST_LONG_GAP = 4
_LONGEST_SIDE = 8000


class _Column(NamedTuple):
    x: int
    top: int
    bits: int  # One for each live cell. The lowest bit is the top row.


def read_apgcode(line: Line, code: re.Match[str]) -> Drawing:
    """Return the drawing that a match of `APGCODE` spells."""
    rule = code["rule"]
    if rule:
        rule = rule.rstrip(".,;)")  # The punctuation of a sentence round it.
    if rule:
        checked_rule(rule, line)
    columns = _columns_in(code["cells"].lower(), line)
    width = max((column.x + 1 for column in columns), default=0)
    height = max((column.top + column.bits.bit_length() for column in columns), default=0)
    states = blank(width, height)
    for x, top, bits in columns:
        for row in range(bits.bit_length()):
            states[top + row, x] = (bits >> row) & 1
    return Drawing(states, rule)


def _columns_in(cells: str, line: Line) -> list[_Column]:
    columns = []
    x = top = 0
    for token in _TOKEN.findall(cells):
        if "_" in token:
            raise line.error("this apgcode has more than two states, which is not supported")
        if token == "y":
            raise line.error("the apgcode is truncated: it ends in the middle of a gap")
        if token == "z":
            x = 0
            top += _STRIP_ROWS
        elif token in _SHORT_GAPS:
            x += _SHORT_GAPS[token]
        elif token.startswith("y"):
            x += _LEAST_LONG_GAP + int(token[1], 36)
        else:
            columns.append(_Column(x, top, int(token, 32)))
            x += 1
            if max(x, top) > _LONGEST_SIDE:
                raise line.error("the pattern is too large")
    return columns
