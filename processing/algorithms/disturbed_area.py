"""erosion:disturbedarea"""

from typing import TYPE_CHECKING, Any

from ..defining import POLYGONS
from ..layer_algorithm import LayerAlgorithm, Outcome
from ..parameters import SURFACES
from ..text import tr

if TYPE_CHECKING:
    from ...core.measure.survey import Survey


class DisturbedArea(LayerAlgorithm):
    ID = "disturbedarea"

    def displayName(self) -> str:
        return tr("Disturbed area and earthwork")

    def shortHelpString(self) -> str:
        return tr(
            "Measures the site, the disturbed area, and the cut and fill inside the limits of "
            "disturbance. Cut and fill need both surfaces.\n"
            "Where no limits are drawn, it drafts them from where the surfaces differ by more than "
            "their noise. It warns of grading or piles outside the limits, of limits outside the "
            "site, and of an offset between the surfaces' datums."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs(
            "SITE", "DISTURBANCE", *SURFACES, "STOCKPILES", "WHOLE_SITE", "RULES", "NOISE_FLOOR_FT"
        )
        self.add_layer(
            "OUTPUT",
            tr("Disturbed area"),
            POLYGONS,
            tr("As drawn or as drafted, with the area and volumes."),
        )
        self.add_layer(
            "OUTSIDE_LIMITS",
            tr("Outside the limits or the site"),
            POLYGONS,
            tr("Grading and piles outside the limits, and limits outside the site."),
        )
        self.add_numbers(
            SITE_SQFT=tr("Site area (sq ft)"),
            DISTURBED_SQFT=tr("Disturbed area (sq ft)"),
            CUT_CY=tr("Cut (cu yd)"),
            FILL_CY=tr("Fill (cu yd)"),
            GROSS_CY=tr("Cut plus fill (cu yd)"),
            NET_FILL_CY=tr("Fill minus cut (cu yd)"),
            OFFSET_FT=tr("Median offset of the proposed surface over untouched ground (ft)"),
        )

    def measure(self, survey: "Survey") -> Outcome:
        from ...core.checks.limits import limits_shown
        from ...core.documents import figures, site_tables

        tables = {
            "OUTPUT": site_tables.limits(survey),
            "OUTSIDE_LIMITS": site_tables.outside_limits(survey),
        }
        return Outcome(
            figures.earthwork_figures(survey), tables, list(limits_shown(survey, survey.rules))
        )
