"""Says for each parcel of a layer whether it would need a permit, before anything is designed."""

import itertools
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from qgis.core import (
    Qgis,
    QgsCoordinateReferenceSystem,
    QgsFeature,
    QgsFeatureRequest,
    QgsField,
    QgsFields,
    QgsWkbTypes,
)
from shapely.errors import GEOSException

from ..core import wording
from ..core.analysis.disturbance import Disturbance, measure_disturbance
from ..core.analysis.figures import Figures, earthwork_figures
from ..core.analysis.measurement_cache import measurement
from ..core.analysis.site_analysis import SiteAnalysis
from ..core.analysis.slopes.faces import FaceClass
from ..core.analysis.unmapped_features import UNKNOWN_SHORE
from ..core.checks.permit import decide_permit
from ..core.documents.spreadsheet import escape_formula
from ..core.errors import InputError
from ..core.model.evidence import Range
from ..core.model.findings import PermitStatus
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
from ..gis.read.site_layers import read_plan
from ..gis.read.site_reader import SiteReader, has_rows
from ..gis.write.tables import FIELD_TYPES
from .threads import python_threaded

# The fields that each parcel gains. What was not measured is None.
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
ParcelFields = dict[str, str | float | None]
# A county's layer may have thousands that fail, and the fields hold them all.
MAX_FAILURES_LOGGED = 10


@dataclass(frozen=True)
class ScreeningRequest:
    """Layers whose site is the layer of parcels, each of which is a site of its own."""

    layers: LayerInputs
    disturbance_sqft: float | None = None
    """On each parcel, and anywhere on it. None is the whole parcel."""

    @property
    def parcels(self) -> VectorInput:
        """The layer that is screened."""
        return next(layer for layer in self.layers.vectors if layer.role is Role.SITE)


@dataclass(frozen=True)
class ScreenedParcels:
    """The parcels as they came, with the screen's fields after their own.

    A `ResultTable` would lose their curves, elevations and field types, and any broken parcel.
    """

    rows: list[tuple[QgsFeature, ParcelFields]]
    fields: QgsFields
    shape: Qgis.WkbType
    crs: QgsCoordinateReferenceSystem
    notes: Notes

    @property
    def figures(self) -> Figures:
        """How many parcels have each verdict, and how many could not be screened."""
        verdicts = Counter(added["permit"] for _, added in self.rows)
        counts: Figures = {
            name: verdicts[name] for name in ("required", "no_trigger_met", "undetermined")
        }
        return counts | {"not_screened": sum(bool(added["error"]) for _, added in self.rows)}

    def features(self, *, for_spreadsheet: bool) -> Iterator[QgsFeature]:
        """Yields the layer's features. For a spreadsheet, no text is left to pass for a formula."""
        for parcel, added in self.rows:
            feature, geometry = QgsFeature(self.fields), polygons_in(parcel.geometry())
            geometry.convertToMultiType()
            feature.setGeometry(geometry)
            # A message becomes a plain string, which is all that a field can hold.
            plain = (str(value) if isinstance(value, str) else value for value in added.values())
            values = [*parcel.attributes(), *plain]
            feature.setAttributes(list(map(escape_formula, values)) if for_spreadsheet else values)
            yield feature


@python_threaded
def screen_parcels(request: ScreeningRequest, progress: Progress) -> ScreenedParcels:
    """Decides each parcel's permit. One that cannot be screened says why, and the rest go on."""
    progress.report(0, message("Screening the parcels"))
    rules, layer, notes = load_rules(request.layers.rules_path), request.parcels, Notes()
    _require_crs(request.layers, progress)
    parcels, rows = layer.features.every(layer.label), []
    for index, parcel in enumerate(parcels):
        progress.report(index / len(parcels))
        try:
            added = _screen(request, parcel, rules, notes, progress.silent())
        except InputError as error:
            added = _unscreened(error.message)
        except GEOSException as error:
            added = _unscreened(
                message(
                    "The parcel, or a feature near it, cannot be measured ({cause}): "
                    "run Fix Geometries on the layers.",
                    cause=str(error),
                )
            )
        rows.append((parcel, added))
    _note_failures(rows, notes)
    source = layer.features.source
    crs = source.sourceCrs() if source.sourceCrs().isValid() else layer.crs
    fields, shape = _output_fields(layer.fields, parcels), _output_shape(source.wkbType())
    return ScreenedParcels(rows, fields, shape, crs, notes)


def _require_crs(layers: LayerInputs, progress: Progress) -> None:
    """A layer with no CRS would otherwise fail every parcel, in a run that succeeds."""
    for layer in layers.vectors:
        # A broken parcel fails alone, so the parcels are looked at only if they have no CRS.
        is_placed_parcels = layer.role is Role.SITE and layer.crs.isValid()
        if not is_placed_parcels and has_rows(layer, progress):
            layer.require_crs()
    if layers.existing:
        layers.existing.require_crs()


def _screen(
    request: ScreeningRequest, parcel: QgsFeature, rules: Rules, notes: Notes, progress: Progress
) -> ParcelFields:
    """`notes` gets what was assumed of the parcel. Its warnings go in its own field."""
    if parcel.geometry().isEmpty():
        raise InputError("The parcel has no geometry: draw its boundary.")
    layers, parcels = request.layers, request.parcels
    site = replace(_Parcel(**vars(parcels)), features=LayerFeatures(_OneFeature(parcel), None))
    # What is too far from one parcel is read for another, so it is not counted as left out.
    others = (replace(layer, count=None) for layer in layers.vectors if layer is not parcels)
    # No trigger needs the existing ground, so a DEM that misses the parcel costs no verdict.
    plan = read_plan(replace(layers, vectors=(site, *others), existing=None), progress)
    analysis = ParcelAnalysis(plan, rules, progress, request.disturbance_sqft)
    permit = decide_permit(analysis, rules)
    for assumption in analysis.notes.assumptions:
        notes.assume(assumption)
    ground_notes = Notes()
    steep_sqft = _steep_sqft(request, plan, rules, ground_notes, progress)
    figures = earthwork_figures(analysis)
    return {
        "permit": permit.status.value,
        "triggers": ", ".join(permit.triggering_clauses) or None,
        "undecided": ", ".join(finding.clause for finding in permit.open_triggers) or None,
        "summary": " ".join([permit.summary, *permit.remarks]),
        "site_sqft": figures["site_sqft"],
        "disturbed_sqft": figures["disturbed_sqft"],
        "water_ft": _water_ft(analysis),
        "steep_sqft": steep_sqft,
        "warnings": " ".join(analysis.with_notes(ground_notes).notes.warnings) or None,
        "error": None,
    }


def _unscreened(reason: str) -> ParcelFields:
    """It is undetermined, so that a filter on the verdict cannot pass it over."""
    return dict.fromkeys(COLUMNS) | {"permit": PermitStatus.UNDETERMINED.value, "error": reason}


class _Parcel(VectorInput):
    """The layer of parcels, standing for one of them."""

    @property
    def label(self) -> str:
        """A fault in one parcel must not read as a fault of the whole layer."""
        return message("The parcel")


@dataclass(frozen=True)
class _OneFeature:
    """Stands in for the layer of a site."""

    feature: QgsFeature

    def getFeatures(self, request: QgsFeatureRequest) -> Iterator[QgsFeature]:
        yield self.feature


class ParcelAnalysis(SiteAnalysis):
    """The measurements of a parcel on which nothing is designed yet.

    All of it is disturbed, or else `disturbance_sqft` of it, which may lie anywhere.
    """

    def __init__(
        self, plan: Plan, rules: Rules, progress: Progress, disturbance_sqft: float | None
    ) -> None:
        is_whole = disturbance_sqft is None or disturbance_sqft >= plan.site.area
        super().__init__(_with_whole_site(plan, is_whole), rules, progress)
        self._part_sqft = None if is_whole else disturbance_sqft

    @measurement
    def disturbance(self, notes: Notes) -> Disturbance:
        """The whole parcel, with the estimated area in place of its own if there is one."""
        # Its own note would say that the user stated what is only the default here.
        found = measure_disturbance(self.plan, None, Notes())
        if self._part_sqft is None:
            notes.assume("All of a parcel is disturbed, unless a smaller area is estimated.")
            return found
        notes.assume(
            "The work disturbs {area}, anywhere on the parcel, as the user estimates.",
            area=wording.sqft(self._part_sqft),
        )
        return replace(found, area_sqft=Range(self._part_sqft))


def _with_whole_site(plan: Plan, whole_site: bool) -> Plan:
    return replace(plan, answers=replace(plan.answers, whole_site=whole_site))


def _water_ft(analysis: SiteAnalysis) -> float | None:
    """Water of a kind that was not given may be nearer, so only a gap that decides is shown."""
    gap = analysis.min_water_clearance
    if gap is None:
        return None
    may_be_nearer = analysis.plan.unknown(WATER_ROLES) or any(
        each.doubt is UNKNOWN_SHORE and each.area.intersects(analysis.plan.site)
        for each in analysis.possible_areas
    )
    if may_be_nearer and not analysis.rules.water_trigger.holds(gap.feet):
        return None
    return round(gap.feet, 2)


def _steep_sqft(
    request: ScreeningRequest, plan: Plan, rules: Rules, notes: Notes, progress: Progress
) -> float | None:
    """Measures the ground that is as steep as a slope that needs mat, if the DEM covers it all."""
    if (dem := request.layers.existing) is None:
        return None
    reprojector = Reprojector(plan.crs, request.parcels.crs, request.layers.transform_context)
    try:
        ground = SiteReader(plan.site, reprojector, notes, progress).surface(dem)
        plan = _with_whole_site(replace(plan, existing=ground), True)
        analysis = SiteAnalysis(plan, rules, progress)
        is_covered = all(share >= FULL_COVERAGE_SHARE for share in analysis.surface_shares)
        sqft = analysis.slopes.area_sqft(FaceClass.NATURAL) if is_covered else None
    except InputError as error:
        notes.warn(error.message)
        return None
    notes.add(analysis.notes)
    return None if sqft is None else float(round(sqft))


def _note_failures(rows: list[tuple[QgsFeature, ParcelFields]], notes: Notes) -> None:
    failed = [(parcel.id(), added["error"]) for parcel, added in rows if added["error"]]
    for fid, reason in failed[:MAX_FAILURES_LOGGED]:
        notes.warn("Feature {id} was not screened. {reason}", id=fid, reason=reason)
    for field in ("error", "warnings"):
        if count := sum(bool(added[field]) for _, added in rows):
            notes.warn(
                "Read the field '{field}': it is filled for {count} of the parcels.",
                field=field,
                count=count,
            )


def _output_shape(given: Qgis.WkbType) -> Qgis.WkbType:
    """A shapefile holds single and multiple polygons under one type."""
    shape = QgsWkbTypes.multiType(given)
    if QgsWkbTypes.flatType(shape) == Qgis.WkbType.GeometryCollection:
        return QgsWkbTypes.zmType(Qgis.WkbType.MultiPolygon, QgsWkbTypes.hasZ(shape), False)
    return shape


def _output_fields(own: QgsFields, parcels: list[QgsFeature]) -> QgsFields:
    """The screen's fields keep their names, since models filter on them. A parcel's give way."""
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
