"""erosion:traveltime"""

from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProcessingParameterBoolean

from ...core.errors import InputError
from ...core.measure.hydrology.travel import LONGEST_SHEET_FT, Regime, Segment
from ...core.model.methods import MOST_RAIN_IN
from ...core.progress import Progress
from ...core.text import say
from ..base import Parameters, PlannerAlgorithm, Results
from ..calculation_parameters import number
from ..defining import helped
from ..groups import InCalculateGroup
from ..text import tr
from ..values import Values

TINY, HUGE = 0.0001, 10**6


class TravelTime(InCalculateGroup, PlannerAlgorithm):
    ID = "traveltime"

    def displayName(self) -> str:
        return tr("Time of concentration")

    def shortHelpString(self) -> str:
        return tr(
            "Adds the travel times of sheet, shallow and channel flow, as on worksheet 3 of TR-55. "
            "Leave a length blank where the path has no such flow."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        needed = tr("Needed with that flow's length.")
        for name, label, text in (
            ("SHEET_FT", tr("Sheet flow: length (ft)"), tr("Up to 300, and usually 100.")),
            ("SHEET_PERCENT", tr("Sheet flow: slope (%)"), needed),
            (
                "SHEET_N",
                tr("Sheet flow: roughness, n"),
                tr("0.011 if bare or paved, 0.24 in dense grass."),
            ),
            ("RAIN_IN", tr("2-year, 24-hour rain (in)"), needed),
            ("SHALLOW_FT", tr("Shallow flow: length (ft)"), tr("From there to a channel.")),
            ("SHALLOW_PERCENT", tr("Shallow flow: slope (%)"), needed),
            ("CHANNEL_FT", tr("Channel: length (ft)"), tr("From there to the outlet.")),
            ("CHANNEL_PERCENT", tr("Channel: slope (%)"), needed),
            ("CHANNEL_N", tr("Channel: roughness, n"), needed),
            ("SECTION_SQFT", tr("Channel: area of the flow (sq ft)"), needed),
            ("WETTED_FT", tr("Channel: wetted perimeter (ft)"), needed),
        ):
            self.addParameter(number(name, label, text, optional=True))
        paved = QgsProcessingParameterBoolean(
            "PAVED", tr("The shallow flow is on paving"), False, True
        )
        self.addParameter(helped(paved, tr("It is then a quarter faster.")))
        self.add_numbers(
            TC_HOURS=tr("Time of concentration (hours)"),
            SHEET_HOURS=tr("In sheet flow (hours)"),
            SHALLOW_HOURS=tr("In shallow flow (hours)"),
            CHANNEL_HOURS=tr("In the channel (hours)"),
            SHEET_FPS=tr("Velocity in sheet flow (ft/s)"),
            SHALLOW_FPS=tr("Velocity in shallow flow (ft/s)"),
            CHANNEL_FPS=tr("Velocity in the channel (ft/s)"),
        )

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        values = Values(self, parameters, context)
        segments = [each for regime in Regime if (each := _segment(regime, values))]
        if not segments:
            raise InputError(
                say("The path has no length: give SHEET_FT, SHALLOW_FT or CHANNEL_FT.")
            )
        results = {"TC_HOURS": round(sum(segment.hours for segment in segments), 4)}
        for segment in segments:
            results[f"{segment.regime.name}_HOURS"] = round(segment.hours, 4)
            results[f"{segment.regime.name}_FPS"] = round(segment.velocity_fps, 3)
        return results


def _segment(regime: Regime, values: Values) -> Segment | None:
    longest_ft = LONGEST_SHEET_FT if regime is Regime.SHEET else HUGE
    if not (length_ft := values.within(f"{regime.name}_FT", 0, longest_ft)):
        return None
    percent = values.required(f"{regime.name}_PERCENT", TINY, 200)
    if regime is Regime.SHALLOW:
        return Segment(regime, length_ft, percent, is_paved=values.flag("PAVED"))
    n = values.required(f"{regime.name}_N", TINY, 1)
    if regime is Regime.SHEET:
        return Segment(
            regime, length_ft, percent, n, values.required("RAIN_IN", TINY, MOST_RAIN_IN)
        )
    area_sqft, wetted_ft = (
        values.required(name, TINY, HUGE) for name in ("SECTION_SQFT", "WETTED_FT")
    )
    return Segment(regime, length_ft, percent, n, section_sqft=area_sqft, wetted_ft=wetted_ft)
