"""Makes a `Plan` of a job's layers. Call it through `on_python_thread`."""

from collections.abc import Set
from dataclasses import replace

from shapely import Geometry, union_all

from ..core import wording
from ..core.errors import InputError
from ..core.formats import checksums
from ..core.formats.agencies.rows import with_centrelines_settled
from ..core.formats.dem import DemSource, RasterSurface
from ..core.formats.dem_file import DemFile
from ..core.formats.features import features_from, within_road_edges
from ..core.formats.left_out import incomplete_roles
from ..core.measure.joined_ground import JoinedSurface
from ..core.measure.surfaces import MARGIN_FT
from ..core.model import wisconsin
from ..core.model.frame import choose_frame
from ..core.model.grid import Bounds
from ..core.model.notes import Notes
from ..core.model.plan import Feature, Plan, Source
from ..core.model.roles import NONE_IF_LEFT_OUT, Role, stated_absent
from ..core.model.tiles import fills_its_box
from ..core.model.tin_surface import TinSurface
from ..core.progress import Progress
from ..core.text import say
from ..core.units import FEET_PER_MILE
from .job import Job, LayerInput, RasterInput, SurfaceInput, TinInput, VectorInput
from .layer_source import wkt_of
from .read_nlcd import nlcd_features
from .read_tin import read_tin
from .read_vectors import in_plan, note_left_out, note_shapeless, rows_as_stored, rows_near
from .reprojection import Placer

WIDEST_SITE_MILES = 10


def read_plan(job: Job, progress: Progress) -> Plan:
    progress.reach(0, say("Reading the layers"))
    notes = Notes(list(job.remarks))
    site_layer, *others = sorted(job.vectors, key=lambda layer: layer.role is not Role.SITE)
    placer, features = _read_site(site_layer, job, notes, progress)
    site = union_all([feature.geometry for feature in features])
    answers = replace(
        job.answers,
        project_name=job.answers.project_name or _site_name(features, site_layer),
        county=job.answers.county and wisconsin.county_named(job.answers.county),
    )
    sources = [vector_source(site_layer, features)]

    given, unusable = {Role.SITE}, set[Role]()
    for layer in others:
        found = features_near(layer, site, placer, notes, progress)
        (unusable if found is None else given).add(layer.role)
        features += found or []
        sources.append(vector_source(layer, found))
        if found and layer.role in job.none_present:
            notes.warn(
                say(
                    "{layer} was used, though NONE_PRESENT states that there are no {features}.",
                    layer=layer.label,
                    features=layer.role.value,
                )
            )

    for raster in job.cover_rasters:
        found = nlcd_features(raster, site, placer, notes, progress)
        (unusable if found is None else given).add(Role.LAND_COVER)
        features += found or []
        sources.append(_source(raster, checksums.of_features(found or []), "land cover classes"))

    note_left_out(job, site, placer, notes, progress)
    unusable |= incomplete_roles(features, site, notes)

    surfaces = []
    for dem in (job.existing, job.proposed):
        progress.stop_if_cancelled()
        surface = None if dem is None else read_surface(dem, site, placer, notes, progress)
        surfaces.append(surface)
        if dem and surface:
            sources.append(dem_source(dem, surface, site))
        if isinstance(dem, TinInput) and dem.lidar and isinstance(surface, JoinedSurface):
            sources.append(dem_source(dem.lidar, surface.lidar, site))

    features = with_centrelines_settled(features, notes)
    return Plan(
        frame=placer.frame,
        features=tuple(within_road_edges(features, job.settings.road_width_ft)),
        known=known_roles(job.asked, job.none_present, given, unusable, notes),
        existing=surfaces[0],
        proposed=surfaces[1],
        answers=answers,
        settings=job.settings,
        sources=tuple(sources),
        notes=notes,
    )


def features_near(
    layer: VectorInput, site: Geometry, placer: Placer, notes: Notes, progress: Progress
) -> list[Feature] | None:
    """None if the layer lies so far away that it says nothing about the site."""
    rows = rows_near(layer, Bounds.of(site), placer, notes, progress)
    return None if rows is None else features_from(rows, layer.role, layer.name, layer.label, notes)


def _read_site(
    layer: VectorInput, job: Job, notes: Notes, progress: Progress
) -> tuple[Placer, list[Feature]]:
    rows = list(rows_as_stored(layer, progress))
    if not rows:
        raise _empty_site(layer.label)
    layer.require_crs()
    note_shapeless(layer, notes)
    west, south, east, north = Bounds.of(*(row.geometry for row in rows))
    frame = choose_frame(wkt_of(layer.crs), (west + east) / 2, (south + north) / 2, layer.label)
    if frame.is_local:
        notes.assume(
            say(
                "The site's CRS, {crs}, is not true to scale here, so everything was measured in a "
                "projection centred on the site.",
                crs=layer.crs.description(),
            )
        )
    placer = Placer(frame, layer.crs, job.transform_context)
    rows = in_plan(rows, layer, placer.of(layer.crs))
    features = features_from(rows, layer.role, layer.name, layer.label, notes)
    require_plausible_site(features, layer.label)
    return placer, features


def require_plausible_site(features: list[Feature], label: str) -> None:
    if not features:
        raise _empty_site(label)
    bounds = Bounds.of(*(feature.geometry for feature in features))
    if (miles := max(bounds.width_ft, bounds.height_ft) / FEET_PER_MILE) > WIDEST_SITE_MILES:
        raise InputError(
            say(
                "{layer} spans {miles} miles, and a site may span {most}: "
                "check its CRS, or select the one site and use 'Selected features only'.",
                layer=label,
                miles=wording.number(miles),
                most=WIDEST_SITE_MILES,
            )
        )
    if sum(feature.geometry.area for feature in features) < 1:
        raise InputError(say("{layer} covers less than 1 sq ft: check its CRS.", layer=label))


def _empty_site(label: str) -> InputError:
    return InputError(
        say(
            "{layer} is empty: draw the site's boundary, or clear its filter or selection.",
            layer=label,
        )
    )


def _site_name(features: list[Feature], layer: VectorInput) -> str:
    return features[0].name if len(features) == 1 and features[0].name else layer.name


def read_surface(
    dem: SurfaceInput, site: Geometry, placer: Placer, notes: Notes, progress: Progress
) -> RasterSurface | TinSurface:
    if isinstance(dem, TinInput):
        survey = read_tin(dem, site, placer, notes, progress)
        if dem.lidar is None:
            return survey
        return JoinedSurface(
            survey, _read_dem(dem.lidar, site, placer, notes, progress), site, notes
        )
    return _read_dem(dem, site, placer, notes, progress)


def _read_dem(
    dem: RasterInput, site: Geometry, placer: Placer, notes: Notes, progress: Progress
) -> RasterSurface:
    dem.require_crs()
    reprojection = placer.of(dem.crs)
    label = dem_label(dem.name, dem.parameter)
    source = DemSource(
        label=label,
        file=DemFile(dem.gdal_source, label, dem.layer_nodata, notes, progress),
        crs_wkt=wkt_of(dem.crs),
        to_raster_crs=reprojection.to_layer,
        to_plan=reprojection.to_plan,
        unit=dem.unit,
        unit_parameter=dem.unit_parameter,
    )
    return RasterSurface(source, site, placer.frame, notes)


def dem_label(name: str, parameter: str) -> str:
    return say("The DEM '{name}' ({parameter})", name=name, parameter=parameter)


def surface_detail(surface: RasterSurface | TinSurface) -> str:
    grain = f"{wording.trimmed(surface.cell_ft)} ft cells"
    if isinstance(surface, TinSurface):
        grain = wording.counted(len(surface.corners_ft), "triangle")
    detail = f"{grain}, heights in {surface.unit.value}, {surface.unit_basis}"
    return f"{detail}; joined to a DEM" if isinstance(surface, JoinedSurface) else detail


def known_roles(
    asked: Set[Role], none_present: Set[Role], given: set[Role], unusable: set[Role], notes: Notes
) -> frozenset[Role]:
    left_out = [role for role in NONE_IF_LEFT_OUT if role not in given | unusable | none_present]
    if assumed := [role.value for role in left_out if role in asked]:
        notes.assume(
            say(
                "There are no {features}, since no layer of them was given.",
                features=wording.listed(assumed, "or"),
            )
        )
    if stated := none_present - given:
        notes.assume(stated_absent(stated))
    return frozenset((given - unusable) | none_present | set(left_out))


def vector_source(layer: VectorInput, found: list[Feature] | None) -> Source:
    used = (
        "far from the site; not used" if found is None else wording.counted(len(found), "feature")
    )
    return _source(layer, checksums.of_features(found or []), used, layer.remark)


def dem_source(dem: SurfaceInput, surface: RasterSurface | TinSurface, site: Geometry) -> Source:
    if isinstance(surface, TinSurface):
        return _source(dem, checksums.of_heights([surface.corners_ft]), surface_detail(surface))
    # With the margin, these are the cells that the measurements go on to use.
    heights = surface.cells_over(site, 0 if fills_its_box(site, 0, cell_ft=1) else MARGIN_FT)
    digest = checksums.of_heights([heights.feet], *heights.grid.grids)
    return _source(dem, digest, surface_detail(surface))


def _source(layer: LayerInput, data_sha256: str, *details: str) -> Source:
    return Source(
        parameter=layer.parameter,
        layer=layer.name,
        file=layer.path.name if layer.path else "",
        crs=layer.crs.description() or layer.crs.authid() or "none",
        detail=", ".join(filter(None, details)),
        file_sha256=checksums.of_file(layer.path),
        data_sha256=data_sha256,
    )
