"""What the sandbox draws over the world: the tool, what is pointed at, and work in hand."""

from typing import TYPE_CHECKING

from game.sandbox.readout import Hover
from game.sandbox.tools import Tool
from game.ui.painter import Pen
from game.ui.theme import faded

if TYPE_CHECKING:
    from game.sandbox.scene import Sandbox

_SLOW = 0.5  # Seconds, after which a job is worth mentioning.


def draw(sandbox: "Sandbox", tool: Tool | None, pointing: complex | None) -> None:
    app, bench, readout = sandbox.app, sandbox.bench, sandbox.gauges.readout
    pen = Pen.over_world(app.theme)
    if tool:
        tool.draw(pen, readout.board, pointing)
    if readout.hover and pointing is not None and not (tool and tool.path):
        words = readout.hover.words
        if app.settings.legal_moves:
            _draw_moves(pen, sandbox, readout.hover)
            words += f"\nThis cell has {len(readout.hover.moves) - 1 or 'no'} legal moves".replace(
                " 1 legal moves", " 1 legal move"
            )
        pen.label(
            app.pointer + (2 + 2j) * pen.em + 2 * bench.live.view.zoom * app.settings.legal_moves,
            words,
            pen.theme.text,
            anchor=0j,
        )
    top = complex(app.size[0] / 2, 4.5 * pen.em)
    if bench.live.stalled > _SLOW:
        pen.label(
            top,
            f"Building… {bench.progress:.0%}" if bench.progress else "Working…",
            pen.theme.text,
            1.2,
        )
    elif recorder := app.captures.recorder:
        pen.label(top, f"●  Recording  {recorder.seconds:.0f} s  (F9 stops)", pen.theme.danger)


def _draw_moves(pen: Pen, sandbox: "Sandbox", hover: Hover) -> None:
    view = sandbox.bench.live.view
    cell, *targets = (hover.moves - view.low) * view.zoom
    pen.polygon(cell, faded(pen.theme.text, 0.85))
    for target in targets:
        pen.polygon(target, faded(pen.theme.gold, 0.3))
        pen.line(target, pen.theme.gold, 0.1, closed=True)
