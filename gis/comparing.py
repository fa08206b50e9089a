"""Compares two submittals of one job. Call it through `on_python_thread`."""

from dataclasses import replace
from pathlib import Path

import shapely

from ..core.checks.desk.comments import followed
from ..core.checks.desk.revision import changes
from ..core.checks.desk.rounds import new_round
from ..core.documents.desk.comparison import Comparison, build_comparison
from ..core.errors import InputError
from ..core.formats.desk.review_file import read_casefile
from ..core.model.casefile import Casefile, Comment, Drawing, State
from ..core.model.grid import Floats
from ..core.model.shapes import mostly_overlap
from ..core.model.submittal import Submittal
from ..core.progress import Progress
from ..core.text import derived, say
from .crossing import Crossing
from .filing import casefile_for
from .overlaying import lay, measure, placing_for
from .village_job import Filing, VillageJob


def compare_plans(
    previous: Path, plan: Path, village: VillageJob, review: Path | None, progress: Progress
) -> Comparison:
    """The review file gives the comments' numbers and the rulings, and is only read."""
    context = village.job.transform_context
    try:
        earlier = lay(previous, village, progress.part(0, 0.05))
    except InputError as error:
        renamed = derived(lambda text: text.replace("(PLAN)", "(PREVIOUS)"), error.message)
        raise InputError(renamed) from None
    later = lay(plan, village, progress.part(0.05, 0.1))
    was, now = earlier.submittal.plan, later.submittal.plan
    points, scale = Crossing(now.frame, was.frame.crs_wkt, context).points, was.frame.feet_per_unit

    def forward(xy: Floats) -> Floats:
        return points.to_plan(xy / scale)

    if not mostly_overlap(shapely.transform(was.site, forward), now.site):
        raise InputError(
            say("PLAN and PREVIOUS are of different sites: choose two submittals of one job.")
        )
    if review:
        read_casefile(review)
    casefile = casefile_for(was, Filing(review), context)
    # Figures that are given now were stated for the later plan.
    unstated = replace(earlier.terms, scrutiny=replace(village.scrutiny, stated={}))
    first = _round_number(casefile, earlier.submittal, len(casefile.rounds) or 1)
    second = max(_round_number(casefile, later.submittal, first + 1), first + 1)
    casefile = _with_drawing(casefile, earlier.submittal, first)
    before = measure(
        replace(earlier, terms=unstated), _before(casefile, first), progress.part(0.1, 0.55)
    )
    after = measure(later, _before(casefile, second), progress.part(0.55, 0.95))

    stood = followed(_as_of(casefile, first), before, first, casefile.last_number)
    # The file's own comments may have followed the later plan already, and lost their old basis.
    numbered = {comment.number: comment for comment in stood}
    numbered |= {
        comment.number: comment
        for comment in _as_of(casefile, second)
        if comment.number not in numbered or comment.state is not State.OPEN
    }
    carried = (
        each if each.point is None else replace(each, point=shapely.transform(each.point, forward))
        for each in numbered.values()
    )
    stand = followed(carried, after, second, max([casefile.last_number, *numbered]))
    changed = changes(
        earlier.submittal, later.submittal, forward, lambda xy: points.to_layer(xy) * scale
    )
    placing = placing_for(later.submittal, village)
    return build_comparison((before, after), (stood, stand), changed, placing)


def _round_number(casefile: Casefile, submittal: Submittal, otherwise: int) -> int:
    return max((r.number for r in casefile.rounds if r.is_of(submittal)), default=otherwise)


def _with_drawing(casefile: Casefile, submittal: Submittal, number: int) -> Casefile:
    """The earlier plan is at hand, though the review file may have no record of it."""
    this = new_round(submittal, number)
    rounds = [
        replace(r, drawing=this.drawing) if r.number == number else r for r in casefile.rounds
    ]
    return replace(casefile, rounds=tuple(rounds or [this]))


def _before(casefile: Casefile, number: int) -> Casefile:
    """A plan is not held to what later ones showed."""
    rounds = (
        replace(each, drawing=Drawing(drawn.crs_wkt, drawn.feet_per_unit))
        if each.number > number and (drawn := each.drawing)
        else each
        for each in casefile.rounds
    )
    return replace(casefile, rounds=tuple(rounds))


def _as_of(casefile: Casefile, number: int) -> list[Comment]:
    """The review may have gone on to later rounds since."""
    return [
        replace(comment, state=State.OPEN)
        if comment.state is State.RESOLVED and comment.last_round >= number
        else comment
        for comment in casefile.comments
        if comment.first_round <= number
    ]
