"""Two-state Life on a periodic board, 64 tiles to a machine word.

Each site of the motif has a plane. A plane is cut into up to 64 horizontal bands, and bit b of
every word belongs to band b. A neighbour is then a constant number of words away, so the hot loop
never shifts. A halo round each plane holds what lies beyond its bands and beyond the board.

A large board is first cut into overlapping slabs, one to a thread.
"""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Words
from engine.base.jit import helper, inlined, kernel
from engine.board.lattice import Lattice
from engine.life.rules import Rule

Word = np.uint64
_Ring = tuple[Word, ...]  # Where, in the flat planes, the first tile's neighbours lie.

THREADS = min(os.cpu_count() or 1, 8)
TILES_TO_A_THREAD = 4_000_000
_OVERLAP = 12  # A slab is at least this many times as tall as each of its margins.
_ONE = Word(1)
_COUNTS = 13


class _Cut(NamedTuple):
    """Planes are [site, halo + band + halo, halo + columns + halo]."""

    rows: int
    columns: int
    band: int  # Rows to a band. The last band may have fewer.
    halo: int
    wraps: bool


def advance(board: Lattice, rule: Rule, states: Bytes, out: Bytes, generations: int) -> None:
    """Write into `out` what `states` becomes, on a board with no walls or seats."""
    if rule.states != 2 or not len(states) == len(out) == board.tile_count:
        raise ValueError("bands need a two-state rule and the layers of this board")
    threads = min(THREADS, board.tile_count // TILES_TO_A_THREAD, board.rows)
    if threads < 2:
        _advance_rows(board, rule, states, out, generations, range(board.rows), 0)
        return
    ends = np.linspace(0, board.rows, threads + 1).astype(int).tolist()
    slabs, reach = list(map(range, ends, ends[1:])), board.motif.reach
    longest = max(1, len(slabs[0]) // (_OVERLAP * reach))
    with ThreadPoolExecutor(threads) as pool:
        for done in range(0, max(generations, 1), longest):
            span, source = min(longest, generations - done), out.copy() if done else states
            work = partial(_advance_rows, board, rule, source, out, span, margin=span * reach)
            list(pool.map(work, slabs))


def _advance_rows(
    board: Lattice,
    rule: Rule,
    states: Bytes,
    out: Bytes,
    generations: int,
    rows: range,
    margin: int,
) -> None:
    """What goes wrong at the ends of a slab spreads no farther than its `margin`."""
    top, bottom, halo = rows.start - margin, rows.stop + margin, board.motif.reach
    if not board.wraps:
        top, bottom = max(top, 0), min(bottom, board.rows)
    band = max(halo, -((top - bottom) // 64))
    cut = _Cut(bottom - top, board.columns, band, halo, board.wraps)
    shape = (board.sites, cut.band + 2 * halo, cut.columns + 2 * halo)
    planes, spare = np.zeros(shape, Word), np.zeros(shape, Word)
    rings = tuple(
        tuple(
            Word((to.site * shape[1] + halo + to.down) * shape[2] + halo + to.right)
            for to in ring
            if to.shares_edge or not rule.edges_only
        )
        for ring in board.motif.rings
    )
    _pack(cut, board.grid(states), top, planes)
    _run(cut, planes, spare, rings, _rule_words(rule), generations)
    result = spare if generations % 2 else planes
    _unpack(cut, result, rows.start - top, board.grid(out)[rows.start : rows.stop])


@lru_cache(maxsize=16)
def _rule_words(rule: Rule) -> tuple[Word, ...]:
    """For each count: all ones if a dead tile is born, and if a live one fares otherwise."""
    born = [count in rule.birth for count in range(_COUNTS)]
    pairs = [(each, each != (count in rule.survival)) for count, each in enumerate(born)]
    return tuple(~Word(0) if flag else Word(0) for pair in pairs for flag in pair)


@kernel
def _pack(cut: _Cut, grid: Bytes, top: int, planes: Words) -> None:
    for line in range(cut.band):
        for site in range(len(planes)):
            words = planes[site, cut.halo + line, cut.halo :]
            for row in range(line, cut.rows, cut.band):
                tiles, bit = grid[(top + row) % len(grid), site], Word(row // cut.band)
                for column in range(len(tiles)):
                    words[column] |= Word(tiles[column]) << bit


@kernel
def _unpack(cut: _Cut, planes: Words, first: int, grid: Bytes) -> None:
    for line in range(cut.band):
        for site in range(len(planes)):
            words = planes[site, cut.halo + line, cut.halo :]
            for row in range(first + (line - first) % cut.band, first + len(grid), cut.band):
                tiles, bit = grid[row - first, site], Word(row // cut.band)
                for column in range(len(tiles)):
                    tiles[column] = words[column] >> bit & _ONE


@kernel
def _run(
    cut: _Cut,
    planes: Words,
    spare: Words,
    rings: tuple[_Ring, ...],
    rule: tuple[Word, ...],
    generations: int,
) -> None:
    sites, height, width = planes.shape
    for _ in range(generations):
        for site in range(sites):
            _fill_halo(cut, planes[site])
        for site in range(sites):
            first = Word((site * height + cut.halo) * width + cut.halo)
            count = Word(cut.band * width - 2 * cut.halo)
            _step_plane(planes.ravel(), spare.ravel(), first, count, rings[site], rule)
        planes, spare = spare, planes


@helper
def _fill_halo(cut: _Cut, plane: Words) -> None:
    halo, band = cut.halo, cut.band
    for line in range(halo, halo + band):
        for column in range(halo):
            left, right = plane[line, halo + column], plane[line, cut.columns + column]
            plane[line, column] = right if cut.wraps else Word(0)
            plane[line, halo + cut.columns + column] = left if cut.wraps else Word(0)
    # The rows past the board's end may lie inside a band, so they are set before bands exchange.
    for row in range(cut.rows, cut.rows + halo):
        if row // band < 64:
            _copy_row(cut, plane, row - cut.rows, halo + row % band, row // band)
    for line in range(halo):
        _shift_line(plane[band + line], plane[line], _ONE, Word(0))
        _shift_line(plane[halo + line], plane[halo + band + line], Word(0), _ONE)
    for beyond in range(halo if cut.wraps else 0):
        _copy_row(cut, plane, cut.rows - halo + beyond, beyond, 0)
        if cut.rows + beyond >= 64 * band:
            _copy_row(cut, plane, beyond, halo + cut.rows + beyond - 63 * band, 63)


@inlined
def _shift_line(source: Words, target: Words, up: Word, down: Word) -> None:
    for column in range(len(source)):
        target[column] = source[column] << up >> down


@helper
def _copy_row(cut: _Cut, plane: Words, row: int, line: int, bit: int) -> None:
    """Put a row of the board into one bit of a line; on a walled board, an empty row."""
    source, target = plane[cut.halo + row % cut.band], plane[line]
    source_bit, target_bit, kept = Word(row // cut.band), Word(bit), Word(cut.wraps)
    for column in range(len(source)):
        others = target[column] & ~(_ONE << target_bit)
        target[column] = others | (source[column] >> source_bit & kept) << target_bit


@inlined
def _choose(bit: Word, if_clear: Word, if_set: Word) -> Word:
    return if_clear ^ (bit & (if_clear ^ if_set))


@inlined
def _among_four(rule: tuple[Word, ...], count: int, alive: Word, ones: Word, twos: Word) -> Word:
    """The next state, where the count is known to lie from `count` to `count` + 3."""
    at = 2 * count
    low = _choose(ones, rule[at] ^ alive & rule[at + 1], rule[at + 2] ^ alive & rule[at + 3])
    high = _choose(ones, rule[at + 4] ^ alive & rule[at + 5], rule[at + 6] ^ alive & rule[at + 7])
    return _choose(twos, low, high)


@helper
def _step_plane(
    source: Words, target: Words, first: Word, count: Word, ring: _Ring, rule: tuple[Word, ...]
) -> None:
    # Tuples unroll the inner loop, and unsigned indices let the outer one vectorise.
    size = len(ring)
    for word in range(count):
        ones = twos = fours = eights = Word(0)
        for slot in range(0, size, 2):
            one = source[word + ring[slot]]
            other = source[word + ring[slot + 1]] if slot + 1 < size else Word(0)
            to_twos = (one & other) | (ones & (one ^ other))
            to_fours = twos & to_twos
            ones ^= one ^ other
            twos ^= to_twos
            eights ^= fours & to_fours
            fours ^= to_fours
        alive = source[word + first]
        state = _choose(
            fours, _among_four(rule, 0, alive, ones, twos), _among_four(rule, 4, alive, ones, twos)
        )
        if size == 8:
            state = _choose(eights, state, rule[16] ^ alive & rule[17])
        elif size > 8:
            many = _among_four(rule, 8, alive, ones, twos)
            state = _choose(eights, state, _choose(fours, many, rule[24] ^ alive & rule[25]))
        target[word + first] = state
