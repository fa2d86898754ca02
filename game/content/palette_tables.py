"""The palettes as they are written. `game.content.palettes` works out their colours."""

from functools import cache
from typing import Annotated

from msgspec import Meta, Struct

from game.content.reading import tables

Colour = Annotated[str, Meta(pattern="^[0-9a-fA-F]{6}$")]
Stops = Annotated[list[Colour], Meta(min_length=2)]  # The colours that a ramp passes through.


class Water(Struct, frozen=True, forbid_unknown_fields=True):
    """The two keys of a palette that each depth of the Descent has its own of."""

    ground: tuple[Colour, Colour, Colour]
    grid: Colour


class PaletteTable(Struct, frozen=True, forbid_unknown_fields=True):
    """One palette of assets/palettes.toml, which explains the keys."""

    about: str
    ground: tuple[Colour, Colour, Colour]
    grid: Colour
    ink: Colour
    age: Stops
    afterglow: Stops
    light: bool = False
    bloom: Colour | None = None
    chroma: Annotated[float, Meta(ge=0, le=0.5)] = 0.15
    hues: tuple[float, float] = (0, 360)
    colours: tuple[tuple[Colour, float], ...] = ()

    def __post_init__(self) -> None:
        if not self.colours:
            return
        _colour, reach = self.colours[-1]
        if reach < 1:
            raise ValueError("the last of the `colours` must reach 1.0 on the colour wheel")


@cache
def palette_tables() -> dict[str, PaletteTable]:
    """Return every palette's table, by name."""
    return tables("palettes.toml", PaletteTable)


def palette_names() -> list[str]:
    return list(palette_tables())
