"""erosion:setbacks"""

from typing import TYPE_CHECKING, Any

from ..defining import LINES, POLYGONS
from ..layer_algorithm import LayerAlgorithm, Outcome
from ..text import tr

if TYPE_CHECKING:
    from ...core.measure.survey import Survey


class Setbacks(LayerAlgorithm):
    ID = "setbacks"

    def displayName(self) -> str:
        return tr("Water and stockpile setbacks")

    def shortHelpString(self) -> str:
        return tr(
            "Draws the zone near lakes, streams and wetlands in which work can require a permit "
            "(200 ft under chapter 105), the zone in which no soil may be piled (25 ft), and "
            "where piles may go.\n"
            "Each pile is judged by its true distance to the nearest road, ditch, lake, stream, "
            "pond, wetland or corridor. A kind of feature with no layer is not checked, unless you "
            "state that there are none."
        )

    def initAlgorithm(self, config: dict[str, Any] | None = None) -> None:
        self.add_inputs(
            "SITE",
            "STOCKPILES",
            "HYDROGRAPHY",
            "WETLANDS",
            "DITCHES",
            "ROADS",
            "CORRIDORS",
            "FLOODPLAINS",
        )
        self.add_inputs("NONE_PRESENT", "RULES", "ROAD_WIDTH_FT")
        self.add_layer(
            "WATER_ZONE", tr("Water zone"), POLYGONS, tr("Drawn to 500 ft beyond the site.")
        )
        self.add_layer(
            "STOCKPILE_EXCLUSION",
            tr("Stockpile exclusion"),
            POLYGONS,
            tr("Drawn to 500 ft beyond the site."),
        )
        self.add_layer(
            "STOCKPILE_ALLOWED",
            tr("Where stockpiles may go"),
            POLYGONS,
            tr("The site, less the exclusion."),
        )
        self.add_layer(
            "OUTPUT",
            tr("Stockpile distances"),
            LINES,
            tr("A dimension line from each pile to the nearest feature."),
        )
        self.add_numbers(
            VIOLATIONS=tr("Piles that are too near"),
            NEAREST_FT=tr("Least distance of any pile (ft)"),
            ALLOWED_SQFT=tr("Area where piles may go (sq ft)"),
        )

    def measure(self, survey: "Survey") -> Outcome:
        from ...core.checks.stockpiles import stockpile_setbacks
        from ...core.documents import figures, site_tables

        tables = {
            "WATER_ZONE": site_tables.water_zone(survey),
            "STOCKPILE_EXCLUSION": site_tables.stockpile_exclusion(survey),
            "STOCKPILE_ALLOWED": site_tables.stockpile_allowed(survey),
            "OUTPUT": site_tables.stockpile_distances(survey),
        }
        return Outcome(
            figures.setback_figures(survey), tables, list(stockpile_setbacks(survey, survey.rules))
        )
