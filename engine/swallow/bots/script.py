"""Controls that are written down beforehand: a line of `TICK X Y HELD` for each change."""

import math
import re

from engine.formats.drawing import Line
from engine.formats.text import decoded, lines_of
from engine.swallow.bots.bot import Look
from engine.swallow.inputs import Controls

_EXAMPLE = "write TICK X Y HELD, such as 30 80.5 45 1"
_FARTHEST = 1e6  # Of a coordinate.


def read_script(data: bytes) -> dict[int, Controls]:
    """Return a file's controls by the tick that they start at, or say which line is wrong.

    Commas do for spaces, and `#` starts a comment. Of two lines for one tick, the later counts.
    """
    if not data.strip():
        return {}
    changes: dict[int, Controls] = {}
    last_tick = 0
    for line in lines_of(decoded(data)):
        words = line.text.partition("#")[0].replace(",", " ").split()
        if not words:
            continue
        tick, controls = _read_line(line, words)
        if tick < last_tick:
            raise line.error(f"tick {tick} comes after tick {last_tick}; put the lines in order")
        changes[tick] = controls
        last_tick = tick
    return changes


def _read_line(line: Line, words: list[str]) -> tuple[int, Controls]:
    if len(words) != 4:
        raise line.error(f"it has {len(words)} values; {_EXAMPLE}")
    tick, x, y, held = words
    if not re.fullmatch("[0-9]{1,15}", tick):
        raise line.error(f"the tick {tick[:20]!r} is not a whole number from 0; {_EXAMPLE}")
    if held not in ("0", "1"):
        raise line.error(f"HELD is {held[:20]!r}, and must be 0 or 1")
    pointer = complex(_coordinate(line, x), _coordinate(line, y))
    return int(tick), Controls(pointer, held == "1")


def _coordinate(line: Line, word: str) -> float:
    try:
        number = float(word)
    except ValueError:
        number = math.nan
    if not abs(number) <= _FARTHEST:
        raise line.error(f"{word[:20]!r} is not a place on the board; {_EXAMPLE}")
    return number


class Script:
    """A source of controls in which each change holds until the next. Until the first, it rests."""

    def __init__(self, changes: dict[int, Controls]) -> None:
        self._changes = changes
        self._tick = 0
        self._controls: Controls | None = None

    def act(self, look: Look) -> Controls:
        if self._controls is None:
            self._controls = Controls(look().home)
        self._controls = self._changes.get(self._tick, self._controls)
        self._tick += 1
        return self._controls
