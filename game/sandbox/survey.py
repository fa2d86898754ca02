"""Surveying the sandbox's rule in the background."""

from concurrent.futures import Future, wait
from functools import partial

from engine.board.tilings import Periodic, Tiling, periodic_named
from engine.life.rules import Rule
from engine.survey.survey import survey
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
