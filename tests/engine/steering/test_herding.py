"""An open pen never blocks its own mouth."""

import cmath
import math
import random

import pytest

from engine.board.tilings import TILINGS
from engine.creatures.growing import grow_disc
from engine.creatures.record import Mode
from engine.creatures.strategies import Strategy
from engine.life.terrain import WALL
from tests.pens import blocks_itself
from tests.worlds import empty


def herder(tiling, cells):
    world = empty(tiling, size=(56, 48))
    tiles = grow_disc(world.creatures.habitat, world.board.tile_at(world.board.middle), cells)
    return world, world.creatures.add(tiles, Strategy.PLAYED)


@pytest.mark.parametrize("tiling", TILINGS)
def test_a_pen_keeps_its_mouth_clear_however_the_pointer_swings(tiling):
    rng = random.Random(tiling)
    world, body = herder(tiling, rng.choice([80, 160, 240]))
    body.destination = body.lead
    body.wants_pen_open = True

    for ticks_per_swing in (6, 1, 20):
        for tick in range(60):
            if tick % ticks_per_swing == 0:
                body.sheepdog = body.lead + cmath.rect(25, rng.uniform(0, math.tau))
            world.step()
            assert not blocks_itself(world, body.number)
            assert body.strain == 0  # It needs no rescue.
        world.step(45)
        assert body.mode == Mode.OPEN
        assert abs(cmath.phase((body.sheepdog - body.lead) / body.facing)) < 0.1

        body.mode = Mode.ROAM  # Fold it, and ask for another at once.
        body.mode_ticks = 0


def test_a_pen_shrinks_to_fit_between_walls():
    world, body = herder("square", 240)
    centres = world.board.centres(world.board.all_tiles())
    body.destination = body.lead
    body.wants_pen_open = True
    world.step(30)
    usual = body.pen_radius

    body.mode = Mode.ROAM
    body.wants_pen_open = False
    body.destination = body.lead
    world.step(30)
    world.set_terrain(abs(centres.imag - 24) > 12, WALL)
    body.wants_pen_open = True
    world.step(40)

    assert 9 < body.pen_radius < 11 < usual
