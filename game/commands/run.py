"""`squirm run`"""

import json
import sys
from argparse import Namespace
from pathlib import Path
from typing import TYPE_CHECKING, Any

import numpy as np

from engine.base.errors import InputError
from engine.base.progress import Progress
from game.commands.terminal import progress_bar, warn
from game.commands.world import world_from
from game.running.fast_forward import MET_EDGE, advance

if TYPE_CHECKING:
    from engine.world import World

_PATIENCE = 10_000
_TILES_AT_ONCE = 20_000


def main(arguments: Namespace) -> None:
    if arguments.tiles and not arguments.json:
        raise InputError("--tiles adds to the JSON, so it needs --json")
    world = world_from(arguments)
    from game.storage.saving import check_target, save_world

    out = None if arguments.out is None else Path(arguments.out)
    if out:
        check_target(out, world)
    settling = {}
    with progress_bar("Running") as progress:
        if arguments.until_settled:
            limit = _PATIENCE if arguments.ticks is None else arguments.ticks
            settling["settled"] = _settle(world, limit, progress)
        else:
            advance(world, arguments.ticks or 0, progress)
    if world.met_edge:
        warn(MET_EDGE)
    if out and (warning := save_world(world, out)):
        warn(warning)
    report = _report(world) | settling
    if arguments.tiles:
        _print_with_tiles(report, world)
    else:
        print(json.dumps(report) if arguments.json else _in_words(report))


def _settle(world: "World", limit: int, progress: Progress) -> dict[str, int] | None:
    from engine.survey.cycles import CycleWatch

    watch = CycleWatch()
    cycle, start = watch.observe(world), world.tick
    while cycle is None and world.tick - start < limit:
        world.step()
        cycle = watch.observe(world)
        progress((world.tick - start) / limit)
    return cycle._asdict() if cycle else None


def _report(world: "World") -> dict[str, Any]:
    roster, captor = world.creatures, world.captures.captor
    creatures = [
        {"id": each, "cells": int(roster[each].mass), "swallowed_by": int(captor[each]) or None}
        for each in roster.numbers()
    ]
    return {
        "tiling": world.board.tiling.name,
        "rule": str(world.rule),
        "tile_count": world.board.tile_count,
        "tick": world.tick,
        "population": world.population,
        "creatures": creatures,
    }


def _in_words(report: dict[str, Any]) -> str:
    lines = ["{rule} on {tile_count:,} {tiling} tiles".format(**report)]
    lines.append("tick {tick:,}: population {population:,}".format(**report))
    if creatures := report["creatures"]:
        swallowed = sum(each["swallowed_by"] is not None for each in creatures)
        cells = sum(each["cells"] for each in creatures)
        lines.append(f"creatures: {len(creatures):,}, of {cells:,} cells; {swallowed} swallowed")
    if cycle := report.get("settled"):
        how = "settled" if cycle["period"] == 1 else f"repeats with period {cycle['period']}"
        lines.append(f"{how} from tick {cycle['tick']:,}")
    elif "settled" in report:
        lines.append("not settled yet")
    return "\n".join(lines)


def _print_with_tiles(report: dict[str, Any], world: "World") -> None:
    """A piece at a time, since the whole list of a large board would not fit in memory."""
    sys.stdout.write(json.dumps(report)[:-1] + ', "tiles": [')
    for first in range(0, world.board.tile_count, _TILES_AT_ONCE):
        tiles = np.arange(first, min(first + _TILES_AT_ONCE, len(world.life)), dtype=np.int32)
        corners = world.board.polygons(tiles) + world.origin
        polygons = np.stack([corners.real, corners.imag], axis=-1).round(9) + 0.0
        columns = (polygons, world.life[tiles], world.creatures.owner[tiles])
        rows = zip(*(column.tolist() for column in columns), strict=True)
        entries = [dict(zip(("polygon", "state", "owner"), row, strict=True)) for row in rows]
        sys.stdout.write(", " * bool(first) + json.dumps(entries)[1:-1])
    print("]}")
