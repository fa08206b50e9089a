"""Gathers what a plan file keeps of a job: its sources, and excerpts of its surfaces."""

from dataclasses import replace

import numpy as np
import shapely

from ..core.errors import InputError
from ..core.formats.dem import RasterSurface
from ..core.formats.excerpts import ExcerptedDem, excerpts_of
from ..core.formats.height_unit import GUESSED
from ..core.formats.left_out import incomplete_roles
from ..core.formats.plan_file.contents import Contents
from ..core.formats.plan_file.raster_tables import StoredSurface
from ..core.formats.plan_file.tin_tables import StoredTin
from ..core.formats.tin_table import UNITS
from ..core.measure.joined_ground import JoinedSurface
from ..core.measure.survey import Survey
from ..core.model.answers import HeightUnit
from ..core.model.paperwork import Knowledge, Paperwork, Provenance
from ..core.model.plan import Plan
from ..core.model.roles import Role
from ..core.model.rules import Rules
from ..core.model.tin import Tin
from ..core.model.tin_surface import TinSurface
from ..core.model.topics import EXISTING_DEM, PROPOSED_DEM, TOPICS, USGS_MAP
from ..core.progress import Progress
from ..core.text import say
from .job import Job, LayerInput, SurfaceInput, layers_of_ground
from .usgs_map import take_usgs_map


def contents_of(plan: Plan, rules: Rules, job: Job, progress: Progress) -> Contents:
    provenances = {TOPICS[role].key: _provenance(role, plan, job) for role in roles_given(job)}
    for role in incomplete_roles(plan.features, plan.site, plan.notes) - plan.known:
        source = Provenance(Knowledge.INCOMPLETE, job.unread.get(role, ""))
        provenances.setdefault(TOPICS[role].key, source)
    surfaces: dict[str, StoredSurface | StoredTin] = {}
    if job.existing or job.proposed:
        # Measuring refuses a wrong surface now, and shows how much of a right one is needed.
        Survey(plan, rules, progress.part(0, 0.8)).measure_ground()
    for key, dem, surface in (
        (EXISTING_DEM, job.existing, plan.existing),
        (PROPOSED_DEM, job.proposed, plan.proposed),
    ):
        if dem is None:
            continue
        progress.reach(0.8, say("Clipping the surfaces"))
        provenances[key] = _merged([layer.provenance for layer in layers_of_ground(dem)])
        if isinstance(surface, TinSurface):
            surfaces[key] = _stored_tin(dem, surface, plan)
        elif isinstance(surface, RasterSurface):
            surfaces[key] = _stored_dem(dem, surface, plan)
    taken = None
    if job.usgs:
        progress.reach(0.9, say("Copying the USGS map"))
        taken = take_usgs_map(job.usgs, plan, job.transform_context, progress)
        provenances[USGS_MAP] = taken.provenance
    return Contents(
        plan,
        roles_given(job),
        Paperwork(provenances=provenances),
        surfaces,
        taken.picture if taken else None,
    )


def roles_given(job: Job) -> list[Role]:
    return [role for role in Role if role in job.none_present or _given(role, job)]


def _given(role: Role, job: Job) -> list[LayerInput]:
    rasters = job.cover_rasters if role is Role.LAND_COVER else ()
    return [*(layer for layer in job.vectors if layer.role is role), *rasters]


def _provenance(role: Role, plan: Plan, job: Job) -> Provenance:
    given = [layer.provenance for layer in _given(role, job)]
    if not given:
        return Provenance(Knowledge.NONE)
    return _merged(given, Knowledge.GIVEN if role in plan.known else Knowledge.INCOMPLETE)


def _merged(given: list[Provenance], knowledge: Knowledge = Knowledge.GIVEN) -> Provenance:
    return Provenance(
        knowledge,
        "; ".join(dict.fromkeys(each.source for each in given)),
        "; ".join(dict.fromkeys(each.dated for each in given if each.dated)),
    )


def _stored_tin(given: SurfaceInput, surface: TinSurface, plan: Plan) -> StoredTin:
    frame = plan.frame
    corners = surface.corners_ft / (frame.feet_per_unit, frame.feet_per_unit, 1)
    tin = Tin(given.name, corners, frame.crs_wkt, HeightUnit.FEET, surface.made_from)
    lidar = None
    if isinstance(surface, JoinedSurface):
        lidar = _stored_dem(layers_of_ground(given)[-1], surface.lidar, plan)
    return StoredTin(tin, surface.unit, surface.unit_basis == GUESSED, lidar)


def _stored_dem(dem: SurfaceInput, surface: RasterSurface, plan: Plan) -> StoredSurface:
    info = replace(surface.source.file.info, unit=UNITS[surface.unit])
    if info.geotransform[1] < 0 or info.geotransform[2] or info.geotransform[4]:
        raise InputError(
            say(
                "{dem} has a turned grid, which a plan file cannot hold: make it north-up with "
                "Raster > Projections > Warp, resampling bilinearly.",
                dem=surface.label,
            )
        )
    centre = shapely.get_coordinates(plan.site.centroid)
    (x, y), (dem_x, dem_y) = np.vstack(
        [centre / plan.frame.feet_per_unit, surface.source.to_raster_crs(centre)]
    ).tolist()
    excerpted = ExcerptedDem(info, excerpts_of(surface, plan))
    return StoredSurface(
        dem.name,
        excerpted,
        surface.source.crs_wkt,
        ((x, y), (dem_x, dem_y)),
        surface.unit_basis == GUESSED,
    )
