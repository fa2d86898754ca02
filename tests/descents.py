"""Whole runs of the Descent by bots, and what went on in them."""

from collections import Counter
from dataclasses import dataclass, field

from engine.creatures.record import Mode
from engine.swallow.bots.playing import first_affordable, ticks_of
from engine.swallow.bots.roll import BOTS
from engine.swallow.descent.run import Run
from engine.swallow.descent.stages import match_for, outcome
from engine.swallow.events import PLAYER, Bite, Cut, Gulp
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


class PenWatch:
    """Counts the player's pens, those that block themselves, and those that catch their count."""

    def __init__(self, match, counts):
        self._match = match
        self._counts = counts
        self._mode = Mode.ROAM
        self._is_blocked = False
        self._promised = set()  # Those who were counted when the pen was let go,
        self._free = set()  # and all who were free then.

    def follow(self):
        """Call it after every tick."""
        match, counts = self._match, self._counts
        body = match.player.body
        before, self._mode = self._mode, Mode(body.mode)
        if self._mode == Mode.OPEN and match.world.tick % TICKS_PER_SAMPLE == 0:
            self._is_blocked |= blocks_itself(match.world, match.player.number)
        if before == Mode.OPEN != self._mode:
            was_untangled = self._mode == Mode.ROAM and bool(body.wants_pen_open)
            counts["pens"] += 1
            counts["blocked pens"] += self._is_blocked or was_untangled
            self._is_blocked = False
        if before == Mode.OPEN and self._mode == Mode.SHUT:
            self._promised = set(match.player._shutting_on.inside)
            self._free = set(match.others(match.player))
        if before == Mode.SHUT != self._mode:
            counts["shuts"] += 1
            caught = self._free - set(match.others(match.player))
            mine = {each for each in caught if match.world.creatures[each].captor == body.number}
            counts["true counts"] += mine == self._promised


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
    pens = PenWatch(match, record.counts)
    stuck = StuckWatch(match)
    for events in ticks_of(match, bot):
        pens.follow()
        for event in events:
            count_event(event, record.counts)
        if match.world.tick % TICKS_PER_SAMPLE == 0:
            stuck.sample()
    if stuck.longest > record.longest_stuck:
        record.longest_stuck, record.stuck_where = stuck.longest, stuck.where
    player = match.player
    record.depths.append((round(match.seconds), player.whole_cells, player.tally.cuts))


def count_event(event, counts):
    if getattr(event, "hunter", None) != PLAYER:
        return
    if isinstance(event, Gulp):
        counts["prey"] += event.prey
        counts["points"] += event.points
        counts["shards"] += event.shards
    elif isinstance(event, Cut):
        counts["cuts"] += 1
        counts["cells cut"] += event.cells
    elif isinstance(event, Bite):
        counts["cells from Life"] += event.cells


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
