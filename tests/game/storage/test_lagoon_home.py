"""The user's lagoon carries on, has one keeper, and is never lost."""

import json
from unittest.mock import Mock

import pytest

from engine.base.errors import InputError
from engine.formats.saved import write_saved
from game.storage.folders import data_folder
from game.storage.lagoon_home import LagoonHome
from tests.lagoons import small_lagoon, small_recipe
from tests.worlds import empty, opened


@pytest.fixture
def complaints():
    return []


@pytest.fixture
def new_home(complaints):
    homes = []

    def make(**options):
        homes.append(LagoonHome(complaints.append, **options))
        return homes[-1]

    yield make
    for home in homes:
        home.close()


def show(home, ticks, seed=1):
    world = home.open(small_recipe(seed))
    world.step(ticks)
    home.keep(world)
    home.close()
    return world


def test_each_showing_takes_up_where_the_last_left_off(new_home):
    show(new_home(), 50)
    world = show(new_home(), 70, seed=2)

    unbroken = small_lagoon(1)
    unbroken.step(120)
    assert write_saved(world) == write_saved(unbroken) == new_home().path.read_bytes()


def test_it_is_kept_every_few_seconds_in_case_of_a_crash(new_home):
    home = new_home()
    world = home.open(small_recipe())

    home.pass_time(5, world)
    assert not home.path.exists()
    home.pass_time(10, world)
    home.finish_writing()

    assert home.path.read_bytes() == write_saved(world)


def test_a_second_process_runs_a_copy_until_the_first_has_gone(new_home):
    show(new_home(), 30)
    first, second = new_home(), new_home()
    kept = first.open(small_recipe())
    copy = second.open(small_recipe(2))
    assert write_saved(copy) == write_saved(kept)

    copy.step(60)
    second.keep(copy)
    second.finish_writing()
    assert opened(second.path.read_bytes()).tick == 30
    assert second.reopen(copy) is copy
    with pytest.raises(InputError, match="another Squirm"):
        second.start_again(copy, small_recipe())

    kept.step(9)
    first.keep(kept)
    first.close()
    assert second.reopen(copy).tick == 39
    assert second.why_not_kept is None


def test_a_copy_never_replaces_a_lagoon_that_there_was_no_memory_to_open(new_home, monkeypatch):
    first, second = new_home(), new_home()
    first.keep(first.open(small_recipe()))
    copy = second.open(small_recipe(2))
    first.close()
    kept = first.path.read_bytes()
    monkeypatch.setattr("game.storage.lagoon_home.build", Mock(side_effect=MemoryError))

    copy.step(3)
    second.keep(second.reopen(copy))
    second.close()

    assert first.path.read_bytes() == kept


def test_a_second_monitor_never_keeps_it(new_home):
    home = new_home(may_keep=False)

    show(home, 3)

    assert not home.path.exists()


def test_with_nowhere_to_write_it_runs_on_from_scene_to_scene(new_home, monkeypatch, complaints):
    monkeypatch.setenv("XDG_DATA_HOME", "/dev/null/nowhere")
    home = new_home()

    world = home.open(small_recipe())
    home.keep(world)

    assert home.reopen(world) is world
    assert "cannot be written" in home.why_not_kept
    assert complaints == []


@pytest.mark.parametrize(
    "contents",
    [lambda: b"", lambda: write_saved(small_lagoon())[:9000], lambda: write_saved(empty())],
    ids=["empty", "cut short", "another world"],
)
def test_a_file_that_will_not_open_is_set_aside(new_home, complaints, contents):
    data_folder().mkdir(parents=True)
    new_home().path.write_bytes(contents())

    world = show(new_home(), 3)

    assert (data_folder() / "lagoon-damaged.squirm").read_bytes() == contents()
    assert new_home().path.read_bytes() == write_saved(world)
    assert "lagoon-damaged.squirm" in complaints[0]


def test_a_lagoon_from_a_newer_squirm_is_left_as_it_is(new_home):
    data_folder().mkdir(parents=True)
    newer = json.dumps({"format": "squirm-world", "version": 999})
    new_home().path.write_text(newer)

    show(new_home(), 3)

    assert new_home().path.read_text() == newer


def test_starting_again_keeps_the_old_one(new_home):
    home = new_home()
    old = home.open(small_recipe())
    old.step(12)

    new, aside = home.start_again(old, small_recipe(2, "cairo"))
    home.finish_writing()

    assert aside.read_bytes() == write_saved(old)
    assert home.path.read_bytes() == write_saved(new)
    assert new.board.tiling.name == "cairo"
