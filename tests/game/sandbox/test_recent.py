"""No world with the user's work in it is ever replaced without a way back."""

import json
import os
import shutil
import threading
from datetime import datetime
from pathlib import Path

import pygame
import pytest

from engine.recipes.recipe import Recipe
from game.app.destinations import ToRecentWorld, ToSandbox, ToSaver, ToTitle
from game.app.scene import Scene
from game.app.show_options import ShowOptions
from game.app.waking import WakeDetector
from game.commands import play
from game.commands.grammar import parser
from game.sandbox.panels.recent_picker import when
from game.storage import recent
from game.storage.autosave import Autosave
from game.storage.folders import data_folder
from game.storage.recent import recent_worlds
from tests.worlds import DATA, opened, state_of

MIDDLE = 300 + 225j
GUN = str(DATA / "patterns/generations.rle")


def kept():
    """The state of every world in the data folder."""
    return [state_of(opened(path.read_bytes())) for path in data_folder().rglob("[!.]*.squirm")]


def draw(player, length=50):
    player.drag(MIDDLE, MIDDLE + length)
    return state_of(player.world)


def keep_now(player):
    player.runner.with_document(lambda document: document.keeper.keep(document.world))


WAYS_TO_GO = {
    "new": lambda player: player.press("ctrl+n", "return"),
    "preset": lambda player: player.press("p", "right", "return"),
    "file": lambda player: player.send(pygame.DROPFILE, file=GUN),
    "reseed": lambda player: player.press("n"),
    "tilings": lambda player: player.press("t", "t", "t"),
    "title": lambda player: player.go(ToSandbox(Recipe(size=(64, 36)))),
}


@pytest.mark.parametrize("way", WAYS_TO_GO)
@pytest.mark.parametrize("continued", [False, True])
def test_a_drawing_that_gives_way_to_another_world_is_kept(paused, way, continued):
    drawing = draw(paused)
    if continued:
        paused.go(ToRecentWorld())

    WAYS_TO_GO[way](paused)
    assert draw(paused, 90) != drawing
    paused.leave()

    assert drawing in kept()
    assert state_of(paused.world) in kept()


def test_continue_carries_on_with_the_speed_and_the_pause(paused):
    paused.press("+")
    drawing = draw(paused)

    paused.go(ToTitle())
    paused.press("down", "down", "down", "return")

    clock = paused.simulation.clock
    assert (state_of(paused.world), clock.speed, clock.paused) == (drawing, 20, True)


def test_a_glance_at_another_world_is_not_kept(paused):
    drawing = draw(paused)

    paused.go(ToSandbox.usual())
    paused.go(ToRecentWorld())

    assert (state_of(paused.world), len(recent_worlds())) == (drawing, 1)


def test_continuing_again_and_again_leaves_the_drawing_and_the_latest(paused):
    drawing = draw(paused)

    for _ in range(4):
        paused.go(ToRecentWorld())
        paused.press(".")
    paused.go(ToTitle())

    worlds = [opened(each.path.read_bytes()) for each in recent_worlds()]
    assert [world.tick - worlds[-1].tick for world in worlds] == [4, 0]
    assert state_of(worlds[-1]) == drawing


def test_a_run_of_conversions_keeps_the_first_world_and_the_last(paused):
    draw(paused)

    paused.press("t", "t", "t")
    paused.go(ToTitle())

    tilings = [opened(each.path.read_bytes()).board.tiling.name for each in recent_worlds()]
    assert tilings == ["cairo", "square"]
    assert all(each.edited for each in recent_worlds())


@pytest.mark.parametrize(("undos", "files"), [(1, 1), (2, 2)])
def test_undoing_into_an_earlier_world_leaves_it_as_it_was_kept(paused, undos, files):
    drawing = draw(paused)

    paused.empty_world()
    paused.press(*["ctrl+z"] * undos)
    last = state_of(paused.world)
    paused.go(ToTitle())

    worlds = [state_of(opened(each.path.read_bytes())) for each in recent_worlds()]
    assert (worlds[0], worlds[-1], len(worlds)) == (last, drawing, files)


def test_undoing_a_preset_brings_a_drawing_back_paused_and_at_its_own_speed(paused):
    drawing = draw(paused)

    paused.press("p", "return", "ctrl+z")
    paused.frames(20)

    assert (state_of(paused.world), paused.simulation.clock.speed) == (drawing, 12)


def test_a_world_that_is_undone_away_is_kept_as_it_was_at_its_fullest(paused):
    draw(paused)
    paused.empty_world()
    draw(paused, 90j)
    later = draw(paused, -90)

    paused.press(*["ctrl+z"] * 3)
    draw(paused, 120)
    paused.go(ToTitle())

    assert later in kept()


def test_going_to_the_title_keeps_even_a_fresh_world_as_its_menu_says(paused):
    draw(paused)
    paused.empty_world()
    fresh = state_of(paused.world)

    paused.press("escape", *["down"] * 4, "return")
    paused.go(ToRecentWorld())

    assert state_of(paused.world) == fresh


def test_a_world_whose_file_another_window_deletes_is_kept_again(paused):
    drawing = draw(paused)
    paused.press("ctrl+r", "delete")
    assert (paused.dialog, "is open" in paused.told) == ("Recent worlds", True)

    recent.delete(recent_worlds()[0])
    paused.go(ToTitle())

    assert state_of(opened(recent_worlds()[0].path.read_bytes())) == drawing


@pytest.mark.parametrize("change", ["sowing", "leading"])
def test_an_edit_that_moves_no_tile_of_life_is_kept_too(paused, change):
    paused.press("6")
    paused.drag(MIDDLE)
    paused.go(ToRecentWorld())

    if change == "sowing":
        keep_now(paused)
        paused.unfold("World")
        paused.click("Sow soup when Life runs low")
    else:
        paused.press("7")
        paused.drag(MIDDLE, *[MIDDLE + 100] * 5)
    world = paused.world
    paused.go(ToTitle())

    again = opened(recent_worlds()[0].path.read_bytes())
    assert (state_of(again), again.fertile) == (state_of(world), change == "sowing")
    assert recent_worlds()[0].edited


def test_two_windows_on_one_world_each_keep_their_own(paused):
    drawings = [draw(paused)]
    paused.go(ToRecentWorld())
    first = paused.app.scene
    drawings.append(draw(paused, 90j))
    paused.app.scene = Scene(paused.context)  # The first stays open, out of sight.
    paused.go(ToRecentWorld())
    drawings.append(draw(paused, -90j))

    paused.leave()
    first.leave()

    assert set(drawings) == set(kept())


def test_leaving_waits_for_a_slow_job(paused, monkeypatch):
    gate = threading.Event()
    monkeypatch.setattr(paused.runner, "patience", 0)
    paused.runner.edit(lambda world: gate.wait() and world.set_life(world.board.all_tiles(), 1))
    paused.frames()
    threading.Timer(0.1, gate.set).start()

    paused.leave()

    assert opened((data_folder() / "autosave.squirm").read_bytes()).population == 64 * 36


def test_a_world_that_the_data_folder_cannot_take_is_kept_elsewhere(paused, monkeypatch, tmp_path):
    monkeypatch.setenv("XDG_DATA_HOME", "/dev/null/nowhere")
    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    drawing = draw(paused)

    paused.empty_world()

    copy = Path(paused.told.split("There is a copy in ")[1])
    assert state_of(opened(copy.read_bytes())) == drawing


@pytest.mark.parametrize("way", [["ctrl+n", "return"], ["escape", *["down"] * 4, "return"]])
def test_a_world_that_cannot_be_kept_anywhere_stays_until_the_user_insists(
    paused, monkeypatch, way
):
    monkeypatch.setenv("XDG_DATA_HOME", "/dev/null/nowhere")
    monkeypatch.setattr("tempfile.tempdir", "/dev/null/nowhere")
    drawing, sandbox = draw(paused), paused.app.scene

    paused.press(*way)
    paused.frames(3)
    assert (paused.app.scene, state_of(paused.world)) == (sandbox, drawing)
    assert "do that again" in paused.told

    paused.press(*way)
    paused.frames(3)
    assert paused.app.scene is not sandbox or state_of(paused.world) != drawing


def test_only_the_last_few_watched_worlds_stay_and_every_edited_one(monkeypatch):
    monkeypatch.setattr(recent, "WATCHED_KEPT", 3)

    for index in range(10):
        path = Autosave("world", edited=index < 5).write(recent._OUR_FIRST_BYTES + bytes([index]))
        os.utime(path, (index, index))

    assert [each.path.read_bytes()[-1] for each in recent_worlds()] == [9, 8, 7, 4, 3, 2, 1, 0]


def test_the_autosaves_of_the_first_release_are_all_offered_and_never_written_over(player):
    data_folder().mkdir(parents=True)
    samples = {
        "autosave-unreadable": DATA / "faults/room-unreadable.squirm",
        "autosave-1": DATA / "formats/world-v1-seats-302.squirm",
        "autosave": DATA / "faults/pond-unreadable.squirm",
    }
    for age, (name, sample) in enumerate(samples.items()):
        os.utime(shutil.copy(sample, data_folder() / f"{name}.squirm"), (age, age))
    player.context.settings.last_paused = True

    player.go(ToRecentWorld())
    assert (player.world.tick, len(player.world.creatures)) == (20, 15)
    drawing = draw(player)
    player.go(ToTitle())

    newest, *older = (each.path.read_bytes() for each in recent_worlds())
    assert older == [sample.read_bytes() for sample in reversed(samples.values())]
    assert state_of(opened(newest)) == drawing
    assert (data_folder() / "autosave.squirm").read_bytes() == newest


def test_an_autosave_does_not_change_what_a_card_of_the_first_release_opens(paused):
    data_folder().mkdir(parents=True, exist_ok=True)
    shutil.copy(DATA / "formats/world-v1-cairo-365.squirm", data_folder() / "autosave.squirm")
    paused.press("ctrl+r")
    paused.simulation.document.keeper.autosave.wanted = True

    keep_now(paused)
    paused.press("return")

    assert paused.world.board.tiling.name == "cairo"


def test_continue_passes_over_a_damaged_world_and_leaves_it(paused):
    drawing = draw(paused)
    paused.go(ToTitle())
    damaged = recent.new_world_path(edited=True)
    damaged.write_text('{"format": "squirm-wo')

    paused.go(ToRecentWorld())

    assert state_of(paused.world) == drawing
    assert damaged.name in paused.told
    assert damaged.exists()


@pytest.mark.parametrize("start", ["title", "sandbox"])
def test_the_picker_shows_pictures_and_opens_a_world(paused, start):
    drawing = draw(paused)
    paused.empty_world()
    draw(paused, 90j)
    if start == "title":
        paused.go(ToTitle())
        paused.click("##Recent worlds")
    else:
        paused.press("ctrl+r")

    previews = paused.context.dialogs[-1]._previews.ready
    paused.until(lambda: len(previews) == 2)
    tall, wide = (each.pixels[..., :3].max(axis=2) > 150 for each in previews.values())
    assert wide.any(axis=0).sum() > wide.any(axis=1).sum() > 0
    assert tall.any(axis=1).sum() > tall.any(axis=0).sum() > 0
    paused.press("right", "return")
    assert state_of(paused.world) == drawing


@pytest.mark.parametrize(("answer", "left"), [(["return"], 1), (["down", "return"], 0)])
def test_deleting_a_world_asks_first(paused, answer, left):
    draw(paused)
    paused.go(ToTitle())
    paused.click("##Recent worlds")

    paused.press("delete")
    assert paused.dialog == "Delete this world?"
    paused.press(*answer)

    assert (paused.dialog, len(recent_worlds())) == ("Recent worlds", left)


@pytest.mark.parametrize("chooser", ["keyboard", "pointer"])
def test_delete_takes_the_card_that_is_lit_and_leaves_the_keyboard_on_the_next(paused, chooser):
    drawings = []
    for length in (30, 60, 90):
        drawings.append(draw(paused, length))
        paused.empty_world()
    paused.press("ctrl+r")

    if chooser == "keyboard":
        paused.press("right")
    else:
        paused.move(MIDDLE + 20)
    paused.press("backspace", "down", "return")  # As a Mac's delete key is.
    paused.press("return")

    assert state_of(paused.world) == drawings[0]


def test_times_are_given_as_people_say_them():
    now = datetime(2027, 1, 3, 0, 10)
    moments = [now, datetime(2027, 1, 2, 23, 50), datetime(2027, 1, 1, 9), datetime(2026, 5, 7, 9)]

    assert [when(moment, now) for moment in moments] == [
        "today, 00:10",
        "yesterday, 23:50",
        "1 January, 09:00",
        "7 May 2026, 09:00",
    ]


@pytest.mark.parametrize("lender", ["screensaver", "flag"])
@pytest.mark.parametrize("chooses", [False, True])
def test_only_the_users_own_choice_changes_a_setting(player, monkeypatch, lender, chooses):
    if lender == "flag":
        monkeypatch.setattr(play, "_app", lambda fullscreen: player.app)
        monkeypatch.setattr(play, "run", lambda app, start: app.context.go(start))
        play.main(parser().parse_args(["sandbox", "--palette", "ember", "--fullscreen"]))
    else:
        options = ShowOptions(("cairo",), palette="ember", speed=3)
        player.go(ToSaver(options, WakeDetector(player.context.quit)))
        player.press("tab")
    player.frames(3)
    assert player.app.picture.palette.name == "ember"

    if chooses:
        player.press("c")
    player.leave()
    player.frames()

    settings = data_folder() / "settings.json"
    assert settings.exists() == chooses
    assert not chooses or json.loads(settings.read_text())["palette"] == "harbour"


def test_a_world_that_was_redone_and_run_is_kept_as_it_is_when_it_is_undone_away(paused):
    draw(paused)
    paused.empty_world()
    draw(paused, 90j)
    paused.press("ctrl+z", "ctrl+y", ".")
    latest = state_of(paused.world)

    paused.press("ctrl+z", "ctrl+z", "ctrl+z")

    assert latest in kept()
