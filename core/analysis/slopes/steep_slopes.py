"""Sorts steep ground into that which needs erosion mat, and the natural, borderline or armored."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial

import shapely
from shapely import Geometry

from ... import wording
from ...model.columns import STRUCTURE_KIND
from ...model.evidence import Doubt, missing_first
from ...model.geometry import EMPTY, parts, polygon_union, polygons_of, without_specks
from ...model.grounds import Condition, Surface
from ...model.notes import Notes
from ...model.plan import Feature, Plan
from ...model.roles import AREA, FeatureKind
from ...model.rules import Threshold
from ...progress import Progress
from ...terrain.steep_faces import NARROWEST_BERM_FT
from ...terrain.surfaces import COARSEST_CELL_FT
from ...terrain.tin import TinSurface
from ...text import message
from ...threads import in_parallel
from ..cut_fill import CutFillGrid, grading_doubts
from ..disturbance import Disturbance, LimitsBasis
from .faces import (
    MARGIN_FT,
    NEEDS_MAT,
    FaceClass,
    RasterSteepFinder,
    SlopeFace,
    SteepGround,
)
from .tin_faces import TinSteepFinder

SteepFinder = RasterSteepFinder | TinSteepFinder

WALL_HALF_WIDTH_FT = 2
LETTERS = {
    FaceClass.MATTING: "M",
    FaceClass.BORDERLINE: "B",
    FaceClass.NATURAL: "N",
    FaceClass.ARMORED: "A",
    FaceClass.OUTSIDE_LIMITS: "X",
}
# With more narrow bank than this share of the measured faces, their area is no fair figure.
MAX_NARROW_SHARE = 0.15
MIN_STEPS_FT = 10
# The error in a face's rise, for each foot of error in its edge.
RISE_ERROR_SLOPE = 0.25
# A surface that ends at a toe has its last cell on the bank, by up to this slope.
MAX_TIE_IN_SLOPE = 0.25
# Limits are drawn a little outside the grading, and also take in piles and trenches.
BEYOND_DESIGN_FT, OTHER_WORK_FT, MIN_LEFT_OUT_SQFT = 6, 20, 200
BLANKET_SHARE = 0.95
# The sides of a trench are laid back this far for each foot of its depth, where the limits allow.
TRENCH_SIDE_RUN = 1

WALLS = Doubt.to_judge(
    message("the surface has walls that are not marked as armored"),
    message("Mat any that is earth. Mark walls as armored."),
)
BLANKET_ARMOR = Doubt.to_judge(
    message("the armor is drawn over all of the work, level ground included"),
    message("Draw the armor only where there are walls, riprap or paving."),
)
NO_KIND = Doubt.to_judge(
    message("a new structure with no kind covers steep ground, and may not be a building"),
    message("Give the structure its kind: building, paving or envelope."),
)
UNTIED = Doubt(
    message("the proposed surface ends without meeting the existing ground"),
    message("Extend the proposed surface to where it ties in."),
)
PARTIAL = Doubt(
    message("the proposed surface covers only part of the work"),
    message("Give a proposed surface that covers the limits of disturbance."),
)
FROM_CONTOURS = Doubt(
    message("the surface was made from contours"),
    message("Give the design's own triangles, as LandXML."),
)
UNCOMPARED = Doubt(
    message("part of the design could not be compared with existing ground"),
    message("Give existing ground that covers the design."),
)


@dataclass(frozen=True)
class UnresolvedSlope:
    """A place where the surface cannot show whether a slope is steep. Mat there settles it."""

    doubt: Doubt
    place: Geometry
    tolerance_ft: float
    """How far its outline may lie beyond the slope itself."""


@dataclass(frozen=True)
class SteepSlopes:
    """The steep faces of a plan, and what its surfaces leave open."""

    faces: tuple[SlopeFace, ...] = ()
    built_is_measured: bool = False
    natural_is_measured: bool = False
    steps: tuple[UnresolvedSlope, ...] = ()
    """Walls, and banks under about three cells wide."""
    gaps: tuple[UnresolvedSlope, ...] = ()
    """Where the proposed surface stops short, or a structure of no known kind covers a face."""
    doubts: tuple[Doubt, ...] = ()
    """Why built faces may have been missed anywhere."""
    narrow_sqft: float = 0.0
    """How much the banks that are too narrow for the cells may add to the matting."""

    def of(self, face_class: FaceClass) -> list[SlopeFace]:
        """Returns the faces of a class. Those that need matting include any outside the limits."""
        classes = NEEDS_MAT if face_class is FaceClass.MATTING else (face_class,)
        return [face for face in self.faces if face.face_class in classes]

    def with_faces(self, faces: list[SlopeFace]) -> "SteepSlopes":
        """Returns the same with more faces."""
        return replace(self, faces=(*self.faces, *faces))

    def area_sqft(self, face_class: FaceClass) -> float | None:
        """Returns a class's plan area; None if unmeasured, or if narrow banks may add much."""
        is_natural = face_class is FaceClass.NATURAL
        if not (self.natural_is_measured if is_natural else self.built_is_measured):
            return None
        area_sqft = float(sum(face.polygon.area for face in self.of(face_class)))
        is_rough = self.narrow_sqft > MAX_NARROW_SHARE * area_sqft
        return None if face_class is FaceClass.MATTING and is_rough else area_sqft

    @property
    def matting_sqyd(self) -> float | None:
        """The area that needs erosion mat, measured on the slope; None if it is not known."""
        if self.area_sqft(FaceClass.MATTING) is None:
            return None
        return float(sum(face.surface_sqyd for face in self.of(FaceClass.MATTING)))

    @property
    def all_doubts(self) -> list[Doubt]:
        """Every reason why more may need matting than was measured."""
        return missing_first([*self.doubts, *(each.doubt for each in (*self.steps, *self.gaps))])


def flagged_percent(rule: Threshold, plan: Plan) -> float:
    """Returns the slope from which ground is flagged: the rule's limit, with the tolerance.

    Where the rule leaves out its own limit, the tolerance goes to the steep side.
    """
    tolerance = plan.settings.slope_tolerance_percent
    return rule.limit + (-tolerance if rule.holds(rule.limit) else tolerance)


def measure_slopes(
    plan: Plan,
    rule: Threshold,
    cut_fill: CutFillGrid | None,
    disturbance: Disturbance,
    notes: Notes,
    progress: Progress,
) -> SteepSlopes:
    """Returns the steep faces of the existing and the proposed ground, each in its class."""
    min_percent = flagged_percent(rule, plan)
    area = plan.site.union(disturbance.limits)
    progress.report(0.2)
    built, natural = _finders(plan, rule, cut_fill, area, notes, progress)

    slopes = SteepSlopes()
    progress.report(0.5)
    existing_steep = natural.natural(min_percent) if natural else None
    if built and disturbance.is_designed:
        steep = built.built(min_percent, cut_fill, notes)
        progress.report(0.65)
        if not cut_fill and disturbance.basis is LimitsBasis.UNKNOWN:
            notes.assume("With no existing surface, every steep slope on the site is a built one.")
        elif not cut_fill:
            notes.assume(
                "With no existing surface, every steep slope inside the limits is a built one."
            )
        design = _Design(plan, cut_fill, disturbance, steep)
        slopes = design.slopes(built)
        built.note_limits(shapely.union_all([each.place for each in slopes.steps]), notes)
        if cut_fill and disturbance.trenches:
            banks = existing_steep or built.natural(min_percent)
            slopes = slopes.with_faces(design.backfill(banks, cut_fill, slopes.faces))
    progress.report(0.8)
    if existing_steep:
        matted = slopes.of(FaceClass.MATTING)
        slopes = slopes.with_faces(_natural_faces(plan, existing_steep, cut_fill, matted))
    is_measured = bool(natural) if plan.existing else slopes.built_is_measured
    return replace(slopes, natural_is_measured=is_measured)


def _finders(
    plan: Plan,
    rule: Threshold,
    cut_fill: CutFillGrid | None,
    area: Geometry,
    notes: Notes,
    progress: Progress,
) -> list[SteepFinder | None]:
    """Those of the proposed and the existing surface. One that is missing or coarse has none."""

    def finder_on(surface: Surface | None) -> SteepFinder | None:
        if surface is None:
            return None
        if isinstance(surface, TinSurface):
            # Grading may stray far outside the site and the limits.
            graded = cut_fill.graded_area if cut_fill and surface is plan.proposed else EMPTY
            return TinSteepFinder(surface, area | graded, rule.limit, plan)
        if cut_fill and surface is plan.proposed:
            elevations = cut_fill.proposed
        else:
            elevations = surface.cells_over(area, MARGIN_FT)
        is_coarse = elevations.grid.cell_ft > COARSEST_CELL_FT
        return None if is_coarse else RasterSteepFinder(surface, elevations, plan, progress)

    surfaces = (plan.proposed, plan.existing)
    finders = in_parallel(partial(finder_on, each) for each in surfaces)
    for surface, finder in zip(surfaces, finders, strict=True):
        if surface and finder and finder.is_terraced:
            notes.warn(
                "{dem} is terraced, as after nearest-neighbour resampling or rounding, so it "
                "was smoothed and its steep faces read small: "
                "export it again with bilinear resampling and decimal elevations.",
                dem=surface.label,
            )
    return finders


class _Design:
    """The steep ground of the proposed surface, with the work and what covers it."""

    def __init__(
        self, plan: Plan, cut_fill: CutFillGrid | None, disturbance: Disturbance, steep: SteepGround
    ) -> None:
        self.plan, self.cut_fill, self.disturbance, self.ground = plan, cut_fill, disturbance, steep
        self.limits = disturbance.limits if disturbance.basis is LimitsBasis.DRAWN else plan.site
        self.work = polygons_of(self.limits | disturbance.grading_outside)
        armor = (each.geometry for each in plan.of(FeatureKind.ARMOR))
        self.armor = polygon_union(a if a.area else a.buffer(WALL_HALF_WIDTH_FT) for a in armor)
        structures = plan.present(Condition.PROPOSED, FeatureKind.STRUCTURE)
        buildings = [each for each in structures if each.detail(STRUCTURE_KIND) == "building"]
        new = [each for each in buildings if each.only_in]
        named = polygon_union(b.geometry for b in new if _is_called_a_building(b))
        self.covered = polygons_of(self.armor | named)
        self.of_no_kind = polygon_union(b.geometry for b in new if not _is_called_a_building(b))
        """The new structures that are buildings only by default."""
        # Existing ones cannot stand on ground that is yet to be graded, so they cover no face.
        existing = polygon_union(each.geometry for each in buildings if not each.only_in)
        self.standing = polygons_of(self.of_no_kind | existing)

    def slopes(self, finder: SteepFinder) -> SteepSlopes:
        """Returns its faces by class, and all that the surface leaves open."""
        plan, ground, limits, cut_fill = self.plan, self.ground, self.limits, self.cut_fill
        steep, built_over = ground.steep & self.work, polygons_of(self.covered | self.of_no_kind)
        bare = shapely.MultiPolygon(_adding_up(steep - built_over, ground, plan))
        outside = _large(bare - limits, ground, plan)
        borderline = (ground.borderline & self.work) - (built_over | ground.steep)
        polygons = {
            FaceClass.MATTING: _wide(bare - shapely.MultiPolygon(outside).buffer(0.01), ground),
            FaceClass.OUTSIDE_LIMITS: outside,
            FaceClass.ARMORED: _large(steep & built_over, ground, plan),
            FaceClass.BORDERLINE: _large(borderline, ground, plan),
        }
        if not cut_fill:
            polygons[FaceClass.NATURAL] = _large((ground.steep - limits) & plan.site, ground, plan)

        walls, banks = self._steps()
        gaps = list(self._gaps(cut_fill)) if cut_fill else []
        if self.of_no_kind:
            unsure = _adding_up(polygons_of(steep & self.of_no_kind) - self.covered, ground, plan)
            gaps.append(UnresolvedSlope(NO_KIND, shapely.MultiPolygon(unsure), ground.error_ft))
        doubts = list(self._doubts(finder))
        if polygons[FaceClass.ARMORED] and (self.armor & limits).area > BLANKET_SHARE * limits.area:
            doubts.append(BLANKET_ARMOR)
        return SteepSlopes(
            faces=tuple(face for pair in polygons.items() for face in _faces(*pair, ground, plan)),
            built_is_measured=True,
            steps=tuple(each for each in (walls, banks) if each.place),
            gaps=tuple(each for each in gaps if each.place),
            doubts=tuple(doubts),
            narrow_sqft=banks.place.area / 3 + ground.narrow.error_sqft,
        )

    def backfill(
        self, banks: SteepGround, cut_fill: CutFillGrid, faces: Sequence[SlopeFace]
    ) -> list[SlopeFace]:
        """Returns the banks that trenches cut through, which are built again at the same grade."""
        dug = [EMPTY]
        for trench in (each for each in self.disturbance.trenches if each.is_certain):
            bottom = trench.max_footprint(self.limits)
            top = bottom.buffer(TRENCH_SIDE_RUN * trench.min_depth_ft, quad_segs=2)
            dug += [bottom, polygons_of(top & self.limits)]
        if not (cut := polygons_of(banks.steep & shapely.union_all(dug))):
            return []
        # Where the grade changes, the proposed surface decides.
        cell_ft = cut_fill.grid.cell_ft
        graded = polygons_of(cut_fill.graded_area & cut.buffer(cell_ft, quad_segs=1))
        known = [graded.buffer(cell_ft, quad_segs=2), self.covered, *(f.polygon for f in faces)]
        polygons = _adding_up(cut - shapely.union_all(known), banks, self.plan)
        taken = sum(face.face_class is FaceClass.MATTING for face in faces)
        return _faces(FaceClass.MATTING, polygons, banks, self.plan, taken)

    def _steps(self) -> Iterator[UnresolvedSlope]:
        """The walls and then the narrow banks. Each is empty if all of it is too short to count."""
        narrow, grain_ft = self.ground.narrow, self.ground.grain_ft
        size = wording.feet(grain_ft)
        too_narrow = Doubt(
            message("some banks are too narrow to measure on {size} cells", size=size),
            message("Give the proposed surface with finer cells, or as triangles."),
        )
        # A step at the edge of a building is its foundation.
        known = shapely.union_all([self.covered, self.standing.boundary])
        known, near = known.buffer(2 * grain_ft + self.ground.error_ft), self.work.buffer(grain_ft)
        for doubt, steps in ((WALLS, narrow.walls), (too_narrow, narrow.banks | self._unseen())):
            pieces = shapely.MultiPolygon(_wide((steps & near) - known, self.ground))
            is_long = pieces.length / 2 >= MIN_STEPS_FT + 3 * grain_ft
            yield UnresolvedSlope(doubt, pieces if is_long else EMPTY, 2 * grain_ft)

    def _unseen(self) -> Geometry:
        """Strips of work in which no grading shows, on cells that a whole berm fits between."""
        if self.cut_fill is None or (cell_ft := self.cut_fill.grid.cell_ft) < NARROWEST_BERM_FT:
            return EMPTY
        if not (strips := [p for p in parts(self.limits, AREA) if not p.buffer(-2 * cell_ft)]):
            return EMPTY
        pipes = self.plan.union(
            FeatureKind.OPEN_CUT,
            FeatureKind.TRENCHLESS,
            FeatureKind.CULVERT,
            FeatureKind.STORM_PIPE,
        )
        known = self.cut_fill.graded_area | pipes
        return shapely.MultiPolygon([strip for strip in strips if not strip.intersects(known)])

    def _gaps(self, cut_fill: CutFillGrid) -> Iterator[UnresolvedSlope]:
        """Where the proposed surface ends in a step, and the work that it leaves out."""
        cell_ft, designed = cut_fill.grid.cell_ft, cut_fill.designed_area
        if designed.contains(self.work.buffer(cell_ft, quad_segs=1)):
            return
        built_over = polygons_of(self.covered | self.standing)
        step_ft = max(self.plan.settings.least_face_rise_ft, cell_ft * MAX_TIE_IN_SLOPE)
        untied = cut_fill.untied_edges(step_ft) & self.work.buffer(2 * cell_ft)
        untied -= built_over.buffer(WALL_HALF_WIDTH_FT + 3 * cell_ft)
        if untied.length / 2 > MIN_STEPS_FT + 3 * cell_ft:
            yield UnresolvedSlope(UNTIED, untied, 2 * cell_ft)

        # A design's own surface ends where its grading does. One that was clipped ends anywhere.
        other_work = self.plan.union(FeatureKind.STOCKPILE, FeatureKind.OPEN_CUT)
        reach = designed.buffer(BEYOND_DESIGN_FT + cell_ft, quad_segs=2)
        known = [reach, built_over, other_work.buffer(OTHER_WORK_FT, quad_segs=2)]
        pieces = parts(self.limits - shapely.union_all(known), AREA)
        if sum(piece.area for piece in pieces) >= MIN_LEFT_OUT_SQFT:
            daylight = cut_fill.graded_area.buffer(2 * (BEYOND_DESIGN_FT + cell_ft), quad_segs=2)
            edges = ((piece, reach.boundary & piece.buffer(0.1)) for piece in pieces)
            clipped = [
                piece for piece, edge in edges if (edge & daylight).length <= edge.length / 2
            ]
            if sum(piece.area for piece in clipped) >= MIN_LEFT_OUT_SQFT:
                yield UnresolvedSlope(PARTIAL, shapely.MultiPolygon(clipped), 0)

    def _doubts(self, finder: SteepFinder) -> Iterator[Doubt]:
        plan, disturbance = self.plan, self.disturbance
        yield from self.cut_fill.doubts if self.cut_fill else grading_doubts(plan, None)
        yield from self.ground.doubts
        if plan.proposed and plan.proposed.is_from_contours:
            yield FROM_CONTOURS
        if disturbance.uncompared_sqft:
            yield UNCOMPARED
        work = plan.site if disturbance.basis is LimitsBasis.UNKNOWN else disturbance.limits
        if not plan.existing and not finder.covers(work):
            yield PARTIAL


def _natural_faces(
    plan: Plan, ground: SteepGround, cut_fill: CutFillGrid | None, built: list[SlopeFace]
) -> list[SlopeFace]:
    area = polygons_of(ground.steep.intersection(plan.site))
    if cut_fill and not area.is_empty:
        area = area.difference(cut_fill.graded_area.buffer(cut_fill.grid.cell_ft, quad_segs=2))
        area = area.difference(polygon_union(face.polygon for face in built))
    return _faces(FaceClass.NATURAL, _large(area, ground, plan), ground, plan)


def _is_called_a_building(structure: Feature) -> bool:
    """By its kind, or by the last word of its name: "New house", but not "Building area"."""
    words = re.findall("[a-z]{2,}", structure.name.lower())
    is_named = bool(words) and STRUCTURE_KIND.read(words[-1]) == "building"
    return is_named or bool(structure.details.get(STRUCTURE_KIND.name))


def _wide(area: Geometry, ground: SteepGround) -> list[Geometry]:
    """The polygons that are more than slivers."""
    polygons = parts(area, AREA)
    return [p for p in polygons if p.area >= 1 and not p.buffer(-ground.grain_ft / 2).is_empty]


def _large(area: Geometry, ground: SteepGround, plan: Plan) -> list[Geometry]:
    """The polygons that are each large enough to be a face."""
    return _wide(without_specks(area, plan.settings.least_face_sqft), ground)


def _adding_up(area: Geometry, ground: SteepGround, plan: Plan) -> list[Geometry]:
    """The large polygons, and the small ones too if together they may be as large as a face."""
    min_sqft, polygons = plan.settings.least_face_sqft, _wide(area, ground)
    large = [each for each in polygons if each.area >= min_sqft]
    # One that touches a large face is only its ragged edge.
    faces = shapely.MultiPolygon(large)
    shapely.prepare(faces)
    small = [p for p in polygons if p.area < min_sqft and not faces.dwithin(p, ground.grain_ft)]
    max_sqft = sum(each.area + each.length * ground.error_ft / 2 for each in small)
    return large + small if max_sqft >= min_sqft else large


def _faces(
    face_class: FaceClass, polygons: list[Geometry], ground: SteepGround, plan: Plan, after: int = 0
) -> list[SlopeFace]:
    """Named from the largest down, with the numbers that come `after` one."""
    faces, sure_ft = [], plan.settings.least_face_rise_ft + RISE_ERROR_SLOPE * ground.error_ft
    ranked = sorted(polygons, key=lambda polygon: (-round(polygon.area), polygon.bounds))
    for number, polygon in enumerate(ranked, start=after + 1):
        face = ground.describe(f"{LETTERS[face_class]}{number}", face_class, polygon)
        inner_share = max(1 - polygon.length * ground.error_ft / polygon.area, 0)
        is_high = face.height_ft >= sure_ft - 0.01
        faces.append(replace(face, sure_share=face.sure_share * inner_share * is_high))
    return faces
