"""What the chapter does not cover: 105-4(a)(2) and (b). Here `MET` means that the job is exempt.

An exemption covers its own activity only. The claim stands unless the plan shows other work.
"""

from collections.abc import Iterator

import shapely
from shapely import Geometry

from .. import wording
from ..analysis.distances import feature_outline, site_vicinity
from ..analysis.disturbance import DRAFT_LIMITS
from ..analysis.earthwork import regraded_cy
from ..analysis.footprints import (
    PIPE_KINDS,
    UNCLEAR_FATE,
    UNCLEAR_PIPE,
    UNCLEAR_STATUS,
    changed_features,
    paved_before,
    pile_capacity_cy,
    trench_centrelines,
    unclear_features,
    unclear_woodland,
)
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.unmapped_features import EDGE_FT, cover_apart_from, covers_of
from ..analysis.woodland import LOST
from ..model.columns import STRUCTURE_KIND
from ..model.evidence import Doubt
from ..model.findings import Finding, Status
from ..model.geometry import polygon_union, polygons_of, union_of
from ..model.grounds import Condition
from ..model.plan import Feature
from ..model.roles import OPEN_WATER, FeatureKind, Role, missing_layers
from ..model.rules import Rules
from ..model.settings import Exemption, OtherTrigger
from ..text import joined, message

CLAIMED = message("Claimed by the user.")
SHOW_ACTIVITY = message("Show the village engineer that this is part of the exempt activity.")
UNSHOWN_PAVING = Doubt(
    message("nothing shows that the ground to be paved or armored is paved now"),
    message("Draw the paving that is there now, with the status existing."),
)
SCHEDULED_BUILDING = Doubt.to_judge(
    message("the schedule has a step of building or paving, though none is drawn"),
    message("Draw what is to be built, or correct the schedule."),
)

# An overlay of pavement, or fresh topsoil, keeps the grade to within this.
SAME_GRADE_FT = 0.5
# The sides of a ditch reach this far beyond what is drawn of it.
DITCH_SIDE_FT = 10
# Less than this is where two drawings do not quite agree.
SLIVER_SQFT = 400
PAVED_KINDS = (FeatureKind.STRUCTURE, FeatureKind.ROAD, FeatureKind.COVER)
VEGETATED = ("cropland", "pasture", "meadow", "lawn", "brush", "woods", "wetland")

HOME, BUILDING, PAVING = message("a new home"), message("a new building"), message("new paving")
GROUND, OPEN_CUT = message("other disturbed ground"), message("an open trench")
IN_CHANNEL, EARTHWORK = message("a run in channelized runoff"), message("earthwork")
MORE_PAVING = message("paving on ground that is not paved now")
RAZING = message("the razing of a building")
STATED = {
    OtherTrigger.DREDGING: message("the placing of dredged sediment"),
    OtherTrigger.BMP_REPAIR: message("the repair of a stormwater practice"),
    OtherTrigger.ADVERSE_IMPACT: message("work that the village engineer expects to do harm"),
}
# The first two exempt a whole project, and the exclusion covers all that an agency does.
NOT_COVERED = {
    Exemption.FEDERAL: {HOME},
    Exemption.HIGHWAY: {HOME, BUILDING},
    Exemption.FARMING: {HOME, BUILDING, RAZING, PAVING, *STATED.values()},
    Exemption.TRENCHLESS: {HOME, GROUND, OPEN_CUT, IN_CHANNEL, EARTHWORK, *STATED.values()},
    Exemption.MAINTENANCE: {HOME, BUILDING, RAZING, MORE_PAVING, *STATED.values()},
    Exemption.STATE_AGENCY: set(),
}
MIN_POND_WORK_SQFT = 400


def check_exemptions(analysis: SiteAnalysis, rules: Rules) -> Iterator[Finding]:
    """Checks each exemption against the work that the plan shows (105-4(a)(2) and (b)).

    The analysis is that of `SiteAnalysis.apart_from_exempt_work`.
    """
    answers = analysis.plan.answers
    is_overridden = OtherTrigger.ENGINEER_OVERRIDE in answers.other_triggers
    for exemption, not_covered in NOT_COVERED.items():
        rule = rules.clauses[exemption.value]
        if exemption is not answers.exemption:
            yield rule.finding(Status.NOT_APPLICABLE, message("Not claimed."))
        elif is_overridden and exemption is not Exemption.STATE_AGENCY:
            clause = rules.engineer_override.clause
            summary = message("Claimed, but set aside under {clause}.", clause=clause)
            yield rule.finding(Status.NOT_APPLICABLE, summary)
        elif others := [work for work in _work_shown(analysis, rules) if work in not_covered]:
            summary = message(
                "Claimed, but it covers only its own activity, and the job also has {work}.",
                work=wording.listed(others),
            )
            yield rule.finding(Status.NOT_APPLICABLE, summary)
        elif exemption is Exemption.MAINTENANCE:
            yield _maintenance(analysis, rules)
        elif exemption is Exemption.TRENCHLESS:
            yield _trenchless(analysis, rules)
        else:
            doubts = _heavy_work_doubts(analysis, rules) if exemption is Exemption.FARMING else []
            yield rule.finding(Status.MET, CLAIMED).given(doubts + _unclear_work(analysis, rules))


def _work_shown(analysis: SiteAnalysis, rules: Rules) -> list[str]:
    """Returns the words for each kind of work that the plan or the answers show."""
    plan, lines = analysis.plan, analysis.linear_work
    drawn = plan.of(FeatureKind.STRUCTURE, FeatureKind.ROAD)
    drawn = [each for each in drawn if (each.geometry & plan.site).length >= 1]
    drawn += changed_features(plan, analysis.disturbance.limits)
    paved = [each for each in drawn if each.kind in PAVED_KINDS]
    built = {_what_is_built(each) for each in paved if each.only_in is Condition.PROPOSED}
    razed = {_what_is_built(each) for each in paved if each.only_in is Condition.EXISTING}
    shown = {
        HOME: plan.answers.one_two_family,
        BUILDING: bool(built - {"paving"}),
        RAZING: "building" in razed,
        PAVING: "paving" in built,
        MORE_PAVING: "paving" in built and _newly_paved_sqft(analysis) >= SLIVER_SQFT,
        OPEN_CUT: lines.open_cut_ft >= 0.005,
        IN_CHANNEL: lines.trenchless_in_channel_ft.base >= 0.005,
        GROUND: analysis.disturbance.footprint.area >= 1,
        EARTHWORK: bool(rules.water_trigger_volume.decide(analysis.earthwork.gross_cy)),
    } | {words: stated in plan.answers.other_triggers for stated, words in STATED.items()}
    return [work for work, is_shown in shown.items() if is_shown]


def _what_is_built(feature: Feature) -> str:
    return feature.detail(STRUCTURE_KIND) if feature.kind is FeatureKind.STRUCTURE else "paving"


def _new_ground(analysis: SiteAnalysis, *, is_paved: bool) -> Geometry:
    """What the job builds on or paves, or else what it digs."""
    changed = changed_features(analysis.plan, analysis.disturbance.limits)
    new = (each for each in changed if each.only_in is Condition.PROPOSED)
    return polygon_union(each.geometry for each in new if (each.kind in PAVED_KINDS) == is_paved)


def _may_pave_more(analysis: SiteAnalysis) -> bool:
    """Whether paving or armor goes where none is shown now. Stone in a waterway may be repair."""
    plan, paving = analysis.plan, _new_ground(analysis, is_paved=True)
    armor = polygons_of(plan.union(FeatureKind.ARMOR))
    armor = polygons_of(armor & analysis.disturbance.max_extent)
    if not (new := polygons_of(paving | (armor and armor - _waterways(analysis)))):
        return False
    developed = (*paved_before(plan), *covers_of(plan, ["developed_high"]))
    before = (feature_outline(each, plan) for each in developed)
    paved = [each.buffer(EDGE_FT) for each in before if each.dwithin(new, EDGE_FT)]
    return bool((new - shapely.union_all(paved) if paved else new).area >= SLIVER_SQFT)


def _newly_paved_sqft(analysis: SiteAnalysis) -> float:
    """Returns the area that is built on where the land cover shows plants now."""
    plan, new = analysis.plan, _new_ground(analysis, is_paved=True)
    return cover_apart_from(plan, VEGETATED, paved_before(plan), new).area if new else 0.0


def _maintenance(analysis: SiteAnalysis, rules: Rules) -> Finding:
    rule, area_sqft = rules.maintenance_exemption, analysis.disturbance.area_sqft
    summary = message("Claimed, and it holds only if the work disturbs {area}.", area=rule.phrase)
    if area_sqft.value is not None:
        area = wording.sqft_and_acres(area_sqft.value)
        summary = joined([summary, message("The work disturbs {area}.", area=area)])
    finding = rule.judge(area_sqft, summary, otherwise=Status.NOT_APPLICABLE)
    is_exempt = finding.status is Status.MET
    if not is_exempt:
        return finding
    return finding.given(_heavy_work_doubts(analysis, rules) + _unclear_work(analysis, rules))


def _unclear_work(analysis: SiteAnalysis, rules: Rules) -> list[Doubt]:
    """Returns the doubts over what may be work that is not exempt, though it is not drawn so."""
    plan, disturbance = analysis.plan, analysis.disturbance
    if plan.methods.is_applicants:
        return []
    unclear = unclear_features(plan, disturbance.limits)
    built = {_what_is_built(each) for each in unclear if each.kind in PAVED_KINDS}
    if plan.answers.exemption is Exemption.HIGHWAY:
        unread = [role for role in plan.incomplete_work() if role is Role.STRUCTURES]
        return missing_layers(unread) + [UNCLEAR_STATUS] * bool(built - {"paving"})
    if plan.answers.exemption not in (Exemption.FARMING, Exemption.MAINTENANCE):
        return []
    dug_ft = trench_centrelines(disturbance.trenches, is_certain=False).length
    is_long = dug_ft and rules.utility_trigger.holds(dug_ft + analysis.linear_work.open_cut_ft)
    doubts = missing_layers(plan.incomplete_work()) + [UNCLEAR_PIPE] * bool(is_long)
    steps = {task.activity for task in plan.tasks or () if not task.is_assumed}
    builds = {"building", "paving"} if plan.answers.exemption is Exemption.FARMING else {"building"}
    if steps & builds and not _new_ground(analysis, is_paved=True):
        doubts.append(SCHEDULED_BUILDING)
    if plan.answers.exemption is Exemption.FARMING:
        return doubts + [UNCLEAR_STATUS] * bool(built)
    woods = unclear_woodland(plan)
    is_large = woods and rules.area_trigger.holds((woods | analysis.woodland.by_fate[LOST]).area)
    return doubts + [UNCLEAR_STATUS] * bool(unclear) + [UNCLEAR_FATE] * bool(is_large)


def _heavy_work_doubts(analysis: SiteAnalysis, rules: Rules) -> list[Doubt]:
    """Returns the doubts over work that farming or routine maintenance seldom takes."""
    if analysis.plan.methods.is_applicants:
        # In the village's review the exemption is one that it accepted, which settles them.
        return []
    earthwork, work = analysis.earthwork, list[str]()
    if earthwork.gross_cy.value is None:
        return earthwork.gross_cy.doubts
    is_near = rules.water_trigger.decide(analysis.water_distance_ft) is not False
    if rules.earthwork_trigger.decide(earthwork.gross_cy) is not False:
        work.append(message("moves {volume}", volume=wording.cy(earthwork.gross_cy.base)))
    elif rules.earthwork_trigger.holds(drawn_cy := _drawn_cy(analysis)):
        work.append(message("may move {volume} for piles or basins", volume=wording.cy(drawn_cy)))
    elif rules.water_trigger_volume.holds(earthwork.gross_cy.base) and _is_in_a_wetland(analysis):
        work.append(message("moves earth in a wetland"))
    elif is_near and rules.water_trigger_volume.holds(fill_cy := earthwork.fill_cy or 0):
        work.append(message("places {volume} of fill near water", volume=wording.cy(fill_cy)))
    if rules.utility_trigger.holds(open_cut_ft := analysis.linear_work.open_cut_ft):
        work.append(message("lays {length} of pipe", length=wording.feet(open_cut_ft)))
    if analysis.plan.answers.exemption is Exemption.MAINTENANCE:
        work += _new_line_and_grade(analysis, rules)
    causes = (message("the job {does_work}", does_work=each) for each in work)
    doubts = [Doubt.to_judge(cause, SHOW_ACTIVITY) for cause in causes]
    return doubts + [UNSHOWN_PAVING] * _may_pave_more(analysis)


def _drawn_cy(analysis: SiteAnalysis) -> float:
    """Returns the earth that the drawn piles can hold, or that the traps are dug from."""
    return max(pile_capacity_cy(analysis.plan), analysis.earthwork.trap_cy.high)


def _is_in_a_wetland(analysis: SiteAnalysis) -> bool:
    """Whether the work is in one, other than in a ditch, a stream or a pond that is there."""
    wetland = polygons_of(analysis.plan.union(FeatureKind.WETLAND))
    wet = polygons_of(wetland & analysis.disturbance.bare_ground)
    return bool(wet and (wet - _waterways(analysis)).area >= SLIVER_SQFT)


def _new_line_and_grade(analysis: SiteAnalysis, rules: Rules) -> Iterator[str]:
    """Yields what the job changes. Digging out a ditch, a stream or a pond may only restore it."""
    if rules.area_trigger.holds(cleared_sqft := analysis.woodland.by_fate[LOST].area):
        yield message("clears {area} of woodland", area=wording.sqft(cleared_sqft))
    dug = _new_ground(analysis, is_paved=False)
    if dug and (dug - _waterways(analysis)).area >= dug.area / 2:
        yield message("builds a ditch, a channel or a pond where there is none now")
    if (new_ft := _new_pipe_ft(analysis)) > DITCH_SIDE_FT:
        yield message("lays {length} of pipe where none is shown now", length=wording.feet(new_ft))
    if digs_in_a_pond(analysis, rules):
        yield message("works in a stormwater pond")
    if (cut_fill := analysis.cut_fill) is None:
        return
    volume_cy = regraded_cy(cut_fill, SAME_GRADE_FT, _waterways(analysis))
    if rules.water_trigger_volume.holds(volume_cy):
        words = {"volume": wording.cy(volume_cy), "depth": wording.feet(SAME_GRADE_FT)}
        yield message("moves {volume} more than {depth} off the existing grade", **words)


def _new_pipe_ft(analysis: SiteAnalysis) -> float:
    """Returns the length of new culvert or storm pipe that follows no old pipe or waterway."""
    work = analysis.disturbance.max_extent
    pipes = [each for each in analysis.plan.of(*PIPE_KINDS) if each.geometry.intersects(work)]
    if not (new := union_of(e.geometry for e in pipes if e.only_in is Condition.PROPOSED)):
        return 0
    old = union_of(each.geometry for each in pipes if each.only_in is not Condition.PROPOSED)
    return float(((new & work) - old.buffer(DITCH_SIDE_FT) - _waterways(analysis)).length)


def _waterways(analysis: SiteAnalysis) -> Geometry:
    """Returns the ditches, streams and ponds that are there before and after, with their banks."""
    plan = analysis.plan
    around = site_vicinity(plan).box()
    ways = [
        (feature_outline(each, plan) & around).buffer(DITCH_SIDE_FT)
        for each in plan.of(FeatureKind.DITCH, *OPEN_WATER)
        if not each.only_in and each.geometry.intersects(around)
    ]
    banks = (each for each in analysis.channel_banks if each.feature.role is not Role.CONTROLS)
    return polygon_union([*ways, *(each.area for each in banks if not each.feature.only_in)])


def _trenchless(analysis: SiteAnalysis, rules: Rules) -> Finding:
    rule, work = rules.trenchless_exemption, analysis.linear_work
    if work.trenchless_elsewhere.is_empty:
        remedy = message("Draw the run as a utility whose method is plowed or bored.")
        return rule.not_checked(Doubt(message("no plowed or bored utility is drawn"), remedy))
    # A job that is only a bore has no limits to draw, if the surfaces show no grading.
    doubts = [doubt for doubt in analysis.disturbance.area_sqft.doubts if doubt is not DRAFT_LIMITS]
    doubts += rules.water_trigger_volume.open_doubts(analysis.earthwork.gross_cy)
    summary = joined([CLAIMED, message("Its route crosses no channel that is known.")])
    return rule.finding(Status.MET, summary).given(doubts + work.trenchless_in_channel_ft.doubts)


def digs_in_a_pond(analysis: SiteAnalysis, rules: Rules) -> bool:
    """Returns whether the work is in a stormwater pond that stays, and may be large enough."""
    ponds = (each for each in analysis.plan.of(FeatureKind.STORMWATER_POND) if each.only_in is None)
    sqft = sum((polygons_of(each.geometry) & analysis.disturbance.limits).area for each in ponds)
    is_enough = rules.bmp_repair_trigger.decide(analysis.earthwork.affected_cy) is not False
    return bool(sqft >= MIN_POND_WORK_SQFT and is_enough)
