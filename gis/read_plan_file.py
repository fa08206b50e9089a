"""Makes a `Submittal` of a plan file. Call it through `on_python_thread`."""

from collections.abc import Mapping
from dataclasses import replace

import numpy as np
import shapely
from qgis.core import QgsCoordinateReferenceSystem, QgsCoordinateTransformContext
from shapely import Geometry

from ..core import wording
from ..core.errors import InputError
from ..core.formats import checksums
from ..core.formats.agencies.rows import with_centrelines_settled
from ..core.formats.dem import DemSource, RasterSurface
from ..core.formats.features import Row, features_from, warn_of_shapeless, within_road_edges
from ..core.formats.height_unit import DECLARED, note_guessed_unit
from ..core.formats.left_out import incomplete_roles
from ..core.formats.plan_file import access
from ..core.formats.plan_file.feature_tables import Edits, every_row, in_feet
from ..core.formats.plan_file.opening import plan_label
from ..core.formats.plan_file.paperwork_tables import read_paperwork
from ..core.formats.plan_file.raster_tables import StoredSurface, raster_keys, read_surface
from ..core.formats.plan_file.schema import crs_of
from ..core.formats.plan_file.setting_table import read_terms
from ..core.formats.plan_file.tin_tables import StoredTin, holds_tin, read_tin
from ..core.formats.rule_file import load_rules, parse_rules
from ..core.measure.joined_ground import JoinedSurface
from ..core.model.answers import HeightUnit
from ..core.model.frame import Frame, choose_frame
from ..core.model.grid import Bounds
from ..core.model.notes import Notes
from ..core.model.paperwork import Knowledge, Paperwork
from ..core.model.plan import Feature, Plan, Source
from ..core.model.roles import Kind, Role
from ..core.model.submittal import Submittal
from ..core.model.tin_surface import TinSurface
from ..core.model.topics import EXISTING_DEM, PROPOSED_DEM, TIN_TABLES, TOPICS, USGS_MAP
from ..core.progress import Progress
from ..core.text import say
from .job import tin_label
from .plan_job import PlanJob
from .read_plan import dem_label, known_roles, require_plausible_site, surface_detail
from .read_vectors import row_of
from .reprojection import Placer

# Around the work: what the drainage routes in full detail, and what slopes and volumes read.
ROUTED_FT, MEASURED_FT = 300, 50


def read_plan_file(job: PlanJob, progress: Progress, *, with_ground: bool = True) -> Submittal:
    progress.reach(0, say("Reading the plan"))
    label, notes = plan_label(job.path), Notes()
    with access.reading(job.path) as opened:
        paperwork, terms = read_paperwork(opened), read_terms(opened, label)
        edits = _edited_rows(job, label)
        held = {role: every_row(opened, TOPICS[role], edits) for role in Role}
        stored = {
            key: (read_tin if holds_tin(opened, key) else read_surface)(opened, key)
            for key in (EXISTING_DEM, PROPOSED_DEM)
            if with_ground
        }
        has_usgs_map = USGS_MAP in raster_keys(opened)
        crs_wkt = crs_of(opened).ExportToWkt(["FORMAT=WKT2_2019"])
    progress.reach(0.5)
    if edits:
        notes.warn(
            say(
                "{plan} has unsaved edits, which were used: save them before you send it.",
                plan=label,
            )
        )

    rows = {role: [row for row in held[role] if not row.geometry.is_empty] for role in Role}
    for role in Role:
        shapeless = [row for row in held[role] if row.geometry.is_empty]
        warn_of_shapeless(shapeless, role, _label(role), notes)
    unread = {role for role in Role if held[role] and not rows[role]}
    frame = _frame(rows[Role.SITE], crs_wkt, label)
    features = [each for role in Role for each in _features(role, rows[role], frame, notes)]
    on_site = [feature for feature in features if feature.role is Role.SITE]
    require_plausible_site(on_site, label)
    site = shapely.union_all([feature.geometry for feature in on_site])
    unread |= incomplete_roles(features, site, notes)
    work = shapely.union_all([site, *(f.geometry for f in features if f.kind is Kind.DISTURBANCE)])
    opened_dems = {
        key: _tin(key, dem, work, site, frame, notes)
        if isinstance(dem, StoredTin)
        else _surface(key, dem, work, site, frame, notes)
        for key, dem in stored.items()
    }
    surfaces = {key: surface for key, surface in opened_dems.items() if surface}

    name = paperwork.fact("project_name") or job.path.stem
    settled = with_centrelines_settled(features, notes)
    plan = Plan(
        frame=frame,
        features=tuple(within_road_edges(settled, terms.settings.road_width_ft)),
        known=_known(features, unread, paperwork, notes),
        existing=surfaces.get(EXISTING_DEM),
        proposed=surfaces.get(PROPOSED_DEM),
        answers=replace(terms.answers, project_name=name, county=paperwork.fact("county")),
        settings=terms.settings,
        methods=terms.methods,
        periods=paperwork.periods,
        tasks=paperwork.schedule,
        statements=paperwork.statements,
        responses=paperwork.responses,
        sources=_sources(job, features, surfaces, stored, paperwork, frame),
        notes=notes,
    )
    rules = load_rules(job.rules_path) if job.rules_path else parse_rules(terms.rules)
    return Submittal(job.path, plan, paperwork, rules, has_usgs_map)


def placer_of(frame: Frame, context: QgsCoordinateTransformContext) -> Placer:
    """Into a plan file's own CRS."""
    crs = QgsCoordinateReferenceSystem.fromWkt(frame.crs_wkt)
    return Placer(replace(frame, is_local=False), crs, context)


def _edited_rows(job: PlanJob, label: str) -> Edits:
    return {
        table: {
            str(fid): None if feature is None else row_of(feature, feature.attributeMap(), label)
            for fid, feature in features.items()
        }
        for table, features in job.edits.items()
    }


def _frame(site_rows: list[Row], crs_wkt: str, label: str) -> Frame:
    if not site_rows:
        raise InputError(
            say("{plan} has no site boundary: draw one in its layer 'site'.", plan=label)
        )
    west, south, east, north = Bounds.of(*(row.geometry for row in site_rows))
    frame = choose_frame(crs_wkt, (west + east) / 2, (south + north) / 2, label)
    if frame.is_local:
        raise InputError(
            say(
                "{plan} has its site where its CRS is not true to scale: move the site back, or "
                "make a new plan from its layers.",
                plan=label,
            )
        )
    return frame


def _features(role: Role, rows: list[Row], frame: Frame, notes: Notes) -> list[Feature]:
    return features_from(in_feet(rows, frame), role, TOPICS[role].title, _label(role), notes)


def _label(role: Role) -> str:
    return say("The plan's layer '{name}'", name=TOPICS[role].title)


def _known(
    features: list[Feature], unread: set[Role], paperwork: Paperwork, notes: Notes
) -> frozenset[Role]:
    def stated(knowledge: Knowledge) -> set[Role]:
        return {r for r in Role if paperwork.provenance(TOPICS[r].key).knowledge is knowledge}

    given = stated(Knowledge.GIVEN) | {feature.role for feature in features}
    for role in sorted(stated(Knowledge.INCOMPLETE), key=list(Role).index):
        notes.warn(
            say(
                "The plan may lack some {features}, since a layer lay far from the site or "
                "something was left out: give them again, or check them and press 'All here' on "
                "the Layers page.",
                features=role.value,
            )
        )
    unusable = stated(Knowledge.INCOMPLETE) | unread
    return known_roles(set(Role), stated(Knowledge.NONE) - unread, given, unusable, notes)


def _tin(
    key: str, stored: StoredTin, work: Geometry, site: Geometry, frame: Frame, notes: Notes
) -> TinSurface:
    label = tin_label(stored.tin.name, TIN_TABLES[key].upper())
    if stored.is_unit_guessed:
        note_guessed_unit(label, stored.given_unit, notes)
    corners_ft = stored.tin.corners * (frame.feet_per_unit, frame.feet_per_unit, 1)
    survey = TinSurface(label, corners_ft, stored.tin.made_from, HeightUnit.FEET, DECLARED)
    lidar = _surface(key, stored.lidar, work, site, frame, notes)
    return JoinedSurface(survey, lidar, site, notes) if lidar else survey


def _surface(
    key: str,
    stored: StoredSurface | None,
    work: Geometry,
    site: Geometry,
    frame: Frame,
    notes: Notes,
) -> RasterSurface | None:
    """None, too, if the work has outgrown the part that the plan keeps in full detail."""
    if stored is None:
        return None
    # Not the project's transform context: a plan measures the same whoever opens it.
    placer = placer_of(frame, QgsCoordinateTransformContext())
    in_plan, in_dem = (np.array([point]) for point in stored.pin)
    reprojection = placer.of(QgsCoordinateReferenceSystem.fromWkt(stored.crs_wkt))
    reprojection = reprojection.pinned(in_plan * frame.feet_per_unit, in_dem)
    source = DemSource(
        label=dem_label(stored.name, key.upper()),
        file=stored.file,
        crs_wkt=stored.crs_wkt,
        to_raster_crs=reprojection.to_layer,
        to_plan=reprojection.to_plan,
        unit=HeightUnit.DETECT,
        unit_parameter="Z_UNIT",
    )
    try:
        surface = RasterSurface(source, site, frame, notes)
    except InputError:
        surface = None

    def reaches(margin_ft: float) -> bool:
        if surface is None:
            return False
        window = surface.window_over(Bounds.of(work).grown(margin_ft), 2**62)
        return stored.file.has_in_full(surface.in_pixels(work.buffer(margin_ft)) & window.box)

    if not reaches(MEASURED_FT):
        notes.warn(
            say(
                "{dem} was clipped for another site or other limits than the plan now has, and "
                "was not used: pick it again.",
                dem=source.label,
            )
        )
        return None
    if surface and stored.is_unit_guessed:
        note_guessed_unit(source.label, surface.unit, notes)
    if not reaches(ROUTED_FT):
        notes.warn(
            say(
                "{dem} was clipped for a smaller site or smaller limits than the plan now has: "
                "pick it again.",
                dem=source.label,
            )
        )
    return surface


def _sources(
    job: PlanJob,
    features: list[Feature],
    surfaces: Mapping[str, RasterSurface | TinSurface],
    stored: Mapping[str, StoredSurface | StoredTin | None],
    paperwork: Paperwork,
    frame: Frame,
) -> tuple[Source, ...]:
    details: dict[str, tuple[str, str]] = {}
    for role in Role:
        own, key = [feature for feature in features if feature.role is role], TOPICS[role].key
        if own or paperwork.provenance(key).knowledge is Knowledge.GIVEN:
            details[key] = wording.counted(len(own), "feature"), checksums.of_features(own)
    for key, surface in surfaces.items():
        if isinstance(dem := stored[key], StoredTin):
            cells = [each.heights for each in dem.lidar.file.excerpts] if dem.lidar else []
            details[key] = surface_detail(surface), checksums.of_heights([dem.tin.corners, *cells])
        elif dem:
            cells = [excerpt.heights for excerpt in dem.file.excerpts]
            details[key] = (
                surface_detail(surface),
                checksums.of_heights(cells, dem.file.info, dem.pin),
            )
    file_sha256 = checksums.of_file(job.path)
    return tuple(
        Source(
            key.upper(),
            paperwork.provenance(key).source or "Drawn in the plan",
            job.path.name,
            frame.crs_name,
            detail,
            file_sha256,
            data_sha256,
        )
        for key, (detail, data_sha256) in details.items()
    )
