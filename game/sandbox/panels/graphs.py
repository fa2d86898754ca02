"""The panel's graphs."""

from collections.abc import Sequence

import numpy as np
from slimgui import imgui

from game.sandbox.readout import Gauges
from game.ui import widgets
from game.ui.painter import Painter
from game.ui.theme import Theme, faded

_GENES = {"pace": "pace {:.2f}", "sense": "sight {:.0f}", "split": "split {:.0f}"}


def _plate(painter: Painter, width: float, height: float) -> tuple[complex, complex]:
    imgui.dummy((width, height * painter.em))
    low, high = widgets.last_box()
    painter.box(low, high, faded(painter.theme.palette.grid, 0.08), 0.3)
    return low, high


def _curve(painter: Painter, values: Sequence[float], low: complex, high: complex) -> None:
    if len(values) > 1:
        heights = (np.array(values) - min(values)) / max(
            max(values) - min(values), 0.05 * max(values), 1e-9
        )
        ys = high.imag - 3 - heights * (high.imag - low.imag - 6)
        painter.line(
            np.linspace(low.real + 2, high.real - 2, len(values)) + 1j * ys, painter.theme.accent
        )


def population(theme: Theme, gauges: Gauges) -> None:
    imgui.separator_text(f"Population: {gauges.readout.population:,}")
    painter = Painter.in_window(theme)
    _curve(painter, list(gauges.populations), *_plate(painter, widgets.share(1), 2.6))


def evolution(theme: Theme, gauges: Gauges) -> None:
    """Each lineage's share of the grazers over time, and their mean genes."""
    if not (censuses := list(gauges.censuses)):
        return
    imgui.separator_text(f"Evolution: generation {censuses[-1].generation}")
    painter = Painter.in_window(theme)
    low, high = _plate(painter, widgets.share(1), 3)
    widgets.tooltip("Lineages over time, by colour")
    shown = censuses[:: -1 - len(censuses) // 40][::-1]
    step = complex((high - low).real / len(shown), (high - low).imag / 12)
    for column, census in enumerate(shown):
        for row in range(12):
            corner = low + complex(column * step.real, row * step.imag)
            hue = census.hues[int((row + 0.5) * len(census.hues) / 12)]
            painter.box(corner, corner + step, faded(theme.palette.body_colour(hue), 0.85))
    for index, width in widgets.grid(len(_GENES), len(_GENES)):
        gene, form = list(_GENES.items())[index]
        low, high = _plate(painter, width, 2.8)
        _curve(painter, [each.genes[gene] for each in censuses], low + 1.1j * theme.em, high)
        painter.text(low + 0.3 * theme.em, form.format(censuses[-1].genes[gene]), theme.quiet, 0.9)
