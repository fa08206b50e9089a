"""The fields that a screen adds to each parcel. What was not measured is None.

The measurements of a parcel on which nothing is designed yet.

Decides the permit for each parcel of a layer. Call it through `on_python_thread`.

Parcels as they came, with the screen's fields after their own.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from qgis.core import (
    QgsFeature,
    QgsFeatureRequest,
    QgsFeatureSink,
    QgsField,
    QgsFields,
    QgsProcessingException,
)
from shapely.errors import GEOSException

from ..core import wording
from ..core.analysis.disturbance import Disturbance, measure_disturbance
from ..core.analysis.figures import earthwork_figures
from ..core.analysis.measurement_cache import measurement
from ..core.analysis.site_analysis import SiteAnalysis
from ..core.analysis.slopes.faces import FaceClass
from ..core.analysis.unmapped_features import UNKNOWN_SHORE
from ..core.checks.permit import decide_permit
from ..core.documents.formats.spreadsheet import escape_formula
from ..core.errors import InputError
from ..core.model.evidence import Range
from ..core.model.findings import PermitDetermination, PermitStatus
from ..core.model.notes import Notes
from ..core.model.plan import Plan
from ..core.model.roles import WATER_ROLES, Role
from ..core.model.rules import Rules
from ..core.progress import Progress
from ..core.storage.rule_file import load_rules
from ..core.terrain.surfaces import FULL_COVERAGE_SHARE
from ..core.text import message
from ..gis.read.layer_features import LayerFeatures, polygons_in
from ..gis.read.layer_inputs import LayerInputs, VectorInput
from ..gis.read.reprojection import Reprojector
from ..gis.read.site_layers import read_plan, read_surface
from ..gis.read.vectors import rows_as_stored
from ..gis.write.tables import FIELD_TYPES

ParcelFields = dict[str, str | float | None]

COLUMNS: dict[str, type] = {
    "permit": str,
    "triggers": str,
    "undecided": str,
    "summary": str,
    "site_sqft": float,
    "disturbed_sqft": float,
    "water_ft": float,
    "steep_sqft": float,
    "warnings": str,
    "error": str,
}


def screened_fields(
    analysis: SiteAnalysis, permit: PermitDetermination, steep_sqft: float | None
) -> ParcelFields:
    figures = earthwork_figures(analysis)
    return {
        "permit": permit.status.value,
        "triggers": ", ".join(permit.triggering_clauses) or None,
        "undecided": ", ".join(finding.clause for finding in permit.open_triggers) or None,
        "summary": " ".join([permit.summary, *permit.remarks]),
        "site_sqft": figures["site_sqft"],
        "disturbed_sqft": figures["disturbed_sqft"],
        "water_ft": _water_ft(analysis),
        "steep_sqft": None if steep_sqft is None else float(round(steep_sqft)),
        "warnings": " ".join(analysis.notes.warnings) or None,
        "error": None,
    }


def unscreened_fields(reason: str) -> ParcelFields:
    """It is undetermined, so that a filter on the verdict cannot pass it over."""
    return dict.fromkeys(COLUMNS) | {"permit": PermitStatus.UNDETERMINED.value, "error": reason}


def _water_ft(analysis: SiteAnalysis) -> float | None:
    """Water of a kind that was not given may be nearer, so only a gap that decides is shown."""
    gap = analysis.min_water_clearance
    if gap is None:
        return None
    has_no_shore = any(
        each.doubt is UNKNOWN_SHORE and each.area.intersects(analysis.plan.site)
        for each in analysis.possible_areas
    )
    if (
        has_no_shore or analysis.plan.unknown(WATER_ROLES)
    ) and not analysis.rules.water_trigger.holds(gap.feet):
        return None
    return round(gap.feet, 2)


class ParcelAnalysis(SiteAnalysis):
    """All of the parcel is disturbed, or else `disturbance_sqft` of it, which may lie anywhere."""

    def __init__(
        self, plan: Plan, rules: Rules, progress: Progress, disturbance_sqft: float | None
    ) -> None:
        is_whole = disturbance_sqft is None or disturbance_sqft >= plan.site.area
        super().__init__(_with_whole_site(plan, is_whole), rules, progress)
        self._part_sqft = None if is_whole else disturbance_sqft

    @measurement
    def disturbance(self, notes: Notes) -> Disturbance:
        # Its own note would say that the user stated what is only the default here.
        found = measure_disturbance(self.plan, None, Notes())
        if self._part_sqft is None:
            notes.assume(
                message("All of a parcel is disturbed, unless a smaller area is estimated.")
            )
            return found
        notes.assume(
            message(
                "The work disturbs {area}, anywhere on the parcel, as the user estimates.",
                area=wording.sqft(self._part_sqft),
            )
        )
        return replace(found, area_sqft=Range(self._part_sqft))


def natural_steep_sqft(plan: Plan, rules: Rules, notes: Notes, progress: Progress) -> float | None:
    """Ground as steep as the slopes that need matting. None unless all of the parcel was seen."""
    analysis = SiteAnalysis(_with_whole_site(plan, True), rules, progress)
    is_seen = all(share >= FULL_COVERAGE_SHARE for share in analysis.surface_shares)
    steep_sqft = analysis.slopes.area_sqft(FaceClass.NATURAL) if is_seen else None
    notes.add(analysis.notes)
    return steep_sqft


def _with_whole_site(plan: Plan, whole_site: bool) -> Plan:
    return replace(plan, answers=replace(plan.answers, whole_site=whole_site))


@dataclass(frozen=True)
class ScreenedParcel:
    parcel: QgsFeature
    record: ParcelFields


@dataclass(frozen=True)
class _OneFeature:
    """Stands in for the layer of a site."""

    feature: QgsFeature

    def getFeatures(self, request: QgsFeatureRequest) -> Iterator[QgsFeature]:
        yield self.feature


def screen_parcels(
    job: LayerInputs, disturbance_sqft: float | None, notes: Notes, progress: Progress
) -> list[ScreenedParcel]:
    """The job's site is the layer of parcels. `notes` gets what was assumed of any of them."""
    rules = load_rules(job.rules_path)
    _require_crs(job, progress)
    [layer] = [given for given in job.vectors if given.role is Role.SITE]
    # What is too far from one parcel is read for another, so it is not counted as left out.
    others = [replace(given, count=None) for given in job.vectors if given is not layer]
    parcels = layer.features.every(layer.label)
    screened = []
    for index, parcel in enumerate(parcels):
        progress.report(index / len(parcels))
        site = replace(_Parcel(**vars(layer)), features=LayerFeatures(_OneFeature(parcel), None))
        one = replace(job, vectors=(site, *others))
        try:
            record = _screen(one, parcel, rules, disturbance_sqft, notes, progress.silent())
        except InputError as error:
            record = unscreened_fields(error.message)
        except GEOSException as error:
            record = unscreened_fields(
                message(
                    "The parcel, or a feature near it, cannot be measured ({cause}): "
                    "run Fix Geometries on the layers.",
                    cause=str(error),
                )
            )
        screened.append(ScreenedParcel(parcel, record))
    return screened


class _Parcel(VectorInput):
    @property
    def label(self) -> str:
        """A fault in one parcel must not read as a fault of the whole layer."""
        return message("The parcel")


def _require_crs(job: LayerInputs, progress: Progress) -> None:
    """Once, since it would otherwise fail every parcel in a run that succeeds."""
    for layer in job.vectors:
        # A broken parcel fails alone, so the parcels are looked at only if they have no CRS.
        is_placed_parcels = layer.role is Role.SITE and layer.crs.isValid()
        if not is_placed_parcels and next(rows_as_stored(layer, progress), None):
            layer.require_crs()
    if job.existing:
        job.existing.require_crs()


def _screen(
    job: LayerInputs,
    parcel: QgsFeature,
    rules: Rules,
    disturbance_sqft: float | None,
    notes: Notes,
    progress: Progress,
) -> ParcelFields:
    if parcel.geometry().isEmpty():
        raise InputError(message("The parcel has no geometry: draw its boundary."))
    # No trigger needs the existing ground, so a DEM that misses the parcel costs no verdict.
    plan = read_plan(replace(job, existing=None), progress)
    analysis = ParcelAnalysis(plan, rules, progress, disturbance_sqft)
    permit = decide_permit(analysis, rules)
    for assumption in analysis.notes.assumptions:
        notes.assume(assumption)
    steep_sqft = _steep_sqft(job, plan, rules, on_ground := Notes(), progress)
    return screened_fields(analysis.with_notes(on_ground), permit, steep_sqft)


def _steep_sqft(
    job: LayerInputs, plan: Plan, rules: Rules, notes: Notes, progress: Progress
) -> float | None:
    if job.existing is None:
        return None
    reprojector = Reprojector(plan.crs, job.vectors[0].crs, job.transform_context)
    try:
        ground = read_surface(job.existing, plan.site, reprojector, notes, progress)
        return natural_steep_sqft(replace(plan, existing=ground), rules, notes, progress)
    except InputError as error:
        notes.warn(error.message)
        return None


def fields_for(own: QgsFields, parcels: list[QgsFeature]) -> QgsFields:
    """The screen's fields keep their names, since models filter on them."""
    fields = QgsFields()
    taken = {*COLUMNS, *(name.lower() for name in own.names())}
    for index, field in enumerate(own):
        name, copy = field.name(), QgsField(field)
        if name.lower() in COLUMNS or (name.lower() == "fid" and not _is_key(parcels, index)):
            numbered = (f"{name}_{number}" for number in itertools.count(2))
            copy.setName(next(free for free in numbered if free.lower() not in taken))
        fields.append(copy)
    for name, kind in COLUMNS.items():
        fields.append(QgsField(name, FIELD_TYPES[kind]))
    return fields


def _is_key(parcels: list[QgsFeature], index: int) -> bool:
    """A GeoPackage takes a field 'fid' for its key, and merged layers repeat its values."""
    values = [parcel.attribute(index) for parcel in parcels]
    return all(isinstance(value, int) for value in values) and len(set(values)) == len(values)


def fill(
    sink: QgsFeatureSink,
    fields: QgsFields,
    screened: Sequence[ScreenedParcel],
    *,
    is_spreadsheet: bool,
) -> None:
    for each in screened:
        feature, geometry = QgsFeature(fields), polygons_in(each.parcel.geometry())
        geometry.convertToMultiType()
        feature.setGeometry(geometry)
        # As plain strings, which is all that a field can hold.
        added = [str(value) if isinstance(value, str) else value for value in each.record.values()]
        values = [*each.parcel.attributes(), *added]
        feature.setAttributes(list(map(escape_formula, values)) if is_spreadsheet else values)
        if not sink.addFeature(feature, QgsFeatureSink.Flag.FastInsert):
            raise QgsProcessingException(sink.lastError())
    if not sink.flushBuffer():
        raise QgsProcessingException(sink.lastError())
