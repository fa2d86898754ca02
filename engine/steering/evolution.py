"""The meadow's seasons: Life is sown where it runs low, and grazers divide and starve.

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

GENES = {"pace": (0.06, 0.48), "sense": (5.0, 30.0), "split": (70, 150)}  # Their ranges.
_MUTATION = 0.16  # The most by which a gene changes, as a share of itself.
_HUE_DRIFT = 0.035
_BUD = 0.25  # The share of a parent's cells that its child gets.
_SMALLEST = 5  # A grazer with fewer cells has starved.
_LUSH = 0.075  # The share of live tiles below which spores fall.
_SPORE_RADIUS = 5.0
_TILES_TO_A_SPORE = 16_000


def drop_spores(board: Board, terrain: Bytes, life: Bytes, rng: Rng) -> None:
    if np.count_nonzero(life) < _LUSH * len(life):
        for _ in range(1 + len(life) // _TILES_TO_A_SPORE):
            sow_disc(board, terrain, life, rng, _SPORE_RADIUS)


def divide_and_starve(board: Board, roster: Roster, life: Bytes, rng: Rng) -> None:
    table = roster.table
    size = table["mass"]
    due = (size > 0) & ((size < _SMALLEST) | (size >= np.minimum(table["split"], table["room"])))
    calm = (table["mode"] == Mode.ROAM) & (table["captor"] == NOBODY)
    for number in np.flatnonzero(due & calm & (table["strategy"] == Strategy.GRAZE)).tolist():
        if roster[number].mass < _SMALLEST:
            life[roster.body(number)] = 1  # What it took from the meadow goes back.
            roster.remove(number)
        elif roster[number].mass >= 2 * _SMALLEST:
            _divide(board, roster, number, rng)


def vary(creature: Creature, rng: Rng, amount: float = _MUTATION) -> None:
    """Mutate each gene."""
    for (gene, limits), luck in zip(GENES.items(), draws(rng, len(GENES)), strict=True):
        value = np.clip(getattr(creature, gene) * (1 + amount) ** (2 * luck - 1), *limits)
        setattr(creature, gene, round(value) if isinstance(limits[0], int) else value)


def _divide(board: Board, roster: Roster, number: int, rng: Rng) -> None:
    """Two parts gather, at the cells nearest to two opposite points of the parent."""
    body = roster.body(number)
    turn, drift = draws(rng, 2)
    apart = np.exp(2j * np.pi * turn) * np.sqrt(len(body)) * 0.42
    from_lead = board.centres(body) - roster[number].lead
    parent_seed = int(body[abs(from_lead - apart).argmin()])
    child_seed = int(body[abs(from_lead + apart).argmin()])
    child_size = round(_BUD * len(body))
    plans = [(parent_seed, len(body) - child_size), (child_seed, child_size)]
    parent_body, child_body = roster.regrown(number, plans)
    if len(parent_body) + len(child_body) < len(body):  # Hemmed in: it waits.
        return
    roster.reshape(number, parent_body)
    child = roster.add(child_body, Strategy.GRAZE)
    parent = roster[number]
    parent.generation += 1
    parent.mode_ticks = 0
    for trait in (*GENES, "generation"):
        setattr(child, trait, getattr(parent, trait))
    child.hue = (parent.hue + _HUE_DRIFT * (2 * drift - 1)) % 1
    vary(child, rng)
