"""From a world's lagoon to its part of a `.squirm` file, and back."""

import numpy as np

from engine.base.arrays import Bytes
from engine.board.lattice import Lattice
from engine.formats.saved_schema import SavedCyst, SavedLagoon, SavedLayer, SavedNative, damaged
from engine.lagoon.annals import Annals
from engine.lagoon.cysts import Cyst, CystBed
from engine.lagoon.lagoon import Lagoon
from engine.lagoon.records import NO_SPECIES
from engine.lagoon.species import FamilyTree
from engine.world import World

# The keys of a saved native that are whole numbers or flags, and fields of `Native` too.
_PLAIN_KEYS = [key for key in SavedNative.__struct_fields__ if key not in ("number", "genome")]
_LAST_TICK = 10**14


def to_saved_lagoon(lagoon: Lagoon, tint: SavedLayer) -> SavedLagoon:
    """Return all that a file holds of the lagoon. `tint` is its own, compressed."""
    numbers = lagoon.numbers().tolist()
    rows = lagoon.natives[numbers]
    columns = {key: rows[key].tolist() for key in _PLAIN_KEYS}
    columns["genome"] = [tuple(genome) for genome in rows["genome"].tolist()]
    columns["number"] = numbers
    natives = []
    for index in range(len(numbers)):
        natives.append(SavedNative(**{key: column[index] for key, column in columns.items()}))
    return SavedLagoon(
        seed=lagoon.seed,
        tallies=lagoon.tallies.tolist(),
        named=lagoon.tree.named,
        leader=lagoon.tree.leader,
        species=list(lagoon.tree.species.values()),
        natives=natives,
        cysts=[_saved_cyst(cyst) for cyst in lagoon.cyst_bed.cysts],
        chronicle=lagoon.annals.entries,
        samples=lagoon.annals.samples,
        tint=tint,
    )


def lagoon_from(saved: SavedLagoon, tint: Bytes, world: World) -> Lagoon:
    """Return the lagoon of a world that has everything else, or say what is impossible in it."""
    if not isinstance(world.board, Lattice) or world.unbounded or world.tick > _LAST_TICK:
        raise damaged("it cannot be a lagoon")
    _check_species(saved)
    lagoon = Lagoon(world.board, world.creatures, saved.seed, tint.copy())
    lagoon.tallies[:] = saved.tallies
    lagoon.annals = Annals(saved.chronicle, saved.samples)
    lagoon.tree = FamilyTree(saved.species, saved.named, saved.leader, lagoon.annals)
    lagoon.cyst_bed = CystBed([_cyst_from(each) for each in saved.cysts])

    living = set(world.creatures.numbers())
    for native in saved.natives:
        if native.number not in living:
            raise damaged(f"its lagoon's native {native.number} has no body")
        row = lagoon.natives[native.number]
        row["serial"] = world.creatures[native.number].serial
        row["genome"] = native.genome
        for key in _PLAIN_KEYS:
            row[key] = getattr(native, key)
    return lagoon


def _saved_cyst(cyst: Cyst) -> SavedCyst:
    return SavedCyst(
        place=(cyst.place.real, cyst.place.imag),
        genome=tuple(cyst.genome.tolist()),
        species=cyst.species,
        generation=cyst.generation,
        laid=cyst.laid,
        due=cyst.due,
    )


def _cyst_from(saved: SavedCyst) -> Cyst:
    place = complex(*saved.place)
    return Cyst(
        place, np.array(saved.genome), saved.species, saved.generation, saved.laid, saved.due
    )


def _check_species(saved: SavedLagoon) -> None:
    """Refuse a family tree that is no tree, or that lacks a species which something names."""
    numbers = {each.number for each in saved.species}
    if len(numbers) < len(saved.species) or max(numbers, default=0) > saved.named:
        raise damaged("its lagoon's species are wrongly numbered")
    for each in saved.species:
        has_parent = each.parent in numbers and each.parent < each.number
        if each.parent != NO_SPECIES and not has_parent:
            raise damaged(f"its lagoon's species {each.number} has an impossible parent")
    if any(entry.species not in numbers for entry in saved.chronicle):
        raise damaged("its lagoon's chronicle names an unknown species")

    surviving = {each.number for each in saved.species if each.died is None}
    in_use = {each.species for each in saved.natives} | {each.species for each in saved.cysts}
    if not in_use <= surviving:
        raise damaged("its lagoon has a native or a cyst of an unknown or extinct species")
