"""The tiles of an arena: its walls, which are scenery, and its Life, which lies over everything."""

from dataclasses import replace

import numpy as np

from engine.base.arrays import Records
from engine.world import World
from game.look.light import Light
from game.look.mosaic import TileLayers, mosaic
from game.look.picture import Picture, Scenery
from game.look.visible_tiles import VisibleTiles

_HAZARD_OPACITY = 0.86  # So that prey show through a carpet of it.

# Afterglow does no harm, so only quick Life has any, as a short trail.
_QUICK_TICKS_A_GENERATION = 3
_FAINTEST_TRAIL = 0.55
_NO_TRAIL = 0.985


class ArenaPainter:
    """Keeps the scenery from one picture to the next, for as long as it looks the same."""

    def __init__(self) -> None:
        self._scenery: Scenery | None = None
        self._inputs: tuple[object, ...] = ()  # All that it was made from.

    def paint(
        self, picture: Picture, world: World, visible: VisibleTiles, traces: Records, light: Light
    ) -> Picture:
        """Return the picture with its scenery and its hazards, whose bloom is added to `light`."""
        nothing = np.zeros_like(world.terrain)
        nothing.flags.writeable = False  # As a world's layers are, or the kernel is compiled twice.
        inputs = (world.terrain.tobytes(), visible, picture.view, picture.palette, picture.plain)
        if inputs != self._inputs:
            self._inputs = inputs
            only_walls = TileLayers(np.zeros_like(traces), nothing, world.terrain)
            walls = mosaic(picture, only_walls, visible, light, _NO_TRAIL)
            self._scenery = Scenery(walls, picture.view)

        has_trail = world.life_every <= _QUICK_TICKS_A_GENERATION and not picture.plain
        faintest_glow = _FAINTEST_TRAIL if has_trail else _NO_TRAIL
        only_life = TileLayers(traces, world.life, nothing)
        hazards = mosaic(picture, only_life, visible, light, faintest_glow)
        hazards.instances["opacity"] *= _HAZARD_OPACITY
        return replace(picture, scenery=self._scenery, hazards=hazards)
