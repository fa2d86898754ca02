"""`squirm list`"""

import json
from argparse import Namespace
from collections.abc import Mapping
from typing import Any

from engine.base.errors import require_known
from engine.board.tilings import TILINGS, Periodic
from engine.creatures.strategies import ABOUT
from game.commands.terminal import print_table
from game.content.levels import levels
from game.content.palette_tables import PaletteTable, palette_tables
from game.content.presets import WorldTable, preset_tables
from game.content.scenes import scene_tables


def _described(tables: Mapping[str, WorldTable | PaletteTable]) -> list[dict[str, Any]]:
    return [{"name": name, "about": table.about} for name, table in tables.items()]


def _listings() -> dict[str, list[dict[str, Any]]]:
    return {
        "tilings": [
            {
                "name": name,
                "rule": tiling.default_rule,
                "neighbours": tiling.ring_size,
                "periodic": isinstance(tiling, Periodic),
            }
            for name, tiling in TILINGS.items()
        ],
        "presets": _described(preset_tables()),
        "levels": [
            {"name": name, "tiling": level.tiling, "goal": level.brief}
            for name, level in levels().items()
        ],
        "palettes": _described(palette_tables()),
        "scenes": _described(scene_tables()),
        "strategies": [{"name": name, "about": about} for name, about in ABOUT.items()],
    }


def main(arguments: Namespace) -> None:
    listings, kind = _listings(), arguments.kind
    if kind is not None:
        require_known("list", kind, listings)
        listings = {kind: listings[kind]}
    if arguments.json:
        print(json.dumps(listings if kind is None else listings[kind]))
        return
    for index, (title, entries) in enumerate(listings.items()):
        print(end="\n" * bool(index))
        head = [title.upper(), *(key.upper() for key in list(entries[0])[1:])]
        print_table([head, *(list(entry.values()) for entry in entries)])
