"""The loop of a screensaver that guards a locked desktop.

It runs as the user, in front of somebody who may not be. So whatever its scene asks for, it
shows nothing but the show, and input can only end it.
"""

import pygame

from game.app.destinations import Destination, ToSaver
from game.app.loop import App


class Guard(App):
    @property
    def may_show_crash(self) -> bool:
        return False

    def _handle(self, event: pygame.Event) -> None:
        """Give the event to the wake detector, and never to the interface or the scene."""
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE):
            self.context.quit()
        elif self.scene.wake_detector:
            self.scene.wake_detector.handle(event)

    def _set_out(self, destination: Destination) -> None:
        """Set out for the show, or quit rather than go anywhere else."""
        if isinstance(destination, ToSaver):
            super()._set_out(destination)
        else:
            self.context.quit()

    def _lay_out_dialog_and_notices(self, seconds: float) -> None:
        """Show neither. A notice may name one of the user's files."""
        self.context.dialogs.clear()
