"""Every bot, by name."""

from collections.abc import Callable
from functools import partial

from engine.swallow.bots.bot import QUICK, Bot, Limits
from engine.swallow.bots.cheats import Camper, Rammer
from engine.swallow.bots.herder import Herder, Skill
from engine.swallow.bots.simple import ChaseBot, RandomBot, SpamBot

SKILLED = Skill(QUICK, rest=0.5)

# These three have a person's limits.
NOVICE = Skill(
    Limits(lag=0.4, tremor=2.6, speed=55),
    rest=1.3,
    foresight=0.2,
    circles=False,
    timing=0.3,
    strays=0.35,
    fumbles=0.35,
    notices_poison=0.5,
    watches=0.6,
)
AVERAGE = Skill(
    Limits(lag=0.35, tremor=1.6, speed=85),
    rest=0.7,
    foresight=0.6,
    timing=0.2,
    strays=0.2,
    fumbles=0.15,
    notices_poison=0.8,
    watches=0.8,
)
EXPERT = Skill(
    Limits(lag=0.3, tremor=0.8, speed=150),
    rest=0.25,
    foresight=0.9,
    timing=0.1,
    strays=0.05,
    fumbles=0.05,
    notices_poison=0.95,
    watches=0.93,
)

# Each makes a bot from a seed.
BOTS: dict[str, Callable[[int], Bot]] = {
    "skilled": partial(Herder, skill=SKILLED),
    "novice": partial(Herder, skill=NOVICE),
    "average": partial(Herder, skill=AVERAGE),
    "expert": partial(Herder, skill=EXPERT),
    "ram": partial(Rammer, skill=AVERAGE),
    "camp": partial(Camper, skill=AVERAGE),
    "spam": partial(SpamBot, limits=AVERAGE.limits),
    "chase": ChaseBot,
    "random": RandomBot,
    "idle": Bot,
}
