"""The existing conditions that an earlier submittal showed, and that this one does not.

A drawing cannot take away an inlet or move a stream. Each such change is a finding of its own, and
the plan is measured with the feature put back until the village waives that finding.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

import shapely
from shapely import Geometry

from .. import wording
from ..analysis.distances import feature_outline
from ..model.columns import COVER, TRUNK_IN
from ..model.findings import Finding, Status
from ..model.geometry import polygons_of
from ..model.grounds import Condition
from ..model.plan import Feature, Plan, combined_shape
from ..model.review_record import PlanSnapshot
from ..model.roles import CHANNEL_KINDS, SURROUNDINGS, FeatureKind, Role
from ..text import joined, message
from .discrepancies import SOIL_PROPERTIES, ReviewCase, about_feature
from .existing_grade import compare_with_first_submittal
from .feature_matching import (
    MOVED_WITHIN_FT,
    SHOWN_AS,
    Discrepancy,
    farthest_ft,
    find_discrepancies,
)
from .submittal_history import (
    OTHER_INPUTS,
    RECORDED_FT,
    SubmittalHistory,
    inputs_of,
    is_same_kind,
    pair_features,
    size_of,
)

# One surveyor's stream has no cause to move, so this is far less than two maps may differ.
REDRAWN_FT = 1
# Each of these features has a finding of its own, and each of these layers has one in all.
ONE_BY_ONE = (Role.INLETS, Role.CULVERTS, *SURROUNDINGS)
BY_LAYER = (
    *(Role.SOILS, Role.LAND_COVER, Role.WOODLAND, Role.TREES),
    *(Role.STRUCTURES, Role.EXISTING_UTILITIES, Role.STORM_PIPES),
)
PROPERTIES = {Role.SOILS: SOIL_PROPERTIES, Role.LAND_COVER: (COVER,), Role.TREES: (TRUNK_IN,)}
# What follows the rule in the keys of the findings for which nothing can be put back.
ABOUT_BOUNDARY, ABOUT_INPUT = "boundary", "input "


@dataclass(frozen=True)
class Removal:
    """One finding, with the earlier features that stand in until it is corrected or waived."""

    finding: Finding
    features: tuple[Feature, ...] = ()


@dataclass(frozen=True)
class _MissingFeature:
    """A feature that an earlier round showed, with the part that this plan does not."""

    feature: Feature
    round: int
    unshown: Geometry


def find_removals(case: ReviewCase, boundary: Finding, ground: Finding) -> list[Removal]:
    """Returns what the plan no longer shows, given its two findings on the village's own data.

    A change that brings the plan into line with the village's data is a correction, not a removal.
    """
    if not case.history.earlier:
        return []
    groups: dict[str, list[_MissingFeature]] = defaultdict(list)
    for each in _missing_features(case):
        role = each.feature.role
        about = about_feature(each.feature) if role in ONE_BY_ONE else role.name.lower()
        groups[about].append(each)
    found = [_removal(about, group, case) for about, group in groups.items()]
    reported = {feature.role for removal in found for feature in removal.features}
    others = [
        *_missing_inputs(case, reported | case.village.known),
        None if boundary.status is Status.MET else _moved_boundary(case),
        None if ground.status is Status.MET else compare_with_first_submittal(case),
    ]
    return [*found, *(Removal(each) for each in others if each)]


def with_features_over(features: Iterable[Feature], over: Iterable[Feature]) -> list[Feature]:
    """Returns the features, with those of `over` in place of any that lie where they do."""
    over, kept = list(over), []
    mapped = {
        role: combined_shape(each for each in over if each.role is role)
        for role in {each.role for each in over} & {Role.SOILS, Role.LAND_COVER}
    }
    for feature in features:
        if feature.role in mapped and feature.only_in is not Condition.PROPOSED:
            if rest := polygons_of(feature.geometry - mapped[feature.role]):
                kept.append(replace(feature, geometry=rest))
        elif not any(_is_in_place_of(each, feature) for each in over):
            kept.append(feature)
    return [*over, *kept]


def _is_in_place_of(one: Feature, other: Feature) -> bool:
    if one.role is not other.role or not is_same_kind(one, other):
        return False
    is_narrower = (one.width_ft or 0) < (other.width_ft or 0)
    return not is_narrower and shapely.hausdorff_distance(one.geometry, other.geometry) < REDRAWN_FT


def _missing_features(case: ReviewCase) -> Iterator[_MissingFeature]:
    plan, history, village_soils = case.plan, case.history, combined_shape(case.village.soils)
    reach_ft = min(case.rules.adjacent_land.limit, RECORDED_FT - REDRAWN_FT)
    within = plan.site_and_limits.buffer(reach_ft)

    def discrepancies(features: tuple[Feature, ...]) -> list[Discrepancy]:
        drawn, tolerance_ft = replace(plan, features=features), case.tolerances.line_tolerance_ft
        return list(find_discrepancies(drawn, case.village.features, within, tolerance_ft))

    # What the village itself maps is a discrepancy already.
    reported = [each.feature for each in discrepancies(plan.features)]
    corrected = {
        number: _corrected(snapshot, discrepancies(snapshot.features), plan, reported)
        for number, snapshot in history.earlier.items()
    }
    for role in (*ONE_BY_ONE, *BY_LAYER):
        present = [f for f in (*plan.features, *reported) if f.role is role or f.kind in SHOWN_AS]
        tree = shapely.STRtree([feature_outline(each, plan) for each in present])
        for number, feature in _as_first_shown(history, role):
            shape = feature_outline(feature, plan).intersection(within)
            if shape.is_empty or any(each is feature for each in corrected[number]):
                continue
            near = tree.query(shape, "dwithin", REDRAWN_FT)
            alike = [tree.geometries[n] for n in near if _is_as_strict_as(present[n], feature)]
            shown = [*shapely.buffer(alike, REDRAWN_FT), *[village_soils] * (role is Role.SOILS)]
            unshown = shape.difference(shapely.union_all(shown)) if shown else shape
            if not unshown.is_empty and size_of(unshown) >= min(1, size_of(shape)):
                yield _MissingFeature(feature, number, unshown)


def _as_first_shown(history: SubmittalHistory, role: Role) -> list[tuple[int, Feature]]:
    """Returns each existing feature with its round. A later version counts only if it has grown."""
    first: list[tuple[int, Feature]] = []
    for number, snapshot in history.earlier.items():
        rounds = {id(feature): since for since, feature in first}
        shown = (f for f in snapshot.features if f.role is role and f.kind is not FeatureKind.PIPE)
        there = [each for each in shown if each.only_in is not Condition.PROPOSED]
        first = [
            (number, now) if was is None or _has_grown(was, now) else (rounds[id(was)], was)
            for was, now in pair_features([feature for _, feature in first], there)
        ]
    return first


def _has_grown(was: Feature, now: Feature | None) -> bool:
    if now is None or size_of(now.geometry) <= size_of(was.geometry) + 1:
        return False
    is_as_wide = (now.width_ft or 0) >= (was.width_ft or 0)
    holds_it = now.geometry.buffer(REDRAWN_FT).covers(was.geometry)
    return is_as_wide and _is_as_strict_as(now, was) and holds_it


def _corrected(
    snapshot: PlanSnapshot, were: list[Discrepancy], plan: Plan, still_differing: list[Feature]
) -> list[Feature]:
    """Returns the features of an earlier submittal that are now drawn as the village maps them."""
    was, now = {each.feature.id: each for each in were}, {each.id for each in still_differing}
    corrected = [each for key, each in was.items() if key not in now and each.off_by_ft is not None]
    return [
        old
        for role in {feature.role for feature in snapshot.features if corrected} & {*ONE_BY_ONE}
        for old, new in pair_features(
            (f for f in snapshot.features if f.role is role), plan.with_role(role)
        )
        if old and new
        if any(
            old.kind in SHOWN_AS[each.feature.kind]
            and old.geometry.dwithin(each.unshown, MOVED_WITHIN_FT)
            for each in corrected
        )
    ]


def _is_as_strict_as(now: Feature, was: Feature) -> bool:
    """Returns whether the ordinance treats a feature at least as strictly as an earlier one."""
    if now.kind not in SHOWN_AS.get(was.kind, (was.kind,)):
        return False
    if now.only_in not in (None, was.only_in):
        return False
    if was.kind in CHANNEL_KINDS and now.kind not in CHANNEL_KINDS:
        return False
    properties = PROPERTIES.get(was.role, ())
    return all(was.detail(column) in (None, now.detail(column)) for column in properties)


def _removal(about: str, group: list[_MissingFeature], case: ReviewCase) -> Removal:
    was, unshown = group[0].feature, shapely.union_all([each.unshown for each in group])
    if was.role in BY_LAYER:
        subject = wording.capitalized(was.role.value)
        summary = message(
            "Submittal {number} showed {features} that this plan leaves out or changes.",
            number=group[0].round,
            features=was.role.value,
        )
        if values := joined(_new_values(group, case.plan), "; "):
            summary = joined([summary, message("It now has “{values}”.", values=values)])
    else:
        subject = wording.capitalized(was.name or was.kind.value)
        summary = message(
            "Submittal {number} showed {feature}, which {change}.",
            number=group[0].round,
            feature=was.phrase,
            change=_describe_change(was, unshown, case.plan),
        )
    remedy = message(
        "Show it as before, or document the change. Until then it is reviewed as it was."
    )
    finding = case.rules.earlier_shown.finding(
        Status.NOT_MET, summary, about=about, subject=subject, remedy=remedy, where=unshown
    )
    return Removal(finding, tuple(each.feature for each in group))


def _new_values(group: list[_MissingFeature], plan: Plan) -> list[str]:
    """Returns the properties that the plan gives in place of the earlier ones."""
    values = (
        f"{column.label}: {now.detail(column) or 'none'}"
        for each in group
        for now in plan.with_role(each.feature.role)
        if now.only_in is not Condition.PROPOSED and _overlaps(now.geometry, each.unshown)
        for column in PROPERTIES.get(now.role, ())
        if each.feature.detail(column) not in (None, now.detail(column))
    )
    return list(dict.fromkeys(values))


def _overlaps(shape: Geometry, other: Geometry) -> bool:
    return bool((shape & other).area >= 1 if other.area else shape.dwithin(other, REDRAWN_FT))


def _describe_change(was: Feature, unshown: Geometry, plan: Plan) -> str:
    """Returns what the plan does with an earlier feature, in words that can follow "which"."""
    present = [each for each in plan.features if each.role in ONE_BY_ONE]
    there = [f for f in present if f.geometry.buffer(REDRAWN_FT).covers(was.geometry & unshown)]
    there = [f for f in there if f.role is was.role or f.geometry.equals(was.geometry)]
    if there and was.geometry.intersects(unshown) and not _is_as_strict_as(there[0], was):
        if there[0].kind is not was.kind:
            return message("this plan calls {kind}", kind=replace(there[0], name="").phrase)
        if there[0].only_in is Condition.PROPOSED:
            return message("this plan shows as proposed")
        return message("this plan marks for removal")
    counterparts = [
        feature_outline(each, plan)
        for each in present
        if each.kind is was.kind
        and (
            each.id == was.id
            or (was.name and each.name == was.name)
            or each.geometry.intersects(was.geometry)
        )
    ]
    if counterparts:
        off_ft = farthest_ft(unshown, shapely.union_all(counterparts))
        return message(
            "this plan moves or cuts back by up to {distance}", distance=wording.feet(off_ft)
        )
    return message("this plan leaves out")


def _missing_inputs(case: ReviewCase, reported: set[Role]) -> Iterator[Finding]:
    optional = Role.PARCELS, Role.SLOPES, Role.GRADING
    given = inputs_of(case.plan) | {role.name for role in (*reported, *optional)}
    for name, title in (OTHER_INPUTS | {role.name: role.value for role in Role}).items():
        rounds = (n for n, snapshot in case.history.earlier.items() if name in snapshot.inputs)
        if name not in given and (number := next(rounds, None)):
            yield case.rules.earlier_shown.finding(
                Status.NOT_MET,
                message(
                    "Submittal {number} gave the {input}, and this plan does not.",
                    number=number,
                    input=title,
                ),
                about=ABOUT_INPUT + name.lower(),
                subject=wording.capitalized(title),
                remedy=message("Submit it again, so that the plan can be checked as before."),
            )


def _moved_boundary(case: ReviewCase) -> Finding | None:
    plan, rules = case.plan, case.rules
    number, snapshot = next(iter(case.history.earlier.items()))
    was = snapshot.site
    off_ft = max(farthest_ft(was, plan.site), farthest_ft(plan.site, was))
    if off_ft <= case.tolerances.boundary_tolerance_ft:
        return None
    return rules.earlier_shown.finding(
        Status.NOT_MET,
        message(
            "The site's boundary is up to {distance} from that of submittal {number}.",
            distance=wording.feet(off_ft),
            number=number,
        ),
        about=ABOUT_BOUNDARY,
        subject=rules.boundary_shown.title,
        remedy=message("Show it as before, or submit the survey or land division that it follows."),
        where=polygons_of(was.symmetric_difference(plan.site)),
        measured=round(off_ft, 1),
        unit="ft",
    )
