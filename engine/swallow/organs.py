"""The organs that a body can grow in the Descent. `engine.swallow.powers` makes them work."""

from enum import StrEnum
from typing import NamedTuple


class Organ(StrEnum):
    """Saved runs and the JSON of `squirm swallow` hold these names."""

    LURE = "lure"
    FOOT = "foot"
    GUT = "gut"
    HIDE = "hide"
    MAGNET = "magnet"
    PUPS = "pups"
    FANG = "fang"
    REFLEX = "reflex"
    HUSK = "husk"
    SIEVE = "sieve"
    GAMBLER = "gambler"
    SHOCK = "shock"


class OrganCard(NamedTuple):
    title: str
    line: str  # What it does.


CARDS = {
    Organ.LURE: OrganCard("Lure", "Prey near your open pen drift into it."),
    Organ.FOOT: OrganCard("Foot", "Your open pen crawls toward your sheepdog."),
    Organ.GUT: OrganCard("Gut", "Life feeds you three times as well."),
    Organ.HIDE: OrganCard("Thick hide", "Cuts cost 30% less."),
    Organ.MAGNET: OrganCard("Homing flesh", "A cut arm swims back to you by itself."),
    Organ.PUPS: OrganCard("Pups", "Two pups run beside your sheepdog, and turn back strays."),
    Organ.FANG: OrganCard("Fang", "Your sheepdog bites Life dead, once every 6 seconds."),
    Organ.REFLEX: OrganCard("Reflex", "Once in each depth, your pen shuts before it is cut."),
    Organ.HUSK: OrganCard("Husk", "Each gulp leaves a husk. Hazards aim at it for 8 seconds."),
    Organ.SIEVE: OrganCard("Sieve", "Your pen draws toxic prey. Each is food, and counts as two."),
    Organ.GAMBLER: OrganCard("Gambler", "A gulp with Life close by pays double. Cuts cost more."),
    Organ.SHOCK: OrganCard("Shock", "A gulp of 4 or more blasts away the Life all round you."),
}
