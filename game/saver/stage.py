"""The window's side of one showing: its thread, its camera and its captions."""

from dataclasses import replace

from game.app.context import AppContext
from game.content.palettes import Palette, palette_named
from game.content.presets import LAGOON
from game.look.picture import Picture
from game.look.quality import is_large
from game.running.runner import WorldRunner
from game.saver.captions import Captions
from game.saver.rig import Rig
from game.saver.showing import Showing, ShowingReadout

_HASTES = (0.7, 4.0)  # The least and the most by which the camera follows the show's speed.


def is_costly(context: AppContext) -> bool:
    """Return whether the show is drawn by the CPU, on a screen so large that it must be lean."""
    return context.window.screen.software and is_large(context.size)


class Stage:
    def __init__(self, context: AppContext, showing: Showing, haste: float, number: int) -> None:
        """It is the `number`th of its show, which runs at `haste` times the usual speed."""
        self.runner = WorldRunner(showing, Showing.read, context.notices.complain)
        self.seconds = 0.0
        self.captions = Captions(0.03 + 0.08 * (number * 0.618 % 1))  # It moves, against burn-in.
        self._context = context
        least, most = _HASTES
        self._rig = Rig(self.readout.board, self.readout.shot, min(max(haste, least), most))

    @property
    def readout(self) -> ShowingReadout:
        return self.runner.latest.readout

    @property
    def is_lagoon(self) -> bool:
        return self.readout.cue.name == LAGOON

    @property
    def palette(self) -> Palette:
        return palette_named(self.readout.cue.palette, every_hue=self.is_lagoon)

    def frame(self, seconds: float) -> Picture | None:
        """Let time pass, and return the picture."""
        self.seconds += seconds
        self._rig.move(self.readout.shot, seconds, self.readout.speed)
        self.captions.pass_time(seconds, self.readout.shot.caption)
        view = self._rig.view(self._context.size)
        style = self._context.style(self.palette)
        style = replace(style, veil=0, lean=style.low_power and is_costly(self._context))
        return self.runner.update(seconds, view, style).seen_from(view)
