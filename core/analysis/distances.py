"""Measures true distances to features, as ranges that hold whatever the inputs leave open.

A distance is to a feature's edge: its pavement or its bank, where it is drawn as a centreline. A
DEM may show the banks, on sections across the line. The top of a bank is where its slope eases to
half. Large shapes are indexed, so that not every pair of their edges is tried.
"""

import math
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
import shapely
from numpy.lib.stride_tricks import sliding_window_view
from scipy import ndimage
from shapely import Geometry

from .. import wording
from ..model.columns import WIDTH_FT
from ..model.control_types import Effect
from ..model.evidence import Doubt, Range
from ..model.geometry import lines_of, merged_lines, parts, polygons_of
from ..model.grid import Bounds, Floats, Grid, Ints, Mask
from ..model.grounds import Condition, Surface
from ..model.notes import Notes
from ..model.plan import Feature, Plan
from ..model.roles import AREA, LINE, SETBACK_KINDS, FeatureKind, Role, missing_layers
from ..terrain.surfaces import COARSEST_CELL_FT
from ..text import message
from .controls.control import ROLL_WIDTH_FT, Control, controls_of

MAX_HALF_WIDTH_FT = 100
# A bank rises this much within this run. Gentler ground is the floor of the valley.
BANK_RISE_FT, BANK_RUN_FT = 0.75, 10
# Where the floor has climbed more than this, a slope beyond it is no bank of the channel.
MAX_FLOOR_RISE_FT = 1.0
SLOPE_RUN_FT = 4
FINEST_STEP_FT = 2.0
SECTION_SPACING_FT = 5
SECTIONS_PER_WINDOW = 60
# A line from a small-scale map may miss its channel's bed by this much.
MAX_SHIFT_FT = 30
BANK_ERROR_FT = 3

ZONE_MARGIN_FT = 500
# A line of no length is invalid in most formats.
SHORTEST_LINE_FT = 0.004
# A ditch or a pond is one in whichever layer it is drawn.
CONTROL_KINDS = {
    Effect.CHANNEL: FeatureKind.DITCH,
    Effect.CHANNEL_MAT: FeatureKind.DITCH,
    Effect.POND: FeatureKind.STORMWATER_POND,
}
BESIDE_BERM_FT = 12
NOTHING_NEAR = Range(math.inf, is_measured=False)

WIDER_CHANNEL = Doubt.to_judge(
    message("the ground shows a channel wider than the line that is drawn"),
    message("Give the stream or ditch its width_ft from bank to bank, or draw its banks."),
)

# For fewer pairs of vertices than this, an index costs more than it saves.
MIN_INDEXED_PAIRS = 20_000


@dataclass(frozen=True)
class ChannelBanks:
    """The ground between the banks, where it is wider than the line and its stated width."""

    feature: Feature
    area: Geometry


@dataclass(frozen=True)
class PossibleArea:
    """Ground that is of a kind, such as wetland, if a doubt comes true."""

    kind: FeatureKind
    area: Geometry
    doubt: Doubt


@dataclass(frozen=True)
class Clearance:
    """The distance to the nearest of some features, with the dimension line that shows it."""

    to: Feature
    distance_ft: Range
    """It reaches down to the bank, where the ground shows one nearer than what is drawn."""
    line: Geometry

    @property
    def feet(self) -> float:
        """The distance to the feature as it is drawn."""
        return self.distance_ft.base


def features_with_controls(plan: Plan, *kinds: FeatureKind) -> list[Feature]:
    """Returns the features of some kinds, with the channels and ponds among the controls."""
    controls = controls_of(plan) if set(kinds) & set(CONTROL_KINDS.values()) else []
    return plan.of(*kinds) + [
        replace(control.feature, kind=kind, name=control.tag, width_ft=_width_ft(control))
        for control in controls
        if (kind := CONTROL_KINDS.get(control.effect)) and kind in kinds
        if not _lines_a_berm(control, controls)
    ]


def _lines_a_berm(mat: Control, controls: list[Control]) -> bool:
    """A berm is no ditch, and the mat that it needs does not make it one."""
    if mat.effect is not Effect.CHANNEL_MAT:
        return False
    berms = [each.geometry for each in controls if each.effect is Effect.DIVERSION]
    return bool(shapely.union_all(berms).buffer(BESIDE_BERM_FT).covers(mat.geometry))


def _width_ft(control: Control) -> float | None:
    width_ft = control.feature.width_ft
    return width_ft or ROLL_WIDTH_FT if control.effect is Effect.CHANNEL_MAT else width_ft


def nearest_clearance(
    origin: Geometry, features: list[Feature], plan: Plan, channels: Sequence[ChannelBanks] = ()
) -> Clearance | None:
    """Returns the gap to the nearest feature's edge, or None if there is nothing to measure."""
    if origin.is_empty or not features:
        return None
    half_widths_ft = np.array([half_width_ft(feature, plan) for feature in features])
    index, feet = nearest_of(origin, [f.geometry for f in features], half_widths_ft)
    feet, kinds = max(feet, 0.0), {feature.kind for feature in features}
    # A projection scales the whole way to the centreline, and not the stated width.
    scale_error = plan.crs.scale_error * (1 + float(half_widths_ft[index]) / max(feet, 1))
    distance_ft = replace(plan.crs.drawn_ft(feet), scale_error=scale_error)
    if banks := [channel.area for channel in channels if channel.feature.kind in kinds]:
        distance_ft = distance_ft.widened(WIDER_CHANNEL, down=feet - nearest_of(origin, banks)[1])
    for each in (feature for feature in features if has_unread_width(feature)):
        low_ft = origin.distance(each.geometry) - each.unread_bound(WIDTH_FT) / 2
        [doubt] = each.unread_doubts(WIDTH_FT)
        distance_ft = widen_down_to(distance_ft, doubt, max(low_ft, 0))
    nearest = features[index]
    return Clearance(nearest, distance_ft, dimension_line(origin, nearest.geometry, feet))


def shortest_distance(distances_ft: Sequence[Range]) -> Range:
    """Returns the range of the shortest of several distances."""
    if not distances_ft:
        return NOTHING_NEAR
    best, lowest, firmest = (
        min(distances_ft, key=end) for end in (lambda d: d.base, lambda d: d.low, lambda d: d.high)
    )
    found = replace(best, widenings=())
    for doubt in lowest.doubts[:1]:
        found = found.widened(doubt, down=best.base - lowest.low)
    for doubt in best.doubts[:1]:
        found = found.widened(doubt, up=firmest.high - best.base)
    return found


def widen_for_missing_layers(distance_ft: Range, plan: Plan, roles: Iterable[Role]) -> Range:
    """Returns a distance as an upper bound, if a layer that it is measured to was not given."""
    for doubt in missing_layers(plan.unknown(roles)):
        distance_ft = distance_ft.widened(doubt, down=math.inf)
    return distance_ft


def widen_down_to(distance_ft: Range, doubt: Doubt, low_ft: float) -> Range:
    """Returns a distance that reaches down to another, even where nothing else is near."""
    if math.isfinite(distance_ft.base):
        return distance_ft.widened(doubt, down=distance_ft.low - low_ft)
    return Range.unknown(doubt, low=low_ft) if math.isfinite(low_ft) else distance_ft


def widen_for_possible_areas(
    distance_ft: Range,
    origin: Geometry,
    possible: list[PossibleArea],
    kinds: Collection[FeatureKind],
) -> Range:
    """Returns a distance that reaches down to that of any ground that may be of the kinds."""
    for each in possible:
        if each.kind in kinds and not origin.is_empty:
            distance_ft = widen_down_to(distance_ft, each.doubt, nearest_of(origin, [each.area])[1])
    return distance_ft


def dimension_line(origin: Geometry, target: Geometry, feet: float) -> Geometry:
    """Returns a line of a given length, from the origin along its shortest way to the target."""
    start, end = shapely.get_coordinates(shortest_line(origin, target))
    length_ft = float(np.hypot(*(end - start)))
    direction = (end - start) / length_ft if length_ft else np.array([1.0, 0.0])
    return shapely.LineString([start, start + direction * max(feet, SHORTEST_LINE_FT)])


def half_width_ft(feature: Feature, plan: Plan) -> float:
    """Returns how far a road's pavement, or a channel's bank, lies from its centreline.

    A stream or a ditch with no `width_ft` is taken to be drawn at its bank.
    """
    if shapely.get_dimensions(feature.geometry) == AREA or feature.is_road_edge:
        return 0.0
    if feature.kind is not FeatureKind.ROAD:
        return (feature.width_ft or 0.0) / 2 if feature.kind in SETBACK_KINDS else 0.0
    return (feature.width_ft or plan.settings.road_width_ft) / 2


def has_unread_width(feature: Feature) -> bool:
    """Returns whether it is a centreline whose width was stated, and could not be read."""
    return bool(feature.unread(WIDTH_FT)) and not (feature.geometry.area or feature.is_road_edge)


def width_doubts(features: Iterable[Feature], place: Geometry) -> list[Doubt]:
    """Returns a doubt for each centreline of unread width that may be wide enough to reach it."""
    return [
        doubt
        for each in filter(has_unread_width, features)
        if each.geometry.dwithin(place, each.unread_bound(WIDTH_FT) / 2)
        for doubt in each.unread_doubts(WIDTH_FT)
    ]


def note_road_width(plan: Plan, notes: Notes, roads: Iterable[Feature] | None = None) -> None:
    """Notes the width that `half_width_ft` assumes, if a road (or one of `roads`) has none."""
    if any(
        road.width_ft is None and not road.is_road_edge and not road.geometry.area
        for road in (plan.of(FeatureKind.ROAD) if roads is None else roads)
    ):
        notes.assume(
            "A road line with no width_ft is the centreline of {width} ft of pavement.",
            width=wording.trimmed(plan.settings.road_width_ft),
        )


def feature_outline(feature: Feature, plan: Plan) -> Geometry:
    """Returns a feature as it is drawn, or widened from its centreline to its pavement or banks."""
    half_ft = half_width_ft(feature, plan)
    return feature.geometry.buffer(half_ft, cap_style="flat") if half_ft else feature.geometry


def site_vicinity(plan: Plan) -> Bounds:
    """Returns the bounds within which features may bear on the site, its limits or its piles."""
    work = (each.geometry for each in plan.of(FeatureKind.DISTURBANCE, FeatureKind.STOCKPILE))
    return Bounds.of(plan.site, *work).grown(ZONE_MARGIN_FT)


def prepared(shape: Geometry) -> Geometry:
    """Returns a copy of a shape with a spatial index, since threads may not share one."""
    own = shapely.transform(shape, lambda xy: xy)
    shapely.prepare(own)
    return own


def shortest_line(origin: Geometry, target: Geometry) -> Geometry:
    """Returns shapely's shortest line, which uses an index only from a prepared line."""
    pairs = shapely.get_num_coordinates([origin, target]).prod(dtype=float)
    if pairs >= MIN_INDEXED_PAIRS and not origin.intersects(target):
        origin = prepared(origin.boundary if origin.geom_type.endswith("Polygon") else origin)
    return shapely.shortest_line(origin, target)


def nearest_of(
    origin: Geometry, shapes: Sequence[Geometry], half_widths_ft: Floats | None = None
) -> tuple[int, float]:
    """Returns the index of the nearest shape, and its distance in feet less its half-width.

    Of shapes that are equally near, it takes the first.
    """
    less_ft = np.zeros(len(shapes)) if half_widths_ft is None else half_widths_ft
    min_distances_ft = shapely.distance(origin.envelope, shapely.envelope(shapes)) - less_ft
    best_ft, best = np.inf, 0
    for index in np.argsort(min_distances_ft).tolist():
        if not min_distances_ft[index] <= best_ft + 1e-6:
            break
        feet = _distance_ft(origin, shapes[index]) - float(less_ft[index])
        best_ft, best = min((best_ft, best), (feet, index))
    return best, best_ft


def _distance_ft(origin: Geometry, target: Geometry) -> float:
    if shapely.get_num_coordinates([origin, target]).prod(dtype=float) < MIN_INDEXED_PAIRS:
        return float(origin.distance(target))
    return 0.0 if origin.intersects(target) else float(shortest_line(origin, target).length)


def find_channel_banks(
    plan: Plan, drawn: list[Feature], work: Geometry, within_ft: float
) -> list[ChannelBanks]:
    """Returns the channels whose banks may come within a distance of the work."""
    features = [f for f in drawn if parts(f.geometry, LINE)]
    if not (features and plan.surfaces):
        return []
    around = work.convex_hull.buffer(within_ft + MAX_HALF_WIDTH_FT, quad_segs=4)
    found = []
    for feature in features:
        # Fill beside an existing channel is no bank of it.
        is_built = feature.only_in is Condition.PROPOSED or feature.role is Role.CONTROLS
        surface = (plan.grounds.final if is_built else plan.grounds.first).surface
        if surface.cell_ft <= COARSEST_CELL_FT:
            lines = merged_lines(feature.geometry & around)
            sides = [p for line in lines for p in _channel_pieces(line, feature.width_ft, surface)]
            pieces = [piece for own, _ in sides for piece in own]
            if beside := [piece for _, others in sides for piece in others]:
                # A line may be drawn on a bank, and its top is found only to a step or so.
                edges = lines_of(shapely.union_all([f.geometry & around for f in features]))
                pieces.append(shapely.union_all(beside) - edges.buffer(BANK_ERROR_FT))
            if not (area := polygons_of(shapely.union_all(pieces).simplify(0.1))).is_empty:
                found.append(ChannelBanks(feature, area))
    return found


def _channel_pieces(
    line: Geometry, width_ft: float | None, surface: Surface
) -> Iterator[tuple[list[Geometry], list[Geometry]]]:
    """Yields the ground between neighbouring sections that both cross a channel.

    The first list is of a channel that holds the line, and the second of one beside it.
    """
    stations_ft = np.linspace(0, line.length, math.ceil(line.length / SECTION_SPACING_FT) + 1)
    behind, centres, ahead = (
        shapely.get_coordinates(line.interpolate((stations_ft + by_ft).clip(0, line.length)))
        for by_ft in (-SECTION_SPACING_FT, 0, SECTION_SPACING_FT)
    )
    along = ahead - behind
    left = along[:, ::-1] * (-1, 1) / np.maximum(np.hypot(*along.T), 1e-9)[:, None]
    step_ft = max(surface.cell_ft, FINEST_STEP_FT)
    outward = np.stack([left, -left], axis=1)
    offsets_ft = np.arange(0, MAX_HALF_WIDTH_FT + BANK_RUN_FT, step_ft)
    for first in range(0, len(centres) - 1, SECTIONS_PER_WINDOW):
        some = slice(first, first + SECTIONS_PER_WINDOW + 1)
        xy = centres[some, None, None] + outward[some, :, None] * offsets_ft[:, None]
        ground_ft = _elevations_ft(surface, xy, step_ft)
        tops_ft, is_wide = _bank_tops_ft(ground_ft, step_ft, width_ft)
        is_beside = np.isnan(tops_ft[:, 0])
        tops_ft[~is_wide] = np.nan
        tops_ft[is_beside] = _tops_beside_ft(ground_ft[is_beside], step_ft)
        ends = centres[some, None] + outward[some] * tops_ft[..., None]
        corners = np.concatenate([ends[:-1], ends[1:]], axis=1)
        is_channel, is_beside = ~np.isnan(corners).any((1, 2)), is_beside[:-1] | is_beside[1:]
        hulls = shapely.convex_hull(shapely.multipoints(corners[is_channel]))
        yield list(hulls[~is_beside[is_channel]]), list(hulls[is_beside[is_channel]])


def _tops_beside_ft(ground_ft: Floats, step_ft: float) -> Floats:
    """As `_bank_tops_ft`, around the lowest ground near the line, and measured from the line."""
    count, reach = ground_ft.shape[-1], round(MAX_SHIFT_FT / step_ft)
    across_ft = np.concatenate([ground_ft[:, 1, :0:-1], ground_ft[:, 0]], axis=-1)
    near_ft = np.nan_to_num(across_ft[:, count - 1 - reach : count + reach], nan=np.inf)
    shift, sides = near_ft.argmin(axis=-1)[:, None] - reach, np.array([1, -1])
    steps = count - 1 + shift[..., None] + sides[:, None] * np.arange(count - reach)
    shifted_ft = np.take_along_axis(across_ft[:, None], steps, axis=-1)
    tops_ft, _ = _bank_tops_ft(shifted_ft, step_ft, None)
    return tops_ft + shift * sides * step_ft


def _elevations_ft(surface: Surface, xy: Floats, step_ft: float) -> Floats:
    bounds = Bounds(*xy.min(axis=(0, 1, 2)), *xy.max(axis=(0, 1, 2))).grown(step_ft)
    grid = Grid.covering(bounds, step_ft, anchor=(surface.bounds.west, surface.bounds.north))
    columns, rows = np.moveaxis(grid.column_row(xy) - 0.5, -1, 0)
    return ndimage.map_coordinates(surface.sample(grid), [rows, columns], order=1)


def _bank_tops_ft(ground_ft: Floats, step_ft: float, width_ft: float | None) -> tuple[Floats, Mask]:
    """Returns how far out each bank's top lies, by section and side. NaN where there is no channel.

    `ground_ft` is by section, side and step outward. A stated width may be that of the water, so
    the mask has the sections that are wider than that even halfway up their banks.
    """
    run, steps = max(1, round(SLOPE_RUN_FT / step_ft)), np.arange(ground_ft.shape[-1])

    def behind(values: Floats) -> Floats:
        back = max(1, round(BANK_RUN_FT / step_ft))
        padded = np.pad(values, ((0, 0), (0, 0), (back, 0)), mode="edge")
        return sliding_window_view(padded, back + 1, axis=-1)

    def at(values: Floats, step: Ints) -> Floats:
        return np.take_along_axis(values, step[..., None], axis=-1)

    foot_ft = behind(ground_ft).min(axis=-1)
    is_bank = ground_ft - foot_ft >= BANK_RISE_FT
    first = is_bank.argmax(axis=-1)
    bed_ft = ground_ft[..., :1]
    has_bank = is_bank.any(axis=-1) & (at(foot_ft, first) - bed_ft <= MAX_FLOOR_RISE_FT)[..., 0]

    rise_ft = ground_ft[..., np.minimum(steps + run, steps[-1])] - ground_ft
    half_steepest_ft = behind(rise_ft).max(axis=-1) / 2
    eases = (steps >= first[..., None]) & (steps + run <= steps[-1]) & (rise_ft < half_steepest_ft)
    eased = eases.argmax(axis=-1)
    # The top is the point of the next run that stands highest above the eased slope.
    is_next = (steps >= eased[..., None]) & (steps <= eased[..., None] + run)
    above_ft = ground_ft - at(half_steepest_ft, eased) / run * steps
    top = np.where(is_next, above_ft, -np.inf).argmax(axis=-1)
    # A side that keeps on rising is the side of a ravine, whose bank the line stands for.
    top = np.where(eases.any(axis=-1), top, 0)

    halfway = (ground_ft >= np.add(bed_ft, at(ground_ft, top)) / 2).argmax(axis=-1)
    is_wide = (halfway.max(axis=-1) - 1) * step_ft > (width_ft / 2 if width_ft else -math.inf)
    return np.where(has_bank.all(axis=-1)[:, None], top * step_ft, np.nan), is_wide
