"""A slider's figure lies beside it, where the grip cannot cover it."""

from unittest import mock

from slimgui import imgui

from game.ui import widgets
from game.ui.settings_dialogs import SaverSettingsDialog, SettingsDialog


def test_each_figure_lies_clear_of_its_slider(player):
    settings = player.context.settings
    laid_out = []

    def spy_on(name):
        real = getattr(imgui, name)

        def spy(text, *arguments):
            result = real(text, *arguments)
            laid_out.append((text, *widgets.last_box()))
            return result

        return mock.patch.object(imgui, name, spy)

    with spy_on("slider_int"), spy_on("slider_float"), spy_on("text_disabled"):
        player.context.open(SettingsDialog(settings, player.app.scene.palette_choice))
        player.frames(3)
        player.context.open(SaverSettingsDialog(settings, start=print))
        player.frames(3)

    boxes = {text: (low, high) for text, low, high in laid_out}
    figures = {"Music volume": "50%", "Frame cap": "30 a second", "Speed": "×1.00"}
    for label, figure in figures.items():
        slider_low, slider_high = boxes[f"##{label}"]
        figure_low, _ = boxes[figure]
        assert figure_low.real > slider_high.real
        assert slider_low.imag <= figure_low.imag < slider_high.imag
