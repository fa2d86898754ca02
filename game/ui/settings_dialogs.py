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
from game.ui.keyboard import as_labelled
from game.ui.scrolling import centre_on_focus
from game.ui.theme import Theme

_INTERFACE_SCALES = {f"{percent}%": percent / 100 for percent in (70, 85, 100, 115, 130, 160, 200)}
_SCENE_COLUMNS = 3
_WIDEST_FIGURE = "240 a second"


def slider(settings: Settings, name: str, label: str, form: str) -> None:
    """Lay out a slider for the setting of this `name`, whose value is shown in a printf `form`."""
    flags = imgui.SliderFlags.ALWAYS_CLAMP | imgui.SliderFlags.LOGARITHMIC
    value = getattr(settings, name)
    low, high = RANGES[name]
    with widgets.beside_its_figure(label, form % value, _WIDEST_FIGURE):
        if type(value) is int:
            _moved, value = imgui.slider_int(f"##{label}", value, int(low), int(high), "", flags)
            setattr(settings, name, value)
            return
        moved, value = imgui.slider_float(f"##{label}", value, low, high, "", flags)
    if moved:
        within_range = min(max(round(value, 2), low), high)
        setattr(settings, name, float(within_range))


def choose_palette(choice: PaletteChoice, label: str) -> None:
    """Lay out a drop-down list of the palettes."""
    names = palette_names()
    tips = [palette_named(name).about for name in names]
    if chosen := widgets.choice(label, choice.name, names, tips):
        choice.choose(chosen)


@dataclass
class SettingsDialog(Dialog):
    """The settings that hold everywhere."""

    settings: Settings
    palette_choice: PaletteChoice
    title: str = "Settings"
    width: float = 24

    def lay_out(self, theme: Theme) -> None:
        settings = self.settings
        imgui.push_item_width(11 * theme.em)
        choose_palette(self.palette_choice, "Palette")
        self.focus_last_control()
        current_scale = f"{settings.interface_scale:.0%}"
        if chosen := widgets.choice("Interface size", current_scale, list(_INTERFACE_SCALES)):
            settings.interface_scale = _INTERFACE_SCALES[chosen]
        settings.effects_volume = widgets.percent_slider("Effects volume", settings.effects_volume)
        settings.music_volume = widgets.percent_slider("Music volume", settings.music_volume)
        imgui.pop_item_width()
        _, settings.muted = imgui.checkbox("Mute  (M)", settings.muted)
        fullscreen_label = as_labelled("Fullscreen  (F11)")
        _, settings.fullscreen = imgui.checkbox(fullscreen_label, settings.fullscreen)
        _, settings.reduced_motion = imgui.checkbox("Reduced motion", settings.reduced_motion)
        _, settings.slow_game = imgui.checkbox("Play Swallow more slowly", settings.slow_game)
        _, settings.press_to_toggle = imgui.checkbox(
            "Press to open the pen, and again to shut it", settings.press_to_toggle
        )


@dataclass
class SaverSettingsDialog(Dialog):
    """The screensaver's settings, and a button to `start` it."""

    settings: Settings
    start: Callable[[], None]
    title: str = "Screensaver"
    width: float = 38

    def lay_out(self, theme: Theme) -> None:
        settings = self.settings
        if widgets.menu_item(theme, "Start", "Any key ends it; Tab steps into it"):
            self.start()
        self.focus_last_control()
        centre_on_focus()
        imgui.push_item_width(22 * theme.em)
        slider(settings, "saver_seconds", "Time for each scene", "%d s")
        slider(settings, "saver_tile_size", "Tile size", "×%.2f")
        slider(settings, "saver_speed", "Speed", "×%.2f")
        slider(settings, "saver_fps", "Frame cap", "%d a second")
        if chosen := widgets.choice("Palette", settings.saver_palette, [VARIED, *palette_names()]):
            settings.saver_palette = chosen
        imgui.pop_item_width()
        self._lay_out_scenes()
        widgets.note("To make it your desktop's screensaver, run:  squirm saver install")

    def _lay_out_scenes(self) -> None:
        imgui.separator_text("Scenes")
        if imgui.begin_table("scenes", _SCENE_COLUMNS, imgui.TableFlags.SIZING_STRETCH_SAME):
            for name, scene in scene_tables().items():
                imgui.table_next_column()
                changed, _ = imgui.checkbox(scene.title, name not in self.settings.saver_skipped)
                if changed:
                    self._toggle_scene(name)
                centre_on_focus()
                widgets.tooltip(scene.about)
            imgui.end_table()

    def _toggle_scene(self, name: str) -> None:
        """Switch a scene on or off, unless that would leave none to show."""
        skipped = set(self.settings.saver_skipped) ^ {name}
        if any(scene not in skipped for scene in scene_tables()):
            self.settings.saver_skipped = tuple(sorted(skipped))
