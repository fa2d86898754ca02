"""One thread owns a running world: jobs go in, and snapshots come out."""

import threading

import pytest

from engine.base.errors import InputError
from game.content.palettes import palette_named
from game.look.camera import View
from game.look.picture import Style
from game.running.clock import Clock
from game.running.runner import WorldRunner
from game.running.simulation import Simulation
from tests.worlds import empty

VIEW = View(12 + 9j, 8, (200, 150))
STYLE = Style(palette_named("abyss"))


class Soup(Simulation):
    def __init__(self):
        super().__init__(Clock(10))
        self._world = empty(fill=0.3)
        self.threads = set()

    @property
    def world(self):
        return self._world

    def step(self, ticks):
        self.threads.add(threading.current_thread())
        self.world.step(ticks)


@pytest.fixture
def complaints():
    return []


@pytest.fixture
def runner(complaints):
    runner = WorldRunner(Soup(), lambda soup: soup.world.tick, complaints.append)
    runner.patience = 600
    yield runner
    runner.stop()


def update(runner, view=VIEW):
    return runner.update(0.1, view, STYLE)


def test_one_thread_does_every_job_and_tick_and_ends_when_it_is_stopped(runner):
    for _ in range(5):
        runner.do(lambda soup: soup.step(1))
        snapshot = update(runner)
    (thread,) = runner.wait_for(lambda soup: soup.threads)

    runner.stop()

    thread.join(60)
    assert snapshot.readout == 10
    assert not thread.is_alive()


def test_answers_come_in_order_on_the_windows_thread_with_the_snapshot_after_them(runner):
    answers = []

    def note(answer):
        answers.append((answer, threading.current_thread(), runner.latest.readout))

    runner.ask(lambda soup: soup.step(5) or "first", note)
    runner.ask(lambda soup: "second", note)
    update(runner)
    update(runner)

    window = threading.current_thread()
    assert answers == [("first", window, 6), ("second", window, 6)]


def test_bad_input_gets_a_complaint_and_no_answer(runner, complaints):
    def refuse(soup):
        raise InputError("no such thing")

    runner.ask(refuse, pytest.fail)

    assert (update(runner).readout, complaints) == (1, ["no such thing"])


@pytest.mark.parametrize("where", ["a job", "a tick that no frame collects"])
def test_after_an_unexpected_error_nothing_more_is_done_but_salvage(runner, monkeypatch, where):
    gate = threading.Event()
    runner.patience = 0
    runner.do(lambda soup: gate.wait())
    if where == "a job":
        runner.do(lambda soup: 1 / 0)
    else:
        monkeypatch.setattr(Soup, "step", lambda soup, ticks: 1 / 0)
    update(runner)
    runner.do(lambda soup: soup.world.step(3))
    gate.set()

    with pytest.raises(ZeroDivisionError):
        runner.wait_for(pytest.fail)
    assert runner.salvage(lambda soup: soup.world.tick, timeout=60) == 0


def test_at_one_frame_a_second_no_time_is_dropped(runner):
    assert runner.update(1.0, VIEW, STYLE).readout == 10


def test_frames_go_on_while_a_job_is_stuck_and_the_picture_follows_the_view(runner):
    before = update(runner)
    gate = threading.Event()
    runner.patience = 0
    runner.do(lambda soup: soup.report_progress(0.5) or gate.wait())

    for step in range(1, 4):
        view = VIEW.shifted(step)
        assert update(runner, view) is before
        assert before.seen_from(view).view == view
    assert runner.stalled_seconds == pytest.approx(0.2)
    gate.set()

    assert runner.wait_for(lambda soup: soup.world.tick) == 2
    assert runner.progress == 0


@pytest.mark.parametrize("change", ["an edit", "the view", "unpausing"])
def test_a_paused_world_keeps_its_picture_until_something_changes(runner, change):
    runner.do(lambda soup: soup.clock.toggle_pause())
    pictures = [update(runner).picture for _ in range(20)]
    assert pictures[1] is not pictures[0]
    assert pictures[-1] is pictures[-2]

    if change == "an edit":
        runner.do(lambda soup: soup.world.set_life(soup.world.board.all_tiles(), 0))
    elif change == "unpausing":
        runner.do(lambda soup: soup.clock.toggle_pause() or soup.clock.set_speed(0.01))
    view = VIEW.shifted(1) if change == "the view" else VIEW

    assert update(runner, view).picture is not pictures[-1]
