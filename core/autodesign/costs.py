"""What a proposed control costs, roughly, so that the dearer of two can be given up first."""

from collections.abc import Mapping

from ..analysis.controls.trap_sections import TRAP_DEPTH_FT
from ..model.columns import DEPTH_IN
from ..model.control_types import Takeoff
from ..model.plan import Feature
from ..units import CUFT_PER_CY, INCHES_PER_FOOT

SQFT_PER_SQYD = 9
# For one pay unit. They are this project's own round figures, of the order of dollars, and serve
# only to rank controls for which the plan has no price.
RELATIVE_COSTS = {
    Takeoff.LENGTH: 4,
    Takeoff.COUNT: 150,
    Takeoff.AREA: 1,
    Takeoff.EXCAVATION: 15,
    Takeoff.MAT: 2.5,
    Takeoff.STONE: 70,
    Takeoff.NONE: 0,
}


def cost(control: Feature, prices: Mapping[str, float]) -> float:
    """Returns a control's quantity in plan times its unit price, or else its relative cost."""
    kind, shape = control.control_type, control.geometry
    depth_ft = (control.detail(DEPTH_IN) or 0) / INCHES_PER_FOOT or TRAP_DEPTH_FT
    quantity = shape.area / SQFT_PER_SQYD
    if kind.takeoff in (Takeoff.EXCAVATION, Takeoff.STONE):
        quantity = shape.area * depth_ft / CUFT_PER_CY
    elif kind.takeoff in (Takeoff.LENGTH, Takeoff.COUNT):
        quantity = shape.length if kind.takeoff is Takeoff.LENGTH else 1
    return float(quantity * prices.get(kind.key, RELATIVE_COSTS[kind.takeoff]))
