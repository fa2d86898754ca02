"""Species, their names and their tree; and the annals, which stay a bounded size."""

import re

import numpy as np
import pytest

from engine.base.errors import InputError
from engine.base.rng import seeded
from engine.lagoon.annals import FIRST_SAMPLE_TICKS, MOST_ENTRIES, MOST_SAMPLES, Annals
from engine.lagoon.genes import mean_genome
from engine.lagoon.names import new_name
from engine.lagoon.records import NO_SPECIES, Gene, Sample
from engine.lagoon.species import MOST_SPECIES, FamilyTree
from tests.lagoons import genome

RNG = seeded(1)


def tree_with_founder():
    annals = Annals()
    tree = FamilyTree([], named=0, leader=0, annals=annals)
    tree.add(genome(hue=0.98), NO_SPECIES, 20, 0, RNG)
    return tree, annals


@pytest.mark.parametrize(
    ("strays", "new_members"),
    [
        ([genome(hue=0.2)] * 9, 9),
        ([genome(hue=0.98, spikes=0.9)] * 9, 9),
        ([genome(hue=0.2)] * 3, 0),
        ([genome(hue=0.02)] * 9, 0),
        ([genome(hue=0.98, shadow=1, pace=1)] * 9, 0),
        ([genome(hue=hue) for hue in np.linspace(0.2, 0.8, 9)], 0),
    ],
    ids=["recoloured", "spiked", "too few", "round the wheel", "unseen genes", "all unlike"],
)
def test_a_species_arises_from_enough_strays_that_look_alike(strays, new_members):
    tree, _ = tree_with_founder()
    genomes = np.array([genome(hue=0.98)] * 11 + strays)
    memberships = np.ones(len(genomes), np.int64)

    tree.split_strays(memberships, genomes, 600, RNG)

    assert memberships.tolist() == [1] * (len(genomes) - new_members) + [2] * new_members
    if new_members:
        assert [each.number for each in tree.ancestry(2)] == [2, 1]
        assert tree.species[2].name[0] == tree.species[1].name[0]


def test_the_mean_of_hues_goes_the_short_way():
    mean = mean_genome(np.array([genome(hue=0.96), genome(hue=0.06)]))

    assert mean[Gene.HUE] == pytest.approx(0.01)


def test_a_species_dies_out_only_with_its_last_cyst():
    tree, annals = tree_with_founder()
    nobody = np.zeros(0, np.int64)

    tree.recount(nobody, asleep={1}, tick=300)
    tree.recount(np.ones(1, np.int64), asleep={1}, tick=600)
    tree.recount(nobody, asleep={1}, tick=900)
    assert tree.species[1].died is None
    tree.recount(nobody, asleep=set(), tick=1200)

    assert tree.species[1].died == 1200
    assert [entry.what for entry in annals.entries] == ["founded", "slept", "leads", "died"]


def test_the_tree_and_the_chronicle_stay_bounded_whole_and_keep_what_the_user_named():
    tree, annals = tree_with_founder()
    tree.rename(1, "Mine")
    newest = 1
    for tick in range(1, 400):
        newest = tree.add(genome(), newest, 9, tick, RNG)
        tree.recount(np.full(9, newest), set(), tick)

    assert len(tree.species) == MOST_SPECIES
    assert len(annals.entries) <= MOST_ENTRIES
    assert {entry.species for entry in annals.entries} <= set(tree.species)
    assert len(tree.ancestry(newest)) == MOST_SPECIES
    assert tree.ancestry(newest)[-1].name == "Mine"


def test_samples_span_a_whole_life_evenly_in_a_bounded_number():
    annals = Annals()
    for tick in range(0, 3_000_000, FIRST_SAMPLE_TICKS):
        if annals.is_sample_due(tick):
            annals.add_sample(Sample(tick, 0, 0, 0.0, 0.0, 0.0, ()))
            assert len(annals.samples) <= MOST_SAMPLES

    ticks = [sample.tick for sample in annals.samples]
    assert ticks[0] == 0
    assert ticks[-1] > 2_950_000
    assert len(set(np.diff(ticks))) == 1


def test_names_can_be_said_and_told_apart():
    names = []
    for index in range(MOST_SPECIES):
        names.append(new_name(RNG, names, names[0] if names else None, hunts=index % 2))

    assert len({name[:4] for name in names}) == MOST_SPECIES
    syllables = re.compile("[A-Z][hklr]?([aeiouy]{1,2}[^aeiouy]{0,2}){2,3}")
    assert all(syllables.fullmatch(name) for name in names)


@pytest.mark.parametrize(
    ("typed", "cause"),
    [(" ", "needs a name"), ("x" * 25, "at most 24"), ("a\0b", "shown"), (" Taken", "already")],
)
def test_a_name_that_will_not_do_is_refused(typed, cause):
    tree, _ = tree_with_founder()
    tree.rename(tree.add(genome(), 1, 9, 0, RNG), "Taken")
    name = tree.species[1].name

    with pytest.raises(InputError, match=cause):
        tree.rename(1, typed)

    assert tree.species[1].name == name
