"""Reads a site's loose layers, surfaces and tables into a `Plan`, in feet. It calls pyproj."""

from collections.abc import Set
from dataclasses import replace

from shapely import Geometry, union_all

from ...core import wording
from ...core.analysis.graded_surface import with_graded_surface
from ...core.analysis.soil_loss.cover_schedule import spans_by_area
from ...core.analysis.soil_loss.usle import require_zone
from ...core.analysis.staging.typical_schedule import assumed_schedule_note, typical_schedule
from ...core.errors import InputError
from ...core.importers.agencies.codes import without_artificial_centrelines
from ...core.importers.feature_rows import FeatureRow
from ...core.importers.features import features_from_rows, incomplete_roles, within_road_edges
from ...core.importers.storm_pipe_status import with_storm_pipe_status
from ...core.importers.tables.construction_schedule import read_construction_schedule
from ...core.importers.tables.cover_schedule import read_cover_schedule
from ...core.importers.tables.rainfall import read_atlas14
from ...core.importers.tables.worksheet import Worksheet, read_sheet
from ...core.model import wisconsin
from ...core.model.grid import Bounds
from ...core.model.notes import Notes
from ...core.model.paperwork import Period, Task
from ...core.model.plan import Feature, InputSource, Plan
from ...core.model.roles import NONE_IF_LEFT_OUT, Role, stated_absent
from ...core.model.rules import Rules
from ...core.model.settings import Methods
from ...core.model.tiles import fills_its_box
from ...core.model.working_crs import choose_working_crs
from ...core.progress import Progress
from ...core.storage import checksums
from ...core.terrain.raster_surface import RasterSurface
from ...core.terrain.surfaces import SITE_MARGIN_FT, JoinedSurface
from ...core.terrain.tin import TinSurface
from ...core.text import message
from ...core.units import FEET_PER_MILE
from .layer_inputs import LayerInput, LayerInputs, SurfaceInput, TableInput, TinInput, VectorInput
from .layer_source import wkt_of
from .reprojection import Reprojector
from .site_reader import SiteReader, note_shapeless, rows_as_stored, rows_in_plan

MAX_SITE_MILES = 10


def read_plan(inputs: LayerInputs, progress: Progress) -> Plan:
    """Reads the site first, since it fixes the working CRS, and then whatever lies near it."""
    progress.report(0, message("Reading the layers"))
    if inputs.answers.restore_grade and inputs.proposed:
        raise regraded_and_restored()
    notes = Notes(list(inputs.warnings))
    site_layer, *others = sorted(inputs.vectors, key=lambda layer: layer.role is not Role.SITE)
    reprojector, features = read_site(site_layer, inputs, notes, progress)
    site = union_all([feature.geometry for feature in features])
    reader = SiteReader(site, reprojector, notes, progress)
    site_name = features[0].name if len(features) == 1 and features[0].name else site_layer.name
    answers = replace(
        inputs.answers,
        project_name=inputs.answers.project_name or site_name,
        county=inputs.answers.county and wisconsin.county_named(inputs.answers.county),
    )
    sources = [vector_source(site_layer, features)]

    given, unusable = {Role.SITE}, set[Role]()
    for layer in others:
        found = reader.features(layer)
        (unusable if found is None else given).add(layer.role)
        features += found or []
        sources.append(vector_source(layer, found))
        if found and layer.role in inputs.none_present:
            notes.warn(
                "{layer} was used, though {NONE_PRESENT} states that there are no {features}.",
                layer=layer.label,
                features=layer.role.value,
            )

    for raster in inputs.cover_rasters:
        found = reader.land_cover(raster)
        (unusable if found is None else given).add(Role.LAND_COVER)
        features += found or []
        sources.append(_source(raster, checksums.of_features(found or []), "land cover classes"))

    reader.note_left_out(inputs)
    incomplete = incomplete_roles(features, site, notes)
    # What is drawn outranks a statement that there is none.
    unusable, none_present = unusable | incomplete, inputs.none_present - incomplete

    surfaces = []
    for dem in (inputs.existing, inputs.proposed):
        progress.stop_if_cancelled()
        surfaces.append(surface := None if dem is None else reader.surface(dem))
        if dem and surface:
            sources.append(dem_source(dem, surface, site))
        if isinstance(dem, TinInput) and dem.lidar and isinstance(surface, JoinedSurface):
            sources.append(dem_source(dem.lidar, surface.lidar, site))

    features = with_storm_pipe_status(without_artificial_centrelines(features, notes), notes)
    known, assumed_absent = known_roles(inputs.asked, none_present, given, unusable, notes)
    plan = Plan(
        crs=reprojector.working_crs,
        features=tuple(within_road_edges(features, inputs.settings.road_width_ft)),
        known=known,
        existing=surfaces[0],
        proposed=surfaces[1],
        answers=answers,
        settings=inputs.settings,
        sources=tuple(sources),
        assumed_absent=assumed_absent,
    )
    plan = with_graded_surface(plan, notes, progress.part(0.6, 1))
    return replace(plan, input_notes=notes.frozen())


def with_calculations(plan: Plan, inputs: LayerInputs, rules: Rules) -> Plan:
    """Returns the plan with the methods, rainfall and schedules that were given."""
    methods, notes = inputs.methods, Notes()
    if path := inputs.rainfall_path:
        label = message("The file '{name}' ({RAINFALL})", name=path.name)
        methods = replace(methods, rainfall=read_atlas14(path, label, plan.crs, notes))
    if methods.ei_zone:
        require_zone(methods.ei_zone)
    periods = checked_periods(inputs.schedule, methods, rules, notes) if inputs.schedule else ()
    tasks = given_schedule(plan, inputs, notes)
    return replace(plan, methods=methods, periods=periods, tasks=tasks).with_notes(notes)


def given_schedule(plan: Plan, inputs: LayerInputs, notes: Notes) -> tuple[Task, ...] | None:
    """Returns the construction schedule that the inputs give the plan, or None if they give none.

    A start date gives a typical one, but never in place of the designer's own.
    """
    tasks = None
    if inputs.construction:
        tasks = read_construction_schedule(sheet_of(inputs.construction), notes)
    is_own = tasks or any(not task.is_assumed for task in plan.tasks or ())
    if inputs.start_date and is_own:
        notes.warn(message("{START_DATE} was not used, since the job has a schedule of its own."))
    elif inputs.start_date:
        tasks = typical_schedule(plan, inputs.start_date)
    note_assumed_schedule(tasks, notes)
    return tasks


def note_assumed_schedule(tasks: tuple[Task, ...] | None, notes: Notes) -> None:
    """Lists a typical schedule among the assumptions."""
    if sentence := assumed_schedule_note(tasks):
        notes.assume(sentence)


def regraded_and_restored() -> InputError:
    """Returns the refusal of a job that has a proposed surface, and is said to be restored."""
    return InputError(
        message(
            "The job has a proposed surface, and {RESTORE_GRADE} states that the finished ground "
            "is the existing one: turn that off, or leave out the proposed surface."
        )
    )


def checked_periods(
    table: TableInput, methods: Methods, rules: Rules, notes: Notes
) -> tuple[Period, ...]:
    """Reads a schedule of cover, and refuses a bad row while its line can still be named."""
    periods = read_cover_schedule(sheet_of(table), notes)
    spans_by_area(periods, methods, rules.factors)
    return periods


def sheet_of(table: TableInput) -> Worksheet:
    """Returns the cells of a table that was given as a file or as a layer."""
    if table.rows is None and table.path:
        return read_sheet(table.path, table.label)
    return Worksheet.from_rows(table.rows or (), table.label)


def require_plausible_site(features: list[Feature], label: str) -> None:
    """Raises if the site is empty, tiny or miles wide, as a wrong CRS makes it."""
    if not features:
        raise _empty_site(label)
    bounds = Bounds.of(*(feature.geometry for feature in features))
    if (miles := max(bounds.width_ft, bounds.height_ft) / FEET_PER_MILE) > MAX_SITE_MILES:
        raise InputError(
            "{layer} spans {miles} miles, and a site may span {max}: "
            "check its CRS, or select the one site and use 'Selected features only'.",
            layer=label,
            miles=wording.number(miles),
            max=MAX_SITE_MILES,
        )
    if sum(feature.geometry.area for feature in features) < 1:
        raise InputError("{layer} covers less than 1 sq ft: check its CRS.", layer=label)


def surface_detail(surface: RasterSurface | TinSurface) -> str:
    """Describes a surface's resolution and unit, for the report's list of sources."""
    grain = f"{wording.trimmed(surface.cell_ft)} ft cells"
    if isinstance(surface, TinSurface):
        grain = wording.counted(len(surface.corners_ft), "triangle")
    detail = f"{grain}, elevations in {surface.unit.value}, {surface.unit_basis}"
    return f"{detail}; joined to a DEM" if isinstance(surface, JoinedSurface) else detail


def known_roles(
    asked: Set[Role], none_present: Set[Role], given: set[Role], unusable: set[Role], notes: Notes
) -> tuple[frozenset[Role], frozenset[Role]]:
    """Returns the roles whose features are all known, and those of them that are so by default.

    A role is known if it has a usable layer, is stated to have none, or has none by default. The
    last two go in the notes.
    """
    left_out = [role for role in NONE_IF_LEFT_OUT if role not in given | unusable | none_present]
    if assumed := [role.value for role in left_out if role in asked]:
        notes.assume(
            "There are no {features}, since no layer of them was given.",
            features=wording.listed(assumed, "or"),
        )
    if stated := none_present - given:
        notes.assume(stated_absent(stated))
    return frozenset((given - unusable) | none_present | set(left_out)), frozenset(left_out)


def vector_source(layer: VectorInput, found: list[Feature] | None) -> InputSource:
    """Records a layer for the report, with checksums of its file and of the features used."""
    used = (
        "far from the site; not used" if found is None else wording.counted(len(found), "feature")
    )
    return _source(layer, checksums.of_features(found or []), used, layer.remark)


def dem_source(
    dem: SurfaceInput, surface: RasterSurface | TinSurface, site: Geometry
) -> InputSource:
    """Records a surface for the report, with checksums of its file and of the elevations used."""
    if isinstance(surface, TinSurface):
        return _source(dem, checksums.of_elevations([surface.corners_ft]), surface_detail(surface))
    # With the margin, these are the cells that the measurements go on to use.
    cells = surface.cells_over(site, 0 if fills_its_box(site, 0, cell_ft=1) else SITE_MARGIN_FT)
    digest = checksums.of_elevations([cells.feet], *cells.grid.grids)
    return _source(dem, digest, surface_detail(surface))


def _source(layer: LayerInput, data_sha256: str, *details: str) -> InputSource:
    return InputSource(
        parameter=layer.parameter,
        layer=layer.name,
        file=layer.path.name if layer.path else "",
        crs=layer.crs.description() or layer.crs.authid() or "none",
        detail=", ".join(filter(None, details)),
        file_sha256=checksums.of_file(layer.path),
        data_sha256=data_sha256,
    )


def read_site(
    layer: VectorInput, inputs: LayerInputs, notes: Notes, progress: Progress
) -> tuple[Reprojector, list[Feature]]:
    """Returns the way into the working CRS that a site's layer fixes, and the site's features."""
    rows = list(rows_as_stored(layer, progress))
    if not rows:
        raise _empty_site(layer.label)
    reprojector = reprojector_at(layer, rows, inputs, notes)
    note_shapeless(layer, notes)
    rows = rows_in_plan(rows, layer, reprojector.of(layer.crs))
    features = features_from_rows(rows, layer.role, layer.name, layer.label, notes)
    require_plausible_site(features, layer.label)
    return reprojector, features


def reprojector_at(
    layer: VectorInput, rows: list[FeatureRow], inputs: LayerInputs, notes: Notes
) -> Reprojector:
    """Returns the way into a CRS that is true to scale where a layer's rows lie."""
    layer.require_crs()
    west, south, east, north = Bounds.of(*(row.geometry for row in rows))
    working_crs = choose_working_crs(
        wkt_of(layer.crs), (west + east) / 2, (south + north) / 2, layer.label
    )
    if working_crs.is_local:
        notes.assume(
            "The site's CRS, {crs}, is not true to scale here, so everything was measured in a "
            "projection centred on the site.",
            crs=layer.crs.description(),
        )
    return Reprojector(working_crs, layer.crs, inputs.transform_context)


def _empty_site(label: str) -> InputError:
    return InputError(
        "{layer} is empty: draw the site's boundary, or clear its filter or selection.", layer=label
    )
