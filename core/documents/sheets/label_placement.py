"""Finds a place for each piece of a map's text, so that none overlaps or leaves the frame.

QGIS's own labelling cannot leave a gap in a line in a vector PDF, and drops labels without a
word.
"""

from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Geometry

from ...model.grid import Floats, Mask
from ...model.pens import pens
from ...model.roles import AREA, LINE, POINT
from ...progress import Progress
from .drawing import ArrowCandidates, Callout, LineLabel, MapMark, NumberedSymbol
from .items import STRONG, TEXT, Lettering, TextStyle

Shapes = NDArray[np.object_]
PIECE_IN = 0.15
CORNERS = np.array([[-1, -1], [1, -1], [1, 1], [-1, 1]]) / 2

WIDEST_CALLOUT_IN = 2.1
PAD_IN = 0.035
REACHES_IN = (0.28, 0.5, 0.8, 1.2, 1.7, 2.4, 3.2)
BEARINGS = np.radians(np.arange(10, 360, 20))
AROUND = np.column_stack([np.cos(BEARINGS), np.sin(BEARINGS)])
# As in `FreeSpace.cost`, where a short piece of property line is 10, and of contour 1.
COST_PER_LEADER_IN, COST_OF_A_LEADER = 9.0, 5.0
MAX_OPTIONAL_COST, MAX_COST_IN_FULL = 14.0, 45.0


def boxes(centres: Floats, width: float, height: float, angles_rad: Floats | float = 0) -> Shapes:
    """Returns a rectangle about each centre, turned anticlockwise by its angle."""
    cos, sin = (np.broadcast_to(f(angles_rad), len(centres))[:, None] for f in (np.cos, np.sin))
    x, y = (CORNERS * (width, height)).T
    offsets = np.stack([x * cos - y * sin, x * sin + y * cos], axis=-1)
    return shapely.polygons(centres[:, None] + offsets)


class FreeSpace:
    """Tracks where text may still go on a map, and how much linework it would cover there."""

    def __init__(
        self, frame: Geometry, marks: list[MapMark], feet_per_inch: float, progress: Progress
    ) -> None:
        self._progress = progress
        self._frame = frame
        shapely.prepare(frame)
        self._taken: list[Geometry] = []
        self._taken_tree = shapely.STRtree([])
        pieces, weights, owners = [], [], []
        for number, mark in enumerate(marks):
            pen = pens()[mark.pen]
            if mark.dimension == POINT:
                self.take(mark.geometry.buffer(pen.size_mm / 25.4 / 2 * feet_per_inch, quad_segs=2))
            elif pen.clear:
                found, shares = _pieces(mark.geometry, PIECE_IN * feet_per_inch)
                if mark.dimension == AREA and (pen.hatch or pen.stipple):
                    found, shares = np.append(found, mark.geometry), np.append(shares, 1)
                pieces.append(found)
                weights.append(shares * pen.clear)
                owners.append(np.full(len(found), number))
        self._linework = shapely.STRtree(np.concatenate([np.empty(0, object), *pieces]))
        self._weights = np.concatenate([[], *weights])
        self._owners = np.concatenate([[], *owners])

    def take(self, *shapes: Geometry) -> None:
        """Keeps all later text off these shapes."""
        self._taken += shapes

    def is_free(self, shapes: Shapes) -> Mask:
        """Tells which shapes are inside the frame, and clear of all text, leaders and symbols."""
        is_free = shapely.contains(self._frame, shapes)
        indexed = len(self._taken_tree)
        if len(self._taken) > indexed + 16:
            self._taken_tree, indexed = shapely.STRtree(self._taken), len(self._taken)
        is_free[self._taken_tree.query(shapes, "intersects")[0]] = False
        is_free[shapely.STRtree(self._taken[indexed:]).query(shapes, "intersects")[0]] = False
        return is_free

    def cost(self, shapes: Shapes, but_mark: int = -1) -> Floats:
        """Returns how much linework each shape would cover, weighed by how much that matters."""
        self._progress.stop_if_cancelled()
        which, pieces = self._linework.query(shapes, "intersects")
        weights = self._weights[pieces] * (self._owners[pieces] != but_mark)
        return np.bincount(which, weights, len(shapes)).astype(float)


def _pieces(geometry: Geometry, longest_ft: float) -> tuple[Shapes, Floats]:
    """Returns short straight pieces of its lines, and their lengths as shares of the longest."""
    is_area = shapely.get_dimensions(geometry) == AREA
    rough = (geometry.boundary if is_area else geometry).simplify(longest_ft / 8)
    lines = shapely.get_parts(rough.segmentize(longest_ft))
    xy, line = shapely.get_coordinates(lines, return_index=True)
    pairs = np.stack([xy[:-1], xy[1:]], axis=1)[line[:-1] == line[1:]]
    pieces = shapely.linestrings(pairs) if len(pairs) else np.empty(0, object)
    return pieces, np.maximum(shapely.length(pieces) / longest_ft, 0.3)


@dataclass(frozen=True)
class PlacedLabel:
    """Text that has found its place, with the box that it covers, in plan coordinates."""

    lines: list[str]
    style: TextStyle
    middle: Floats
    box: Geometry
    angle_rad: float = 0
    """Anticlockwise."""
    is_grey: bool = False
    masks: bool = True


class LabelPlacer:
    """Places text one piece at a time, each at the cheapest of many trial places.

    Each public method returns whether it found room.
    """

    def __init__(self, space: FreeSpace, lettering: Lettering, feet_per_inch: float) -> None:
        self._space, self._lettering, self._inch = space, lettering, feet_per_inch
        self.labels: list[PlacedLabel] = []
        self.marks: list[MapMark] = []

    def numbered_symbol(self, symbol: NumberedSymbol) -> bool:
        """Puts the symbol on its point if it can, and otherwise leads it to the point."""
        size = pens()[symbol.pen].size_mm / 25.4 * self._inch
        xy = shapely.get_coordinates(symbol.point)
        reaches = np.array([1.3, 2, 3])[:, None, None] * size
        centres = np.vstack([xy, (xy + reaches * AROUND).reshape(-1, 2)])
        shapes = boxes(centres, size, size)
        away = np.hypot(*(centres - xy).T) / self._inch
        best = self._best(shapes, self._space.cost(shapes) * (away > 0) + 60 * away)
        if best is None:
            return False
        self.marks.append(MapMark(symbol.pen, shapely.Point(centres[best])))
        self._put(PlacedLabel([symbol.text], STRONG, centres[best], shapes[best], masks=False))
        if best:
            start = centres[best] + (xy[0] - centres[best]) * size / 2 / (away[best] * self._inch)
            self._lead(shapely.LineString([start, xy[0]]))
        return True

    def callout(self, callout: Callout) -> bool:
        """Places a callout in full, or in brief where the full text would cover too much."""
        if not callout.brief:
            return self._callout(callout, np.inf)
        brief = replace(callout, text=callout.brief)
        return self._callout(callout, MAX_COST_IN_FULL) or self._callout(brief, np.inf)

    def _callout(self, callout: Callout, max_cost: float) -> bool:
        style = STRONG if callout.is_strong else TEXT
        lines = self._lettering.wrap(callout.text, WIDEST_CALLOUT_IN, style)
        width, height = self._size(lines, style)
        target = callout.target
        inside = self._inside(target, width, height)
        cost = self._space.cost(shapes := boxes(inside, width, height))
        if len(inside):
            cost += 2 * np.hypot(*(inside - target.centroid.coords[0]).T) / self._inch
        within = self._best(shapes, cost, max_cost)
        max_cost = max_cost if within is None else cost[within]
        may_be_led = callout.is_required and max_cost > COST_OF_A_LEADER
        if may_be_led and self._led(lines, style, target, max_cost):
            return True
        if within is not None:
            self._put(PlacedLabel(lines, style, inside[within], shapes[within]))
        return within is not None

    def line_label(self, label: LineLabel) -> bool:
        """Places text beside a straight stretch of its line, or else, if required, as a callout."""
        width, height = self._size([label.text], TEXT)
        line = label.line
        if len(line.coords) == 2 and label.is_required and line.length < width < self._inch:
            # The figure of a short dimension may overhang it.
            line = shapely.affinity.scale(line, *[1 + 2 * width / line.length] * 2)
        fits = line.length >= width and width <= 2 * WIDEST_CALLOUT_IN * self._inch
        stations = np.linspace(width / 2, line.length - width / 2, 25) if fits else np.empty(0)
        centres, angles, stations = _straights(line, stations, width)
        offset = height / 2 + 0.03 * self._inch
        aside = np.column_stack([-np.sin(angles), np.cos(angles)]) * offset
        centres, angles = np.vstack([centres + aside, centres - aside]), np.tile(angles, 2)
        shapes = boxes(centres, width, height, angles)
        cost = self._space.cost(shapes) + 1000 * shapely.intersects(shapes, line)
        cost += np.tile(3 * np.abs(stations / max(line.length, 1e-9) - 0.5), 2)
        cost[len(stations) :] += 0.3
        best = self._best(shapes, cost, max_cost=MAX_OPTIONAL_COST * (1 + 2 * label.is_required))
        if best is not None:
            self._put(PlacedLabel([label.text], TEXT, centres[best], shapes[best], angles[best]))
            return True
        middle = line.interpolate(0.5, normalized=True)
        target = line if label.line.length > self._inch else middle
        return label.is_required and self.callout(Callout(label.text, target))

    def inline_labels(
        self, text: str, mark: MapMark, number: int, every_in: float, max_cost: float
    ) -> bool:
        """Repeats text along the mark's line. `number` is the mark's index in the `FreeSpace`."""
        width, height = self._size([text], TEXT)
        is_area, is_grey, placed = mark.dimension == AREA, pens()[mark.pen].grey, False
        for line in shapely.get_parts(mark.geometry.boundary if is_area else mark.geometry):
            if line.length < 2.2 * width:
                continue
            count = max(1, round(line.length / (every_in * self._inch)))
            stations = np.arange(0.8 * width, line.length - 0.8 * width, 0.15 * self._inch)
            centres, angles, stations = _straights(line, stations, width)
            shapes = boxes(centres, width, height, angles)
            stretch, along = np.divmod(stations / line.length * count, 1)
            cost = self._space.cost(shapes, but_mark=number)
            cost = np.where(cost <= max_cost, cost + 2 * np.abs(along - 0.5), np.inf)
            for each in range(count):
                among = np.flatnonzero((stretch == each) & (np.abs(along - 0.5) < 0.4))
                if (best := self._best(shapes[among], cost[among])) is not None:
                    at = among[best]
                    label = PlacedLabel([text], TEXT, centres[at], shapes[at], angles[at], is_grey)
                    self._put(label)
                    placed = True
        return placed

    def arrow(self, arrow: ArrowCandidates) -> bool:
        """Places a slope arrow and its grade at the first place where both are clear."""
        for line, text in arrow:
            shaft = np.array([line.buffer(0.06 * self._inch, quad_segs=1)])
            if not self._space.is_free(shaft)[0] or self._space.cost(shaft)[0] > MAX_OPTIONAL_COST:
                continue
            stretch = 1.01 * max(self._size([text], TEXT)[0] / line.length, 1)
            carrier = shapely.affinity.scale(line, stretch, stretch)
            if self.line_label(LineLabel(text, carrier)):
                self.marks.append(MapMark("slope_arrow", line))
                self._space.take(shaft[0])
                return True
        return False

    def _led(self, lines: list[str], style: TextStyle, target: Geometry, max_cost: float) -> bool:
        width, height = self._size(lines, style)
        anchors = _anchors(target)
        reach = np.array(REACHES_IN)[:, None, None] * self._inch
        elbows = (anchors[:, None, None] + reach * AROUND).reshape(-1, 2)
        tips = np.repeat(anchors, len(REACHES_IN) * len(AROUND), axis=0)
        side = np.sign(elbows - tips) * (1, 0)
        landing, gap = 0.1 * self._inch, 0.01 * self._inch
        centres = elbows + side * (landing + gap + width / 2)
        shapes = boxes(centres, width, height)
        leaders = shapely.linestrings(np.stack([elbows + side * landing, elbows, tips], axis=1))
        # A leader may end on a symbol, so its last part is not asked to be clear.
        short = tips + (elbows - tips) * (0.2 * self._inch / np.hypot(*(elbows - tips).T))[:, None]
        stems = shapely.linestrings(np.stack([elbows + side * landing, elbows, short], axis=1))
        cost = COST_OF_A_LEADER + COST_PER_LEADER_IN * shapely.length(stems) / self._inch
        cost += self._space.cost(shapes) + 0.25 * self._space.cost(stems)
        cost[~self._space.is_free(stems)] = np.inf
        if (best := self._best(shapes, cost, max_cost)) is not None:
            self._put(PlacedLabel(lines, style, centres[best], shapes[best]))
            self._lead(leaders[best])
        return best is not None

    def _inside(self, target: Geometry, width: float, height: float) -> Floats:
        if target.area < width * height:
            return np.empty((0, 2))
        west, south, east, north = target.bounds
        x, y = np.meshgrid(np.linspace(west, east, 21)[1:-1], np.linspace(south, north, 21)[1:-1])
        centres = np.column_stack([x.ravel(), y.ravel()])
        shapely.prepare(target)
        return centres[shapely.contains(target, boxes(centres, width, height))]

    def _size(self, lines: list[str], style: TextStyle) -> tuple[float, float]:
        width_in = max(self._lettering.width_in(line, style) for line in lines) + 2 * PAD_IN
        return width_in * self._inch, (len(lines) * style.pitch_in + 0.02) * self._inch

    def _best(self, shapes: Shapes, cost: Floats, max_cost: float = np.inf) -> int | None:
        if not len(shapes):
            return None
        cost = np.where(self._space.is_free(shapes), cost, np.inf)
        return int(cost.argmin()) if cost.min() < max_cost else None

    def _put(self, label: PlacedLabel) -> None:
        self.labels.append(label)
        self._space.take(label.box.buffer(0.02 * self._inch, join_style="mitre"))

    def _lead(self, leader: Geometry) -> None:
        self.marks.append(MapMark("leader", leader))
        self._space.take(leader)


def _straights(line: Geometry, stations: Floats, width: float) -> tuple[Floats, Floats, Floats]:
    """Returns the centres, angles and stations where the line is straight enough for text."""
    start, middle, end = (
        shapely.get_coordinates(shapely.line_interpolate_point(line, np.maximum(stations + at, 0)))
        for at in (-width / 2, 0, width / 2)
    )
    chord = end - start
    is_straight = np.hypot(*chord.T) >= 0.96 * width
    # Text reads from the bottom or the right of the sheet.
    angles = (np.arctan2(chord[:, 1], chord[:, 0]) + np.radians(88)) % np.pi - np.radians(88)
    centres = (start + 2 * middle + end) / 4
    return centres[is_straight], angles[is_straight], stations[is_straight]


def _anchors(target: Geometry) -> Floats:
    """Returns the points at which a leader may end."""
    largest = max(shapely.get_parts(target), key=lambda part: (part.area, part.length))
    dimension = shapely.get_dimensions(largest)
    if dimension < LINE:
        return shapely.get_coordinates(largest)
    line = largest.exterior if dimension == AREA else largest
    along = shapely.line_interpolate_point(line, np.linspace(0, 1, 9)[1:-1], normalized=True)
    return shapely.get_coordinates(along)
