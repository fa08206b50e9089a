"""Where a submittal's map is not the village's."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

import shapely

from .. import wording
from ..analysis.discrepancies import (
    Discrepancy,
    farthest_ft,
    find_discrepancies,
    parcel_of,
    unmatched_structures,
)
from ..analysis.soils import soil_name
from ..model.findings import Finding, Status
from ..model.geometry import BESIDE_SITE_FT, polygons_of
from ..model.grid import Floats
from ..model.layer_columns import (
    HYDRIC_PERCENT,
    K_FACTOR,
    K_SUBSOIL,
    SOIL_GROUP,
    SUBSOIL_TEXTURE,
    SURFACE_TEXTURE,
)
from ..model.notes import FrozenNotes
from ..model.plan import Condition, Feature, InputSource, Plan
from ..model.roles import SURROUNDINGS, FeatureKind, Role
from ..model.rules import Rules
from ..model.surface import Surface
from ..model.village import Tolerances
from ..terrain.surface_difference import SurfaceDifference, grid_over, surface_difference
from ..terrain.surfaces import COARSEST_CELL_FT, FULL_COVERAGE_SHARE
from ..text import joined, message

MIN_GROUND_SQFT = 400
# An applicant cannot widen the tolerance by sending cells coarser than this.
ALLOWED_CELL_FT = 5
# A difference of this share of the tolerance counts toward a volume. Grass leaves less in lidar.
SHALLOW_SHARE = 1 / 3
SUBMIT_SURVEY = message("Submit the survey with its date and datum, or use the village's ground.")
STRUCTURE_ROLES = (Role.INLETS, Role.CULVERTS)
SOIL_PROPERTIES = (
    K_FACTOR,
    K_SUBSOIL,
    SOIL_GROUP,
    SURFACE_TEXTURE,
    SUBSOIL_TEXTURE,
    HYDRIC_PERCENT,
)


@dataclass(frozen=True)
class VillageData:
    """Near one site, in that plan's coordinates."""

    features: list[Feature]
    given: frozenset[Role]
    """The roles of which the village has a layer."""
    known: frozenset[Role]
    """Those of them whose layers can be trusted at this site."""
    ground: Surface | None
    sources: tuple[InputSource, ...]
    from_crs: Callable[[str], Callable[[Floats], Floats]]
    """Given a CRS as WKT, returns what takes its points to the plan's coordinates."""
    is_off_parcels: bool = False
    """Whether the village has parcels, and none of them lies under the site."""
    is_far: bool = False
    """Whether the village gave data, and has none of it near the site."""
    notes: FrozenNotes = field(default_factory=FrozenNotes)
    """What reading the village's layers found."""


def map_discrepancies(
    plan: Plan, village: VillageData, rules: Rules, tolerances: Tolerances
) -> Iterator[Finding]:
    yield from _features(plan, village, rules, tolerances.line_tolerance_ft)
    yield _boundary(plan, village, rules, tolerances.boundary_tolerance_ft)
    yield _ground(plan, village.ground, rules, tolerances.ground_tolerance_ft)
    yield from _soils(plan, village, rules, tolerances.line_tolerance_ft)


def left_out_structures(plan: Plan, village: VillageData, tolerance_ft: float) -> list[Feature]:
    """Returns the village's inlets and culverts that the plan does not show, however far off."""
    return [
        feature
        for role in STRUCTURE_ROLES
        for feature in unmatched_structures(
            [each for each in village.features if each.role is role], plan, tolerance_ft
        )
    ]


def unsurveyed(area: shapely.Geometry, village: VillageData) -> bool:
    """Returns whether the village's soils leave some of an area out."""
    soils = shapely.union_all([f.geometry for f in village.features if f.kind is FeatureKind.SOIL])
    return bool(soils.is_empty or area.intersection(soils).area < FULL_COVERAGE_SHARE * area.area)


def mismatch_subject(feature: Feature) -> str:
    """Of one of the village's, for a finding's key."""
    return f"{feature.kind.name.lower()} {feature.name or feature.id}"


def _features(
    plan: Plan, village: VillageData, rules: Rules, tolerance_ft: float
) -> Iterator[Finding]:
    within = plan.union(FeatureKind.SITE, FeatureKind.DISTURBANCE).buffer(rules.adjacent_land.limit)
    # What the village maps as only proposed is not there for a plan to leave out.
    there = [feature for feature in village.features if feature.only_in is not Condition.PROPOSED]
    found = list(find_discrepancies(plan, there, within, tolerance_ft))
    # A storm sewer map has every inlet in the street, so only those beside the work must be shown.
    beside = plan.union(FeatureKind.SITE, FeatureKind.DISTURBANCE).buffer(BESIDE_SITE_FT)
    found += (
        Discrepancy(each, each.geometry, None)
        for each in left_out_structures(plan, village, tolerance_ft)
        if each.geometry.intersects(beside)
    )
    yield from (_mismatch(each, plan, rules) for each in found)
    faulted = {each.feature.role for each in found}
    if agreed := [role.value for role in SURROUNDINGS if role in village.known - faulted]:
        summary = message(
            "The plan shows whatever {features} the village maps within {distance} of the site.",
            features=wording.listed(agreed),
            distance=rules.adjacent_land.amount,
        )
        yield rules.features_shown.finding(Status.MET, summary, about="compared")
    trusted = ""
    if unknown := [role.value for role in SURROUNDINGS if role not in village.given]:
        trusted = message(
            "The plan's {features} were taken on trust.", features=wording.listed(unknown)
        )
    if missed := [role.value for role in SURROUNDINGS if role in village.given - village.known]:
        summary = message(
            "The plan's {features} could not be compared with the village's, which lie elsewhere.",
            features=wording.listed(missed),
        )
        remedy = message("Check the CRS of the plan, and that of the village's layers.")
        yield rules.features_shown.finding(
            Status.NOT_CHECKED, joined([summary, trusted]), remedy=remedy
        )
    elif trusted:
        yield rules.features_shown.finding(
            Status.NOT_CHECKED,
            trusted,
            remedy=message("Give the village's own layers of them."),
        )


def _mismatch(mismatch: Discrepancy, plan: Plan, rules: Rules) -> Finding:
    feature, unshown = mismatch.feature, mismatch.unshown
    rule = (
        rules.floodplains_shown if feature.kind is FeatureKind.FLOODPLAIN else rules.features_shown
    )
    if mismatch.off_by_ft is None:
        gap_ft = unshown.distance(plan.site)
        where = message("{distance} from the site", distance=wording.feet(gap_ft))
        status, remedy = Status.NOT_MET, message("Show it, or document that it is not there.")
        summary = message(
            "The plan leaves out {feature} that the village maps {where}.",
            feature=feature.phrase,
            where=where if gap_ft else message("on the site"),
        )
        size, unit = (unshown.area, "sq ft") if unshown.area else (unshown.length, "ft")
    else:
        status, size, unit = Status.NEEDS_JUDGEMENT, mismatch.off_by_ft, "ft"
        remedy = message("Redraw it, or submit the survey or delineation that puts it there.")
        summary = message(
            "The village maps {feature} up to {distance} from where the plan draws it.",
            feature=feature.phrase,
            distance=wording.feet(size),
        )
    return rule.finding(
        status,
        summary,
        about=mismatch_subject(feature),
        subject=wording.capitalized(feature.name or feature.kind.value),
        remedy=remedy,
        where=unshown,
        measured=round(size, 1 if unit == "ft" else 0) or None,
        unit=unit,
    )


def _boundary(plan: Plan, village: VillageData, rules: Rules, tolerance_ft: float) -> Finding:
    rule, site = rules.boundary_shown, plan.site
    parcels = [feature for feature in village.features if feature.role is Role.PARCELS]
    if village.is_off_parcels or (village.is_far and not parcels):
        summary = message(
            "The site lies on none of the village's parcels, so the plan is misplaced."
        )
        if not village.is_off_parcels:
            summary = message(
                "The site lies far from all that the village maps, so it may be misplaced."
            )
        return rule.finding(
            Status.NOT_MET,
            summary,
            remedy=message(
                "Submit the plan in the coordinate system that it names, not on a local grid."
            ),
            where=site,
        )
    if not parcels:
        return rule.finding(
            Status.NOT_CHECKED,
            message("The boundary was not compared with a parcel."),
            remedy=message("Give a layer of parcels that covers the site."),
        )
    remedy = message("Correct it, or submit the survey or land division that it follows.")
    if (parcel := parcel_of(site, parcels)).is_empty:
        summary = message("The boundary follows none of the village's parcels.")
        return rule.finding(Status.NEEDS_JUDGEMENT, summary, remedy=remedy, where=site)
    beyond, omitted = polygons_of(site.difference(parcel)), polygons_of(parcel.difference(site))
    sides = [(piece, other) for piece, other in ((beyond, parcel), (omitted, site)) if piece.area]
    off_ft = round(max((farthest_ft(*side) for side in sides), default=0), 2)
    if off_ft <= tolerance_ft:
        summary = message(
            "The boundary is the parcel's, to {distance}.", distance=wording.feet(off_ft)
        )
        return rule.finding(Status.MET, summary, measured=off_ft, unit="ft")
    summary = message(
        "The boundary is up to {distance} from the parcel's. It takes in {beyond} of other land, "
        "and leaves out {omitted}.",
        distance=wording.feet(off_ft),
        beyond=wording.sqft(beyond.area),
        omitted=wording.sqft(omitted.area),
    )
    between = shapely.union(beyond, omitted)
    return rule.finding(
        Status.NEEDS_JUDGEMENT, summary, remedy=remedy, where=between, measured=off_ft, unit="ft"
    )


def _soils(
    plan: Plan, village: VillageData, rules: Rules, tolerance_ft: float
) -> Iterator[Finding]:
    rule, theirs = rules.soils_shown, plan.of(FeatureKind.SOIL)
    if not theirs:
        return
    ours = [each for each in village.features if each.kind is FeatureKind.SOIL]
    differing = [
        (own, polygons_of(own.geometry.buffer(-tolerance_ft) & other.geometry & plan.site))
        for own in ours
        if own.geometry.intersects(plan.site)
        for other in theirs
        if any(_differ(own.detail(each), other.detail(each)) for each in SOIL_PROPERTIES)
    ]
    area = shapely.union_all([part for _, part in differing])
    if area.area >= MIN_GROUND_SQFT:
        names = dict.fromkeys(soil_name(soil) for soil, part in differing if part.area)
        yield rule.finding(
            Status.NEEDS_JUDGEMENT,
            message(
                "On {area}, the plan's soils are not those of the village's map ({soils}), which "
                "were used.",
                area=wording.sqft(area.area),
                soils=wording.listed(names),
            ),
            remedy=message(
                "Use the soil survey's figures, or submit the tests that differ from it."
            ),
            where=area,
            measured=round(area.area),
            unit="sq ft",
        )
    elif unsurveyed(plan.site, village):
        yield rule.finding(
            Status.NOT_CHECKED,
            message("The plan's soils were not compared with a soil survey of the whole site."),
            remedy=message("Give the village's own layer of soils."),
        )
    else:
        yield rule.finding(Status.MET, message("The plan's soils agree with the village's."))


def _differ(one: object, other: object) -> bool:
    return None not in (one, other) and str(one).casefold() != str(other).casefold()


def _ground(plan: Plan, ours: Surface | None, rules: Rules, tolerance_ft: float) -> Finding:
    rule, theirs, found = rules.ground_shown, plan.existing, None
    if theirs is None:
        summary = message("The plan has no existing ground to compare with the village's.")
        return rule.finding(
            Status.NOT_CHECKED, summary, remedy=message("Ask the applicant for it.")
        )
    if ours is not None:
        over = plan.union(FeatureKind.SITE, FeatureKind.DISTURBANCE)
        grid = grid_over(over, min(theirs.cell_ft, ALLOWED_CELL_FT))
        heights_ft = theirs.sample(grid), ours.sample(grid)
        cell_ft = max(ours.cell_ft, min(theirs.cell_ft, ALLOWED_CELL_FT))
        compare = partial(surface_difference, grid, over, heights_ft, min_sqft=MIN_GROUND_SQFT)
        found = compare(lambda slope: tolerance_ft + slope * cell_ft)
        if found and abs(found.median_ft) > tolerance_ft:
            # Cells blur a slope both ways, so they do not explain a difference all one way.
            found = compare(lambda slope: tolerance_ft)
        elif found and found.area.is_empty and ours.cell_ft > COARSEST_CELL_FT:
            summary = message("The village's DEM is too coarse to confirm the existing ground.")
            return rule.finding(Status.NOT_CHECKED, summary)
        if found and found.area.is_empty:
            # The land around decides what drains onto the site.
            around = over.buffer(rules.adjacent_land.limit)
            grid = grid_over(around, cell_ft)
            heights_ft = theirs.sample(grid), ours.sample(grid)
            beside = surface_difference(
                grid,
                around,
                heights_ft,
                lambda slope: tolerance_ft + slope * cell_ft,
                MIN_GROUND_SQFT,
            )
            found = beside if beside and not beside.area.is_empty else found
    if found is not None and not found.area.is_empty:
        return rule.finding(
            Status.NEEDS_JUDGEMENT,
            _other_ground(found, tolerance_ft),
            remedy=SUBMIT_SURVEY,
            where=found.area,
            measured=round(abs(found.extreme_ft), 1),
            unit="ft",
        )
    if found is None or found.share_compared < FULL_COVERAGE_SHARE:
        summary = message(
            "The existing ground was compared with the village's on {share} of the site.",
            share=wording.percent_of_whole(found.share_compared if found else 0),
        )
        summary = summary if found else message("The existing ground was taken on trust.")
        remedy = message("Give a DEM of the village's that covers the site.")
        return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    summary = message(
        "The existing ground agrees with the village's, at a median difference of {number} ft.",
        number=wording.number(found.median_ft, 2),
    )
    return rule.finding(Status.MET, summary)


def _other_ground(found: SurfaceDifference, tolerance_ft: float) -> str:
    summary = message(
        "The plan's existing ground is up to {height} {side} the village's, over {area}, with "
        "{volume} between them.",
        height=wording.feet(abs(found.extreme_ft)),
        side=message("above") if found.extreme_ft > 0 else message("below"),
        area=wording.sqft(found.area.area),
        volume=wording.cy(found.volume_cy),
    )
    is_general = abs(found.median_ft) > tolerance_ft
    hint = message("Most of the site differs, so the datum or the unit may.") if is_general else ""
    return joined([summary, hint])
