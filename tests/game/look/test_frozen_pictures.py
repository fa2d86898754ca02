"""A picture can cross to another thread, because nothing changes it once it has been painted."""

from dataclasses import FrozenInstanceError, fields, is_dataclass, replace

import numpy as np
import pytest

from engine.recipes.build import build
from engine.recipes.recipe import Flock, Recipe
from game.content.palettes import palette_named
from game.look.artist import Artist
from game.look.camera import View
from game.look.picture import Style

ABYSS = palette_named("abyss")
STYLES = {
    "full": Style(ABYSS),
    "plain": Style(ABYSS, plain=True),
    "low power": Style(ABYSS, low_power=True),
}
ZOOMS = {"specks": 0.8, "overview by tile": 2.2, "jelly": 4, "cells": 10}


def lively_world(tiling="square"):
    return build(Recipe(tiling, size=(48, 32), fill=0.3, flocks=(Flock(3, 30, "random"),)))


def view_of(world, zoom):
    return View(world.board.middle, zoom, (320, 180))


def arrays_in(value):
    """Yield every array in a picture, or in a part of one. The board's are not the artist's."""
    if isinstance(value, np.ndarray):
        yield value
    elif isinstance(value, tuple | list):
        for part in value:
            yield from arrays_in(part)
    elif is_dataclass(value):
        for field in fields(value):
            if field.name != "board":
                yield from arrays_in(getattr(value, field.name))


def contents(picture):
    return [array.tobytes() for array in arrays_in(picture)]


@pytest.mark.parametrize("tiling", ["square", "penrose"])
@pytest.mark.parametrize("zoom", ZOOMS)
@pytest.mark.parametrize("style", STYLES)
def test_painting_changes_no_earlier_picture(tiling, zoom, style):
    world = lively_world(tiling)
    view = view_of(world, ZOOMS[zoom])
    artist = Artist()
    pictures = []
    as_painted = []

    for _ in range(4):
        picture = artist.paint(world, view, STYLES[style], 0.1, 10)
        pictures.append(picture)
        as_painted.append(contents(picture))
        world.step()

    assert as_painted[0] != as_painted[-1]
    assert [contents(picture) for picture in pictures] == as_painted


def test_a_picture_and_a_style_cannot_be_assigned_to():
    world = lively_world()
    style = Style(ABYSS)
    picture = Artist().paint_settled(world, view_of(world, 10), style)

    with pytest.raises(FrozenInstanceError):
        picture.veil = 0.5
    with pytest.raises(FrozenInstanceError):
        style.veil = 0.5


def test_styles_are_compared_by_value():
    style = Style(ABYSS, lit=(1, 2))

    assert style == Style(ABYSS, lit=(1, 2))
    assert style != replace(style, lit=(1,))


@pytest.mark.parametrize("lit", [(), (2,), (1, 3)])
def test_only_the_creatures_that_a_style_names_are_lit_up(lit):
    world = lively_world()
    view = view_of(world, 5)
    picture = Artist().paint_settled(world, view, Style(ABYSS, lit=lit))
    colours = {tuple(colour) for colour in picture.patches["body_colour"].tolist()}

    for number in world.creatures.numbers():
        has_usual_colour = ABYSS.body_colour(world.creatures[number].hue) in colours
        assert has_usual_colour == (number not in lit)
