"""Makes a `Submittal` of a plan file. Call it through `on_python_thread`."""

from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import shapely
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext
from shapely import Geometry

from ...core import wording
from ...core.analysis.graded_surface import with_graded_surface
from ...core.errors import InputError
from ...core.importers.agencies.codes import without_artificial_centrelines
from ...core.importers.feature_rows import FeatureRow
from ...core.importers.features import (
    features_from_rows,
    incomplete_roles,
    warn_of_shapeless,
    within_road_edges,
)
from ...core.importers.storm_pipe_status import with_storm_pipe_status
from ...core.model.grid import Bounds
from ...core.model.layers import EXISTING_DEM, LAYERS, PROPOSED_DEM, TIN_TABLES, USGS_MAP
from ...core.model.notes import Notes
from ...core.model.paperwork import Knowledge, Paperwork
from ...core.model.plan import Feature, InputSource, Plan, Submittal
from ...core.model.roles import FeatureKind, Role
from ...core.model.settings import ElevationUnit
from ...core.model.working_crs import WorkingCrs, choose_working_crs
from ...core.progress import Progress
from ...core.storage import checksums
from ...core.storage.plan_file.features import every_row, in_feet
from ...core.storage.plan_file.paperwork import read_paperwork, read_plan_settings
from ...core.storage.plan_file.schema import PLAN
from ...core.storage.plan_file.surfaces import (
    StoredDem,
    StoredTin,
    holds_tin,
    raster_keys,
    read_stored_dem,
    read_stored_tin,
)
from ...core.storage.rule_file import load_rules, parse_rules
from ...core.terrain.elevation_units import DECLARED, note_guessed_unit
from ...core.terrain.raster_surface import DemSource, RasterSurface
from ...core.terrain.surfaces import JoinedSurface
from ...core.terrain.tin import TinSurface
from ...core.text import message
from .layer_inputs import dem_label, tin_label
from .plan_input import PlanInput
from .reprojection import Reprojector, plan_reprojector
from .site_layers import (
    known_roles,
    note_assumed_schedule,
    regraded_and_restored,
    require_plausible_site,
    surface_detail,
)
from .site_reader import row_of

# Around the work: what the drainage routes in full detail, and what slopes and volumes read.
ROUTED_FT, MEASURED_FT = 300, 50


def read_plan_file(
    source: PlanInput, progress: Progress, *, with_ground: bool = True, with_grading: bool = True
) -> Submittal:
    """Returns all that a plan holds, with its unsaved edits, in feet. The file is never changed.

    Without `with_grading`, its grading features make no surface, and so cannot be refused.
    """
    progress.report(0, message("Reading the plan"))
    label, notes = PLAN.label(source.path), Notes()
    with PLAN.reading(source.path) as opened:
        paperwork, settings = read_paperwork(opened), read_plan_settings(opened, label)
        edits = {
            table: {
                str(fid): None if row is None else row_of(row, row.attributeMap(), label)
                for fid, row in rows_by_id.items()
            }
            for table, rows_by_id in source.edits.items()
        }
        held = {role: every_row(opened, LAYERS[role], edits) for role in Role}
        stored = {
            key: (read_stored_tin if holds_tin(opened, key) else read_stored_dem)(opened, key)
            for key in (EXISTING_DEM, PROPOSED_DEM)
            if with_ground
        }
        has_usgs_map = USGS_MAP in raster_keys(opened)
        crs_wkt = PLAN.crs_of(opened).ExportToWkt(["FORMAT=WKT2_2019"])
    progress.report(0.5)
    if edits:
        notes.warn(
            "{plan} has unsaved edits, which were used: save them before you send it.", plan=label
        )

    rows = {role: [row for row in held[role] if not row.geometry.is_empty] for role in Role}
    for role in Role:
        shapeless = [row for row in held[role] if row.geometry.is_empty]
        warn_of_shapeless(shapeless, role, _label(role), notes)
    unread = {role for role in Role if held[role] and not rows[role]}
    crs = _working_crs(rows[Role.SITE], crs_wkt, label)
    features = []
    for role in Role:
        features += features_from_rows(
            in_feet(rows[role], crs), role, LAYERS[role].title, _label(role), notes
        )
    on_site = [feature for feature in features if feature.role is Role.SITE]
    require_plausible_site(on_site, label)
    site = shapely.union_all([feature.geometry for feature in on_site])
    unread |= incomplete_roles(features, site, notes)
    work = shapely.union_all(
        [site, *(f.geometry for f in features if f.kind is FeatureKind.DISTURBANCE)]
    )
    # Not the project's transform context: a plan measures the same whoever opens it.
    ground = _StoredGround(
        site, work, plan_reprojector(crs, QgsCoordinateTransformContext()), notes
    )
    surfaces, grounds = {}, {}
    for key, each in stored.items():
        if each and (surface := ground.open(key, each)):
            surfaces[key], grounds[key] = surface, (surface_detail(surface), _checksum(each))

    if settings.answers.restore_grade and stored.get(PROPOSED_DEM):
        raise regraded_and_restored()
    note_assumed_schedule(paperwork.schedule, notes)
    name = paperwork.fact("project_name") or source.path.stem
    settled = with_storm_pipe_status(without_artificial_centrelines(features, notes), notes)
    known, assumed_absent = _known(features, unread, paperwork, notes)
    plan = Plan(
        crs=crs,
        features=tuple(within_road_edges(settled, settings.settings.road_width_ft)),
        known=known,
        existing=surfaces.get(EXISTING_DEM),
        proposed=surfaces.get(PROPOSED_DEM),
        answers=replace(settings.answers, project_name=name, county=paperwork.fact("county")),
        settings=settings.settings,
        methods=settings.methods,
        periods=paperwork.periods,
        tasks=paperwork.schedule,
        statements=paperwork.statements,
        responses=paperwork.responses,
        sources=_sources(source.path, features, grounds, paperwork, crs),
        assumed_absent=assumed_absent,
    )
    # A surface that is held, but no longer fits the site, is not replaced in silence.
    if with_ground and with_grading and (plan.proposed or not stored[PROPOSED_DEM]):
        plan = with_graded_surface(plan, notes, progress.part(0.6, 1))
    plan = replace(plan, input_notes=notes.frozen())
    rules = load_rules(source.rules_path) if source.rules_path else parse_rules(settings.rules)
    return Submittal(source.path, plan, paperwork, rules, has_usgs_map)


@dataclass(frozen=True)
class _StoredGround:
    """Opens a plan's surfaces for the site and the work that it now has."""

    site: Geometry
    work: Geometry
    reprojector: Reprojector
    notes: Notes

    def open(self, key: str, stored: StoredDem | StoredTin) -> RasterSurface | TinSurface | None:
        """Returns None if the work has outgrown the part that is kept in full detail."""
        if not isinstance(stored, StoredTin):
            return self._dem(key, stored)
        label, tin = tin_label(stored.tin.name, TIN_TABLES[key].upper()), stored.tin
        if stored.is_unit_guessed:
            note_guessed_unit(label, stored.given_unit, self.notes)
        unit_ft = self.reprojector.working_crs.feet_per_unit
        corners_ft = tin.corners * (unit_ft, unit_ft, 1)
        survey = TinSurface(label, corners_ft, tin.made_from, ElevationUnit.FEET, DECLARED)
        lidar = self._dem(key, stored.lidar) if stored.lidar else None
        return JoinedSurface(survey, lidar, self.site, self.notes) if lidar else survey

    def _dem(self, key: str, stored: StoredDem) -> RasterSurface | None:
        label, crs = dem_label(stored.name, key.upper()), self.reprojector.working_crs
        in_plan, in_dem = (np.array([point]) for point in stored.pin)
        way = self.reprojector.of(QgsCoordinateReferenceSystem.fromWkt(stored.crs_wkt))
        way, unit = way.pinned(in_plan * crs.feet_per_unit, in_dem), ElevationUnit.DETECT
        source = DemSource(
            label, stored.file, stored.crs_wkt, way.to_layer, way.to_plan, unit, "Z_UNIT"
        )
        try:
            surface = RasterSurface(source, self.site, crs, self.notes)
        except InputError:
            surface = None
        if surface is None or not self._reaches(stored, surface, MEASURED_FT):
            self.notes.warn(
                "{dem} was clipped for another site or other limits than the plan now has, and "
                "was not used: pick it again.",
                dem=label,
            )
            return None
        if stored.is_unit_guessed:
            note_guessed_unit(label, surface.unit, self.notes)
        if not self._reaches(stored, surface, ROUTED_FT):
            self.notes.warn(
                "{dem} was clipped for a smaller site or smaller limits than the plan now has: "
                "pick it again.",
                dem=label,
            )
        return surface

    def _reaches(self, stored: StoredDem, surface: RasterSurface, margin_ft: float) -> bool:
        window = surface.window_over(Bounds.of(self.work).grown(margin_ft), 2**62)
        return stored.file.has_in_full(surface.in_pixels(self.work.buffer(margin_ft)) & window.box)


def _working_crs(site_rows: list[FeatureRow], crs_wkt: str, label: str) -> WorkingCrs:
    if not site_rows:
        raise InputError("{plan} has no site boundary: draw one in its layer 'site'.", plan=label)
    west, south, east, north = Bounds.of(*(row.geometry for row in site_rows))
    crs = choose_working_crs(crs_wkt, (west + east) / 2, (south + north) / 2, label)
    if crs.is_local:
        raise InputError(
            "{plan} has its site where its CRS is not true to scale: move the site back, or "
            "make a new plan from its layers.",
            plan=label,
        )
    return crs


def _label(role: Role) -> str:
    return message("The plan's layer '{name}'", name=LAYERS[role].title)


def _known(
    features: list[Feature], unread: set[Role], paperwork: Paperwork, notes: Notes
) -> tuple[frozenset[Role], frozenset[Role]]:
    def stated(knowledge: Knowledge) -> set[Role]:
        return {r for r in Role if paperwork.provenance(LAYERS[r].key).knowledge is knowledge}

    given = stated(Knowledge.GIVEN) | {feature.role for feature in features}
    for role in sorted(stated(Knowledge.INCOMPLETE), key=list(Role).index):
        notes.warn(
            "The plan may lack some {features}, since a layer lay far from the site or "
            "something was left out: give them again, or check them and press 'All here' on "
            "the Layers page.",
            features=role.value,
        )
    unusable = stated(Knowledge.INCOMPLETE) | unread
    return known_roles(set(Role), stated(Knowledge.NONE) - unread, given, unusable, notes)


def _checksum(stored: StoredDem | StoredTin) -> str:
    if isinstance(stored, StoredTin):
        cells = [each.elevations for each in stored.lidar.file.excerpts] if stored.lidar else []
        return checksums.of_elevations([stored.tin.corners, *cells])
    cells = [each.elevations for each in stored.file.excerpts]
    return checksums.of_elevations(cells, stored.file.info, stored.pin)


def _sources(
    path: Path,
    features: list[Feature],
    grounds: dict[str, tuple[str, str]],
    paperwork: Paperwork,
    crs: WorkingCrs,
) -> tuple[InputSource, ...]:
    """`grounds` has the description and the checksum of each surface."""
    details: dict[str, tuple[str, str]] = {}
    for role in Role:
        own, key = [feature for feature in features if feature.role is role], LAYERS[role].key
        if own or paperwork.provenance(key).knowledge is Knowledge.GIVEN:
            details[key] = wording.counted(len(own), "feature"), checksums.of_features(own)
    file_sha256 = checksums.of_file(path)
    return tuple(
        InputSource(
            key.upper(),
            paperwork.provenance(key).source or "Drawn in the plan",
            path.name,
            crs.crs_name,
            detail,
            file_sha256,
            data_sha256,
        )
        for key, (detail, data_sha256) in (details | grounds).items()
    )
