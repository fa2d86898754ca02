"""Screenshots and recordings of the world, without the interface."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from functools import partial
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
    """Takes pixels from the frames as they are drawn, and has them written in the background."""

    def __init__(self, notices: Notices) -> None:
        self.wants_screenshot = False
        self.recorder: Recorder | None = None
        self._notices = notices
        self._writing: dict[Future[None], Path] = {}

    @property
    def wants_frames(self) -> bool:
        """Whether frames must be drawn even if nothing changes."""
        return self.wants_screenshot or self.recorder is not None

    def ask_for_screenshot(self) -> None:
        self.wants_screenshot = True

    def toggle_recording(self, suffix: str, size: tuple[int, int]) -> None:
        from game.recording.recorder import Recorder  # Pillow is slow to import.

        if self.recorder:
            self.stop_recording()
        else:
            self.recorder = Recorder(new_picture(suffix), size)
            self._writing[self.recorder.written] = self.recorder.path

    def stop_recording(self) -> None:
        if self.recorder:
            self.recorder.stop()

    def see(self, picture: Picture, seconds: float, grab: Callable[[], Bytes]) -> None:
        """Take what is wanted of a picture that has just been drawn. `grab` returns its pixels."""
        if self.wants_screenshot and not picture.low_power:
            from game.recording.encoders import write_png  # Pillow is slow to import.

            self.wants_screenshot = False
            path = new_picture(".png")
            self._writing[in_background(partial(write_png, path, grab()))] = path
        if self.recorder:
            self.recorder.offer(seconds, grab)
            if self.recorder.stopped or self.recorder.written.done():
                self._notices.tell("Saving the recording…")
                self.recorder = None

    def announce_files(self) -> None:
        """Tell the user of each file that has been written, or could not be. Call it often."""
        finished = [future for future in self._writing if future.done()]
        for future in finished:
            path = self._writing.pop(future)
            try:
                future.result()
                self._notices.tell(f"Saved {path}")
            except InputError as error:
                self._notices.complain(str(error))

    def finish(self) -> None:
        """Wait until every file is written."""
        self.stop_recording()
        wait(self._writing)
