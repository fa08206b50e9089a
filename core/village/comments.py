"""Numbered comments, which follow their findings from one submittal to the next.

A finding that is not met makes a comment by itself. One that needs judgement does so only when the
engineer raises it. A comment is resolved only when the plan is seen to be corrected.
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
from ..model.grounds import Condition
from ..model.plan import Feature, Plan
from ..model.review_record import Comment, CommentState, FindingSnapshot, PlanSnapshot
from ..model.roles import FeatureKind, Role
from ..model.rules import Rules
from ..text import message
from .cross_checks import ABOUT_UNCONFIRMED
from .discrepancies import about_feature
from .existing_grade import ABOUT_GROUND
from .overlay import Overlay
from .removals import ABOUT_BOUNDARY, ABOUT_INPUT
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
# A failure of the same check this near is the old one, shifted.
SHIFTED_FT = 100
# What is cut to less than this share of its size is as good as left out.
MIN_KEPT_SHARE = 0.25
PASSING = (Status.MET, Status.NOT_APPLICABLE)
CLOSED = (CommentState.RESOLVED, CommentState.WITHDRAWN)
# These show whether other controls do the work of one that was taken out.
RUNOFF_RULES = ("offsite_runoff", "channel_flow", "overland_flow", "before_water")
SEDIMENT_RULES = (*RUNOFF_RULES, "inlet_protection", "sediment_discharge")
# These compare the plan with other data, feature by feature or figure by figure.
COMPARING_RULES = ("features_shown", "floodplains_shown", "earlier_shown", "stated_figures")
# These do not depend on the ground or the boundary.
MAP_RULES = (*COMPARING_RULES, "stockpile_setback", "idle_pile", "boundary_shown", "ground_shown")
# With any of these failures, the ground or the boundary is not what was measured before.
CHANGED_BASE_KEYS = {
    f"earlier_shown/{ABOUT_GROUND}",
    f"earlier_shown/{ABOUT_BOUNDARY}",
    "grading_shown/site",
}
# These are stored in the comments' text, from which `without_remark` takes them again.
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
    unmatched = {finding.key: finding for finding in overlay.review.findings}
    all_tracked = {
        c.number: _TrackedComment(c, overlay, round_number) for c in comments if c.follows_a_finding
    }
    matches = _match_findings(list(all_tracked.values()), unmatched)
    kept = []
    for comment in comments:
        if comment.follows_a_finding:
            tracked = all_tracked[comment.number]
            kept.append(tracked.updated(matches.get(comment.number), list(unmatched.values())))
        else:
            is_open = comment.state is CommentState.OPEN
            kept.append(replace(comment, last_round=round_number) if is_open else comment)
    uncommented = (f for f in unmatched.values() if f.status in (Status.NOT_MET, Status.WAIVED))
    return kept + [
        comment_on(finding, overlay, number, round_number)
        for number, finding in enumerate(uncommented, start=last_number + 1)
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
    """Returns the measurement of a failure, against the limit that it breaks; else blank.

    A single figure is given only if the summary explains it. An undecided finding's summary gives
    its own range.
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
    """Returns where a point lies from the middle of the site, to the nearest 10 ft."""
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
        """The key of the rule that its finding is of."""
        return self.comment.key.partition("/")[0]

    @property
    def basis(self) -> FindingSnapshot:
        """Its finding as it was last recorded, which is blank if it never was."""
        return self.comment.basis or FindingSnapshot()

    @property
    def plan(self) -> Plan:
        """The plan that is under review."""
        return self.overlay.review.analysis.plan

    @property
    def snapshot(self) -> PlanSnapshot | None:
        """The plan as it was when the finding was last recorded."""
        return self.overlay.history.snapshot(self.basis.round)

    @property
    def features_then(self) -> tuple[Feature, ...]:
        """The features of that plan, or none if it was not recorded."""
        return self.snapshot.features if self.snapshot else ()

    @cached_property
    def place(self) -> Geometry | None:
        """Where the finding was then."""
        return self.overlay.history.place(self.basis)

    @cached_property
    def subject(self) -> Feature | None:
        """The feature that it was about, as it was drawn then."""
        return feature_of_finding(self.comment.key, self.place, self.features_then)

    @cached_property
    def successor(self) -> Feature | None:
        """What the plan now shows for its subject."""
        return self.subject and self._successor_of(self.subject)

    def is_within(self, finding: Finding, distance_ft: float) -> bool:
        """Returns whether a finding of its own check is marked that near to it."""
        point, site = self.comment.point, self.plan.site
        if finding.rule_key != self.rule_key or point is None or finding.geometry is None:
            return False
        return bool(marker_point(finding.geometry, site).distance(point) <= distance_ft)

    def is_of_successor(self, finding: Finding) -> bool:
        """Returns whether a finding of its own check is about what its subject has become."""
        if finding.rule_key != self.rule_key or self.successor is None:
            return False
        features = self.plan.features
        return feature_of_finding(finding.key, finding.geometry, features) is self.successor

    def is_shifted_to(self, finding: Finding) -> bool:
        """Returns whether a failure may be its own, at an outfall or in a phase of another name."""
        has_no_subject = self.comment.state is CommentState.OPEN and self.subject is None
        is_like = finding.status is Status.NOT_MET and finding.rule_key == self.rule_key
        if not (has_no_subject and is_like) or self.rule_key in COMPARING_RULES:
            return False
        has_no_place = self.comment.point is None and finding.geometry is None
        return has_no_place or self.is_within(finding, SHIFTED_FT)

    def updated(self, finding: Finding | None, unmatched: list[Finding]) -> Comment:
        """Returns the comment as its finding leaves it. The `unmatched` have no comment."""
        if finding is not None and finding.status not in (*PASSING, Status.NOT_CHECKED):
            return self._found_again(finding)
        is_exempt = self.overlay.review.permit.status is PermitStatus.EXEMPT
        is_moot = is_exempt or self._is_at_waived_removal()
        if not is_moot and (remark := self._why_not_resolved(finding, unmatched)):
            return self._kept_open(finding, remark)
        return self._closed(is_moot)

    def _kept_open(self, finding: Finding | None, remark: str) -> Comment:
        """Returns the comment on a failure that is no longer found, but may still be there."""
        comment, basis = self.comment, self.basis
        was_corrected = comment.state is CommentState.RESOLVED and basis.status in PASSING
        is_revised = not self.overlay.history.is_current(basis.round)
        was_waived = comment.state is CommentState.WAIVED and is_revised
        is_unchecked = finding is not None and finding.status is Status.NOT_CHECKED
        if was_waived and not is_unchecked:
            return replace(comment, state=CommentState.WITHDRAWN)
        is_reopened = is_unchecked and (was_corrected or was_waived)
        if comment.state is not CommentState.OPEN and not is_reopened:
            return comment
        text = (was_waived and basis.summary) or without_remark(comment.text)
        # The remark would be idle on a comment that itself says that this cannot be checked.
        if basis.status is not Status.NOT_CHECKED and not (finding and finding.summary == text):
            text = f"{text} {remark}"
        return replace(
            comment,
            text=text,
            state=CommentState.OPEN,
            last_round=self.round_number,
            basis=replace(basis, status=None) if was_corrected else comment.basis,
        )

    def _closed(self, is_moot: bool) -> Comment:
        comment = self.comment
        if comment.state in CLOSED:
            return comment
        # In the round that raised it the plan has not changed, so the village's criteria have.
        is_corrected = self.round_number > comment.first_round and not is_moot
        return replace(
            comment,
            text=without_remark(comment.text),
            state=CommentState.RESOLVED if is_corrected else CommentState.WITHDRAWN,
            last_round=min(comment.last_round, self.round_number - 1),
            basis=replace(self.basis, status=Status.MET),
        )

    def _found_again(self, finding: Finding) -> Comment:
        comment, overlay = self.comment, self.overlay
        if finding.status is Status.NEEDS_JUDGEMENT and comment.state in CLOSED:
            # The engineer closed it, and that holds for as long as it is what was judged.
            judged = self.basis if self.basis.summary else replace(self.basis, summary=comment.text)
            is_same = judged.status not in PASSING
            if is_same and is_no_worse(finding, judged, self.plan, overlay.history):
                return comment
        now = comment_on(finding, overlay, comment.number, self.round_number)
        last_round = self.round_number if now.state is CommentState.OPEN else comment.last_round
        return replace(
            now, note=comment.note, first_round=comment.first_round, last_round=last_round
        )

    def _is_at_waived_removal(self) -> bool:
        """Returns whether the village has agreed that an existing feature there is gone."""
        place = self.place or self.comment.point
        if self.rule_key in COMPARING_RULES or place is None:
            return False
        return any(
            each.geometry.dwithin(place, SAME_PLACE_FT)
            for each in self.overlay.waived_removals
            if each.role is not Role.SOILS and each.role is not Role.LAND_COVER
        )

    def _why_not_resolved(self, finding: Finding | None, unmatched: list[Finding]) -> str:
        """Returns why a failure that is no longer found may still be there; blank if not."""
        if finding and finding.status is Status.NOT_CHECKED and not self._is_moved_clear(finding):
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
            mapped = [ABOUT_UNCONFIRMED, *map(about_feature, self.overlay.village.features)]
            return "" if self.comment.key.partition("/")[2] in mapped else NOT_RECHECKED
        is_hidden = any(map(self._may_hide_it, unmatched))
        is_open = is_hidden or self.rule_key in ("stated_figures", "grading_shown")
        whole = self.overlay.before_waivers.get(f"{self.rule_key}/site")
        return NOT_RECHECKED if is_open or (whole and whole.status is Status.NOT_CHECKED) else ""

    def _is_moved_clear(self, finding: Finding) -> bool:
        """Returns whether a pile is clear of all that is known, and nothing is withheld."""
        rule = self.overlay.review.analysis.rules.stockpile_setback
        if self.rule_key != rule.key or self.basis.status not in (Status.NOT_MET, Status.MET):
            return False
        is_clear = finding.measured is not None and rule.holds(finding.measured)
        return is_clear and not self._lacks_earlier_input

    @property
    def _failures(self) -> set[str]:
        return {each.key for each in self.overlay.review.findings if each.status is Status.NOT_MET}

    @property
    def _lacks_earlier_input(self) -> bool:
        return any(key.startswith(f"earlier_shown/{ABOUT_INPUT}") for key in self._failures)

    def _may_hide_it(self, other: Finding) -> bool:
        """Returns whether an undecided finding of the same rule may hold the failure."""
        if other.rule_key != self.rule_key or other.status not in UNDECIDED:
            return False
        if self.successor is not None and other.status is not Status.NOT_CHECKED:
            return False
        if self.comment.point is None or other.geometry is None:
            return self.comment.point is None or other.status is Status.NOT_CHECKED
        return bool(other.geometry.dwithin(self.comment.point, SUBJECT_WITHIN_FT))

    def _is_left_out(self, is_met: bool) -> bool:
        """Returns whether the failure has gone only because its feature is off the plan."""
        if (snapshot := self.snapshot) is None:
            # An earlier release kept no snapshot, so only the name can be looked for.
            is_named = self.rule_key in (*PILE_RULES, "inlet_protection", "outlet_protection")
            now = feature_of_finding(self.comment.key, self.comment.point, self.plan.features)
            return is_named and not is_met and (now is None or now.only_in is Condition.EXISTING)
        place, subject = self.place, self.subject
        if subject is not None:
            # A failure may lie between two of a kind, as a ditch check's spacing does.
            beside = (
                each
                for each in (snapshot.features if place and not is_met else ())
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
            for each in snapshot.features
            if each.only_in is Condition.PROPOSED or each.role is Role.UTILITIES
            if each.role is not Role.LAND_COVER and each.geometry.dwithin(place, 1)
        )

    def _lacks_a_source(self) -> bool:
        """Returns whether a pile outside the limits is dropped, which may have shed the runoff."""
        if self.rule_key not in SEDIMENT_RULES:
            return False
        bare = self.overlay.review.analysis.disturbance.bare_ground
        return any(
            (pile.geometry - bare).area >= 1 and self._successor_of(pile) is None
            for pile in self.features_then
            if pile.kind is FeatureKind.STOCKPILE
        )

    def _successor_of(self, was: Feature) -> Feature | None:
        old = [each for each in self.features_then if each.role is was.role]
        pairs = list(pair_features(old, self.plan.with_role(was.role)))
        own = [now for each, now in pairs if each is was and now is not None]
        if not own and was.kind is FeatureKind.STOCKPILE:
            # A pile may be moved and renamed at once, but one new pile stands for one old one.
            dropped = [each for each, now in pairs if now is None]
            added = [now for each, now in pairs if each is None]
            own = [now for each, now in zip(dropped, added, strict=False) if each is was]
        for now in own:
            is_large_enough = size_of(now.geometry) >= MIN_KEPT_SHARE * size_of(was.geometry)
            is_there = now.only_in is was.only_in or now.only_in is not Condition.EXISTING
            if is_same_kind(was, now) and is_large_enough and is_there:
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
        if (pile := feature_of_finding(finding.key, finding.geometry, self.plan.features)) is None:
            return True
        if self.basis.pile:
            sqft, *middle = self.basis.pile
            is_there = pile.geometry.centroid.dwithin(shapely.Point(middle), UNMOVED_FT)
            return bool(is_there and abs(pile.geometry.area - sqft) < 1)
        was = self.subject
        if was is None or shapely.hausdorff_distance(was.geometry, pile.geometry) > UNMOVED_FT:
            return False
        # The designer may have moved a new ditch or road away instead.
        return not any(
            self._successor_of(each)
            for each in (self.features_then if self.place else ())
            if each.only_in is Condition.PROPOSED and each.role in (Role.DITCHES, Role.ROADS)
            if each.geometry.dwithin(self.place, 1 + (each.width_ft or 0) / 2)
        )

    def _lacks_evidence(self, is_met: bool) -> bool:
        """Returns whether the plan has changed or withheld what the failure was measured on."""
        if self.rule_key in MAP_RULES or self.rule_key == "grading_shown":
            return False
        if not is_met and self.rule_key in self.overlay.unconfirmed_rules:
            return True
        if self._failures & CHANGED_BASE_KEYS:
            return True
        # A missing input never makes a check pass, but it may leave the check with no finding.
        return not is_met and self._lacks_earlier_input


def _match_findings(
    all_tracked: list[_TrackedComment], unmatched: dict[str, Finding]
) -> dict[int, Finding]:
    """Returns each comment's finding by its number, and takes those out of `unmatched`.

    A failure is sought by key, by place and by subject, before a pass is.
    """

    def is_named(tracked: _TrackedComment, finding: Finding) -> bool:
        return finding.key == tracked.comment.key

    def is_there(tracked: _TrackedComment, finding: Finding) -> bool:
        return tracked.rule_key != "earlier_shown" and tracked.is_within(finding, SAME_PLACE_FT)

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
    for is_failure, fits in tests:
        for tracked in (tracked for tracked in all_tracked if tracked.comment.number not in found):
            sought = (f for f in unmatched.values() if (f.status not in PASSING) == is_failure)
            if finding := next((each for each in sought if fits(tracked, each)), None):
                found[tracked.comment.number] = unmatched.pop(finding.key)
    return found
