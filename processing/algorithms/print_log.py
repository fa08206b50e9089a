"""erosion:printlog"""

from datetime import date
from pathlib import Path
from typing import Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback, QgsProcessingParameterString

from ...core.errors import InputError
from ...core.formats.staging import staged_files
from ...core.model.log import Span
from ...core.progress import Progress
from ...core.text import say
from ...core.threads import on_python_thread
from ..base import CapturingAlgorithm, Parameters, Results
from ..defining import define
from ..groups import InConstructionGroup
from ..sinks import refuse_shared_file
from ..text import tr
from ..values import Values


class PrintLog(InConstructionGroup, CapturingAlgorithm):
    ID = "printlog"

    def displayName(self) -> str:
        return tr("Print the erosion control log")

    def shortHelpString(self) -> str:
        return tr(
            "Prints the log for the village's officials: each fault beside its repair, and each "
            "entry with its photos and its corrections.\n"
            "It also prints a blank form for the next inspection, which lists the site's BMPs "
            "with a key map."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN")
        for name, label, text in (
            ("FROM", tr("First day"), tr("As 2027-04-30. If left out, from the first entry.")),
            ("TO", tr("Last day"), tr("As 2027-04-30. If left out, to the last entry.")),
        ):
            self.addParameter(define(QgsProcessingParameterString, label, text)(name))
        self.add_file("OUTPUT", tr("Log"), tr("PDF (*.pdf)"), tr("On letter paper."))
        self.add_file("FORM", tr("Field form"), tr("PDF (*.pdf)"), tr("To fill in on the site."))

    def capture(self, values: Values) -> tuple[Path, Span]:
        span = Span(values.day("FROM") or date.min, values.day("TO") or date.max)
        if span.last < span.first:
            raise InputError(say("TO is before FROM: give the earlier day first."))
        return values.plan_path("PLAN"), span

    @property
    def inputs(self) -> list[Any]:
        plan, _ = self.captured
        return [plan]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        plan, span = self.captured
        paths = self.checked_files({"OUTPUT": ".pdf", "FORM": ".pdf"}, parameters, context)
        refuse_shared_file(paths)

        def work() -> dict[str, Any]:
            from ...gis.log_printing import prepare_form, prepare_log

            return {
                "OUTPUT": prepare_log(plan, span, progress.part(0, 0.2)),
                "FORM": prepare_form(plan, progress.part(0.2, 0.5)),
            }

        printables = on_python_thread(work)
        from ...gis.log_printing import write_printable

        with staged_files(paths) as aside:
            write_printable(aside["OUTPUT"], printables["OUTPUT"], progress.part(0.5, 0.8))
            write_printable(aside["FORM"], printables["FORM"], progress.part(0.8, 1))
        return {name: str(path) for name, path in paths.items()}
