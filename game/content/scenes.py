"""The screensaver's scenes."""

from functools import cache
from typing import Annotated, Literal

from msgspec import Meta

from engine.base.errors import require_known
from game.content.palette_tables import palette_names
from game.content.presets import WorldTable
from game.content.reading import tables

StoryName = Literal[
    "lagoon", "bloom", "voyage", "settling", "portrait", "tides", "chase", "falling"
]


class SceneTable(WorldTable, frozen=True, kw_only=True):
    """One scene of assets/playlist.toml, which explains the keys that a preset lacks."""

    title: str
    story: StoryName
    tile_size: Annotated[float, Meta(ge=0.1, le=10)] = 1
    skip: Annotated[int, Meta(ge=0)] = 0
    life_every: Annotated[int, Meta(ge=1, le=1000)] = 1
    flotilla: tuple[str, ...] = ()
    palettes: tuple[str, ...] = ()

    def __post_init__(self) -> None:
        for name in self.palettes:
            require_known("palette", name, palette_names())


@cache
def scene_tables() -> dict[str, SceneTable]:
    """Return every scene's table, by name."""
    return tables("playlist.toml", SceneTable)
