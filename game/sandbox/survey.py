"""Surveying the sandbox's rule in the background, and identifying a selection."""

from concurrent.futures import Future, wait
from functools import partial

import numpy as np

from engine.base.errors import InputError
from engine.board.addresses import addresses_at
from engine.board.tilings import Periodic, Tiling, periodic_named
from engine.editing.clip import Clip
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


class BackgroundSurvey:
    def __init__(self, notices: Notices) -> None:
        self.library = Library(notices.complain)
        self.share = 0.0
        self._notices = notices
        self._survey: Future[str] | None = None
        self._stopping = False

    @property
    def running(self) -> bool:
        return self._survey is not None

    def toggle_survey(self, tiling: Tiling, rule: Rule) -> None:
        self._stopping = self.running
        if not self.running:
            periodic, self.share = periodic_named(tiling.name), 0.0
            self._survey = in_background(lambda: self._run(periodic, rule))

    def stop(self) -> None:
        """What it has found so far is kept."""
        self._stopping = True
        wait(filter(None, [self._survey]), timeout=1)

    def _run(self, tiling: Periodic, rule: Rule) -> str:
        report = partial(setattr, self, "share")
        result = survey(tiling, rule, _SOUPS, any_seed(), report, lambda: self._stopping)
        added = self.library.add(pattern for pattern, _ in result.finds)
        return f"{rule} on {tiling.name}: {result.verdict}. {added} new in your patterns (L)."

    def collect(self) -> None:
        """Call it every frame."""
        if self._survey and self._survey.done():
            finished, self._survey = self._survey, None
            self._notices.tell(finished.result())


def describe(clip: Clip) -> str:
    """What the Life in a clip does on its own."""
    tiling, alive = periodic_named(clip.tiling.name), clip.life > 0
    if 0 in clip.rule.birth:
        raise InputError(f"Under {clip.rule} empty tiles come alive, so nothing stands alone")
    if not 0 < alive.sum() <= MOST_CELLS or abs(clip.extent) > SPAN / 2:
        raise InputError(
            f"Select from 1 to {MOST_CELLS:,} live tiles, within {SPAN // 2} of one another"
        )
    cells = np.column_stack([addresses_at(tiling, clip.centres[alive]), clip.life[alive]])
    plane = Sparse(tiling, clip.rule)
    if (found := identify(plane, cells)) is None:
        populations = plane.run(cells, LONGEST_PERIOD)[1]
        if populations.min() == 0 and populations.max() <= MOST_CELLS:
            return f"It dies out after {populations.argmin() + 1} generations"
        return f"It does not come back to this shape within {LONGEST_PERIOD:,} generations"
    catalogue = Catalogue(plane)
    kin = (
        each
        for each in known_patterns()
        if (each.tiling, each.rule, each.period) == (tiling, clip.rule, found.period)
    )
    name = next(
        (each.name for each in kin if catalogue.look_up(each.cells) is catalogue.look_up(cells)),
        None,
    )
    return f"{name}: {found.summary}" if name else found.summary.capitalize()
