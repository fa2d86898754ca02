"""Two-state Life on a periodic board, 64 tiles to a machine word.

Each site of the motif has a plane. A plane is cut into up to 64 horizontal bands, and bit b of
every word belongs to band b. A neighbour is then a constant number of words away, so the hot loop
never shifts. A halo round each plane holds what lies beyond its bands and beyond the board.

A large board is first cut into overlapping slabs, one to a thread.
"""

import math
import os
from concurrent.futures import ThreadPoolExecutor
from functools import lru_cache, partial
from itertools import pairwise
from typing import NamedTuple

import numpy as np

from engine.base.arrays import Bytes, Words
from engine.base.jit import helper, inlined, kernel
from engine.board.lattice import Lattice
from engine.board.motif import Motif, Neighbour
from engine.life.rules import MAX_NEIGHBOURS, Rule

_Word = np.uint64
_Ring = tuple[_Word, ...]  # Where, in the flattened planes, the first tile's neighbours lie.
_RuleWords = tuple[_Word, ...]  # See `_rule_words`.

THREADS = min(os.cpu_count() or 1, 8)
TILES_PER_THREAD = 4_000_000
_SLAB_TO_MARGIN = 12  # A slab is at least this many times as tall as each of its margins.
_BANDS = 64  # One for each bit of a word.
_SHORT_RULE_COUNT = 8  # The last for which a short rule has words.
_SHORT_RULE_WORDS = 2 * (_SHORT_RULE_COUNT + 1)
_ZERO = _Word(0)
_ONE = _Word(1)
_ALL_ONES = ~_ZERO


class _Slab(NamedTuple):
    """How some rows of the board lie in planes.

    Planes are [site, halo + band_rows + halo, halo + columns + halo]. One more stays empty. A
    *line* is a row of words in a plane, so it holds one row of the slab from each band.
    """

    rows: int
    columns: int
    band_rows: int  # The last band may have fewer.
    halo: int  # Its thickness, in words.
    wraps: bool


def advance(board: Lattice, rule: Rule, states: Bytes, out: Bytes, generations: int) -> None:
    """Write into `out` what `states` becomes, on a board with no walls or seats."""
    if rule.states != 2 or not len(states) == len(out) == board.tile_count:
        raise ValueError("bands need a two-state rule and the layers of this board")
    threads = min(THREADS, board.tile_count // TILES_PER_THREAD, board.rows)
    if threads < 2:
        _advance_rows(board, rule, states, out, generations, range(board.rows), margin=0)
    else:
        _advance_on_threads(board, rule, states, out, generations, threads)


def _advance_on_threads(
    board: Lattice, rule: Rule, states: Bytes, out: Bytes, generations: int, threads: int
) -> None:
    """Advance a slab on each thread, in rounds that are short enough to keep the margins thin."""
    boundaries = np.linspace(0, board.rows, threads + 1).astype(int).tolist()
    slabs = [range(top, bottom) for top, bottom in pairwise(boundaries)]
    reach = board.motif.reach
    longest_round = max(1, len(slabs[0]) // (_SLAB_TO_MARGIN * reach))
    with ThreadPoolExecutor(threads) as pool:
        # Even for no generations there is one round, which copies `states` to `out`.
        for done in range(0, max(generations, 1), longest_round):
            this_round = min(longest_round, generations - done)
            source = states if done == 0 else out.copy()
            advance_slab = partial(
                _advance_rows, board, rule, source, out, this_round, margin=this_round * reach
            )
            list(pool.map(advance_slab, slabs))  # Waits for them all, and raises what they raise.


def _advance_rows(
    board: Lattice,
    rule: Rule,
    states: Bytes,
    out: Bytes,
    generations: int,
    rows: range,
    margin: int,
) -> None:
    """Write into these `rows` of `out` what they become.

    A `margin` of rows above and below is run too, and thrown away. What goes wrong at the ends of
    the slab spreads no farther than that.
    """
    top = rows.start - margin
    bottom = rows.stop + margin
    if not board.wraps:
        top = max(top, 0)
        bottom = min(bottom, board.rows)
    halo = board.motif.reach
    band_rows = max(halo, math.ceil((bottom - top) / _BANDS))
    slab = _Slab(bottom - top, board.columns, band_rows, halo, board.wraps)
    shape = (board.sites + 1, band_rows + 2 * halo, board.columns + 2 * halo)
    planes = np.zeros(shape, _Word)
    spare = np.zeros(shape, _Word)
    rings = _rings_in_planes(board.motif, rule, shape, halo)

    _pack(slab, board.grid(states), top, planes)
    _run(slab, planes, spare, rings, _rule_words(rule), generations)
    result = spare if generations % 2 else planes
    _unpack(slab, result, rows.start - top, board.grid(out)[rows.start : rows.stop])


def _rings_in_planes(
    motif: Motif, rule: Rule, shape: tuple[int, int, int], halo: int
) -> tuple[_Ring, ...]:
    """Return, for each site, where its first tile's neighbours lie in planes of this shape.

    A short ring is filled out from the empty plane.
    """
    planes, height, width = shape
    sites = planes - 1
    slots = max(motif.ring_sizes(edges_only=rule.edges_only))
    nobody = Neighbour(site=sites, right=0, down=0, shares_edge=False)
    rings = []
    for site in range(sites):
        neighbours = motif.ring(site, edges_only=rule.edges_only)
        ring = []
        for neighbour in neighbours + (nobody,) * (slots - len(neighbours)):
            line = neighbour.site * height + halo + neighbour.down
            ring.append(_Word(line * width + halo + neighbour.right))
        rings.append(tuple(ring))
    return tuple(rings)


@lru_cache(maxsize=16)
def _rule_words(rule: Rule) -> _RuleWords:
    """Return two words for each count of live neighbours, each all ones or all zeros.

    The first says whether a dead tile is born, and the second whether a live one fares differently.
    Most rules let nothing live among more than eight. Theirs end there, which is a sixth quicker.
    """
    is_short = max(rule.birth | rule.survival, default=0) <= _SHORT_RULE_COUNT
    last_count = _SHORT_RULE_COUNT if is_short else MAX_NEIGHBOURS
    words = []
    for count in range(last_count + 1):
        born = count in rule.birth
        survives = count in rule.survival
        words.append(_ALL_ONES if born else _ZERO)
        words.append(_ALL_ONES if survives != born else _ZERO)
    return tuple(words)


@kernel
def _pack(slab: _Slab, grid: Bytes, top: int, planes: Words) -> None:
    """Put the rows of the board's `grid`, from `top` on, into planes that are all zero."""
    for line in range(slab.band_rows):
        for site in range(grid.shape[1]):
            words = planes[site, slab.halo + line, slab.halo :]
            for row in range(line, slab.rows, slab.band_rows):
                tiles = grid[(top + row) % len(grid), site]
                band = _Word(row // slab.band_rows)
                for column in range(len(tiles)):
                    words[column] |= _Word(tiles[column]) << band


@kernel
def _unpack(slab: _Slab, planes: Words, top: int, grid: Bytes) -> None:
    """Fill `grid` with the rows of the slab, from `top` on."""
    for line in range(slab.band_rows):
        first_row = top + (line - top) % slab.band_rows  # The first wanted one in this line.
        for site in range(grid.shape[1]):
            words = planes[site, slab.halo + line, slab.halo :]
            for row in range(first_row, top + len(grid), slab.band_rows):
                tiles = grid[row - top, site]
                band = _Word(row // slab.band_rows)
                for column in range(len(tiles)):
                    tiles[column] = (words[column] >> band) & _ONE


@kernel
def _run(
    slab: _Slab,
    planes: Words,
    spare: Words,
    rings: tuple[_Ring, ...],
    rule: _RuleWords,
    generations: int,
) -> None:
    """Run the generations. After an odd number of them, the result is in `spare`."""
    sites = len(rings)
    _, height, width = planes.shape
    for _ in range(generations):
        for site in range(sites):
            _fill_halo(slab, planes[site])
        for site in range(sites):
            # One sweep goes from the first tile to the last, through the halo at the sides too.
            first = _Word((site * height + slab.halo) * width + slab.halo)
            count = _Word(slab.band_rows * width - 2 * slab.halo)
            _step_plane(planes.ravel(), spare.ravel(), first, count, rings[site], rule)
        planes, spare = spare, planes


@helper
def _fill_halo(slab: _Slab, plane: Words) -> None:
    """Surround each band with what lies beyond it: another band, the far side, or nothing."""
    halo = slab.halo
    band_rows = slab.band_rows
    bottom_halo = halo + band_rows  # Its first line.

    # Left and right of the board.
    for line in range(halo, bottom_halo):
        for column in range(halo):
            leftmost = plane[line, halo + column]
            rightmost = plane[line, slab.columns + column]
            plane[line, column] = rightmost if slab.wraps else _ZERO
            plane[line, halo + slab.columns + column] = leftmost if slab.wraps else _ZERO

    # The rows past the board's end may lie inside a band, so they are set before bands exchange.
    for row in range(slab.rows, slab.rows + halo):
        band = row // band_rows
        if band < _BANDS:
            _copy_row(slab, plane, row - slab.rows, halo + row % band_rows, band)

    # Above each band is the end of the one before it, and below it is the start of the next.
    for line in range(halo):
        _shift_line(plane[band_rows + line], plane[line], _ONE, _ZERO)
        _shift_line(plane[halo + line], plane[bottom_halo + line], _ZERO, _ONE)

    # Above the first band is the board's end, and below the last band may be its start.
    if slab.wraps:
        for row in range(halo):
            _copy_row(slab, plane, slab.rows - halo + row, row, 0)
            past_last_band = slab.rows + row - _BANDS * band_rows
            if past_last_band >= 0:
                _copy_row(slab, plane, row, bottom_halo + past_last_band, _BANDS - 1)


@inlined
def _shift_line(source: Words, target: Words, bands_on: _Word, bands_back: _Word) -> None:
    """Copy a line, moving what each band holds to a later or an earlier band."""
    for column in range(len(source)):
        target[column] = (source[column] << bands_on) >> bands_back


@helper
def _copy_row(slab: _Slab, plane: Words, row: int, line: int, band: int) -> None:
    """Put a row of the slab into one band of a line. On a walled board, put an empty row there."""
    source = plane[slab.halo + row % slab.band_rows]
    target = plane[line]
    source_band = _Word(row // slab.band_rows)
    target_band = _Word(band)
    mask = _ONE if slab.wraps else _ZERO
    for column in range(len(source)):
        tile = (source[column] >> source_band) & mask
        other_bands = target[column] & ~(_ONE << target_band)
        target[column] = other_bands | (tile << target_band)


@helper
def _step_plane(
    source: Words, target: Words, first: _Word, count: _Word, ring: _Ring, rule: _RuleWords
) -> None:
    """Write the next generation of `count` words, from `first` on.

    This is the hot loop, and it has no branches once compiled: the length of a tuple is a constant,
    so the inner loop unrolls, and unsigned indices let the outer one vectorise.
    """
    ring_size = len(ring)
    for word in range(count):
        # Each tile's count of live neighbours, in binary: a word for each digit.
        ones = twos = fours = eights = _ZERO
        for slot in range(0, ring_size, 2):  # Add two neighbours at a time.
            one = source[word + ring[slot]]
            other = source[word + ring[slot + 1]] if slot + 1 < ring_size else _ZERO
            carry_to_twos = (one & other) | (ones & (one ^ other))
            carry_to_fours = twos & carry_to_twos
            carry_to_eights = fours & carry_to_fours
            ones ^= one ^ other
            twos ^= carry_to_twos
            fours ^= carry_to_fours
            eights ^= carry_to_eights

        # Work out the next state for every count, and let the digits choose among them.
        alive = source[word + first]
        if_0_to_3 = _next_among_four(rule, 0, alive, ones, twos)
        if_4_to_7 = _next_among_four(rule, 4, alive, ones, twos)
        state = _choose(fours, if_0_to_3, if_4_to_7)
        if ring_size == 8:
            state = _choose(eights, state, _next_state(rule, 8, alive))
        elif ring_size > 8 and len(rule) == _SHORT_RULE_WORDS:
            if_8_to_12 = _next_state(rule, 8, alive) & ~(ones | twos | fours)
            state = _choose(eights, state, if_8_to_12)
        elif ring_size > 8:
            if_8_to_11 = _next_among_four(rule, 8, alive, ones, twos)
            if_8_to_12 = _choose(fours, if_8_to_11, _next_state(rule, 12, alive))
            state = _choose(eights, state, if_8_to_12)
        target[word + first] = state


@inlined
def _next_among_four(rule: _RuleWords, least: int, alive: _Word, ones: _Word, twos: _Word) -> _Word:
    """Return the next states, supposing that every count is from `least` to `least` + 3."""
    low = _choose(ones, _next_state(rule, least, alive), _next_state(rule, least + 1, alive))
    high = _choose(ones, _next_state(rule, least + 2, alive), _next_state(rule, least + 3, alive))
    return _choose(twos, low, high)


@inlined
def _next_state(rule: _RuleWords, count: int, alive: _Word) -> _Word:
    """Return the next states, supposing that every tile has `count` live neighbours."""
    born = rule[2 * count]
    differs_if_alive = rule[2 * count + 1]
    return born ^ (alive & differs_if_alive)


@inlined
def _choose(chooser: _Word, if_clear: _Word, if_set: _Word) -> _Word:
    """Return each bit from `if_clear` or from `if_set`, as the same bit of `chooser` says."""
    return if_clear ^ (chooser & (if_clear ^ if_set))
