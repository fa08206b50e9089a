"""Measures one thing about a site, and gives it as numbers and styled layers."""

from __future__ import annotations

from ... import workflows
from ...core.progress import Progress
from ...core.text import joined, message
from ...gis.read.layer_inputs import LayerInputs
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup, as_outputs
from ..declarations import (
    LINES,
    POINTS,
    POLYGONS,
    Parameter,
    flag_outputs,
    new_layer,
    number_outputs,
)
from ..parameters import SURFACES, shared
from ..values import ParameterValues

LOGGED_AS_WARNINGS = ("not_met", "needs_judgement", "not_checked")


class MeasureAlgorithm(PlannerAlgorithm[LayerInputs]):
    """The base of these algorithms, each of which only names its workflow."""

    GROUP = ToolboxGroup.MEASURE

    def measure(self, layers: LayerInputs, progress: Progress) -> workflows.measure.MeasuredLayers:
        """Calls the workflow."""
        raise NotImplementedError

    def make_request(self, values: ParameterValues) -> LayerInputs:
        return values.layers()

    def run_workflow(self, request: LayerInputs, run: AlgorithmRun) -> Results:
        outputs = run.layer_outputs(request)
        measured = self.measure(request, run.progress.part(0, 0.9))
        run.log.add_notes(measured.notes)
        run.progress.report(0.9, message("Writing the layers"))
        outputs.write(measured.tables)
        for finding in measured.findings:
            log = run.log.warn if finding.status in LOGGED_AS_WARNINGS else run.log.info
            log(joined([f"{finding.clause}:", finding.summary, finding.remedy]))
        return as_outputs(measured.figures)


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
        new_layer(
            "OUTPUT",
            message("Disturbed area"),
            message("As drawn or as drafted, with the area and volumes."),
            type=POLYGONS,
        ),
        new_layer(
            "OUTSIDE_LIMITS",
            message("Outside the limits or the site"),
            message("Grading and piles outside the limits, and limits outside the site."),
            type=POLYGONS,
        ),
    )
    OUTPUTS = number_outputs(
        SITE_SQFT=message("Site area (sq ft)"),
        DISTURBED_SQFT=message("Disturbed area (sq ft)"),
        CUT_CY=message("Cut (cu yd)"),
        FILL_CY=message("Fill (cu yd)"),
        GROSS_CY=message("Cut plus fill (cu yd)"),
        NET_FILL_CY=message("Fill minus cut (cu yd)"),
        OFFSET_FT=message("Median offset of the proposed surface over untouched ground (ft)"),
    )

    def measure(self, layers: LayerInputs, progress: Progress) -> workflows.measure.MeasuredLayers:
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
        new_layer(
            "WATER_ZONE",
            message("Water zone"),
            message("Drawn to 500 ft beyond the site."),
            type=POLYGONS,
        ),
        new_layer(
            "STOCKPILE_EXCLUSION",
            message("Stockpile exclusion"),
            message("Drawn to 500 ft beyond the site."),
            type=POLYGONS,
        ),
        new_layer(
            "STOCKPILE_ALLOWED",
            message("Where stockpiles may go"),
            message("The site, less the exclusion."),
            type=POLYGONS,
        ),
        new_layer(
            "OUTPUT",
            message("Stockpile distances"),
            message("A dimension line from each pile to the nearest feature."),
            type=LINES,
        ),
    )
    OUTPUTS = number_outputs(
        VIOLATIONS=message("Piles that are too near"),
        NEAREST_FT=message("Least distance of any pile (ft)"),
        ALLOWED_SQFT=message("Area where piles may go (sq ft)"),
    )

    def measure(self, layers: LayerInputs, progress: Progress) -> workflows.measure.MeasuredLayers:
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
        new_layer(
            "OUTPUT",
            message("Steep slopes"),
            message(
                "The field 'class' holds matting, borderline, natural, armored or outside_limits."
            ),
            type=POLYGONS,
        ),
    )
    OUTPUTS = number_outputs(
        MATTING_SQFT=message("Slopes that need matting, in plan (sq ft)"),
        MATTING_SQYD=message("Slopes that need matting, along the slope (sq yd)"),
        BORDERLINE_SQFT=message("Borderline slopes (sq ft)"),
        NATURAL_STEEP_SQFT=message("Natural steep ground (sq ft)"),
    )

    def measure(self, layers: LayerInputs, progress: Progress) -> workflows.measure.MeasuredLayers:
        return workflows.measure.measure_steep_slopes(layers, progress)


DRAINAGE_LAYERS = (
    new_layer(
        "PATHS",
        message("Flow paths"),
        message("Drawn downhill. The field 'flow' holds concentrated or sheet."),
        type=LINES,
    ),
    new_layer(
        "AREAS",
        message("Drainage areas"),
        message("The part of the site that takes each outfall or reach."),
        type=POLYGONS,
    ),
    new_layer(
        "OUTFALLS",
        message("Outfalls"),
        message("Numbered clockwise from north. Inlets on the site count."),
        type=POINTS,
    ),
    new_layer(
        "REACHES",
        message("Sheet-flow reaches"),
        message("The lengths of boundary that sheet flow crosses."),
        type=LINES,
    ),
    new_layer(
        "PONDING",
        message("Ponding"),
        message("Closed depressions on the site, and just above it."),
        type=POLYGONS,
    ),
    new_layer(
        "UPSLOPE",
        message("Upslope land"),
        message("The off-site land that drains onto the site."),
        type=POLYGONS,
    ),
)


def _before_grading(final: Parameter) -> Parameter:
    return new_layer(
        f"EXISTING_{final.name}",
        message("{layer}, before grading", layer=final.label),
        message("Empty unless both surfaces are given."),
        createByDefault=False,
        **final.keywords,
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
        *shared("RULES", "CHANNEL_ACRES", "CHANNEL_DEPTH_FT", "PONDING_DEPTH_FT"),
        *DRAINAGE_LAYERS,
        *map(_before_grading, DRAINAGE_LAYERS),
    )
    OUTPUTS = (
        *number_outputs(
            OUTFALL_COUNT=message("Outfalls"),
            PONDING_COUNT=message("Depressions that pond"),
            UPSLOPE_ACRES=message("Off-site land draining onto the site (acres)"),
        ),
        *flag_outputs(UPSLOPE_COMPLETE=message("The DEM holds all of that land")),
    )

    def measure(self, layers: LayerInputs, progress: Progress) -> workflows.measure.MeasuredLayers:
        return workflows.measure.measure_drainage(layers, progress)


ALGORITHMS = (DisturbedAreaAlgorithm, SetbacksAlgorithm, SteepSlopesAlgorithm, DrainageAlgorithm)
