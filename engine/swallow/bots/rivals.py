"""The minds of rivals. They herd, heedless of Life, and now and then stalk a smaller player."""

from functools import partial

from engine.creatures.record import Creature, Mode
from engine.swallow.bots.herder import Herder
from engine.swallow.bots.roll import SKILLED
from engine.swallow.inputs import Controls
from engine.swallow.match import Match
from engine.swallow.observing import observe
from engine.swallow.rivalry import gap_between

# Gaps between its skin and the player's.
_STALKING_GAP_TILES = 16
_LUNGING_GAP_TILES = 2

# The course of a stalk.
_WARNING_TICKS = 50  # It stands still for these first, and they wait while the player digests.
_MOST_STALKING_TICKS = 150  # Unless it has lunged by then.
_MOST_LUNGING_TICKS = 40
_REST_TICKS = 420  # Before it may stalk again,
_SEEKING_TICKS = 600  # and so many more before it comes looking for the player.
_PAUSE_SECONDS = 1.0  # Before it goes back to opening its pen for prey.


class RivalMind:
    """The source of controls for the hunter at one `place` in a match's list."""

    def __init__(self, match: Match, place: int) -> None:
        self._hunter = match.hunters[place]
        self._player = match.player
        self._look = partial(observe, match, place)
        self._sees = match.arena.floor.sees
        self._bot = Herder(match.seed + place, SKILLED._replace(watches=0.0))
        self._ticks_stalked = 0
        self._has_lunged = False  # In this stalk.
        self._ticks_to_rest = _REST_TICKS // 2

    def act(self) -> Controls:
        """Return its controls for one tick."""
        if not self._hunter.is_free:
            return Controls(0j)
        herding = self._bot.act(self._look)  # The bot keeps watching, even while it is overruled.
        self._ticks_to_rest -= 1
        is_bigger = self._hunter.whole_cells > self._player.whole_cells
        if not (is_bigger and self._player.is_free and self._ticks_to_rest <= 0):
            self._ticks_stalked = 0
            return herding

        body = self._hunter.body
        victim = self._player.body
        is_roaming = body.mode == Mode.ROAM
        if self._ticks_stalked > 0 or (is_roaming and self._notices(body, victim)):
            return self._stalk(body, victim)
        if is_roaming and self._ticks_to_rest < -_SEEKING_TICKS:
            self._bot.rest(_PAUSE_SECONDS)
            return Controls(complex(victim.lead))
        return herding

    def _notices(self, body: Creature, victim: Creature) -> bool:
        is_near = gap_between(body, victim) < _STALKING_GAP_TILES
        return is_near and self._sees(complex(body.lead), complex(victim.lead))

    def _stalk(self, body: Creature, victim: Creature) -> Controls:
        """Return the controls for a tick of a stalk: a warning, a chase, and then a lunge."""
        if self._ticks_stalked == 0:
            self._has_lunged = False
        if self._ticks_stalked < _WARNING_TICKS:
            is_rooted = victim.mode in (Mode.SHUT, Mode.GULP)
            self._ticks_stalked = 1 if is_rooted else self._ticks_stalked + 1
            return Controls(complex(body.lead), stalk=True)

        self._ticks_stalked += 1
        if self._is_stalk_over(body):
            self._ticks_stalked = 0
            self._ticks_to_rest = _REST_TICKS
            self._bot.rest(_PAUSE_SECONDS)
            return Controls(complex(victim.lead))
        if gap_between(body, victim) < _LUNGING_GAP_TILES:
            self._has_lunged = True
        return Controls(complex(victim.lead), held=self._has_lunged, stalk=True)

    def _is_stalk_over(self, body: Creature) -> bool:
        """Return whether it has run out of time, or has had its lunge cut short."""
        if body.mode == Mode.OPEN:
            return body.mode_ticks > _MOST_LUNGING_TICKS
        return self._has_lunged or self._ticks_stalked > _MOST_STALKING_TICKS


class RivalMinds:
    """A mind for each of a match's rivals."""

    def __init__(self, match: Match) -> None:
        self._minds = [RivalMind(match, place) for place in range(1, len(match.hunters))]

    def against(self, player: Controls) -> list[Controls]:
        """Return every hunter's controls for one tick, given the player's."""
        return [player, *(mind.act() for mind in self._minds)]
