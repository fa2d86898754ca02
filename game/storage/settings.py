"""The user's settings."""

from dataclasses import asdict, dataclass, field, fields
from typing import Any

from game.look.palette import palette_names
from game.storage.store import Store, Tell, checked

VERSION = 1
VARIED = "varied"  # As the screensaver's palette: another for each scene.

RANGES: dict[str, tuple[float, float]] = {
    "interface_scale": (0.7, 1.6),
    "brush_size": (1, 60),
    "creature_size": (1, 600),
    "last_speed": (0.01, 1e9),
    "saver_seconds": (3, 3600),
    "saver_tile_size": (0.25, 4),
    "saver_speed": (0.1, 8),
    "saver_fps": (1, 240),
}


@dataclass
class Settings:
    palette: str = "abyss"
    muted: bool = False
    fullscreen: bool = False
    interface_scale: float = 1.0
    slow_game: bool = False
    panel: bool = True
    brush_size: int = 2
    creature_size: int = 120
    legal_moves: bool = False
    folder: str = ""  # Where the last file was opened or saved.
    last_speed: float = 12.0  # Of the autosaved world.
    last_paused: bool = False
    saver_skipped: list[str] = field(default_factory=list)  # So that new scenes start switched on.
    saver_seconds: int = 40
    saver_tile_size: float = 1.0
    saver_speed: float = 1.0
    saver_palette: str = VARIED
    saver_fps: int = 30


def _parse(document: dict[str, Any]) -> Settings:
    settings = Settings()
    for name in (each.name for each in fields(Settings) if each.name in document):
        value = checked(document[name], type(getattr(settings, name)))
        if name in RANGES and not RANGES[name][0] <= value <= RANGES[name][1]:
            raise ValueError(name)
        setattr(settings, name, value)
    settings.saver_skipped = [checked(name, str) for name in settings.saver_skipped]
    if {settings.palette, settings.saver_palette} - {
        *palette_names(),
        VARIED,
    } or settings.palette == VARIED:
        raise ValueError("palette")
    return settings


class SettingsFile:
    def __init__(self, tell: Tell) -> None:
        self._store = Store("settings", VERSION, tell)
        self.settings = self._store.load(_parse) or Settings()
        self._saved = asdict(self.settings)

    def save_changes(self) -> None:
        if (now := asdict(self.settings)) != self._saved:
            self._saved = now
            self._store.save(now)
