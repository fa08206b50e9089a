"""Where a submittal's features, boundary and soils differ from the village's maps."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field

import shapely

from .. import wording
from ..analysis.soils import soil_name
from ..model import columns
from ..model.findings import Finding, Status
from ..model.geometry import BESIDE_SITE_FT, polygons_of
from ..model.grid import Floats
from ..model.grounds import Condition, Surface
from ..model.notes import FrozenNotes
from ..model.plan import Feature, InputSource, Plan, combined_shape
from ..model.roles import SURROUNDINGS, FeatureKind, Role
from ..model.rules import Rules
from ..model.settings import Tolerances
from ..progress import Progress
from ..terrain.surfaces import FULL_COVERAGE_SHARE
from ..text import joined, message
from .feature_matching import (
    Discrepancy,
    farthest_ft,
    find_discrepancies,
    parcel_of,
    unmatched_structures,
)
from .submittal_history import SubmittalHistory

# A smaller patch of difference is noise.
MIN_DIFFERENCE_SQFT = 400
STRUCTURE_ROLES = (Role.INLETS, Role.CULVERTS)
SOIL_PROPERTIES = (
    columns.K_FACTOR,
    columns.K_SUBSOIL,
    columns.SOIL_GROUP,
    columns.SURFACE_TEXTURE,
    columns.SUBSOIL_TEXTURE,
    columns.HYDRIC_PERCENT,
)


@dataclass(frozen=True)
class VillageData:
    """The village's own layers and DEM near one site, in that plan's coordinates."""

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

    def with_role(self, role: Role) -> list[Feature]:
        """Returns the features of one of the village's layers."""
        return [each for each in self.features if each.role is role]

    @property
    def soils(self) -> list[Feature]:
        """The polygons of the village's soil map."""
        return [each for each in self.features if each.kind is FeatureKind.SOIL]

    def lacks_soils_for(self, area: shapely.Geometry) -> bool:
        """Returns whether the village's soil map leaves some of an area out."""
        soils = combined_shape(self.soils)
        return bool(soils.is_empty or (area & soils).area < FULL_COVERAGE_SHARE * area.area)


@dataclass(frozen=True)
class ReviewCase:
    """A plan as it was submitted, and all that the village holds it against."""

    plan: Plan
    village: VillageData
    history: SubmittalHistory
    rules: Rules
    tolerances: Tolerances
    progress: Progress


def left_out_structures(plan: Plan, village: VillageData, tolerance_ft: float) -> list[Feature]:
    """Returns the village's inlets and culverts that the plan does not show, however far off."""
    layers = map(village.with_role, STRUCTURE_ROLES)
    return [each for layer in layers for each in unmatched_structures(layer, plan, tolerance_ft)]


def about_feature(feature: Feature) -> str:
    """Returns what follows the rule in the key of a finding on a mapped feature."""
    return f"{feature.kind.name.lower()} {feature.name or feature.id}"


def compare_features(case: ReviewCase) -> Iterator[Finding]:
    """Yields a finding on each mapped feature that the plan omits or moves, and on the rest."""
    plan, village, rules = case.plan, case.village, case.rules
    rule, tolerance_ft = rules.features_shown, case.tolerances.line_tolerance_ft
    within = plan.site_and_limits.buffer(rules.adjacent_land.limit)
    # What the village maps as only proposed is not there for a plan to leave out.
    existing = [each for each in village.features if each.only_in is not Condition.PROPOSED]
    found = list(find_discrepancies(plan, existing, within, tolerance_ft))
    # A storm sewer map has every inlet in the street, so only those beside the work must be shown.
    beside = plan.site_and_limits.buffer(BESIDE_SITE_FT)
    found += (
        Discrepancy(each, each.geometry, None)
        for each in left_out_structures(plan, village, tolerance_ft)
        if each.geometry.intersects(beside)
    )
    yield from (_feature_finding(each, plan, rules) for each in found)
    differing = {each.feature.role for each in found}
    if agreed := [role.value for role in SURROUNDINGS if role in village.known - differing]:
        summary = message(
            "The plan shows all the {features} that the village maps within {distance} of the "
            "site.",
            features=wording.listed(agreed),
            distance=rules.adjacent_land.amount,
        )
        yield rule.finding(Status.MET, summary, about="compared")
    unverified = ""
    if unknown := [role.value for role in SURROUNDINGS if role not in village.given]:
        unverified = message(
            "The plan's {features} were not verified.", features=wording.listed(unknown)
        )
    if missed := [role.value for role in SURROUNDINGS if role in village.given - village.known]:
        summary = message(
            "The plan's {features} could not be compared with the village's, which lie elsewhere.",
            features=wording.listed(missed),
        )
        remedy = message("Check the CRS of the plan, and that of the village's layers.")
        yield rule.finding(Status.NOT_CHECKED, joined([summary, unverified]), remedy=remedy)
    elif unverified:
        remedy = message("Give the village's own layers of them.")
        yield rule.finding(Status.NOT_CHECKED, unverified, remedy=remedy)


def _feature_finding(discrepancy: Discrepancy, plan: Plan, rules: Rules) -> Finding:
    feature, unshown = discrepancy.feature, discrepancy.unshown
    is_floodplain = feature.kind is FeatureKind.FLOODPLAIN
    rule = rules.floodplains_shown if is_floodplain else rules.features_shown
    if discrepancy.off_by_ft is None:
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
        status, size, unit = Status.NEEDS_JUDGEMENT, discrepancy.off_by_ft, "ft"
        remedy = message("Redraw it, or submit the survey or delineation that puts it there.")
        summary = message(
            "The village maps {feature} up to {distance} from where the plan draws it.",
            feature=feature.phrase,
            distance=wording.feet(size),
        )
    return rule.finding(
        status,
        summary,
        about=about_feature(feature),
        subject=wording.capitalized(feature.name or feature.kind.value),
        remedy=remedy,
        where=unshown,
        measured=round(size, 1 if unit == "ft" else 0) or None,
        unit=unit,
    )


def compare_boundary(case: ReviewCase) -> Finding:
    """Returns the finding on whether the site's boundary is that of the village's parcel."""
    rule, site, village = case.rules.boundary_shown, case.plan.site, case.village
    parcels = village.with_role(Role.PARCELS)
    if village.is_off_parcels or (village.is_far and not parcels):
        summary = message(
            "The site lies on none of the village's parcels, so the plan is misplaced."
        )
        if not village.is_off_parcels:
            summary = message(
                "The site lies far from all that the village maps, so it may be misplaced."
            )
        remedy = message(
            "Submit the plan in the coordinate system that it names, not on a local grid."
        )
        return rule.finding(Status.NOT_MET, summary, remedy=remedy, where=site)
    if not parcels:
        summary = message("The boundary was not compared with a parcel.")
        remedy = message("Give a layer of parcels that covers the site.")
        return rule.finding(Status.NOT_CHECKED, summary, remedy=remedy)
    remedy = message("Correct it, or submit the survey or land division that it follows.")
    if (parcel := parcel_of(site, parcels)).is_empty:
        summary = message("The boundary follows none of the village's parcels.")
        return rule.finding(Status.NEEDS_JUDGEMENT, summary, remedy=remedy, where=site)
    beyond, omitted = polygons_of(site.difference(parcel)), polygons_of(parcel.difference(site))
    sides = [(piece, other) for piece, other in ((beyond, parcel), (omitted, site)) if piece.area]
    off_ft = round(max((farthest_ft(*side) for side in sides), default=0), 2)
    if off_ft <= case.tolerances.boundary_tolerance_ft:
        summary = message(
            "The boundary matches the parcel to within {distance}.", distance=wording.feet(off_ft)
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


def compare_soils(case: ReviewCase) -> Iterator[Finding]:
    """Yields a finding on whether the plan's soils, if it has any, are the village's."""
    plan, village, tolerance_ft = case.plan, case.village, case.tolerances.line_tolerance_ft
    rule, submitted = case.rules.soils_shown, plan.of(FeatureKind.SOIL)
    if not submitted:
        return
    differing = [
        (mapped, polygons_of(mapped.geometry.buffer(-tolerance_ft) & other.geometry & plan.site))
        for mapped in village.soils
        if mapped.geometry.intersects(plan.site)
        for other in submitted
        if any(_differ(mapped.detail(each), other.detail(each)) for each in SOIL_PROPERTIES)
    ]
    area = shapely.union_all([part for _, part in differing])
    if area.area >= MIN_DIFFERENCE_SQFT:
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
    elif village.lacks_soils_for(plan.site):
        yield rule.finding(
            Status.NOT_CHECKED,
            message("The plan's soils were not compared with a soil survey of the whole site."),
            remedy=message("Give the village's own layer of soils."),
        )
    else:
        yield rule.finding(Status.MET, message("The plan's soils agree with the village's."))


def _differ(one: object, other: object) -> bool:
    return None not in (one, other) and str(one).casefold() != str(other).casefold()
