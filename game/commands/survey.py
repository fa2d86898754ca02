"""`squirm survey`"""

import json
from argparse import Namespace
from pathlib import Path

from engine.board.tilings import periodic_named
from engine.formats.saved import write_saved
from engine.life.patterns import Pattern
from engine.recipes.build import build
from engine.recipes.recipe import Placed, Recipe
from engine.survey.survey import Survey, survey
from game.commands.terminal import print_table, progress_bar
from game.look.poster import poster
from game.storage.atomic import check_writable, replacing, write_atomically
from game.storage.folders import make_folder

_PICTURE = "objects.png"
_MARGIN = 40  # Tiles round an object in its file.


def main(arguments: Namespace) -> None:
    recipe = Recipe(tiling=arguments.tiling, rule=arguments.rule)
    tiling, rule = periodic_named(recipe.chosen_tiling().name), recipe.chosen_rule()
    rule.check_fits(tiling)
    folder = None if arguments.out is None else _made(Path(arguments.out))
    with progress_bar("Surveying") as progress:
        result = survey(tiling, rule, arguments.soups, arguments.seed or 0, progress)
    objects = [
        {
            "kind": pattern.kind,
            "period": pattern.period,
            "cells": len(pattern.cells),
            "seen": seen,
            "displacement": list(pattern.displacement),
        }
        for pattern, seen in result.finds
    ]
    if folder:
        for entry, name in zip(objects, _write(result, folder), strict=True):
            entry["file"] = name
    if arguments.json:
        facts = {"soups": result.soups, "settles": result.settles, "explosive": result.explosive}
        print(json.dumps({"tiling": tiling.name, "rule": str(rule), **facts, "objects": objects}))
        return
    print(f"{rule} on {tiling.name} tiles")
    if objects:
        print_table(
            [[key.upper() for key in objects[0]], *(list(each.values()) for each in objects)]
        )
    print(f"{result.verdict}.")


def _made(folder: Path) -> Path:
    make_folder(folder)
    check_writable(folder / _PICTURE)
    return folder


def _write(result: Survey, folder: Path) -> list[str]:
    """Gives the names of the objects' files."""
    names = []
    for number, (pattern, _) in enumerate(result.finds, 1):
        names.append(f"{number:03}-{pattern.kind}-p{pattern.period}.squirm")
        write_atomically(folder / names[-1], write_saved(build(_showing(pattern))))
    with replacing(folder / _PICTURE) as draft:
        poster(f"{result.rule} on {result.tiling.name} tiles", result.finds).save(draft)
    return names


def _showing(pattern: Pattern) -> Recipe:
    side = round(2 * abs(pattern.centres - pattern.centres.mean()).max()) + _MARGIN
    placed = (Placed(pattern, 0.5 + 0.5j),)
    return Recipe(pattern.tiling.name, str(pattern.rule), (side * 16 // 9, side), placed=placed)
