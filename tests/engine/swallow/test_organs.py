"""Each organ does what its card says, and a body without it does not."""

import pytest

from engine.swallow.events import Blast, Cut, Flinch, Gulp
from engine.swallow.organs import CARDS, Organ
from tests.arenas import add_prey, launch, stage, with_pen_open
from tests.bots import hold

FOUR_PLACES = (0, 4.5, 4.5j, -4.5j)


def only(kind, events):
    return [event for event in events if isinstance(event, kind)]


def prey_drawn_in(match, way=18, kind="calm"):
    sheepdog = with_pen_open(match)
    prey = match.world.creatures[add_prey(match, way, kind)]
    start = complex(prey.lead)
    hold(match, 60, sheepdog, held=True)
    return round((start - prey.lead).real)


def crawled(match):
    start = complex(match.player.body.lead)
    hold(match, 60, with_pen_open(match), held=True)
    return round((match.player.body.lead - start).real)


def cells_from_a_glider(match):
    launch(match, 0)
    hold(match, 3)
    return match.player.whole_cells - 160


def events_of_a_hit(match):
    sheepdog = with_pen_open(match)
    add_prey(match, 0)
    launch(match, -16 - 16j)
    return hold(match, 200, sheepdog, held=True)


def cost_of_a_hit(match):
    return sum(cut.cells for cut in only(Cut, events_of_a_hit(match)))


def cells_after_a_hit(match):
    events_of_a_hit(match)
    return match.player.whole_cells


def flinches_and_prey(match):
    events = events_of_a_hit(match)
    launch(match, -16 - 16j)
    hold(match, 1)
    events += hold(match, 100, match.player.body.lead + 38, held=True)
    return len(only(Flinch, events)), match.player.tally.swallowed, len(only(Cut, events))


def stray_turned_back(match):
    return prey_drawn_in(match, 30 + 13j) > 5


def life_left_by_the_sheepdog(match):
    sheepdog = with_pen_open(match)
    populations = []
    for _ in range(2):
        launch(match, 38)
        hold(match, 4, sheepdog, held=True)
        populations.append(match.world.population)
        match.hazard.wipe(sheepdog, 10)
    return populations


def gulp_of(match, kinds, life_at=None):
    sheepdog = with_pen_open(match)
    for kind, way in zip(kinds, FOUR_PLACES, strict=False):
        add_prey(match, way, kind)
    hold(match, 1, sheepdog, held=True)
    if life_at is not None:
        launch(match, life_at)
    return hold(match, 30)


def aim_after_a_gulp(match):
    (gulp,) = only(Gulp, gulp_of(match, ["calm"]))
    hold(match, 150, gulp.at + 40)
    targets = []
    match.hazard.step = lambda target, pace: targets.append(target.at)
    hold(match, 1)
    return "the husk" if abs(targets[0] - gulp.at) < 1 else "the player"


def toxic_meal(match):
    (gulp,) = only(Gulp, gulp_of(match, ["calm", "toxic"]))
    return gulp.prey, gulp.toxic, round(gulp.cells)


def points_near_life(match):
    (gulp,) = only(Gulp, gulp_of(match, ["calm"] * 3, life_at=14 - 12j))
    return gulp.points, match.contacts[0].toll


def blasts_and_life(match):
    events = gulp_of(match, ["calm"] * 4, life_at=25 - 20j)
    return len(only(Blast, events)), match.world.population


TRIALS = {  # What is measured, and how it comes out without the organ and with it.
    Organ.LURE: (prey_drawn_in, 0, 3),
    Organ.FOOT: (crawled, 0, 7),
    Organ.GUT: (cells_from_a_glider, 2, 6),
    Organ.HIDE: (cost_of_a_hit, 40, 28),
    Organ.MAGNET: (cells_after_a_hit, 120, 140),
    Organ.PUPS: (stray_turned_back, False, True),
    Organ.FANG: (life_left_by_the_sheepdog, [5, 5], [0, 5]),
    Organ.REFLEX: (flinches_and_prey, (0, 0, 2), (1, 1, 1)),
    Organ.HUSK: (aim_after_a_gulp, "the player", "the husk"),
    Organ.SIEVE: (toxic_meal, (1, 1, -12), (3, 0, 2)),
    Organ.GAMBLER: (points_near_life, (9, 40), (18, 50)),
    Organ.SHOCK: (blasts_and_life, (0, 5), (1, 0)),
}


@pytest.mark.parametrize("organ", CARDS)
def test_an_organ_makes_its_difference(organ):
    measure, without, with_it = TRIALS[organ]

    assert measure(stage(toll=40)) == without
    assert measure(stage(organs=[organ], toll=40)) == with_it


@pytest.mark.parametrize(
    ("organs", "kind", "tiles"),
    [([Organ.SIEVE], "toxic", 12), ([Organ.SIEVE], "calm", 0), ([Organ.LURE], "toxic", 0)],
)
def test_only_a_sieve_draws_toxic_prey_and_it_draws_no_others(organs, kind, tiles):
    assert prey_drawn_in(stage(organs=organs), 24, kind) == tiles


def test_a_gulp_of_three_is_too_small_for_a_shock():
    match = stage(organs=[Organ.SHOCK])

    events = gulp_of(match, ["calm"] * 3, life_at=25 - 20j)

    assert only(Blast, events) == []
    assert match.world.population == 5
