"""Visiting the lagoon, through the real app's keys and mouse."""

import numpy as np
import pygame
import pytest

from engine.creatures.record import Mode
from engine.creatures.strategies import Strategy
from engine.formats.saved import write_saved
from engine.lagoon.records import Entry, Tally
from engine.lagoon.state import TINTS
from game.app.destinations import ToLagoon, ToTitle
from game.storage.folders import data_folder
from game.storage.lagoon_home import LagoonHome
from game.visit.axes import scale_for, time_marks
from game.visit.scene import Visit
from game.visit.words import TICKS_A_MINUTE, duration, happening
from tests.lagoons import bare_lagoon, genome, hunter_genome, settle, small_lagoon, small_recipe
from tests.worlds import opened


def give_the_user(world):
    data_folder().mkdir(parents=True, exist_ok=True)
    (data_folder() / "lagoon.squirm").write_bytes(write_saved(world))


def the_users_lagoon():
    return opened((data_folder() / "lagoon.squirm").read_bytes())


def readout(player):
    player.frames(2)
    return player.runner.latest.readout


def pixel_of(player, place):
    view = player.app.picture.view
    return view.to_screen(view.centre + player.world.board.shortest_way(place - view.centre))


@pytest.fixture
def visitor(player):
    world = small_lagoon()
    world.step(620)
    give_the_user(world)
    player.go(ToLagoon())
    return player


def test_the_title_leads_to_it_and_leaving_keeps_it(player):
    give_the_user(small_lagoon())
    player.go(ToTitle())

    player.click("##Your lagoon")
    assert isinstance(player.app.scene, Visit)
    player.frames(20)
    world = player.world
    player.go(ToTitle())

    assert the_users_lagoon().tick == world.tick > 10


def test_a_click_follows_a_creature_and_a_drag_leaves_it(visitor):
    visitor.press("space")
    world = visitor.world
    middle = visitor.app.picture.view.centre
    numbers = world.lagoon.numbers()
    leads = world.creatures.table["lead"][numbers]
    creature = world.creatures[numbers[abs(world.board.shortest(leads - middle - 9j)).argmin()]]

    visitor.drag(pixel_of(visitor, creature.lead))
    visitor.press("space")
    visitor.frames(60)

    assert readout(visitor).followed.serial == creature.serial
    assert abs(pixel_of(visitor, creature.lead) - (400 + 225j)) < 40
    visitor.move(100 + 300j)
    visitor.button(down=True)
    visitor.send(pygame.MOUSEMOTION, pos=(160, 300), rel=(60, 0))
    visitor.button(down=False)
    assert readout(visitor).followed is None


def test_a_new_name_is_plain_text_and_is_kept_at_once(visitor):
    visitor.press("n", "r")
    visitor.type("  %s  ##Élan ")
    species = readout(visitor).followed.ancestry[0]
    visitor.simulation.home.finish_writing()

    assert (visitor.dialog, species.name) == (None, "%s ##Élan")
    assert the_users_lagoon().lagoon.tree.species[species.number].name == species.name

    visitor.press("n", "r")
    visitor.type(species.name)
    assert "already called" in visitor.context.dialogs[-1].complaint


@pytest.mark.parametrize(
    ("key", "title"), [("t", "Family tree"), ("g", "Graphs"), ("c", "Chronicle")]
)
def test_the_records_open_and_close(visitor, key, title):
    visitor.press("space", key)
    assert visitor.dialog == title

    visitor.press("escape")

    assert visitor.dialog is None


def test_the_tree_leads_to_a_member_of_a_species(visitor):
    visitor.press("t")
    visitor.click("##species 3")
    visitor.click("Follow one")

    assert readout(visitor).followed.ancestry[0].number == 3


def test_food_is_sown_in_the_colour_of_whoever_is_followed(visitor):
    visitor.press("space", "n")
    visitor.frames(40)
    world = visitor.world
    before = world.life.copy()
    point = visitor.app.picture.view.to_world(200 + 300j)

    visitor.drag(200 + 300j, button=3)

    sown = np.flatnonzero(visitor.world.life > before).astype(np.int32)
    assert len(sown) > 4
    assert abs(world.board.shortest(world.board.centres(sown) - point)).max() < 5
    assert set(world.lagoon.tint[sown]) == {int(readout(visitor).followed.genome[0] * TINTS)}


def test_a_visitor_herds_prey_into_a_hunters_pen_and_gives_the_hunter_back(player):
    world = bare_lagoon()
    world.life_every = 1000
    (hunter,) = settle(world, hunter_genome(size=1.0), 2 + 45j)  # Beside the seam.
    (prey,) = settle(world, genome(size=0.2), -14 + 45j)
    give_the_user(world)
    player.go(ToLagoon())
    player.press("return")
    world = player.world
    roster = world.creatures
    assert roster[hunter].strategy == Strategy.PLAYED

    def way_to_prey():
        return world.board.shortest_way(roster[prey].lead - roster[hunter].lead)

    player.move(pixel_of(player, roster[prey].lead))
    player.button(down=True)
    for _ in range(400):
        player.move(pixel_of(player, roster[prey].lead + 6 * way_to_prey() / abs(way_to_prey())))
        if abs(way_to_prey()) < 3:
            break
    assert readout(player).pen.count == 1
    player.button(down=False)
    player.frames(60)

    assert player.world.lagoon.tallies[Tally.KILLS] == 1
    player.press("escape")
    player.frames(10)
    assert player.world.creatures[hunter].strategy == Strategy.NATIVE


def test_a_hunter_that_was_saved_while_played_has_its_own_mind_again(visitor):
    visitor.press("return")
    visitor.hold("space")
    visitor.frames(30)
    assert Mode.OPEN in visitor.world.creatures.table["mode"][[visitor.world.lagoon.played]]
    visitor.leave()

    world = the_users_lagoon()
    world.step(3)

    assert world.creatures.strategies() == {Strategy.NATIVE}


def test_starting_again_asks_first(visitor):
    old_seed = visitor.world.lagoon.seed
    visitor.press("escape")
    visitor.click("##Start a new lagoon…")
    visitor.press("return")
    assert (visitor.dialog, visitor.world.lagoon.seed) == (None, old_seed)

    visitor.press("escape")
    visitor.click("##Start a new lagoon…")
    visitor.click("##Start a new one")
    visitor.frames(3)
    (aside,) = data_folder().glob("lagoon-*.squirm")
    assert aside.name in visitor.told
    visitor.leave()

    assert opened(aside.read_bytes()).lagoon.seed == old_seed != the_users_lagoon().lagoon.seed


def test_a_visitor_is_told_of_a_copy_and_gets_the_real_lagoon_once_it_is_free(player):
    give_the_user(small_lagoon())
    elsewhere = LagoonHome(print)
    real = elsewhere.open(small_recipe())

    player.go(ToLagoon())
    player.frames(40)
    assert "not kept" in player.told
    assert the_users_lagoon().tick == 0

    real.lagoon.tree.rename(1, "Theirs")
    elsewhere.keep(real)
    player.press("t")
    elsewhere.close()
    player.frames(40)
    assert readout(player).why_not_kept  # The tree that is open is the copy's.

    player.press("escape")
    player.frames(40)
    assert readout(player).species[1].name == "Theirs"
    player.leave()
    assert the_users_lagoon().tick > 0


@pytest.mark.parametrize("minutes", [0.2, 7, 95, 1500, 90_000])
def test_a_time_axis_has_a_few_round_marks(minutes):
    marks = time_marks(-5, int(minutes * TICKS_A_MINUTE), most_steps=6)

    assert (2 if minutes > 1 else 1) <= len(marks) <= 7
    assert len({duration(mark) for mark in marks}) == len(marks)
    assert all(mark % TICKS_A_MINUTE == 0 for mark in marks)


@pytest.mark.parametrize(
    ("most", "scale"), [(163, (50, 200)), (4, (1, 4)), (1, (0.5, 1)), (0.11, (0.05, 0.15))]
)
def test_a_value_axis_ends_on_a_round_number(most, scale):
    assert scale_for(most) == pytest.approx(scale)


def test_the_chronicle_speaks_in_the_names_of_today():
    world = small_lagoon()
    tree = world.lagoon.tree
    child = tree.add(genome(), 1, 9, TICKS_A_MINUTE, world.rng)
    tree.rename(1, "Old")
    tree.rename(child, "Young")

    lines = [
        happening(Entry(75 * TICKS_A_MINUTE, what, child), tree.species)
        for what in ("arose", "died")
    ]

    assert lines == [
        "Young, a new grazer, arises in the line of Old",
        "Young dies out, after 1 h 14 min",
    ]
