"""Screenshots and recordings of the world, without the interface."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from pathlib import Path
from typing import TYPE_CHECKING

from engine.base.arrays import Bytes
from engine.base.errors import InputError
from game.look.picture import Picture
from game.storage.folders import new_picture
from game.system.threads import in_background
from game.ui.notices import Notices

if TYPE_CHECKING:
    from game.recording.recorder import Recorder


class ScreenCapture:
    def __init__(self, notices: Notices) -> None:
        self._notices = notices
        self.wants_screenshot = False
        self.recorder: Recorder | None = None
        self._writing: dict[Future[None], Path] = {}

    def toggle_recording(self, suffix: str, size: tuple[int, int]) -> None:
        from game.recording.recorder import Recorder

        if self.recorder:
            self.recorder.stop()
        else:
            self.recorder = Recorder(new_picture(suffix), size)
            self._writing[self.recorder.written] = self.recorder.path

    def see(self, picture: Picture, seconds: float, grab: Callable[[], Bytes]) -> None:
        """Call it once the world is drawn."""
        if self.wants_screenshot and not picture.low_power:
            from game.recording.encoders import write_png

            self.wants_screenshot = False
            path, pixels = new_picture(".png"), grab()
            self._writing[in_background(lambda: write_png(path, pixels))] = path
        if self.recorder:
            self.recorder.offer(seconds, grab)
            if self.recorder.stopped or self.recorder.written.done():
                self._notices.tell("Saving the recording…")
                self.recorder = None
        for done in [each for each in self._writing if each.done()]:
            path = self._writing.pop(done)
            try:
                done.result()
                self._notices.tell(f"Saved {path}")
            except InputError as error:
                self._notices.complain(str(error))

    def finish(self) -> None:
        if self.recorder:
            self.recorder.stop()
        wait(self._writing)
