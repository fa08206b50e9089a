"""Mends one finding with a small edit of the plan.

Each rule has a function that yields edits, the best first. They are tried with the review's own
checks, and the first that mends the finding and makes no new failure is the fix.
"""

import math
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from datetime import date

import numpy as np
import shapely
from shapely import Geometry, affinity

from .. import wording
from ..analysis.controls.control import Control
from ..analysis.controls.linings_and_ditch_checks import MIN_CHECK_IN
from ..analysis.disturbance import DRAFTING_TOLERANCE_FT
from ..analysis.hydrology.open_channel import riprap_thickness_in
from ..analysis.site_analysis import SiteAnalysis
from ..analysis.slopes.steep_slopes import WALLS
from ..analysis.staging.construction_schedule import phases_of, stockpile_dates, whole_job
from ..analysis.staging.seeding import earliest_established
from ..checks.check import Check, run_checks
from ..checks.controls import channel_capacity, channels_and_pipes, outlets, siting
from ..checks.controls.tracking_pads import MAX_STONE_IN, MIN_STONE_IN, check_tracking_pads
from ..checks.controls.traps import check_traps
from ..checks.limits import check_limits
from ..checks.review import CHECKS, TO_ACT_ON
from ..checks.schedule import check_controls_first, check_controls_removed, serving
from ..checks.slopes import check_slope_matting, slope_mat_coverage, unmatted, unmatted_swale_banks
from ..checks.stockpiles import check_stockpile_flow, check_stockpile_setbacks, pile_subject
from ..model.columns import DEPTH_IN, LENGTH_FT, STONE_IN, WIDTH_FT
from ..model.control_types import (
    CHANNEL_LININGS,
    INLET_PROTECTION,
    LININGS,
    PROTECTED_WITHIN_FT,
    TRAPS,
    Effect,
    Lifetime,
)
from ..model.findings import UNDECIDED, UNSETTLED, Finding, Status
from ..model.geometry import EMPTY, bearing_deg, merged_lines, parts, polygons_of, union_of
from ..model.plan import Feature
from ..model.roles import AREA, FeatureKind, Role
from ..progress import Progress
from ..text import message
from . import channels
from .pads_and_stockpiles import STONE, tracking_pads
from .pile_moves import pile_moves
from .placement import proposed_control, site_constraints
from .plan_edit import PlanEdit, with_details
from .traps import SPARE, with_outlets

# Room to work, around what the limits are extended for. The second is for where that is too much.
WORKING_ROOM_FT, TIGHT_ROOM_FT = 3, 0.25
HAUL_ROUTE_FT = 16
BESIDE_FT = 2
MAX_NAMED = 6
# Of the surface that a trap lacks. A larger one may take more land, and so need more again.
TRAP_GROWTHS = (1, 1.25, 1.6)
# Their subjects are numbered by the analysis, so an edit may give an old failure a new key.
RENUMBERED_RULES = ("sediment_discharge", "channel_flow")

Edits = Callable[[SiteAnalysis, Finding], Iterator[PlanEdit]]


@dataclass(frozen=True)
class TriedFix:
    """An edit that has been tried, with what else the user should know of it."""

    edit: PlanEdit
    remaining: Finding | None
    """What the finding becomes, if it fails no more but is left undecided."""
    others_mended: int

    @property
    def sentences(self) -> list[str]:
        """Tells what the edit's title leaves out."""
        edit, told = self.edit, list[str]()
        if 0 < len(edit.added) <= MAX_NAMED:
            tags = wording.listed(each.name for each in edit.added)
            told.append(message("It adds {tags}.", tags=tags))
        if changes := [each for each in edit.changed if each[0].role is Role.DISTURBANCE]:
            area = wording.sqft(sum(new.geometry.area - old.geometry.area for old, new in changes))
            told.append(message("The limits of disturbance grow by {area}.", area=area))
        if self.remaining:
            told.append(message("This is left open: {summary}", summary=self.remaining.summary))
        if self.others_mended:
            count = wording.counted(
                self.others_mended, message("other finding"), message("other findings")
            )
            told.append(message("It also mends {findings}.", findings=count))
        return [*told, message("It makes no new failure.")]


def may_be_fixed(finding: Finding) -> bool:
    """Tells, without measuring anything, whether a fix is worth seeking for a finding."""
    is_ours = finding.rule_key in FIXES and not finding.key.startswith(LEFT_TO_THE_DESIGNER)
    return is_ours and finding.status in TO_ACT_ON


def find_fix(analysis: SiteAnalysis, finding: Finding, progress: Progress) -> TriedFix | None:
    """Returns the best edit that mends a finding and makes no new failure, if there is one."""
    if not may_be_fixed(finding):
        return None
    analysis = analysis.without_remedies().revised(analysis.plan, progress.silent())
    (edits, check), before = FIXES[finding.rule_key], run_checks(analysis, CHECKS)
    partial_fix = None
    for number, drafted in enumerate(filter(None, edits(analysis, finding)), start=1):
        progress.report(1 - 0.7**number)
        edit = _with_work_enclosed(drafted.with_tags(analysis.plan), analysis)
        trial = analysis.revised(edit.applied_to(analysis.plan))
        left = _open_finding(finding.key, run_checks(trial, [check]))
        fails_no_more = left and finding.status is Status.NOT_MET and left.status in UNDECIDED
        if left and (partial_fix or not fails_no_more):
            continue
        after = run_checks(trial, CHECKS)
        if not _has_new_failure(before, after):
            fix = TriedFix(edit, left, _others_mended(finding, before, after))
            if left is None:
                return fix
            partial_fix = fix
    return partial_fix


def _open_finding(key: str, findings: list[Finding]) -> Finding | None:
    return next((each for each in findings if each.key == key and each.status in UNSETTLED), None)


def _failures(findings: list[Finding], *statuses: Status) -> Counter[str]:
    failing = (each for each in findings if each.status in statuses)
    return Counter(e.rule_key if e.rule_key in RENUMBERED_RULES else e.key for e in failing)


def _has_new_failure(before: list[Finding], after: list[Finding]) -> bool:
    return bool(_failures(after, Status.NOT_MET) - _failures(before, Status.NOT_MET))


def _others_mended(finding: Finding, before: list[Finding], after: list[Finding]) -> int:
    others = [each for each in before if each.key != finding.key]
    return (_failures(others, *TO_ACT_ON) - _failures(after, *UNSETTLED)).total()


# The limits of disturbance


def _extend_limits(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    edit, plan = PlanEdit(message("Extend the limits")), analysis.plan
    pile = _pile_of(analysis, finding)
    for room_ft in (WORKING_ROOM_FT, TIGHT_ROOM_FT):
        work = pile.geometry if pile else finding.geometry
        yield edit.with_limits_around(plan, _ground_for(work, analysis, room_ft, bool(pile)))
    if pile:
        yield from _move_pile(analysis, finding)
    elif _about(finding) == "grading" and analysis.disturbance.building_outside:
        # The finding is of both, and the limits may not be able to take in the rest.
        ground = _ground_for(analysis.disturbance.grading_outside, analysis, WORKING_ROOM_FT)
        title = message("Extend the limits around the grading")
        yield PlanEdit(title).with_limits_around(plan, ground)


def _ground_for(
    work: Geometry, analysis: SiteAnalysis, room_ft: float, is_hauled_to: bool = False
) -> list[Geometry]:
    """The ground that the limits must take in. The room to work is only on the site."""
    limits, site = analysis.disturbance.limits, analysis.plan.site
    routes = []
    if is_hauled_to and limits and not work.intersects(limits):
        routes = [shapely.shortest_line(work.centroid, limits).buffer(HAUL_ROUTE_FT / 2, 2)]
    # Work that is found from cells has a stepped edge.
    closed = work.buffer(2 * room_ft + 1, quad_segs=3).buffer(-room_ft - 1, quad_segs=3)
    room = union_of([closed.simplify(room_ft / 3), *routes]) & site
    return parts(room | polygons_of(work), AREA)


def _with_work_enclosed(edit: PlanEdit, analysis: SiteAnalysis) -> PlanEdit:
    """Extends the limits around whatever the edit digs or heaps outside them."""
    limits = analysis.disturbance.limits.buffer(DRAFTING_TOLERANCE_FT)
    moved = (new for old, new in edit.changed if new.geometry is not old.geometry)
    ground = [
        piece
        for each in (*edit.added, *moved)
        for is_pile in [each.role is Role.STOCKPILES]
        if is_pile or (each.role is Role.CONTROLS and each.control_type.disturbs_ground)
        if not limits.covers(each.geometry)
        for piece in _ground_for(each.geometry, analysis, WORKING_ROOM_FT * is_pile or 1, is_pile)
    ]
    return edit.with_limits_around(analysis.plan, ground)


# Stockpiles


def _pile_of(analysis: SiteAnalysis, finding: Finding) -> Feature | None:
    piles = analysis.plan.of(FeatureKind.STOCKPILE)
    return next((each for each in piles if pile_subject(each) == finding.subject), None)


def _move_pile(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    if not (pile := _pile_of(analysis, finding)) or not analysis.runoffs:
        return
    for east_ft, north_ft in pile_moves(analysis, pile):
        moved = replace(pile, geometry=affinity.translate(pile.geometry, east_ft, north_ft))
        title = message(
            "Move {pile} {distance} ft {direction}",
            pile=pile_subject(pile),
            distance=wording.number(max(math.hypot(east_ft, north_ft), 1)),
            direction=wording.compass(bearing_deg(pile.geometry.centroid, moved.geometry.centroid)),
        )
        yield PlanEdit(title, changed=((pile, moved),))


# Mat and stone


def _mat_slopes(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    if finding.key.endswith("/outside_limits"):
        yield from _extend_limits(analysis, finding)
        return
    yield _kept_in_service(analysis, finding.geometry, *LININGS)
    banks = [e.place for e in unmatted(analysis.slopes.steps, analysis) if e.doubt != WALLS]
    banks.append(unmatted_swale_banks(analysis))
    if finding.key.endswith("/borderline"):
        banks.append(finding.geometry)
    mats = list(channels.slope_mats(slope_mat_coverage(analysis), banks, analysis.controls))
    area = wording.sqft(sum(each.geometry.area for each in mats))
    yield from _additions(message("Mat {area} of slope", area=area), mats, analysis, finding)


def _line_channels(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    """For one channel or berm, or for all that have no lining."""
    if not analysis.terrains:
        return
    place, control = _channel_of(analysis, finding), _control_of(analysis, finding)
    needs = channels.LiningNeeds(analysis.channel_capacity)
    yield _kept_in_service(analysis, place, *CHANNEL_LININGS)
    stronger = tuple(_stronger_linings(analysis, place, needs))
    for old, new in stronger[:1]:
        lining = new.details.get("material") if old.control_type.effect is not Effect.STONE else ""
        title = message("Use {lining}", lining=lining) if lining else message("Use larger stone")
        yield PlanEdit(title, changed=stronger)
    drafts = channels.channel_linings(analysis.channel_coverage, needs)
    linings = [each for each in drafts if each.geometry.dwithin(place, BESIDE_FT)]
    is_berm = control and control.effect is Effect.DIVERSION
    title = message("Line {tag}", tag=control.tag) if control else message("Line the channel")
    for edit in _additions(title, linings, analysis, finding, control if is_berm else None):
        yield replace(edit, changed=stronger)


def _channel_of(analysis: SiteAnalysis, finding: Finding) -> Geometry:
    if control := _control_of(analysis, finding):
        return control.geometry
    named = (way for way in analysis.channel_capacity.ways if way.name == _about(finding))
    return next((way.lines for way in named), finding.geometry or EMPTY)


def _stronger_linings(
    analysis: SiteAnalysis, place: Geometry, needs: channels.LiningNeeds
) -> Iterator[tuple[Feature, Feature]]:
    """Each drawn lining that is sheared off, with the weakest of its kind that would hold."""
    sheared = {
        drawn.tag
        for flow in analysis.channel_capacity.flows
        for number, drawn in enumerate(flow.drawn)
        if drawn.tag and flow.stresses(drawn.weakest)[number] > 1
    }
    for each in analysis.controls.of(*CHANNEL_LININGS):
        if each.tag in sheared and each.geometry.dwithin(place, BESIDE_FT):
            mat, stone = needs.along(each.geometry)
            if each.effect is Effect.STONE:
                stone_in = round(stone.stone_in or 0)
                sizes = {"stone_in": stone_in, "depth_in": math.ceil(riprap_thickness_in(stone_in))}
                yield each.feature, with_details(each.feature, **sizes)
            elif mat:
                yield each.feature, with_details(each.feature, material=str(mat.name))


def _mend_berm(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    if not (berm := _control_of(analysis, finding)) or not analysis.terrains:
        return
    [raised] = channels.raised_berms([berm.feature], analysis.channel_capacity)
    height_in = max(raised.detail(DEPTH_IN) or 0, analysis.rules.diversion.limit)
    if berm.effect is Effect.DIVERSION and height_in > (berm.feature.detail(DEPTH_IN) or 0):
        yield _with_height(berm, height_in)
    yield from _line_channels(analysis, finding)
    yield from _protect_outlet(analysis, finding, berm)


def _protect_outlet(
    analysis: SiteAnalysis, finding: Finding, berm: Control | None = None
) -> Iterator[PlanEdit]:
    if not (place := finding.geometry) or not analysis.terrains:
        return
    yield _kept_in_service(analysis, place, Effect.STONE)
    drafts = channels.outlet_aprons(
        analysis.aprons, channels.LiningNeeds(analysis.channel_capacity)
    )
    aprons = [each for each in drafts if each.geometry.dwithin(place, BESIDE_FT)]
    for drawn in analysis.controls.of(Effect.STONE) if aprons else ():
        if drawn.dimension == AREA and drawn.geometry.dwithin(place, BESIDE_FT):
            old, [new, *_] = drawn.feature, aprons
            sizes = {c.name: max(old.detail(c) or 0, new.detail(c)) for c in (STONE_IN, DEPTH_IN)}
            larger = _redrawn(with_details(old, **sizes), old.geometry | new.geometry)
            yield PlanEdit(message("Enlarge {tag}", tag=drawn.tag), changed=((old, larger),))
    yield from _additions(message("Add a riprap apron"), aprons, analysis, finding, berm)


# Inlets and ditch checks


def _protect_inlet(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    if not (place := finding.geometry):
        return
    yield _kept_in_service(analysis, place, Effect.INLET_PROTECTION)
    reason = message("{inlet} takes runoff from disturbed ground.", inlet=finding.subject)
    device = proposed_control(INLET_PROTECTION, place, reason)
    yield from _additions(message("Add inlet protection"), [device], analysis, finding)


def _add_ditch_checks(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    controls = analysis.controls
    checks = controls.of(Effect.DITCH_CHECK)
    for check in (each for each in checks if _about(finding) == f"{each.tag} height"):
        is_low = check.feature.detail(DEPTH_IN) < MIN_CHECK_IN
        highest_in = channels_and_pipes.MAX_STONE_IN, channels_and_pipes.MAX_OTHER_IN
        yield from (
            _with_height(check, each) for each in ([MIN_CHECK_IN] if is_low else highest_in)
        )
        return
    if not analysis.terrains:
        return
    yield _kept_in_service(analysis, finding.geometry, Effect.DITCH_CHECK)
    needs, ways = channels.LiningNeeds(analysis.channel_capacity), analysis.channel_coverage.needed
    if finding.status is Status.NOT_MET:
        ways = EMPTY
    elif finding.geometry:
        beside = union_of(e.geometry.buffer(channels.MIN_CHECK_SPACING_FT + 0.5) for e in checks)
        ways = union_of([finding.geometry, ways - finding.geometry.buffer(BESIDE_FT * 3)]) - beside
        ways = shapely.MultiLineString(merged_lines(ways))
    added = channels.ditch_checks(ways, controls, needs)
    count = sum(each.control_type.effect is Effect.DITCH_CHECK for each in added)
    counted = wording.counted(count, message("ditch check"), message("ditch checks"))
    title = message("Add {controls}", controls=counted) if count else message("Line the channel")
    yield from _additions(title, added, analysis, finding)


# The sizes of controls


def _raise_barrier(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    if (barrier := _control_of(analysis, finding)) and barrier.is_too_low:
        yield _with_height(barrier, barrier.type.min_height_in or 0)


def _with_height(control: Control, height_in: float) -> PlanEdit:
    words = {"tag": control.tag, "height": wording.trimmed(height_in)}
    changed = control.feature, with_details(control.feature, depth_in=height_in)
    return PlanEdit(message("Make {tag} {height} in high", **words), changed=(changed,))


def _mend_pad(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    plan, rules, title = analysis.plan, analysis.rules, message("Add a tracking pad")
    dropped: tuple[Feature, ...] = ()
    if pad := _control_of(analysis, finding):
        old, least_in = pad.feature, rules.access_depth.limit
        deep = with_details(old, depth_in=max(old.detail(DEPTH_IN) or 0, least_in))
        if (old.detail(DEPTH_IN) or 0) < least_in:
            words = {"tag": pad.tag, "depth": rules.access_depth.amount}
            yield PlanEdit(message("Make {tag} {depth} deep", **words), changed=((old, deep),))
        for shape in _longer_pads(pad, rules.access.limit, rules.access_width.limit):
            if not shape.difference(old.geometry.buffer(0.1) | plan.site.buffer(0.1)).area:
                changed = old, _redrawn(deep, shape)
                yield PlanEdit(message("Enlarge {tag}", tag=pad.tag), changed=(changed,))
        stone = with_details(deep, material=STONE, stone_in=None)
        sizes = {"least": MIN_STONE_IN, "most": MAX_STONE_IN}
        yield PlanEdit(message("Use {least} to {most} in stone", **sizes), changed=((old, stone),))
        title, dropped = message("Replace {tag}", tag=pad.tag), (old,)
    else:
        yield _kept_in_service(analysis, plan.site, Effect.TRACKING_PAD)
    without = analysis.revised(PlanEdit(title, dropped=dropped).applied_to(plan))
    pads = list(tracking_pads(without.controls, site_constraints(without, [])))
    yield from (replace(e, dropped=dropped) for e in _additions(title, pads, analysis, finding))


def _longer_pads(pad: Control, length_ft: float, width_ft: float) -> Iterator[Geometry]:
    """Rectangles of the full size that keep one end of a pad, the least change first."""
    if pad.dimension != AREA:
        return
    corners = shapely.get_coordinates(pad.geometry.minimum_rotated_rectangle)[:4]
    shapes = []
    for first, second, third, _ in (np.roll(corners, turn, axis=0) for turn in range(4)):
        end, across_ft = (first + second) / 2, math.dist(first, second)
        along_ft = math.dist(second, third)
        if along_ft < length_ft or across_ft < width_ft:
            far = end + (third - second) / along_ft * max(along_ft, length_ft + 0.01)
            half_ft = max(across_ft, width_ft + 0.01) / 2
            shapes.append(shapely.LineString([end, far]).buffer(half_ft, cap_style="flat"))
    yield from sorted(shapes, key=shapely.area)


def _mend_trap(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    if not (trap := _control_of(analysis, finding)) or trap.effect not in TRAPS:
        return
    old, plan = trap.feature, analysis.plan
    yield _kept_in_service(analysis, trap.geometry, trap.effect)
    if (sized := with_outlets(old, analysis.controls)).details != old.details:
        yield PlanEdit(message("Resize the outlet of {tag}", tag=trap.tag), changed=((old, sized),))
    if not (finding.measured and finding.limit and trap.dimension == AREA):
        return
    constraints = site_constraints(analysis, [])
    room = (constraints.free - constraints.built) | old.geometry
    for growth in TRAP_GROWTHS if finding.measured < finding.limit else ():
        scale = math.sqrt(growth * SPARE * finding.limit / finding.measured)
        grown = affinity.scale(old.geometry, scale, scale, origin="centroid") | old.geometry
        larger = _redrawn(old, max(parts(grown & room, AREA), key=shapely.area))
        title = message(
            "Enlarge {tag} to {area}", tag=trap.tag, area=wording.sqft(larger.geometry.area)
        )
        trial = analysis.revised(PlanEdit(title, changed=((old, larger),)).applied_to(plan))
        yield PlanEdit(title, changed=((old, with_outlets(larger, trial.controls)),))


def _redrawn(feature: Feature, shape: Geometry) -> Feature:
    """A typed length or width would contradict the new outline."""
    blank = dict.fromkeys((LENGTH_FT.name, WIDTH_FT.name))
    return replace(with_details(feature, **blank), geometry=shape, width_ft=None)


# The dates of controls


def _install_sooner(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    plan = analysis.plan
    for phase in phases_of(plan):
        if (phase.about or "site") == _about(finding) and phase.opened:
            opened = min([phase.opened, *stockpile_dates(plan, phase)])
            day = min([opened, *phase.starts("controls")])
            first = (e for e in _shown(analysis, finding) if e.type.goes_in_first)
            late = [e for e in serving(plan, phase, first) if (e.date_in or opened) > opened]
            words = {"tags": _tags(late), "date": wording.long_date(day)}
            yield _redated(message("Put {tags} in on {date}", **words), late, date_in=day)


def _remove_later(analysis: SiteAnalysis, finding: Finding) -> Iterator[PlanEdit]:
    plan = analysis.plan
    for phase in phases_of(plan):
        if (phase.about or "site") == _about(finding) and (stable := phase.stabilized):
            day = max([earliest_established(stable), *phase.starts("removal")])
            own = serving(plan, phase, _shown(analysis, finding))
            staying = (each for each in own if each.type.lifetime is Lifetime.UNTIL_STABILIZED)
            early = [each for each in staying if (each.date_out or date.min) < stable]
            words = {"tags": _tags(early), "date": wording.long_date(day)}
            yield _redated(message("Keep {tags} until {date}", **words), early, date_out=day)


def _kept_in_service(analysis: SiteAnalysis, place: Geometry | None, *effects: Effect) -> PlanEdit:
    """With no dates of its own, a control goes in and comes out as the schedule has it."""
    near = (
        e
        for e in analysis.controls.of(*effects)
        if place and e.geometry.dwithin(place, PROTECTED_WITHIN_FT)
    )
    dated = [each for each in near if each.date_in or each.date_out]
    title = message("Date {tags} by the schedule", tags=_tags(dated))
    return _redated(title, dated, date_in=None, date_out=None)


def _redated(title: str, controls: list[Control], **days: date | None) -> PlanEdit:
    changed = ((each.feature, with_details(each.feature, **days)) for each in controls)
    return PlanEdit(title, changed=tuple(changed))


def _additions(
    title: str,
    controls: list[Feature],
    analysis: SiteAnalysis,
    finding: Finding,
    berm: Control | None = None,
) -> Iterator[PlanEdit]:
    """New controls, which go in with their berm or as is usual, or else when they are needed."""
    if not controls:
        return
    job = whole_job(analysis.plan)
    installed = min([*job.starts("controls"), *filter(None, [job.opened])], default=None)
    graded = max(job.ends("rough_grading"), default=None)
    usual = installed if controls[0].control_type.goes_in_first else graded
    if berm:
        usual = berm.date_in or installed
    needed = [day for day in (finding.starts, installed) if day and usual and day < usual]
    for day in dict.fromkeys([usual, *needed]):
        yield PlanEdit(title, tuple(with_details(each, date_in=day) for each in controls))


def _about(finding: Finding) -> str:
    return finding.key.partition("/")[2]


def _control_of(analysis: SiteAnalysis, finding: Finding) -> Control | None:
    return next((each for each in analysis.controls.all if each.tag == _about(finding)), None)


def _shown(analysis: SiteAnalysis, finding: Finding) -> list[Control]:
    """The controls that a finding on the schedule shows on the map."""
    shown = (finding.geometry or EMPTY).buffer(0.1)
    return [each for each in analysis.controls.all if shown.covers(each.geometry)]


def _tags(controls: Iterable[Control]) -> str:
    tags = [each.tag for each in controls]
    if len(tags) in (1, 2):
        return wording.listed(tags)
    return wording.counted(len(tags), message("control"), message("controls"))


# By rule: what yields its edits, and the check that finds it.
FIXES: dict[str, tuple[Edits, Check]] = {
    "stockpile_setback": (_move_pile, check_stockpile_setbacks),
    "stockpile_flow": (_move_pile, check_stockpile_flow),
    "limits_shown": (_extend_limits, check_limits),
    "slope_matting": (_mat_slopes, check_slope_matting),
    "channel_mat": (_line_channels, channels_and_pipes.check_channel_mat),
    "channel_capacity": (_line_channels, channel_capacity.check_channel_capacity),
    "diversion": (_mend_berm, channel_capacity.check_diversions),
    "outlet_protection": (_protect_outlet, outlets.check_outlets),
    "inlet_protection": (_protect_inlet, channels_and_pipes.check_inlets),
    "ditch_checks": (_add_ditch_checks, channels_and_pipes.check_ditch_checks),
    "control_details": (_raise_barrier, siting.check_control_details),
    "access": (_mend_pad, check_tracking_pads),
    "trap_size": (_mend_trap, check_traps),
    "controls_first": (_install_sooner, check_controls_first),
    "controls_removed": (_remove_later, check_controls_removed),
}
# These take an easement, or the design of a wall.
LEFT_TO_THE_DESIGNER = ("limits_shown/beyond_site", "limits_shown/wall ")
