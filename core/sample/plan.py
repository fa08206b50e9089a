"""The sample as a plan that a designer has nearly finished."""

from datetime import date

import numpy as np
from shapely import affinity

from ..importers.feature_rows import FeatureRow
from ..importers.features import features_from_rows
from ..model.layers import EXISTING_DEM, LAYERS, PROPOSED_DEM, RASTER_TITLES
from ..model.notes import Notes
from ..model.paperwork import Contact, Knowledge, Paperwork, Party, Provenance, Task
from ..model.plan import Plan
from ..model.roles import Role
from ..progress import Progress
from ..storage.dem_excerpts import Excerpt, ExcerptedDem
from ..storage.plan_file.saving import PlanContents
from ..storage.plan_file.surfaces import StoredDem
from ..terrain.raster import RasterWindow
from .files import ORIGIN, dem_info, sample_crs, sample_ground
from .layers import NAME, plan_only_layers, sample_layers, sample_periods

SCHEDULE = (
    ("permit", "04-12", "04-12"),
    ("controls", "04-19", "04-23"),
    ("cropland", "04-26", "04-30"),
    ("clearing", "04-26", "05-07"),
    ("rough_grading", "05-10", "06-04"),
    ("utilities", "06-07", "08-27"),
    ("building", "06-14", "09-10"),
    ("final_grading", "09-07", "09-14"),
    ("stabilization", "09-14", "09-17"),
    ("removal", "10-29", "10-29"),
)
STATEMENTS = {
    "stabilization": "Seed with turf grass and a nurse crop of annual rye, and mulch with anchored "
    "straw. Water for four weeks, and reseed bare patches.",
    "maintenance": "Clear sediment from fences and ditch checks at half their height. Add stone to "
    "the tracking pad when its voids fill.",
    "site": "The site is a crop field that falls toward Heron Creek. The work is one commercial "
    "building with its parking lot and drive, a grassed swale and a wet pond.",
    "staging": "The work is done in one phase. The pond is dug first and serves as the sediment "
    "basin. Ground is stripped only as the grading reaches it.",
    "terrain": "The building stands on the middle of the slope, where cut and fill are least. The "
    "swale follows the natural fall toward the creek.",
    "vegetation": "The limits are staked before clearing. Equipment keeps inside them, and lawn "
    "areas are loosened to 6 in before topsoil is spread.",
    "prevention": "A diversion keeps upslope runoff off bare soil. Finished banks and the swale "
    "are matted as soon as they are shaped.",
    "dewatering": "Water from trenches is pumped through a filter bag on level, grassed ground. "
    "Pumping stops if the discharge is cloudy or begins to scour.",
    "dust": "Haul routes are watered in dry weather, and grading stops in high wind.",
    "topsoil": "Topsoil is stripped and piled on the site, then spread 4 in deep on all ground to "
    "be seeded. Any shortfall is imported.",
    "waste": "Waste goes into covered containers, which are emptied weekly. Unused materials are "
    "recycled or hauled away.",
    "clean_up": "Quarry Road is scraped and swept by the end of each workday. It is not flushed.",
    "removal": "Once the grass is established, the owner asks for the village's approval. The "
    "contractor then removes the temporary controls, and seeds the ground that they leave bare.",
    "chemicals": "Fuel and chemicals are stored under cover, away from the swale, with a spill "
    "kit. Concrete trucks wash out at their own plant.",
    "matrix": "The mats are to be chosen from WisDOT's slope and channel matrices, by the slopes "
    "and lengths on the proposed site map.",
}


def sample_contents(progress: Progress) -> PlanContents:
    """Returns all that the sample's plan file holds, with its work scheduled for next year."""
    crs, notes, today = sample_crs(), Notes(), date.today()
    layers = {layer.role: layer.rows for layer in sample_layers()} | plan_only_layers(
        today.year + 1
    )
    features = []
    for role, shapes in layers.items():
        rows = [
            FeatureRow(
                str(n), affinity.translate(shape, *ORIGIN), {k: str(v) for k, v in values.items()}
            )
            for n, (shape, values) in enumerate(shapes, start=1)
        ]
        features += features_from_rows(rows, role, "Sample", "The sample", notes)
    surfaces = {}
    for key, (elevations_ft, bounds) in zip(
        (EXISTING_DEM, PROPOSED_DEM), sample_ground(progress), strict=True
    ):
        info = dem_info(elevations_ft, bounds)
        whole = ExcerptedDem(
            info, [Excerpt(RasterWindow(0, 0, info.shape), elevations_ft.astype(np.float32))]
        )
        surfaces[key] = StoredDem(RASTER_TITLES[key], whole, crs.crs_wkt, (ORIGIN, ORIGIN))
    plan = Plan(crs, tuple(features), frozenset(layers))
    return PlanContents(plan, list(layers), _paperwork(list(layers), today), surfaces)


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
        LAYERS[r].key: invented("county map" if r in mapped else "survey") for r in roles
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
