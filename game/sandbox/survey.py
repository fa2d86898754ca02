"""Surveying the sandbox's rule in the background, and identifying a selection."""

from concurrent.futures import Future, wait
from functools import partial

import numpy as np

from engine.base.arrays import Ints
from engine.base.errors import InputError
from engine.board.addresses import addresses_at
from engine.board.tilings import Periodic, Tiling, periodic_named
from engine.editing.clip import Clip
from engine.life.patterns import Pattern
from engine.life.rules import Rule
from engine.life.sparse import MOST_CELLS, SPAN, Sparse
from engine.survey.identify import LONGEST_PERIOD, Catalogue, identify
from engine.survey.survey import survey
from game.content.patterns import known_patterns
from game.storage.library import Library
from game.system.seeds import any_seed
from game.system.threads import in_background
from game.ui.notices import Notices

_SOUPS = 4000
_SECONDS_TO_STOP = 1


class BackgroundSurvey:
    """Runs one survey at a time, and adds its finds to the user's library."""

    def __init__(self, notices: Notices) -> None:
        self.library = Library(notices.complain)
        self.share_done = 0.0
        self._notices = notices
        self._survey: Future[str] | None = None
        self._stopping = False

    @property
    def running(self) -> bool:
        return self._survey is not None

    def toggle(self, tiling: Tiling, rule: Rule) -> None:
        """Start a survey, or have the one that is running stop early."""
        if self.running:
            self._stopping = True
            return
        self._stopping = False
        self.share_done = 0.0
        self._survey = in_background(partial(self._run, periodic_named(tiling.name), rule))

    def stop(self) -> None:
        """Stop, and give what has been found so far a moment to be saved."""
        self._stopping = True
        if self._survey:
            wait([self._survey], _SECONDS_TO_STOP)

    def announce_result(self) -> None:
        """Tell the user if the survey has ended. Call it every frame."""
        if self._survey and self._survey.done():
            finished = self._survey
            self._survey = None
            self._notices.tell(finished.result())

    def _run(self, tiling: Periodic, rule: Rule) -> str:
        result = survey(tiling, rule, _SOUPS, any_seed(), self._note_share, lambda: self._stopping)
        added = self.library.add(pattern for pattern, _ in result.finds)
        return f"{rule} on {tiling.name}: {result.verdict}. {added} new in your patterns (L)."

    def _note_share(self, share: float) -> None:
        self.share_done = share


def describe(clip: Clip) -> str:
    """Return a sentence on what the Life in a clip does on its own."""
    tiling = periodic_named(clip.tiling.name)
    alive = clip.life > 0
    if 0 in clip.rule.birth:
        raise InputError(f"Under {clip.rule} empty tiles come alive, so nothing stands alone")
    if not 0 < alive.sum() <= MOST_CELLS or abs(clip.extent) > SPAN / 2:
        raise InputError(
            f"Select from 1 to {MOST_CELLS:,} live tiles, within {SPAN // 2} of one another"
        )
    cells = np.column_stack([addresses_at(tiling, clip.centres[alive]), clip.life[alive]])
    plane = Sparse(tiling, clip.rule)
    found = identify(plane, cells)
    if found is None:
        return _fate_of(plane, cells)
    if name := _known_name(plane, cells, found):
        return f"{name}: {found.summary}"
    return found.summary.capitalize()


def _fate_of(plane: Sparse, cells: Ints) -> str:
    """Return a sentence on a pattern that never comes back to its shape."""
    _, populations = plane.run(cells, LONGEST_PERIOD)
    if populations.min() == 0 and populations.max() <= MOST_CELLS:
        return f"It dies out after {populations.argmin() + 1} generations"
    return f"It does not come back to this shape within {LONGEST_PERIOD:,} generations"


def _known_name(plane: Sparse, cells: Ints, found: Pattern) -> str | None:
    """Return the name of the known pattern that these cells are a form of, if there is one."""
    catalogue = Catalogue(plane)
    for known in known_patterns():
        alike = (known.tiling, known.rule, known.period) == (found.tiling, found.rule, found.period)
        if alike and catalogue.look_up(known.cells) is catalogue.look_up(cells):
            return known.name
    return None
