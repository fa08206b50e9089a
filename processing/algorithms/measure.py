"""Measures one thing about a site, and gives it as numbers and styled layers."""

from __future__ import annotations

from dataclasses import replace

from ... import workflows
from ...core.progress import Progress
from ...core.text import joined, message
from ...gis.read.layer_inputs import LayerInputs
from ...workflows.outputs import WorkflowResult
from .. import declare
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup
from ..parameters import SURFACES, shared
from ..values import ParameterValues

LOGGED_AS_WARNINGS = ("not_met", "needs_judgement", "not_checked")


class MeasureAlgorithm(PlannerAlgorithm[LayerInputs]):
    """The base of these algorithms, each of which only names its workflow."""

    GROUP = ToolboxGroup.MEASURE

    def measure(self, layers: LayerInputs, progress: Progress) -> WorkflowResult:
        """Calls the workflow."""
        raise NotImplementedError

    def make_request(self, values: ParameterValues) -> LayerInputs:
        return values.layers()

    def run_workflow(self, request: LayerInputs, run: AlgorithmRun) -> Results:
        run.layer_outputs(request)
        measured = self.measure(request, run.progress.part(0, 0.9))
        run.progress.report(0.9, message("Writing the layers"))
        results = run.report(measured)
        for finding in measured.findings:
            log = run.log.warn if finding.status in LOGGED_AS_WARNINGS else run.log.info
            log(joined([f"{finding.clause}:", finding.summary, finding.remedy]))
        return results


class DisturbedAreaAlgorithm(MeasureAlgorithm):
    """Measures the disturbed area, and its cut and fill."""

    ID = "disturbedarea"
    TITLE = message("Disturbed area and earthwork")
    HELP = message(
        "Measures the site, the disturbed area, and the cut and fill inside the limits of "
        "disturbance. Cut and fill need both surfaces.\n"
        "Where no limits are drawn, it drafts them from where the surfaces differ by more than "
        "their noise. It warns of grading or piles outside the limits, of limits outside the site, "
        "and of an offset between the surfaces' datums."
    )
    PARAMETERS = (
        *shared("SITE", "DISTURBANCE", *SURFACES, "STOCKPILES"),
        *shared("WHOLE_SITE", "RULES", "NOISE_FLOOR_FT"),
        declare.new_polygons(
            "OUTPUT", "Disturbed area", "As drawn or as drafted, with the area and volumes."
        ),
        declare.new_polygons(
            "OUTSIDE_LIMITS",
            "Outside the limits or the site",
            "Grading and piles outside the limits, and limits outside the site.",
        ),
    )
    OUTPUTS = declare.number_outputs(
        SITE_SQFT="Site area (sq ft)",
        DISTURBED_SQFT="Disturbed area (sq ft)",
        CUT_CY="Cut (cu yd)",
        FILL_CY="Fill (cu yd)",
        GROSS_CY="Cut plus fill (cu yd)",
        NET_FILL_CY="Fill minus cut (cu yd)",
        OFFSET_FT="Median offset of the proposed surface over untouched ground (ft)",
    )

    def measure(self, layers: LayerInputs, progress: Progress) -> WorkflowResult:
        return workflows.measure.measure_disturbed_area(layers, progress)


class SetbacksAlgorithm(MeasureAlgorithm):
    """Draws the setbacks from water, and judges each stockpile's."""

    ID = "setbacks"
    TITLE = message("Water and stockpile setbacks")
    HELP = message(
        "Draws the zone near lakes, streams and wetlands in which work can require a permit (200 "
        "ft under chapter 105), the zone in which no soil may be piled (25 ft), and where piles "
        "may go.\n"
        "Each pile is judged by its true distance to the nearest road, ditch, lake, stream, pond, "
        "wetland or corridor. A kind of feature with no layer is not checked, unless you state "
        "that there are none."
    )
    PARAMETERS = (
        *shared("SITE", "STOCKPILES", "HYDROGRAPHY", "WETLANDS", "DITCHES", "ROADS"),
        *shared("CORRIDORS", "FLOODPLAINS", "NONE_PRESENT", "RULES", "ROAD_WIDTH_FT"),
        declare.new_polygons("WATER_ZONE", "Water zone", "Drawn to 500 ft beyond the site."),
        declare.new_polygons(
            "STOCKPILE_EXCLUSION", "Stockpile exclusion", "Drawn to 500 ft beyond the site."
        ),
        declare.new_polygons(
            "STOCKPILE_ALLOWED", "Where stockpiles may go", "The site, less the exclusion."
        ),
        declare.new_lines(
            "OUTPUT",
            "Stockpile distances",
            "A dimension line from each pile to the nearest feature.",
        ),
    )
    OUTPUTS = declare.number_outputs(
        VIOLATIONS="Piles that are too near",
        NEAREST_FT="Least distance of any pile (ft)",
        ALLOWED_SQFT="Area where piles may go (sq ft)",
    )

    def measure(self, layers: LayerInputs, progress: Progress) -> WorkflowResult:
        return workflows.measure.measure_setbacks(layers, progress)


class SteepSlopesAlgorithm(MeasureAlgorithm):
    """Finds the slopes that need erosion mat."""

    ID = "steepslopes"
    TITLE = message("Slopes that need matting")
    HELP = message(
        "Finds the built slopes that need matting (4:1 or steeper under chapter 105) as clean "
        "polygons, each with its ratio, percent, height and square yards along the slope.\n"
        "Borderline slopes, natural steep ground, and slopes under walls, riprap or paving are "
        "classes of their own, outside the total. With only the existing ground, it shows what "
        "would need matting if it were rebuilt as steep."
    )
    PARAMETERS = (
        *shared("SITE", *SURFACES, "DISTURBANCE", "WHOLE_SITE", "ARMORED", "RULES"),
        *shared("NOISE_FLOOR_FT", "SLOPE_TOLERANCE_PERCENT", "BORDERLINE_BAND_PERCENT"),
        *shared("LEAST_FACE_SQFT", "LEAST_FACE_RISE_FT"),
        declare.new_polygons(
            "OUTPUT",
            "Steep slopes",
            "The field 'class' holds matting, borderline, natural, armored or outside_limits.",
        ),
    )
    OUTPUTS = declare.number_outputs(
        MATTING_SQFT="Slopes that need matting, in plan (sq ft)",
        MATTING_SQYD="Slopes that need matting, along the slope (sq yd)",
        BORDERLINE_SQFT="Borderline slopes (sq ft)",
        NATURAL_STEEP_SQFT="Natural steep ground (sq ft)",
    )

    def measure(self, layers: LayerInputs, progress: Progress) -> WorkflowResult:
        return workflows.measure.measure_steep_slopes(layers, progress)


DRAINAGE_LAYERS = (
    declare.new_lines(
        "PATHS", "Flow paths", "Drawn downhill. The field 'flow' holds concentrated or sheet."
    ),
    declare.new_polygons(
        "AREAS", "Drainage areas", "The part of the site that takes each outfall or reach."
    ),
    declare.new_points(
        "OUTFALLS", "Outfalls", "Numbered clockwise from north. Inlets on the site count."
    ),
    declare.new_lines(
        "REACHES", "Sheet-flow reaches", "The lengths of boundary that sheet flow crosses."
    ),
    declare.new_polygons(
        "PONDING", "Ponding", "Closed depressions on the site, and just above it."
    ),
    declare.new_polygons("UPSLOPE", "Upslope land", "The off-site land that drains onto the site."),
)


def _before_grading(final: declare.Parameter) -> declare.Parameter:
    return replace(
        final,
        name=f"EXISTING_{final.name}",
        label=message("{layer}, before grading", layer=final.label),
        help=message("Empty unless both surfaces are given."),
        keywords={**final.keywords, "createByDefault": False},
    )


class DrainageAlgorithm(MeasureAlgorithm):
    """Routes the site's runoff to its outfalls."""

    ID = "drainage"
    TITLE = message("Drainage paths and outfalls")
    HELP = message(
        "Routes runoff over the final ground, through culverts and into inlets. It gives flow "
        "paths, drainage areas, numbered outfalls where the flow is concentrated, reaches of "
        "boundary where it leaves as a sheet, and ponding.\n"
        "It follows the off-site land that drains onto the site up to the drainage divide, and "
        "says so if the DEM ends first. With both surfaces, it also gives the drainage before "
        "grading."
    )
    PARAMETERS = (
        *shared("SITE", *SURFACES, "CULVERTS", "INLETS", "DISTURBANCE", "HYDROGRAPHY", "DITCHES"),
        *shared("STORM_PIPES"),
        *shared("RULES", "CHANNEL_ACRES", "CHANNEL_DEPTH_FT", "PONDING_DEPTH_FT"),
        *DRAINAGE_LAYERS,
        *map(_before_grading, DRAINAGE_LAYERS),
    )
    OUTPUTS = (
        *declare.number_outputs(
            OUTFALL_COUNT="Outfalls",
            PONDING_COUNT="Depressions that pond",
            UPSLOPE_ACRES="Off-site land draining onto the site (acres)",
        ),
        *declare.flag_outputs(UPSLOPE_COMPLETE="The DEM holds all of that land"),
    )

    def measure(self, layers: LayerInputs, progress: Progress) -> WorkflowResult:
        return workflows.measure.measure_drainage(layers, progress)
