"""Reads the features of a grading layer as pads, ponds, swales, berms and drives."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import shapely
from shapely import Geometry

from ..errors import InputError
from ..model import columns
from ..model.columns import Column
from ..model.geometry import lines_of, parts, polygons_of
from ..model.plan import Feature
from ..model.roles import LINE
from ..text import message

DEFAULT_SIDE_SLOPE, MIN_SIDE_SLOPE, MAX_SIDE_SLOPE = 3.0, 0.25, 100.0
# An edge that falls as steeply as its side slopes leaves them nowhere to run.
MAX_GRADE_SHARE = 0.95
# Arcs come with far more vertices than a surface needs.
OUTLINE_TOLERANCE_FT = 0.01
MIN_SQFT, MIN_LENGTH_FT, MIN_WIDTH_FT = 1.0, 1.0, 0.05
BEND_SEGMENTS = 8


@dataclass(frozen=True)
class GradingFeature:
    """One thing to be graded, with all that it needs. Its shape is in plan coordinates."""

    name: str
    phrase: str
    """What a message calls it: its name in quotation marks, or else its number."""
    kind: str
    shape: Geometry
    """The polygons of a pad or a pond's bottom, or else one centreline."""
    side_slope: float
    """Run per rise."""
    elevation_ft: float | None = None
    """At the centroid, or at the start of a line. None for a line that follows the ground."""
    end_elevation_ft: float | None = None
    gradient: tuple[float, float] = (0.0, 0.0)
    """A pad's rise per foot east and north."""
    width_ft: float = 0.0
    above_ground_ft: float = 0.0
    """Of a line that follows the ground. It is negative for a swale."""

    @property
    def footprint(self) -> Geometry:
        """The ground that it covers without its side slopes. With no width, that is its line."""
        if self.shape.area or self.width_ft < MIN_WIDTH_FT:
            return self.shape
        strip = self.shape.buffer(self.width_ft / 2, quad_segs=BEND_SEGMENTS, cap_style="flat")
        return strip.simplify(OUTLINE_TOLERANCE_FT)

    @property
    def max_grade(self) -> float:
        """The steepest that its own surface may be, in rise over run."""
        return MAX_GRADE_SHARE / self.side_slope

    def raised(self, by_ft: float) -> "GradingFeature":
        """Returns a pad at a higher elevation, and anything else as it is."""
        if self.kind != "pad" or self.elevation_ft is None:
            return self
        return replace(self, elevation_ft=self.elevation_ft + by_ft)


def grading_features(features: Sequence[Feature]) -> list[GradingFeature]:
    """Returns the features in the order of grading, or raises InputError and names a bad one.

    Those with a `sequence` come first, by it, and the rest follow as they are given.
    """
    if not features:
        raise InputError(
            message("{GRADING} has no features: draw a pad, pond, swale, berm or drive.")
        )
    readers = [_Reader(feature, number) for number, feature in enumerate(features, start=1)]
    readers.sort(key=lambda reader: reader.number(columns.SEQUENCE, math.inf))
    return [reader.read() for reader in readers]


class _Reader:
    """Reads one feature's fields, and names the feature in each refusal."""

    def __init__(self, feature: Feature, number: int) -> None:
        self._feature = feature
        self._phrase = (
            f"'{feature.name}'" if feature.name else message("number {number}", number=number)
        )

    def read(self) -> GradingFeature:
        """Returns the feature. A polygon of no stated kind is a pad."""
        geometry = self._feature.geometry
        kind = self._feature.detail(columns.GRADING_KIND) or ("pad" if geometry.area else "")
        if kind not in columns.GRADING_KIND.choices:
            raise InputError(
                "The grading feature {name} is of no known kind: "
                "write pad, pond, swale, berm or drive in its field 'kind'.",
                name=self._phrase,
            )
        side_slope = self.number(columns.SIDE_SLOPE, DEFAULT_SIDE_SLOPE)
        if not MIN_SIDE_SLOPE <= side_slope <= MAX_SIDE_SLOPE:
            raise InputError(
                "The grading feature {name} has a side_slope of {value:g}: "
                "give the run per foot of rise, from {min:g} to {max:g}.",
                name=self._phrase,
                value=side_slope,
                min=MIN_SIDE_SLOPE,
                max=MAX_SIDE_SLOPE,
            )
        drawn = GradingFeature(self._feature.name, self._phrase, kind, geometry, side_slope)
        return self._area(drawn) if kind in ("pad", "pond") else self._line(drawn)

    def number(self, column: Column, default: float | None = None) -> float:
        """Returns a field's number. One with no default must be given."""
        if text := self._feature.unread(column):
            raise InputError(
                "The grading feature {name} has '{text}' for its {column}: {advice}.",
                name=self._phrase,
                text=text,
                column=column.name,
                advice=column.how_to_write,
            )
        if (value := self._feature.detail(column)) is not None:
            return float(value)
        if default is None:
            raise InputError(
                "The grading feature {name} has no {column}: give it one.",
                name=self._phrase,
                column=column.name,
            )
        return default

    def _states(self, column: Column) -> bool:
        return self._feature.detail(column) is not None or bool(self._feature.unread(column))

    def _area(self, drawn: GradingFeature) -> GradingFeature:
        area = polygons_of(drawn.shape) or shapely.build_area(shapely.node(lines_of(drawn.shape)))
        if area.area < MIN_SQFT:
            raise InputError(
                "The grading feature {name} covers no ground: draw a pad or a pond as a polygon.",
                name=self._phrase,
            )
        fall = self.number(columns.PAD_SLOPE_PERCENT, 0) / 100
        if abs(fall) > drawn.max_grade:
            raise InputError(
                "The grading feature {name} is about as steep as its side slopes, or steeper: "
                "lower its slope_percent or its side_slope.",
                name=self._phrase,
            )
        aspect = math.radians(self.number(columns.ASPECT_DEG)) if fall else 0
        return replace(
            drawn,
            shape=area.simplify(OUTLINE_TOLERANCE_FT),
            elevation_ft=self.number(columns.ELEVATION_FT),
            gradient=(-fall * math.sin(aspect), -fall * math.cos(aspect)),
        )

    def _line(self, drawn: GradingFeature) -> GradingFeature:
        lines = parts(shapely.line_merge(lines_of(drawn.shape), directed=True), LINE)
        if drawn.shape.area or len(lines) != 1 or lines[0].length < MIN_LENGTH_FT:
            raise InputError(
                "The grading feature {name} is not one line: "
                "draw a swale, a berm or a drive as its centreline, in one piece.",
                name=self._phrase,
            )
        width_ft = self.number(columns.WIDTH_FT)
        if drawn.kind == "drive" and width_ft < MIN_WIDTH_FT:
            raise InputError(
                "The grading feature {name} is a drive of no width: give it a width_ft.",
                name=self._phrase,
            )
        drawn = replace(drawn, shape=lines[0].simplify(OUTLINE_TOLERANCE_FT), width_ft=width_ft)
        if self._states(columns.ELEVATION_FT) or self._states(columns.END_ELEVATION_FT):
            start_ft = self.number(columns.ELEVATION_FT)
            end_ft = self.number(columns.END_ELEVATION_FT, start_ft)
            return replace(drawn, elevation_ft=start_ft, end_elevation_ft=end_ft)
        if not self._states(columns.GRADING_DEPTH_FT):
            raise InputError(
                "The grading feature {name} has no elevation_ft and no depth_ft: give it one.",
                name=self._phrase,
            )
        depth_ft = self.number(columns.GRADING_DEPTH_FT)
        return replace(drawn, above_ground_ft=depth_ft if drawn.kind == "berm" else -depth_ft)
