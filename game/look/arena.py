"""An arena's tiles: its floor and walls, which are scenery, and its Life, which lies on top."""

from dataclasses import replace

import numpy as np

from engine.base.arrays import Records
from engine.world import World
from game.look.light import Light
from game.look.mosaic import TileLayers, mosaic
from game.look.picture import TILE, Picture, Scenery, Tiles
from game.look.visible_tiles import SCRAMBLE, VisibleTiles

_FLOOR_OPACITIES = (0.1, 0.28)  # Each tile has its own, so that the eye can pick it out.
_FLOOR_SHADE = 0.25

_SLOW_TICKS_A_GENERATION = 30  # Life as slow as this lies in carpets,
_CARPET_OPACITY = 0.85  # which prey should show through.

# Afterglow does no harm, so only quick Life has any, as a short trail.
_QUICK_TICKS_A_GENERATION = 3
_FAINTEST_TRAIL = 0.7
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
            self._scenery = Scenery((_floor(picture, visible), walls), picture.view)

        has_trail = world.life_every <= _QUICK_TICKS_A_GENERATION and not picture.plain
        faintest_glow = _FAINTEST_TRAIL if has_trail else _NO_TRAIL
        only_life = TileLayers(traces, world.life, nothing)
        hazards = mosaic(picture, only_life, visible, light, faintest_glow)
        if world.life_every >= _SLOW_TICKS_A_GENERATION:
            hazards.instances["opacity"] *= _CARPET_OPACITY
        return replace(picture, scenery=self._scenery, hazards=hazards)


def _floor(picture: Picture, visible: VisibleTiles) -> Tiles:
    """Return every tile as faint glass, so that the tiling is plain to see."""
    grain = (visible.tiles * np.int64(SCRAMBLE) >> 12) & 255
    instances = np.zeros(len(visible.tiles), TILE)
    instances["centre"] = visible.places
    instances["gap"] = 0.02 + 0.5 / picture.view.zoom
    instances["colour"] = picture.palette.grid
    instances["shadow"] = instances["colour"] * (1 if picture.palette.is_pale else _FLOOR_SHADE)
    instances["opacity"] = np.interp(grain, (0, 255), _FLOOR_OPACITIES)
    return Tiles(instances, visible.ends)
