import pytest

from game.running.clock import FLAT_OUT, Clock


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
        clock.note_cost(counts[-1], counts[-1] * cost, 1 / 60)
    clock.speed = 1

    assert 60 < counts[39] < 130
    assert counts[-1] == 1
    assert sum(clock.due(1 / 60) for _ in range(30)) <= 1


@pytest.mark.parametrize(
    ("speed", "slower", "faster"),
    [(12, 8, 20), (40, 30, 60), (1, 1, 2), (FLAT_OUT, 4000, FLAT_OUT)],
)
def test_the_speed_goes_to_the_next_on_the_list(speed, slower, faster):
    slowed, sped = Clock(speed), Clock(speed)

    slowed.slow_down()
    sped.speed_up()

    assert (slowed.speed, sped.speed) == (slower, faster)
