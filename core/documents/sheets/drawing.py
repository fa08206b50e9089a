"""What a map shows and says, in plan coordinates, and the plan that it is drawn from."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from functools import cached_property

import numpy as np
import shapely
from shapely import Geometry

from ...analysis.controls.control import Control, controls_of
from ...analysis.distances import site_vicinity
from ...analysis.drainage.runoff import Runoff
from ...analysis.site_analysis import SiteAnalysis
from ...analysis.slopes.faces import FaceClass
from ...analysis.topography import Topography
from ...model.dimensions import AREA, LINE, POINT
from ...model.geometry import parts
from ...model.grid import Bounds
from ...model.paperwork import Paperwork
from ...model.plan import Condition, Plan, Submittal
from ...model.roles import FeatureKind

CELL_IN = 0.025
# On the steeper ground, contours closer than this would run together.
CLOSEST_CONTOURS_IN = 0.06


@dataclass(frozen=True)
class MapMark:
    pen: str
    geometry: Geometry
    """One point, line or polygon."""
    elevation_ft: float | None = None


@dataclass(frozen=True)
class NumberedSymbol:
    """A symbol with a number in it."""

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


@dataclass(frozen=True)
class ArrowCandidates:
    """Drawn at the first of its places that has room, or not at all."""

    places: Sequence[tuple[Geometry, str]]


@dataclass
class MapDrawing:
    feet_per_inch: float
    marks: list[MapMark] = field(default_factory=list)
    numbered_symbols: list[NumberedSymbol] = field(default_factory=list)
    callouts: list[Callout] = field(default_factory=list)
    line_labels: list[LineLabel] = field(default_factory=list)
    arrows: list[ArrowCandidates] = field(default_factory=list)

    def draw(self, pen: str, geometry: Geometry, elevation_ft: float | None = None) -> None:
        for dimension in (AREA, LINE, POINT):
            for part in parts(geometry, dimension):
                # Scallops bulge outwards only on a ring that runs clockwise.
                turned = shapely.geometry.polygon.orient(part, -1) if dimension == AREA else part
                self.marks.append(MapMark(pen, turned, elevation_ft))

    def numbered_symbol(self, pen: str, text: str, point: Geometry) -> None:
        self.numbered_symbols.append(NumberedSymbol(pen, text, point))

    def call_out(
        self, text: str, target: Geometry, *, is_strong: bool = False, is_required: bool = True
    ) -> None:
        if text and not target.is_empty:
            self.callouts.append(Callout(text, target, is_strong, is_required))

    def label_line(self, text: str, geometry: Geometry, *, is_required: bool = False) -> None:
        """Along the longest of its lines, or as a callout if it has none."""
        if text and (lines := parts(geometry, LINE)):
            line = max(lines, key=lambda each: each.length)
            self.line_labels.append(LineLabel(text, line, is_required))
        else:
            self.call_out(text, geometry, is_required=is_required)

    def dimension(self, text: str, line: Geometry) -> None:
        self.draw("dimension", line)
        self.line_labels.append(LineLabel(text, line, is_required=True))


@dataclass
class MapTopography:
    """The topography of one map."""

    topography: Topography
    interval_ft: float
    _traced: dict[Condition, list[tuple[float, Geometry]]] = field(default_factory=dict)

    @classmethod
    def of(
        cls, analysis: SiteAnalysis, bounds: Bounds, feet_per_inch: float, intervals_ft: list[float]
    ) -> "MapTopography":
        """At the first of the intervals that is legible, or else the last."""
        topography, plan = Topography(analysis, bounds, CELL_IN * feet_per_inch), analysis.plan
        if not plan.surfaces:
            return cls(topography, intervals_ft[0])
        percents = topography.percents(plan.conditions[-1], plan.site)
        steep = [float(np.percentile(percents, 98)) if percents.size else 0]
        steep += [face.percent for face in analysis.slopes.of(FaceClass.MATTING)[:1]]
        least_ft = max(steep) / 100 * CLOSEST_CONTOURS_IN * feet_per_inch
        return cls(
            topography, next((ft for ft in intervals_ft if ft >= least_ft), intervals_ft[-1])
        )

    def contours(self, condition: Condition) -> list[tuple[float, Geometry]]:
        if condition not in self._traced:
            self._traced[condition] = self.topography.contours(condition, self.interval_ft)
        return self._traced[condition]


@dataclass(frozen=True)
class SheetContext:
    submittal: Submittal
    analysis: SiteAnalysis
    feet_per_inch: float
    intervals_ft: list[float]

    @property
    def plan(self) -> Plan:
        return self.analysis.plan

    @property
    def paperwork(self) -> Paperwork:
        return self.submittal.paperwork

    @cached_property
    def ground(self) -> MapTopography:
        return MapTopography.of(
            self.analysis, site_vicinity(self.plan), self.feet_per_inch, self.intervals_ft
        )

    @cached_property
    def controls(self) -> list[Control]:
        return controls_of(self.plan)

    def runoff(self, condition: Condition) -> Runoff | None:
        return next((each for each in self.analysis.runoffs if each.condition is condition), None)


def work_extent(analysis: SiteAnalysis) -> Geometry:
    """The site, and all of the job that lies outside it."""
    drawn = analysis.plan.union(
        FeatureKind.SITE,
        FeatureKind.STOCKPILE,
        FeatureKind.CONTROL,
        FeatureKind.OPEN_CUT,
        FeatureKind.TRENCHLESS,
    )
    return shapely.union_all([drawn, analysis.disturbance.limits])
