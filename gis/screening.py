"""Decides the permit for each parcel of a layer. Call it through `on_python_thread`."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from qgis.core import QgsFeature, QgsFeatureRequest
from shapely.errors import GEOSException

from ..core.checks.permit import decide_permit
from ..core.errors import InputError
from ..core.formats.rule_file import load_rules
from ..core.model.notes import Notes
from ..core.model.plan import Plan
from ..core.model.roles import Role
from ..core.model.rules import Rules
from ..core.progress import Progress
from ..core.text import say
from . import parcel_fields
from .job import Job, VectorInput
from .parcel_fields import Record
from .parcel_survey import ParcelSurvey, steep_sqft
from .read_features import LayerFeatures
from .read_plan import read_plan, read_surface
from .read_vectors import rows_as_stored
from .reprojection import Placer


@dataclass(frozen=True)
class Screened:
    parcel: QgsFeature
    record: Record


@dataclass(frozen=True)
class _OneFeature:
    """Stands in for the layer of a site."""

    feature: QgsFeature

    def getFeatures(self, request: QgsFeatureRequest) -> Iterator[QgsFeature]:
        yield self.feature


def screen_parcels(
    job: Job, disturbance_sqft: float | None, notes: Notes, progress: Progress
) -> list[Screened]:
    """The job's site is the layer of parcels. `notes` gets what was assumed of any of them."""
    rules = load_rules(job.rules_path)
    _require_crs(job, progress)
    [layer] = [given for given in job.vectors if given.role is Role.SITE]
    # What is too far from one parcel is read for another, so it is not counted as left out.
    others = [replace(given, count=None) for given in job.vectors if given is not layer]
    parcels = layer.features.every(layer.label)
    screened = []
    for index, parcel in enumerate(parcels):
        progress.reach(index / len(parcels))
        site = replace(_Parcel(**vars(layer)), features=LayerFeatures(_OneFeature(parcel), None))
        one = replace(job, vectors=(site, *others))
        try:
            record = _screen(one, parcel, rules, disturbance_sqft, notes, progress.silent())
        except InputError as error:
            record = parcel_fields.unscreened(error.message)
        except GEOSException as error:
            record = parcel_fields.unscreened(
                say(
                    "The parcel, or a feature near it, cannot be measured ({cause}): "
                    "run Fix Geometries on the layers.",
                    cause=str(error),
                )
            )
        screened.append(Screened(parcel, record))
    return screened


class _Parcel(VectorInput):
    @property
    def label(self) -> str:
        """A fault in one parcel must not read as a fault of the whole layer."""
        return say("The parcel")


def _require_crs(job: Job, progress: Progress) -> None:
    """Once, since it would otherwise fail every parcel in a run that succeeds."""
    for layer in job.vectors:
        # A broken parcel fails alone, so the parcels are looked at only if they have no CRS.
        is_placed_parcels = layer.role is Role.SITE and layer.crs.isValid()
        if not is_placed_parcels and next(rows_as_stored(layer, progress), None):
            layer.require_crs()
    if job.existing:
        job.existing.require_crs()


def _screen(
    job: Job,
    parcel: QgsFeature,
    rules: Rules,
    disturbance_sqft: float | None,
    notes: Notes,
    progress: Progress,
) -> Record:
    if parcel.geometry().isEmpty():
        raise InputError(say("The parcel has no geometry: draw its boundary."))
    # No trigger needs the existing ground, so a DEM that misses the parcel costs no verdict.
    plan = read_plan(replace(job, existing=None), progress)
    survey = ParcelSurvey(plan, rules, progress, disturbance_sqft)
    permit = decide_permit(survey, rules)
    for assumption in plan.notes.assumptions:
        notes.assume(assumption)
    return parcel_fields.screened(survey, permit, _steep_sqft(job, plan, rules, progress))


def _steep_sqft(job: Job, plan: Plan, rules: Rules, progress: Progress) -> float | None:
    if job.existing is None:
        return None
    placer = Placer(plan.frame, job.vectors[0].crs, job.transform_context)
    try:
        ground = read_surface(job.existing, plan.site, placer, plan.notes, progress)
        return steep_sqft(replace(plan, existing=ground), rules, progress)
    except InputError as error:
        plan.notes.warn(error.message)
        return None
