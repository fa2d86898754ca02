"""Reading run-length encoded patterns, as people really save and paste them."""

import re
import string
from collections.abc import Iterator
from dataclasses import dataclass

import numpy as np

from engine.base.arrays import Bytes
from engine.base.errors import InputError
from engine.formats.drawing import CONWAY, Drawing, Line, blank, checked_rule

HEADER = re.compile(
    r"(?<![\w#])x ?= ?(?P<width>-?\d++)[ ,;]*+y ?= ?(?P<height>-?\d++)[ ,;]*+"
    r"(?:rule ?[=:] ?(?P<rule>(?:(?! [^ $!]*+[$!]).)*+))?(?P<rest>.*)",
    re.IGNORECASE | re.ASCII,
)
_BARE = re.compile(r"(?<![^ :])(?=[\db$.]*+[oA])[\dbo$.A]++(?:!|$)", re.IGNORECASE | re.ASCII)
_POSITION = re.compile(r"#CXRLE.*?Pos ?= ?(-?\d{1,18}) ?, ?(-?\d{1,18})", re.IGNORECASE | re.ASCII)
_GENERATION = re.compile(r"#CXRLE.*?Gen ?= ?(\d{1,30})\b", re.IGNORECASE | re.ASCII)
_RULE_LINE = re.compile(r"(?:#r |#?C? ?rule ?[=:] ?)(\S+)$", re.IGNORECASE)
_HISTORY = re.compile(r"(.*?)History(:.*)?", re.IGNORECASE)
_TOKEN_END = re.compile(r"[^\dp-y]")
_NEW_ROW, _PREFIX = -1, -2
_CHUNK = 1 << 18
_DIGITS = 9
_HISTORY_STATES = 7


@dataclass
class _Header:
    rule: str | None = None
    states: int = 2
    tiling: str | None = None
    history: bool = False
    size: tuple[int, int] | None = None
    position: tuple[int, int] | None = None
    tick: int = 0

    def set_rule(self, written: str, line: Line) -> None:
        written = written.strip(" ,;\"'")
        if history := _HISTORY.fullmatch(written):
            written = history[1] + (history[2] or "")
        self.rule, self.history = written, bool(history)
        found = checked_rule(written, line)
        self.states = found.rule.states
        self.tiling = found.tiling


def find_start(lines: list[Line]) -> tuple[int, re.Match[str]] | None:
    """The line on which the header lies, or else that on which the cells begin."""
    for at, line in enumerate(lines):
        if line.text[:1] not in "#!" and (header := HEADER.search(line.text)):
            return at, header
    for at, line in enumerate(lines):
        if line.text[:1] not in "#!" and (bare := _BARE.search(line.text)):
            whole = bare.start() == 0 and re.search(r"[!\d]|bo|ob", bare[0], re.IGNORECASE)
            if whole or "$" in bare[0]:
                while at and bare.start() == 0 and re.fullmatch(r"[\db$]+", lines[at - 1].text):
                    at -= 1
                return at, bare
    return None


def read_rle(lines: list[Line], at: int, start: re.Match[str]) -> Drawing:
    header = _Header()
    for line in lines[:at]:
        if position := _POSITION.match(line.text):
            header.position = int(position[1]), int(position[2])
        if generation := _GENERATION.match(line.text):
            header.tick = int(generation[1])
        if (old := _RULE_LINE.match(line.text)) and not start.groupdict().get("rule"):
            header.set_rule(old[1], line)
    first = lines[at].text[start.start() :]
    if start.re is HEADER:
        if start["rule"] and start["rule"].strip(" ,;"):
            header.set_rule(start["rule"], lines[at])
        if len(start["width"] + start["height"]) < 20:
            header.size = int(start["width"]), int(start["height"])
        first = start["rest"]
    body, finished = _body([Line(lines[at].number, first), *lines[at + 1 :]], header)
    if not body:
        raise lines[at].error("the pattern is incomplete: it ends before its first cell")
    code = "".join(line.text for line in body)
    if code[-1:].isdigit():
        raise body[-1].error("the pattern is truncated: it ends on a count with no cell after it")
    states, (left, top), rows = _decode(_in_standard_case(code, header), header, body)
    if not finished and header.size and rows < header.size[1] <= 10**6:
        raise body[-1].error(
            f"the pattern is truncated: it ends without a ! after {rows} of {header.size[1]} rows"
        )
    width, height = header.size or (0, 0)
    if width < left + states.shape[1] or height < top + states.shape[0]:
        width, height = left + states.shape[1], top + states.shape[0]
    x, y = header.position or (-(width // 2), -(height // 2))
    odd = (left + top + sum(header.position or ())) % 2 == 1
    return Drawing(states, header.rule, (x + left, y + top), odd, header.tick)


def _letters(header: _Header) -> str:
    if header.states == 2 and not header.history:
        return "boax"
    states = _HISTORY_STATES if header.history else header.states
    return "bo" + string.ascii_lowercase[: states - 1 if states <= 25 else 25]


def _body(lines: list[Line], header: _Header) -> tuple[list[Line], bool]:
    """The lines of cells, without spaces, and whether a ! ended them."""
    stray = re.compile(rf"[^\d$.{_letters(header)}]", re.IGNORECASE | re.ASCII)
    body: list[Line] = []
    for index, line in enumerate(lines):
        if line.text.startswith("#") or not line.text.strip("~ "):
            continue
        if not body and (rule := _RULE_LINE.match(line.text)):
            header.set_rule(rule[1], line)
            return _body(lines[index + 1 :], header) if index < 3 else ([], False)
        code, bang, _ = line.text.replace(" ", "").partition("!")
        if wrong := stray.search(code):
            more = any("$" in later.text for later in lines[index:])
            if body and not more and len(stray.findall(code)) * 4 > len(code):
                break  # Prose, after a pattern that has no final mark.
            rule_name = header.rule or CONWAY
            raise line.error(f"{wrong[0]!r} is not a cell of the rule {rule_name}, nor a count")
        if code or bang:
            body.append(Line(line.number, code))
        if bang:
            return body, True
    return body, False


def _in_standard_case(code: str, header: _Header) -> str:
    """With `.` for dead and capitals for the other states."""
    two_state = header.states == 2 and not header.history
    plain = not re.search(r"[^\d$bo]", code, re.IGNORECASE) and header.states <= 15
    if two_state or (plain and "o" in code.lower()):
        return code.translate(str.maketrans("bBoOaxX", "..AAAAA"))
    if code.islower() and re.search(r"[.ac-n]", code) and header.states <= 25:
        return code.upper()
    return code.translate(str.maketrans("bo", ".A"))


def _chunks(code: str) -> Iterator[Bytes]:
    start = 0
    while start < len(code):
        boundary = _TOKEN_END.search(code, start + _CHUNK)
        end = boundary.end() if boundary else len(code)
        yield np.frombuffer(code[start:end].encode(), np.uint8)
        start = end


def _tokens(chars: Bytes, body: list[Line]) -> tuple[np.ndarray, np.ndarray]:
    """The count and the state of each run."""
    meaning = np.full(256, 256)
    meaning[ord(".")], meaning[ord("$")], meaning[ord("p") : ord("z")] = 0, _NEW_ROW, _PREFIX
    meaning[ord("A") : ord("Y")] = np.arange(1, 25)
    ends = np.flatnonzero((chars < ord("0")) | (chars > ord("9")))
    digits = np.diff(ends, prepend=-1) - 1
    if digits.max() > _DIGITS:
        raise _line_with(body, rf"\d{{{_DIGITS + 1}}}").error("this count is too large")
    counts = (digits == 0).astype(np.int64)
    for place in range(digits.max()):
        counts += (
            (digits > place) * (chars[ends - 1 - place].astype(np.int64) - ord("0")) * 10**place
        )
    states = meaning[chars[ends]]
    prefixes = np.flatnonzero(states[:-1] == _PREFIX)
    if states[-1] == _PREFIX or (states[prefixes + 1] < 1).any():
        raise _line_with(body, "[p-y](?![A-X])").error("a state's first letter has no second")
    states[prefixes + 1] += 24 * (chars[ends[prefixes]].astype(np.int64) - ord("o"))
    counts[prefixes + 1] = counts[prefixes]
    return np.delete(counts, prefixes), np.delete(states, prefixes)


def _line_with(body: list[Line], pattern: str) -> Line:
    return next((line for line in body if re.search(pattern, line.text)), body[-1])


def _decode(code: str, header: _Header, body: list[Line]) -> tuple[Bytes, tuple[int, int], int]:
    """The live cells' bounding box, where it starts, and how many rows were written."""
    x = y = 0
    runs, low, high = [], np.full(2, 2**62), np.full(2, -1)
    for chars in _chunks(code):
        counts, states = _tokens(chars, body)
        if states.max() >= (_HISTORY_STATES if header.history else header.states):
            raise InputError(f"the pattern has a state that the rule {header.rule} does not")
        new_row = states == _NEW_ROW
        ys = y + np.cumsum(counts * new_row)
        ends = x + np.cumsum(counts * ~new_row)
        ends -= np.maximum.accumulate(ends * new_row)
        x, y = int(ends[-1]), int(ys[-1])
        if header.history:
            states = states % 2 * ~new_row
        live = (states > 0) & (counts > 0)
        if live.any():
            ys, ends, starts = ys[live], ends[live], (ends - counts)[live]
            low = np.minimum(low, (starts.min(), ys[0]))
            high = np.maximum(high, (ends.max(), ys[-1] + 1))
            width, height = (high - low).tolist()
            blank(width, height, header.tiling)  # Only to refuse it, as soon as it is too large.
            runs.append((ys, starts, ends, states[live].astype(np.uint8)))
    if not runs:
        return blank(0, 0), (0, 0), y + 1
    (left, top), (width, height) = low.tolist(), (high - low).tolist()
    changes = np.zeros(width * height + 1, np.uint8)
    for ys, starts, ends, states in runs:
        changes[(ys - top) * width + starts - left] += states
        changes[(ys - top) * width + ends - left] -= states
    return np.cumsum(changes[:-1], dtype=np.uint8).reshape(height, width), (left, top), y + 1
