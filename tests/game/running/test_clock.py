import threading

import pytest

from game.content.palettes import palette_named
from game.look.camera import View
from game.look.picture import Style
from game.running.clock import FLAT_OUT, Clock
from game.running.runner import WorldRunner
from tests.worlds import empty


@pytest.mark.parametrize("frame_rate", [7, 30, 60, 144])
def test_the_tick_does_not_depend_on_the_frame_rate(frame_rate):
    clock = Clock(60)

    assert sum(clock.due(1 / frame_rate) for _ in range(10 * frame_rate)) == pytest.approx(
        600, abs=1
    )


def test_slow_ticks_lower_the_rate_and_are_not_saved_up():
    clock, counts = Clock(FLAT_OUT), []
    for cost in [0.0001] * 40 + [0.5] * 15:
        counts.append(clock.due(1 / 60))
        clock.spent(counts[-1], counts[-1] * cost, 1 / 60)
    clock.speed = 1

    assert 60 < counts[39] < 130
    assert counts[-1] == 1
    assert sum(clock.due(1 / 60) for _ in range(30)) <= 1


def test_frames_go_on_while_a_tick_is_stuck():
    world, gate, style = empty(fill=0.3), threading.Event(), Style(palette_named("abyss"))
    live = WorldRunner(world, View.of_board(world.board, (200, 150)), 60, pytest.fail)
    while live.frame(0, (200, 150), style) is None:
        pass
    live.finish()
    live.step = lambda ticks: gate.wait()

    for _ in range(3):
        live.camera.shift(1)
        picture = live.frame(0.1, (200, 150), style)

    assert picture.view.centre == world.board.middle + 3
    assert live.stalled > 0
    gate.set()
    assert live.finish(60)
