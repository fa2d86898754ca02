"""Catagolue's names for objects, such as `xq4_153`, which spell out their cells."""

import re

from engine.formats.drawing import Drawing, Line, blank, checked_rule

APGCODE = re.compile(r"\bx[spq]\d++_(\w++)(?:/(\S++))?", re.IGNORECASE | re.ASCII)
_TOKEN = re.compile("y.?|.")
_STRIP = 5  # Rows to a letter.


def read_apgcode(line: Line, code: re.Match[str]) -> Drawing:
    rule = code[2].rstrip(".,;)") if code[2] else None
    if rule:
        checked_rule(rule, line)
    columns, x, y = [], 0, 0
    for token in _TOKEN.findall(code[1].lower()):
        if "_" in token:
            raise line.error("this apgcode has more than two states, which is not supported")
        if token == "y":
            raise line.error("the apgcode is truncated: it ends in the middle of a gap")
        if token == "z":
            x, y = 0, y + _STRIP
        elif token[0] in "wxy":
            x += 4 + int(token[1], 36) if token[0] == "y" else 2 + (token == "x")
        else:
            columns.append((x, y, int(token, 32)))
            x += 1
            if max(x, y) > 8000:
                raise line.error("the pattern is too large")
    width = max((x + 1 for x, _, _ in columns), default=0)
    states = blank(width, max((y + bits.bit_length() for _, y, bits in columns), default=0))
    for x, y, bits in columns:
        for row in range(bits.bit_length()):
            states[y + row, x] = bits >> row & 1
    return Drawing(states, rule)
