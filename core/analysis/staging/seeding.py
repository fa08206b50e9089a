"""The seed, mulch and sod that a plan draws: what each is, and the ground that it leaves out.

A plan need not draw its seeding, and its schedules then speak for all the ground. Where it does
draw it, the drawing says how far that cover goes.
"""

import re
from collections.abc import Iterable, Sequence
from datetime import date, timedelta

from shapely import Geometry

from ...model.columns import DATE_IN, DATE_OUT, STRUCTURE_KIND
from ...model.control_types import TRAPS, Effect
from ...model.evidence import Doubt
from ...model.geometry import EMPTY, polygon_union, polygons_of
from ...model.grounds import Condition
from ...model.paperwork import COVER
from ...model.plan import Feature, Plan
from ...model.roles import OPEN_WATER, FeatureKind
from ...text import message
from ..controls.control import JOINT_FT, Control, controls_of, covered_area
from ..controls.linings_and_ditch_checks import EDGE_FT
from ..distances import feature_outline
from ..footprints import PAVED_COVERS
from ..soil_loss.cover_schedule import GROWING_DAYS, area_key, established_by
from ..unmapped_features import covers_of
from .construction_schedule import EARTHWORK, Phase, phases_of, phases_served
from .phase_grounds import PhaseGround

WITHOUT_SOIL = (*PAVED_COVERS, "water")
# Less than this, all told, is a sliver between two drawings.
MIN_AREA_SQFT = 400
# Seeding that is drawn this near a pile is the pile's own.
AROUND_PILE_FT = 10
# No seed holds the soil sooner than this.
MIN_GROWING_DAYS = 21

SOD = re.compile(r"\bsod")
SEED = re.compile(r"seed|\bmix\b|\bno sod")
UNMULCHED = re.compile(r"seed(ing)? (only|alone)|(no|without|not) mulch|unmulched")
MULCH_ALONE = re.compile(
    r"mulch(ing)? (only|alone)|(no|without) seed"
    r"|^((temporary|anchored|crimped|straw|hay|mulch)\W*)+$"
)
TEMPORARY = re.compile(r"\btemp")
ANNUAL = re.compile(r"\b(annual|oats|winter (wheat|rye)|cover crop)")
PERMANENT = re.compile(r"perm|perennial|nurse|\b(bark|wood)")
# From the cover that holds the least soil to that which holds the most.
SOWN_COVERS = ("seed", "mulch", "seed_and_mulch")

PARTLY_SEEDED = Doubt.to_judge(
    message("the seeding that is drawn covers only a part of the ground"),
    message("Draw the seeding, mat or paving that covers the rest."),
)


def sown_cover(seeding: Control) -> str:
    """Returns the best cover that its material gives until grass has grown; blank if unstated."""
    material = seeding.material
    if SOD.search(material) and not SEED.search(material):
        return "sod"
    if UNMULCHED.search(material):
        return "seed"
    return "mulch" if MULCH_ALONE.search(material) else material and "seed_and_mulch"


def is_temporary(seeding: Control) -> bool:
    """Returns whether its material is one that will not last. A mix may hold an annual."""
    material, cover = seeding.material, sown_cover(seeding)
    is_annual = ANNUAL.search(material) and (material.startswith("annual") or "mix" not in material)
    is_brief = TEMPORARY.search(material) or is_annual or cover == "mulch"
    return bool(is_brief) and cover != "sod" and not PERMANENT.search(material)


def earliest_established(seeded: date) -> date:
    """Returns the first day on which new seed may hold the soil. Out of season, it waits."""
    is_dormant = (established_by(seeded) - seeded).days > GROWING_DAYS
    return established_by(seeded) if is_dormant else seeded + timedelta(MIN_GROWING_DAYS)


def last_typed_seeding(plan: Plan) -> set[str]:
    """Returns the last seed or sod that the schedule of cover gives each of its areas."""
    rows = sorted(plan.periods, key=lambda row: row.start or date.min)
    laid = ((area_key(row.area), COVER.read(row.cover)) for row in rows)
    last = {area: cover for area, cover in laid if cover in ("sod", "seed", "seed_and_mulch")}
    return set(filter(None, last.values()))


def is_seeded_by_step(phase: Phase) -> bool:
    """Returns whether the step that completes its stabilization names seed, in its own words."""
    steps = (each for each in phase.tasks if each.activity == "stabilization" and each.end)
    return any(SEED.search(e.description.casefold()) for e in steps if e.end == phase.stabilized)


def is_seeded(plan: Plan, phase: Phase) -> bool:
    """Returns whether the plan says that seed stabilizes any of a phase, and not sod or paving."""
    typed, begun = last_typed_seeding(plan), max(phase.starts(*EARTHWORK), default=date.min)
    phases, seedings = phases_of(plan), controls_of(plan, Effect.SEEDING)
    seedings = [each for each in seedings if phase in phases_served(plan, each.feature, phases)]
    drawn = {sown_cover(each) for each in seedings if (each.date_in or begun) >= begun}
    if not any(drawn) and is_seeded_by_step(phase):
        return True
    # Seeding of no stated material is sod only if the schedule of cover says so.
    return bool((typed | drawn) - {"sod", ""}) or ("" in drawn and not typed)


def without_soil(plan: Plan, condition: Condition) -> list[Geometry]:
    """Returns the buildings, paving and open water, before the work or after it.

    A building envelope is left out, since it is seeded until something is built in it.
    """
    structures = plan.present(condition, FeatureKind.STRUCTURE)
    built = [each for each in structures if each.detail(STRUCTURE_KIND) != "envelope"]
    # As for runoff, grading does away with any cover that is not drawn as proposed.
    covers = covers_of(plan, WITHOUT_SOIL, is_proposed=condition is Condition.PROPOSED)
    roads_and_water = plan.present(condition, FeatureKind.ROAD, *OPEN_WATER)
    return [feature_outline(each, plan) for each in (*built, *covers, *roads_and_water)]


def inside_edge(ground: Geometry) -> Geometry:
    """Returns the ground without its rim, by which cover that is drawn by hand may fall short."""
    return polygons_of(ground.buffer(-EDGE_FT, join_style="mitre"))


def soil_to_cover(plan: Plan, ground: Geometry, *, is_built: bool) -> Geometry:
    """Returns the part of some disturbed ground that seed or mat has to cover.

    Traps and tracking pads are seeded only when they come out. With `is_built`, what is built on,
    paved or armored needs no cover either.
    """
    taken = [each.occupied_ground for each in controls_of(plan, *TRAPS, Effect.TRACKING_PAD)]
    if is_built:
        taken += [*without_soil(plan, Condition.PROPOSED), plan.union(FeatureKind.ARMOR)]
    return inside_edge(ground - polygon_union(each for each in taken if each.intersects(ground)))


def seeding_on(plan: Plan, soil: Geometry, seedings: Iterable[Control]) -> list[Control]:
    """Returns the seeding that is meant for some soil, and not for a pile or the ground beside."""
    own = soil - plan.union(FeatureKind.STOCKPILE).buffer(AROUND_PILE_FT)
    on_it = [(each, area) for each in seedings if (area := covered_area(each) & own).area]
    is_much = polygon_union(area for _, area in on_it).area >= MIN_AREA_SQFT
    return [each for each, area in on_it if is_much or area.area > covered_area(each).area / 2]


def uncovered(soil: Geometry, covers: Sequence[Control]) -> Geometry:
    """Returns the soil that lies under none of the covers, unless all of that is a sliver."""
    left = polygons_of(soil - polygon_union(map(covered_area, covers)))
    return left if left.area >= min(MIN_AREA_SQFT, soil.area / 2) else EMPTY


def pile_covered_on(plan: Plan, pile: Feature) -> date | None:
    """Returns the first day from which seeding or mat covers all of a pile while it stands.

    What goes in before the pile does lies under it.
    """
    placed, removed = pile.detail(DATE_IN) or date.max, pile.detail(DATE_OUT) or date.max
    covers = [
        (each.date_in, covered_area(each).buffer(JOINT_FT))
        for each in controls_of(plan, Effect.SEEDING, Effect.SLOPE_MAT)
        if each.date_in and each.date_in >= placed and (each.date_out or date.max) >= removed
    ]
    bare = inside_edge(pile.geometry) or pile.geometry
    for day, area in sorted(covers, key=lambda cover: cover[0]):
        if (bare := bare - area).is_empty:
            return day
    return None


def is_meant_for(seeding: Control, phase_ground: PhaseGround, day: date) -> bool:
    """Returns whether it is drawn for a phase's cover on a day, even if it is late or gone.

    Lasting seed may follow close behind the last earthwork, and temporary seed has to wait for it.
    """
    if not (sown := seeding.date_in):
        return day >= phase_ground.closed
    starts, is_brief = phase_ground.phase.starts(*EARTHWORK), is_temporary(seeding)
    begun = max((each for each in starts if each <= day), default=phase_ground.opened)
    resumed = min((each for each in starts if each > day), default=None)
    is_for_this_pause = sown < resumed if resumed else sown <= day or is_brief
    return is_for_this_pause and sown >= (
        phase_ground.phase.last_worked(day) if is_brief else begun
    )
