"""What every scene may use. It knows of no scene."""

from collections.abc import Callable

from engine.base.errors import InputError
from game.app.destinations import Destination
from game.app.window import Window
from game.content.palettes import Palette, palette_named
from game.look.picture import Picture, Style
from game.recording.capture import ScreenCapture
from game.storage.settings import Settings
from game.ui.dialogs import Dialog
from game.ui.gamepad import Gamepads
from game.ui.interface import Interface
from game.ui.keys import HeldKeys
from game.ui.notices import Notices
from game.ui.theme import Theme


class AppContext:
    """`go`, `fade` and `quit` only note a request, which the loop then carries out."""

    def __init__(self, window: Window, settings: Settings, notices: Notices) -> None:
        self.window = window
        self.settings = settings
        self.notices = notices
        self.interface = Interface(palette_named(settings.palette))
        self.capture = ScreenCapture(notices)
        self.keys = HeldKeys()
        self.gamepads = Gamepads()
        self.dialogs: list[Dialog] = []  # The last is on top.
        self.size = window.size  # In pixels, as is the pointer.
        self.pointer = complex(*self.size) / 2
        self.plain = False  # Whether the view is of the exact tiles, in flat colour.
        # Requests.
        self.destination: Destination | None = None
        self.fade_seconds = 0.0
        self.fading_picture: Picture | None = None  # What fades out has moved on to this.
        self.wants_to_quit = False

    @property
    def theme(self) -> Theme:
        return self.interface.theme

    def style(self, palette: Palette) -> Style:
        """Return how to paint a world now. A screenshot is always painted in full."""
        low_power = self.window.screen.software and not self.capture.wants_screenshot
        return Style(palette, self.plain, low_power)

    def go(self, destination: Destination) -> None:
        self.destination = destination

    def fade(self, seconds: float) -> None:
        """Fade from the last picture to whatever comes next."""
        self.fade_seconds = seconds

    def quit(self) -> None:
        self.wants_to_quit = True

    def open(self, dialog: Dialog) -> None:
        self.dialogs.append(dialog)

    def forget_closed_dialogs(self) -> None:
        self.dialogs = [dialog for dialog in self.dialogs if not dialog.closed]

    def toggle_plain(self) -> None:
        self.plain = not self.plain

    def guarded(self, work: Callable[[], object]) -> None:
        """Do some work. Bad input becomes a message on screen."""
        try:
            work()
        except InputError as error:
            self.notices.complain(str(error))
