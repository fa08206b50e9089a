"""erosion:submittal"""

import tempfile
from pathlib import Path
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputFile,
    QgsProcessingParameterBoolean,
)

from ...core.progress import Progress
from ...core.threads import on_python_thread
from ...gis.submittal_job import CONTENTS, SubmittalJob
from ..base import Parameters, Results, log_notes
from ..defining import helped
from ..plan_algorithm import PlanAlgorithm
from ..text import shown, tr
from ..values import Values


class ExportSubmittal(PlanAlgorithm):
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
        from ...gis.sheet_text import lettering
        from ...gis.submittal import prepare_submittal, write_submittal

        values = Values(self, parameters, context)
        job = SubmittalJob(self.job, self.folder(parameters, context), values.flag("WITH_PRICES"))
        job.require_ready(context.project())
        options, letters = values.sheet_options(), lettering()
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
