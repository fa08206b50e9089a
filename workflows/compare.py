"""Compares two submittals of one job: which comments are resolved, and what else has changed."""

from dataclasses import dataclass, replace
from pathlib import Path

import shapely

from ..core.documents.village.comparison import Comparison, build_comparison
from ..core.errors import InputError
from ..core.model.geometry import mostly_overlap
from ..core.model.grid import Floats
from ..core.model.plan import Submittal
from ..core.model.review_record import Comment, CommentState, PlanSnapshot, ReviewRecord
from ..core.progress import Progress
from ..core.storage.file_names import COMPARISON_FILES
from ..core.storage.review_file import read_review_record
from ..core.storage.staging import staged
from ..core.text import message, with_input_renamed
from ..core.village.comments import update_comments
from ..core.village.rounds import new_round
from ..core.village.submittal_history import plan_changes
from ..gis.read.layer_inputs import VillageInputs
from ..gis.read.village_layers import VillageTransform
from ..gis.write.documents import write_comparison
from .filing import Application, Filing, open_review_record, output_crs
from .outputs import require_folder
from .overlay import measure_overlay, read_overlay_inputs
from .threads import python_threaded


@dataclass(frozen=True)
class ComparisonRequest:
    """An earlier and a later plan file of one job, and the folder for their comparison."""

    previous: Path
    plan: Path
    village: VillageInputs
    review_file: Path | None
    """It gives the comments' numbers and the rulings, and is only read."""
    folder: Path


def compare_plans(request: ComparisonRequest, progress: Progress) -> Comparison:
    """Measures both plans on the village's terms, and writes the report and the layers."""
    sources = (request.previous, request.plan, request.village.layers, request.review_file)
    require_folder(request.folder, COMPARISON_FILES.values(), *sources)
    comparison = _compare(request, progress.part(0, 0.85))
    with staged(request.folder, "OUTPUT") as stage:
        write_comparison(stage, comparison)
    return comparison


@python_threaded
def _compare(request: ComparisonRequest, progress: Progress) -> Comparison:
    village = request.village
    try:
        earlier = read_overlay_inputs(request.previous, village, progress.part(0, 0.05))
    except InputError as error:
        raise InputError(with_input_renamed(error.message, "PLAN", "PREVIOUS")) from None
    later = read_overlay_inputs(request.plan, village, progress.part(0.05, 0.1))
    was, now = earlier.submittal.plan, later.submittal.plan
    points = VillageTransform(now.crs, was.crs.crs_wkt, village.transform_context).points

    def to_later(xy: Floats) -> Floats:
        return points.to_plan(xy / was.crs.feet_per_unit)

    def to_earlier(xy: Floats) -> Floats:
        return points.to_layer(xy) * was.crs.feet_per_unit

    if not mostly_overlap(shapely.transform(was.site, to_later), now.site):
        raise InputError(
            message(
                "{PLAN} and {PREVIOUS} are of different sites: choose two submittals of one job."
            )
        )
    if request.review_file:
        # Here a file that is not there is a mistake, and no new review.
        read_review_record(request.review_file)
    application = Application(request.previous, village, Filing(request.review_file))
    record = open_review_record(application, was)
    first = _round_number(record, earlier.submittal, len(record.rounds) or 1)
    second = max(_round_number(record, later.submittal, first + 1), first + 1)
    record = _with_snapshot(record, earlier.submittal, first)
    # Figures that are given now were stated for the later plan.
    unstated = replace(earlier.criteria, options=replace(village.options, stated={}))
    earlier = replace(earlier, criteria=unstated)
    before = measure_overlay(earlier, _known_in_round(record, first), progress.part(0.1, 0.55))
    after = measure_overlay(later, _known_in_round(record, second), progress.part(0.55, 0.95))

    old_comments = update_comments(_comments_in(record, first), before, first, record.last_number)
    # The file's own comments may have followed the later plan already, and lost their old basis.
    numbered = {comment.number: comment for comment in old_comments}
    numbered |= {
        comment.number: comment
        for comment in _comments_in(record, second)
        if comment.number not in numbered or comment.state is not CommentState.OPEN
    }
    carried = (
        each if each.point is None else replace(each, point=shapely.transform(each.point, to_later))
        for each in numbered.values()
    )
    new_comments = update_comments(carried, after, second, max([record.last_number, *numbered]))
    changes = plan_changes(earlier.submittal, later.submittal, to_later, to_earlier)
    crs = output_crs(later.submittal, village)
    return build_comparison((before, after), (old_comments, new_comments), changes, crs)


def _round_number(record: ReviewRecord, submittal: Submittal, otherwise: int) -> int:
    return max((r.number for r in record.rounds if r.is_of(submittal)), default=otherwise)


def _with_snapshot(record: ReviewRecord, submittal: Submittal, number: int) -> ReviewRecord:
    """The earlier plan is at hand, though the review file may have no record of it."""
    this = new_round(submittal, number)
    rounds = [replace(r, drawing=this.drawing) if r.number == number else r for r in record.rounds]
    return replace(record, rounds=tuple(rounds or [this]))


def _known_in_round(record: ReviewRecord, number: int) -> ReviewRecord:
    """A plan is not held to what later ones showed."""
    rounds = (
        replace(each, drawing=PlanSnapshot(drawn.crs_wkt, drawn.feet_per_unit))
        if each.number > number and (drawn := each.drawing)
        else each
        for each in record.rounds
    )
    return replace(record, rounds=tuple(rounds))


def _comments_in(record: ReviewRecord, number: int) -> list[Comment]:
    """Returns them as they stood in that round, though the review may have gone on since."""
    return [
        replace(comment, state=CommentState.OPEN)
        if comment.state is CommentState.RESOLVED and comment.last_round >= number
        else comment
        for comment in record.comments
        if comment.first_round <= number
    ]
