"""The chart of sediment discharge against its limit."""

from dataclasses import dataclass
from datetime import date

from ...analysis.soil_loss.drainage_areas import SoilLoss
from ...model.grid import Floats
from ...model.rules import Threshold

MAX_CURVES = 6


@dataclass(frozen=True)
class DischargeChart:
    """The discharge of the worst areas, over the 12 months up to each day."""

    curves: dict[str, tuple[list[date], Floats]]
    limit: float


def discharge_chart(loss: SoilLoss, rule: Threshold) -> DischargeChart | None:
    curves = {
        each.area.discharge.area_name(): (calculation.days, calculation.running_discharge)
        for each, calculation in loss.calculated[:MAX_CURVES]
    }
    return DischargeChart(curves, rule.limit) if curves else None
