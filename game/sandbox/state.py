"""What the sandbox's panels and actions share, on the window's thread."""

from collections.abc import Callable
from dataclasses import dataclass

from game.sandbox.navigation import Navigation
from game.sandbox.readout import Readout
from game.sandbox.runner import SandboxRunner
from game.sandbox.survey import BackgroundSurvey
from game.sandbox.toolbox import Toolbox
from game.storage.settings import PaletteChoice, Settings

Perform = Callable[[str], None]  # Performs the action of this name, just as its key would.


@dataclass
class SandboxState:
    runner: SandboxRunner
    navigation: Navigation
    toolbox: Toolbox
    survey: BackgroundSurvey
    settings: Settings
    palette_choice: PaletteChoice
    keys_work_panel: bool = False  # Whether the keyboard is in the side panel.

    @property
    def readout(self) -> Readout:
        return self.runner.readout


def tool_action(name: str) -> str:
    """Return the name of the action that chooses this tool."""
    return f"{name}_tool"
