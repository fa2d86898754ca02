"""Evolution in the meadow: Life is sown where it runs low, and grazers divide and starve.

A grazer that has grown to its `split` buds off a child, whose genes and hue are a little different
from its own. Nothing scores them: those that find more food than they spend have more children.
Nothing here makes a creature except by dividing another.
"""

import numpy as np

from engine.base.arrays import Bytes
from engine.base.rng import Rng, draws
from engine.board.board import Board
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.roster import Roster
from engine.creatures.strategies import Strategy
from engine.life.soup import sow_disc
from engine.steering.dividing import is_ready_to_part, part, start_bud

# The fields that mutate, each with its least and its most. One with whole limits stays whole.
GENES = {"pace": (0.06, 0.48), "sense": (5.0, 30.0), "split": (70, 150)}
_MUTATION_SHARE = 0.16  # The most by which a gene changes, as a share of itself.
_MOST_HUE_DRIFT = 0.035

_CHILD_SHARE = 0.25  # Of its parent's cells.
_FEWEST_CELLS = 5  # A grazer with fewer has starved.
_FEWEST_CELLS_TO_DIVIDE = 2 * _FEWEST_CELLS

_LUSH_SHARE = 0.075  # The share of live tiles below which spores fall.
_SPORE_RADIUS_TILES = 5.0
_TILES_PER_SPORE = 16_000


def drop_spores(board: Board, terrain: Bytes, life: Bytes, rng: Rng) -> None:
    """Sow a few small patches of soup, if Life has run low."""
    if np.count_nonzero(life) >= _LUSH_SHARE * len(life):
        return
    spore_count = 1 + len(life) // _TILES_PER_SPORE
    for _ in range(spore_count):
        sow_disc(board, terrain, life, rng, _SPORE_RADIUS_TILES)


def divide_and_starve(board: Board, roster: Roster, life: Bytes, rng: Rng) -> None:
    """Of the grazers that are roaming free, divide the full-grown and remove the starved."""
    table = roster.table
    mass = table["mass"]
    is_grazer = (mass > 0) & (table["strategy"] == Strategy.GRAZE)
    is_roaming_free = (table["mode"] == Mode.ROAM) & (table["captor"] == NOBODY)
    is_starved = mass < _FEWEST_CELLS
    is_full_grown = mass >= np.minimum(table["split"], table["room"])
    is_due = is_grazer & is_roaming_free & (is_starved | is_full_grown | (table["bud"] != 0))

    for number in np.flatnonzero(is_due).tolist():
        creature = roster[number]
        if is_starved[number]:
            life[roster.body(number)] = 1  # What it took from the meadow goes back.
            roster.remove(number)
        elif is_ready_to_part(creature):
            _divide(board, roster, number, rng)
        elif creature.bud == 0 and creature.mass >= _FEWEST_CELLS_TO_DIVIDE:
            start_bud(creature, _CHILD_SHARE)


def vary(creature: Creature, rng: Rng, amount: float = _MUTATION_SHARE) -> None:
    """Multiply or divide each gene by up to 1 + `amount`, at random and within its limits."""
    for gene, draw in zip(GENES, draws(rng, len(GENES)), strict=True):
        least, most = GENES[gene]
        factor = (1 + amount) ** (2 * draw - 1)
        value = np.clip(getattr(creature, gene) * factor, least, most)
        if isinstance(least, int):
            value = round(value)
        setattr(creature, gene, value)


def _divide(board: Board, roster: Roster, number: int, rng: Rng) -> None:
    """Part the creature from its bud, which becomes a child with nearly the same genes."""
    child = part(board, roster, number)
    if child is None:
        return
    parent = roster[number]  # Only now, since adding a creature may replace the table.
    parent.generation += 1
    child.generation = parent.generation
    (hue_draw,) = draws(rng, 1)
    child.hue = (parent.hue + _MOST_HUE_DRIFT * (2 * hue_draw - 1)) % 1
    for gene in GENES:
        setattr(child, gene, getattr(parent, gene))
    vary(child, rng)
