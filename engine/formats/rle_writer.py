"""Writing run-length encoded patterns that Golly and LifeViewer read."""

import re

import numpy as np

from engine.formats.drawing import Drawing
from engine.life.rules import parse_rule

_LINE = re.compile(r".{0,69}[^\dp-y]")


def _letter(state: int) -> str:
    prefix, letter = divmod(state - 1, 24)
    return "." if state == 0 else ("", *"pqrstuvwxy")[prefix] + chr(ord("A") + letter)


def _run(count: int, letter: str) -> str:
    return f"{count}{letter}" if count > 1 else letter * count


def write_rle(drawing: Drawing) -> str:
    states = parse_rule(drawing.rule).rule.states if drawing.rule else 2
    letters = ["b", "o"] if states == 2 else [_letter(state) for state in range(states)]
    pieces, last = [], 0
    for y in np.flatnonzero(drawing.states.any(axis=1)).tolist():
        row = drawing.states[y]
        ends = np.flatnonzero(np.diff(row, append=0))
        runs = zip(np.diff(ends, prepend=-1).tolist(), row[ends].tolist(), strict=True)
        pieces.append(_run(y - last, "$") + "".join(_run(n, letters[state]) for n, state in runs))
        last = y
    height, width = drawing.states.shape
    x, y = drawing.corner or (int(drawing.odd), 0)
    lines = [
        f"#CXRLE Pos={x},{y} Gen={drawing.tick}",
        f"x = {width}, y = {height}" + (f", rule = {drawing.rule}" if drawing.rule else ""),
        *_LINE.findall("".join(pieces) + "!"),
    ]
    return "\n".join(lines) + "\n"
