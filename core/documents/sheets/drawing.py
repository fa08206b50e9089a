"""What a map shows and says, in plan coordinates, and the plan that it is drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ...analysis.distances import site_vicinity
from ...analysis.site_analysis import SiteAnalysis
from ...analysis.slopes.faces import FaceClass
from ...analysis.topography import Topography
from ...model.geometry import parts
from ...model.grid import Bounds
from ...model.grounds import Condition
from ...model.roles import AREA, LINE, POINT, FeatureKind
from ...model.sheet_options import Paper
from ..document import PlanContext
from .columns import BlockBuilder

CELL_IN = 0.025
# On the steeper ground, contours closer than this would run together.
CLOSEST_CONTOURS_IN = 0.06
# A slope arrow's trial lines, each with its grade. It takes the first that has room, if any.
ArrowCandidates = Sequence[tuple[Geometry, str]]


@dataclass(frozen=True)
class MapMark:
    """A shape with the pen that draws it. A contour also has its elevation."""

    pen: str
    geometry: Geometry
    """One point, line or polygon."""
    elevation_ft: float | None = None

    @property
    def dimension(self) -> int:
        """Whether it is a `POINT`, a `LINE` or an `AREA`."""
        return int(shapely.get_dimensions(self.geometry))

    def cut_to(self, remains: Geometry) -> list["MapMark"]:
        """Returns a mark for each piece that a cut has left of this one."""
        return [replace(self, geometry=piece) for piece in parts(remains, self.dimension)]


@dataclass(frozen=True)
class NumberedSymbol:
    """A symbol with a number in it, such as an outfall's."""

    pen: str
    text: str
    point: Geometry


@dataclass(frozen=True)
class Callout:
    """Level text, inside its target or near it, with a leader where that is needed."""

    text: str
    target: Geometry
    is_strong: bool = False
    is_required: bool = True
    """If not, it goes only inside an area, and is left out where there is no room."""
    brief: str = ""
    """Stands in where the map is crowded, for text that a table repeats."""


@dataclass(frozen=True)
class LineLabel:
    """Text that runs with a line."""

    text: str
    line: Geometry
    is_required: bool = False
    """If there is no room beside the line, it becomes a callout."""


@dataclass
class MapDrawing:
    """Collects a map's linework and the text that it asks for, before any text has a place."""

    feet_per_inch: float
    marks: list[MapMark] = field(default_factory=list)
    numbered_symbols: list[NumberedSymbol] = field(default_factory=list)
    callouts: list[Callout] = field(default_factory=list)
    line_labels: list[LineLabel] = field(default_factory=list)
    arrows: list[ArrowCandidates] = field(default_factory=list)

    def draw(self, pen: str, geometry: Geometry, elevation_ft: float | None = None) -> None:
        """Adds each part of the geometry as a mark of its own."""
        for dimension in (AREA, LINE, POINT):
            for part in parts(geometry, dimension):
                # Scallops bulge outwards only on a ring that runs clockwise.
                turned = shapely.geometry.polygon.orient(part, -1) if dimension == AREA else part
                self.marks.append(MapMark(pen, turned, elevation_ft))

    def call_out(
        self, text: str, target: Geometry, *, is_strong: bool = False, is_required: bool = True
    ) -> None:
        """Asks for a `Callout`, unless there is no text or no target."""
        if text and not target.is_empty:
            self.callouts.append(Callout(text, target, is_strong, is_required))

    def label_line(self, text: str, geometry: Geometry, *, is_required: bool = False) -> None:
        """Asks for text along the geometry's longest line, or for a callout if it has none."""
        if text and (lines := parts(geometry, LINE)):
            self.line_labels.append(LineLabel(text, max(lines, key=shapely.length), is_required))
        else:
            self.call_out(text, geometry, is_required=is_required)

    def dimension(self, text: str, line: Geometry) -> None:
        """Draws a dimension line, whose figure must be shown."""
        self.draw("dimension", line)
        self.line_labels.append(LineLabel(text, line, is_required=True))


class MapTopography(Topography):
    """The ground under one map, contoured at the first legible interval, or else at the last."""

    def __init__(
        self, analysis: SiteAnalysis, bounds: Bounds, feet_per_inch: float, choices_ft: list[float]
    ) -> None:
        super().__init__(analysis, bounds, CELL_IN * feet_per_inch)
        plan, min_ft = analysis.plan, 0.0
        if plan.surfaces:
            percents = self.percents(plan.grounds.final.condition, plan.site)
            steep = [float(np.percentile(percents, 98)) if percents.size else 0]
            steep += [face.percent for face in analysis.slopes.of(FaceClass.MATTING)[:1]]
            min_ft = max(steep) / 100 * CLOSEST_CONTOURS_IN * feet_per_inch
        self.interval_ft = next((ft for ft in choices_ft if ft >= min_ft), choices_ft[-1])
        self._traced: dict[Condition, list[tuple[float, Geometry]]] = {}

    def map_contours(self, condition: Condition) -> list[tuple[float, Geometry]]:
        """Returns each contour with its elevation in feet, traced once for all the maps."""
        if condition not in self._traced:
            self._traced[condition] = self.contours(condition, self.interval_ft)
        return self._traced[condition]


@dataclass(frozen=True)
class SheetContext(PlanContext):
    """A plan at the scale of its sheets, with their paper and the measurements that they share."""

    paper: Paper
    blocks: BlockBuilder
    feet_per_inch: float
    intervals_ft: list[float]

    @cached_property
    def topography(self) -> MapTopography:
        """The ground on and around the site, sampled finely enough for the scale."""
        around = site_vicinity(self.plan)
        return MapTopography(self.analysis, around, self.feet_per_inch, self.intervals_ft)


def work_extent(analysis: SiteAnalysis) -> Geometry:
    """Returns the site, with all of the work that lies outside it."""
    work = FeatureKind.STOCKPILE, FeatureKind.CONTROL, FeatureKind.OPEN_CUT, FeatureKind.TRENCHLESS
    plan = analysis.plan
    sewer = [pipe.geometry for pipe in plan.added(FeatureKind.STORM_PIPE)]
    return shapely.union_all(
        [plan.union(FeatureKind.SITE, *work), analysis.disturbance.limits, *sewer]
    )
