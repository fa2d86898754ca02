"""What a software renderer gives up, and in what order, to keep a frame within its budget.

Costs are estimates, in milliseconds of one core running Mesa's llvmpipe. They do not read a
clock, so the same world always gets the same picture.
"""

from game.look.picture import Picture

_BUDGET = 18.0
# For a million pixels, and for a thousand instances.
_TILES, _LEAN_TILES, _JELLY = (13.0, 2.4), (7.5, 2.2), (15.0, 1.2)
_LIGHT = 6.0  # For a million pixels.
_SPILL = 5  # How many times their own area tiles light up.
_RESPONSE, _DIMMING = 0.25, 0.05
_LEAN_FROM, _LEAN_UNTIL = 0.3, 0.05
_DARK_FROM, _DARK_UNTIL = 0.6, 0.2


class QualityBudget:
    """First the faintest afterglow goes, then bevels, then the light, then the rest of the glow.

    What has gone comes back only when there is room to spare, so that nothing flickers.
    """

    def __init__(self) -> None:
        self.faintest = 0.0  # Less afterglow than this is not drawn.
        self.lean = False
        self.light = 1.0
        self._dark = False

    def account(self, picture: Picture) -> None:
        screen = picture.view.size[0] * picture.view.size[1] / 1e6
        tiles = sum(len(each.instances) for each in filter(None, [*picture.mosaic, picture.cells]))

        def area(count: int) -> float:
            return min(count * picture.view.zoom**2 / 1e6, screen)

        def cost(*, lean: bool, light: float) -> float:
            parts = ((tiles, _LEAN_TILES if lean else _TILES), (len(picture.patches), _JELLY))
            drawn = sum(area(count) * fill + count / 1e3 * setup for count, (fill, setup) in parts)
            return (drawn + light * _LIGHT * area(_SPILL * tiles)) / _BUDGET

        excess = min(cost(lean=self.lean, light=self.light) - 1, 1)
        self.faintest = min(max(self.faintest + _RESPONSE * excess, 0.0), 0.95)
        roomy = self.faintest < _DARK_UNTIL and cost(lean=True, light=1) < 0.9
        self._dark = self.faintest > _DARK_FROM or (self._dark and not roomy)
        self.light = min(max(self.light + (-_DIMMING if self._dark else _DIMMING), 0.0), 1.0)
        roomy = self.faintest < _LEAN_UNTIL and cost(lean=False, light=1) < 0.8
        self.lean = self.faintest > _LEAN_FROM or (self.lean and not roomy)
