"""A picture's creatures: as jelly, as plain tiles or as specks, whichever suits the view."""

from dataclasses import replace

import numpy as np

from engine.base.arrays import Flags, Floats, Ints, Points, Records
from engine.creatures.record import NOBODY
from engine.world import World
from game.look import jelly, sprites
from game.look.copies import shifts_of_copies
from game.look.figures import hue_steps
from game.look.light import Light
from game.look.motion import BodyMotion
from game.look.organs import organs
from game.look.picture import TILE, Picture, Tiles, by_shape
from game.look.visible_tiles import OVERHANG

# Pixels to a tile, below which each of these is not drawn.
_JELLY_ZOOM = 1.2
_CELL_ZOOM = 6.0
_FINE_PATCH_ZOOM = 7.0  # If it is lean. Small patches cost by their number, not their area.

# With more drops than this in view, creatures are specks until their cells show.
_MOST_DROPS = 60_000
_MOST_LOW_POWER_DROPS = 14_000

_JELLY_OVERHANG = 4  # Tiles. Nothing of a creature shows farther than this beyond its span.
_DOT_GAP = 0.26
_DOT_OPACITY = 0.42


def with_creatures(
    picture: Picture, world: World, motion: BodyMotion, light: Light, total_seconds: float
) -> Picture:
    """Return the picture with the creatures in it, and add their glow to `light`."""
    view, palette = picture.view, picture.palette
    longest_span = float(motion.figures["span"].max(initial=0))
    shifts = shifts_of_copies(picture, longest_span + _JELLY_OVERHANG)
    if picture.plain and view.zoom >= _JELLY_ZOOM:
        return replace(picture, mosaic=(*picture.mosaic, _plain_bodies(picture, world, shifts)))

    seen, nuclei = _sightings(picture, motion.figures, shifts)
    figures = motion.figures[seen.number]
    if _shows_only_specks(picture, figures):
        return replace(picture, organs=sprites.specks(figures, nuclei, palette, view.zoom))

    detail = jelly.Detail(
        cells=view.zoom >= _CELL_ZOOM and not picture.lean,
        sheen=not picture.lean,
        patch_side=2 if picture.lean and view.zoom < _FINE_PATCH_ZOOM else 1,
    )
    bodies = jelly.bodies(motion.figures, motion.drops, seen, palette.ramps, light, detail)
    insides = organs(figures, nuclei, palette, total_seconds)
    picture = replace(picture, patches=bodies.patches, thorns=bodies.thorns, organs=insides)
    if not detail.cells:
        return picture

    cells = _chosen_drops(picture, bodies, ~bodies.is_wake)
    wakes = _chosen_drops(picture, bodies, bodies.is_wake)
    mosaic = (*picture.mosaic, wakes)
    if len(world.captures.hole_tiles):
        mosaic = (*mosaic, _hole_dots(picture, world, shifts))
    return replace(picture, mosaic=mosaic, cells=cells)


def _sightings(
    picture: Picture, figures: Records, shifts: Points
) -> tuple[jelly.Sightings, Points]:
    """Return the creatures in view, and for each sighting where its nucleus is in the picture."""
    view = picture.view
    offsets = figures["nucleus"] + shifts[:, None] - view.centre  # [copy, creature]
    beyond_sides = abs(offsets.real) - view.reach.real
    beyond_ends = abs(offsets.imag) - view.reach.imag
    is_near = np.maximum(beyond_sides, beyond_ends) < figures["span"] + _JELLY_OVERHANG
    has_drops = figures["end"] > figures["start"]
    copies, numbers = np.nonzero(is_near & has_drops)

    seen = jelly.Sightings(
        numbers.astype(np.int32), shifts[copies], view.low, view.high, picture.base_point
    )
    nuclei = offsets[copies, numbers] + view.centre - picture.base_point
    return seen, nuclei


def _shows_only_specks(picture: Picture, figures: Records) -> bool:
    """Return whether these figures are too small or too many to draw as jelly."""
    zoom = picture.view.zoom
    drop_count = int((figures["end"] - figures["start"]).sum())
    most_drops = _MOST_LOW_POWER_DROPS if picture.low_power else _MOST_DROPS
    return zoom < _JELLY_ZOOM or (zoom < _CELL_ZOOM and drop_count > most_drops)


def _chosen_drops(picture: Picture, bodies: jelly.Bodies, chosen: Flags) -> Tiles:
    return by_shape(picture.board, bodies.tiles[chosen], bodies.instances.compress(chosen))


def _plain_bodies(picture: Picture, world: World, shifts: Points) -> Tiles:
    """Return every creature's exact tiles. A captive's are hatched."""
    roster = world.creatures
    tiles = roster.all_cells()
    owners = roster.owner[tiles]
    instances = _in_owners_colours(world, owners, picture.palette.ramps.body)
    instances["opacity"] = 1
    instances["hatching"] = world.captures.encloser[owners] != NOBODY
    return _placed(picture, tiles, instances, shifts)


def _hole_dots(picture: Picture, world: World, shifts: Points) -> Tiles:
    """Return dots on the tiles that a captive can never leave."""
    captures = world.captures
    vacant = world.creatures.owner[captures.hole_tiles] == NOBODY
    instances = _in_owners_colours(world, captures.hole_owners[vacant], picture.palette.ramps.core)
    instances["gap"] = _DOT_GAP
    instances["opacity"] = _DOT_OPACITY
    return _placed(picture, captures.hole_tiles[vacant], instances, shifts)


def _in_owners_colours(world: World, owners: Ints, ramp: Floats) -> Records:
    """Return a tile instance for each owner, with nothing set but its colour from the ramp."""
    colours = ramp[hue_steps(world.creatures.table["hue"][owners])]
    instances = np.zeros(len(owners), TILE)
    instances["colour"] = colours
    instances["shadow"] = colours
    return instances


def _placed(picture: Picture, tiles: Ints, unplaced: Records, shifts: Points) -> Tiles:
    """Return an instance for each copy in view of each tile, given all of it but its centre."""
    view = picture.view
    reach = view.reach + OVERHANG
    offsets = picture.board.centres(tiles) + shifts[:, None] - view.centre  # [copy, tile]
    in_view = (abs(offsets.real) < reach.real) & (abs(offsets.imag) < reach.imag)
    _, indices = np.nonzero(in_view)
    instances = unplaced.take(indices)
    instances["centre"] = offsets[in_view] + view.centre - picture.base_point
    return by_shape(picture.board, tiles[indices], instances)
