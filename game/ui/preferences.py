"""The dialogs that change settings."""

from collections.abc import Callable
from dataclasses import dataclass

from slimgui import imgui

from game.content.palette_tables import palette_names
from game.content.palettes import palette_named
from game.content.scenes import scene_tables
from game.storage.settings import RANGES, VARIED, PaletteChoice, Settings
from game.ui import widgets
from game.ui.dialogs import Dialog
from game.ui.theme import Theme

_SCALES = {f"{percent}%": percent / 100 for percent in (70, 85, 100, 115, 130, 160)}


def slider(settings: Settings, name: str, label: str, form: str) -> None:
    flags = imgui.SliderFlags.ALWAYS_CLAMP | imgui.SliderFlags.LOGARITHMIC
    value, (low, high) = getattr(settings, name), RANGES[name]
    if type(value) is int:
        setattr(settings, name, imgui.slider_int(label, value, int(low), int(high), form, flags)[1])
    elif (moved := imgui.slider_float(label, value, low, high, form, flags))[0]:
        setattr(settings, name, float(min(max(round(moved[1], 2), low), high)))


def choose_palette(choice: PaletteChoice, label: str) -> None:
    names = palette_names()
    tips = [palette_named(name).about for name in names]
    if chosen := widgets.choice(label, choice.name, names, tips):
        choice.choose(chosen)


@dataclass
class Preferences(Dialog):
    settings: Settings
    palette_choice: PaletteChoice
    title: str = "Settings"

    def lay_out(self, theme: Theme) -> None:
        settings = self.settings
        imgui.push_item_width(11 * theme.em)
        choose_palette(self.palette_choice, "Palette")
        self.focus_last()
        if scale := widgets.choice(
            "Interface size", f"{settings.interface_scale:.0%}", list(_SCALES)
        ):
            settings.interface_scale = _SCALES[scale]
        imgui.pop_item_width()
        settings.fullscreen = imgui.checkbox("Fullscreen  (F11)", settings.fullscreen)[1]
        settings.muted = imgui.checkbox("Mute  (M)", settings.muted)[1]
        settings.slow_game = imgui.checkbox("Play Swallow more slowly", settings.slow_game)[1]


@dataclass
class SaverPreferences(Dialog):
    settings: Settings
    start: Callable[[], None]
    title: str = "Screensaver"
    width: float = 38

    def lay_out(self, theme: Theme) -> None:
        settings, scenes = self.settings, scene_tables()
        if widgets.menu_item(theme, "Start", "Any key ends it; Tab opens it in the sandbox"):
            self.start()
        self.focus_last()
        imgui.push_item_width(22 * theme.em)
        slider(settings, "saver_seconds", "Time for each scene", "%d s")
        slider(settings, "saver_tile_size", "Tile size", "×%.2f")
        slider(settings, "saver_speed", "Speed", "×%.2f")
        slider(settings, "saver_fps", "Frame cap", "%d a second")
        palette = widgets.choice("Palette", settings.saver_palette, [VARIED, *palette_names()])
        settings.saver_palette = palette or settings.saver_palette
        imgui.pop_item_width()
        imgui.separator_text("Scenes")
        if imgui.begin_table("scenes", 3, imgui.TableFlags.SIZING_STRETCH_SAME):
            for name, scene in scenes.items():
                imgui.table_next_column()
                changed = imgui.checkbox(scene.title, name not in settings.saver_skipped)[0]
                skipped = set(settings.saver_skipped) ^ {name}
                if changed and set(scenes) - skipped:  # The last one stays.
                    settings.saver_skipped = tuple(sorted(skipped))
                widgets.tooltip(scene.about)
            imgui.end_table()
        widgets.note("To make it your desktop's screensaver, run:  squirm saver install")
