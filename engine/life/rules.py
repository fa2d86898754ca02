"""Birth and survival rules, and the many ways in which people write them."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from engine.base.errors import InputError
from engine.board.tilings import Tiling

MAX_STATES = 256
SOUP_FILL = 0.35  # The share of tiles that are alive in a soup, unless another is asked for.
_COUNT_LETTERS = "0123456789XYZ"
_EXAMPLES = "write it like B3/S23, 23/3, 2,3/3,4,6 or B2/S345/C4"
_TILING_SUFFIXES = {"H": "hexagonal", "L": "triangular"}
_NAMED = {"LIFE": "B3/S23", "CONWAY": "B3/S23", "CONWAYLIFE": "B3/S23", "HIGHLIFE": "B36/S23"}

_COUNTS = r"[\dXYZ,]*"
_SPELLINGS = [
    re.compile(
        spelling
        + r"(?P<early>[HLV]?)(?:/[CG]?(?P<states>\d+)|[CG](?P<tight>\d+))?(?P<late>[HLV]?)",
        re.ASCII,
    )
    for spelling in (
        rf"B(?P<birth>{_COUNTS})[/_]?S(?P<survival>{_COUNTS})",
        rf"S(?P<survival>{_COUNTS})[/_]?B(?P<birth>{_COUNTS})",
        rf"(?P<survival>{_COUNTS})/(?P<birth>{_COUNTS})",
    )
]
_HENSEL = re.compile(r"[BS/\d]*\d-?[ACEIJKNQRTWYZOMP][-\dA-Z/]*")
_GRID = re.compile(
    r"(?P<kind>[TP])(?P<width>\d{1,18})(?P<shift>[+-]\d{1,9})?(?:,(?P<height>\d{1,18}))?", re.ASCII
)


@dataclass(frozen=True)
class Rule:
    """State 0 is dead and 1 is alive. Any further states are dying, and do not count as alive."""

    birth: frozenset[int]
    survival: frozenset[int]
    states: int = 2
    edges_only: bool = False  # Whether tiles that touch at a corner are left out of the count.

    def __str__(self) -> str:
        birth, survival = (
            "".join(_COUNT_LETTERS[count] for count in sorted(counts))
            for counts in (self.birth, self.survival)
        )
        states = f"/C{self.states}" if self.states > 2 else ""
        return f"B{birth}/S{survival}{states}{'V' if self.edges_only else ''}"

    def neighbours_on(self, tiling: Tiling) -> int:
        return tiling.edge_count if self.edges_only else tiling.ring_size

    def check_fits(self, tiling: Tiling) -> None:
        most, limit = max(self.birth | self.survival, default=0), self.neighbours_on(tiling)
        if most > limit:
            across = " across their edges" if self.edges_only else ""
            raise InputError(
                f"the rule {self} asks for {most} neighbours, "
                f"but {tiling.name} tiles have at most {limit}{across}"
            )

    def next_state(self, state: int, live_neighbours: int) -> int:
        if state == 0:
            return int(live_neighbours in self.birth)
        if state == 1 and live_neighbours in self.survival:
            return 1
        return (state + 1) % self.states


class Grid(NamedTuple):
    """Golly's bounded grid. A side of 0 is unbounded."""

    width: int
    height: int
    wraps: bool
    shift: int = 0  # Columns by which a torus's top and bottom edges are offset.


class RuleText(NamedTuple):
    """All that a written rule can say."""

    rule: Rule
    tiling: str | None
    grid: Grid | None


def _counts(written: str, has_commas: bool, text: str) -> frozenset[int]:
    counts = set()
    for word in written.split(",") if has_commas and written else written:
        if word.isdigit() and len(word) <= 2 and int(word) < len(_COUNT_LETTERS):
            counts.add(int(word))
        elif len(word) == 1:
            counts.add(_COUNT_LETTERS.index(word))
        else:
            raise InputError(
                f"the rule {text!r} has commas, so its counts are whole numbers, "
                f"but {word!r} is no number of neighbours from 0 to 12"
            )
    return frozenset(counts)


def _grid(written: str, text: str) -> Grid:
    match = _GRID.fullmatch(written)
    if not match:
        raise InputError(
            f"the grid in the rule {text!r} is not supported; "
            "a torus such as :T20,14 or a walled plane such as :P21,14 would work"
        )
    width = int(match["width"])
    return Grid(
        width, int(match["height"] or width), match["kind"] == "T", int(match["shift"] or 0)
    )


def parse_rule(text: str) -> RuleText:
    """Read B/S or S/B notation, Bays' form or a Generations rule, with any of Golly's suffixes."""
    body, colon, grid = "".join(text.split()).upper().partition(":")
    body, text = _NAMED.get(body, body), text.strip()[:60]
    match = next(filter(None, (spelling.fullmatch(body) for spelling in _SPELLINGS)), None)
    if not match and _HENSEL.fullmatch(body):
        raise InputError(
            f"the rule {text!r} is non-totalistic, which Squirm cannot run; {_EXAMPLES}"
        )
    if not match or (match["early"] and match["late"]):
        raise InputError(f"the rule {text!r} is not one that Squirm can run; {_EXAMPLES}")
    states = match["states"] or match["tight"] or "2"
    if len(states) > 3 or not 2 <= int(states) <= MAX_STATES:
        raise InputError(f"the rule {text!r} must have from 2 to {MAX_STATES} states")
    birth, survival = (_counts(match[part], "," in body, text) for part in ("birth", "survival"))
    suffix = match["early"] or match["late"]
    rule = Rule(birth, survival, int(states), edges_only=suffix == "V")
    return RuleText(rule, _TILING_SUFFIXES.get(suffix), _grid(grid, text) if colon else None)
