"""What a lagoon remembers of its past, in a bounded size: a chronicle, and figures for graphs."""

from engine.lagoon.records import Entry, Happening, Sample

MOST_ENTRIES = 200
MOST_SAMPLES = 160
FIRST_SAMPLE_TICKS = 300  # Between samples. It doubles whenever they would be too many.


class Annals:
    """The latest entries of the chronicle, and samples that span the lagoon's whole life."""

    def __init__(self, entries: tuple[Entry, ...] = (), samples: tuple[Sample, ...] = ()) -> None:
        self.entries = entries
        self.samples = samples

    def note(self, tick: int, what: Happening, species: int) -> None:
        self.entries = (*self.entries, Entry(tick, what, species))[-MOST_ENTRIES:]

    def has(self, what: Happening, species: int) -> bool:
        return any(entry.what == what and entry.species == species for entry in self.entries)

    def forget(self, species: int) -> None:
        """Drop what the chronicle says of a species that has left the family tree."""
        self.entries = tuple(entry for entry in self.entries if entry.species != species)

    def is_sample_due(self, tick: int) -> bool:
        return tick % _sample_ticks(tick) == 0

    def add_sample(self, sample: Sample) -> None:
        """Add the sample, and drop those that are now closer together than they need be."""
        spacing = _sample_ticks(sample.tick)
        kept = [each for each in self.samples if each.tick % spacing == 0]
        self.samples = (*[each for each in kept if each.tick < sample.tick], sample)


def _sample_ticks(tick: int) -> int:
    """Return the ticks between samples, in a lagoon of this age."""
    spacing = FIRST_SAMPLE_TICKS
    while tick >= spacing * MOST_SAMPLES:
        spacing *= 2
    return spacing
