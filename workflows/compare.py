"""Compares two submittals of one job. Call it through `on_python_thread`."""

from dataclasses import replace
from pathlib import Path

import shapely

from ..core.documents.village.comparison import Comparison, build_comparison
from ..core.errors import InputError
from ..core.model.geometry import mostly_overlap
from ..core.model.grid import Floats
from ..core.model.plan import Submittal
from ..core.model.review_record import Comment, CommentState, PlanSnapshot, ReviewRecord
from ..core.progress import Progress
from ..core.storage.review_file import read_review_record
from ..core.text import derived, message
from ..core.village.comments import update_comments
from ..core.village.revisions import plan_changes
from ..core.village.rounds import new_round
from ..gis.read.layer_inputs import Filing, VillageInputs
from ..gis.read.village_layers import VillageTransform
from .filing import casefile_for
from .overlay import measure_overlay, placing_for, read_overlay_inputs


def compare_plans(
    previous: Path, plan: Path, village: VillageInputs, review: Path | None, progress: Progress
) -> Comparison:
    """The review file gives the comments' numbers and the rulings, and is only read."""
    context = village.layers.transform_context
    try:
        earlier = read_overlay_inputs(previous, village, progress.part(0, 0.05))
    except InputError as error:
        renamed = derived(lambda text: text.replace("(PLAN)", "(PREVIOUS)"), error.message)
        raise InputError(renamed) from None
    later = read_overlay_inputs(plan, village, progress.part(0.05, 0.1))
    was, now = earlier.submittal.plan, later.submittal.plan
    points, scale = (
        VillageTransform(now.crs, was.crs.crs_wkt, context).points,
        was.crs.feet_per_unit,
    )

    def forward(xy: Floats) -> Floats:
        return points.to_plan(xy / scale)

    if not mostly_overlap(shapely.transform(was.site, forward), now.site):
        raise InputError(
            message("PLAN and PREVIOUS are of different sites: choose two submittals of one job.")
        )
    if review:
        read_review_record(review)
    review_record = casefile_for(was, Filing(review), context)
    # Figures that are given now were stated for the later plan.
    unstated = replace(earlier.terms, options=replace(village.scrutiny, stated={}))
    first = _round_number(review_record, earlier.submittal, len(review_record.rounds) or 1)
    second = max(_round_number(review_record, later.submittal, first + 1), first + 1)
    review_record = _with_drawing(review_record, earlier.submittal, first)
    before = measure_overlay(
        replace(earlier, terms=unstated), _before(review_record, first), progress.part(0.1, 0.55)
    )
    after = measure_overlay(later, _before(review_record, second), progress.part(0.55, 0.95))

    stood = update_comments(_as_of(review_record, first), before, first, review_record.last_number)
    # The file's own comments may have followed the later plan already, and lost their old basis.
    numbered = {comment.number: comment for comment in stood}
    numbered |= {
        comment.number: comment
        for comment in _as_of(review_record, second)
        if comment.number not in numbered or comment.state is not CommentState.OPEN
    }
    carried = (
        each if each.point is None else replace(each, point=shapely.transform(each.point, forward))
        for each in numbered.values()
    )
    stand = update_comments(carried, after, second, max([review_record.last_number, *numbered]))
    changed = plan_changes(
        earlier.submittal, later.submittal, forward, lambda xy: points.to_layer(xy) * scale
    )
    placing = placing_for(later.submittal, village)
    return build_comparison((before, after), (stood, stand), changed, placing)


def _round_number(review_record: ReviewRecord, submittal: Submittal, otherwise: int) -> int:
    return max((r.number for r in review_record.rounds if r.is_of(submittal)), default=otherwise)


def _with_drawing(review_record: ReviewRecord, submittal: Submittal, number: int) -> ReviewRecord:
    """The earlier plan is at hand, though the review file may have no record of it."""
    this = new_round(submittal, number)
    rounds = [
        replace(r, drawing=this.drawing) if r.number == number else r for r in review_record.rounds
    ]
    return replace(review_record, rounds=tuple(rounds or [this]))


def _before(review_record: ReviewRecord, number: int) -> ReviewRecord:
    """A plan is not held to what later ones showed."""
    rounds = (
        replace(each, drawing=PlanSnapshot(drawn.crs_wkt, drawn.feet_per_unit))
        if each.number > number and (drawn := each.drawing)
        else each
        for each in review_record.rounds
    )
    return replace(review_record, rounds=tuple(rounds))


def _as_of(review_record: ReviewRecord, number: int) -> list[Comment]:
    """The review may have gone on to later rounds since."""
    return [
        replace(comment, state=CommentState.OPEN)
        if comment.state is CommentState.RESOLVED and comment.last_round >= number
        else comment
        for comment in review_record.comments
        if comment.first_round <= number
    ]
