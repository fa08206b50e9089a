"""Gathers findings by their cause: one control, one hillside, one stockpile or one missing input.

A group is named after its control, or else by the key of its first finding in the order of the
checks. No name holds a coordinate or a sentence, so it stays the same when the job is moved.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import shapely
from shapely import Geometry

from .. import wording
from ..analysis.controls.control import Control
from ..analysis.site_analysis import SiteAnalysis
from ..model.control_types import TRAPS, Effect
from ..model.evidence import Doubt
from ..model.findings import UNSETTLED, Finding, Status
from ..model.geometry import bearing_deg, parts, union_of
from ..model.roles import LINE
from ..model.spans import Span, merged
from ..text import message

# Each of these is on runoff or soil from some ground, and shows only a slope or an inlet of it.
FOLLOW_THE_GROUND = ("sediment_discharge", "inlet_protection")
OF_A_PILE = ("stockpile_setback", "stockpile_flow", "idle_pile")
CATCHING = (*TRAPS, Effect.BARRIER, Effect.DIVERSION, Effect.INLET_PROTECTION)
# A control or a slope this near to a path of runoff is on it.
ON_THE_PATH_FT = 12
# Two pieces of ground that touch are one hillside if they drain the same way, within this.
SAME_ASPECT_DEG = 60


@dataclass(frozen=True)
class Cause:
    """What some findings have in common: a stable name, and a short title for people."""

    name: str
    title: str


def with_groups(findings: Sequence[Finding], analysis: SiteAnalysis) -> list[Finding]:
    """Returns the findings, each with its group. One that shares no cause is a group by itself."""
    unsettled = [each for each in findings if each.status in UNSETTLED and not each.is_question]
    controls = {each.tag: each for each in analysis.controls.all}
    causes = _hillsides([each for each in unsettled if each.ground], controls, analysis)
    # A doubt that touches nothing but controls is about those controls, as their own sizes are.
    doubts: dict[Doubt, Cause] = {}
    for each in unsettled:
        if each.doubt and each.key not in causes and not _control_of(each, controls):
            cause = Cause(each.key, wording.capitalized(each.doubt.cause))
            doubts.setdefault(each.doubt, cause)
    for each in (each for each in unsettled if each.key not in causes):
        if found := _cause(each, unsettled, causes, doubts, controls, analysis):
            causes[each.key] = found
    shared = [cause.name for cause in causes.values()]
    # A control that is at fault in more ways than one goes by its name alone.
    by_length = sorted(causes.values(), key=lambda cause: -len(cause.title))
    titles = {cause.name: cause.title for cause in by_length}
    grouped = []
    for each in findings:
        cause = causes.get(each.key, Cause(each.key, each.subject))
        is_alone = shared.count(cause.name) < 2 and not each.ground
        title = each.subject if is_alone else titles[cause.name]
        grouped.append(replace(each, group=cause.name, group_title=title))
    return grouped


def by_group(findings: Iterable[Finding]) -> list[list[Finding]]:
    """Returns the findings of each group. Both they and the groups keep their order."""
    groups: dict[str, list[Finding]] = {}
    for each in findings:
        groups.setdefault(each.group or each.key, []).append(each)
    return list(groups.values())


def _cause(
    finding: Finding,
    unsettled: list[Finding],
    causes: dict[str, Cause],
    doubts: dict[Doubt, Cause],
    controls: dict[str, Control],
    analysis: SiteAnalysis,
) -> Cause | None:
    if finding.doubt in doubts and finding.doubt and finding.doubt.is_missing_input:
        return doubts[finding.doubt]
    if control := _control_of(finding, controls):
        is_by_dates = bool(finding.control and finding.spans)
        return _out_of_service(control) if is_by_dates else _of_control(control)
    if finding.rule_key in FOLLOW_THE_GROUND and (leak := _leak_at(finding, unsettled)):
        return causes[leak.key]
    if finding.rule_key == "sediment_explanation":
        over = (e for e in unsettled if e.rule_key == "sediment_discharge" and e.key in causes)
        return next((causes[each.key] for each in over if each.status is Status.NOT_MET), None)
    if finding.doubt:
        return doubts[finding.doubt]
    about = finding.key.partition("/")[2]
    if finding.rule_key in OF_A_PILE and about != "site":
        return Cause(f"stockpile/{about}", finding.subject)
    if finding.rule_key == "limits_shown" and about.startswith("stockpile "):
        return Cause(about.replace(" ", "/", 1), finding.subject)
    return None


def _control_of(finding: Finding, controls: dict[str, Control]) -> Control | None:
    """The control that it blames, or that it is about."""
    about = finding.key.partition("/")[2]
    tags = (_doubted(finding), finding.control, about, about.rpartition(" ")[0])
    return next((controls[tag] for tag in tags if tag in controls), None)


def _of_control(control: Control) -> Cause:
    return Cause(f"control/{control.tag}", wording.with_remark(control.tag, control.label))


def _out_of_service(control: Control) -> Cause:
    """Controls with no dates of their own come and go by the schedule, which is then the cause."""
    if control.date_in or control.date_out:
        title = message("{control} is not in service", control=_of_control(control).title)
        return replace(_of_control(control), title=title)
    return Cause("schedule/controls", message("The dates of the controls in the schedule"))


def _hillsides(
    leaks: list[Finding], controls: dict[str, Control], analysis: SiteAnalysis
) -> dict[str, Cause]:
    """The cause of each finding on uncaught runoff. None joins two hillsides into one."""
    sides: list[list[Finding]] = []
    for leak in sorted(leaks, key=lambda e: (e.geometry is None, -round(_ground(e).area, -2))):
        if side := next((each for each in sides if _is_one_hillside(each[0], leak)), None):
            side.append(leak)
        else:
            sides.append([leak])
    causes: dict[str, Cause] = {}
    for side in sides:
        title = message(
            "Unprotected ground that drains {side}", side=wording.compass(_aspect(side[0]))
        )
        first = next(each for each in leaks if any(each is other for other in side))
        cause = _failing_control(side, controls, analysis) or Cause(first.key, title)
        causes |= dict.fromkeys((each.key for each in side), cause)
    return causes


def _is_one_hillside(one: Finding, other: Finding) -> bool:
    """Runoff that only a doubtful control may let by has that cause, whatever lies beside it."""
    if other.geometry and _doubted(one) != _doubted(other):
        return False
    ground, beside = _ground(one), _ground(other)
    if (ground & beside).area >= min(ground.area, beside.area) / 2:
        return True
    turn_deg = abs((_aspect(one) - _aspect(other) + 180) % 360 - 180)
    return turn_deg <= SAME_ASPECT_DEG and bool(ground.dwithin(beside, ON_THE_PATH_FT))


def _ground(leak: Finding) -> Geometry:
    return leak.ground or shapely.Polygon()


def _aspect(leak: Finding) -> float:
    """The bearing in degrees of its longest path of runoff, which is drawn downhill."""
    ground, place = _ground(leak), leak.geometry or _ground(leak)
    paths = [each for each in parts(place, LINE) if ground.dwithin(shapely.get_point(each, 0), 3)]
    if not paths:
        return bearing_deg(ground.centroid, place.centroid)
    longest = max(paths, key=lambda each: each.length)
    return bearing_deg(shapely.get_point(longest, 0), shapely.get_point(longest, -1))


def _failing_control(
    side: list[Finding], controls: dict[str, Control], analysis: SiteAnalysis
) -> Cause | None:
    """The control in the way of a hillside's runoff that is in doubt, too low, or not there then.

    Its dates are the cause only if none of that runoff gets away while it is in service.
    """
    if (tag := _doubted(side[0])) in controls:
        return _of_control(controls[tag])
    paths = union_of(each.geometry for each in side if each.geometry)
    spans = merged(span for each in side if each.geometry for span in each.spans)
    stages = [e for e in analysis.stages if any(map(Span(e.starts, e.ends).overlaps, spans))]
    stages = stages if side[0].spans else [each for each in analysis.stages if each.open_ground]
    in_service = {control.tag for stage in stages for control in stage.controls}
    for control in controls.values():
        if control.type.effect in CATCHING and control.geometry.dwithin(paths, ON_THE_PATH_FT):
            if control.is_too_low or control.is_wrong_material:
                return _of_control(control)
            if stages and control.tag not in in_service:
                return _out_of_service(control)
    return None


def _doubted(finding: Finding) -> str:
    return finding.doubt.control if finding.doubt else ""


def _leak_at(finding: Finding, unsettled: list[Finding]) -> Finding | None:
    """The finding on the uncaught runoff of a slope, or on that which reaches an inlet."""
    if (place := finding.geometry) is None:
        return None
    middle, leaks = place.point_on_surface(), [each for each in unsettled if each.ground]
    on_ground = (each for each in leaks if _ground(each).dwithin(middle, 1))
    on_path = (e for e in leaks if e.geometry and e.geometry.dwithin(middle, ON_THE_PATH_FT))
    return next(on_ground, None) or next(on_path, None)
