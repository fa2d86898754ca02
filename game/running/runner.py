"""A world that is running on screen.

All work on it happens off the window's thread, one turn at a time: first any jobs, then the ticks
that are due, then a picture. A turn is usually over within its frame. When it is not, the window
carries on with the last picture.
"""

import threading
import time
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future, wait
from contextlib import suppress
from dataclasses import replace

from engine.base.errors import InputError
from engine.world import World
from game.look.artist import Artist
from game.look.camera import Camera, View
from game.look.picture import Picture, Style
from game.running.clock import Clock
from game.system.threads import in_background

Job = Callable[[], object]


class WorldRunner:
    """The camera is in the coordinates of the plane; the board's differ by the world's origin."""

    patience = 0.03  # Seconds that a frame waits for its turn.

    def __init__(
        self, world: World, view: View, speed: float, complain: Callable[[str], None]
    ) -> None:
        self.world = world
        self.camera, self.clock = Camera(view), Clock(speed)
        self.step: Callable[[int], None] = lambda ticks: self.world.step(ticks)
        self.review: Callable[[], list[int]] = list  # Before each picture; says whom to light up.
        self.origin = world.origin  # Of the last picture's board.
        self._complain = complain
        self._artist = Artist()
        self._jobs: deque[Job] = deque()
        self._turn: Future[tuple[Picture, complex, float]] | None = None
        self._working: int | None = None  # The thread that is doing a job.
        self._picture: Picture | None = None
        self._unspent = self._last_turn = 0.0

    @property
    def view(self) -> View:
        """In the board's coordinates."""
        return self.camera.view.shifted(-self.origin)

    @property
    def stalled(self) -> float:
        """For how many seconds the turn in hand has been running."""
        return self._unspent if self._turn else 0.0

    def do(self, job: Job) -> None:
        """Jobs are done in order. One that a job asks for is done there and then."""
        if threading.get_ident() == self._working:
            job()
        else:
            self._jobs.append(job)

    def swap(self, world: World) -> None:
        """For a job to call."""
        self.world, self._artist = world, Artist()

    def frame(self, seconds: float, size: tuple[int, int], style: Style) -> Picture | None:
        camera = self.camera
        if camera.view.size != size:
            camera.jump(camera.goal.resized(size))
        camera.glide(seconds)
        self._unspent += seconds
        self._collect(0)
        if self._turn is None:
            seconds, self._unspent = min(self._unspent, 0.25), 0.0
            self._turn = in_background(lambda: self._take_turn(seconds, style))
            self._collect(self.patience if self._last_turn < self.patience else 0)
        return self._picture and replace(self._picture, view=self.view)

    def finish(self, timeout: float | None = None) -> bool:
        """Do every job that is waiting. Afterwards, if all went well, the world is the caller's."""
        if self._turn and wait([self._turn], timeout).not_done:
            return False
        self._turn = None
        self._do_jobs()
        return True

    def finish_regardless(self, timeout: float) -> bool:
        """As `finish`, after an unexpected error: a job that fails too does not stop the rest."""
        for _ in range(len(self._jobs) + 1):
            with suppress(Exception):
                return self.finish(timeout)
        return False

    def _collect(self, timeout: float) -> None:
        if self._turn and wait([self._turn], timeout).done:
            turn, self._turn = self._turn, None
            self._picture, self.origin, self._last_turn = turn.result()

    def _do_jobs(self) -> None:
        for _ in range(len(self._jobs)):
            self._working = threading.get_ident()
            try:
                self._jobs.popleft()()
            except InputError as error:
                self._complain(str(error))
            except MemoryError:
                self._complain("There is not enough memory for that")
            finally:
                self._working = None

    def _take_turn(self, seconds: float, style: Style) -> tuple[Picture, complex, float]:
        self._do_jobs()
        start, ticks = time.perf_counter(), self.clock.due(seconds)
        if ticks:
            self.step(ticks)
            self.clock.spent(ticks, time.perf_counter() - start, seconds)
        style, origin = replace(style, lit=self.review()), self.world.origin
        view = self.camera.view.shifted(-origin)
        picture = self._artist.paint(self.world, view, style, seconds, self.clock.pace)
        return picture, origin, time.perf_counter() - start
