"""When Life will next reach a place, as a bot reckons it from what is on the screen."""

import math

from engine.swallow.inputs import Danger, Front, Observation


def seconds_until_life(seen: Observation, place: complex, reach: float) -> float:
    """Return how long after the observation Life comes within `reach` of a place, or infinity."""
    times = [_until_danger(danger, place, reach, seen.front) for danger in seen.dangers]
    if seen.front is not None:
        times.append(_until_front(seen.front, place, reach))
    return min(times, default=math.inf)


def _until_danger(danger: Danger, place: complex, reach: float, front: Front | None) -> float:
    starts = max(danger.starts_in, 0)
    way = place - danger.at
    reach += danger.radius
    if abs(way) < reach:
        return starts
    if front is not None:  # It will spread from there.
        return starts + (abs(way) - reach) / front.speed if front.speed else math.inf

    speed = abs(danger.velocity)
    if speed == 0:
        return math.inf
    along_lane = way / danger.velocity * speed
    if along_lane.real < 0 or abs(along_lane.imag) > reach:
        return math.inf
    run = along_lane.real - math.sqrt(reach**2 - along_lane.imag**2)
    arrives = starts + run / speed
    return arrives if arrives < danger.ends_in else math.inf


def _until_front(front: Front, place: complex, reach: float) -> float:
    if len(front.alive) == 0:
        return math.inf
    distance = float(abs(front.alive - place).min())
    if distance < reach:
        return 0.0
    if front.speed == 0:
        return math.inf
    is_going_away = len(front.dying) > 0 and abs(front.dying - place).min() < distance
    if is_going_away:
        return math.inf
    return (distance - reach) / front.speed
