"""Birth and survival rules, and the many ways in which people write them."""

import re
from dataclasses import dataclass
from typing import NamedTuple

from engine.base.errors import InputError
from engine.board.tilings import Tiling

MAX_STATES = 256
MAX_NEIGHBOURS = 12
SOUP_FILL = 0.35  # The share of tiles that are alive in a soup, unless another is asked for.

_COUNT_LETTERS = "0123456789XYZ"  # How each count is written in one letter.
_TILING_SUFFIXES = {"H": "hexagonal", "L": "triangular"}
_EDGES_ONLY_SUFFIX = "V"  # For von Neumann.
_NAMED = {"LIFE": "B3/S23", "CONWAY": "B3/S23", "CONWAYLIFE": "B3/S23", "HIGHLIFE": "B36/S23"}
_EXAMPLES = "write it like B3/S23, 23/3, 2,3/3,4,6 or B2/S345/C4"
_LONGEST_QUOTE = 60  # How many letters of a rule an error repeats.

_BIRTH = r"(?P<birth>[\dXYZ,]*)"
_SURVIVAL = r"(?P<survival>[\dXYZ,]*)"
_ENDING = (
    r"(?P<suffix_before>[HLV]?)"
    r"(?:/[CG]?(?P<states_after_slash>\d+)|[CG](?P<states_after_letter>\d+))?"
    r"(?P<suffix_after>[HLV]?)"
)
_SPELLINGS = (
    re.compile(f"B{_BIRTH}[/_]?S{_SURVIVAL}{_ENDING}", re.ASCII),  # B3/S23
    re.compile(f"S{_SURVIVAL}[/_]?B{_BIRTH}{_ENDING}", re.ASCII),  # S23/B3
    re.compile(f"{_SURVIVAL}/{_BIRTH}{_ENDING}", re.ASCII),  # 23/3
)
# Hensel's notation, such as B2-a/S12, is recognised only so that the error can name it.
_NON_TOTALISTIC = re.compile(r"[BS/\d]*\d-?[ACEIJKNQRTWYZOMP][-\dA-Z/]*")
_GRID = re.compile(
    r"(?P<kind>[TP])"  # A torus or a plane.
    r"(?P<width>\d{1,18})"
    r"(?P<shift>[+-]\d{1,9})?"
    r"(?:,(?P<height>\d{1,18}))?",
    re.ASCII,
)


@dataclass(frozen=True)
class Rule:
    """The counts of live neighbours at which a dead tile is born, and a live one survives.

    State 0 is dead and 1 is alive. Any further states are dying, and do not count as alive.
    """

    birth: frozenset[int]
    survival: frozenset[int]
    states: int = 2
    edges_only: bool = False  # Whether tiles that touch at a corner are left out of the count.

    def __str__(self) -> str:
        text = f"B{_spelt(self.birth)}/S{_spelt(self.survival)}"
        if self.states > 2:
            text += f"/C{self.states}"
        if self.edges_only:
            text += _EDGES_ONLY_SUFFIX
        return text

    def neighbours_on(self, tiling: Tiling) -> int:
        """Return the most neighbours that this rule can count on a tiling."""
        return tiling.edge_count if self.edges_only else tiling.ring_size

    def check_fits(self, tiling: Tiling) -> None:
        """Refuse a tiling whose tiles have fewer neighbours than the rule asks for."""
        most = max(self.birth | self.survival, default=0)
        limit = self.neighbours_on(tiling)
        if most > limit:
            across = " across their edges" if self.edges_only else ""
            raise InputError(
                f"the rule {self} asks for {most} neighbours, "
                f"but {tiling.name} tiles have at most {limit}{across}"
            )

    def next_state(self, state: int, live_neighbours: int) -> int:
        if state == 0:
            return 1 if live_neighbours in self.birth else 0
        if state == 1 and live_neighbours in self.survival:
            return 1
        return (state + 1) % self.states


def _spelt(counts: frozenset[int]) -> str:
    return "".join(_COUNT_LETTERS[count] for count in sorted(counts))


class Grid(NamedTuple):
    """Golly's bounded grid. A side of 0 is unbounded."""

    width: int
    height: int
    wraps: bool
    shift: int = 0  # Columns by which a torus's top and bottom edges are offset.


class ParsedRule(NamedTuple):
    """All that a written rule can say."""

    rule: Rule
    tiling: str | None
    grid: Grid | None


def parse_rule(text: str) -> ParsedRule:
    """Read B/S or S/B notation, Bays' form or a Generations rule, with any of Golly's suffixes."""
    quote = text.strip()[:_LONGEST_QUOTE]
    without_spaces = "".join(text.split())
    body, colon, grid_text = without_spaces.upper().partition(":")
    body = _NAMED.get(body, body)
    parts = _match_spelling(body, quote)
    states = _parse_states(parts, quote)
    has_commas = "," in body
    birth = _parse_counts(parts["birth"], has_commas, quote)
    survival = _parse_counts(parts["survival"], has_commas, quote)
    suffix = parts["suffix_before"] or parts["suffix_after"]
    rule = Rule(birth, survival, states, edges_only=suffix == _EDGES_ONLY_SUFFIX)
    grid = _parse_grid(grid_text, quote) if colon else None
    return ParsedRule(rule, _TILING_SUFFIXES.get(suffix), grid)


def _match_spelling(body: str, quote: str) -> re.Match[str]:
    """Return the parts of a rule in whichever spelling fits, or refuse it."""
    unsupported = InputError(f"the rule {quote!r} is not one that Squirm can run; {_EXAMPLES}")
    for spelling in _SPELLINGS:
        if parts := spelling.fullmatch(body):
            if parts["suffix_before"] and parts["suffix_after"]:
                raise unsupported
            return parts
    if _NON_TOTALISTIC.fullmatch(body):
        raise InputError(
            f"the rule {quote!r} is non-totalistic, which Squirm cannot run; {_EXAMPLES}"
        )
    raise unsupported


def _parse_states(parts: re.Match[str], quote: str) -> int:
    digits = parts["states_after_slash"] or parts["states_after_letter"] or "2"
    if len(digits) > 3 or not 2 <= int(digits) <= MAX_STATES:
        raise InputError(f"the rule {quote!r} must have from 2 to {MAX_STATES} states")
    return int(digits)


def _parse_counts(written: str, has_commas: bool, quote: str) -> frozenset[int]:
    """Return the counts in "346", or in "3,4,6" if there are commas anywhere in the rule."""
    if not written:
        return frozenset()
    words = written.split(",") if has_commas else list(written)
    counts = set()
    for word in words:
        if word.isdigit() and len(word) <= 2 and int(word) <= MAX_NEIGHBOURS:
            counts.add(int(word))
        elif len(word) == 1:
            counts.add(_COUNT_LETTERS.index(word))
        else:
            raise InputError(
                f"the rule {quote!r} has commas, so its counts are whole numbers, "
                f"but {word!r} is no number of neighbours from 0 to {MAX_NEIGHBOURS}"
            )
    return frozenset(counts)


def _parse_grid(written: str, quote: str) -> Grid:
    parts = _GRID.fullmatch(written)
    if not parts:
        raise InputError(
            f"the grid in the rule {quote!r} is not supported; "
            "a torus such as :T20,14 or a walled plane such as :P21,14 would work"
        )
    return Grid(
        width=int(parts["width"]),
        height=int(parts["height"] or parts["width"]),
        wraps=parts["kind"] == "T",
        shift=int(parts["shift"] or 0),
    )
