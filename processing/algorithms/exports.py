"""erosion:checklist

erosion:calculations

erosion:narrative

erosion:quantities

erosion:sitemaps

erosion:submittal
"""

import tempfile
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputFile,
    QgsProcessingParameterBoolean,
)

from ...core.model.control_types import SILT_FENCE
from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.storage.staging import staged, staged_files
from ...core.threads import on_python_thread
from ...gis.read.plan_input import PlanInput
from ...gis.translation import shown, tr
from ...workflows.submittal_request import CONTENTS, SubmittalRequest
from ..algorithm import Parameters, PlanAlgorithm, Results, log_notes
from ..parameters import helped
from ..values import Values

if TYPE_CHECKING:
    from ...core.analysis.quantities import Pricing
    from ...core.analysis.site_analysis import SiteAnalysis
    from ...core.documents.calculations.chart import DischargeChart
    from ...core.documents.checklist import ChecklistFiles
    from ...core.documents.report import Report
    from ...core.documents.sheets.sheet_set import SheetSet
    from ...core.model.plan import Submittal
    from ...gis.write.reports import Narrative


OTHER_ENDINGS = (".odt", ".pdf")


class PlanChecklistAlgorithm(PlanAlgorithm):
    ID = "checklist"

    def displayName(self) -> str:
        return tr("Export the checklist")

    def shortHelpString(self) -> str:
        return tr(
            "Lists each thing that 105-9 asks a plan to hold, with what this plan holds for it and "
            "the applicant's answer.\n"
            "What the data prove is filled in. What needs a person stays open until it is "
            "answered in the Erosion Control panel."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "RULES")
        self.add_file(
            "OUTPUT", tr("Checklist"), tr("PDF (*.pdf)"), tr("With a column for the reviewer.")
        )
        self.add_file(
            "CSV", tr("Checklist as a table"), tr("CSV (*.csv)"), tr("A row for each item.")
        )
        self.add_numbers(
            MISSING=tr("Items that are missing"), TO_CONFIRM=tr("Items that a person must confirm")
        )

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        paths = self.checked_files({"OUTPUT": ".pdf", "CSV": ".csv"}, parameters, context)
        files = self.with_plan(_files, feedback, progress.part(0, 0.9))
        from ...gis.write.reports import write_checklist

        with staged_files(paths) as aside:
            for path in aside.values():
                write_checklist(path, files)
        counts = {standing.name: count for standing, count in files.counts.items()}
        return {name: str(path) for name, path in paths.items()} | counts


def _files(submittal: "Submittal", analysis: "SiteAnalysis") -> "ChecklistFiles":
    from ...core.checks.checklist.checklist import build_checklist
    from ...core.checks.checklist.evidence import ChecklistInputs
    from ...core.documents.checklist import checklist_files

    case = ChecklistInputs(analysis, submittal.paperwork, submittal.has_usgs_map)
    return checklist_files(build_checklist(case), case)


class PlanCalculationsAlgorithm(PlanAlgorithm):
    ID = "calculations"

    def displayName(self) -> str:
        return tr("Export the calculations")

    def shortHelpString(self) -> str:
        return tr(
            "Writes the runoff, peak flows and soil loss of a plan, with every input, equation "
            "and source, so that a reviewer can redo each number. A review's report.html has the "
            "same as its appendix."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "RULES")
        self.add_file("OUTPUT", tr("Calculations"), tr("PDF (*.pdf)"), tr("On letter paper."))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        path = self.checked_file("OUTPUT", ".pdf", parameters, context)
        document, chart = self.with_plan(_written_up, feedback, progress.part(0, 0.9))
        from ...gis.write.reports import chart_images, write_document

        with staged(path.parent, "OUTPUT") as stage:
            write_document(stage / path.name, document, chart_images(chart))
        return {"OUTPUT": str(path)}


def _written_up(
    submittal: "Submittal", analysis: "SiteAnalysis"
) -> tuple["Report", "DischargeChart | None"]:
    from ...core.documents.calculations.appendix import build_appendix
    from ...core.documents.report import build_calculations

    appendix = build_appendix(analysis)
    return build_calculations(analysis, appendix), appendix.chart


class PlanNarrativeAlgorithm(PlanAlgorithm):
    ID = "narrative"

    def displayName(self) -> str:
        return tr("Export the narrative")

    def shortHelpString(self) -> str:
        return tr(
            "Writes the narrative of 105-9(b)(3) and (4), or of 105-9(a) for a home, clause by "
            "clause.\n"
            "The measurements, soils, schedule, controls and results are filled in, with your "
            "statements from the checklist. What only you know is a highlighted blank, and the "
            "certification is unsigned."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "RULES")
        self.add_file(
            "OUTPUT",
            tr("Narrative"),
            tr("Word (*.docx);;OpenDocument (*.odt);;PDF (*.pdf)"),
            tr("To edit in Word or LibreOffice."),
        )
        self.add_file(
            "PDF",
            tr("Narrative as PDF"),
            tr("PDF (*.pdf)"),
            tr("The same text, on letter paper."),
        )
        self.add_numbers(BLANKS=tr("Blanks left to fill in"))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        ending = Path(self.parameterAsFileOutput(parameters, "OUTPUT", context)).suffix.lower()
        endings = {"OUTPUT": ending if ending in OTHER_ENDINGS else ".docx", "PDF": ".pdf"}
        paths = self.checked_files(endings, parameters, context)
        narrative = self.with_plan(_prepared, feedback, progress.part(0, 0.9))
        from ...gis.write.reports import write_narrative

        with staged_files(paths) as aside:
            write_narrative(narrative, aside["OUTPUT"], aside["PDF"])
        if narrative.blanks:
            feedback.pushWarning(
                tr("Highlighted blanks left to fill in: {count}.", count=len(narrative.blanks))
            )
        return {name: str(path) for name, path in paths.items()} | {"BLANKS": len(narrative.blanks)}


def _prepared(submittal: "Submittal", analysis: "SiteAnalysis") -> "Narrative":
    from ...core.checks.review import review
    from ...gis.write.reports import prepare_narrative

    return prepare_narrative(submittal, review(analysis))


class PlanQuantitiesAlgorithm(PlanAlgorithm):
    ID = "quantities"

    def displayName(self) -> str:
        return tr("Export the quantities")

    def shortHelpString(self) -> str:
        return tr(
            "Measures a plan's fence, mat, stone, seed, mulch and topsoil, each with its basis, "
            "and writes them to a spreadsheet.\n"
            "With unit prices, from the plan or from a table, it adds up an amount for the "
            "financial guarantee of 105-8(d). No prices ship. A control of unknown type or with no "
            "size is listed as not measured."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "PRICES", "RULES")
        self.add_file(
            "OUTPUT",
            tr("Quantities"),
            tr("Excel workbook (*.xlsx);;CSV (*.csv)"),
            tr("In a workbook, the amounts follow the prices that you type in."),
        )
        self.add_numbers(
            FENCE_FT=tr("Silt fence (ft)"),
            MAT_SQYD=tr("Drawn mat, along the slope (sq yd)"),
            UNMATTED_SQYD=tr("Steep faces with no mat drawn (sq yd)"),
            STONE_CY=tr("Stone (cu yd)"),
            STONE_TONS=tr("Stone (tons)"),
            SEED_LB=tr("Seed (lb)"),
            MULCH_TONS=tr("Mulch (tons)"),
            TOPSOIL_CY=tr("Topsoil to spread (cu yd)"),
            STRIPPED_CY=tr("Topsoil from stripping (cu yd)"),
            IMPORT_CY=tr("Topsoil to import (cu yd)"),
            NOT_MEASURED=tr("Controls that are not measured"),
            UNPRICED=tr("Items with no price"),
            GUARANTEE=tr("Total of the priced items (dollars)"),
        )

    def capture(self, values: Values) -> PlanInput:
        self._prices = values.table("PRICES")
        return super().capture(values)

    @property
    def inputs(self) -> list[Any]:
        return [self.job, self._prices and self._prices.path]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        table = self._prices
        is_csv = self.parameterAsFileOutput(parameters, "OUTPUT", context).lower().endswith(".csv")
        ending = ".csv" if is_csv else ".xlsx"
        path = self.checked_file("OUTPUT", ending, parameters, context)

        notes = Notes()

        def measure(submittal: "Submittal", analysis: "SiteAnalysis") -> tuple[bytes, Results]:
            from ...core.analysis.quantities import Pricing, measure_quantities
            from ...core.documents.quantities import note_gaps, quantities_spreadsheet
            from ...core.importers.tables.price_list import read_prices
            from ...gis.read.calculation_tables import sheet_of

            given = read_prices(sheet_of(table), notes) if table else {}
            pricing = Pricing(measure_quantities(analysis), {**submittal.paperwork.prices, **given})
            note_gaps(analysis, pricing, notes)
            return quantities_spreadsheet(analysis, pricing, ending), _numbers(pricing)

        content, numbers = self.with_plan(measure, feedback, progress)
        log_notes(notes, feedback)
        with staged(path.parent, "OUTPUT") as stage:
            (stage / path.name).write_bytes(content)
            progress.stop_if_cancelled()
        return {"OUTPUT": str(path), **numbers}


def _numbers(pricing: "Pricing") -> Results:
    from ...core.analysis.quantities import MATS, STONES

    total = pricing.quantities.total
    return {
        "FENCE_FT": total(SILT_FENCE.key),
        "MAT_SQYD": total(*MATS),
        "UNMATTED_SQYD": total("unmatted_slopes"),
        "STONE_CY": total(*STONES),
        "STONE_TONS": total("stone_weight"),
        "SEED_LB": total("seed"),
        "MULCH_TONS": total("mulch"),
        "TOPSOIL_CY": total("topsoil"),
        "STRIPPED_CY": total("topsoil_stripped"),
        "IMPORT_CY": total("topsoil_import"),
        "NOT_MEASURED": len(pricing.quantities.unmeasured),
        "UNPRICED": len(pricing.unpriced),
        "GUARANTEE": pricing.total,
    }


class SiteMapsAlgorithm(PlanAlgorithm):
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
        from ...gis.layouts.sheet_styles import sheet_lettering

        options = Values(self, parameters, context).sheet_options()
        paths = {"OUTPUT": self.checked_file("OUTPUT", ".pdf", parameters, context)}
        if self.parameterAsFileOutput(parameters, "DXF", context):
            paths["DXF"] = self.checked_file("DXF", ".dxf", parameters, context)
        letters = sheet_lettering()

        def draft(submittal: "Submittal", analysis: "SiteAnalysis") -> "SheetSet":
            from ...core.documents.sheets.sheet_set import draft_sheets

            return draft_sheets(submittal, analysis, options, letters, progress.part(0.3, 0.65))

        sheets = self.with_plan(draft, feedback, progress.part(0, 0.3))
        from ...gis.layouts.sheet_export import SheetProject, write_sheets

        progress.report(0.65, tr("Printing the sheets"))
        with closing(SheetProject(sheets)) as proof:
            write_sheets(paths, sheets, proof.layout, progress)
        for warning in sheets.warnings:
            feedback.pushWarning(shown(warning))
        return {
            **{name: str(path) for name, path in paths.items()},
            "SHEETS": len(sheets.sheets),
            "FEET_PER_INCH": float(sheets.feet_per_inch),
            "CONTOUR_INTERVAL_FT": sheets.interval_ft,
        }


class ExportSubmittalAlgorithm(PlanAlgorithm):
    ID = "submittal"

    def displayName(self) -> str:
        return tr("Export the submittal")

    def shortHelpString(self) -> str:
        return tr(
            "Writes one folder with the sheets, the narrative, the calculations, the checklist, "
            "the quantities and a copy of the plan, and a contents page with their checksums and "
            "what is still open.\n"
            "A failure leaves an earlier export whole. Your other files in the folder stay, and "
            "one of these that you have edited is kept as NAME_earlier. Save your edits to the "
            "plan first."
        )

    def flags(self) -> Qgis.ProcessingAlgorithmFlags:
        # Layouts work only on the main thread.
        return super().flags() | Qgis.ProcessingAlgorithmFlag.NoThreading

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "SCALE", "PAPER", "CONTOUR_INTERVAL", "MAPS", "RULES")
        prices = QgsProcessingParameterBoolean(
            "WITH_PRICES", tr("Prices in the spreadsheet"), False, optional=True
        )
        self.addParameter(
            helped(prices, tr("The plan's unit prices. Its copy holds them either way."))
        )
        self.add_folder(tr("Submittal"), tr("A folder, other than the plan's own."))
        self.addOutput(QgsProcessingOutputFile("CONTENTS", tr("Contents page")))
        self.add_numbers(SHEETS=tr("Sheets in the set"), OPEN=tr("Points that are still open"))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        from ...gis.layouts.sheet_styles import sheet_lettering
        from ...workflows.submittal import prepare_submittal, write_submittal

        values = Values(self, parameters, context)
        job = SubmittalRequest(
            self.job, self.folder(parameters, context), values.flag("WITH_PRICES")
        )
        job.require_ready(context.project())
        options, letters = values.sheet_options(), sheet_lettering()
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            documents = on_python_thread(
                lambda: prepare_submittal(
                    job, options, letters, Path(scratch), progress.part(0, 0.6)
                )
            )
            kept = write_submittal(documents, progress.part(0.6, 1))
        log_notes(documents.notes, feedback)
        for warning in kept:
            feedback.pushWarning(shown(warning))
        return {
            "OUTPUT": str(job.folder),
            "CONTENTS": str(job.folder / CONTENTS),
            "SHEETS": len(documents.sheets.sheets),
            "OPEN": documents.contents.open_count,
        }
