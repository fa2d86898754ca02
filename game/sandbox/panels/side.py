"""The panel at the right: tiling, rule, board, look and files."""

from dataclasses import replace
from typing import TYPE_CHECKING

from slimgui import imgui

from engine.board.tilings import TILINGS, Periodic
from engine.life.rules import MAX_STATES, Rule, parse_rule
from engine.recipes.recipe import rule_for
from game.content.rules import named_rules
from game.sandbox.panels import graphs
from game.sandbox.panels.bars import action_button
from game.sandbox.readout import Readout
from game.ui import keys, widgets
from game.ui.painter import Painter
from game.ui.preferences import choose_palette
from game.ui.swatches import draw_tiling

if TYPE_CHECKING:
    from game.sandbox.scene import Sandbox

WIDTH = 20.5  # Ems.


class Panel:
    def __init__(self, sandbox: "Sandbox") -> None:
        self._sandbox, self._app, self._document = sandbox, sandbox.app, sandbox.document
        self.wants_focus = False
        self._typed_rule: str | None = None
        self._typed_size: tuple[int, int] | None = None

    def show(self, readout: Readout) -> None:
        em, sandbox = self._app.theme.em, self._sandbox
        if self.wants_focus:
            imgui.set_next_window_focus()
            imgui.set_nav_cursor_visible(True)
            self.wants_focus = False
        at = complex(self._app.size[0] - 0.5 * em, 0.5 * em)
        with widgets.window("panel", at, 1, WIDTH * em, imgui.WindowFlags.NO_FOCUS_ON_APPEARING):
            self._row({"presets": "Presets", "library": "Patterns", "reseed": "Reseed"})
            self._row({"clear": "New", "recent": "Recent", "open": "Open", "save": "Save"})
            self._tilings(readout)
            self._rule(readout)
            self._board(readout)
            graphs.population(self._app.theme, sandbox.gauges)
            graphs.evolution(self._app.theme, sandbox.gauges)
            self._look()

    def _row(self, labels: dict[str, str], on: str = "") -> None:
        for index, width in widgets.grid(len(labels), len(labels)):
            action, label = list(labels.items())[index]
            action_button(self._sandbox, label, action, width, on=action == on)

    def _tilings(self, readout: Readout) -> None:
        imgui.separator_text(f"Tiling: {readout.board.tiling.name}")
        painter = Painter.in_window(self._app.theme)
        for index, width in widgets.grid(len(TILINGS), 4):
            tiling = list(TILINGS.values())[index]
            tip = f"{tiling.name}: up to {tiling.ring_size} neighbours\n{keys.tip('next_tiling')}"
            if widgets.button(f"##{tiling.name}", tip, complex(width, 2.8 * painter.em)):
                self._document.set_tiling(tiling.name)
            low, high = widgets.last_box()
            draw_tiling(painter, tiling.name, low + (2 + 2j), high - (2 + 2j))
            if tiling is readout.board.tiling:
                painter.frame(low, high, painter.theme.text, 0.25, 0.14)

    def _rule(self, readout: Readout) -> None:
        rule, tiling, width = readout.rule, readout.board.tiling, widgets.share(2)
        imgui.separator_text("Rule")
        imgui.set_next_item_width(width)
        typed = imgui.input_text(
            "##rule", self._typed_rule or str(rule), imgui.InputTextFlags.AUTO_SELECT_ALL
        )[1]
        self._typed_rule = typed if imgui.is_item_active() else None
        if imgui.is_item_deactivated_after_edit():
            self._document.live.do(lambda: self._document.set_rule(rule_for(tiling, typed)))
        widgets.tooltip("Such as B3/S23, 2,3/3,4,6 or B2/S345/C4")
        imgui.same_line()
        imgui.set_next_item_width(width)
        known = {name: parse_rule(text).rule for name, text in named_rules(tiling.name).items()}
        current = next((name for name, each in known.items() if each == rule), "Named rules")
        if chosen := widgets.choice(
            "##named", current, list(known), list(map(str, known.values()))
        ):
            self._document.set_rule(known[chosen])
        self._counts(rule, "birth", rule.neighbours_on(tiling))
        self._counts(rule, "survival", rule.neighbours_on(tiling))
        imgui.set_next_item_width(width)
        options = [f"{count} states" for count in range(2, 13)]
        if states := widgets.choice("##states", f"{rule.states} states", options):
            self._document.set_rule(replace(rule, states=2 + options.index(states)))
        widgets.tooltip(
            f"With more than 2, tiles take time to die. A typed rule may have {MAX_STATES}."
        )
        imgui.same_line()
        research = self._sandbox.research
        label = (
            f"Stop: {research.share:.0%}###survey"
            if research.running
            else "Survey this rule###survey"
        )
        tip = "Search its soups for gliders, and add the finds to your patterns"
        if widgets.button(
            label,
            tip,
            width,
            on=research.running,
            enabled=isinstance(tiling, Periodic) or research.running,
        ):
            research.toggle_survey(tiling, rule)

    def _counts(self, rule: Rule, part: str, most: int) -> None:
        em, counts = self._app.theme.em, getattr(rule, part)
        imgui.push_style_var(imgui.StyleVar.ITEM_SPACING, (0.12 * em, 0.3 * em))
        imgui.push_style_var(imgui.StyleVar.FRAME_PADDING, (0, 0.26 * em))
        imgui.align_text_to_frame_padding()
        imgui.text_disabled(part[0].upper())
        imgui.same_line(1.7 * em)
        for count, width in widgets.grid(most + 1, most + 1):
            tip = f"{'Born' if part == 'birth' else 'Survives'} with {count} live neighbours"
            if widgets.button(f"{count}##{part}", tip, width, on=count in counts):
                self._document.set_rule(replace(rule, **{part: counts ^ {count}}))
        imgui.pop_style_var(2)

    def _board(self, readout: Readout) -> None:
        board, width = readout.board, widgets.share(2)
        imgui.separator_text(f"Board: {board.tile_count:,} tiles")
        size = (max(1, round(board.extent.real)), max(1, round(board.extent.imag)))
        imgui.set_next_item_width(width)
        typed = imgui.input_int2("##size", self._typed_size or size)[1]
        if imgui.is_item_active():
            self._typed_size = typed
        elif self._typed_size:
            if typed != size:
                self._document.set_board(typed, wraps=board.wraps)
            self._typed_size = None
        widgets.tooltip("Width and height, in tiles")
        imgui.same_line()
        imgui.set_next_item_width(width)
        edges = "open plane" if readout.unbounded else "wrapped" if board.wraps else "walled"
        options = ["wrapped", "walled"] if isinstance(board.tiling, Periodic) else ["walled"]
        if (chosen := widgets.choice("##edges", edges, options)) not in (None, edges):
            self._document.set_edges(wraps=chosen == "wrapped")
        changed, fertile = imgui.checkbox("Sow soup when Life runs low", readout.fertile)
        if changed:
            self._document.edit(lambda world: setattr(world, "fertile", fertile))

    def _look(self) -> None:
        app, width = self._app, widgets.share(2)
        imgui.separator_text("Look")
        imgui.set_next_item_width(width)
        choose_palette(self._sandbox.palette_choice, "##palette")
        widgets.tooltip(keys.tip("palette"))
        imgui.same_line()
        action_button(self._sandbox, "Plain view", "plain", width, on=app.plain)
        app.settings.legal_moves = imgui.checkbox(
            "Show a cell's legal moves", app.settings.legal_moves
        )[1]
        widgets.tooltip("Pause, and point at a creature's edge")
        recording = (
            f"record_{app.captures.recorder.path.suffix[1:]}" if app.captures.recorder else ""
        )
        self._row({"screenshot": "Screenshot", "record_gif": "GIF", "record_mp4": "MP4"}, recording)
