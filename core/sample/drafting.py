"""What the sample's plan shows besides the layers that a review measures, in the same feet."""

from datetime import date
from typing import Any

from shapely import Geometry, LineString, Point, Polygon, box

from ..model.periods import END, Period
from ..model.roles import Role
from . import terrain
from .layers import SITE, rounded

Rows = list[tuple[Geometry, dict[str, Any]]]


def drafted_layers(year: int) -> dict[Role, Rows]:
    parking = box(240, 258, 480, 294).union(terrain.DRIVE.buffer(12, cap_style="square"))
    woods = rounded([(450, 430), (440, 700), (720, 760), (790, 560), (740, 400), (600, 370)], 50)
    meadow = Polygon([(560, -28), (600, 370), (720, 760), (720, 1100), (1000, 1100), (1000, -28)])
    trees = [
        (511, 440, "Bur oak", 22),
        (516, 484, "Shagbark hickory", 11),
        (542, 421, "White oak", 18),
        (470, 528, "Black cherry", 9),
        (541, 470, "Box elder", 8),
        (600, 500, "Bur oak", 26),
    ]
    return {
        Role.CONTROLS: _controls(year),
        Role.STRUCTURES: [
            (box(290, 310, 430, 400), {"status": "proposed"}),
            (parking.difference(box(0, -99, 999, -30)), {"kind": "paving", "status": "proposed"}),
            (box(30, 50, 62, 98), {"name": "shed"}),
            (box(-120, 60, -70, 92), {"name": "house"}),
            (box(-68, -30, -56, 84), {"kind": "paving", "name": "driveway"}),
        ],
        Role.EXISTING_UTILITIES: [
            (LineString([(-450, -64), (1000, -64)]), {"name": "water main", "size_in": 8}),
            (LineString([(-450, -82), (1000, -82)]), {"name": "gas main", "size_in": 4}),
        ],
        Role.PARCELS: [
            (box(-450, 0, 0, 580), {"name": "Parcel 1"}),
            (box(-450, 580, 760, 1100), {"name": "Parcel 2"}),
            (
                box(660, 0, 1000, 1100).difference(SITE | box(0, 580, 760, 1100)),
                {"name": "Parcel 3"},
            ),
            (box(-450, -200, 1000, -92), {"name": "Parcel 4"}),
        ],
        Role.WOODLAND: [(woods, {})],
        Role.TREES: [
            (Point(x, y), {"species": species, "diameter_in": size})
            for x, y, species, size in trees
        ],
        Role.LAND_COVER: [
            (box(-450, -28, 1000, 1100).difference(meadow | woods), {"cover": "cropland"}),
            (meadow.difference(woods) | box(-450, -200, 1000, -28), {"cover": "meadow"}),
        ],
        Role.SOILS: _soils(),
    }


def _soils() -> Rows:
    """Invented map units, with values usual for their textures."""
    everywhere = box(-450, -200, 1000, 1100)
    bottom = rounded(
        [(520, -400), (600, 330), (740, 620), (760, 1300), (1200, 1300), (1200, -400)], 120
    )
    knoll = rounded([(-600, 420), (60, 330), (330, 470), (380, 1300), (-600, 1300)], 150)
    columns = (
        "musym",
        "name",
        "hydro_group",
        "surface_texture",
        "subsoil_texture",
        "k_factor",
        "k_subsoil",
        "water_table_in",
        "hydric_percent",
    )
    units = (
        (
            everywhere - bottom - knoll,
            "AaB",
            "Sample silt loam",
            "B",
            "Silt loam",
            "Loam",
            0.37,
            0.32,
            60,
            0,
        ),
        (
            everywhere & knoll,
            "BbC",
            "Sample sandy loam",
            "A",
            "Sandy loam",
            "Sandy loam",
            0.24,
            0.28,
            72,
            0,
        ),
        (
            everywhere & bottom,
            "Cc",
            "Sample silty clay loam",
            "C/D",
            "Silty clay loam",
            "Silty clay loam",
            0.28,
            0.37,
            6,
            85,
        ),
    )
    return [(shape, dict(zip(columns, values, strict=True))) for shape, *values in units]


def sample_periods(year: int) -> tuple[Period, ...]:
    """Mistake: the ground lies bare all summer, behind nothing more than a fence."""
    rows = (
        ("04-26", "bare", "stripped"),
        ("05-10", "bare", ""),
        ("06-04", "bare", "graded"),
        ("09-17", "seed_and_mulch", "graded"),
        ("10-29", END, ""),
    )
    return tuple(
        Period(
            date.fromisoformat(f"{year}-{day}"), cover, "" if cover == END else "silt_fence", ground
        )
        for day, cover, ground in rows
    )


def _controls(year: int) -> Rows:
    """Half done, so that there is something for the planner to propose."""
    first = {"date_in": f"{year}-04-19", "date_out": f"{year}-10-29"}
    graded = {"date_in": f"{year}-06-04"}
    later = graded | {"date_out": f"{year}-10-29"}
    check = later | {"type": "ditch_check", "material": "stone", "length_ft": 12, "depth_in": 18}
    pad = {"type": "tracking_pad", "material": "3 to 6 in clear stone", "depth_in": 12}
    berm = LineString([(164, 480), (400, 538), (452, 552)])
    south_face = box(300, 234, 490, 250) | box(490, 234, 524, 380)
    return [
        # Mistakes: it lies below too long a slope, and the rest of the perimeter is not drawn yet.
        (
            LineString([(646, 116), (653, 122), (662, 196), (657, 206)]),
            first | {"type": "silt_fence"},
        ),
        (berm, first | {"type": "diversion", "depth_in": 18}),
        (box(450, 548, 464, 558), first | {"type": "riprap", "depth_in": 18}),
        (box(258, -28, 282, 22), first | pad),
        (Point(238, -14), first | {"type": "inlet_protection"}),
        (Point(574, 119), later | {"type": "inlet_protection"}),
        (terrain.SWALE.interpolate(80), check),
        (terrain.SWALE.interpolate(170), check),
        (
            terrain.POND_FLOOR.buffer(18),
            first | {"type": "sediment_basin", "depth_in": 54, "outflow_cfs": 0.6},
        ),
        (Point(440, 92), later | {"type": "dewatering", "width_ft": 15, "length_ft": 15}),
        (terrain.SWALE, graded | {"type": "swale"}),
        (terrain.SWALE.buffer(7, cap_style="flat"), graded | {"type": "channel_mat"}),
        (south_face, graded | {"type": "slope_mat"}),
        (
            LineString([(628, 100), (643, 95)]).buffer(5, cap_style="flat"),
            graded | {"type": "riprap", "depth_in": 18},
        ),
    ]
