"""The bars round the world: tools at the left, their options at the top, and time at the foot."""

from typing import TYPE_CHECKING

from slimgui import imgui

from engine.creatures.strategies import ABOUT
from game.running.clock import FLAT_OUT
from game.sandbox.panels.icons import draw_icon
from game.sandbox.readout import Readout
from game.sandbox.tools import Brush
from game.ui import keys, widgets
from game.ui.painter import Painter
from game.ui.preferences import slider

if TYPE_CHECKING:
    from game.sandbox.scene import Sandbox

SPEEDS = (1, 2, 4, 6, 8, 12, 20, 30, 60, 120, 240, 1000, 4000, FLAT_OUT)
LEFT = 4.2  # Ems that the toolbar takes.
_FLAGS = imgui.WindowFlags.NO_NAV | imgui.WindowFlags.NO_FOCUS_ON_APPEARING
_ROW = _FLAGS | imgui.WindowFlags.NO_SCROLLBAR


def _icon(
    sandbox: "Sandbox", name: str, tip: str, side: float, *, on: bool = False, enabled: bool = True
) -> bool:
    painter = Painter.in_window(sandbox.app.theme)
    pressed = widgets.button(
        f"##{name}", tip, (1 + 1j) * round(side * painter.em), on=on, enabled=enabled
    )
    draw_icon(painter, name, sum(widgets.last_box()) / 2, 0.29 * side * painter.em)
    return pressed


def action_button(
    sandbox: "Sandbox", label: str, action: str, width: float = 0, *, on: bool = False
) -> None:
    if widgets.button(label, keys.tip(action), width, on=on):
        sandbox.act(action)


def toolbar(sandbox: "Sandbox") -> None:
    em, history = sandbox.app.theme.em, sandbox.document.history
    imgui.push_style_var(imgui.StyleVar.WINDOW_PADDING, (0.4 * em, 0.4 * em))
    with widgets.window("tools", (0.5 + 0.5j) * em, flags=_ROW):
        for action in ("back", "panel") if sandbox.app.settings.panel else ("panel",):
            if _icon(sandbox, action, keys.tip(action), 2.3):
                sandbox.act(action)
        if sandbox.app.settings.panel:
            imgui.separator()
            for index, (name, tool) in enumerate(sandbox.tools.items(), 1):
                tip = f"{name.title()}  ({index % 10})\n{tool.hint}"
                if _icon(sandbox, name, tip, 2.3, on=tool is sandbox.tool):
                    sandbox.choose(name)
            imgui.separator()
            for action, possible in (("undo", history.past), ("redo", history.future)):
                if _icon(sandbox, action, keys.tip(action), 2.3, enabled=bool(possible)):
                    sandbox.act(action)
    imgui.pop_style_var()


def tool_options(sandbox: "Sandbox") -> None:
    em, tool, settings = sandbox.app.theme.em, sandbox.tool, sandbox.app.settings
    imgui.push_style_var(imgui.StyleVar.WINDOW_PADDING, (0.7 * em, 0.4 * em))
    with widgets.window("options", (LEFT + 0.5j) * em, flags=_ROW):
        imgui.push_item_width(8 * em)
        imgui.align_text_to_frame_padding()
        imgui.text(next(name for name, each in sandbox.tools.items() if each is tool).title())
        imgui.same_line(0, em)
        if tool is sandbox.creature_tool:
            chosen = widgets.choice(
                "##strategy", sandbox.creature_tool.strategy, list(ABOUT), list(ABOUT.values())
            )
            sandbox.creature_tool.strategy = chosen or sandbox.creature_tool.strategy
            imgui.same_line()
            slider(settings, "creature_size", "##cells", "%d cells")
            imgui.same_line()
        if isinstance(tool, Brush) or tool is sandbox.creature_tool:
            slider(settings, "brush_size", "##size", "Brush %d")
            widgets.tooltip("Brush size  ([ and ])")
            imgui.same_line()
        for action, label in _buttons(sandbox).items():
            action_button(sandbox, label, action)
            imgui.same_line()
        if tool is not sandbox.creature_tool:
            imgui.text_disabled(tool.hint)
        else:
            imgui.text_disabled("Click, or drag to paint a body.")
        imgui.pop_item_width()
    imgui.pop_style_var()


def _buttons(sandbox: "Sandbox") -> dict[str, str]:
    if sandbox.tool is sandbox.stamp:
        return {"library": "Library", "turn": "Turn", "flip": "Flip", "paste": "Paste"}
    if sandbox.tool is sandbox.select:
        labels = {"select_all": "All", "copy": "Copy", "cut": "Cut", "paste": "Paste"}
        return labels | {"delete": "Delete", "identify": "Identify"}
    return {}


def nearest_speed(speed: float) -> int:
    return next(index for index, each in enumerate(SPEEDS) if each >= speed)


def transport(sandbox: "Sandbox", readout: Readout) -> None:
    app, clock = sandbox.app, sandbox.document.live.clock
    em = app.theme.em
    imgui.push_style_var(imgui.StyleVar.WINDOW_PADDING, (0.5 * em, 0.4 * em))
    with widgets.window("time", complex(0.5 * em, app.size[1] - 0.5 * em), 1j, flags=_ROW):
        side = imgui.get_frame_height() / em
        for icon, action in (("play" if clock.paused else "pause", "pause"), ("step", "step")):
            if _icon(sandbox, icon, keys.tip(action), side, on=clock.paused and action == "pause"):
                sandbox.act(action)
            imgui.same_line()
        imgui.set_next_item_width(9 * em)
        words = (
            f"Top: {clock.rate:,.0f}/s" if clock.speed == FLAT_OUT else f"{clock.speed:g} ticks/s"
        )
        flags = imgui.SliderFlags.NO_INPUT
        moved, index = imgui.slider_int(
            "##speed", nearest_speed(clock.speed), 0, len(SPEEDS) - 1, words, flags
        )
        clock.speed = SPEEDS[index] if moved else clock.speed
        widgets.tooltip("Speed  (+ and -)")
        for label, action in (("−", "zoom_out"), ("Fit", "fit"), ("+", "zoom_in")):
            imgui.same_line()
            action_button(sandbox, label, action)
        imgui.same_line(0, em)
        imgui.text(_status(readout))
    imgui.pop_style_var()


def _status(readout: Readout) -> str:
    parts = [f"{readout.rule} on {readout.board.tiling.name}", f"tick {readout.tick:,}"]
    parts.append(f"{readout.population:,} {'seated' if readout.sight else 'alive'}")
    if readout.creatures:
        parts.append(f"{readout.creatures:,} creature{'s' * (readout.creatures > 1)}")
    if (cycle := readout.cycle) and readout.population:
        parts.append(
            f"settled at {cycle.tick:,}"
            if cycle.period == 1
            else f"period {cycle.period} from {cycle.tick:,}"
        )
    return "  ·  ".join(parts)
