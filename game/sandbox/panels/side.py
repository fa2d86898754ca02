"""The panel at the right, which unfolds when it is wanted. It has a tab for each subject."""

from typing import TYPE_CHECKING

from slimgui import imgui

from engine.board.tilings import TILINGS, Periodic
from game.sandbox.following import Everything
from game.sandbox.panels import graphs
from game.sandbox.panels.controls import action_button
from game.sandbox.panels.notes import show_notes
from game.sandbox.panels.rule_editor import RuleEditor
from game.sandbox.readout import Readout
from game.sandbox.state import Perform, SandboxState
from game.sandbox.world_maker import WorldMaker
from game.ui import keys, widgets
from game.ui.keyboard import as_labelled
from game.ui.painter import Painter
from game.ui.scrolling import scrolling
from game.ui.settings_dialogs import choose_palette
from game.ui.swatches import draw_tiling
from game.ui.theme import Theme

if TYPE_CHECKING:
    from game.recording.recorder import Recorder  # Pillow is slow to import.

WIDTH_EMS = 20.5

_TABS = ("World", "Rule", "Graphs", "View", "Notes")
# Rows of buttons: the label of each action.
_FILE_BUTTONS = {"recent": "Recent", "open": "Open", "save": "Save", "reseed": "Reseed"}
_DISCOVERY_BUTTONS = {"rule_wall": "Nearby rules", "library": "Pattern library"}
_CAPTURE_BUTTONS = {"screenshot": "Screenshot", "record_gif": "GIF", "record_mp4": "MP4"}
_RECORDING_ACTIONS = {".gif": "record_gif", ".mp4": "record_mp4"}


class SidePanel:
    def __init__(self, state: SandboxState, perform: Perform) -> None:
        self._state = state
        self._perform = perform
        self._rule_editor = RuleEditor(state.runner)
        self._had_keys = False
        self._typed_size: tuple[int, int] | None = None  # While its fields have the keyboard.

    def show(
        self,
        theme: Theme,
        top_right: complex,
        bottom: float,
        *,
        plain: bool,
        recorder: "Recorder | None",
    ) -> None:
        """Lay it out. What does not fit above `bottom` scrolls, under the tabs."""
        state = self._state
        if state.keys_work_panel and not self._had_keys:
            imgui.set_next_window_focus()
            imgui.set_nav_cursor_visible(True)
        self._had_keys = state.keys_work_panel
        flags = imgui.WindowFlags.NO_FOCUS_ON_APPEARING | imgui.WindowFlags.NO_SCROLLBAR
        with widgets.window("panel", top_right, anchor=1, width=WIDTH_EMS * theme.em, flags=flags):
            self._tabs()
            _, padding = imgui.get_style().window_padding
            room = max(bottom - padding - imgui.get_cursor_screen_pos()[1], 1)
            with scrolling(state.tab, room):
                self._page(theme, plain=plain, recorder=recorder)

    def _tabs(self) -> None:
        imgui.push_style_var(imgui.StyleVar.FRAME_PADDING, (0, imgui.get_style().frame_padding[1]))
        for index, width in widgets.grid(len(_TABS), len(_TABS)):
            if widgets.button(_TABS[index], size=width, on=_TABS[index] == self._state.tab):
                self._state.tab = _TABS[index]
        imgui.pop_style_var()
        imgui.separator()

    def _page(self, theme: Theme, *, plain: bool, recorder: "Recorder | None") -> None:
        readout = self._state.readout
        match self._state.tab:
            case "World":
                self._row(_FILE_BUTTONS)
                self._tilings(theme, readout)
                self._board(readout)
            case "Rule":
                self._rule(theme, readout)
            case "Graphs":
                graphs.populations(theme, readout.populations)
                graphs.evolution(theme, readout.censuses)
            case "View":
                self._view(readout, plain=plain)
                recording = _RECORDING_ACTIONS[recorder.path.suffix] if recorder else None
                self._row(_CAPTURE_BUTTONS, lit=recording)
            case "Notes":
                show_notes(theme, readout)
                self._row({"notes": "Edit", "side_panel": "Close"})

    def _row(self, labels: dict[str, str], lit: str | None = None) -> None:
        actions = list(labels)
        for index, width in widgets.grid(len(actions), len(actions)):
            action = actions[index]
            action_button(labels[action], action, self._perform, width, on=action == lit)

    def _rule(self, theme: Theme, readout: Readout) -> None:
        survey = self._state.survey
        self._rule_editor.show(theme.em)
        imgui.same_line()
        label = f"Surveying: {survey.share_done:.0%}" if survey.running else "Survey this rule"
        width = widgets.width_for(1)
        can_survey = isinstance(readout.board.tiling, Periodic)
        if widgets.button(f"{label}###survey", keys.tip("survey"), width, enabled=can_survey):
            self._perform("survey")
        self._row(_DISCOVERY_BUTTONS)

    def _tilings(self, theme: Theme, readout: Readout) -> None:
        imgui.separator_text(f"Tiling: {readout.board.tiling.name}")
        painter = Painter.in_window(theme)
        tilings = list(TILINGS.values())
        for index, width in widgets.grid(len(tilings), 4):
            tiling = tilings[index]
            tip = f"{tiling.name}: up to {tiling.ring_size} neighbours\n{keys.tip('next_tiling')}"
            is_current = tiling is readout.board.tiling
            pressed = widgets.button(f"##{tiling.name}", tip, complex(width, 2.8 * theme.em))
            if pressed and not is_current:
                self._set_tiling(tiling.name)
            low, high = widgets.last_box()
            draw_tiling(painter, tiling.name, low + (2 + 2j), high - (2 + 2j))
            if is_current:
                painter.outline_box(low, high, theme.text, 0.25, 0.14)

    def _set_tiling(self, name: str) -> None:
        self._state.runner.with_maker(lambda maker: maker.set_tiling(name))

    def _board(self, readout: Readout) -> None:
        half = widgets.width_for(2)
        if readout.unbounded:
            imgui.separator_text("Board: no edge")
            imgui.align_text_to_frame_padding()
            imgui.text_disabled(_scale_in_words(self._state.navigation.view.zoom))
            imgui.same_line(imgui.get_cursor_pos_x() + half + imgui.get_style().item_spacing[0])
        else:
            imgui.separator_text(f"Board: {readout.board.tile_count:,} tiles")
            imgui.set_next_item_width(half)
            self._size_fields(readout)
            imgui.same_line()
        imgui.set_next_item_width(half)
        self._edges(readout)
        changed, fertile = imgui.checkbox("Sow soup when Life runs low", readout.fertile)
        if changed:
            self._state.runner.with_document(lambda document: document.set_fertile(fertile))

    def _size_fields(self, readout: Readout) -> None:
        extent = readout.board.extent
        width = max(1, round(extent.real))
        height = max(1, round(extent.imag))
        _, typed = imgui.input_int2("##size", self._typed_size or (width, height))
        if imgui.is_item_active():
            self._typed_size = typed
        elif self._typed_size:
            self._typed_size = None
            if typed != (width, height):
                self._state.runner.with_maker(lambda maker: maker.set_size(typed))
        widgets.tooltip("Width and height, in tiles")

    def _edges(self, readout: Readout) -> None:
        if readout.unbounded:
            current = "open plane"
        elif readout.board.wraps:
            current = "wrapped"
        else:
            current = "walled"
        can_wrap = isinstance(readout.board.tiling, Periodic)
        options = ["wrapped", "walled", "open plane"] if can_wrap else ["walled"]
        chosen = widgets.choice("##edges", current, options)
        if chosen is None or chosen == current:
            return
        if chosen == "open plane":
            self._state.runner.with_maker(WorldMaker.open_edges)
        else:
            wraps = chosen == "wrapped"
            self._state.runner.with_maker(lambda maker: maker.set_edges(wraps=wraps))

    def _view(self, readout: Readout, *, plain: bool) -> None:
        settings = self._state.settings
        half = widgets.width_for(2)
        imgui.set_next_item_width(half)
        choose_palette(self._state.palette_choice, "##palette")
        widgets.tooltip(keys.tip("palette"))
        imgui.same_line()
        action_button("Plain view", "plain", self._perform, half, on=plain)

        is_kept = readout.followed is not None and readout.followed.name == Everything.name
        changed, _ = imgui.checkbox("Keep everything in view", is_kept)
        widgets.tooltip(keys.tip("keep_in_view"))
        if changed:
            self._perform("keep_in_view")
        _, settings.grid = imgui.checkbox("Show a grid when drawing", settings.grid)
        widgets.tooltip("For the pencil, and for other exact tools while the world is paused")
        _, settings.legal_moves = imgui.checkbox("Show a cell's legal moves", settings.legal_moves)
        widgets.tooltip("Pause, and point at a creature's edge")
        _, settings.scroll_pans = imgui.checkbox("Trackpad: scrolling pans", settings.scroll_pans)
        widgets.tooltip(as_labelled("Ctrl and scrolling then zooms"))


def _scale_in_words(zoom: float) -> str:
    if zoom > 2 / 3:
        return f"{zoom:.0f} px to a tile"
    tiles = 1 / zoom
    count = f"{tiles:,.0f}" if tiles < 10**5 else f"{tiles:.1e}".replace("+0", "").replace("+", "")
    return f"{count} tiles to a px"
