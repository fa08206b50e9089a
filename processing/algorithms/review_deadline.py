"""erosion:reviewdeadline"""

from typing import Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputString,
    QgsProcessingParameterBoolean,
)

from ...core import wording
from ...core.errors import InputError
from ...core.progress import Progress
from ...core.text import say
from ..base import Parameters, PlannerAlgorithm, Results
from ..defining import helped
from ..desk_parameters import closed, received
from ..desk_values import VillageValues
from ..groups import InVillageGroup
from ..text import tr


class ReviewDeadline(InVillageGroup, PlannerAlgorithm):
    ID = "reviewdeadline"

    def displayName(self) -> str:
        return tr("Find the review's deadline")

    def shortHelpString(self) -> str:
        return tr(
            "Gives the last day on which to answer: 25 business days from a complete application, "
            "or 15 from added information, under 105-8(c). The day of receipt is day 0."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.addParameter(received(optional=False))
        later = QgsProcessingParameterBoolean("RESUBMITTAL", tr("Added information"), False, True)
        self.addParameter(helped(later, tr("It follows an application that was complete.")))
        self.addParameter(closed())
        self.add_inputs("RULES")
        self.addOutput(QgsProcessingOutputString("DUE", tr("Date by which to answer")))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        from ...core.formats.rule_file import load_rules

        values = VillageValues(self, parameters, context)
        start, calendar, rules = (
            values.day("RECEIVED"),
            values.calendar(),
            load_rules(values.path("RULES")),
        )
        if start is None:
            raise InputError(say("RECEIVED is blank: write a date as 2027-04-30."))
        allowed = rules.later_review if values.flag("RESUBMITTAL") else rules.first_review
        due = calendar.after(start, int(allowed.limit))
        feedback.pushInfo(
            tr(
                "Due {due}: {time} under {clause}.",
                due=due,
                time=allowed.amount,
                clause=allowed.clause,
            )
        )
        if skipped := [day.isoformat() for day in calendar.closures(start, due)]:
            feedback.pushInfo(tr("Not counted: {days}.", days=wording.listed(skipped)))
        return {"DUE": due.isoformat()}
