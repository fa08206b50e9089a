"""Numbered comments, which follow their findings from one submittal to the next.

A finding that is not met makes a comment by itself. One that needs judgement does so only when
the
engineer raises it. A comment is resolved only when its fault is seen to be mended.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property

import shapely
from shapely import Geometry

from .. import wording
from ..checks.finding_text import measured_text, range_text, threshold_of
from ..model.findings import UNDECIDED, UNSETTLED, Finding, PermitStatus, Status
from ..model.geometry import bearing_deg, marker_point
from ..model.plan import Condition, Feature
from ..model.review_record import Comment, CommentState, FindingSnapshot
from ..model.roles import FeatureKind, Role
from ..model.rules import Rules
from ..text import message
from .cross_checks import UNCONFIRMED
from .discrepancies import mismatch_subject
from .overlay import Overlay
from .removals import BOUNDARY, GROUND, INPUT
from .rulings import is_no_worse, snapshot_of_finding
from .submittal_history import (
    PILE_RULES,
    SAME_PLACE_FT,
    SUBJECT_WITHIN_FT,
    UNMOVED_FT,
    feature_of_finding,
    is_same_kind,
    pair_features,
    size_of,
)

CENTRAL_FT = 10
# A fault of the same check this near is the old one, shifted.
SHIFTED_FT = 100
# What is cut to less than this share of its size is as good as left out.
TOKEN_SHARE = 0.25
IN_ORDER = (Status.MET, Status.NOT_APPLICABLE)
# These show whether other controls do the work of one that was taken out.
RUNOFF_RULES = ("offsite_runoff", "channel_flow", "overland_flow", "before_water")
# These compare the plan with other data, feature by feature or figure by figure.
COMPARING_RULES = ("features_shown", "floodplains_shown", "earlier_shown", "stated_figures")
# These owe nothing to the ground or the boundary.
MAP_RULES = (*COMPARING_RULES, "stockpile_setback", "idle_pile", "boundary_shown", "ground_shown")
NOT_RECHECKED = message("This could not be checked again, so it stands.")
LEFT_OUT = message("Taking it off the plan does not correct this, so the comment stays open.")

SOURCE_LEFT_OUT = message(
    "The revised plan leaves out a stockpile that may be the cause, so this stands."
)


def update_comments(
    comments: Iterable[Comment], overlay: Overlay, round_number: int, last_number: int
) -> list[Comment]:
    """Returns the comments as this submittal leaves them. Points are in plan coordinates."""
    comments = list(comments)
    unclaimed = {finding.key: finding for finding in overlay.review.findings}
    cases = {
        c.number: _TrackedComment(c, overlay, round_number) for c in comments if c.follows_a_finding
    }
    matches = _claimed(list(cases.values()), unclaimed)
    kept = []
    for comment in comments:
        if comment.follows_a_finding:
            case = cases[comment.number]
            kept.append(case.updated(matches.get(comment.number), list(unclaimed.values())))
        else:
            is_open = comment.state is CommentState.OPEN
            kept.append(replace(comment, last_round=round_number) if is_open else comment)
    missed = (f for f in unclaimed.values() if f.status in (Status.NOT_MET, Status.WAIVED))
    return kept + [
        comment_on(finding, overlay, number, round_number)
        for number, finding in enumerate(missed, start=last_number + 1)
    ]


def comment_on(finding: Finding, overlay: Overlay, number: int, round_number: int) -> Comment:
    """Returns a new comment on a finding."""
    site, rules = overlay.review.analysis.plan.site, overlay.review.analysis.rules
    point = None if finding.geometry is None else marker_point(finding.geometry, site)
    return Comment(
        number=number,
        key=finding.key,
        clause=finding.clause,
        subject=finding.subject,
        text=finding.summary,
        measurement=_measurement(finding, rules),
        remedy=finding.remedy or "",
        place="" if point is None else describe_place(point, site),
        state=CommentState.WAIVED if finding.status is Status.WAIVED else CommentState.OPEN,
        first_round=round_number,
        last_round=round_number,
        basis=snapshot_of_finding(overlay.before_waivers[finding.key], round_number),
        point=point,
    )


def without_remark(text: str) -> str:
    """Returns a comment's text without the reason for which it was kept open."""
    for remark in (NOT_RECHECKED, LEFT_OUT, SOURCE_LEFT_OUT):
        text = text.removesuffix(remark)
    return text.rstrip()


def _measurement(finding: Finding, rules: Rules) -> str:
    """Only of a figure that the comment explains, and against a limit that it breaks.

    A range is given unless the summary has given it, as that of an undecided finding does.
    """
    limit, value = threshold_of(finding, rules), finding.measured
    if finding.status is not Status.NOT_MET:
        return ""
    is_broken = limit is not None and value is not None and not limit.holds(value)
    against = f", against {limit.phrase}" if limit and (is_broken or value is None) else ""
    if span := range_text(finding, rules):
        return span + against
    figure = measured_text(finding, rules)
    return figure + against if is_broken and figure in finding.summary else ""


def describe_place(point: Geometry, site: Geometry) -> str:
    away_ft = point.distance(site.centroid)
    if away_ft < CENTRAL_FT:
        return "at the middle of the site"
    direction = wording.compass(bearing_deg(site.centroid, point))
    return f"about {wording.number(round(away_ft, -1))} ft {direction} of the middle of the site"


@dataclass(frozen=True)
class _TrackedComment:
    """One comment, held against the submittal that is under review."""

    comment: Comment
    overlay: Overlay
    round_number: int

    @property
    def rule_key(self) -> str:
        return self.comment.key.partition("/")[0]

    @property
    def basis(self) -> FindingSnapshot:
        return self.comment.basis or FindingSnapshot()

    @cached_property
    def subject(self) -> Feature | None:
        """The feature that it was about, as it was drawn then."""
        return self.overlay.history.subject(self.comment.key, self.basis)

    @cached_property
    def successor(self) -> Feature | None:
        """What the plan now shows for its subject."""
        return self.subject and self._successor_of(self.subject)

    def is_within(self, finding: Finding, distance_ft: float) -> bool:
        """Returns whether a finding of its own check is marked that near to it."""
        point, site = self.comment.point, self.overlay.review.analysis.plan.site
        if finding.rule_key != self.rule_key or point is None or finding.geometry is None:
            return False
        return bool(marker_point(finding.geometry, site).distance(point) <= distance_ft)

    def is_of_successor(self, finding: Finding) -> bool:
        if finding.rule_key != self.rule_key or self.successor is None:
            return False
        features = self.overlay.review.analysis.plan.features
        return feature_of_finding(finding.key, finding.geometry, features) is self.successor

    def is_shifted_to(self, finding: Finding) -> bool:
        """Returns whether a fault may be its own, at an outfall or in a phase of another name."""
        is_free = self.comment.state is CommentState.OPEN and self.subject is None
        if not is_free or finding.status is not Status.NOT_MET or self.rule_key in COMPARING_RULES:
            return False
        has_no_place = self.comment.point is None and finding.geometry is None
        return self.is_within(finding, SHIFTED_FT) or (
            has_no_place and finding.rule_key == self.rule_key
        )

    def updated(self, finding: Finding | None, unclaimed: list[Finding]) -> Comment:
        """Returns the comment as its finding leaves it. `unclaimed` have no comment."""
        comment, number = self.comment, self.round_number
        if finding is not None and finding.status not in (*IN_ORDER, Status.NOT_CHECKED):
            return self._standing(finding)
        is_void = self.overlay.review.permit.status is PermitStatus.EXEMPT or self._is_released()
        if not is_void and (remark := self._doubt(finding, unclaimed)):
            was_seen_mended = (
                comment.state is CommentState.RESOLVED and self.basis.status in IN_ORDER
            )
            is_unchecked = finding is not None and finding.status is Status.NOT_CHECKED
            is_revised = not self.overlay.history.is_current(self.basis.round)
            was_waived = comment.state is CommentState.WAIVED and is_revised
            if was_waived and not is_unchecked:
                return replace(comment, state=CommentState.WITHDRAWN)
            is_in_doubt_again = is_unchecked and (was_seen_mended or was_waived)
            if comment.state is not CommentState.OPEN and not is_in_doubt_again:
                return comment
            text = (was_waived and self.basis.summary) or without_remark(comment.text)
            # Unless the comment is itself that this cannot be checked.
            if self.basis.status is not Status.NOT_CHECKED and text != (
                finding and finding.summary
            ):
                text = f"{text} {remark}"
            basis = replace(self.basis, status=None) if was_seen_mended else comment.basis
            return replace(
                comment, text=text, state=CommentState.OPEN, last_round=number, basis=basis
            )
        if comment.state in (CommentState.WITHDRAWN, CommentState.RESOLVED):
            return comment
        # In the round that raised it the plan has not changed, so the village's terms have.
        is_mended = number > comment.first_round and not is_void
        return replace(
            comment,
            text=without_remark(comment.text),
            state=CommentState.RESOLVED if is_mended else CommentState.WITHDRAWN,
            last_round=min(comment.last_round, number - 1),
            basis=replace(self.basis, status=Status.MET),
        )

    def _standing(self, finding: Finding) -> Comment:
        comment, overlay = self.comment, self.overlay
        now = comment_on(finding, overlay, comment.number, self.round_number)
        state = now.state
        is_closed = comment.state in (CommentState.RESOLVED, CommentState.WITHDRAWN)
        if finding.status is Status.NEEDS_JUDGEMENT and is_closed:
            # The engineer closed it, and that holds for as long as it is what was judged.
            judged = self.basis if self.basis.summary else replace(self.basis, summary=comment.text)
            plan = overlay.review.analysis.plan
            if judged.status not in IN_ORDER and is_no_worse(
                finding, judged, plan, overlay.history
            ):
                return comment
        return replace(
            now,
            note=comment.note,
            first_round=comment.first_round,
            last_round=self.round_number if state is CommentState.OPEN else comment.last_round,
        )

    def _is_released(self) -> bool:
        """Returns whether the village has agreed that an existing feature there is gone."""
        place = self.overlay.history.place(self.basis) or self.comment.point
        if self.rule_key in COMPARING_RULES or place is None:
            return False
        return any(
            each.geometry.dwithin(place, SAME_PLACE_FT)
            for each in self.overlay.waived_removals
            if each.role is not Role.SOILS and each.role is not Role.LAND_COVER
        )

    def _doubt(self, finding: Finding | None, unclaimed: list[Finding]) -> str:
        """Returns why a fault that is no longer found may still be there; blank if it is mended."""
        if (
            finding is not None
            and finding.status is Status.NOT_CHECKED
            and not self._is_moved_clear(finding)
        ):
            return NOT_RECHECKED
        is_met = finding is not None and finding.status is Status.MET
        is_revised = self.round_number > self.comment.first_round
        if is_revised and self._is_left_out(is_met):
            return LEFT_OUT
        if is_revised and self._lacks_a_source():
            return SOURCE_LEFT_OUT
        if is_revised and (self._has_not_moved(finding) or self._lacks_evidence(is_met)):
            return NOT_RECHECKED
        if finding is not None:
            return ""
        if self.rule_key in ("features_shown", "floodplains_shown"):
            mapped = [UNCONFIRMED, *map(mismatch_subject, self.overlay.village.features)]
            return "" if self.comment.key.partition("/")[2] in mapped else NOT_RECHECKED
        is_open = self.rule_key in ("stated_figures", "grading_shown") or any(
            map(self._may_hide_it, unclaimed)
        )
        whole = self.overlay.before_waivers.get(f"{self.rule_key}/site")
        return NOT_RECHECKED if is_open or (whole and whole.status is Status.NOT_CHECKED) else ""

    def _is_moved_clear(self, finding: Finding) -> bool:
        """Returns whether a pile is clear of all that is known, and nothing is withheld."""
        rule = self.overlay.review.analysis.rules.stockpile_setback
        if self.rule_key != rule.key or self.basis.status not in (Status.NOT_MET, Status.MET):
            return False
        is_withheld = any(key.startswith(f"earlier_shown/{INPUT}") for key in self._faults)
        return not is_withheld and finding.measured is not None and rule.holds(finding.measured)

    @property
    def _faults(self) -> set[str]:
        return {each.key for each in self.overlay.review.findings if each.status is Status.NOT_MET}

    def _may_hide_it(self, other: Finding) -> bool:
        if other.rule_key != self.rule_key or other.status not in UNDECIDED:
            return False
        if self.successor is not None and other.status is not Status.NOT_CHECKED:
            return False
        if self.comment.point is None or other.geometry is None:
            return self.comment.point is None or other.status is Status.NOT_CHECKED
        return bool(other.geometry.dwithin(self.comment.point, SUBJECT_WITHIN_FT))

    def _is_left_out(self, is_met: bool) -> bool:
        history, plan = self.overlay.history, self.overlay.review.analysis.plan
        if (drawing := history.snapshot(self.basis.round)) is None:
            # An earlier release kept no drawing, so only the name can be looked for.
            is_named = self.rule_key in (*PILE_RULES, "inlet_protection", "outlet_protection")
            now = feature_of_finding(self.comment.key, self.comment.point, plan.features)
            return is_named and not is_met and (now is None or now.only_in is Condition.EXISTING)
        place, subject = history.place(self.basis), self.subject
        if subject is not None:
            # A fault may lie between two of a kind, as a ditch check's spacing does.
            beside = (
                each
                for each in (drawing.features if place and not is_met else ())
                if is_same_kind(each, subject) and each.geometry.dwithin(place, SAME_PLACE_FT)
            )
            return any(
                self._successor_of(each) is None and not self._is_replaced(each)
                for each in (subject, *beside)
            )
        is_measured = is_met and self.rule_key != "grading_shown"
        if is_measured or place is None or self.rule_key in COMPARING_RULES:
            return False
        # A drive, a pipe or a ditch may have been the cause, though the finding does not name it.
        return any(
            self._successor_of(each) is None
            for each in drawing.features
            if each.only_in is Condition.PROPOSED or each.role is Role.UTILITIES
            if each.role is not Role.LAND_COVER and each.geometry.dwithin(place, 1)
        )

    def _lacks_a_source(self) -> bool:
        """Returns whether a pile outside the limits is dropped, which may have shed the runoff."""
        drawing, disturbance = (
            self.overlay.history.snapshot(self.basis.round),
            self.overlay.review.analysis.disturbance,
        )
        if drawing is None or self.rule_key not in (
            *RUNOFF_RULES,
            "inlet_protection",
            "sediment_discharge",
        ):
            return False
        return any(
            (pile.geometry - disturbance.bare_ground).area >= 1 and self._successor_of(pile) is None
            for pile in drawing.features
            if pile.kind is FeatureKind.STOCKPILE
        )

    def _successor_of(self, was: Feature) -> Feature | None:
        drawing = self.overlay.history.snapshot(self.basis.round)
        old = [each for each in (drawing.features if drawing else ()) if each.role is was.role]
        pairs = list(pair_features(old, self.overlay.review.analysis.plan.with_role(was.role)))
        own = [now for each, now in pairs if each is was and now is not None]
        if not own and was.kind is FeatureKind.STOCKPILE:
            # A pile may be moved and renamed at once, but one new pile stands for one old one.
            dropped = [each for each, now in pairs if now is None]
            added = [now for each, now in pairs if each is None]
            own = [now for each, now in zip(dropped, added, strict=False) if each is was]
        for now in own:
            is_whole = size_of(now.geometry) >= TOKEN_SHARE * size_of(was.geometry)
            is_there = now.only_in is was.only_in or now.only_in is not Condition.EXISTING
            if is_same_kind(was, now) and is_whole and is_there:
                return now
        return None

    def _is_replaced(self, was: Feature) -> bool:
        """Returns whether other controls are seen to do the work of a temporary one."""
        if was.kind is not FeatureKind.CONTROL or was.control_type.is_permanent:
            return False
        return not any(
            each.status in UNSETTLED
            for each in self.overlay.review.findings
            if each.rule_key in (self.rule_key, *RUNOFF_RULES)
            or (each.rule_key == "control_details" and was.geometry.intersects(each.geometry))
        )

    def _has_not_moved(self, finding: Finding | None) -> bool:
        """Returns whether a pile is where it was, so that what it was too near must have gone."""
        if self.rule_key != "stockpile_setback" or finding is None:
            return False
        plan = self.overlay.review.analysis.plan
        if (pile := feature_of_finding(finding.key, finding.geometry, plan.features)) is None:
            return True
        if self.basis.pile:
            sqft, *middle = self.basis.pile
            is_there = pile.geometry.centroid.dwithin(shapely.Point(middle), UNMOVED_FT)
            return bool(is_there and abs(pile.geometry.area - sqft) < 1)
        was = self.subject
        if was is None or shapely.hausdorff_distance(was.geometry, pile.geometry) > UNMOVED_FT:
            return False
        # The designer may have moved a new ditch or road away instead.
        drawing, place = (
            self.overlay.history.snapshot(self.basis.round),
            self.overlay.history.place(self.basis),
        )
        return not any(
            self._successor_of(each)
            for each in (drawing.features if drawing and place else ())
            if each.only_in is Condition.PROPOSED and each.role in (Role.DITCHES, Role.ROADS)
            if each.geometry.dwithin(place, 1 + (each.width_ft or 0) / 2)
        )

    def _lacks_evidence(self, is_met: bool) -> bool:
        """Returns whether the plan has changed or withheld what the fault was measured on."""
        if self.rule_key in MAP_RULES or self.rule_key == "grading_shown":
            return False
        if not is_met and self.rule_key in self.overlay.unconfirmed_rules:
            return True
        keys = self._faults
        if {f"earlier_shown/{GROUND}", f"earlier_shown/{BOUNDARY}", "grading_shown/site"} & keys:
            return True
        # No check is met for want of an input, but one may fall silent.
        return not is_met and any(key.startswith(f"earlier_shown/{INPUT}") for key in keys)


def _claimed(cases: list[_TrackedComment], unclaimed: dict[str, Finding]) -> dict[int, Finding]:
    """By the comments' numbers. A fault is sought by name, place and subject, before all else."""

    def is_named(case: _TrackedComment, finding: Finding) -> bool:
        return finding.key == case.comment.key

    def is_there(case: _TrackedComment, finding: Finding) -> bool:
        return case.rule_key != "earlier_shown" and case.is_within(finding, SAME_PLACE_FT)

    tests: list[tuple[bool, Callable[[_TrackedComment, Finding], bool]]] = [
        (True, is_named),
        (True, is_there),
        (True, _TrackedComment.is_of_successor),
        (False, is_named),
        (False, is_there),
        (False, _TrackedComment.is_of_successor),
        (True, _TrackedComment.is_shifted_to),
    ]
    found: dict[int, Finding] = {}
    for is_fault, fits in tests:
        for case in (case for case in cases if case.comment.number not in found):
            sought = (f for f in unclaimed.values() if (f.status not in IN_ORDER) == is_fault)
            if finding := next((each for each in sought if fits(case, each)), None):
                found[case.comment.number] = unclaimed.pop(finding.key)
    return found
