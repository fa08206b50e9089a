"""The sample's layers, in feet from the site's southwest corner."""

from typing import Any, NamedTuple

import numpy as np
import shapely
from shapely import Geometry, LineString, Point, Polygon, affinity

from ..model.roles import Role
from ..model.table import Shape
from . import terrain

NAME = "Heron Creek Commons (sample)"


def rounded(corners: list[tuple[float, float]], radius_ft: float) -> Geometry:
    return shapely.buffer(Polygon(corners).buffer(-radius_ft, join_style="mitre"), radius_ft)


SITE = Polygon([(0, 0), (0, 580), (760, 580), (760, 100), (660, 0)])
# Mistake: the limits cut across the toe of the pad's east fill. They also enter the road.
LIMITS = rounded(
    [
        (232, -28),
        (218, 170),
        (185, 205),
        (170, 475),
        (400, 530),
        (528, 500),
        (530, 380),
        (548, 240),
        (650, 238),
        (668, 200),
        (650, 60),
        (440, 50),
        (316, 120),
        (308, -28),
    ],
    10,
)


class SampleLayer(NamedTuple):
    role: Role
    shape: Shape
    style: str
    rows: list[tuple[Geometry, dict[str, Any]]]


def sample_layers() -> list[SampleLayer]:
    """From the top of a map down."""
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
    culverts = [
        (
            LineString([(crossing_x + 6, -8), (crossing_x - 14, -76)]),
            {"name": "Creek", "status": "existing", "size_in": 72},
        ),
        (
            LineString([(128, -14), (132, -70)]),
            {"name": "Road", "status": "existing", "size_in": 24},
        ),
        (
            LineString([(240, -14), (300, -14)]),
            {"name": "Drive", "status": "proposed", "size_in": 18},
        ),
        (
            LineString([(578, 118), (628, 100)]),
            {"name": "Pond outlet", "status": "proposed", "size_in": 12},
        ),
    ]
    utilities = [
        (
            LineString([(296, -28), (296, 250)]),
            {"name": "Water", "method": "open_cut", "size_in": 6},
        ),
        (LineString([(246, -28), (246, 250)]), {"name": "Gas", "method": "bored", "size_in": 2}),
    ]
    road = LineString([(-450, terrain.ROAD_Y_FT), (1000, terrain.ROAD_Y_FT)])
    ditch = LineString([(-450, terrain.DITCH_Y_FT), (crossing_x, terrain.DITCH_Y_FT)])
    return [
        SampleLayer(
            Role.STOCKPILES,
            "MultiPolygon",
            "drawn_stockpiles",
            [
                (toe, {"name": name, "protection": "Silt fence; seed if idle"})
                for name, toe in piles.items()
            ],
        ),
        SampleLayer(
            Role.INLETS,
            "Point",
            "input_points",
            _of("inlet", [(Point(-150, -14), {"name": "Field drain"})]),
        ),
        SampleLayer(Role.CULVERTS, "LineString", "input_lines", _of("culvert", culverts)),
        SampleLayer(Role.UTILITIES, "LineString", "drawn_utilities", utilities),
        SampleLayer(
            Role.DISTURBANCE,
            "MultiPolygon",
            "limits",
            [(LIMITS, {"name": "Phase 1", "basis": "drawn"})],
        ),
        SampleLayer(Role.SITE, "MultiPolygon", "site", [(SITE, {"name": NAME})]),
        SampleLayer(
            Role.DITCHES,
            "LineString",
            "input_lines",
            _of("ditch", [(ditch, {"name": "Road ditch"})]),
        ),
        SampleLayer(
            Role.ROADS,
            "MultiPolygon",
            "input_areas",
            _of(
                "road",
                [
                    (
                        road.buffer(terrain.ROAD_HALF_WIDTH_FT, cap_style="flat"),
                        {"name": "Quarry Road"},
                    )
                ],
            ),
        ),
        SampleLayer(
            Role.HYDROGRAPHY,
            "MultiPolygon",
            "input_areas",
            _of(
                "stream",
                [
                    (
                        creek.buffer(7, quad_segs=3, cap_style="flat"),
                        {"name": "Heron Creek", "status": "existing"},
                    )
                ],
            )
            + _of(
                "stormwater_pond",
                [(terrain.POND_FLOOR.buffer(10), {"name": "Wet pond", "status": "proposed"})],
            ),
        ),
        SampleLayer(
            Role.WETLANDS,
            "MultiPolygon",
            "input_areas",
            _of("wetland", [(wetland, {"name": "Wetland W-1"})]),
        ),
        SampleLayer(
            Role.FLOODPLAINS,
            "MultiPolygon",
            "input_areas",
            _of("floodplain", [(creek.simplify(12).buffer(70, cap_style="flat"), {"name": ""})]),
        ),
    ]


def _of(
    kind: str, rows: list[tuple[Geometry, dict[str, Any]]]
) -> list[tuple[Geometry, dict[str, Any]]]:
    return [(geometry, {**values, "kind": kind}) for geometry, values in rows]


def _oval(x: float, y: float, half_width_ft: float, half_height_ft: float) -> Geometry:
    return affinity.scale(Point(x, y).buffer(1), half_width_ft, half_height_ft)
