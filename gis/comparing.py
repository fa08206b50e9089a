"""Compares two submittals of one job. Call it through `on_python_thread`."""

from dataclasses import replace
from pathlib import Path

import shapely

from ..core.checks.desk.comments import followed
from ..core.checks.desk.overlay import Overlay
from ..core.checks.desk.revision import changes
from ..core.documents.desk.comparison import Comparison, build_comparison
from ..core.errors import InputError
from ..core.formats.desk.review_file import read_casefile
from ..core.model.casefile import Casefile, Comment, State
from ..core.model.grid import Floats
from ..core.model.shapes import mostly_overlap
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
    before = measure(replace(earlier, terms=unstated), casefile, progress.part(0.1, 0.55))
    after = measure(later, casefile, progress.part(0.55, 0.95))

    first = _round_number(casefile, before, len(casefile.rounds) or 1)
    second = _round_number(casefile, after, first + 1)
    stood = followed(_as_of(casefile, first), before, first, casefile.last_number)
    numbered = {comment.number: comment for comment in (*stood, *_as_of(casefile, second))}
    carried = (
        each if each.point is None else replace(each, point=shapely.transform(each.point, forward))
        for each in numbered.values()
    )
    last_number = max([casefile.last_number, *numbered])
    stand = followed(carried, after, max(second, first + 1), last_number)
    changed = changes(
        earlier.submittal, later.submittal, forward, lambda xy: points.to_layer(xy) * scale
    )
    placing = placing_for(later.submittal, village)
    return build_comparison((before, after), (stood, stand), changed, placing)


def _round_number(casefile: Casefile, overlay: Overlay, otherwise: int) -> int:
    own = (each.number for each in casefile.rounds if each.is_of(overlay.submittal))
    return max(own, default=otherwise)


def _as_of(casefile: Casefile, number: int) -> list[Comment]:
    """The review may have gone on to later rounds since."""
    return [
        replace(comment, state=State.OPEN)
        if comment.state is State.RESOLVED and comment.last_round >= number
        else comment
        for comment in casefile.comments
        if comment.first_round <= number
    ]
