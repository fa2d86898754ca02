"""The class that runs each form of hazard."""

from engine.swallow.hazard_kind import Form
from engine.swallow.hazards.hazard import Hazard
from engine.swallow.hazards.patches import Creep, Mines, Nettles, Storms, Waves
from engine.swallow.hazards.ships import Bursts, Darts, Ships, Traffic

FORMS: dict[Form, type[Hazard]] = {
    "ships": Ships,
    "traffic": Traffic,
    "darts": Darts,
    "bursts": Bursts,
    "creep": Creep,
    "mines": Mines,
    "waves": Waves,
    "storms": Storms,
    "nettles": Nettles,
}
