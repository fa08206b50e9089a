"""Grades pads, ponds, swales, berms and drives into the ground, and gives the result as a TIN.

The graded surface is kept as plane facets. Each feature's edges, the creases of its side slopes and
their daylight lines cut the plan into cells, and each cell goes whole to one facet or to the
ground. The facets' outlines are then the breaklines of the TIN.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache

import numpy as np
import shapely
from scipy.optimize import brentq
from scipy.spatial.distance import cdist
from shapely import Geometry
from shapely.geometry.polygon import orient

from .. import wording
from ..errors import InputError
from ..model.geometry import merged_lines, parts, polygon_union, polygons_of, without_specks
from ..model.grid import Bounds, Floats, Ints, Mask
from ..model.grounds import Surface
from ..model.notes import Notes
from ..model.plan import Feature
from ..model.roles import AREA, LINE
from ..progress import Progress
from ..text import message
from ..units import CUFT_PER_CY
from .grading_facets import HAIRLINE_FT, SNAP_FT, Facets, Shapes, side_slopes
from .grading_features import GradingFeature, grading_features
from .grading_ground import ON_SURFACE_FT, GradingGround
from .surfaces import MAX_OFFSET_FT
from .tin import TinSource, TinSurface
from .triangulation import SAME_PLACE_FT, triangulate

FILL, CUT = 1, -1
# A slope is followed this far beyond the features, at the most.
MAX_RUN_FT = 500
# An edge is compared with the ground this often. One that stays this far above it has no cut.
PROBE_FT, CLEAR_FT = 1.0, 1.0
# A daylight line keeps this near to its place, and an edge this near to its profile.
DAYLIGHT_TOLERANCE_FT = PROFILE_TOLERANCE_FT = 0.03
MAX_EASING_FT = 0.25
POINTS_AT_A_TIME = 500
# Anything smaller is rounding: between two outlines, or of one that follows the site's line.
SPECK_SQFT, SLIVER_FT = 0.01, 0.05
# A step that is nowhere as high as a curb needs no wall. One that is, ends where it is this low.
MIN_WALL_FT, WALL_END_FT = 0.5, 0.1
MAX_SHIFT_FT, SHIFT_TOLERANCE_FT = 50, 0.0005


@dataclass(frozen=True)
class Wall:
    """A stretch along which the grading stops short of the ground."""

    line: Geometry
    feature: GradingFeature
    """The nearest one."""
    is_fill: bool
    """Whether the grading stands above the ground there."""
    max_height_ft: float
    mean_height_ft: float


@dataclass(frozen=True)
class Grading:
    """The finished ground, wherever it is graded, in plan coordinates."""

    surface: TinSurface
    limits: Geometry
    cut_cy: float
    fill_cy: float
    walls: tuple[Wall, ...]
    shift_ft: float = 0.0
    """How far the pads were raised to balance the earthwork."""


def grade(
    features: Sequence[Feature],
    existing: Surface,
    site: Geometry | None,
    notes: Notes,
    progress: Progress,
    *,
    balance: bool = False,
) -> Grading:
    """Applies the features in order, each with side slopes out to the surface left before it.

    Nothing is graded outside the site or the known ground. With `balance`, the pads move up or
    down together until cut equals fill. It raises InputError for a feature that cannot be graded.
    """
    design = grading_features(features)
    within = Bounds.of(*(each.footprint for each in design)).grown(MAX_RUN_FT).box()
    within = polygons_of(within & existing.bounds.box() & (within if site is None else site))
    if within.is_empty:
        raise _off_the_ground(design[0])
    ground = GradingGround(existing, within)
    for feature in design:
        _check_place(feature, ground.area, notes)

    @cache
    def trial(shift_ft: float) -> tuple[Grading, Notes]:
        raised, own = [each.raised(shift_ft) for each in design], Notes()
        return _graded(raised, ground, own, progress.silent() if shift_ft else progress), own

    def net_fill_cy(shift_ft: float) -> float:
        grading, _ = trial(shift_ft)
        return grading.fill_cy - grading.cut_cy

    shift_ft = _balancing_shift_ft(net_fill_cy, design, notes) if balance else 0.0
    grading, own = trial(shift_ft)
    notes.add(own)
    return replace(grading, shift_ft=shift_ft)


def _graded(
    design: list[GradingFeature], ground: GradingGround, notes: Notes, progress: Progress
) -> Grading:
    facets = Facets.none()
    for number, feature in enumerate(design):
        progress.report(0.8 * number / len(design))
        facets = _with_feature(facets, feature, ground, notes)
    corners, limits = _triangles(facets, progress.part(0.8, 1))
    surface = TinSurface(message("The grading ({GRADING})"), corners, TinSource.FACES)
    walls = _walls(facets, limits, ground, design)
    return Grading(surface, limits, *ground.cut_and_fill_cy(corners), walls)


def _off_the_ground(feature: GradingFeature) -> InputError:
    return InputError(
        "The grading feature {name} lies outside the site or the existing ground: "
        "move it, or check the layers' CRS.",
        name=feature.phrase,
    )


def _check_place(feature: GradingFeature, allowed: Geometry, notes: Notes) -> None:
    if not allowed.buffer(-SLIVER_FT).intersects(feature.footprint):
        raise _off_the_ground(feature)
    if not allowed.buffer(SLIVER_FT).covers(feature.footprint):
        notes.warn(
            "The grading feature {name} lies partly outside the site or the existing ground, "
            "and that part was not graded: move it, or extend them.",
            name=feature.phrase,
        )


def _balancing_shift_ft(
    net_fill_cy: Callable[[float], float], design: list[GradingFeature], notes: Notes
) -> float:
    """Brent's method, from a first step that counts the pads without their side slopes."""
    pads_sqft = polygon_union(each.shape for each in design if each.kind == "pad").area
    if pads_sqft:
        near_ft, far_ft = 0.0, -net_fill_cy(0.0) * CUFT_PER_CY / pads_sqft
        if abs(far_ft) < SHIFT_TOLERANCE_FT:
            return 0.0
        while abs(near_ft) < MAX_SHIFT_FT:
            far_ft = min(max(far_ft, -MAX_SHIFT_FT), MAX_SHIFT_FT)
            if net_fill_cy(near_ft) * net_fill_cy(far_ft) <= 0:
                return float(brentq(net_fill_cy, near_ft, far_ft, xtol=SHIFT_TOLERANCE_FT))
            near_ft, far_ft = far_ft, 2 * far_ft
    notes.warn(
        "No pad can balance cut and fill by moving up to {limit} ft, so nothing was moved: "
        "draw a larger pad, or turn {BALANCE} off.",
        limit=MAX_SHIFT_FT,
    )
    return 0.0


def _with_feature(
    before: Facets, feature: GradingFeature, ground: GradingGround, notes: Notes
) -> Facets:
    """The side slopes are tried at a likely length, and longer until all have met the surface."""

    def surface_ft(xy: Floats) -> Floats:
        graded_ft = before.elevations_ft(xy, before.index_at(xy))
        return np.where(np.isnan(graded_ft), ground.elevations_ft(xy), graded_ft)

    top, rings = _plane_top(feature) if feature.shape.area else _strip(feature, surface_ft, notes)
    probes = np.vstack([_densified(ring) for ring in rings])
    fill_ft = probes[:, 2] - surface_ft(probes[:, :2])
    _check_elevation(feature, fill_ft, notes)
    depths_ft = {sign: float((sign * fill_ft).max()) for sign in (FILL, CUT)}
    reaches_ft = {
        sign: 1.5 * feature.side_slope * (max(depth_ft, 0) + CLEAR_FT)
        for sign, depth_ft in depths_ft.items()
        if depth_ft > -CLEAR_FT
    }
    edge = shapely.MultiLineString([ring[:, :2] for ring in rings])
    while True:
        tried = {
            sign: side_slopes(rings, feature.side_slope, reach_ft, sign)
            for sign, reach_ft in reaches_ft.items()
        }
        slopes = {sign: facets for sign, (facets, _) in tried.items()}
        after, banks = _overlaid(before, top, slopes, edge, ground)
        short = [s for s, (_, far) in tried.items() if shapely.dwithin(far, banks[s], HAIRLINE_FT)]
        if not short:
            return after
        for sign in short:
            reaches_ft[sign] *= 2


def _check_elevation(feature: GradingFeature, fill_ft: Floats, notes: Notes) -> None:
    """`fill_ft` is the height of its edge above the surface that was there."""
    if abs(apart_ft := float(np.median(fill_ft))) > MAX_OFFSET_FT:
        raise InputError(
            "The grading feature {name} lies about {number} ft {above_or_below} the ground: "
            "check its elevation, which is in feet, and the ground's unit ({Z_UNIT}).",
            name=feature.phrase,
            number=wording.number(abs(apart_ft)),
            above_or_below=message("above") if apart_ft > 0 else message("below"),
        )
    if feature.kind == "pond" and fill_ft.max() > 0:
        notes.warn(
            "The bottom of the pond {name} is above the ground at its edge, so it holds no water: "
            "lower it, or grade a pad for its embankment before it.",
            name=feature.phrase,
        )


def _rings(area: Geometry) -> list[Floats]:
    """Each has the area on its left."""
    polygons = [orient(polygon) for polygon in parts(area, AREA)]
    rings = shapely.remove_repeated_points(shapely.get_rings(polygons))
    return [shapely.get_coordinates(ring) for ring in rings]


def _plane_top(feature: GradingFeature) -> tuple[Facets, list[Floats]]:
    """A pad or a pond's bottom, and its edges as closed 3D lines."""
    centre = np.array([[*feature.shape.centroid.coords[0], feature.elevation_ft]])
    top = Facets.through(np.array([feature.shape]), np.array([feature.gradient]), centre)
    rings = [
        np.column_stack([xy, top.elevations_ft(xy, np.zeros(len(xy), np.intp))])
        for xy in _rings(feature.shape)
    ]
    return top.reshaped(top.shapes), rings


def _strip(
    feature: GradingFeature, surface_ft: Callable[[Floats], Floats], notes: Notes
) -> tuple[Facets, list[Floats]]:
    """The bed, crest or pavement of a line, which is level across, and its edges."""
    footprint = feature.footprint
    outlines = _rings(footprint) or [shapely.get_coordinates(footprint)]
    dense = [_profiled(xy, feature, surface_ft) for xy in outlines]
    xyz = np.vstack(dense)
    eased_ft = _eased_ft(xyz, feature.max_grade)
    _check_easing(feature, float(np.abs(eased_ft - xyz[:, 2]).max()), notes)
    xyz[:, 2] = eased_ft
    lines = np.split(xyz, np.cumsum([len(each) for each in dense])[:-1])
    rings = [_thinned(line, xy) for line, xy in zip(lines, outlines, strict=True)]
    if not footprint.area:
        return Facets.none(), [np.vstack([rings[0], rings[0][-2::-1]])]
    corners = triangulate(np.empty((0, 3)), rings, Progress()).corners
    return Facets.of_triangles(corners[_is_within(footprint, corners)]), rings


def _profiled(
    outline: Floats, feature: GradingFeature, surface_ft: Callable[[Floats], Floats]
) -> Floats:
    """Close points along an outline, each at the elevation of the centreline beside it."""
    line, xy = feature.shape, _densified(outline)
    if feature.elevation_ft is None or feature.end_elevation_ft is None:
        beside = shapely.get_coordinates(shapely.shortest_line(line, shapely.points(xy)))[::2]
        return np.column_stack([xy, surface_ft(beside) + feature.above_ground_ft])
    # Inside a bend, a corner is as near to one leg as to the other, and takes their mean.
    along_ft, nudge = _stations_ft(outline), np.array([[-SAME_PLACE_FT], [SAME_PLACE_FT]])
    nudged_ft = (along_ft + nudge) % along_ft[-1] if feature.footprint.area else along_ft[None]
    points = shapely.line_interpolate_point(shapely.LineString(outline), nudged_ft)
    shares = shapely.line_locate_point(line, points, normalized=True).mean(axis=0)
    rise_ft = shares * (feature.end_elevation_ft - feature.elevation_ft)
    elevations_ft = feature.elevation_ft + np.interp(_stations_ft(xy), along_ft, rise_ft)
    return np.column_stack([xy, elevations_ft])


def _eased_ft(xyz: Floats, max_grade: float) -> Floats:
    """The nearest elevations with no steeper grade between any two points (McShane 1934)."""
    eased_ft = []
    for first in range(0, len(xyz), POINTS_AT_A_TIME):
        rise_ft = max_grade * cdist(xyz[first : first + POINTS_AT_A_TIME, :2], xyz[:, :2])
        eased_ft.append(((xyz[:, 2] - rise_ft).max(axis=1) + (xyz[:, 2] + rise_ft).min(axis=1)) / 2)
    return np.concatenate(eased_ft)


def _check_easing(feature: GradingFeature, easing_ft: float, notes: Notes) -> None:
    if feature.elevation_ft is not None and easing_ft > PROFILE_TOLERANCE_FT:
        raise InputError(
            "The grading feature {name} falls more steeply than its side slopes, along its line "
            "or across a bend: flatten its grade, widen the bend, or lower its side_slope.",
            name=feature.phrase,
        )
    if easing_ft > MAX_EASING_FT:
        notes.warn(
            "The grading feature {name} crosses ground that is steeper than its side slopes, and "
            "departs from its depth there by up to {height}: give it elevations, or move it.",
            name=feature.phrase,
            height=wording.feet(easing_ft),
        )


def _stations_ft(line: Floats) -> Floats:
    return np.append(0, np.cumsum(np.hypot(*np.diff(line[:, :2], axis=0).T)))


def _densified(line: Floats) -> Floats:
    """The line's own vertices, and others evenly between them."""
    along_ft = _stations_ft(line)
    counts = np.ceil(np.diff(along_ft) / PROBE_FT).astype(np.intp)
    sides = map(np.linspace, line[:-1], line[1:], counts + 1)
    return np.vstack([*(side[:-1] for side in sides), line[-1:]])


def _thinned(line: Floats, corners: Floats) -> Floats:
    """The corners of a 3D line, and the points at which its grade breaks."""
    along_ft = _stations_ft(line)
    profile = shapely.LineString(np.column_stack([along_ft, line[:, 2]]))
    breaks = shapely.get_coordinates(
        profile.simplify(PROFILE_TOLERANCE_FT, preserve_topology=False)
    )
    is_corner = np.isin(line[:, 0] + 1j * line[:, 1], corners[:, 0] + 1j * corners[:, 1])
    return line[is_corner | np.isin(along_ft, breaks[:, 0])]


def _overlaid(
    before: Facets, top: Facets, slopes: dict[int, Facets], edge: Geometry, ground: GradingGround
) -> tuple[Facets, dict[int, Geometry]]:
    """The surface with one more feature, and the ground under its fill and its cut slopes."""
    new = Facets.joined([top, *slopes.values()])
    is_near = np.isin(
        np.arange(len(before)), before.tree.query(new.shapes, "dwithin", SLIVER_FT)[1]
    )
    near = before[is_near]
    lines = [*shapely.boundary(new.shapes), *shapely.boundary(near.shapes)]
    lines.append(ground.area.boundary & Bounds.of(*lines).grown(1).box())
    for sign, facets in slopes.items():
        lines += list(facets.creases_with(near))
        for shape, plane in zip(facets.shapes, facets.planes, strict=True):
            lines.append(ground.daylight(shape, plane, sign))
    cells = shapely.get_parts(shapely.polygonize([_noded(lines)]))
    xy = shapely.get_coordinates(shapely.point_on_surface(cells))
    is_allowed = shapely.contains_xy(ground.area, xy)
    cells, xy = cells[is_allowed], xy[is_allowed]

    owners, on_top = near.index_at(xy), top.index_at(xy)
    before_ft = np.where(owners < 0, ground.elevations_ft(xy), near.elevations_ft(xy, owners))
    owners = np.where(on_top < 0, owners, len(near) + on_top)
    first, banks = len(near) + len(top), {}
    for sign, facets in slopes.items():
        index = facets.index_at(xy)
        depth_ft = sign * (facets.elevations_ft(xy, index) - before_ft)
        # A slope ends where it first meets the surface, though that may fall away again beyond.
        patches = parts(shapely.union_all(cells[(on_top < 0) & (depth_ft > ON_SURFACE_FT)]), AREA)
        banks[sign] = shapely.MultiPolygon([p for p in patches if p.dwithin(edge, HAIRLINE_FT)])
        shapely.prepare(banks[sign])
        owners = np.where(shapely.contains_xy(banks[sign], xy), first + index, owners)
        first += len(facets)
    redrawn = _dissolved(Facets.joined([near, new]), cells, owners)
    return Facets.joined([before[~is_near], redrawn]), banks


def _noded(shapes: Sequence[Geometry] | Shapes) -> Geometry:
    pieces = parts(shapely.GeometryCollection(list(shapes)), LINE)
    return shapely.union_all([shapely.multilinestrings(pieces)], grid_size=SNAP_FT)


def _dissolved(facets: Facets, cells: Shapes, owners: Ints) -> Facets:
    used = np.unique(owners[owners >= 0])
    return facets[used].reshaped(shapely.union_all(cells[owners == each]) for each in used)


def _surface_ft(facets: Facets, xy: Floats) -> Floats:
    """On the nearest facet, which may end a little short of a point on its outline."""
    solid = facets.without_hairlines(HAIRLINE_FT)
    return solid.elevations_ft(xy, solid.index_at(xy, within_ft=None))


def _triangles(facets: Facets, progress: Progress) -> tuple[Floats, Geometry]:
    """The triangles that follow the facets' outlines, and the ground that they cover."""
    covered = without_specks(shapely.union_all(facets.shapes, grid_size=SNAP_FT), SPECK_SQFT)
    if covered.is_empty:
        raise InputError(
            message("{GRADING} changes no ground: give its features a width or a depth.")
        )
    exact = merged_lines(_noded(shapely.boundary(facets.shapes)))
    middles, outline = shapely.line_interpolate_point(exact, 0.5, normalized=True), covered.boundary
    shapely.prepare(outline)
    is_outer = shapely.dwithin(outline, middles, SNAP_FT / 100)
    lines = shapely.get_parts(shapely.MultiLineString(exact).simplify(DAYLIGHT_TOLERANCE_FT))
    limits = polygons_of(shapely.build_area(shapely.multilinestrings(lines[is_outer])))
    xy = shapely.get_coordinates(lines)
    xyz = np.column_stack([xy, _surface_ft(facets, xy)])
    breaklines = np.split(xyz, np.cumsum(shapely.get_num_coordinates(lines))[:-1])
    corners = triangulate(np.empty((0, 3)), breaklines, progress).corners
    return corners[_is_within(limits, corners)], limits


def _is_within(area: Geometry, corners: Floats) -> Mask:
    shapely.prepare(area)
    return np.asarray(shapely.contains_xy(area, corners[..., :2].mean(axis=1)))


def _walls(
    facets: Facets, limits: Geometry, ground: GradingGround, design: list[GradingFeature]
) -> tuple[Wall, ...]:
    """Where the limits follow the edge of the site or the known ground, and are off the ground."""
    border = ground.area.boundary
    shapely.prepare(border)
    if not shapely.dwithin(border, limits, SLIVER_FT):
        return ()
    rings = [_densified(ring) for ring in _rings(limits)]
    pieces = np.vstack([np.stack([ring[:-1], ring[1:]], axis=1) for ring in rings])
    pieces = pieces[shapely.dwithin(border, shapely.points(pieces.mean(axis=1)), SLIVER_FT)]
    xy = pieces.reshape(-1, 2)
    fill_ft = (_surface_ft(facets, xy) - ground.elevations_ft(xy)).reshape(-1, 2)
    shapes, walls = shapely.linestrings(pieces), []
    for sign in (FILL, CUT):
        is_wall = sign * fill_ft.mean(axis=1) >= WALL_END_FT
        own, heights_ft = shapes[is_wall], sign * fill_ft[is_wall]
        for line in merged_lines(shapely.MultiLineString(list(own))):
            is_on = shapely.covers(line, own)
            mean_ft = np.average(heights_ft[is_on].mean(axis=1), weights=shapely.length(own[is_on]))
            nearest = design[shapely.distance([each.footprint for each in design], line).argmin()]
            highest_ft, line = float(heights_ft[is_on].max()), line.simplify(SAME_PLACE_FT)
            walls.append(Wall(line, nearest, sign == FILL, highest_ft, float(mean_ft)))
    return tuple(wall for wall in walls if wall.max_height_ft >= MIN_WALL_FT)


def warn_of_walls(walls: Sequence[Wall], notes: Notes) -> None:
    """Names each feature that needs a wall. In a plan, a finding does that instead."""
    for name in dict.fromkeys(wall.feature.phrase for wall in walls):
        own = [wall for wall in walls if wall.feature.phrase == name]
        notes.warn(
            "The side slopes of the grading feature {name} cannot meet the ground inside the site "
            "or the existing ground, and stop at a wall {length} long and up to {height} high: "
            "move it, change its elevation, steepen its slopes, or design the wall.",
            name=name,
            length=wording.feet(sum(wall.line.length for wall in own)),
            height=wording.feet(max(wall.max_height_ft for wall in own)),
        )
