"""erosion:steepslopes"""

from typing import TYPE_CHECKING, Any

from ..defining import POLYGONS
from ..layer_algorithm import LayerAlgorithm, Outcome
from ..parameters import SLOPE_SETTINGS, SURFACES
from ..text import tr

if TYPE_CHECKING:
    from ...core.measure.survey import Survey


class SteepSlopes(LayerAlgorithm):
    ID = "steepslopes"
    NEEDS_A_SURFACE = True

    def displayName(self) -> str:
        return tr("Slopes that need matting")

    def shortHelpString(self) -> str:
        return tr(
            "Finds the built slopes that need matting (4:1 or steeper under chapter 105) as clean "
            "polygons, each with its ratio, percent, height and square yards along the slope.\n"
            "Borderline slopes, natural steep ground, and slopes under walls, riprap or paving are "
            "classes of their own, outside the total. With only the existing ground, it shows what "
            "would need matting if it were rebuilt as steep."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs(
            "SITE",
            *SURFACES,
            "DISTURBANCE",
            "WHOLE_SITE",
            "ARMORED",
            "RULES",
            "NOISE_FLOOR_FT",
            *SLOPE_SETTINGS,
        )
        self.add_layer(
            "OUTPUT",
            tr("Steep slopes"),
            POLYGONS,
            tr("The field 'class' holds matting, borderline, natural, armored or outside_limits."),
        )
        self.add_numbers(
            MATTING_SQFT=tr("Slopes that need matting, in plan (sq ft)"),
            MATTING_SQYD=tr("Slopes that need matting, along the slope (sq yd)"),
            BORDERLINE_SQFT=tr("Borderline slopes (sq ft)"),
            NATURAL_STEEP_SQFT=tr("Natural steep ground (sq ft)"),
        )

    def measure(self, survey: "Survey") -> Outcome:
        from ...core.checks.slopes import slope_matting
        from ...core.documents import figures, site_tables

        tables = {"OUTPUT": site_tables.steep_slopes(survey)}
        return Outcome(
            figures.slope_figures(survey), tables, list(slope_matting(survey, survey.rules))
        )
