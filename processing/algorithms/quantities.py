"""erosion:quantities"""

from typing import TYPE_CHECKING, Any

from qgis.core import QgsProcessingContext, QgsProcessingFeedback

from ...core.formats.staging import staged
from ...core.progress import Progress
from ...gis.plan_job import PlanJob
from ..base import Parameters, Results
from ..plan_algorithm import PlanAlgorithm
from ..text import tr
from ..values import Values

if TYPE_CHECKING:
    from ...core.measure.pricing import Pricing
    from ...core.measure.survey import Survey
    from ...core.model.submittal import Submittal


class PlanQuantities(PlanAlgorithm):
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

    def capture(self, values: Values) -> PlanJob:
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

        def measure(submittal: "Submittal", survey: "Survey") -> tuple[bytes, Results]:
            from ...core.documents.quantity_tables import note_gaps, spreadsheet
            from ...core.formats.price_list import prices_in
            from ...core.measure.pricing import Pricing
            from ...core.measure.quantities import measure_quantities
            from ...gis.read_calculations import sheet_of

            given = prices_in(sheet_of(table), survey.plan.notes) if table else {}
            pricing = Pricing(measure_quantities(survey), {**submittal.paperwork.prices, **given})
            note_gaps(survey, pricing)
            return spreadsheet(survey, pricing, ending), _numbers(pricing)

        content, numbers = self.with_plan(measure, feedback, progress)
        with staged(path.parent, "OUTPUT") as stage:
            (stage / path.name).write_bytes(content)
            progress.stop_if_cancelled()
        return {"OUTPUT": str(path), **numbers}


def _numbers(pricing: "Pricing") -> Results:
    from ...core.measure.quantities import MATS, STONES

    total = pricing.quantities.total
    return {
        "FENCE_FT": total("silt_fence"),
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
