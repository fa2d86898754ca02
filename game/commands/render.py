"""`squirm render`"""

import math
from argparse import Namespace
from collections.abc import Iterator
from pathlib import Path

from engine.base.arrays import Bytes
from engine.base.errors import InputError
from engine.base.progress import Progress
from engine.world import World
from game.commands.terminal import progress_bar, warn
from game.commands.world import speed_from, world_from
from game.content.palettes import palette_named
from game.look.artist import Artist
from game.look.camera import Camera
from game.look.framing import fitted
from game.look.picture import Style
from game.recording.encoders import FRAME_RATES, check_encoder, write_film, write_png
from game.render.offscreen import headless
from game.running.fast_forward import MET_EDGE, advance
from game.storage.atomic import check_writable

_RESOLUTIONS = {".png": (1920, 1080), ".gif": (640, 360), ".mp4": (1280, 720)}
_MOST_PIXELS = 8192
_FILM_SECONDS = 5
_HISTORY = 18  # Ticks that leave a trace in a picture, as age and afterglow.


def main(arguments: Namespace) -> None:
    out = Path(arguments.out)
    suffix = out.suffix.lower()
    if suffix not in _RESOLUTIONS:
        raise InputError(f"cannot tell what to draw in {out}; end it with .png, .gif or .mp4")
    size = arguments.resolution or _RESOLUTIONS[suffix]
    if not 1 <= min(size) <= max(size) <= _MOST_PIXELS:
        raise InputError(f"each side of the resolution must be from 1 to {_MOST_PIXELS} pixels")
    style = Style(palette_named(arguments.palette), plain=arguments.plain)
    check_writable(out)
    check_encoder(suffix)
    world, speed = world_from(arguments), arguments.speed or speed_from(arguments)
    headless()
    with progress_bar("Drawing") as progress:
        if suffix == ".png":
            ticks = arguments.skip + (arguments.ticks or 0)
            write_png(out, _still(world, ticks, size, style, progress))
        else:
            ticks = round(_FILM_SECONDS * speed) if arguments.ticks is None else arguments.ticks
            artist = _watch(world, arguments.skip, size, style, progress)
            shot = _film(world, artist, ticks, size, style, speed, FRAME_RATES[suffix], progress)
            write_film(out, shot)
    if world.met_edge:
        warn(MET_EDGE)


def _watch(
    world: World, ticks: int, size: tuple[int, int], style: Style, progress: Progress
) -> Artist:
    """Advance, and give an artist who has seen the last of it."""
    advance(world, max(ticks - _HISTORY, 0), progress)
    artist, view = Artist(), fitted(world, size)
    for _ in range(min(ticks, _HISTORY)):
        artist.paint(world, view.shifted(-world.origin), style, 0.07, 15)
        world.step()
    return artist


def _still(
    world: World, ticks: int, size: tuple[int, int], style: Style, progress: Progress
) -> Bytes:
    artist = _watch(world, ticks, size, style, progress)
    view = fitted(world, size).shifted(-world.origin)
    return headless().draw(artist.paint_settled(world, view, style))


def _film(
    world: World,
    artist: Artist,
    ticks: int,
    size: tuple[int, int],
    style: Style,
    speed: float,
    frame_rate: int,
    progress: Progress,
) -> Iterator[Bytes]:
    camera, start = Camera(fitted(world, size)), world.tick
    frames = math.ceil(ticks * frame_rate / speed)
    for frame in range(frames + 1):
        world.step(min(ticks, int(frame * speed / frame_rate + 1e-9)) - (world.tick - start))
        wanted = fitted(world, size)
        if not camera.goal.holds(wanted):  # A pattern on an open plane has grown or travelled.
            camera.goal = wanted
        camera.glide(0.15 / frame_rate)
        view = camera.view.shifted(-world.origin)
        yield headless().draw(artist.paint(world, view, style, 1 / frame_rate, speed))
        progress(frame / max(frames, 1))
