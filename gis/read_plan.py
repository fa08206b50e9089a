"""Makes a `Plan` of a job's layers. Call it through `worker`."""

from dataclasses import replace

from qgis.core import Qgis
from shapely import Geometry, union_all

from ..core import wording
from ..core.errors import InputError
from ..core.formats.dem import DemSource, RasterSurface
from ..core.formats.features import Row, features_from
from ..core.model import wisconsin
from ..core.model.frame import Frame, choose_frame
from ..core.model.grid import Bounds
from ..core.model.notes import Notes
from ..core.model.plan import Feature, Plan, Source
from ..core.model.roles import NONE_IF_LEFT_OUT, Role
from ..core.progress import Progress
from ..core.units import FEET_PER_MILE
from .job import Job, LayerInput, RasterInput, VectorInput
from .read_vectors import in_plan, rows_as_stored, rows_near
from .reprojection import Reprojection

WIDEST_SITE_MILES = 10


def read_plan(job: Job, progress: Progress) -> Plan:
    progress.reach(0, "Reading the layers")
    notes = Notes()
    site_layer = next(layer for layer in job.vectors if layer.role is Role.SITE)
    frame, features = _read_site(site_layer, job, notes, progress)
    site = union_all([feature.geometry for feature in features])
    answers = replace(
        job.answers,
        project_name=job.answers.project_name or _site_name(features, site_layer),
        county=job.answers.county and wisconsin.county_named(job.answers.county),
    )
    sources = [_source(site_layer, wording.counted(len(features), "feature"), site_layer.remark)]

    given, unusable = {Role.SITE}, set()
    for layer in job.vectors:
        if layer is site_layer:
            continue
        reprojection = Reprojection(layer.crs, frame, job.transform_context)
        rows = rows_near(layer, Bounds.of(site), reprojection, notes, progress)
        (unusable if rows is None else given).add(layer.role)
        found = _features(rows or [], layer, notes)
        features += found
        detail = (
            "far from the site; not used"
            if rows is None
            else wording.counted(len(found), "feature")
        )
        sources.append(_source(layer, detail, layer.remark))
        if found and layer.role in job.none_present:
            notes.warn(
                f"{layer.label} was used, though NONE_PRESENT states that there are no {layer.role.value}."
            )

    surfaces = []
    for dem in (job.existing, job.proposed):
        progress.stop_if_cancelled()
        surface = None if dem is None else _surface(dem, site, frame, job, notes)
        surfaces.append(surface)
        if dem and surface:
            cells = f"{wording.trimmed(surface.cell_ft)} ft cells"
            sources.append(
                _source(dem, cells, f"heights in {surface.unit.value}, {surface.unit_basis}")
            )

    known = _known_roles(job, given, unusable, notes)
    existing, proposed = surfaces
    return Plan(
        frame,
        tuple(features),
        known,
        existing,
        proposed,
        answers,
        job.settings,
        tuple(sources),
        notes,
    )


def _read_site(
    layer: VectorInput, job: Job, notes: Notes, progress: Progress
) -> tuple[Frame, list[Feature]]:
    rows = list(rows_as_stored(layer, progress))
    if not rows:
        raise InputError(
            f"{layer.label} is empty: draw the site's boundary, or clear its filter or selection."
        )
    layer.require_crs()
    centre = Bounds.of(*(row.geometry for row in rows))
    x, y = (centre.west + centre.east) / 2, (centre.south + centre.north) / 2
    frame = choose_frame(layer.crs.toWkt(Qgis.CrsWktVariant.Preferred), x, y, layer.label)
    if frame.is_local:
        notes.assume(
            f"The site's CRS, {layer.crs.description()}, is not true to scale here, so everything "
            "was measured in a projection centred on the site."
        )
    features = _features(
        in_plan(rows, layer, Reprojection(layer.crs, frame, job.transform_context)), layer, notes
    )
    bounds = Bounds.of(*(feature.geometry for feature in features))
    if (miles := max(bounds.width_ft, bounds.height_ft) / FEET_PER_MILE) > WIDEST_SITE_MILES:
        raise InputError(
            f"{layer.label} spans {wording.number(miles)} miles, and a site may span "
            f"{WIDEST_SITE_MILES}: check its CRS, or select the one site and use 'Selected features only'."
        )
    if sum(feature.geometry.area for feature in features) < 1:
        raise InputError(f"{layer.label} covers less than 1 sq ft: check its CRS.")
    return frame, features


def _features(rows: list[Row], layer: VectorInput, notes: Notes) -> list[Feature]:
    return features_from(rows, layer.role, layer.name, layer.label, notes)


def _site_name(features: list[Feature], layer: VectorInput) -> str:
    return features[0].name if len(features) == 1 and features[0].name else layer.name


def _surface(
    dem: RasterInput, site: Geometry, frame: Frame, job: Job, notes: Notes
) -> RasterSurface:
    dem.require_crs()
    reprojection = Reprojection(dem.crs, frame, job.transform_context)
    source = DemSource(
        label=f"The DEM '{dem.name}' ({dem.parameter})",
        path=dem.gdal_source,
        crs_wkt=dem.crs.toWkt(Qgis.CrsWktVariant.Preferred),
        layer_nodata=dem.layer_nodata,
        to_raster_crs=reprojection.to_layer,
        to_plan=reprojection.to_plan,
        unit=dem.unit,
        unit_parameter=dem.unit_parameter,
    )
    return RasterSurface(source, site, frame, notes)


def _known_roles(job: Job, given: set[Role], unusable: set[Role], notes: Notes) -> frozenset[Role]:
    left_out = [role for role in NONE_IF_LEFT_OUT if role not in given | unusable]
    if assumed := [role.value for role in left_out if role in job.asked]:
        notes.assume(
            f"There are no {wording.listed(assumed, 'or')}, since no layer of them was given."
        )
    if stated := [role.value for role in Role if role in job.none_present - given]:
        notes.assume(
            f"There are no {wording.listed(stated, 'or')} near the site, as the user states."
        )
    return frozenset((given - unusable) | job.none_present | set(left_out))


def _source(layer: LayerInput, *details: str) -> Source:
    crs = layer.crs.description() or layer.crs.authid() or "none"
    file = layer.path.name if layer.path else ""
    return Source(layer.parameter, layer.name, file, crs, ", ".join(filter(None, details)))
