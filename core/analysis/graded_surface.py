"""Makes a plan's proposed surface from its grading features, where it has none of its own."""

import hashlib
from dataclasses import replace

import shapely
from shapely import Geometry

from ..errors import InputError
from ..model.columns import SEQUENCE
from ..model.geometry import polygons_of
from ..model.grounds import Surface
from ..model.notes import FrozenNotes, Notes
from ..model.plan import Feature, Plan
from ..model.roles import FeatureKind
from ..progress import Progress
from ..recent import Recent
from ..terrain.grading import Grading, grade
from ..terrain.tin import TinSurface
from ..text import message

# Enough to go back and forth between a few trial elevations.
MAX_KEPT = 4


class GradedSurface(TinSurface):
    """A proposed TIN that was made from the plan's own features, with the walls that it needs."""

    def __init__(self, grading: Grading) -> None:
        tin = grading.surface
        super().__init__(tin.label, tin.corners_ft, tin.made_from)
        self.walls = grading.walls


_made = Recent[tuple[GradedSurface, FrozenNotes]](MAX_KEPT)


def with_graded_surface(plan: Plan, notes: Notes, progress: Progress) -> Plan:
    """Returns the plan with the surface that its grading features make, unless it has one.

    The same features on the same ground are graded only once. It raises InputError for a feature
    that cannot be graded.
    """
    if not (features := plan.of(FeatureKind.GRADING)):
        return plan
    if plan.answers.restore_grade:
        raise InputError(
            message(
                "The job has grading features, and {RESTORE_GRADE} states that the finished "
                "ground is the existing one: turn that off, or delete the features."
            )
        )
    if plan.proposed:
        notes.assume("The grading features were not used, since a proposed surface is given.")
        return plan
    if (existing := plan.existing) is None:
        notes.warn("The grading features have no ground to tie into: give the existing surface.")
        return plan
    # Limits beyond the site stand for an easement. Those within it change nothing here.
    beyond = polygons_of(plan.union(FeatureKind.DISTURBANCE) - plan.site)
    allowed = plan.site | beyond if beyond else plan.site

    def made() -> tuple[GradedSurface, FrozenNotes]:
        progress.report(0, message("Grading"))
        own = Notes()
        return GradedSurface(grade(features, existing, allowed, own, progress)), own.frozen()

    surface, its_notes = _made.get(_digest(features, existing, allowed), made)
    notes.add(its_notes)
    notes.assume("The proposed surface was made from the grading features.")
    return replace(plan, proposed=surface)


def in_sequence(plan: Plan) -> Plan:
    """Numbers the grading features that have no number, since a plan keeps them in two tables."""
    numbers = (each.detail(SEQUENCE) or 0 for each in plan.of(FeatureKind.GRADING))
    last, features = max(numbers, default=0), []
    for each in plan.features:
        is_blank = each.detail(SEQUENCE) is None and not each.unread(SEQUENCE)
        if each.kind is FeatureKind.GRADING and is_blank:
            last += 1
            features.append(replace(each, details={**each.details, SEQUENCE.name: float(last)}))
        else:
            features.append(each)
    return replace(plan, features=tuple(features))


def _digest(features: list[Feature], existing: Surface, allowed: Geometry) -> str:
    """Each check reads the plan afresh, so its ground is known only by its elevations."""
    cells = existing.cells_over(allowed, 0)
    drawn = [(each.geometry.wkb, each.name, sorted(each.details.items())) for each in features]
    digest = hashlib.sha256(repr((drawn, shapely.to_wkb(allowed), cells.grid.grids)).encode())
    digest.update(cells.feet.tobytes())
    return digest.hexdigest()
