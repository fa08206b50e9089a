"""The calculators, which take no site: peak flow, travel time, pond routing and soil loss."""

from __future__ import annotations

from dataclasses import replace

from ... import workflows
from ...core.analysis.hydrology.travel_time import LONGEST_SHEET_FT, FlowRegime, FlowSegment
from ...core.errors import InputError
from ...core.model.settings import MAX_RAIN_IN
from ...core.text import joined, message
from .. import declare
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup, as_outputs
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
        declare.required_number("AREA_ACRES", "Drainage area (acres)", "Up to 2,000."),
        declare.required_number("CN", "Curve number", "From 40 to 100. It is not rounded."),
        declare.required_number("TC_HOURS", "Time of concentration (hours)", "From 0.1 to 10."),
        declare.required_number("RAIN_IN", "24-hour rain (in)", "The storm's whole depth."),
        replace(
            SHARED["DISTRIBUTION"],
            help=message("MSE3, MSE4, TYPE_II or NOAA_C."),
            optional=False,
            advanced=False,
        ),
    )
    OUTPUTS = declare.number_outputs(RUNOFF_IN="Runoff (in)", PEAK_CFS="Peak flow (cfs)")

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
        return run.report(workflows.calculators.calculate_peak_flow(request))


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
        declare.number("SHEET_FT", "Sheet flow: length (ft)", "Up to 300, and usually 100."),
        declare.number("SHEET_PERCENT", "Sheet flow: slope (%)", "Needed with that flow's length."),
        declare.number(
            "SHEET_N", "Sheet flow: roughness, n", "0.011 if bare or paved, 0.24 in dense grass."
        ),
        declare.number("RAIN_IN", "2-year, 24-hour rain (in)", "Needed with that flow's length."),
        declare.number("SHALLOW_FT", "Shallow flow: length (ft)", "From there to a channel."),
        declare.number(
            "SHALLOW_PERCENT", "Shallow flow: slope (%)", "Needed with that flow's length."
        ),
        declare.number("CHANNEL_FT", "Channel: length (ft)", "From there to the outlet."),
        declare.number("CHANNEL_PERCENT", "Channel: slope (%)", "Needed with that flow's length."),
        declare.number("CHANNEL_N", "Channel: roughness, n", "Needed with that flow's length."),
        declare.number(
            "SECTION_SQFT", "Channel: area of the flow (sq ft)", "Needed with that flow's length."
        ),
        declare.number(
            "WETTED_FT", "Channel: wetted perimeter (ft)", "Needed with that flow's length."
        ),
        declare.flag("PAVED", "The shallow flow is on paving", "It is then a quarter faster."),
    )
    OUTPUTS = declare.number_outputs(
        TC_HOURS="Time of concentration (hours)",
        SHEET_HOURS="In sheet flow (hours)",
        SHALLOW_HOURS="In shallow flow (hours)",
        CHANNEL_HOURS="In the channel (hours)",
        SHEET_FPS="Velocity in sheet flow (ft/s)",
        SHALLOW_FPS="Velocity in shallow flow (ft/s)",
        CHANNEL_FPS="Velocity in the channel (ft/s)",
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


class RoutePondAlgorithm(PlannerAlgorithm["workflows.calculators.RoutePondRequest"]):
    """Routes one hydrograph through one pond, by the storage-indication method."""

    ID = "routepond"
    GROUP = ToolboxGroup.CALCULATE
    TITLE = message("Route a pond")
    HELP = message(
        "Routes an inflow hydrograph through a pond, a trap or a basin by the storage-indication "
        "(level-pool) method, and gives the peak outflow and the high water. A review's "
        "calculations print both tables for each pond, so that you can redo them here.\n"
        "Both tables are linear between rows. The step is the inflow's own, or a shorter one "
        "where that would change the answer. If the water rises above the last row, the run "
        "stops and says that the pond overtops."
    )
    PARAMETERS = (
        declare.table(
            "STORAGE",
            "Stage, storage and outflow",
            "A table or a spreadsheet with the columns 'stage_ft', 'storage_cuft' and "
            "'outflow_cfs'. Storage may be in acre-feet, if its heading says so.",
            optional=False,
        ),
        declare.table(
            "INFLOW",
            "Inflow hydrograph",
            "A table or a spreadsheet with the columns 'minutes' (or 'hours') and 'cfs'. The "
            "times need not be evenly spaced.",
            optional=False,
        ),
        declare.number(
            "START_FT",
            "Stage of the standing water (ft)",
            "For a wet pond whose table begins at its bottom. Blank is the table's lowest stage.",
        ),
        declare.new_table(
            "OUTPUT", "Routed hydrograph", "The inflow, outflow, stage and storage at each time."
        ),
    )
    OUTPUTS = declare.number_outputs(
        PEAK_CFS="Peak outflow (cfs)",
        PEAK_STAGE_FT="High water (ft)",
        PEAK_MINUTES="Time of the peak (minutes)",
    )

    def make_request(self, values: ParameterValues) -> workflows.calculators.RoutePondRequest:
        storage, inflow = values.table("STORAGE"), values.table("INFLOW")
        if storage is None or inflow is None:
            raise InputError(message("A table is missing: give both {STORAGE} and {INFLOW}."))
        return workflows.calculators.RoutePondRequest(storage, inflow, values.number("START_FT"))

    def run_workflow(
        self, request: workflows.calculators.RoutePondRequest, run: AlgorithmRun
    ) -> Results:
        run.layer_outputs(request.storage, request.inflow)
        return run.report(workflows.calculators.route_pond(request))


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
        declare.required_number(
            "K_FACTOR", "Soil erodibility, K", "Of the soil that is laid bare."
        ),
        declare.required_number("SLOPE_PERCENT", "Slope (%)", "The equation is not used above 33."),
        declare.required_number(
            "SLOPE_LENGTH_FT", "Slope length (ft)", "Of overland flow, in plan."
        ),
        *shared(*SOIL_LOSS_METHODS, "RULES"),
        declare.new_table("OUTPUT", "Soil loss by period", "Every factor of every period."),
    )
    OUTPUTS = (
        *declare.number_outputs(
            SOIL_LOSS="Soil loss in the worst 12 months (tons per acre)",
            DISCHARGE="Sediment discharge in those months (tons per acre)",
            LS="Slope factor, LS",
            BREAK_AT_FT="To comply: the longest slope (ft)",
        ),
        *declare.text_outputs(
            STABILIZE_BY="To comply: the latest date to stabilize",
            PRACTICE="To comply: the least practice to add",
            STATUS="met, not_met or needs_judgement",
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
        run.layer_outputs(request.schedule)
        result = workflows.calculators.calculate_soil_loss(request)
        results, (finding,) = run.report(result), result.findings
        log = run.log.info if finding.status == "met" else run.log.warn
        log(joined([finding.summary, finding.remedy]))
        return results
