"""erosion:peakflow

erosion:traveltime

erosion:soilloss
"""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputString,
    QgsProcessingParameterBoolean,
)

from ...core import wording
from ...core.analysis.hydrology.travel_time import LONGEST_SHEET_FT, FlowRegime, FlowSegment
from ...core.errors import InputError
from ...core.model.notes import Notes
from ...core.model.settings import MAX_RAIN_IN, Methods
from ...core.progress import Progress
from ...core.text import joined, message
from ...core.threads import on_python_thread
from ...gis.read.layer_inputs import TableInput
from ...gis.translation import shown, tr
from ..algorithm import (
    CapturingAlgorithm,
    InCalculateGroup,
    Parameters,
    PlannerAlgorithm,
    Results,
    log_notes,
)
from ..layer_outputs import LayerOutputs
from ..parameters import SOIL_LOSS_TERMS, Shapes, helped, made_required, number, parameter
from ..values import Values

if TYPE_CHECKING:
    from ...core.model.result_table import ResultTable


TINY, HUGE = 0.0001, 10**6


class PeakFlowAlgorithm(InCalculateGroup, PlannerAlgorithm):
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
        from ...core.analysis.hydrology.peak_flow import beyond_limits, peak_cfs, runoff_in

        values = Values(self, parameters, context)
        acres, cn = values.required("AREA_ACRES", 0.0001, 10**6), values.required("CN", 1, 100)
        tc_hours, rain_in = (
            values.required("TC_HOURS", 0.01, 200),
            values.required("RAIN_IN", 0, MAX_RAIN_IN),
        )
        if not (distribution := values.methods().distribution):
            raise InputError(message("DISTRIBUTION is blank: give MSE3, MSE4, TYPE_II or NOAA_C."))
        if passed := list(beyond_limits(acres, cn, tc_hours)):
            feedback.pushWarning(
                tr(
                    "{area} is outside the method's limits: {causes}.",
                    area=message("The area"),
                    causes=wording.listed(passed),
                )
            )
        return {
            "RUNOFF_IN": round(float(runoff_in(rain_in, cn)), 4),
            "PEAK_CFS": round(peak_cfs(acres, cn, tc_hours, rain_in, distribution), 4),
        }


class TravelTimeAlgorithm(InCalculateGroup, PlannerAlgorithm):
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
        segments = [each for regime in FlowRegime if (each := _segment(regime, values))]
        if not segments:
            raise InputError(
                message("The path has no length: give SHEET_FT, SHALLOW_FT or CHANNEL_FT.")
            )
        results = {"TC_HOURS": round(sum(segment.hours for segment in segments), 4)}
        for segment in segments:
            results[f"{segment.regime.name}_HOURS"] = round(segment.hours, 4)
            results[f"{segment.regime.name}_FPS"] = round(segment.velocity_fps, 3)
        return results


def _segment(regime: FlowRegime, values: Values) -> FlowSegment | None:
    longest_ft = LONGEST_SHEET_FT if regime is FlowRegime.SHEET else HUGE
    if not (length_ft := values.within(f"{regime.name}_FT", 0, longest_ft)):
        return None
    percent = values.required(f"{regime.name}_PERCENT", TINY, 200)
    if regime is FlowRegime.SHALLOW:
        return FlowSegment(regime, length_ft, percent, is_paved=values.flag("PAVED"))
    n = values.required(f"{regime.name}_N", TINY, 1)
    if regime is FlowRegime.SHEET:
        return FlowSegment(
            regime, length_ft, percent, n, values.required("RAIN_IN", TINY, MAX_RAIN_IN)
        )
    area_sqft, wetted_ft = (
        values.required(name, TINY, HUGE) for name in ("SECTION_SQFT", "WETTED_FT")
    )
    return FlowSegment(regime, length_ft, percent, n, section_sqft=area_sqft, wetted_ft=wetted_ft)


@dataclass(frozen=True)
class SoilLossRequest:
    schedule: TableInput
    county: str
    methods: Methods
    percent: float
    length_ft: float
    k: float
    rules_path: Path | None


class SoilLossAlgorithm(InCalculateGroup, CapturingAlgorithm):
    ID = "soilloss"

    def displayName(self) -> str:
        return tr("Soil loss")

    def shortHelpString(self) -> str:
        return tr(
            "Works the Universal Soil Loss Equation through a dated schedule of cover, for one "
            "slope, and gives the soil loss and the discharge of the worst 12 months. Over the "
            "limit, it gives the smallest changes that comply.\n"
            "It is not the Wisconsin DNR's spreadsheet, and may not agree with it."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.addParameter(made_required(parameter("SCHEDULE")))
        self.add_inputs("COUNTY")
        for each in (
            number("K_FACTOR", tr("Soil erodibility, K"), tr("Of the soil that is laid bare.")),
            number("SLOPE_PERCENT", tr("Slope (%)"), tr("The equation is not used above 33.")),
            number("SLOPE_LENGTH_FT", tr("Slope length (ft)"), tr("Of overland flow, in plan.")),
        ):
            self.addParameter(each)
        self.add_inputs(*SOIL_LOSS_TERMS, "RULES")
        self.add_layer(
            "OUTPUT", tr("Soil loss by period"), Shapes.Vector, tr("Every factor of every period.")
        )
        self.add_numbers(
            SOIL_LOSS=tr("Soil loss in the worst 12 months (tons per acre)"),
            DISCHARGE=tr("Sediment discharge in those months (tons per acre)"),
            LS=tr("Slope factor, LS"),
            BREAK_AT_FT=tr("To comply: the longest slope (ft)"),
        )
        for name, label in (
            ("STABILIZE_BY", tr("To comply: the latest date to stabilize")),
            ("PRACTICE", tr("To comply: the least practice to add")),
            ("STATUS", tr("met, not_met or needs_judgement")),
        ):
            self.addOutput(QgsProcessingOutputString(name, label))

    def capture(self, values: Values) -> SoilLossRequest:
        if (schedule := values.table("SCHEDULE")) is None:
            raise InputError(
                message("There is no schedule of cover: give SCHEDULE, or fill in the plan's.")
            )
        slope = (
            values.required("SLOPE_PERCENT", 0, 200),
            values.required("SLOPE_LENGTH_FT", 1, 5000),
        )
        k, county = values.required("K_FACTOR", 0.001, 1), values.text("COUNTY")
        return SoilLossRequest(schedule, county, values.methods(), *slope, k, values.path("RULES"))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        problem, notes = self.captured, Notes()
        sinks = LayerOutputs(self, parameters, context, problem.schedule.path)
        table, results, verdict = on_python_thread(lambda: _solve(problem, notes))
        layers = sinks.write({"OUTPUT": table})
        self.written = sinks.files
        log_notes(notes, feedback)
        (feedback.pushInfo if results["STATUS"] == "met" else feedback.pushWarning)(shown(verdict))
        return results | layers


def _solve(problem: SoilLossRequest, notes: Notes) -> tuple["ResultTable", Results, str]:
    from ...core.analysis.soil_loss.usle import UsleSlope
    from ...core.checks.soil_loss import check_slope
    from ...core.documents.layers.drainage import soil_loss_periods_table
    from ...core.storage.rule_file import load_rules
    from ...gis.read.calculation_tables import checked_periods

    rules, methods = load_rules(problem.rules_path), problem.methods
    rows = checked_periods(problem.schedule, methods, rules, notes)
    slope = UsleSlope(problem.percent, problem.length_ft, problem.k, methods.ls_method)
    calculation, remedies, finding = check_slope(slope, rows, problem.county, methods, rules, notes)
    # Two changes that work only together would mislead as separate outputs.
    alone = [
        each for each in remedies if not (each.practice and (each.stabilize_by or each.longest_ft))
    ]
    results = {
        "SOIL_LOSS": round(calculation.soil_loss_tons, 4),
        "DISCHARGE": round(calculation.discharge_tons, 4),
        "LS": round(slope.ls, 4),
        "STATUS": finding.status.value,
        "STABILIZE_BY": next(
            (each.stabilize_by.isoformat() for each in alone if each.stabilize_by), None
        ),
        "BREAK_AT_FT": next((each.longest_ft for each in alone if each.longest_ft), None),
        "PRACTICE": next((each.practice.key for each in alone if each.practice), None),
    }
    return soil_loss_periods_table(calculation), results, joined([finding.summary, finding.remedy])
