"""Whole runs of the Descent by bots, and what went on in them."""

from collections import Counter
from dataclasses import dataclass, field

from engine.creatures.record import Mode
from engine.swallow.bots.playing import first_affordable, ticks_of
from engine.swallow.bots.roll import BOTS
from engine.swallow.descent.run import Run
from engine.swallow.descent.stages import match_for, outcome
from engine.swallow.events import PLAYER, Bite, Blast, Cut, Flinch, Gulp
from game.content.levels import depth_levels
from tests.pens import blocks_itself

TICKS_PER_SAMPLE = 6
STILL_TILES = 1.5  # Whoever stays this near to one place is not getting anywhere,
FAR_TILES = 8  # which is being stuck if it wants to be this far from there, in open water.


class StuckWatch:
    """The longest that any creature of a match has been stuck, in seconds."""

    def __init__(self, match):
        self.longest = 0.0
        self.where = None
        self._match = match
        self._since = {}  # By serial: where it was, and when.

    def sample(self):
        match = self._match
        now = match.arena.seconds
        hunters = [hunter.number for hunter in (match.player, *match.rivals)]
        for number in hunters + match.stock.everybody:
            body = match.world.creatures[number]
            place, since = self._since.get(int(body.serial), (body.lead, now))
            if abs(body.lead - place) > STILL_TILES or not self._is_trying(body, number in hunters):
                place, since = complex(body.lead), now
            self._since[int(body.serial)] = (place, since)
            if now - since > self.longest:
                self.longest = now - since
                self.where = (
                    match.level.name,
                    round(now),
                    number in hunters,
                    int(body.mode),
                    place,
                )

    def _is_trying(self, body, is_hunter):
        """Whether it is eating, or is trying to get somewhere that it should be able to."""
        if not is_hunter:
            return body.strain > 0
        if body.mode != Mode.ROAM:
            return body.mode != Mode.OPEN
        goal = complex(body.destination)
        return abs(goal - body.lead) > FAR_TILES and self._match.arena.floor.clearance(goal) > 2


@dataclass
class Record:
    """What one run came to."""

    depth: int = 0
    lost: str | None = None
    organs: tuple = ()
    score: int = 0
    seconds: float = 0.0
    longest_stuck: float = 0.0
    stuck_where: object = None
    counts: Counter = field(default_factory=Counter)
    depths: list = field(default_factory=list)  # Seconds, cells left and cuts, for each.


def play_depth(match, bot, record):
    """Play a match to its end, and add what happened to the record."""
    counts = record.counts
    watch = StuckWatch(match)
    promised = 0
    was_open = blocked = False
    for events in ticks_of(match, bot):
        body = match.player.body
        mode = int(body.mode)
        if mode == Mode.SHUT and was_open:
            counts["shuts"] += 1
            promised = len(match.player._shutting_on.inside)
        for event in events:
            promised = _count(event, promised, counts)
        if was_open and mode != Mode.OPEN:
            counts["pens"] += 1
            was_rescued = mode == Mode.ROAM and bool(body.wants_pen_open)
            counts["blocked pens"] += blocked or was_rescued
            blocked = False
        was_open = mode == Mode.OPEN
        if match.world.tick % TICKS_PER_SAMPLE == 0:
            blocked |= blocks_itself(match.world, match.player.number)
            watch.sample()
    if watch.longest > record.longest_stuck:
        record.longest_stuck, record.stuck_where = watch.longest, watch.where
    record.depths.append((round(match.seconds), match.player.whole_cells, match.player.tally.cuts))


def _count(event, promised, counts):
    """Count one event, and return how many the pen is still expected to catch."""
    if isinstance(event, Blast):
        counts["blasts"] += 1
    if getattr(event, "hunter", None) != PLAYER:
        return promised
    if isinstance(event, Gulp):
        counts["prey"] += event.prey
        counts["points"] += event.points
        counts["poison"] += event.toxic
        counts["shards"] += event.shards
        counts["doubled"] += event.doubled
        counts["true counts"] += event.prey + event.toxic + event.shards == promised
        return 0
    if isinstance(event, Cut):
        counts["cuts"] += 1
        counts["cells cut"] += event.cells
    elif isinstance(event, Bite):
        counts["cells from Life"] += event.cells
    elif isinstance(event, Flinch):
        counts["flinches"] += 1
    return promised


def descend(bot, seed, organs=None):
    """Return the record of a run. Given `organs`, the bot has those all along, and no others."""
    run = Run(seed=seed) if organs is None else Run(seed=seed, organs=organs, pool=())
    record = Record()
    while True:
        match = match_for(run, depth_levels())
        play_depth(match, BOTS[bot](run.depth_seed), record)
        following = outcome(run, match)
        if not isinstance(following, Run):
            break
        run = following.choose(first_affordable(following))
    ended = following.run
    record.depth, record.lost, record.organs = ended.depth, following.lost, ended.organs
    record.score, record.seconds = ended.score, ended.seconds
    return record
