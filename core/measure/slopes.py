"""Which steep ground is built and needs matting, and which is natural, borderline or armored."""

from dataclasses import dataclass
from functools import partial

import shapely
from shapely import Geometry

from ..model.clauses import Threshold
from ..model.grid import Bounds
from ..model.plan import Plan
from ..model.roles import Kind
from ..model.shapes import AREA, EMPTY, areal, parts
from ..model.surface import Surface
from ..model.tin_surface import TinSurface
from ..progress import Progress
from ..text import say
from ..threads import side_by_side
from .change import Change
from .disturbance import Basis, Disturbance
from .faces import Face, FaceClass
from .steep_cells import RasterRelief
from .steep_ground import Relief, SteepGround
from .steep_triangles import TinRelief
from .surfaces import COARSEST_CELL_FT

MARGIN_FT = 20
WALL_HALF_WIDTH_FT = 2
LETTERS = {
    FaceClass.MATTING: "M",
    FaceClass.BORDERLINE: "B",
    FaceClass.NATURAL: "N",
    FaceClass.ARMORED: "A",
    FaceClass.OUTSIDE_LIMITS: "X",
}


@dataclass(frozen=True)
class Slopes:
    faces: tuple[Face, ...]
    steps: Geometry
    """Built steps too abrupt to measure: walls, or banks under three cells wide."""
    built_is_measured: bool
    natural_is_measured: bool
    doubts: tuple[str, ...]
    """Why built faces may have been missed."""

    def of(self, face_class: FaceClass) -> list[Face]:
        return [face for face in self.faces if face.face_class is face_class]

    def area_sqft(self, face_class: FaceClass) -> float | None:
        is_natural = face_class is FaceClass.NATURAL
        if not (self.natural_is_measured if is_natural else self.built_is_measured):
            return None
        return float(sum(face.polygon.area for face in self.of(face_class)))

    @property
    def matting_sqyd(self) -> float | None:
        if not self.built_is_measured:
            return None
        return float(sum(face.surface_sqyd for face in self.of(FaceClass.MATTING)))


def flagged_percent(rule: Threshold, plan: Plan) -> float:
    """Where the rule leaves out its own limit, the tolerance goes to the steep side."""
    tolerance = plan.settings.slope_tolerance_percent
    return rule.limit + (-tolerance if rule.holds(rule.limit) else tolerance)


def measure_slopes(
    plan: Plan, rule: Threshold, change: Change | None, disturbance: Disturbance, progress: Progress
) -> Slopes:
    least_percent = flagged_percent(rule, plan)
    bounds = Bounds.of(plan.site, disturbance.limits).grown(MARGIN_FT)
    progress.reach(0.2)
    surfaces = (plan.proposed, plan.existing)
    built, natural = side_by_side(
        partial(_relief, each, bounds, plan, change, progress) for each in surfaces
    )
    for surface, relief in zip(surfaces, (built, natural), strict=True):
        if surface and relief and relief.is_terraced:
            plan.notes.warn(
                say(
                    "{dem} is terraced, as after nearest-neighbour resampling or rounding, so it "
                    "was smoothed and its steep faces read small: "
                    "export it again with bilinear resampling and decimal heights.",
                    dem=surface.label,
                )
            )

    faces, steps, doubts = list[Face](), EMPTY, list[str]()
    progress.reach(0.5)
    if built and not disturbance.is_designed:
        built = None
    if built:
        steep = built.built(least_percent, change)
        progress.reach(0.65)
        faces, steps = _built_faces(plan, steep, change, disturbance)
        doubts = _doubts(plan, built, disturbance)
        built.note_limits(steps, rule)
    progress.reach(0.8)
    if natural:
        faces += _natural_faces(plan, natural.natural(least_percent), change)
    natural_is_measured = bool(natural if plan.existing else built)
    return Slopes(tuple(faces), steps, bool(built), natural_is_measured, tuple(doubts))


def _relief(
    surface: Surface | None, bounds: Bounds, plan: Plan, change: Change | None, progress: Progress
) -> Relief | None:
    if surface is None:
        return None
    if isinstance(surface, TinSurface):
        return TinRelief(surface, bounds, plan)
    heights = change.proposed if change and surface is plan.proposed else surface.native(bounds)
    is_coarse = heights.grid.cell_ft > COARSEST_CELL_FT
    return None if is_coarse else RasterRelief(surface, heights, plan, progress)


def _natural_faces(plan: Plan, ground: SteepGround, change: Change | None) -> list[Face]:
    area = areal(ground.steep.intersection(plan.site))
    if change and not area.is_empty:
        area = area.difference(
            change.outline(change.graded).buffer(change.grid.cell_ft, quad_segs=2)
        )
    return _faces({FaceClass.NATURAL: area}, ground, plan)


def _built_faces(
    plan: Plan, ground: SteepGround, change: Change | None, disturbance: Disturbance
) -> tuple[list[Face], Geometry]:
    if not change:
        plan.notes.assume(
            say("With no existing surface, every steep slope on the site is a built one.")
            if disturbance.basis is Basis.UNKNOWN
            else say(
                "With no existing surface, every steep slope inside the limits is a built one."
            )
        )
    limits, armor = (
        disturbance.limits if disturbance.basis is Basis.DRAWN else plan.site,
        _armor(plan),
    )
    inside, outside = ground.steep.intersection(limits), ground.steep.difference(limits)
    borderline = ground.borderline.intersection(limits)
    areas = {
        FaceClass.MATTING: inside.difference(armor),
        FaceClass.ARMORED: inside.intersection(armor),
        FaceClass.BORDERLINE: borderline.difference(armor).difference(ground.steep),
    }
    if change:
        areas[FaceClass.OUTSIDE_LIMITS] = outside.intersection(disturbance.stray_grading)
    else:
        areas[FaceClass.NATURAL] = outside.intersection(plan.site)
    steps = ground.steps.intersection(limits).difference(armor.buffer(2 * ground.grain_ft))
    return _faces(areas, ground, plan), shapely.MultiPolygon(
        [step for step in parts(steps, AREA) if step.area >= 10 * ground.grain_ft]
    )


def _armor(plan: Plan) -> Geometry:
    shapes = [feature.geometry for feature in plan.of(Kind.ARMOR)]
    return areal(
        shapely.union_all(
            [shape if shape.area else shape.buffer(WALL_HALF_WIDTH_FT) for shape in shapes]
        )
    )


def _faces(areas: dict[FaceClass, Geometry], ground: SteepGround, plan: Plan) -> list[Face]:
    faces = []
    for face_class, area in areas.items():
        polygons = [
            polygon
            for polygon in parts(area, AREA)
            if polygon.area >= max(plan.settings.least_face_sqft, 1)
            and not polygon.buffer(-ground.grain_ft / 2).is_empty
        ]
        polygons.sort(key=lambda polygon: (-round(polygon.area), polygon.bounds))
        faces += [
            ground.describe(f"{LETTERS[face_class]}{number}", face_class, polygon)
            for number, polygon in enumerate(polygons, start=1)
        ]
    return faces


def _doubts(plan: Plan, relief: Relief, disturbance: Disturbance) -> list[str]:
    doubts = relief.doubts()
    if plan.proposed and plan.proposed.is_from_contours:
        doubts.append(say("the surface was made from contours"))
    if disturbance.uncompared_sqft:
        doubts.append(say("part of the design could not be compared with existing ground"))
    work = plan.site if disturbance.basis is Basis.UNKNOWN else disturbance.limits
    if not plan.existing and not relief.covers(work):
        doubts.append(say("the surface covers only part of the work"))
    return doubts
