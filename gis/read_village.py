"""Reads the village's layers near one site. Call it through `on_python_thread`."""

from dataclasses import replace

from ..core.checks.desk.discrepancies import VillageData
from ..core.errors import MissesSiteError
from ..core.formats.agencies.rows import with_centrelines_settled
from ..core.formats.features import features_from, told_apart
from ..core.measure.surfaces import share_covered
from ..core.model.grid import Bounds
from ..core.model.plan import Feature, Plan, Source
from ..core.model.roles import Role
from ..core.model.surface import Surface
from ..core.progress import Progress
from ..core.text import say
from .crossing import Crossing
from .job import Job, SurfaceInput, VectorInput
from .read_plan import dem_source, features_near, read_surface, vector_source
from .read_plan_file import placer_of
from .read_vectors import in_plan, note_shapeless, rows_as_stored
from .reprojection import Placer


def read_village(job: Job, plan: Plan, progress: Progress) -> VillageData:
    progress.reach(0, say("Reading the village's layers"))
    placer = placer_of(plan.frame, job.transform_context)
    features, sources, given, unusable = [], [], set[Role](), set[Role]()
    has_data = set[Role]()
    for layer in job.vectors:
        found = (
            _parcels(layer, plan, placer, progress)
            if layer.role is Role.PARCELS
            else features_near(layer, plan.site, placer, plan.notes, progress)
        )
        given.add(layer.role)
        if found is None:
            unusable.add(layer.role)
        if found or next(rows_as_stored(layer, progress), None):
            has_data.add(layer.role)
        features += found or []
        sources.append(vector_source(layer, found))
    ground = None
    if job.existing and (read := _ground(job.existing, plan, placer, progress)):
        ground, source = read
        sources.append(source)
    is_off_parcels = Role.PARCELS in has_data and not any(
        each.role is Role.PARCELS and each.geometry.intersects(plan.site) for each in features
    )
    # A mile with no wetland proves nothing, but roads, soils and ground are everywhere.
    is_telling = bool(job.existing or has_data & (unusable | {Role.ROADS, Role.SOILS}))
    is_far = is_telling and not (features or ground)
    return VillageData(
        features=told_apart(with_centrelines_settled(features, plan.notes)),
        given=frozenset(given),
        # Where the plan is misplaced, that a layer has nothing near it proves nothing.
        known=frozenset(() if is_off_parcels or is_far else given - unusable),
        ground=ground,
        sources=tuple(replace(each, layer=f"The village's {each.layer}") for each in sources),
        from_crs=lambda wkt: Crossing(plan.frame, wkt, job.transform_context).points.to_plan,
        is_off_parcels=is_off_parcels,
        is_far=is_far,
    )


def _parcels(layer: VectorInput, plan: Plan, placer: Placer, progress: Progress) -> list[Feature]:
    """Only those at the site, since a town has thousands within a mile."""
    if next(rows_as_stored(layer, progress), None) is None:
        return []
    layer.require_crs()
    note_shapeless(layer, plan.notes)
    reprojection = placer.of(layer.crs)
    if (near := reprojection.rectangle(Bounds.of(plan.site).grown(10))) is None:
        return []
    rows = in_plan(list(rows_as_stored(layer, progress, near)), layer, reprojection)
    return features_from(rows, layer.role, layer.name, layer.label, plan.notes)


def _ground(
    dem: SurfaceInput, plan: Plan, placer: Placer, progress: Progress
) -> tuple[Surface, Source] | None:
    """None if it misses this site, which need not stop a review."""
    try:
        surface = read_surface(dem, plan.site, placer, plan.notes, progress)
        if share_covered(plan.site, surface):
            return surface, dem_source(dem, surface, plan.site)
    except MissesSiteError:
        pass
    plan.notes.warn(
        say("The village's DEM has no heights on the site, and was not used: check its CRS.")
    )
    return None
