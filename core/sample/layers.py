"""The sample's layers, in feet from the site's southwest corner."""

from collections.abc import Sequence
from functools import partial
from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely import Geometry, LineString, Point, Polygon, affinity, box

from ..model.control_types import (
    CHANNEL_MAT,
    DEWATERING,
    DITCH_CHECK,
    DIVERSION,
    INLET_PROTECTION,
    RIPRAP,
    SEDIMENT_BASIN,
    SILT_FENCE,
    SLOPE_MAT,
    SWALE,
    TRACKING_PAD,
)
from ..model.result_table import GeometryType
from ..model.roles import Role
from . import terrain

NAME = "Heron Creek Commons (sample)"


Rows = list[tuple[Geometry, dict[str, Any]]]


def rounded(corners: Sequence[tuple[float, float]], radius_ft: float) -> Geometry:
    """Returns a polygon whose outer corners are arcs."""
    return shapely.buffer(Polygon(corners).buffer(-radius_ft, join_style="mitre"), radius_ft)


SITE = Polygon([(0, 0), (0, 580), (760, 580), (760, 100), (660, 0)])
# Mistake: the limits cut across the toe of the pad's east fill. They also enter the road.
LIMITS_CORNERS = [
    *[(232, -28), (218, 170), (185, 205), (170, 475), (400, 530), (528, 500), (530, 380)],
    *[(548, 240), (650, 238), (668, 200), (650, 60), (440, 50), (316, 120), (308, -28)],
]
FIELD_DRAIN = Point(-150, -14)
CATCH_BASINS = {"CB-1": Point(350, 262), "CB-2": Point(450, 262)}


class SampleLayer(NamedTuple):
    """One of the sample's layers, with the name of the style that it opens in."""

    role: Role
    shape: GeometryType
    style: str
    rows: Rows


def sample_layers(year: int) -> list[SampleLayer]:
    """Returns the site, the work and the waters, from the top of a map down, dated in `year`."""
    y = np.arange(-200.0, 1101, 10)
    creek = LineString(np.column_stack([terrain.creek_x_ft(y), y]))
    crossing_x = float(terrain.creek_x_ft(np.array(terrain.ROAD_Y_FT)))
    wetland = rounded(
        [(668, 150), (700, 265), (770, 330), (815, 260), (825, 130), (780, 55), (700, 70)], 35
    )
    piles = {
        "A": _oval(641, 196, 20, 26),  # Mistake: too near the wetland.
        "B": _oval(92, 300, 20, 30),  # Mistake: outside the limits, and beside the draw.
        "C": _oval(410, 490, 42, 18),
    }
    pipes = (
        ("Creek", "existing", 72, [(crossing_x + 6, -8), (crossing_x - 14, -76)]),
        ("Road", "existing", 24, [(128, -14), (132, -70)]),
        ("Drive", "proposed", 18, [(240, -14), (300, -14)]),
    )
    culverts = [
        (LineString(ends), {"name": name, "status": status, "size_in": size_in, "kind": "culvert"})
        for name, status, size_in, ends in pipes
    ]
    utilities = [
        (LineString([(x, -28), (x, 250)]), {"name": name, "method": method, "size_in": size_in})
        for x, name, method, size_in in ((296, "Water", "open_cut", 6), (246, "Gas", "bored", 2))
    ]
    road = LineString([(-450, terrain.ROAD_Y_FT), (1000, terrain.ROAD_Y_FT)])
    pavement = road.buffer(terrain.ROAD_HALF_WIDTH_FT, cap_style="flat")
    ditch = LineString([(-450, terrain.DITCH_Y_FT), (crossing_x, terrain.DITCH_Y_FT)])
    banks, pond = creek.buffer(7, quad_segs=3, cap_style="flat"), terrain.POND_FLOOR.buffer(20)
    waters = [
        (banks, {"name": "Heron Creek", "status": "existing", "kind": "stream"}),
        (pond, {"name": "Wet pond", "status": "proposed", "kind": "stormwater_pond"}),
    ]
    floodplain = creek.simplify(12).buffer(70, cap_style="flat")
    protection = {"protection": "Silt fence; seed if idle"}
    toes = [(toe, {"name": name} | protection) for name, toe in piles.items()]
    limits = [(rounded(LIMITS_CORNERS, 10), {"name": "Phase 1", "basis": "drawn"})]
    inlets = [
        (point, {"name": name, "status": "existing" if point is FIELD_DRAIN else "proposed"})
        for name, point in (("Field drain", FIELD_DRAIN), *CATCH_BASINS.items())
    ]
    areas = partial(SampleLayer, shape="MultiPolygon", style="input_areas")
    return [
        SampleLayer(Role.STOCKPILES, "MultiPolygon", "drawn_stockpiles", toes),
        SampleLayer(Role.INLETS, "Point", "input_points", inlets),
        SampleLayer(Role.STORM_PIPES, "LineString", "input_lines", _storm_pipes(year)),
        SampleLayer(Role.CULVERTS, "LineString", "input_lines", culverts),
        SampleLayer(Role.UTILITIES, "LineString", "drawn_utilities", utilities),
        SampleLayer(Role.DISTURBANCE, "MultiPolygon", "limits", limits),
        SampleLayer(Role.SITE, "MultiPolygon", "site", [(SITE, {"name": NAME})]),
        SampleLayer(Role.DITCHES, "LineString", "input_lines", _one(ditch, "Road ditch", "ditch")),
        areas(Role.ROADS, rows=_one(pavement, "Quarry Road", "road")),
        areas(Role.HYDROGRAPHY, rows=waters),
        areas(Role.WETLANDS, rows=_one(wetland, "Wetland W-1", "wetland")),
        areas(Role.FLOODPLAINS, rows=_one(floodplain, "", "floodplain")),
    ]


def _storm_pipes(year: int) -> Rows:
    """Returns the sewer from the parking lot to the pond, its outlet, and a drain that exists."""
    upper, lower = CATCH_BASINS.values()
    new = (
        ("P-1", [upper, lower], 891.5, 890.5),
        ("P-2", [lower, (506, 150)], 883.0, 878.0),
        ("Pond outlet", [(576, 118), (628, 100)], terrain.POND_WATER_FT, 878.3),
    )
    sizes = {"status": "proposed", "diameter_in": 12}
    rows: Rows = [
        (LineString(ends), {"name": name, "invert_up_ft": up_ft, "invert_down_ft": down_ft} | sizes)
        for name, ends, up_ft, down_ft in new
    ]
    # The pond is dug first, and has its outlet before the rest of the sewer.
    rows[-1][1]["date_in"] = f"{year}-05-10"
    existing = {"name": "Field drain pipe", "status": "existing", "diameter_in": 12}
    return [*rows, (LineString([FIELD_DRAIN, (-150, -110)]), existing)]


def _one(shape: Geometry, name: str, kind: str) -> Rows:
    return [(shape, {"name": name, "kind": kind})]


def _oval(x: float, y: float, half_width_ft: float, half_height_ft: float) -> Geometry:
    return affinity.scale(Point(x, y).buffer(1), half_width_ft, half_height_ft)


def plan_only_layers(year: int) -> dict[Role, Rows]:
    """Returns what the plan shows besides those, with its controls dated in `year`."""
    parking = box(240, 258, 480, 294).union(terrain.DRIVE.buffer(12, cap_style="square"))
    woods = rounded([(450, 430), (440, 700), (720, 760), (790, 560), (740, 400), (600, 370)], 50)
    meadow = Polygon([(560, -28), (600, 370), (720, 760), (720, 1100), (1000, 1100), (1000, -28)])
    east_lot = box(660, 0, 1000, 1100).difference(SITE | box(0, 580, 760, 1100))
    lots = box(-450, 0, 0, 580), box(-450, 580, 760, 1100), east_lot, box(-450, -200, 1000, -92)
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
        Role.PARCELS: [(lot, {"name": f"Parcel {n}"}) for n, lot in enumerate(lots, start=1)],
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
    """Returns invented map units, with values that are usual for their textures."""
    everywhere = box(-450, -200, 1000, 1100)
    bottom = rounded(
        [(520, -400), (600, 330), (740, 620), (760, 1300), (1200, 1300), (1200, -400)], 120
    )
    knoll = rounded([(-600, 420), (60, 330), (330, 470), (380, 1300), (-600, 1300)], 150)
    shapes = (everywhere - bottom - knoll, everywhere & knoll, everywhere & bottom)
    columns: dict[str, tuple[Any, ...]] = {
        "musym": ("AaB", "BbC", "Cc"),
        "name": ("Sample silt loam", "Sample sandy loam", "Sample silty clay loam"),
        "hydro_group": ("B", "A", "C/D"),
        "surface_texture": ("Silt loam", "Sandy loam", "Silty clay loam"),
        "subsoil_texture": ("Loam", "Sandy loam", "Silty clay loam"),
        "k_factor": (0.37, 0.24, 0.28),
        "k_subsoil": (0.32, 0.28, 0.37),
        "water_table_in": (60, 72, 6),
        "hydric_percent": (0, 0, 85),
    }
    return [
        (shape, {name: values[number] for name, values in columns.items()})
        for number, shape in enumerate(shapes)
    ]


def _controls(year: int) -> Rows:
    """Returns controls that are half done, so that the planner has something to propose."""
    first = {"date_in": f"{year}-04-19", "date_out": f"{year}-11-15"}
    graded = {"date_in": f"{year}-06-04"}
    later = graded | {"date_out": f"{year}-11-15"}
    check = later | {"type": DITCH_CHECK.key, "material": "stone", "length_ft": 12, "depth_in": 18}
    pad = {"type": TRACKING_PAD.key, "material": "3 to 6 in clear stone", "depth_in": 12}
    berm = LineString([(164, 480), (400, 538), (452, 552)])
    south_face = box(300, 234, 490, 250) | box(490, 234, 524, 380)
    # Mistakes: it lies below too long a slope, and the rest of the perimeter is not drawn yet.
    fence = LineString([(646, 116), (653, 122), (662, 196), (657, 206)])
    basin = {"type": SEDIMENT_BASIN.key, "material": "riser and baffle", "orifice_in": 3.5}
    basin |= {"bottom_ft": terrain.POND_FLOOR_FT, "orifice_ft": terrain.POND_WATER_FT}
    basin |= {"crest_ft": 881.2, "weir_ft": 12, "top_ft": 882.7}
    channel_mat = {"type": CHANNEL_MAT.key, "material": "Class III Type C"}
    apron = LineString([(628, 100), (643, 95)]).buffer(5, cap_style="flat")
    return [
        (fence, first | {"type": SILT_FENCE.key}),
        (berm, first | {"type": DIVERSION.key, "depth_in": 18}),
        (box(450, 548, 464, 558), first | {"type": RIPRAP.key, "depth_in": 18}),
        (box(258, -28, 282, 22), first | pad),
        (Point(238, -14), first | {"type": INLET_PROTECTION.key}),
        *((each, later | {"type": INLET_PROTECTION.key}) for each in CATCH_BASINS.values()),
        (terrain.SWALE.interpolate(80), check),
        (terrain.SWALE.interpolate(170), check),
        (terrain.POND_FLOOR.buffer(26.8), first | basin),
        (Point(440, 92), later | {"type": DEWATERING.key, "width_ft": 15, "length_ft": 15}),
        (terrain.SWALE, graded | {"type": SWALE.key}),
        (terrain.SWALE.buffer(7, cap_style="flat"), graded | channel_mat),
        (south_face, graded | {"type": SLOPE_MAT.key}),
        (apron, graded | {"type": RIPRAP.key, "depth_in": 20, "stone_in": 6}),
    ]
