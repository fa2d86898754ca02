"""The screensaver's settings by themselves, as a desktop's Settings button expects them."""

from functools import partial

from game.app.context import AppContext
from game.app.destinations import ToSaverSettings
from game.app.scene import Scene
from game.content.palettes import Palette, palette_named
from game.look.picture import Picture
from game.title.backdrop import Backdrop
from game.title.starting_show import start_show
from game.ui.settings_dialogs import SaverSettingsDialog


class SaverSettings(Scene):
    """One dialog, over the title's backdrop. Closing it ends the program."""

    def __init__(self, context: AppContext) -> None:
        super().__init__(context)
        self._backdrop = Backdrop(context)
        start = partial(start_show, context, ToSaverSettings())
        self._dialog = SaverSettingsDialog(context.settings, start)

    @property
    def palette(self) -> Palette:
        return palette_named(self.context.settings.palette, every_hue=True)

    def frame(self, seconds: float) -> Picture | None:
        if self._dialog.closed:
            self.context.quit()
        elif not self.context.dialogs:
            self.context.open(self._dialog)
        return self._backdrop.frame(seconds, self.palette)

    def leave(self) -> None:
        self._backdrop.stop()
