"""erosion:sitemaps"""

from contextlib import closing
from typing import TYPE_CHECKING, Any

from qgis.core import Qgis, QgsProcessingContext, QgsProcessingFeedback

from ...core.progress import Progress
from ..base import Parameters, Results
from ..plan_algorithm import PlanAlgorithm
from ..text import shown, tr
from ..values import Values

if TYPE_CHECKING:
    from ...core.documents.sheets.sheet_set import SheetSet
    from ...core.measure.survey import Survey
    from ...core.model.submittal import Submittal


class SiteMaps(PlanAlgorithm):
    ID = "sitemaps"

    def displayName(self) -> str:
        return tr("Export the site maps")

    def shortHelpString(self) -> str:
        return tr(
            "Drafts a plan's sheets to scale, as one vector PDF: the existing and proposed site "
            "maps, the drainage map and the location exhibit, or the one- and two-family map.\n"
            "A site that does not fit one sheet is tiled, with match lines and a key map. A scale, "
            "paper size or contour interval that the ordinance forbids is refused. The seal and "
            "the signature are left empty."
        )

    def flags(self) -> Qgis.ProcessingAlgorithmFlags:
        # Layouts work only on the main thread.
        return super().flags() | Qgis.ProcessingAlgorithmFlag.NoThreading

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "SCALE", "PAPER", "CONTOUR_INTERVAL", "MAPS", "RULES")
        self.add_file("OUTPUT", tr("Sheets"), tr("PDF (*.pdf)"), tr("A page for each sheet."))
        self.add_file(
            "DXF",
            tr("Linework"),
            tr("DXF (*.dxf)"),
            tr("On named layers, in the plan's coordinates. Contours are at their heights."),
            by_default=False,
        )
        self.add_numbers(
            SHEETS=tr("Sheets in the set"),
            FEET_PER_INCH=tr("Scale of the site maps (ft per inch)"),
            CONTOUR_INTERVAL_FT=tr("Contour interval of the site maps (ft)"),
        )

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        from ...gis.sheet_text import lettering

        options = Values(self, parameters, context).sheet_options()
        paths = {"OUTPUT": self.checked_file("OUTPUT", ".pdf", parameters, context)}
        if self.parameterAsFileOutput(parameters, "DXF", context):
            paths["DXF"] = self.checked_file("DXF", ".dxf", parameters, context)
        letters = lettering()

        def draft(submittal: "Submittal", survey: "Survey") -> "SheetSet":
            from ...core.documents.sheets.sheet_set import draft_sheets

            return draft_sheets(submittal, survey, options, letters, progress.part(0.3, 0.65))

        sheets = self.with_plan(draft, feedback, progress.part(0, 0.3))
        from ...gis.sheet_export import Proof, write_sheets

        progress.reach(0.65, tr("Printing the sheets"))
        with closing(Proof(sheets)) as proof:
            write_sheets(paths, sheets, proof.layout, progress)
        for warning in sheets.warnings:
            feedback.pushWarning(shown(warning))
        return {
            **{name: str(path) for name, path in paths.items()},
            "SHEETS": len(sheets.sheets),
            "FEET_PER_INCH": float(sheets.feet_per_inch),
            "CONTOUR_INTERVAL_FT": sheets.interval_ft,
        }
