"""Writing run-length encoded patterns that Golly and LifeViewer read."""

import re

import numpy as np

from engine.base.arrays import Bytes
from engine.formats.drawing import Drawing
from engine.formats.rle_decoding import ONE_LETTER_STATES
from engine.life.rules import parse_rule

_LINE = re.compile(r".{0,69}[^\dp-y]")  # Up to 70 letters, ending where a run ends.
_PREFIXES = ("", *"pqrstuvwxy")


def write_rle(drawing: Drawing) -> str:
    """Return the text of an RLE file, with Golly's comment for the position and generation."""
    if drawing.corner:
        x, y = drawing.corner
    else:
        x = (
            1 if drawing.starts_pointing_up else 0
        )  # So that the first triangle points the right way.
        y = 0
    height, width = drawing.states.shape
    header = f"x = {width}, y = {height}"
    if drawing.rule:
        header += f", rule = {drawing.rule}"
    code = _encode(drawing.states, _letters_for(drawing.rule))
    lines = [f"#CXRLE Pos={x},{y} Gen={drawing.tick}", header, *_LINE.findall(code)]
    return "\n".join(lines) + "\n"


def _letters_for(rule: str | None) -> list[str]:
    """Return how each state of the rule is written."""
    states = parse_rule(rule).rule.states if rule else 2
    if states == 2:
        return ["b", "o"]
    letters = ["."]
    for state in range(1, states):
        prefix, letter = divmod(state - 1, ONE_LETTER_STATES)
        letters.append(_PREFIXES[prefix] + chr(ord("A") + letter))
    return letters


def _encode(states: Bytes, letters: list[str]) -> str:
    """Return the code of all the rows, on one line."""
    pieces = []
    previous_y = 0
    for y in np.flatnonzero(states.any(axis=1)).tolist():
        if y > previous_y:
            pieces.append(_run(y - previous_y, "$"))
        pieces.append(_encode_row(states[y], letters))
        previous_y = y
    return "".join(pieces) + "!"


def _encode_row(row: Bytes, letters: list[str]) -> str:
    """Return the code of a row, without the dead cells at its end."""
    last_of_each_run = np.flatnonzero(np.diff(row, append=0))
    counts = np.diff(last_of_each_run, prepend=-1).tolist()
    states = row[last_of_each_run].tolist()
    return "".join(_run(count, letters[state]) for count, state in zip(counts, states, strict=True))


def _run(count: int, letter: str) -> str:
    return f"{count}{letter}" if count > 1 else letter
