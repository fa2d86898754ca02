"""Rescue: a body that is stuck gathers itself afresh. It is an act outside the Squirm rule."""

import numpy as np

from engine.board.board import Board
from engine.creatures.record import NOBODY, Mode
from engine.creatures.roster import Roster

STRAIN_LIMIT = 160  # A meal adds 1 each tick and a trapped limb 2, so neither lasts 3 seconds.


def rescue_the_stuck(board: Board, roster: Roster) -> None:
    table = roster.table
    for number in np.flatnonzero(table["strain"] >= STRAIN_LIMIT).tolist():
        if roster[number].mass and roster[number].captor == NOBODY:
            _rescue(board, roster, number)


def _rescue(board: Board, roster: Roster, number: int) -> None:
    """Gather the body into a round one near its lead. If it is hemmed in, it keeps its shape."""
    creature = roster[number]
    body = roster.body(number)
    if creature.mode == Mode.GULP:
        _finish_meal(roster, number)
    creature.strain = 0
    creature.mode_ticks = 0
    for seed in body[abs(board.centres(body) - creature.lead).argsort()[::8]].tolist():
        (gathered,) = roster.regrown(number, [(seed, len(body))])
        if len(gathered) == len(body):
            roster.reshape(number, gathered)
            creature.mode = Mode.ROAM
            return


def _finish_meal(roster: Roster, hunter: int) -> None:
    table = roster.table
    for captive in np.flatnonzero((table["captor"] == hunter) & (table["mass"] > 0)).tolist():
        _finish_meal(roster, captive)
        roster.remove(captive)
