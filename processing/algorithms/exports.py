"""Exports a plan's documents, one at a time or all together as its submittal."""

from __future__ import annotations

from ... import workflows
from ...core.model.sheet_options import PAPERS, MapSeries, SheetOptions, paper_named
from ...core.text import message
from .. import declare
from ..algorithm import AlgorithmRun, PlannerAlgorithm, Results, ToolboxGroup
from ..parameters import SHARED, shared
from ..values import ParameterValues

SHEET_PARAMETERS = (
    SHARED["PLAN"],
    declare.number(
        "SCALE",
        "Scale (ft per inch)",
        "10, 20, 30, 40, 50, 60 or 100. With 0, it picks the closest that fits one sheet.",
        defaultValue=0,
        minValue=0,
    ),
    declare.text(
        "PAPER",
        "Paper (in)",
        "24x36, 22x34, 18x24, 11x17, or another size from 11x17 up.",
        defaultValue=PAPERS[0],
        widget={"value_hints": list(PAPERS)},
    ),
    declare.number(
        "CONTOUR_INTERVAL",
        "Contour interval (ft)",
        "With 0, it picks 1 ft where that is legible, and otherwise 2 ft.",
        defaultValue=0,
        minValue=0,
    ),
    declare.choices(
        "MAPS", "Maps", "By default, those that the plan needs.", options=MapSeries.labels()
    ),
    SHARED["RULES"],
)


def _sheet_options(values: ParameterValues) -> SheetOptions:
    paper = values.raw("PAPER")
    return SheetOptions(
        paper=paper_named("" if paper is None else str(paper)),
        feet_per_inch=values.number("SCALE") or 0,
        interval_ft=values.number("CONTOUR_INTERVAL") or 0,
        series=frozenset(values.options("MAPS", MapSeries)),
    )


class PlanChecklistAlgorithm(PlannerAlgorithm["workflows.exports.ExportRequest"]):
    """Exports the checklist of what a plan must hold."""

    ID = "checklist"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Export the checklist")
    HELP = message(
        "Lists each thing that 105-9 asks a plan to hold, with what this plan holds for it and the "
        "applicant's answer.\n"
        "What the data prove is filled in. What needs a person stays open until it is answered in "
        "the Erosion Control panel."
    )
    PARAMETERS = (
        *shared("PLAN", "RULES"),
        declare.new_pdf("OUTPUT", "Checklist", "With a column for the reviewer."),
        declare.new_file(
            "CSV", "Checklist as a table", "A row for each item.", fileFilter=message("CSV (*.csv)")
        ),
    )
    OUTPUTS = declare.number_outputs(
        MISSING="Items that are missing", TO_CONFIRM="Items that a person must confirm"
    )

    def make_request(self, values: ParameterValues) -> workflows.exports.ExportRequest:
        return workflows.exports.ExportRequest(values.plan(), values.new_files("OUTPUT", "CSV"))

    def run_workflow(self, request: workflows.exports.ExportRequest, run: AlgorithmRun) -> Results:
        return run.report(workflows.exports.export_checklist(request, run.progress))


class PlanCalculationsAlgorithm(PlannerAlgorithm["workflows.exports.ExportRequest"]):
    """Exports a plan's runoff and soil-loss calculations."""

    ID = "calculations"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Export the calculations")
    HELP = message(
        "Writes the runoff, peak flows and soil loss of a plan, with every input, equation and "
        "source, so that a reviewer can redo each number. A review's report.html has the same as "
        "its appendix."
    )
    PARAMETERS = (
        *shared("PLAN", "RULES"),
        declare.new_pdf("OUTPUT", "Calculations", "On letter paper."),
    )

    def make_request(self, values: ParameterValues) -> workflows.exports.ExportRequest:
        return workflows.exports.ExportRequest(values.plan(), values.new_files("OUTPUT"))

    def run_workflow(self, request: workflows.exports.ExportRequest, run: AlgorithmRun) -> Results:
        return run.report(workflows.exports.export_calculations(request, run.progress))


class PlanNarrativeAlgorithm(PlannerAlgorithm["workflows.exports.ExportRequest"]):
    """Exports a plan's narrative, to edit and as a PDF."""

    ID = "narrative"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Export the narrative")
    HELP = message(
        "Writes the narrative of 105-9(b)(3) and (4), or of 105-9(a) for a home, clause by "
        "clause.\n"
        "The measurements, soils, schedule, controls and results are filled in, with your "
        "statements from the checklist. What only you know is a highlighted blank, and the "
        "certification is unsigned."
    )
    PARAMETERS = (
        *shared("PLAN", "RULES"),
        declare.new_file(
            "OUTPUT",
            "Narrative",
            "To edit in Word or LibreOffice.",
            fileFilter=message("Word (*.docx);;OpenDocument (*.odt);;PDF (*.pdf)"),
        ),
        declare.new_pdf("PDF", "Narrative as PDF", "The same text, on letter paper."),
    )
    OUTPUTS = declare.number_outputs(BLANKS="Blanks left to fill in")

    def make_request(self, values: ParameterValues) -> workflows.exports.ExportRequest:
        return workflows.exports.ExportRequest(values.plan(), values.new_files("OUTPUT", "PDF"))

    def run_workflow(self, request: workflows.exports.ExportRequest, run: AlgorithmRun) -> Results:
        results = run.report(workflows.exports.export_narrative(request, run.progress))
        if count := results["BLANKS"]:
            run.log.warn(message("Highlighted blanks left to fill in: {count}.", count=count))
        return results


class PlanQuantitiesAlgorithm(PlannerAlgorithm["workflows.exports.QuantitiesRequest"]):
    """Exports a plan's pay items, with any prices."""

    ID = "quantities"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Export the quantities")
    HELP = message(
        "Measures a plan's fence, mat, stone, seed, mulch and topsoil, each with its basis, and "
        "writes them to a spreadsheet.\n"
        "With unit prices, from the plan or from a table, it adds up an amount for the financial "
        "guarantee of 105-8(d). No prices ship. A control of unknown type or with no size is "
        "listed as not measured."
    )
    PARAMETERS = (
        SHARED["PLAN"],
        declare.table(
            "PRICES",
            "Unit prices",
            "A table of 'item' and 'unit price', in dollars, and optionally 'unit'. The "
            "quantities' own spreadsheet will do. Each price replaces the plan's for its item.",
        ),
        SHARED["RULES"],
        declare.new_file(
            "OUTPUT",
            "Quantities",
            "In a workbook, the amounts follow the prices that you type in.",
            fileFilter=message("Excel workbook (*.xlsx);;CSV (*.csv)"),
        ),
    )
    OUTPUTS = declare.number_outputs(
        FENCE_FT="Silt fence (ft)",
        MAT_SQYD="Drawn mat, along the slope (sq yd)",
        UNMATTED_SQYD="Steep faces with no mat drawn (sq yd)",
        STONE_CY="Stone (cu yd)",
        STONE_TONS="Stone (tons)",
        SEED_LB="Seed (lb)",
        MULCH_TONS="Mulch (tons)",
        TOPSOIL_CY="Topsoil to spread (cu yd)",
        STRIPPED_CY="Topsoil from stripping (cu yd)",
        IMPORT_CY="Topsoil to import (cu yd)",
        NOT_MEASURED="Controls that are not measured",
        UNPRICED="Items with no price",
        GUARANTEE="Total of the priced items (dollars)",
    )

    def make_request(self, values: ParameterValues) -> workflows.exports.QuantitiesRequest:
        paths = values.new_files("OUTPUT")
        return workflows.exports.QuantitiesRequest(values.plan(), paths, values.table("PRICES"))

    def run_workflow(
        self, request: workflows.exports.QuantitiesRequest, run: AlgorithmRun
    ) -> Results:
        return run.report(workflows.exports.export_quantities(request, run.progress))


class SiteMapsAlgorithm(PlannerAlgorithm["workflows.exports.SheetsRequest"]):
    """Exports a plan's sheets, drawn to scale."""

    ID = "sitemaps"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Export the site maps")
    HELP = message(
        "Drafts a plan's sheets to scale, as one vector PDF: the existing and proposed site maps, "
        "the drainage map and the location exhibit, or the one- and two-family map.\n"
        "A site that does not fit one sheet is tiled, with match lines and a key map. A scale, "
        "paper size or contour interval that the ordinance forbids is refused. The seal and the "
        "signature are left empty."
    )
    PARAMETERS = (
        *SHEET_PARAMETERS,
        declare.new_pdf("OUTPUT", "Sheets", "A page for each sheet."),
        declare.new_file(
            "DXF",
            "Linework",
            "On named layers, in the plan's coordinates. Contours are at their elevations.",
            fileFilter=message("DXF (*.dxf)"),
            createByDefault=False,
        ),
    )
    OUTPUTS = declare.number_outputs(
        SHEETS="Sheets in the set",
        FEET_PER_INCH="Scale of the site maps (ft per inch)",
        CONTOUR_INTERVAL_FT="Contour interval of the site maps (ft)",
    )
    PRINTS_SHEETS = True

    def make_request(self, values: ParameterValues) -> workflows.exports.SheetsRequest:
        paths = values.new_files("OUTPUT")
        if dxf := values.new_file_if_named("DXF"):
            paths["DXF"] = dxf
        return workflows.exports.SheetsRequest(values.plan(), paths, _sheet_options(values))

    def run_workflow(self, request: workflows.exports.SheetsRequest, run: AlgorithmRun) -> Results:
        return run.report(workflows.exports.export_sheets(request, run.progress))


class ExportSubmittalAlgorithm(PlannerAlgorithm["workflows.submittal.SubmittalRequest"]):
    """Exports all that goes to the village into one folder."""

    ID = "submittal"
    GROUP = ToolboxGroup.PLAN
    TITLE = message("Export the submittal")
    HELP = message(
        "Writes one folder with the sheets, the narrative, the calculations, the checklist, the "
        "quantities and a copy of the plan, and a contents page with their checksums and what is "
        "still open.\n"
        "A failure leaves an earlier export whole. Your other files in the folder stay, and one of "
        "these that you have edited is kept as NAME_earlier. Save your edits to the plan first."
    )
    PARAMETERS = (
        *SHEET_PARAMETERS,
        declare.flag(
            "WITH_PRICES",
            "Prices in the spreadsheet",
            "The plan's unit prices. Its copy holds them either way.",
        ),
        declare.new_folder("OUTPUT", "Submittal", "A folder, other than the plan's own."),
    )
    OUTPUTS = (
        *declare.file_outputs(CONTENTS="Contents page"),
        *declare.number_outputs(SHEETS="Sheets in the set", OPEN="Points that are still open"),
    )
    PRINTS_SHEETS = True

    def make_request(self, values: ParameterValues) -> workflows.submittal.SubmittalRequest:
        return workflows.submittal.SubmittalRequest(
            plan=values.plan(),
            folder=values.destination(),
            options=_sheet_options(values),
            with_prices=values.flag("WITH_PRICES"),
            project=values.context.project(),
        )

    def run_workflow(
        self, request: workflows.submittal.SubmittalRequest, run: AlgorithmRun
    ) -> Results:
        result = workflows.submittal.export_submittal(request, run.progress)
        run.log.add_notes(result.notes)
        for warning in result.kept:
            run.log.warn(warning)
        return {
            "OUTPUT": request.folder,
            "CONTENTS": result.contents_page,
            "SHEETS": result.sheet_count,
            "OPEN": result.open_count,
        }
