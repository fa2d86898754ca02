"""Watching the show without drawing it: where its camera is, and how its bodies move."""

import numpy as np

from engine.creatures.record import Mode
from engine.creatures.strategies import Strategy
from engine.editing.bodies import drop
from engine.recipes.build import build
from engine.recipes.recipe import Recipe
from game.app.show_options import ShowOptions
from game.content.palettes import palette_named
from game.content.presets import fresh_lagoon
from game.look.artist import Artist
from game.look.camera import View
from game.look.frame_time import FrameTime
from game.look.motion import BodyMotion
from game.look.picture import Style
from game.saver.playlist import Cue
from game.saver.rig import Rig
from game.saver.showing import OwnLagoon, Showing, is_time_up
from game.saver.subjects import Hunt

SIZE = (1920, 1080)
OUTSIDE = 9 + 9j
CRUISING_SHARE = 0.5  # Of its pace. A slower body is stopping or turning round.
WARMING_FRAMES = 90


def chosen_hunts(seed, showings):
    """Where on the screen each hunt that the camera chose ended, from -1-1j to 1+1j.

    One that the end of its showing cut short counts as far outside.
    """
    lagoon = OwnLagoon(build(fresh_lagoon(seed)), set())
    board = lagoon.world.board
    options = ShowOptions(("lagoon",))
    places = {}
    for number in range(showings):
        showing = Showing(Cue("lagoon", "abyss", number), options, SIZE, lagoon)
        rig = Rig(board, showing.read().shot)
        seconds = 0
        while not is_time_up(showing.read(), seconds, options.seconds):
            seconds += 1 / 8
            showing.step(3)
            rig.move(showing.read().shot, 1 / 8, speed=24)
            hunt = showing.story.subject
            if not isinstance(hunt, Hunt) or places.setdefault(hunt, OUTSIDE) != OUTSIDE:
                continue
            if hunt.ending_place is not None:
                view = rig.view(SIZE)
                way = board.shortest_way(hunt.ending_place - view.centre)
                places[hunt] = complex(way.real / view.reach.real, way.imag / view.reach.imag)
    return list(places.values())


def shivers(world, speed, frames):
    """How much cruising bodies' velocities change from frame to frame at 60 fps, as shares of
    their speeds: those of their jelly and their nuclei."""
    view = View.of_board(world.board, SIZE)
    motion = BodyMotion(world.board.tile_count)
    numbers = np.array(world.creatures.numbers())
    serials = world.creatures.table["serial"][numbers]
    tracks = {"jelly": [], "nucleus": []}
    calm = []
    for frame in range(frames):
        ticks = (frame + 1) * speed // 60 - frame * speed // 60
        world.step(ticks)
        motion.follow(world, view, FrameTime(1 / 60, speed / 60, speed, ticks > 0), lit=())
        rows = world.creatures.table[numbers]
        figures = motion.figures[numbers]
        tracks["jelly"].append([jelly_middle(figure, motion.drops) for figure in figures])
        tracks["nucleus"].append(figures["nucleus"])
        is_same = (rows["serial"] == serials) & (rows["mass"] > 0) & (rows["bud"] == 0)
        is_quick = abs(rows["velocity"]) > CRUISING_SHARE * rows["pace"]
        calm.append(is_same & is_quick & (rows["mode"] == Mode.ROAM) & (rows["mode_ticks"] > 24))

    is_cruising = np.array(calm)[WARMING_FRAMES:]
    is_cruising = is_cruising[:-2] & is_cruising[2:]
    changes = {}
    for part, track in tracks.items():
        velocities = world.board.shortest(np.diff(np.array(track)[WARMING_FRAMES:], axis=0))
        speeds = abs(velocities[1:][is_cruising]) + 1e-9
        changes[part] = (abs(np.diff(velocities, axis=0))[is_cruising] / speeds).tolist()
    return changes


def jelly_middle(figure, drops):
    """The middle of what the jelly is made from, worked out afresh."""
    weights = drops.weight[figure["start"] : figure["end"]].clip(0)
    places = drops.place[figure["start"] : figure["end"]] + figure["glide"]
    return (weights * places).sum() / (weights.sum() + 1e-9)


def outline_shiver(tiling, cells):
    """The same, as a mean, for the middle of what one body's drawn membrane encloses."""
    world = build(Recipe(tiling, size=(120, 90), fill=0))
    middle = world.board.middle
    drop(world, middle - 30, cells, Strategy.FOLLOW).pace = 0.2
    world.pointer = middle + 20 + 12j
    view = View(middle, 4, (320, 240))
    artist = Artist()
    style = Style(palette_named("abyss"))
    middles = []
    for frame in range(240):
        world.step(frame % 3 == 0)
        middles.append(enclosed_middle(artist.paint(world, view, style, 1 / 60, 20).patches))
    velocities = np.diff(middles[WARMING_FRAMES:])
    return abs(np.diff(velocities)).mean() / abs(velocities).mean()


def enclosed_middle(patches):
    """The middle of where the field is positive, from 12 × 12 samples of each patch."""
    steps = (np.arange(12) + 0.5) / 12
    x, y = (axis.ravel() for axis in np.meshgrid(steps, steps))
    corner_shares = np.array([(1 - x) * (1 - y), x * (1 - y), (1 - x) * y, x * y])
    field = patches["field"] @ corner_shares
    inside = np.clip(0.5 + 25 * field, 0, 1)  # An edge as soft as a pixel's.
    return np.average(patches["top_left"][:, None] + x + 1j * y, weights=inside)
