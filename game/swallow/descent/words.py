"""A run and its depths, in words."""

from engine.life.rules import parse_rule
from engine.swallow.descent.run import DEPTHS, Result, Run
from engine.swallow.organs import CARDS
from game.swallow.overlay.hud import clock_face


def kind_of(run: Run) -> str:
    """Return what sets a run apart, such as "Daily 2026-12-31" or "Harder 2", if anything."""
    if run.day:
        return f"Daily {run.day}"
    return f"Harder {run.tier}" if run.tier else ""


def fate_of(result: Result) -> str:
    return result.lost or "You swallowed the Leviathan"


def line_of(result: Result) -> str:
    """Return one line that tells a friend how a run went."""
    run = result.run
    cleared = DEPTHS if result.lost is None else run.depth - 1
    ladder = ("▼" * cleared + "×" + "·" * DEPTHS)[:DEPTHS]
    which = kind_of(run) if run.day else f"{kind_of(run)} seed {run.seed}".strip()
    parts = [
        f"Squirm Descent ({which})  {ladder}  depth {run.depth} of {DEPTHS}",
        f"{run.score:,} points in {clock_face(run.seconds)}",
        ", ".join(CARDS[organ].title for organ in run.organs) or "no organs",
        fate_of(result).replace("You were", "I was").replace("You", "I").replace("you", "me"),
    ]
    return "  |  ".join(parts)


def rule_in_words(text: str) -> str:
    """Return what a rule does, such as "Born with 3 live neighbours; survives with 2 or 3."."""
    rule = parse_rule(text).rule
    survives = f"survives with {_counts(rule.survival)}" if rule.survival else "never survives"
    return f"Born with {_counts(rule.birth)} live neighbours; {survives}."


def _counts(counts: frozenset[int]) -> str:
    *others, last = sorted(counts)
    if not others:
        return str(last)
    if len(others) > 2 and last - others[0] == len(others):
        return f"{others[0]} to {last}"
    return f"{', '.join(map(str, others))} or {last}"
