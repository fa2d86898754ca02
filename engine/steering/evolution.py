"""Evolution in the meadow: Life is sown where it runs low, and grazers divide and starve.

A grazer that has grown to its `split` buds off a child, whose genes and hue are a little different
from its own. Nothing scores them: those that find more food than they spend have more children.
Nothing here makes a creature except by dividing another.
"""

import numpy as np

from engine.base.arrays import Bytes, Ints
from engine.base.rng import Rng, draws
from engine.board.board import Board
from engine.creatures.record import NOBODY, Creature, Mode
from engine.creatures.roster import Roster
from engine.creatures.strategies import Strategy
from engine.life.soup import sow_disc

# The fields that mutate, each with its least and its most. One with whole limits stays whole.
GENES = {"pace": (0.06, 0.48), "sense": (5.0, 30.0), "split": (70, 150)}
_MUTATION_SHARE = 0.16  # The most by which a gene changes, as a share of itself.
_MOST_HUE_DRIFT = 0.035

_CHILD_SHARE = 0.25  # Of its parent's cells.
_PARTING_SHARE = 0.42  # From the lead to where each part gathers, by the square root of the mass.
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
    is_due = is_grazer & is_roaming_free & (is_starved | is_full_grown)

    for number in np.flatnonzero(is_due).tolist():
        if is_starved[number]:
            life[roster.body(number)] = 1  # What it took from the meadow goes back.
            roster.remove(number)
        elif roster[number].mass >= _FEWEST_CELLS_TO_DIVIDE:
            _divide(board, roster, number, rng)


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
    """Bud a child off the creature. If it is too hemmed in for that, it waits."""
    turn, hue_draw = draws(rng, 2)
    parent_body, child_body = _two_parts(board, roster, number, turn)
    if len(parent_body) + len(child_body) < roster[number].mass:
        return
    roster.reshape(number, parent_body)
    child = roster.add(child_body, Strategy.GRAZE)

    parent = roster[number]  # Only now, since `add` may replace the table.
    parent.generation += 1
    parent.mode_ticks = 0  # Both start roaming afresh.
    child.generation = parent.generation
    child.hue = (parent.hue + _MOST_HUE_DRIFT * (2 * hue_draw - 1)) % 1
    for gene in GENES:
        setattr(child, gene, getattr(parent, gene))
    vary(child, rng)


def _two_parts(board: Board, roster: Roster, number: int, turn: float) -> list[Ints]:
    """Return round bodies for a parent and its child, on opposite sides of the parent's lead.

    The line between them lies at `turn`, which is a share of a full turn.
    """
    body = roster.body(number)
    direction = np.exp(2j * np.pi * turn)
    parting = direction * np.sqrt(len(body)) * _PARTING_SHARE
    from_lead = board.centres(body) - roster[number].lead
    parent_seed = int(body[abs(from_lead - parting).argmin()])
    child_seed = int(body[abs(from_lead + parting).argmin()])

    child_mass = round(_CHILD_SHARE * len(body))
    parent_mass = len(body) - child_mass
    return roster.plan_round_bodies(number, [(parent_seed, parent_mass), (child_seed, child_mass)])
