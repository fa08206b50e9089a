"""erosion:drainage"""

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingOutputBoolean

from ..defining import LINES, POINTS, POLYGONS
from ..layer_algorithm import LayerAlgorithm, Outcome
from ..parameters import DRAINAGE_SETTINGS, SURFACES
from ..text import tr

if TYPE_CHECKING:
    from ...core.measure.survey import Survey
    from ...core.model.table import Table


class Drainage(LayerAlgorithm):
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

    def measure(self, survey: "Survey") -> Outcome:
        from ...core.checks.drainage import runoff_controls
        from ...core.documents.drainage_tables import DrainageTables
        from ...core.documents.figures import drainage_figures

        tables: dict[str, Table] = {}
        for prefix in ("", "EXISTING_"):
            layers = DrainageTables(survey, before_grading=bool(prefix))
            tables |= {
                f"{prefix}PATHS": layers.paths(),
                f"{prefix}AREAS": layers.areas(),
                f"{prefix}OUTFALLS": layers.outfalls(),
                f"{prefix}REACHES": layers.reaches(),
                f"{prefix}PONDING": layers.ponding(),
                f"{prefix}UPSLOPE": layers.upslope(),
            }
        return Outcome(
            drainage_figures(survey), tables, list(runoff_controls(survey, survey.rules))
        )
