"""The sample as a plan that a designer has nearly finished."""

from datetime import date

import numpy as np
from shapely import affinity

from ..formats.excerpts import Excerpt, ExcerptedDem
from ..formats.features import Row, features_from
from ..formats.plan_file.contents import Contents
from ..formats.plan_file.raster_tables import StoredSurface
from ..formats.raster import Window
from ..model.notes import Notes
from ..model.paperwork import Contact, Knowledge, Paperwork, Party, Provenance, Task
from ..model.plan import Plan
from ..model.roles import Role
from ..model.topics import EXISTING_DEM, PROPOSED_DEM, RASTER_TITLES, TOPICS
from ..progress import Progress
from .drafting import drafted_layers, sample_periods
from .files import ORIGIN, dem_info, sample_frame, sample_ground
from .layers import NAME, sample_layers

SCHEDULE = (
    ("controls", "04-19", "04-23"),
    ("clearing", "04-26", "05-07"),
    ("rough_grading", "05-10", "06-04"),
    ("utilities", "06-07", "06-25"),
    ("building", "06-14", "09-10"),
    ("final_grading", "09-07", "09-14"),
    ("stabilization", "09-14", "09-17"),
    ("removal", "10-25", "10-29"),
)
STATEMENTS = {
    "stabilization": "Seed with turf grass and a nurse crop of annual rye, and mulch with anchored "
    "straw. Water for four weeks, and reseed bare patches.",
    "maintenance": "Clear sediment from fences and ditch checks at half their height. Add stone to "
    "the tracking pad when its voids fill.",
}


def sample_contents(progress: Progress) -> Contents:
    frame, notes, today = sample_frame(), Notes(), date.today()
    layers = {layer.role: layer.rows for layer in sample_layers()} | drafted_layers(today.year + 1)
    features = []
    for role, shapes in layers.items():
        rows = [
            Row(str(n), affinity.translate(shape, *ORIGIN), {k: str(v) for k, v in values.items()})
            for n, (shape, values) in enumerate(shapes, start=1)
        ]
        features += features_from(rows, role, "Sample", "The sample", notes)
    surfaces = {}
    for key, (heights_ft, bounds) in zip(
        (EXISTING_DEM, PROPOSED_DEM), sample_ground(progress), strict=True
    ):
        info = dem_info(heights_ft, bounds)
        whole = ExcerptedDem(
            info, [Excerpt(Window(0, 0, info.shape), heights_ft.astype(np.float32))]
        )
        surfaces[key] = StoredSurface(RASTER_TITLES[key], whole, frame.crs_wkt, (ORIGIN, ORIGIN))
    plan = Plan(frame, tuple(features), frozenset(layers))
    return Contents(plan, list(layers), _paperwork(list(layers), today), surfaces)


def _paperwork(roles: list[Role], today: date) -> Paperwork:
    def invented(what: str) -> Provenance:
        return Provenance(Knowledge.GIVEN, f"Invented {what}", str(today.year))

    def day(text: str) -> date:
        return date.fromisoformat(f"{today.year + 1}-{text}")

    def firm(company: str, name: str, number: int) -> Contact:
        address = f"{number} Example Street, Dane County, WI"
        return Contact(company, name, address, f"608-555-01{number}", f"office{number}@example.com")

    mapped = (
        Role.HYDROGRAPHY,
        Role.WETLANDS,
        Role.FLOODPLAINS,
        Role.PARCELS,
        Role.LAND_COVER,
        Role.SOILS,
    )
    provenances = {
        TOPICS[r].key: invented("county map" if r in mapped else "survey") for r in roles
    }
    provenances |= {EXISTING_DEM: invented("lidar"), PROPOSED_DEM: invented("grading design")}
    return Paperwork(
        facts={
            "project_name": NAME,
            "address": "Quarry Road",
            "county": "Dane",
            "job_number": "S-001",
            "plan_date": today.isoformat(),
            "status": "Not for construction",
            "vertical_datum": "NAVD 88",
            "receiving_water": "Heron Creek",
        },
        statements=STATEMENTS,
        contacts={
            Party.OWNER: firm("Sample Owner LLC", "", 10),
            Party.ENGINEER: firm("Sample Engineering", "Project engineer", 20),
            Party.INSTALLER: firm("Sample Excavating", "Site foreman", 30),
        },
        schedule=tuple(
            Task(key, "1", key, "", day(start), day(end)) for key, start, end in SCHEDULE
        ),
        periods=sample_periods(today.year + 1),
        provenances=provenances | {"corridors": Provenance(Knowledge.NONE)},
    )
