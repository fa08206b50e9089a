"""erosion:review"""

from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputBoolean,
    QgsProcessingOutputFile,
    QgsProcessingOutputString,
)

from ...core.formats.review_names import FINDINGS, REPORT_HTML, REPORT_PDF, RESULTS
from ...core.formats.staging import require_writable, staged
from ...core.model.settings import SETTING_INFO
from ...core.progress import Progress
from ..base import Parameters, Results, SiteAlgorithm
from ..loading import Loadable, load_as_group
from ..parameters import SURFACES
from ..sinks import refuse_input_as_output
from ..text import shown, tr

if TYPE_CHECKING:
    from ...core.documents.review_package import ReviewPackage
    from ...core.measure.survey import Survey

FILES = {"REPORT": REPORT_HTML, "REPORT_PDF": REPORT_PDF, "RESULTS": RESULTS, "FINDINGS": FINDINGS}
HIDDEN_AT_FIRST = ("existing_", "input_", "drainage_areas", "upslope", "stockpile_allowed")


class Review(SiteAlgorithm):
    ID = "review"

    def displayName(self) -> str:
        return tr("Review a site")

    def shortHelpString(self) -> str:
        return tr(
            "Says whether chapter 105 requires a permit, under which clauses, and who reviews the "
            "plan. It measures the disturbed area, earthwork, setbacks, slopes that need matting "
            "and drainage, and writes a report, styled layers and a file of findings.\n"
            "Only the site is required: a site, a DEM and streams give a useful screen. A layer "
            "that is empty means that there are none. One that is left out means unknown, and "
            "what depends on it reads 'not checked'.\n"
            "A plan that misses the ordinance is still a successful run."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("SITE", *SURFACES, "DISTURBANCE", "STOCKPILES")
        self.add_inputs(
            "HYDROGRAPHY",
            "WETLANDS",
            "DITCHES",
            "ROADS",
            "CORRIDORS",
            "FLOODPLAINS",
            "NONE_PRESENT",
        )
        self.add_inputs("UTILITIES", "CULVERTS", "INLETS", "ARMORED", "WHOLE_SITE", "EARTHWORK_CY")
        self.add_inputs("ONE_TWO_FAMILY", "EXEMPTION", "OTHER_TRIGGERS", "PROJECT_NAME", "COUNTY")
        self.add_inputs("LOAD_LAYERS", "RULES", *(name.upper() for name in SETTING_INFO))
        self.add_folder(
            tr("Review folder"),
            tr(
                "Gets report.html, report.pdf, results.gpkg and findings.json. A rerun replaces "
                "them whole."
            ),
        )
        self.addOutput(
            QgsProcessingOutputString(
                "PERMIT", tr("required, exempt, no_trigger_met or undetermined")
            )
        )
        self.add_numbers(
            NOT_MET=tr("Findings that are not met"),
            DISTURBED_SQFT=tr("Disturbed area (sq ft)"),
            CUT_CY=tr("Cut (cu yd)"),
            FILL_CY=tr("Fill (cu yd)"),
            NEAR_WATER_CY=tr("Cut plus fill inside the water zone (cu yd)"),
            MATTING_SQFT=tr("Slopes that need matting, in plan (sq ft)"),
            UPSLOPE_ACRES=tr("Off-site land draining onto the site (acres)"),
        )
        self.addOutput(
            QgsProcessingOutputBoolean("UPSLOPE_COMPLETE", tr("The DEM holds all of that land"))
        )
        # Not an HTML output, on which the batch dialog of QGIS 3.44 raises an error for each row.
        self.addOutput(QgsProcessingOutputFile("REPORT", tr("Report as HTML")))
        self.addOutput(QgsProcessingOutputFile("REPORT_PDF", tr("Report as PDF")))
        self.addOutput(QgsProcessingOutputFile("RESULTS", tr("Result layers")))
        self.addOutput(QgsProcessingOutputFile("FINDINGS", tr("Findings as JSON")))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        folder = self.folder(parameters, context)
        for name in FILES.values():
            refuse_input_as_output(self.job, folder / name, "OUTPUT")
        require_writable(folder, "OUTPUT")
        package = self.with_survey(_package, feedback, progress.part(0, 0.75))
        from ...gis.review_files import write_review

        with staged(folder, "OUTPUT") as stage:
            write_review(stage, package, progress.part(0.75, 1))
        self.written = [folder / RESULTS]
        if self.parameterAsBoolean(parameters, "LOAD_LAYERS", context):
            layers = [
                Loadable(
                    f"{folder / RESULTS}|layername={table.name}",
                    table.title,
                    table.style,
                    not table.name.startswith(HIDDEN_AT_FIRST),
                )
                for table in package.tables
                if table.rows
            ]
            load_as_group(context, package.report.title, layers)
        feedback.pushInfo(shown(package.verdict))
        for alert in package.alerts:
            feedback.pushWarning(shown(alert))
        figures = {name.upper(): value for name, value in package.figures.items()}
        paths = {output: str(folder / name) for output, name in FILES.items()}
        return {
            "OUTPUT": str(folder),
            "PERMIT": package.permit,
            "NOT_MET": package.not_met,
            **figures,
            **paths,
        }


def _package(survey: "Survey") -> "ReviewPackage":
    from ...core.checks.review import review
    from ...core.documents.review_package import package

    return package(review(survey), software=f"QGIS {Qgis.version()}")
