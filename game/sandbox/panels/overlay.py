"""What the sandbox draws over the world: the tool, what is pointed at, and work in hand."""

from typing import TYPE_CHECKING

from game.sandbox.readout import Hover
from game.sandbox.tools import Tool
from game.ui.painter import Painter
from game.ui.theme import faded

if TYPE_CHECKING:
    from game.sandbox.scene import Sandbox

_SLOW = 0.5  # Seconds, after which a job is worth mentioning.


def draw(sandbox: "Sandbox", tool: Tool | None, pointing: complex | None) -> None:
    app, document, readout = sandbox.app, sandbox.document, sandbox.gauges.readout
    painter = Painter.over_world(app.theme)
    if tool:
        tool.draw(painter, readout.board, pointing)
    if readout.hover and pointing is not None and not (tool and tool.path):
        words = readout.hover.words
        if app.settings.legal_moves:
            _draw_moves(painter, sandbox, readout.hover)
            words += f"\nThis cell has {len(readout.hover.moves) - 1 or 'no'} legal moves".replace(
                " 1 legal moves", " 1 legal move"
            )
        painter.label(
            app.pointer
            + (2 + 2j) * painter.em
            + 2 * document.live.view.zoom * app.settings.legal_moves,
            words,
            painter.theme.text,
            anchor=0j,
        )
    top = complex(app.size[0] / 2, 4.5 * painter.em)
    if document.live.stalled > _SLOW:
        painter.label(
            top,
            f"Building… {document.progress:.0%}" if document.progress else "Working…",
            painter.theme.text,
            1.2,
        )
    elif recorder := app.captures.recorder:
        painter.label(
            top, f"●  Recording  {recorder.seconds:.0f} s  (F9 stops)", painter.theme.danger
        )


def _draw_moves(painter: Painter, sandbox: "Sandbox", hover: Hover) -> None:
    view = sandbox.document.live.view
    cell, *targets = (hover.moves - view.low) * view.zoom
    painter.polygon(cell, faded(painter.theme.text, 0.85))
    for target in targets:
        painter.polygon(target, faded(painter.theme.gold, 0.3))
        painter.line(target, painter.theme.gold, 0.1, closed=True)
