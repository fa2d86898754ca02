"""Recording the window. Encoding happens in the background, and never holds up a frame."""

from collections.abc import Callable, Iterator
from pathlib import Path
from queue import SimpleQueue

import numpy as np
from PIL import Image

from engine.base.arrays import Bytes
from game.recording.encoders import FRAME_RATES, check_encoder, write_film
from game.system.threads import in_background

_WIDTHS = {".gif": 640, ".mp4": 1920}
_LONGEST = {".gif": 60, ".mp4": 3600}  # Seconds.
_BACKLOG = 8  # Frames. Beyond it, one frame stands for several.


class Recorder:
    def __init__(self, path: Path, size: tuple[int, int]) -> None:
        check_encoder(path.suffix)
        scale = min(1.0, _WIDTHS[path.suffix] / size[0])
        self.path, self.seconds, self.stopped = path, 0.0, False
        self._size = (max(1, round(size[0] * scale)), max(1, round(size[1] * scale)))
        self._taken = 0
        self._queue: SimpleQueue[tuple[Bytes, int] | None] = SimpleQueue()
        self.written = in_background(lambda: write_film(path, self._frames()))

    def offer(self, seconds: float, grab: Callable[[], Bytes]) -> None:
        if self.stopped:
            return
        self.seconds += seconds
        owed = 1 + int(self.seconds * FRAME_RATES[self.path.suffix]) - self._taken
        if owed > 0 and self._queue.qsize() < _BACKLOG:
            self._queue.put((grab(), owed))
            self._taken += owed
        if self.seconds > _LONGEST[self.path.suffix]:
            self.stop()

    def stop(self) -> None:
        self.stopped = True
        self._queue.put(None)

    def _frames(self) -> Iterator[Bytes]:
        for pixels, repeats in iter(self._queue.get, None):
            image = Image.fromarray(pixels).resize(self._size, Image.Resampling.HAMMING)
            yield from [np.asarray(image)] * repeats
