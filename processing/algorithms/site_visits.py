"""erosion:sitevisits"""

from datetime import date
from typing import TYPE_CHECKING, Any

from qgis.core import (
    QgsProcessingContext,
    QgsProcessingFeedback,
    QgsProcessingParameterString,
)

from ...core.progress import Progress
from ...core.threads import on_python_thread
from ..base import Parameters, PlannerAlgorithm, Results
from ..defining import POLYGONS, helped
from ..groups import InVillageGroup
from ..permit_parameters import register
from ..permit_values import PermitValues
from ..sinks import Sinks
from ..text import tr

if TYPE_CHECKING:
    from ...core.model.table import Table


class SiteVisits(InVillageGroup, PlannerAlgorithm):
    ID = "sitevisits"

    def displayName(self) -> str:
        return tr("Find the sites that need a visit")

    def shortHelpString(self) -> str:
        return tr(
            "Maps the register's permitted sites by the inspections that the village owes them "
            "under 105-11: one in each month from March to October, and two in the winter. "
            "The register is only read."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.addParameter(register())
        day = QgsProcessingParameterString("AS_OF", tr("As of"), optional=True)
        self.addParameter(helped(day, tr("A date, as 2027-04-30. By default, today.")))
        self.add_inputs("RULES")
        self.add_layer(
            "OUTPUT",
            tr("Site visits"),
            POLYGONS,
            tr("Each site, with its last visit and the next one due."),
        )
        self.add_numbers(
            SITES=tr("Sites in the layer"),
            OVERDUE=tr("Sites whose visit is overdue"),
            DUE=tr("Sites still to be visited in this period"),
            VISITED=tr("Sites whose visits are up to date"),
            LAPSED=tr("Sites whose permit has expired or is revoked"),
            NO_PERMIT=tr("Sites under enforcement with no permit"),
        )

    def perform(
        self,
        parameters: Parameters,
        context: QgsProcessingContext,
        feedback: QgsProcessingFeedback,
        progress: Progress,
    ) -> Results:
        from ...core.permit.visits_due import Need

        values = PermitValues(self, parameters, context)
        path, rules_path = values.register(), values.path("RULES")
        day, sinks = values.day("AS_OF") or date.today(), Sinks(self, parameters, context, path)

        def tabulate() -> "Table":
            from ...core.documents.desk.visits_table import visits_table
            from ...core.formats.desk.permits import read_sites
            from ...core.formats.desk.register import register_crs_wkt
            from ...core.formats.rule_file import load_rules
            from ...core.permit.visits_due import visits_on

            rules = load_rules(rules_path)
            visits = [visits_on(site, day, rules) for site in read_sites(path)]
            return visits_table(visits, register_crs_wkt(path))

        table = on_python_thread(tabulate)
        for shape, row in table.rows:
            if shape.is_empty:
                feedback.pushWarning(tr("'{site}' has no boundary to map.", site=row["project"]))
        layers = sinks.write({"OUTPUT": table})
        self.written = sinks.files
        needs = [row["status"] for _, row in table.rows]
        return {need.name: needs.count(need) for need in Need} | {"SITES": len(needs)} | layers
