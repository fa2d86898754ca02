"""The strip above the arena: goal, progress, score, size, hearts and time."""

from engine.swallow.match import Match
from game.swallow.snapshot import MatchSnapshot
from game.ui.painter import Painter
from game.ui.theme import faded

HEIGHT = 3.0  # Ems.
_BANNER = 7.0  # Seconds.


def clock_face(seconds: float) -> str:
    return f"{int(seconds) // 60}:{int(seconds) % 60:02}"


def draw_hud(painter: Painter, width: int, match: Match, standing: MatchSnapshot) -> None:
    theme, em, level = painter.theme, painter.em, match.level
    line = 0.5j * HEIGHT * em
    painter.box(0j, width + 2 * line, faded(theme.paper, 0.85))
    painter.text(line + 5.6 * em, level.brief, theme.text, 1.15, anchor=0.5j, bold=True)
    if level.goal != "none":
        start = level.cells if level.goal == "grow" else 0
        done = min(max((match.progress - start) / (level.amount - start), 0), 1)
        painter.box(2 * line, 2 * line + width * done + 0.2j * em, theme.accent)
        after = 6.6 * em + painter.measure(level.brief, 1.15, bold=True).real
        count = f"{min(match.progress, level.amount)} / {level.amount}"
        painter.text(
            line + after,
            count * (level.goal != "rival"),
            theme.accent,
            1.15,
            anchor=0.5j,
            bold=True,
        )
    left = level.seconds - match.seconds
    figures = [
        (
            "Time",
            clock_face(max(left, 0) + 0.999 if level.seconds else match.seconds),
            0 < left < 10,
        ),
        ("Score", f"{match.score:,}", False),
        ("Size", str(standing.cells), standing.cells < 95),
    ]
    if level.goal == "race" and standing.rivals:
        figures.append(
            (
                "Rival",
                str(standing.rivals[0].swallowed),
                standing.rivals[0].swallowed > match.swallowed,
            )
        )
    at = line + width - 5.2 * em
    for name, value, urgent in figures:
        painter.text(at - 0.3 * em, name, theme.quiet, 0.9, anchor=1 + 0.5j)
        painter.text(
            at, value, theme.danger if urgent else theme.text, 1.35, anchor=0.5j, bold=True
        )
        at -= 7.6 * em
    for heart in range(level.hearts if "toxic" in level.prey else 0):
        colour = theme.danger if heart < match.hearts else faded(theme.text, 0.16)
        painter.heart(at + (2.4 - 1.7 * heart) * em, 0.65 * em, colour)


def draw_banner(painter: Painter, size: tuple[int, int], match: Match) -> None:
    """The level's one idea, while it starts."""
    if (opacity := min(1.0, 2 * (_BANNER - match.seconds))) > 0:
        at, theme = complex(size[0] / 2, (HEIGHT + 1.2) * painter.em), painter.theme
        painter.text(at, match.level.title, faded(theme.text, opacity), 2.2, anchor=0.5, bold=True)
        painter.label(
            at + 3j * painter.em, match.level.idea, theme.text, 1.15, anchor=0.5, opacity=opacity
        )
