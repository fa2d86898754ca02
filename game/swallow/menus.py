"""What the menus that stop a match have in common."""

from collections.abc import Callable, Sequence

from game.ui.dialogs import Menu, Option


class RetryMenu(Menu):
    """A menu in which the keys for trying again and for pausing still work."""

    def __init__(
        self,
        title: str,
        options: Sequence[Option],
        text: str,
        retry: Callable[[], None] | None,
        width: float = Menu.width,
    ) -> None:
        super().__init__(title, options, text, width)
        self._retry = retry

    def shortcut(self, action: str) -> None:
        if action == "retry" and self._retry:
            self._retry()
        elif action == "pause":
            self.dismiss()
