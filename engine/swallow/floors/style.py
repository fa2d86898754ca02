"""What sets one depth's caves apart from another's. Lengths are in tiles."""

from typing import Annotated

from msgspec import Meta, Struct


class Caves(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The style of a generated floor."""

    count: Annotated[int, Meta(ge=2, le=5)]
    gap: Annotated[float, Meta(ge=8, le=60)]  # The width of the way from each to the next.
    roundness: Annotated[float, Meta(ge=5, le=40)]  # The diameter of their corners.
    roughness: Annotated[float, Meta(ge=0, le=12)]  # How far their walls may bend.
    islands: Annotated[int, Meta(ge=0)] = 0  # At the most.
