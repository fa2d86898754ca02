"""What the screensaver is asked to show. The title and the command line both ask."""

from dataclasses import dataclass

from engine.base.errors import require_known
from game.compiling import workers
from game.compiling.workers import Kernels
from game.content.palette_tables import palette_names
from game.content.scenes import scene_tables
from game.storage.settings import VARIED, Settings


@dataclass(frozen=True)
class ShowOptions:
    """What the screensaver shows, and how."""

    scenes: tuple[str, ...]
    seconds: float = 40  # For each scene.
    tile_size: float = 1  # This and the speed are multiples of each scene's own.
    speed: float = 1
    palette: str = VARIED
    fps: int = 30
    seed: int = 0
    keeps_lagoon: bool = True  # Whether it may be the process that saves the lagoon.

    @classmethod
    def of(cls, settings: Settings, seed: int) -> "ShowOptions":
        """Return the options that the user has set."""
        every_scene = tuple(scene_tables())
        chosen = tuple(name for name in every_scene if name not in settings.saver_skipped)
        return cls(
            scenes=chosen or every_scene,
            seconds=settings.saver_seconds,
            tile_size=settings.saver_tile_size,
            speed=settings.saver_speed,
            palette=settings.saver_palette,
            fps=settings.saver_fps,
            seed=seed,
        )

    def __post_init__(self) -> None:
        for name in self.scenes:
            require_known("scene", name, scene_tables())
        require_known("palette", self.palette, [*palette_names(), VARIED])

    def opening_kernels(self) -> Kernels:
        """Return the fewest with which the show can begin, while the rest are compiled."""
        needs = [workers.needed_by(scene_tables()[name].recipe()) for name in self.scenes]
        return min(needs, key=len)
