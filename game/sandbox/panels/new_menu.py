"""The menu of empty worlds."""

from functools import partial

from engine.board.tilings import Tiling, tiling_named
from engine.formats.drawing import CONWAY
from engine.life.rules import Rule, parse_rule
from engine.plane.limits import runs_on_a_plane
from game.sandbox.conversions import rule_of_floor
from game.sandbox.runner import SandboxRunner
from game.sandbox.world_maker import WorldMaker
from game.ui.dialogs import Menu, Option

_ABOUT = "An open plane has no edge, no creatures and no soup. It starts paused, to be drawn on."
_LONGEST_RULE = 16  # Letters, in a hint.


def new_menu(runner: SandboxRunner) -> Menu:
    """Return the menu. Its planes have this rule, this tiling's usual one, or Conway's."""

    def new_plane(tiling: Tiling, rule: Rule) -> None:
        runner.with_maker(lambda maker: maker.new_plane(tiling, rule))

    readout = runner.readout
    tiling = readout.board.tiling
    planes = [
        (tiling, rule_of_floor(tiling, readout.rule, readout.sight)),
        (tiling, parse_rule(tiling.default_rule).rule),
        (tiling_named("square"), parse_rule(CONWAY).rule),
    ]
    options = [
        Option(_label(*plane), partial(new_plane, *plane), _hint(*plane))
        for plane in dict.fromkeys(planes)
        if runs_on_a_plane(*plane)
    ]
    same = partial(runner.with_maker, WorldMaker.new_world)
    options.append(Option("This world, emptied", same, "same board and rule"))
    return Menu("New", options, _ABOUT, width=28)


def _label(tiling: Tiling, rule: Rule) -> str:
    if (tiling.name, str(rule)) == ("square", CONWAY):
        return "Open plane, Conway's Life"
    if rule == parse_rule(tiling.default_rule).rule:
        return "Open plane, the usual rule"
    return "Open plane, this rule"


def _hint(tiling: Tiling, rule: Rule) -> str:
    text = str(rule)
    return f"{text} on {tiling.name}" if len(text) <= _LONGEST_RULE else f"on {tiling.name}"
