"""From a run to the match of its depth, and from that match to what follows."""

from collections.abc import Sequence

from msgspec.structs import replace

from engine.base.progress import Progress, unwatched
from engine.swallow.descent.run import DEPTHS, Result, Run
from engine.swallow.dice import Dice
from engine.swallow.level import FEWEST_PLAYER_CELLS, Level
from engine.swallow.match import Match
from engine.swallow.organs import Organ

DEPTH_POINTS = 100
POINTS_A_SPARE_SECOND = 2  # Before the depth's overtime.
_OFFERED = 3


def match_for(run: Run, depths: Sequence[Level], progress: Progress = unwatched) -> Match:
    return Match(run.level(depths), run.depth_seed, progress, run.organs)


def offer(run: Run) -> list[Organ]:
    """Return the organs to choose from before this depth. There may be fewer than three left."""
    dice = Dice(run.depth_seed, "offer")
    left = [organ for organ in run.pool if organ not in run.organs]
    offered: list[Organ] = []
    while left and len(offered) < _OFFERED:
        offered.append(left.pop(dice.index(len(left))))
    return offered


def so_far(run: Run, match: Match) -> Run:
    """Return the run, with what has happened in its depth's match counted in."""
    player = match.player
    score = run.score + player.tally.score
    if match.won:
        spare_seconds = max(0, match.level.overtime - match.seconds)
        score += DEPTH_POINTS + round(POINTS_A_SPARE_SECOND * spare_seconds)
        if run.depth == DEPTHS:
            score += player.whole_cells
    return replace(
        run,
        cells=player.whole_cells,
        score=score,
        swallowed=run.swallowed + player.tally.swallowed,
        seconds=run.seconds + match.seconds,
    )


def outcome(run: Run, match: Match) -> Run | Result:
    """Return what follows a match that is over: the run at its next depth, or its result."""
    run = so_far(run, match)
    if match.won and run.depth < DEPTHS:
        cells = max(run.cells, FEWEST_PLAYER_CELLS)  # The door wins a tie with death.
        return replace(run, depth=run.depth + 1, choosing=True, cells=cells)
    return Result(run, match.lost)
