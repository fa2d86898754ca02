"""Choosing an organ, between two depths."""

from collections.abc import Callable

from slimgui import imgui

from engine.swallow.descent.run import Run
from engine.swallow.descent.stages import offer
from engine.swallow.level import FEWEST_PLAYER_CELLS, Level
from engine.swallow.organs import CARDS, Organ
from engine.swallow.powers import Powers
from game.swallow.overlay.organ_art import colour_of, draw_organ
from game.ui import widgets
from game.ui.dialogs import Dialog
from game.ui.painter import Painter
from game.ui.theme import Theme, faded

_CARD_EMS = 13.5


class OrganOffer(Dialog):
    title = "Grow an organ"
    width = 44
    closable = False

    def __init__(
        self,
        run: Run,
        below: Level,
        choose: Callable[[Organ | None], None],
        pause: Callable[[], None],
    ) -> None:
        """The level `below` is the one that is about to be played."""
        self._run = run
        self._below = below
        self._choose = choose
        self._pause = pause
        self._organs = offer(run)

    def dismiss(self) -> None:
        self._pause()

    def lay_out(self, theme: Theme) -> None:
        run = self._run
        imgui.text_wrapped(self._terms())
        imgui.spacing()
        for index, width in widgets.grid(len(self._organs), max(len(self._organs), 1)):
            organ = self._organs[index]
            size = complex(width, _CARD_EMS * theme.em)
            if widgets.button(f"##{organ}", size=size, enabled=run.can_afford_organ):
                self._choose(organ)
            if index == 0 and run.can_afford_organ:
                self.focus_last_control()
            _draw_card(Painter.in_window(theme), organ, 1.0 if run.can_afford_organ else 0.4)
        imgui.spacing()
        if widgets.menu_item(theme, "Go on without one", f"keep {run.cells} cells"):
            self._choose(None)
        if not (self._organs and run.can_afford_organ):
            self.focus_last_control()

    def _terms(self) -> str:
        """Return what an organ costs, and what that would leave for the depth below."""
        run, below = self._run, self._below
        if not self._organs:
            return "You have every organ that you have unlocked."
        if not run.can_afford_organ:
            return f"One costs {run.price} cells, and with {run.cells} you cannot spare them."
        left = run.cells - run.price
        price = "Your first is free."
        if run.price:
            price = f"One costs {run.price} of your {run.cells} cells, which leaves {left}."
        assert below.hazard is not None
        hazard = below.hazard.title.lower()
        toll = Powers(run.organs).toll(below.toll)
        ahead = f"Next: {hazard}, where a cut costs {toll}."
        if left - toll < FEWEST_PLAYER_CELLS:
            ahead += " One cut would then kill you."
        return f"{price} {ahead}"


def _draw_card(painter: Painter, organ: Organ, opacity: float) -> None:
    """Draw on the button that was just laid out."""
    theme, em = painter.theme, painter.em
    low, high = widgets.last_box()
    top = complex((low.real + high.real) / 2, low.imag)
    card = CARDS[organ]
    draw_organ(painter, organ, top + 3.9j * em, 3 * em, opacity)
    heading = faded(colour_of(organ), opacity)
    painter.text(top + 7.4j * em, card.title, heading, 1.4, anchor=0.5, bold=True)
    wrap = high.real - low.real - 1.6 * em
    painter.text(top + 9.5j * em, card.line, faded(theme.text, opacity), anchor=0.5, wrap=wrap)
