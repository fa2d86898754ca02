"""Matches that are set up by hand, and a slow, obvious check of where bodies can get to."""

import numpy as np
from msgspec.structs import replace

from engine.board.symmetry import symmetries_of
from engine.creatures.strategies import Strategy
from engine.life.terrain import WALL
from engine.swallow.hazards.hazard import Threat
from engine.swallow.hazards.seeds import seed_near, turned
from engine.swallow.match import Match
from engine.swallow.prey import PREY_KINDS
from game.content.levels import depth_levels
from tests.bots import OPEN_FLOOR, hold


def stage(depth=1, organs=(), **changes):
    """A depth in open water, with the player in the middle, no prey, and nothing launched."""
    quiet = {"floor": OPEN_FLOOR, "size": (100, 70), "hazard_pace": 1e-9, "hunger": 0}
    unending = {"goal": "none", "rivals": ()}
    match = Match(
        replace(depth_levels()[depth - 1], **quiet | unending | changes), 0, organs=organs
    )
    match.stock.wanted = {}
    for number in match.stock.everybody:
        match.world.creatures.remove(number)
    match.stock._kinds.clear()
    return match


def with_pen_open(match):
    """Open the player's pen with its mouth to the right, and return where the sheepdog is."""
    sheepdog = complex(match.player.body.lead) + 38
    hold(match, 13)
    hold(match, 40, sheepdog, held=True)
    return sheepdog


def add_prey(match, way, kind="calm", cells=12, pace=0.001):
    """Put one prey at this way from the player. By default it all but stays there."""
    prey = match.arena.spawn(match.player.body.lead + way, cells, Strategy.FLEE, cells)
    prey.pace = pace
    prey.marking = PREY_KINDS[kind].marking
    match.stock._kinds[int(prey.number)] = kind
    return int(prey.number)


def launch(match, way):
    """Start the hazard's seed at once, as it is written, at this way from the player."""
    kind, board = match.hazard.kind, match.world.board
    turn = symmetries_of(board.tiling)[0]
    seed = seed_near(kind, board, match.player.body.lead + way, turn)
    now = match.arena.seconds
    match.hazard.threats.append(
        Threat(seed.middle, turned(kind.velocity, turn), now, now + 4, seed.tiles)
    )


def reachable(world, start):
    """Flag the tiles that a body three tiles wide can get to, by whole rings of floor."""
    graph = world.board.graph
    tiles = world.board.all_tiles()
    rings = tiles[:, None] + graph.offsets[graph.kind]
    is_roomy = (world.terrain[rings] != WALL).all(axis=1) & (world.terrain != WALL)
    reached = np.zeros(len(tiles), bool)
    frontier = np.array([world.board.tile_at(start)])
    while len(frontier):
        reached[frontier] = True
        beside = np.unique(rings[frontier])
        frontier = beside[is_roomy[beside] & ~reached[beside]]
    return reached


def faults_of(match):
    """Return what is wrong with a new match's arena. It opens the door, to try that."""
    world, floor = match.world, match.arena.floor
    start = complex(match.player.body.lead)
    reached = reachable(world, start)
    faults = []
    if len(match.stock.everybody) < sum(match.level.prey.values()):
        faults.append("some prey found no room")
    if not reached[world.board.tiles_at(match.stock._spots)].all():
        faults.append("prey can arrive where the player cannot go")
    for number in match.others(match.player):
        if not reached[world.creatures.body(number)].any():
            faults.append("somebody cannot be reached")
    if floor.door:
        end = world.board.tile_at(floor.door.end)
        if reached[end]:
            faults.append("the door is open from the start")
        match.arena.open_door()
        if not reachable(world, start)[end]:
            faults.append("the door cannot be reached")
    return faults
