"""An algorithm that gives numbers and styled layers.

erosion:disturbedarea

erosion:setbacks

erosion:steepslopes

erosion:drainage
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProcessingOutputBoolean

from ...core.progress import Progress
from ...core.text import joined
from ...gis.translation import shown, tr
from ..algorithm import InMeasureGroup, Parameters, Results, SiteAlgorithm
from ..layer_outputs import LayerOutputs
from ..parameters import DRAINAGE_SETTINGS, LINES, POINTS, POLYGONS, SLOPE_SETTINGS, SURFACES

if TYPE_CHECKING:
    from ...core.analysis.figures import Figures
    from ...core.analysis.site_analysis import SiteAnalysis
    from ...core.model.findings import Finding
    from ...core.model.result_table import ResultTable


LOGGED_AS_WARNINGS = ("not_met", "needs_judgement", "not_checked")


@dataclass(frozen=True)
class MeasuredLayers:
    figures: "Figures"
    tables: Mapping[str, "ResultTable"]
    """By the name of their output."""
    findings: list["Finding"]


class LayerAlgorithm(InMeasureGroup, SiteAlgorithm):
    def measure(self, analysis: "SiteAnalysis") -> MeasuredLayers:
        raise NotImplementedError

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        sinks = LayerOutputs(self, parameters, context, self.job)
        outcome = self.with_survey(self.measure, feedback, progress.part(0, 0.9))
        progress.report(0.9, tr("Writing the layers"))
        layers = sinks.write(outcome.tables)
        self.written = sinks.files
        for finding in outcome.findings:
            log = (
                feedback.pushWarning if finding.status in LOGGED_AS_WARNINGS else feedback.pushInfo
            )
            log(shown(joined([f"{finding.clause}:", finding.summary, finding.remedy])))
        return {name.upper(): value for name, value in outcome.figures.items()} | layers


class DisturbedAreaAlgorithm(LayerAlgorithm):
    ID = "disturbedarea"

    def displayName(self) -> str:
        return tr("Disturbed area and earthwork")

    def shortHelpString(self) -> str:
        return tr(
            "Measures the site, the disturbed area, and the cut and fill inside the limits of "
            "disturbance. Cut and fill need both surfaces.\n"
            "Where no limits are drawn, it drafts them from where the surfaces differ by more than "
            "their noise. It warns of grading or piles outside the limits, of limits outside the "
            "site, and of an offset between the surfaces' datums."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs(
            "SITE", "DISTURBANCE", *SURFACES, "STOCKPILES", "WHOLE_SITE", "RULES", "NOISE_FLOOR_FT"
        )
        self.add_layer(
            "OUTPUT",
            tr("Disturbed area"),
            POLYGONS,
            tr("As drawn or as drafted, with the area and volumes."),
        )
        self.add_layer(
            "OUTSIDE_LIMITS",
            tr("Outside the limits or the site"),
            POLYGONS,
            tr("Grading and piles outside the limits, and limits outside the site."),
        )
        self.add_numbers(
            SITE_SQFT=tr("Site area (sq ft)"),
            DISTURBED_SQFT=tr("Disturbed area (sq ft)"),
            CUT_CY=tr("Cut (cu yd)"),
            FILL_CY=tr("Fill (cu yd)"),
            GROSS_CY=tr("Cut plus fill (cu yd)"),
            NET_FILL_CY=tr("Fill minus cut (cu yd)"),
            OFFSET_FT=tr("Median offset of the proposed surface over untouched ground (ft)"),
        )

    def measure(self, analysis: "SiteAnalysis") -> MeasuredLayers:
        from ...core.analysis import figures
        from ...core.checks.limits import check_limits
        from ...core.documents.layers import site

        tables = {
            "OUTPUT": site.limits_table(analysis),
            "OUTSIDE_LIMITS": site.outside_limits_table(analysis),
        }
        return MeasuredLayers(
            figures.earthwork_figures(analysis),
            tables,
            list(check_limits(analysis, analysis.rules)),
        )


class SetbacksAlgorithm(LayerAlgorithm):
    ID = "setbacks"

    def displayName(self) -> str:
        return tr("Water and stockpile setbacks")

    def shortHelpString(self) -> str:
        return tr(
            "Draws the zone near lakes, streams and wetlands in which work can require a permit "
            "(200 ft under chapter 105), the zone in which no soil may be piled (25 ft), and "
            "where piles may go.\n"
            "Each pile is judged by its true distance to the nearest road, ditch, lake, stream, "
            "pond, wetland or corridor. A kind of feature with no layer is not checked, unless you "
            "state that there are none."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs(
            "SITE",
            "STOCKPILES",
            "HYDROGRAPHY",
            "WETLANDS",
            "DITCHES",
            "ROADS",
            "CORRIDORS",
            "FLOODPLAINS",
        )
        self.add_inputs("NONE_PRESENT", "RULES", "ROAD_WIDTH_FT")
        self.add_layer(
            "WATER_ZONE", tr("Water zone"), POLYGONS, tr("Drawn to 500 ft beyond the site.")
        )
        self.add_layer(
            "STOCKPILE_EXCLUSION",
            tr("Stockpile exclusion"),
            POLYGONS,
            tr("Drawn to 500 ft beyond the site."),
        )
        self.add_layer(
            "STOCKPILE_ALLOWED",
            tr("Where stockpiles may go"),
            POLYGONS,
            tr("The site, less the exclusion."),
        )
        self.add_layer(
            "OUTPUT",
            tr("Stockpile distances"),
            LINES,
            tr("A dimension line from each pile to the nearest feature."),
        )
        self.add_numbers(
            VIOLATIONS=tr("Piles that are too near"),
            NEAREST_FT=tr("Least distance of any pile (ft)"),
            ALLOWED_SQFT=tr("Area where piles may go (sq ft)"),
        )

    def measure(self, analysis: "SiteAnalysis") -> MeasuredLayers:
        from ...core.analysis import figures
        from ...core.checks.stockpiles import check_stockpile_setbacks
        from ...core.documents.layers import site

        tables = {
            "WATER_ZONE": site.water_zone_table(analysis),
            "STOCKPILE_EXCLUSION": site.stockpile_exclusion_table(analysis),
            "STOCKPILE_ALLOWED": site.stockpile_allowed_table(analysis),
            "OUTPUT": site.stockpile_distances_table(analysis),
        }
        return MeasuredLayers(
            figures.setback_figures(analysis),
            tables,
            list(check_stockpile_setbacks(analysis, analysis.rules)),
        )


class SteepSlopesAlgorithm(LayerAlgorithm):
    ID = "steepslopes"
    NEEDS_A_SURFACE = True

    def displayName(self) -> str:
        return tr("Slopes that need matting")

    def shortHelpString(self) -> str:
        return tr(
            "Finds the built slopes that need matting (4:1 or steeper under chapter 105) as clean "
            "polygons, each with its ratio, percent, height and square yards along the slope.\n"
            "Borderline slopes, natural steep ground, and slopes under walls, riprap or paving are "
            "classes of their own, outside the total. With only the existing ground, it shows what "
            "would need matting if it were rebuilt as steep."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs(
            "SITE",
            *SURFACES,
            "DISTURBANCE",
            "WHOLE_SITE",
            "ARMORED",
            "RULES",
            "NOISE_FLOOR_FT",
            *SLOPE_SETTINGS,
        )
        self.add_layer(
            "OUTPUT",
            tr("Steep slopes"),
            POLYGONS,
            tr("The field 'class' holds matting, borderline, natural, armored or outside_limits."),
        )
        self.add_numbers(
            MATTING_SQFT=tr("Slopes that need matting, in plan (sq ft)"),
            MATTING_SQYD=tr("Slopes that need matting, along the slope (sq yd)"),
            BORDERLINE_SQFT=tr("Borderline slopes (sq ft)"),
            NATURAL_STEEP_SQFT=tr("Natural steep ground (sq ft)"),
        )

    def measure(self, analysis: "SiteAnalysis") -> MeasuredLayers:
        from ...core.analysis import figures
        from ...core.checks.slopes import check_slope_matting
        from ...core.documents.layers import site

        tables = {"OUTPUT": site.steep_slopes_table(analysis)}
        return MeasuredLayers(
            figures.slope_figures(analysis),
            tables,
            list(check_slope_matting(analysis, analysis.rules)),
        )


class DrainageAlgorithm(LayerAlgorithm):
    ID = "drainage"
    NEEDS_A_SURFACE = True

    def displayName(self) -> str:
        return tr("Drainage paths and outfalls")

    def shortHelpString(self) -> str:
        return tr(
            "Routes runoff over the final ground, through culverts and into inlets. It gives flow "
            "paths, drainage areas, numbered outfalls where the flow is concentrated, reaches of "
            "boundary where it leaves as a sheet, and ponding.\n"
            "It follows the off-site land that drains onto the site until that closes, and says so "
            "if the DEM ends first. With both surfaces, it also gives the drainage before grading."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs(
            "SITE", *SURFACES, "CULVERTS", "INLETS", "DISTURBANCE", "HYDROGRAPHY", "DITCHES"
        )
        self.add_inputs("RULES", *DRAINAGE_SETTINGS)
        layers = [
            (
                "PATHS",
                tr("Flow paths"),
                LINES,
                tr("Drawn downhill. The field 'flow' holds concentrated or sheet."),
            ),
            (
                "AREAS",
                tr("Drainage areas"),
                POLYGONS,
                tr("The part of the site that takes each outfall or reach."),
            ),
            (
                "OUTFALLS",
                tr("Outfalls"),
                POINTS,
                tr("Numbered clockwise from north. Inlets on the site count."),
            ),
            (
                "REACHES",
                tr("Sheet-flow reaches"),
                LINES,
                tr("The lengths of boundary that sheet flow crosses."),
            ),
            (
                "PONDING",
                tr("Ponding"),
                POLYGONS,
                tr("Closed depressions on the site, and just above it."),
            ),
            (
                "UPSLOPE",
                tr("Upslope land"),
                POLYGONS,
                tr("The off-site land that drains onto the site."),
            ),
        ]
        for layer in layers:
            self.add_layer(*layer)
        for name, label, shape, _ in layers:
            before = tr("{layer}, before grading", layer=label)
            self.add_layer(
                f"EXISTING_{name}",
                before,
                shape,
                tr("Empty unless both surfaces are given."),
                by_default=False,
            )
        self.add_numbers(
            OUTFALL_COUNT=tr("Outfalls"),
            PONDING_COUNT=tr("Depressions that pond"),
            UPSLOPE_ACRES=tr("Off-site land draining onto the site (acres)"),
        )
        self.addOutput(
            QgsProcessingOutputBoolean("UPSLOPE_COMPLETE", tr("The DEM holds all of that land"))
        )

    def measure(self, analysis: "SiteAnalysis") -> MeasuredLayers:
        from ...core.analysis.figures import drainage_figures
        from ...core.checks.check import run_checks
        from ...core.checks.review import DRAINAGE_CHECKS
        from ...core.documents.layers.drainage import DrainageTables

        tables: dict[str, ResultTable] = {}
        for prefix in ("", "EXISTING_"):
            layers = DrainageTables(analysis, before_grading=bool(prefix))
            tables |= {
                f"{prefix}PATHS": layers.paths(),
                f"{prefix}AREAS": layers.areas(),
                f"{prefix}OUTFALLS": layers.outfalls(),
                f"{prefix}REACHES": layers.reaches(),
                f"{prefix}PONDING": layers.ponding(),
                f"{prefix}UPSLOPE": layers.upslope(),
            }
        return MeasuredLayers(
            drainage_figures(analysis), tables, run_checks(analysis, DRAINAGE_CHECKS)
        )
