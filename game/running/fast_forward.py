"""Running a world for a long time, in pieces short enough to report on and to interrupt."""

import time
from typing import TYPE_CHECKING

from engine.base.progress import Progress

if TYPE_CHECKING:
    from engine.world import World

MET_EDGE = (
    "the pattern met the edge of the largest board, so this is no longer an endless one's answer"
)
_PIECE = 0.2  # Seconds.


def advance(world: "World", ticks: int, progress: Progress) -> None:
    done, piece = 0, 8
    while done < ticks:
        span, start = min(piece, ticks - done), time.perf_counter()
        world.step(span)
        done += span
        piece = max(1, int(piece * min(8, _PIECE / (time.perf_counter() - start + 1e-9))))
        progress(done / ticks)
