"""erosion:logentry"""

from dataclasses import replace
from datetime import date
from typing import Any

from qgis.core import (
    Qgis,
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputString,
    QgsProcessingParameterBoolean,
    QgsProcessingParameterEnum,
    QgsProcessingParameterMultipleLayers,
    QgsProcessingParameterNumber,
    QgsProcessingParameterString,
)

from ...core.model.log import KIND_TITLES, STATE_TITLES, Entry
from ...core.model.paperwork import ACTIVITIES
from ...core.progress import Progress
from ...core.threads import on_python_thread
from ..base import CapturingAlgorithm, Parameters, Results
from ..defining import DOUBLE, define
from ..groups import InConstructionGroup
from ..log_values import LogValues, Request, with_places
from ..text import shown, tr


class LogEntry(InConstructionGroup, CapturingAlgorithm):
    ID = "logentry"
    VALUES = LogValues

    def displayName(self) -> str:
        return tr("Add to the erosion control log")

    def shortHelpString(self) -> str:
        return tr(
            "Adds an inspection, a repair or another event to the log that 105-8(e)(5) and (6) "
            "ask for, which is kept in the plan file.\n"
            "Nothing is overwritten. A correction is a new entry that names the old one, and "
            "keeps whatever you leave blank."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        text, option = QgsProcessingParameterString, QgsProcessingParameterEnum
        definitions = {
            "KIND": define(
                option,
                tr("Kind of entry"),
                tr("An inspection, if left out."),
                [shown(title) for title in KIND_TITLES.values()],
            ),
            "DATE": define(text, tr("Date"), tr("As 2027-04-30. Today, if left out.")),
            "TIME": define(text, tr("Time"), tr("As 14:30 or 2:30 pm.")),
            "PERSON": define(text, tr("Person"), tr("Who inspected, or did the work.")),
            "PHASE": define(text, tr("Phase of construction"), tr("An inspection needs it.")),
            "ACTIVITY": define(
                option,
                tr("Activity"),
                tr("What work went on, or how the ground was stabilized."),
                [shown(title) for title in ACTIVITIES.values()],
            ),
            "TEXT": define(text, tr("Notes"), tr("What was found or done."), multiLine=True),
            "DAMAGE": define(
                text,
                tr("Off-site damage"),
                tr("Siltation or erosion that was found or repaired. Leave blank if none."),
            ),
            **{
                state.name: define(
                    text,
                    tr("BMPs: {condition}", condition=title),
                    tr("Tags of controls or stockpiles, as SF-1, TP-1, A."),
                )
                for state, title in STATE_TITLES.items()
            },
            "UNTIL": define(
                text, tr("Until"), tr("The last day of a permit, of more time, or of work.")
            ),
            "PERCENT": define(
                QgsProcessingParameterNumber,
                tr("Perennial cover (%)"),
                tr("Where cover was judged."),
                DOUBLE,
            ),
            "PHOTOS": define(
                QgsProcessingParameterMultipleLayers,
                tr("Photos"),
                tr("JPEG or PNG files. Smaller copies are kept in the plan."),
                Qgis.ProcessingSourceType.File,
            ),
            "CORRECTS": define(text, tr("Entry to correct"), tr("Its number, or its id.")),
            "REASON": define(text, tr("Reason"), tr("Why it is corrected or withdrawn.")),
            "WITHDRAW": define(
                QgsProcessingParameterBoolean,
                tr("Withdraw that entry"),
                tr("Takes it back, and puts nothing in its place."),
                False,
            ),
        }
        self.add_inputs("PLAN")
        for name, definition in definitions.items():
            self.addParameter(definition(name))
        self.addOutput(QgsProcessingOutputString("ENTRY", tr("Id of the entry")))

    def checkParameterValues(
        self, parameters: Parameters, context: QgsProcessingContext
    ) -> tuple[bool, str]:
        is_sound, message = super().checkParameterValues(with_places(parameters), context)
        return is_sound, message

    def capture(self, values: LogValues) -> Request:
        return values.request()

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        request: Request = self.captured

        def work() -> Entry:
            from ...core.formats.plan_file.log_tables import add_entry, load_log, require_few_photos
            from ...gis.photos import take_photo

            today = date.today()
            entry = request.entry(*load_log(request.plan), today)
            require_few_photos(len(request.photos))
            taken = dict(map(take_photo, () if entry.is_withdrawal else request.photos))
            progress.stop_if_cancelled()
            entry = replace(entry, photos=(*entry.photos, *taken))
            return add_entry(request.plan, entry, {p.uid: taken[p] for p in taken}, today)

        entry = on_python_thread(work)
        feedback.pushInfo(tr("Logged: {kind}, {day}.", kind=KIND_TITLES[entry.kind], day=entry.day))
        return {"ENTRY": entry.uid}
