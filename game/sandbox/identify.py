"""Saying what the Life in a selection does on its own. It can take seconds, so use a thread."""

import numpy as np

from engine.base.arrays import Ints
from engine.base.errors import InputError
from engine.base.progress import Progress, unwatched
from engine.board.addresses import X, Y, addresses_at, lattice_step
from engine.board.board import Board
from engine.board.tilings import Periodic, periodic_named
from engine.editing.clip import Clip
from engine.life.patterns import Pattern
from engine.survey.fate import WIDEST, fate_of, too_large
from engine.survey.naming import known_as
from engine.survey.verdict import Verdict
from engine.survey.worlds import fate_in_place
from engine.world import World
from game.content.patterns import known_patterns
from game.storage.library import MOST_CELLS

_LONG_LIFE = 100  # Generations. What takes so long to settle or die is a long-lived seed.


def describe(clip: Clip, progress: Progress = unwatched) -> str:
    """Return a sentence on what the Life in a clip does, with its name if it is a known pattern."""
    tiling = periodic_named(clip.tiling.name)
    cells = _cells_of(clip, tiling)
    summary = fate_of(tiling, clip.rule, cells, progress).summary
    known = known_as(tiling, clip.rule, cells, known_patterns())
    if known and not summary.startswith(known.name):
        return f"{known.name}: {summary}"
    return summary[0].upper() + summary[1:]


def describe_in_place(clip: Clip, board: Board, progress: Progress = unwatched) -> str:
    """Return a sentence on what a clip's Life does where it lies, with nothing else on the board.

    On a tiling that never repeats, it might do something else in any other place.
    """
    _require_life(clip)
    world = World(board, clip.rule, seed=0)
    clip.only(clip.life > 0).put_shifted(world, clip.lifted_from)
    return f"Here, and alone: {fate_in_place(world, progress).summary}"


def pattern_of(clip: Clip, progress: Progress = unwatched) -> Pattern:
    """Return the Life in a clip as a pattern, with what it does and a name to suggest."""
    tiling = clip.tiling
    if not isinstance(tiling, Periodic):
        raise InputError(
            f"a pattern needs a tiling that repeats; on {tiling.name} tiles, save the whole world"
        )
    population = np.count_nonzero(clip.life)
    if population > MOST_CELLS:
        raise InputError(
            f"a pattern may have at most {MOST_CELLS:,} cells, and this has "
            f"{population:,}; select less, or save it as a file"
        )
    cells = _cells_of(clip, tiling)
    if 0 in clip.rule.birth:  # Nothing stands alone, but it can still be kept and stamped.
        verdict = Verdict(tiling, "unknown")
    else:
        verdict = fate_of(tiling, clip.rule, cells, progress)
    kind = _kind_of(verdict)
    known = known_as(tiling, clip.rule, cells, known_patterns())
    return Pattern(
        name=known.name if known else _plain_name(kind, verdict.period, len(cells)),
        tiling=tiling,
        rule=clip.rule,
        kind=kind,
        period=verdict.period,
        displacement=verdict.displacement,
        cells=cells,
        credit=known.credit if known else "",
    )


def _require_life(clip: Clip) -> None:
    if not clip.life.any():
        raise InputError("there is no Life in the selection; select some live tiles")


def _cells_of(clip: Clip, tiling: Periodic) -> Ints:
    """Return the clip's live and dying tiles, as cells whose least x and y are 0."""
    _require_life(clip)
    alive = clip.life > 0
    centres = clip.centres[alive]
    if max(np.ptp(centres.real), np.ptp(centres.imag)) > WIDEST:
        raise too_large()
    addresses = addresses_at(tiling, centres - lattice_step(tiling, complex(centres[0])))
    addresses[:, [X, Y]] -= addresses[:, [X, Y]].min(axis=0)
    return np.column_stack([addresses, clip.life[alive]])


def _kind_of(verdict: Verdict) -> str:
    """Return which of a pattern's `KINDS` it is."""
    if verdict.period is not None:
        return verdict.kind
    is_long_lived = verdict.lifespan is not None and verdict.lifespan >= _LONG_LIFE
    return "growth" if is_long_lived else "other"


def _plain_name(kind: str, period: int | None, population: int) -> str:
    nouns = {"still": "still life", "growth": "seed", "other": "pattern"}
    noun = nouns.get(kind, f"p{period} {kind}")
    return f"{noun} (1 cell)" if population == 1 else f"{noun} ({population:,} cells)"
