"""The calculators, which take typed numbers and no site: peak flow, travel time and soil loss."""

from __future__ import annotations

from dataclasses import replace

from ... import workflows
from ...core.analysis.hydrology.travel_time import LONGEST_SHEET_FT, FlowRegime, FlowSegment
from ...core.errors import InputError
from ...core.model.settings import MAX_RAIN_IN
from ...core.text import joined, message
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup, as_outputs
from ..declarations import NO_SHAPE, flag, new_layer, number, number_outputs, text_outputs
from ..parameters import SHARED, SOIL_LOSS_METHODS, shared
from ..values import ParameterValues

# The ends of a range that only keeps out what the arithmetic cannot take.
TINY, HUGE = 0.0001, 10**6


class PeakFlowAlgorithm(PlannerAlgorithm["workflows.calculators.PeakFlowRequest"]):
    """Gives a storm's runoff and its peak, by the NRCS methods."""

    ID = "peakflow"
    GROUP = ToolboxGroup.CALCULATE
    TITLE = message("Peak flow")
    HELP = message(
        "Gives the runoff of a 24-hour storm from the curve number, and its peak from the NRCS "
        "unit hydrograph. The peak is not routed through any pond.\n"
        "Outside the method's limits it still answers, with a warning."
    )
    PARAMETERS = (
        number(
            "AREA_ACRES", message("Drainage area (acres)"), message("Up to 2,000."), optional=False
        ),
        number(
            "CN",
            message("Curve number"),
            message("From 40 to 100. It is not rounded."),
            optional=False,
        ),
        number(
            "TC_HOURS",
            message("Time of concentration (hours)"),
            message("From 0.1 to 10."),
            optional=False,
        ),
        number(
            "RAIN_IN",
            message("24-hour rain (in)"),
            message("The storm's whole depth."),
            optional=False,
        ),
        replace(
            SHARED["DISTRIBUTION"],
            help=message("MSE3, MSE4, TYPE_II or NOAA_C."),
            optional=False,
            advanced=False,
        ),
    )
    OUTPUTS = number_outputs(RUNOFF_IN=message("Runoff (in)"), PEAK_CFS=message("Peak flow (cfs)"))

    def make_request(self, values: ParameterValues) -> workflows.calculators.PeakFlowRequest:
        request = workflows.calculators.PeakFlowRequest(
            area_acres=values.required("AREA_ACRES", TINY, HUGE),
            curve_number=values.required("CN", 1, 100),
            tc_hours=values.required("TC_HOURS", 0.01, 200),
            rain_in=values.required("RAIN_IN", 0, MAX_RAIN_IN),
            distribution=values.distribution(),
        )
        if not request.distribution:
            raise InputError(
                message("{DISTRIBUTION} is blank: give MSE3, MSE4, TYPE_II or NOAA_C.")
            )
        return request

    def run_workflow(
        self, request: workflows.calculators.PeakFlowRequest, run: AlgorithmRun
    ) -> Results:
        result = workflows.calculators.calculate_peak_flow(request)
        run.log.add_notes(result.notes)
        return {"RUNOFF_IN": result.runoff_in, "PEAK_CFS": result.peak_cfs}


class TravelTimeAlgorithm(PlannerAlgorithm[list[FlowSegment]]):
    """Gives the time of concentration of one flow path, by TR-55."""

    ID = "traveltime"
    GROUP = ToolboxGroup.CALCULATE
    TITLE = message("Time of concentration")
    HELP = message(
        "Adds the travel times of sheet, shallow and channel flow, as on worksheet 3 of TR-55. "
        "Leave a length blank where the path has no such flow."
    )
    PARAMETERS = (
        number(
            "SHEET_FT", message("Sheet flow: length (ft)"), message("Up to 300, and usually 100.")
        ),
        number(
            "SHEET_PERCENT",
            message("Sheet flow: slope (%)"),
            message("Needed with that flow's length."),
        ),
        number(
            "SHEET_N",
            message("Sheet flow: roughness, n"),
            message("0.011 if bare or paved, 0.24 in dense grass."),
        ),
        number(
            "RAIN_IN",
            message("2-year, 24-hour rain (in)"),
            message("Needed with that flow's length."),
        ),
        number(
            "SHALLOW_FT", message("Shallow flow: length (ft)"), message("From there to a channel.")
        ),
        number(
            "SHALLOW_PERCENT",
            message("Shallow flow: slope (%)"),
            message("Needed with that flow's length."),
        ),
        number("CHANNEL_FT", message("Channel: length (ft)"), message("From there to the outlet.")),
        number(
            "CHANNEL_PERCENT",
            message("Channel: slope (%)"),
            message("Needed with that flow's length."),
        ),
        number(
            "CHANNEL_N",
            message("Channel: roughness, n"),
            message("Needed with that flow's length."),
        ),
        number(
            "SECTION_SQFT",
            message("Channel: area of the flow (sq ft)"),
            message("Needed with that flow's length."),
        ),
        number(
            "WETTED_FT",
            message("Channel: wetted perimeter (ft)"),
            message("Needed with that flow's length."),
        ),
        flag(
            "PAVED",
            message("The shallow flow is on paving"),
            message("It is then a quarter faster."),
        ),
    )
    OUTPUTS = number_outputs(
        TC_HOURS=message("Time of concentration (hours)"),
        SHEET_HOURS=message("In sheet flow (hours)"),
        SHALLOW_HOURS=message("In shallow flow (hours)"),
        CHANNEL_HOURS=message("In the channel (hours)"),
        SHEET_FPS=message("Velocity in sheet flow (ft/s)"),
        SHALLOW_FPS=message("Velocity in shallow flow (ft/s)"),
        CHANNEL_FPS=message("Velocity in the channel (ft/s)"),
    )

    def make_request(self, values: ParameterValues) -> list[FlowSegment]:
        return [segment for regime in FlowRegime if (segment := _segment(regime, values))]

    def run_workflow(self, request: list[FlowSegment], run: AlgorithmRun) -> Results:
        return as_outputs(workflows.calculators.calculate_travel_time(request))


def _segment(regime: FlowRegime, values: ParameterValues) -> FlowSegment | None:
    """A length that is blank or 0 means that the path has no such flow."""
    max_length_ft = LONGEST_SHEET_FT if regime is FlowRegime.SHEET else HUGE
    if not (length_ft := values.within(f"{regime.name}_FT", 0, max_length_ft)):
        return None
    percent = values.required(f"{regime.name}_PERCENT", TINY, 200)
    if regime is FlowRegime.SHALLOW:
        return FlowSegment(regime, length_ft, percent, is_paved=values.flag("PAVED"))
    n = values.required(f"{regime.name}_N", TINY, 1)
    if regime is FlowRegime.SHEET:
        rain_in = values.required("RAIN_IN", TINY, MAX_RAIN_IN)
        return FlowSegment(regime, length_ft, percent, n, rain_in)
    area_sqft = values.required("SECTION_SQFT", TINY, HUGE)
    wetted_ft = values.required("WETTED_FT", TINY, HUGE)
    return FlowSegment(regime, length_ft, percent, n, section_sqft=area_sqft, wetted_ft=wetted_ft)


class SoilLossAlgorithm(PlannerAlgorithm["workflows.calculators.SoilLossRequest"]):
    """Gives one slope's soil loss and discharge, by the Universal Soil Loss Equation."""

    ID = "soilloss"
    GROUP = ToolboxGroup.CALCULATE
    TITLE = message("Soil loss")
    HELP = message(
        "Works the Universal Soil Loss Equation through a dated schedule of cover, for one slope, "
        "and gives the soil loss and the discharge of the worst 12 months. Over the limit, it "
        "gives the smallest changes that comply.\n"
        "It is not the Wisconsin DNR's spreadsheet, and may not agree with it."
    )
    PARAMETERS = (
        replace(SHARED["SCHEDULE"], optional=False),
        SHARED["COUNTY"],
        number(
            "K_FACTOR",
            message("Soil erodibility, K"),
            message("Of the soil that is laid bare."),
            optional=False,
        ),
        number(
            "SLOPE_PERCENT",
            message("Slope (%)"),
            message("The equation is not used above 33."),
            optional=False,
        ),
        number(
            "SLOPE_LENGTH_FT",
            message("Slope length (ft)"),
            message("Of overland flow, in plan."),
            optional=False,
        ),
        *shared(*SOIL_LOSS_METHODS, "RULES"),
        new_layer(
            "OUTPUT",
            message("Soil loss by period"),
            message("Every factor of every period."),
            type=NO_SHAPE,
        ),
    )
    OUTPUTS = (
        *number_outputs(
            SOIL_LOSS=message("Soil loss in the worst 12 months (tons per acre)"),
            DISCHARGE=message("Sediment discharge in those months (tons per acre)"),
            LS=message("Slope factor, LS"),
            BREAK_AT_FT=message("To comply: the longest slope (ft)"),
        ),
        *text_outputs(
            STABILIZE_BY=message("To comply: the latest date to stabilize"),
            PRACTICE=message("To comply: the least practice to add"),
            STATUS=message("met, not_met or needs_judgement"),
        ),
    )

    def make_request(self, values: ParameterValues) -> workflows.calculators.SoilLossRequest:
        if (schedule := values.table("SCHEDULE")) is None:
            raise InputError(
                message("There is no schedule of cover: give {SCHEDULE}, or fill in the plan's.")
            )
        return workflows.calculators.SoilLossRequest(
            schedule=schedule,
            slope_percent=values.required("SLOPE_PERCENT", 0, 200),
            length_ft=values.required("SLOPE_LENGTH_FT", 1, 5000),
            k_factor=values.required("K_FACTOR", 0.001, 1),
            county=values.text("COUNTY"),
            methods=values.methods(),
            rules_path=values.path("RULES"),
        )

    def run_workflow(
        self, request: workflows.calculators.SoilLossRequest, run: AlgorithmRun
    ) -> Results:
        outputs = run.layer_outputs(request.schedule)
        result = workflows.calculators.calculate_soil_loss(request)
        outputs.write({"OUTPUT": result.periods})
        run.log.add_notes(result.notes)
        finding = result.finding
        log = run.log.info if finding.status == "met" else run.log.warn
        log(joined([finding.summary, finding.remedy]))
        return {
            "SOIL_LOSS": result.soil_loss_tons,
            "DISCHARGE": result.discharge_tons,
            "LS": result.ls_factor,
            "STATUS": finding.status.value,
            "STABILIZE_BY": result.stabilize_by and result.stabilize_by.isoformat(),
            "BREAK_AT_FT": result.max_length_ft,
            "PRACTICE": result.practice,
        }


ALGORITHMS = (PeakFlowAlgorithm, TravelTimeAlgorithm, SoilLossAlgorithm)
