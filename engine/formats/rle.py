"""Reading run-length encoded patterns, as people really save and paste them.

This finds the header and the *code*, such as `bo$2bo$3o`, which `rle_decoding` turns into cells.
"""

import re
import string
from dataclasses import dataclass
from typing import NamedTuple

from engine.formats.drawing import CONWAY, Drawing, Line, checked_rule
from engine.formats.rle_decoding import ONE_LETTER_STATES, Alphabet, Decoded, decode

_HEADER = re.compile(
    r"(?<![\w#])x ?= ?(?P<width>-?\d++)[ ,;]*+"
    r"y ?= ?(?P<height>-?\d++)[ ,;]*+"
    r"(?:rule ?[=:] ?(?P<rule>(?:(?! [^ $!]*+[$!]).)*+))?"  # Up to a word that has a $ or a !.
    r"(?P<rest>.*)",
    re.IGNORECASE | re.ASCII,
)
_BARE_CODE = re.compile(
    r"(?<![^ :])"  # It starts the line, or follows a space or a colon.
    r"(?=[\db$.]*+[oA])"  # It has a live cell.
    r"[\dbo$.A]++(?:!|$)",
    re.IGNORECASE | re.ASCII,
)
_SIGN_OF_CODE = re.compile(r"[!\d]|bo|ob", re.IGNORECASE)  # What a row of plaintext never has.
_DEAD_CODE = re.compile(r"[\db$]+")
_POSITION = re.compile(r"#CXRLE.*?Pos ?= ?(-?\d{1,18}) ?, ?(-?\d{1,18})", re.IGNORECASE | re.ASCII)
_GENERATION = re.compile(r"#CXRLE.*?Gen ?= ?(\d{1,30})\b", re.IGNORECASE | re.ASCII)
_RULE_LINE = re.compile(r"(?:#r |#?C? ?rule ?[=:] ?)(\S+)$", re.IGNORECASE)
_HISTORY_RULE = re.compile(r"(?P<rule>.*?)History(?P<grid>:.*)?", re.IGNORECASE)

_HISTORY_STATES = 7
_STATES_BEFORE_O = 15  # Dead, and A to N. With more, an `o` may be the state O in lower case.
_MOST_SIZE_DIGITS = 19  # A header whose width and height take more is ignored.
_MOST_BELIEVED_ROWS = 10**6  # A header that promises more is no sign that the rest is missing.
_RULE_LINE_WITHIN = 3  # Lines from the header, within which a rule may be on a line of its own.


class Start(NamedTuple):
    """Where a pattern begins among some lines."""

    at: int  # The index of the line.
    match: re.Match[str]  # The header, or if there is none, the first code that has a live cell.

    @property
    def has_header(self) -> bool:
        return self.match.re is _HEADER


@dataclass
class _Header:
    """What the header and the comments above it say."""

    rule: str | None = None
    states: int = 2
    tiling: str | None = None
    history: bool = False  # Whether it is a History rule, whose odd states are the live ones.
    size: tuple[int, int] | None = None
    position: tuple[int, int] | None = None
    tick: int = 0

    def set_rule(self, written: str, line: Line) -> None:
        written = written.strip(" ,;\"'")
        history = _HISTORY_RULE.fullmatch(written)
        if history:
            written = history["rule"] + (history["grid"] or "")
        found = checked_rule(written, line)
        self.rule = written
        self.states = found.rule.states
        self.tiling = found.tiling
        self.history = history is not None

    @property
    def written_states(self) -> int:
        """How many states the code may use."""
        return _HISTORY_STATES if self.history else self.states


def find_start(lines: list[Line]) -> Start | None:
    """Return where the header is, or else where the code begins, or None if there is neither."""
    for at, line in enumerate(lines):
        if _is_comment(line):
            continue
        if header := _HEADER.search(line.text):
            return Start(at, header)
    return _find_bare_code(lines)


def _find_bare_code(lines: list[Line]) -> Start | None:
    for at, line in enumerate(lines):
        if _is_comment(line):
            continue
        code = _BARE_CODE.search(line.text)
        if not code:
            continue
        has_rows = "$" in code[0]
        if code.start() > 0:  # After prose, only a $ is proof enough.
            if has_rows:
                return Start(at, code)
        elif has_rows or _SIGN_OF_CODE.search(code[0]):
            first = at
            while first > 0 and _DEAD_CODE.fullmatch(lines[first - 1].text):
                first -= 1
            return Start(first, code)
    return None


def _is_comment(line: Line) -> bool:
    return line.text.startswith(("#", "!"))


def read_rle(lines: list[Line], start: Start) -> Drawing:
    """Return the drawing of the pattern that `find_start` found."""
    header = _read_header(lines, start)
    first = lines[start.at]
    first_code = start.match["rest"] if start.has_header else first.text[start.match.start() :]
    body, finished = _read_body([Line(first.number, first_code), *lines[start.at + 1 :]], header)
    if not body:
        raise first.error("the pattern is incomplete: it ends before its first cell")
    code = "".join(line.text for line in body)
    if code[-1:].isdigit():
        raise body[-1].error("the pattern is truncated: it ends on a count with no cell after it")
    alphabet = Alphabet(header.rule, header.written_states, header.history)
    cells = decode(_in_standard_case(code, header), body, alphabet, header.tiling)
    if not finished and header.size:
        _, height = header.size
        if cells.rows_written < height <= _MOST_BELIEVED_ROWS:
            raise body[-1].error(
                "the pattern is truncated: "
                f"it ends without a ! after {cells.rows_written} of {height} rows"
            )
    return _placed(cells, header)


def _read_header(lines: list[Line], start: Start) -> _Header:
    """Return what the header and the lines above it say. A rule in the header itself wins."""
    header = _Header()
    rule_in_header = start.match["rule"] if start.has_header else None
    for line in lines[: start.at]:
        if position := _POSITION.match(line.text):
            header.position = (int(position[1]), int(position[2]))
        if generation := _GENERATION.match(line.text):
            header.tick = int(generation[1])
        rule_line = _RULE_LINE.match(line.text)
        if rule_line and not rule_in_header:
            header.set_rule(rule_line[1], line)
    if rule_in_header and rule_in_header.strip(" ,;"):
        header.set_rule(rule_in_header, lines[start.at])
    if start.has_header:
        width, height = start.match.group("width", "height")
        if len(width) + len(height) <= _MOST_SIZE_DIGITS:
            header.size = (int(width), int(height))
    return header


def _read_body(lines: list[Line], header: _Header) -> tuple[list[Line], bool]:
    """Return the lines of code, without spaces, and whether a ! ended them.

    If a rule comes first, on a line of its own, it is put into `header`.
    """
    stray_letter = _stray_letter(header)
    after_header = 0  # A rule on a line of its own counts as more of the header.
    body: list[Line] = []
    for at, line in enumerate(lines):
        if line.text.startswith("#") or not line.text.strip("~ "):
            continue
        rule_line = None if body else _RULE_LINE.match(line.text)
        if rule_line:
            header.set_rule(rule_line[1], line)
            if at - after_header >= _RULE_LINE_WITHIN:
                return [], False
            after_header = at + 1
            stray_letter = _stray_letter(header)  # Other letters may now be cells.
            continue
        code, end_mark, _ = line.text.replace(" ", "").partition("!")
        if stray := stray_letter.search(code):
            looks_like_prose = len(stray_letter.findall(code)) > len(code) / 4
            rows_follow = any("$" in later.text for later in lines[at:])
            if body and looks_like_prose and not rows_follow:
                break  # The pattern has ended without its mark.
            rule = header.rule or CONWAY
            raise line.error(f"{stray[0]!r} is not a cell of the rule {rule}, nor a count")
        if code or end_mark:
            body.append(Line(line.number, code))
        if end_mark:
            return body, True
    return body, False


def _stray_letter(header: _Header) -> re.Pattern[str]:
    """Return what matches a character that has no place in the code."""
    return re.compile(rf"[^\d$.{_cell_letters(header)}]", re.IGNORECASE | re.ASCII)


def _cell_letters(header: _Header) -> str:
    """Return, in lower case, the letters that may stand for cells."""
    if header.written_states == 2:
        return "boax"
    # Beyond the states of one letter, `y` is needed too, as a first letter.
    count = min(header.written_states - 1, ONE_LETTER_STATES + 1)
    return "bo" + string.ascii_lowercase[:count]


def _in_standard_case(code: str, header: _Header) -> str:
    """Return the code with `.` for dead and capitals for the other states, whatever its case."""
    if header.written_states == 2 or _is_two_state_code(code, header):
        return code.translate(str.maketrans("bBoOaxX", "..AAAAA"))
    has_no_prefixes = header.states <= ONE_LETTER_STATES + 1
    if has_no_prefixes and code.islower() and re.search(r"[.ac-n]", code):
        return code.upper()  # Many states, all turned to lower case.
    return code.translate(str.maketrans("bo", ".A"))


def _is_two_state_code(code: str, header: _Header) -> bool:
    """Return whether code for a rule of many states is only in `b` for dead and `o` for alive."""
    if header.states > _STATES_BEFORE_O or re.search(r"[^\d$bo]", code, re.IGNORECASE):
        return False
    return "o" in code.lower()


def _placed(cells: Decoded, header: _Header) -> Drawing:
    """Return the cells at the header's position, or else with the header's box centred."""
    rows, columns = cells.states.shape
    right = cells.left + columns
    bottom = cells.top + rows
    width, height = header.size or (0, 0)
    if width < right or height < bottom:  # The header is wrong, or there is none.
        width = right
        height = bottom
    parity = cells.left + cells.top
    if header.position:
        x, y = header.position
        parity += x + y
    else:
        x = -(width // 2)
        y = -(height // 2)
    corner = (x + cells.left, y + cells.top)
    return Drawing(
        cells.states, header.rule, corner, starts_pointing_up=parity % 2 == 1, tick=header.tick
    )
