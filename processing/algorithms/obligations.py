"""erosion:obligations"""

from datetime import date
from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterEnum,
    QgsProcessingParameterString,
)

from ...core.formats.disk_space import telling_saved
from ...core.formats.staging import staged
from ...core.model.rain import RainUnit
from ...core.progress import Progress
from ...core.threads import on_python_thread
from ...gis.plan_job import PlanJob
from ..base import Parameters, Results, log_notes
from ..defining import Shapes, helped
from ..groups import InConstructionGroup
from ..plan_algorithm import PlanAlgorithm
from ..sinks import Sinks
from ..text import shown, tr
from ..values import Values


class PermitObligations(InConstructionGroup, PlanAlgorithm):
    ID = "obligations"

    def displayName(self) -> str:
        return tr("List what is due")

    def shortHelpString(self) -> str:
        return tr(
            "Lists what a permit asks during construction, and whether each thing is due, done or "
            "overdue on one day: notice, inspections, repairs, stabilization, expiry and "
            "termination.\n"
            "Dates come from the plan's log where it speaks, and else from its schedule. A gap in "
            "the rain record is listed, and is never read as dry."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs("PLAN", "RAIN")
        as_of = QgsProcessingParameterString("AS_OF", tr("As of"), optional=True)
        self.addParameter(helped(as_of, tr("A day, as 2027-04-30. By default, today.")))
        units = [shown(unit.value) for unit in RainUnit]
        unit = QgsProcessingParameterEnum(
            "RAIN_UNIT", tr("Unit of the rain"), units, False, 0, True
        )
        self.addParameter(helped(unit, tr("Detected from the heading, or else from the depths.")))
        station = QgsProcessingParameterString("STATION", tr("Rain station"), optional=True)
        self.addParameter(helped(station, tr("Its number or name, if the table has several.")))
        self.add_inputs("RULES")
        self.add_layer(
            "OUTPUT",
            tr("What is due"),
            Shapes.Vector,
            tr("A row for each duty, the overdue first."),
        )
        self.add_file(
            "CALENDAR",
            tr("Calendar"),
            tr("iCalendar (*.ics)"),
            tr("An all-day event for each duty, with reminders of those to come."),
        )
        self.add_numbers(
            OVERDUE=tr("Duties that are overdue"),
            DUE_NOW=tr("Duties that are due"),
            DONE_LATE=tr("Duties that were done late"),
            NOT_CHECKED=tr("Duties that could not be checked"),
            RAIN_INSPECTIONS=tr("Rains that call for an inspection"),
            RAIN_GAPS=tr("Gaps in the rain record"),
        )

    def capture(self, values: Values) -> PlanJob:
        self._as_of, self._rain = values.day("AS_OF") or date.today(), values.table("RAIN")
        self._unit = values.option("RAIN_UNIT", RainUnit)
        self._station = values.text("STATION")
        return super().capture(values)

    @property
    def inputs(self) -> list[Any]:
        return [self.job, self.job.rules_path, self._rain and self._rain.path]

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        from ...core.documents.obligations import duty_calendar, duty_table
        from ...core.permit.duty import Standing
        from ...gis.obligations import find_obligations

        job, rain = self.job, self._rain
        calendar = self.checked_file("CALENDAR", ".ics", parameters, context)
        sinks = Sinks(self, {**parameters, "CALENDAR": None}, context, job.path)
        for name, path in sinks.paths.items():
            self.refuse_inputs(path, name)

        def work() -> tuple[Any, bytes]:
            found = find_obligations(job, self._as_of, rain, self._unit, self._station, progress)
            return found, duty_calendar(found)

        found, content = on_python_thread(work)
        progress.stop_if_cancelled()
        with telling_saved() as saved, staged(calendar.parent, "CALENDAR") as stage:
            (stage / calendar.name).write_bytes(content)
            layers = sinks.write({"OUTPUT": duty_table(found)})
            saved += (f"'{path.name}'" for path in sinks.files)
        self.written = sinks.files
        log_notes(found.notes, feedback)
        return layers | {
            "CALENDAR": str(calendar),
            "OVERDUE": found.count(Standing.OVERDUE),
            "DUE_NOW": found.count(Standing.DUE),
            "DONE_LATE": found.count(Standing.DONE_LATE),
            "NOT_CHECKED": found.count(Standing.NOT_CHECKED),
            "RAIN_INSPECTIONS": found.rains,
            "RAIN_GAPS": found.rain_gaps,
        }
