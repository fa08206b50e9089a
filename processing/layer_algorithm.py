"""An algorithm that gives numbers and styled layers."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
)

from ..core.progress import Progress
from ..core.text import joined
from .base import Parameters, Results, SiteAlgorithm
from .groups import InMeasureGroup
from .sinks import Sinks
from .text import shown, tr

if TYPE_CHECKING:
    from ..core.documents.figures import Figures
    from ..core.measure.survey import Survey
    from ..core.model.findings import Finding
    from ..core.model.table import Table

LOGGED_AS_WARNINGS = ("not_met", "needs_judgement", "not_checked")


@dataclass(frozen=True)
class Outcome:
    figures: "Figures"
    tables: Mapping[str, "Table"]
    """By the name of their output."""
    findings: list["Finding"]


class LayerAlgorithm(InMeasureGroup, SiteAlgorithm):
    def measure(self, survey: "Survey") -> Outcome:
        raise NotImplementedError

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        sinks = Sinks(self, parameters, context, self.job)
        outcome = self.with_survey(self.measure, feedback, progress.part(0, 0.9))
        progress.reach(0.9, tr("Writing the layers"))
        layers = sinks.write(outcome.tables)
        self.written = sinks.files
        for finding in outcome.findings:
            log = (
                feedback.pushWarning if finding.status in LOGGED_AS_WARNINGS else feedback.pushInfo
            )
            log(shown(joined([f"{finding.clause}:", finding.summary, finding.remedy])))
        return {name.upper(): value for name, value in outcome.figures.items()} | layers
