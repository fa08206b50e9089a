"""erosion:peakflow"""

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ...core import wording
from ...core.errors import InputError
from ...core.model.methods import MOST_RAIN_IN
from ...core.progress import Progress
from ...core.text import say
from ..base import Parameters, PlannerAlgorithm, Results
from ..calculation_parameters import number
from ..defining import helped, made_required
from ..groups import InCalculateGroup
from ..parameters import parameter
from ..text import tr
from ..values import Values


class PeakFlow(InCalculateGroup, PlannerAlgorithm):
    ID = "peakflow"

    def displayName(self) -> str:
        return tr("Peak flow")

    def shortHelpString(self) -> str:
        return tr(
            "Gives the runoff of a 24-hour storm from the curve number, and its peak from the NRCS "
            "unit hydrograph. The peak is not routed through any pond.\n"
            "Outside the method's limits it still answers, with a warning."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        for each in (
            number("AREA_ACRES", tr("Drainage area (acres)"), tr("Up to 2,000.")),
            number("CN", tr("Curve number"), tr("From 40 to 100. It is not rounded.")),
            number("TC_HOURS", tr("Time of concentration (hours)"), tr("From 0.1 to 10.")),
            number("RAIN_IN", tr("24-hour rain (in)"), tr("The storm's whole depth.")),
            made_required(helped(parameter("DISTRIBUTION"), tr("MSE3, MSE4, TYPE_II or NOAA_C."))),
        ):
            self.addParameter(each)
        self.add_numbers(RUNOFF_IN=tr("Runoff (in)"), PEAK_CFS=tr("Peak flow (cfs)"))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        from ...core.measure.hydrology.peaks import beyond_limits, peak_cfs, runoff_in

        values = Values(self, parameters, context)
        acres, cn = values.required("AREA_ACRES", 0.0001, 10**6), values.required("CN", 1, 100)
        tc_hours, rain_in = (
            values.required("TC_HOURS", 0.01, 200),
            values.required("RAIN_IN", 0, MOST_RAIN_IN),
        )
        if not (distribution := values.methods().distribution):
            raise InputError(say("DISTRIBUTION is blank: give MSE3, MSE4, TYPE_II or NOAA_C."))
        if passed := list(beyond_limits(acres, cn, tc_hours)):
            feedback.pushWarning(
                tr(
                    "{area} is outside the method's limits: {causes}.",
                    area=say("The area"),
                    causes=wording.listed(passed),
                )
            )
        return {
            "RUNOFF_IN": round(float(runoff_in(rain_in, cn)), 4),
            "PEAK_CFS": round(peak_cfs(acres, cn, tc_hours, rain_in, distribution), 4),
        }
