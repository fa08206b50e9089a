"""Which steep ground is built and needs matting, and which is natural, borderline or armored."""

from dataclasses import dataclass
from functools import partial

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.grid import Bounds, Floats, Heights, Mask
from ..model.plan import Plan
from ..model.roles import Kind
from ..model.rules import Threshold
from ..model.shapes import AREA, EMPTY, areal, parts
from ..progress import Progress
from ..text import say
from ..threads import side_by_side
from .change import Change
from .contours import outline
from .disturbance import Basis, Disturbance
from .faces import Face, FaceClass, abrupt_steps, clean_cells, describe, polygons_of
from .gradient import Gradient, evened_percent, measure_gradient
from .neighbours import grown, shrunk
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
    existing = plan.existing.native(bounds) if plan.existing else None
    proposed = change.proposed if change else None
    if plan.proposed and not change:
        proposed = plan.proposed.native(bounds)
    progress.reach(0.2)
    built, natural = side_by_side(partial(_gradient, heights) for heights in (proposed, existing))
    for surface, gradient in ((plan.proposed, built), (plan.existing, natural)):
        if surface and gradient and gradient.is_terraced:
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
        faces, steps = _built_faces(plan, built, least_percent, change, disturbance)
        doubts = _doubts(plan, built, disturbance)
        _note_narrow_banks(plan, built, steps, rule)
    progress.reach(0.8)
    if natural:
        faces += _natural_faces(plan, natural, least_percent, change)
    natural_is_measured = bool(natural if plan.existing else built)
    return Slopes(tuple(faces), steps, bool(built), natural_is_measured, tuple(doubts))


def _gradient(heights: Heights | None) -> Gradient | None:
    if heights is None or heights.grid.cell_ft > COARSEST_CELL_FT:
        return None
    return measure_gradient(heights)


def _natural_faces(
    plan: Plan, gradient: Gradient, least_percent: float, change: Change | None
) -> list[Face]:
    cells = clean_cells(gradient.percent >= least_percent, gradient, plan.settings)
    area = areal(polygons_of(cells, gradient, plan.settings).intersection(plan.site))
    if change and not area.is_empty:
        area = area.difference(
            change.outline(change.graded).buffer(change.grid.cell_ft, quad_segs=2)
        )
    return _faces({FaceClass.NATURAL: area}, cells, gradient, plan)


def _built_faces(
    plan: Plan,
    gradient: Gradient,
    least_percent: float,
    change: Change | None,
    disturbance: Disturbance,
) -> tuple[list[Face], Geometry]:
    settings = plan.settings
    limits = disturbance.limits if disturbance.basis is Basis.DRAWN else plan.site
    if change:
        # With no existing ground to say otherwise, a designed slope is a built one.
        is_built = grown(change.graded) | np.isnan(change.fill_ft)
    else:
        is_built = np.ones(gradient.grid.shape, dtype=bool)
        plan.notes.assume(
            say("With no existing surface, every steep slope on the site is a built one.")
            if disturbance.basis is Basis.UNKNOWN
            else say(
                "With no existing surface, every steep slope inside the limits is a built one."
            )
        )

    percent = evened_percent(gradient, is_built, least_percent)
    is_near = is_built & (percent >= least_percent - settings.borderline_band_percent)
    steep = is_built & (percent >= least_percent)
    # Rounded heights nick the edge of a face built at the limit.
    steep = clean_cells(steep | (is_near & shrunk(grown(steep))), gradient, settings)
    borderline = clean_cells(grown(shrunk(is_near & ~steep)), gradient, settings)

    steep_area, armor = polygons_of(steep, gradient, settings), _armor(plan)
    inside, outside = steep_area.intersection(limits), steep_area.difference(limits)
    borderline_area = polygons_of(borderline, gradient, settings).intersection(limits)
    areas = {
        FaceClass.MATTING: inside.difference(armor),
        FaceClass.ARMORED: inside.intersection(armor),
        FaceClass.BORDERLINE: borderline_area.difference(armor).difference(steep_area),
    }
    if change:
        areas[FaceClass.OUTSIDE_LIMITS] = outside.intersection(disturbance.stray_grading)
    else:
        areas[FaceClass.NATURAL] = outside.intersection(plan.site)

    is_step = abrupt_steps(gradient, steep | borderline, least_percent, settings)
    steps = outline((is_step & is_built).astype(float), gradient.grid).intersection(limits)
    steps = steps.difference(armor.buffer(2 * gradient.grid.cell_ft))
    return _faces(areas, steep | borderline, gradient, plan), shapely.MultiPolygon(
        [step for step in parts(steps, AREA) if step.area >= 10 * gradient.grid.cell_ft]
    )


def _armor(plan: Plan) -> Geometry:
    shapes = [feature.geometry for feature in plan.of(Kind.ARMOR)]
    return areal(
        shapely.union_all(
            [shape if shape.area else shape.buffer(WALL_HALF_WIDTH_FT) for shape in shapes]
        )
    )


def _faces(
    areas: dict[FaceClass, Geometry], cells: Mask, gradient: Gradient, plan: Plan
) -> list[Face]:
    xy: Floats = gradient.grid.centres(np.flatnonzero(cells & ~np.isnan(gradient.percent)))
    faces = []
    for face_class, area in areas.items():
        polygons = [
            polygon
            for polygon in parts(area, AREA)
            if polygon.area >= max(plan.settings.least_face_sqft, 1)
            and not polygon.buffer(-gradient.grid.cell_ft / 2).is_empty
        ]
        polygons.sort(key=lambda polygon: (-round(polygon.area), polygon.bounds))
        faces += [
            describe(f"{LETTERS[face_class]}{number}", face_class, polygon, gradient, xy)
            for number, polygon in enumerate(polygons, start=1)
        ]
    return faces


def _doubts(plan: Plan, gradient: Gradient, disturbance: Disturbance) -> list[str]:
    grid = gradient.grid
    doubts: list[str] = [say("the surface is terraced")] if gradient.is_terraced else []
    if gradient.scatter_percent > 2 * max(plan.settings.slope_tolerance_percent, 0.5):
        doubts.append(
            say(
                "noise scatters its slopes by about {percent} %",
                percent=f"{gradient.scatter_percent:.0f}",
            )
        )
    if plan.proposed and grid.cell_ft > max(2 * plan.proposed.cell_ft, 1.5):
        doubts.append(
            say("the surface was thinned to {size} cells", size=wording.feet(grid.cell_ft))
        )
        plan.notes.warn(
            say(
                "The site is so large or long that {dem} was thinned to {size} cells: "
                "review it in parts for the full detail.",
                dem=wording.uncapitalized(plan.proposed.label),
                size=wording.feet(grid.cell_ft),
            )
        )
    if disturbance.uncompared_sqft:
        doubts.append(say("part of the design could not be compared with existing ground"))
    if not plan.existing:
        limits = plan.site if disturbance.basis is Basis.UNKNOWN else disturbance.limits
        seen = outline((~np.isnan(gradient.heights_ft)).astype(float), grid)
        if limits.difference(seen.buffer(grid.cell_ft)).area > 0.005 * limits.area:
            doubts.append(say("the surface covers only part of the work"))
    return doubts


def _note_narrow_banks(plan: Plan, gradient: Gradient, steps: Geometry, rule: Threshold) -> None:
    narrowest_ft = 3 * gradient.grid.cell_ft
    lowest_ft = narrowest_ft * rule.limit / 100
    if not steps.is_empty:
        plan.notes.warn(
            say(
                "The proposed surface has about {length} ft of walls or of banks under three cells "
                "({width}) wide, too narrow to measure and left out of the matting: "
                "give walls as ARMORED, or use finer cells.",
                length=wording.number(steps.length / 2),
                width=wording.feet(narrowest_ft),
            )
        )
    elif lowest_ft > plan.settings.least_face_rise_ft + 0.05:
        plan.notes.assume(
            say(
                "On these cells, a bank at the matting slope reads small where it is under "
                "{height} high.",
                height=wording.feet(lowest_ft),
            )
        )
