"""What goes on each of the maps that 105-9 asks for."""

from collections.abc import Iterable

import shapely
from shapely import Geometry

from ... import wording
from ...measure.survey import Survey
from ...model.grid import Bounds
from ...model.periods import Ground as Shape
from ...model.plan import Condition
from ...model.roles import Role
from ...model.topics import EXISTING_DEM, PROPOSED_DEM, TOPICS
from . import base_map, calculations, design, drainage, notes, tables
from .blocks import Block, Blocks
from .content import Content
from .drawing import Drawing
from .options import ENGINEERS_SCALES, Series
from .paper import Paper
from .quantities import quantities
from .subject import Ground, Subject, work_of
from .tiling import centred, fits

EXISTING, PROPOSED = Condition.EXISTING, Condition.PROPOSED
MARGIN_FT = 40
WIDE_INTERVALS_FT = [2.0, 5.0, 10.0, 20.0, 50.0]
SURROUNDINGS = [role for role, topic in TOPICS.items() if not topic.is_design][::-1]
DESIGN = [role for role, topic in TOPICS.items() if topic.is_design]


def ground_needed(series: Series, survey: Survey) -> Geometry:
    """What a site map must take in."""
    work, adjacent_ft = work_of(survey), survey.rules.adjacent_land.limit
    if series is Series.EXISTING:
        return shapely.union(survey.plan.site.buffer(adjacent_ft), work)
    water = survey.utmost_water_gap
    if series is Series.HOME and water and water.feet <= adjacent_ft:
        work = shapely.union(work, water.line)
    return work.buffer(MARGIN_FT)


def existing_map(subject: Subject, blocks: Blocks) -> Content:
    """105-9(b)(5)."""
    plan, drawing, runoff = subject.plan, Drawing(subject.feet_per_inch), subject.runoff(EXISTING)
    topography = subject.ground.topography
    _draw_base(drawing, subject, EXISTING)
    base_map.draw_vegetation(drawing, subject, in_detail=True)
    calculations.draw_soils(drawing, subject)
    design.draw_limits(drawing, subject, with_size=False)
    calculations.draw_worst_slopes(drawing, subject, Shape.STRIPPED)
    if runoff:
        drainage.draw_areas(drawing, plan, runoff, topography)
    ground = ground_needed(Series.EXISTING, subject.survey)
    drainage.draw_slopes(drawing, topography, EXISTING, ground)
    return Content(
        Series.EXISTING,
        drawing,
        ground,
        _credits(blocks, subject, [*SURROUNDINGS, Role.DISTURBANCE], [EXISTING_DEM]),
        [
            tables.drainage(blocks, plan, runoff, topography),
            *calculations.peaks(blocks, subject, EXISTING),
            notes.flows(blocks, subject, calculations.has_peaks(subject, EXISTING)),
            *tables.woodland(blocks, subject),
        ],
    )


def proposed_map(subject: Subject, blocks: Blocks) -> Content:
    """105-9(b)(6)."""
    drawing = _design(subject, with_vegetation=False)
    calculations.draw_worst_slopes(drawing, subject, Shape.GRADED)
    roles = [role for role in (*SURROUNDINGS, *DESIGN) if role is not Role.LAND_COVER]
    return Content(
        Series.PROPOSED,
        drawing,
        ground_needed(Series.PROPOSED, subject.survey),
        _credits(blocks, subject, roles, [EXISTING_DEM, PROPOSED_DEM]),
        [
            tables.schedule(blocks, subject),
            tables.controls(blocks, subject),
            tables.drafts(blocks, subject),
            tables.stockpiles(blocks, subject),
            *quantities(blocks, subject),
            *calculations.sediment(blocks, subject),
            notes.stabilization(blocks, subject),
            notes.maintenance(blocks, subject),
            notes.stormwater(blocks, subject),
            notes.general(blocks, subject),
        ],
    )


def home_map(subject: Subject, blocks: Blocks) -> Content:
    """105-9(a)(3) to (5)."""
    return Content(
        Series.HOME,
        _design(subject, with_vegetation=True),
        ground_needed(Series.HOME, subject.survey),
        _credits(blocks, subject, [*SURROUNDINGS, *DESIGN], [EXISTING_DEM, PROPOSED_DEM]),
        [
            tables.utilities(blocks, subject),
            tables.schedule(blocks, subject),
            tables.controls(blocks, subject),
            tables.drafts(blocks, subject),
            tables.stockpiles(blocks, subject),
            *quantities(blocks, subject),
            notes.stabilization(blocks, subject),
            notes.maintenance(blocks, subject),
            notes.general(blocks, subject),
        ],
    )


def drainage_map(subject: Subject, blocks: Blocks, paper: Paper) -> Content:
    """105-9(b)(5)f, on one sheet, however small a scale the upslope land takes."""
    survey, plan, frame = subject.survey, subject.plan, paper.map_frame(paper.most_columns > 3)
    runoff, final = survey.runoffs[-1], plan.conditions[-1]
    drained = shapely.union(plan.site, runoff.upslope)
    whole = Bounds.of(drained)
    whole = whole.grown(0.06 * max(whole.width_ft, whole.height_ft))
    scales = [scale for scale in ENGINEERS_SCALES if scale >= subject.feet_per_inch]
    drawing = Drawing(next((s for s in scales if fits(whole, frame, s)), scales[-1]))
    ground = subject.ground
    if (
        not ground.topography.grid.footprint.contains(whole.box())
        or drawing.feet_per_inch != scales[0]
    ):
        shown = centred(whole, paper.map_frame(0), drawing.feet_per_inch).bounds
        intervals_ft = [ft for ft in WIDE_INTERVALS_FT if ft >= drawing.feet_per_inch / 100]
        ground = Ground.of(
            survey, shown, drawing.feet_per_inch, intervals_ft or WIDE_INTERVALS_FT[-1:]
        )

    base_map.draw_boundary(drawing, plan, with_lengths=False)
    base_map.draw_waters(drawing, plan, final)
    base_map.draw_roads(drawing, plan, final)
    for condition in plan.conditions:
        base_map.draw_contours(drawing, ground, condition)
    for role in (Role.CULVERTS, Role.INLETS):
        for feature in base_map.present(plan, role, final):
            drawing.draw(base_map.pen_of(feature), feature.geometry)
    design.draw_limits(drawing, subject, with_size=False)
    drainage.draw_areas(drawing, plan, runoff, ground.topography)
    drainage.draw_tributaries(drawing, plan, runoff)
    drawing.draw("upslope", runoff.upslope)
    for site in filter(None, [survey.hydrology.of(final)]):
        drawing.draw(
            "longest_path",
            shapely.MultiLineString([area.whole.path for area in site.areas if area.whole.storms]),
        )
    acres = wording.acres(runoff.upslope_acres) + ("" if runoff.upslope_is_complete else " or more")
    drawing.call_out(f"Upslope land\n{acres}", runoff.upslope, is_strong=True)
    drainage.draw_slopes(
        drawing, ground.topography, final, drained.difference(ground.topography.graded_area)
    )

    roles = [
        Role.SITE,
        Role.PARCELS,
        Role.LAND_COVER,
        Role.SOILS,
        *base_map.WATERS,
        Role.ROADS,
        Role.CULVERTS,
    ]
    rasters = [EXISTING_DEM, PROPOSED_DEM][: 1 + bool(plan.proposed)]
    return Content(
        Series.DRAINAGE,
        drawing,
        whole.box(),
        [
            notes.datums(blocks, subject, ground.interval_ft),
            notes.sources(blocks, subject, [*roles, Role.INLETS, Role.DISTURBANCE], rasters),
        ],
        [
            tables.drainage(blocks, plan, runoff, ground.topography),
            *calculations.peaks(blocks, subject, final),
            notes.flows(blocks, subject, calculations.has_peaks(subject, final)),
        ],
    )


def _draw_base(drawing: Drawing, subject: Subject, condition: Condition) -> None:
    plan = subject.plan
    base_map.draw_boundary(drawing, plan)
    base_map.draw_contours(drawing, subject.ground, EXISTING)
    base_map.draw_waters(drawing, plan, condition)
    base_map.draw_roads(drawing, plan, condition)
    base_map.draw_works(drawing, subject, condition)


def _design(subject: Subject, *, with_vegetation: bool) -> Drawing:
    drawing = Drawing(subject.feet_per_inch)
    _draw_base(drawing, subject, PROPOSED)
    base_map.draw_contours(drawing, subject.ground, PROPOSED)
    base_map.draw_vegetation(drawing, subject, in_detail=with_vegetation)
    design.draw_limits(drawing, subject, with_size=True)
    design.draw_stockpiles(drawing, subject)
    design.draw_controls(drawing, subject)
    design.draw_utilities(drawing, subject)
    design.draw_steep_slopes(drawing, subject)
    if runoff := subject.survey.runoff:
        drainage.draw_discharges(drawing, subject.plan, runoff, subject.ground.topography)
    drainage.draw_final_slopes(drawing, subject)
    return drawing


def _credits(
    blocks: Blocks, subject: Subject, roles: Iterable[Role], rasters: list[str]
) -> list[Block]:
    return [
        notes.datums(blocks, subject, subject.ground.interval_ft),
        notes.sources(blocks, subject, roles, rasters),
    ]
