"""erosion:soilloss"""

from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingOutputString,
)

from ...core.errors import InputError
from ...core.model.methods import Methods
from ...core.model.notes import Notes
from ...core.progress import Progress
from ...core.text import joined, say
from ...core.threads import on_python_thread
from ...gis.job import TableInput
from ..base import CapturingAlgorithm, Parameters, Results, log_notes
from ..calculation_parameters import SOIL_LOSS_TERMS, number
from ..defining import Shapes, made_required
from ..groups import InCalculateGroup
from ..parameters import parameter
from ..sinks import Sinks
from ..text import shown, tr
from ..values import Values

if TYPE_CHECKING:
    from ...core.model.table import Table


@dataclass(frozen=True)
class Problem:
    schedule: TableInput
    county: str
    methods: Methods
    percent: float
    length_ft: float
    k: float
    rules_path: Path | None


class SoilLoss(InCalculateGroup, CapturingAlgorithm):
    ID = "soilloss"

    def displayName(self) -> str:
        return tr("Soil loss")

    def shortHelpString(self) -> str:
        return tr(
            "Works the Universal Soil Loss Equation through a dated schedule of cover, for one "
            "slope, and gives the soil loss and the discharge of the worst 12 months. Over the "
            "limit, it gives the smallest changes that comply.\n"
            "It is not the Wisconsin DNR's spreadsheet, and may not agree with it."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.addParameter(made_required(parameter("SCHEDULE")))
        self.add_inputs("COUNTY")
        for each in (
            number("K_FACTOR", tr("Soil erodibility, K"), tr("Of the soil that is laid bare.")),
            number("SLOPE_PERCENT", tr("Slope (%)"), tr("The equation is not used above 33.")),
            number("SLOPE_LENGTH_FT", tr("Slope length (ft)"), tr("Of overland flow, in plan.")),
        ):
            self.addParameter(each)
        self.add_inputs(*SOIL_LOSS_TERMS, "RULES")
        self.add_layer(
            "OUTPUT", tr("Soil loss by period"), Shapes.Vector, tr("Every factor of every period.")
        )
        self.add_numbers(
            SOIL_LOSS=tr("Soil loss in the worst 12 months (tons per acre)"),
            DISCHARGE=tr("Sediment discharge in those months (tons per acre)"),
            LS=tr("Slope factor, LS"),
            BREAK_AT_FT=tr("To comply: the longest slope (ft)"),
        )
        for name, label in (
            ("STABILIZE_BY", tr("To comply: the latest date to stabilize")),
            ("PRACTICE", tr("To comply: the least practice to add")),
            ("STATUS", tr("met, not_met or needs_judgement")),
        ):
            self.addOutput(QgsProcessingOutputString(name, label))

    def capture(self, values: Values) -> Problem:
        if (schedule := values.table("SCHEDULE")) is None:
            raise InputError(
                say("There is no schedule of cover: give SCHEDULE, or fill in the plan's.")
            )
        slope = (
            values.required("SLOPE_PERCENT", 0, 200),
            values.required("SLOPE_LENGTH_FT", 1, 5000),
        )
        k, county = values.required("K_FACTOR", 0.001, 1), values.text("COUNTY")
        return Problem(schedule, county, values.methods(), *slope, k, values.path("RULES"))

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        problem, notes = self.captured, Notes()
        sinks = Sinks(self, parameters, context, problem.schedule.path)
        table, results, verdict = on_python_thread(lambda: _solve(problem, notes))
        layers = sinks.write({"OUTPUT": table})
        self.written = sinks.files
        log_notes(notes, feedback)
        (feedback.pushInfo if results["STATUS"] == "met" else feedback.pushWarning)(shown(verdict))
        return results | layers


def _solve(problem: Problem, notes: Notes) -> tuple["Table", Results, str]:
    from ...core.checks.one_slope import check_slope
    from ...core.documents.calculations.layers import periods
    from ...core.formats.rule_file import load_rules
    from ...core.measure.soil_loss.usle import Slope
    from ...gis.read_calculations import checked_periods

    rules, methods = load_rules(problem.rules_path), problem.methods
    rows = checked_periods(problem.schedule, methods, rules, notes)
    slope = Slope(problem.percent, problem.length_ft, problem.k, methods.ls_method)
    calculation, remedies, finding = check_slope(slope, rows, problem.county, methods, rules, notes)
    # Two changes that work only together would mislead as separate outputs.
    alone = [
        each for each in remedies if not (each.practice and (each.stabilize_by or each.longest_ft))
    ]
    results = {
        "SOIL_LOSS": round(calculation.soil_loss_tons, 4),
        "DISCHARGE": round(calculation.discharge_tons, 4),
        "LS": round(slope.ls, 4),
        "STATUS": finding.status.value,
        "STABILIZE_BY": next(
            (each.stabilize_by.isoformat() for each in alone if each.stabilize_by), None
        ),
        "BREAK_AT_FT": next((each.longest_ft for each in alone if each.longest_ft), None),
        "PRACTICE": next((each.practice.key for each in alone if each.practice), None),
    }
    return periods(calculation), results, joined([finding.summary, finding.remedy])
