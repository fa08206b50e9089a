"""The layers of a plan. The names of their tables are the plan file's format."""

from dataclasses import dataclass

from ..text import message
from .columns import Column
from .dimensions import AREA, LINE, POINT
from .layer_columns import (
    CONTROL_COLUMNS,
    COVER,
    DATE_IN,
    DATE_OUT,
    DRAFT,
    FATE,
    FLOOD_KIND,
    K_FACTOR,
    METHOD,
    NAME,
    ORIGIN,
    PAVED_PERCENT,
    PHASE,
    REASON,
    SIZE_IN,
    SLOPE_GROUND,
    SLOPE_PERCENT,
    SOIL_COLUMNS,
    STATUS,
    STRUCTURE_KIND,
    TRENCH_DEPTH_FT,
    TRUNK_IN,
    UID,
    UNCONNECTED_PERCENT,
    WATER_KIND,
    WETLAND_KIND,
    WIDTH_FT,
)
from .roles import Role

SUFFIXES = {AREA: "areas", LINE: "lines", POINT: "points"}
ANY_SHAPE = (AREA, LINE, POINT)


@dataclass(frozen=True)
class LayerSpec:
    role: Role
    title: str
    dimensions: tuple[int, ...]
    """The first is the usual one. Tables of the others are added once they have features."""
    details: tuple[Column, ...] = ()
    styled_by: tuple[str, ...] = ()
    """The columns that choose a feature's symbol."""
    is_design: bool = False
    """Whether the designer draws it, so that the plan is its own source."""

    @property
    def key(self) -> str:
        return self.role.name.lower()

    @property
    def columns(self) -> tuple[Column, ...]:
        return (NAME, *self.details, ORIGIN, UID)

    @property
    def usual_dimensions(self) -> tuple[int, ...]:
        return self.dimensions if self.role is Role.CONTROLS else self.dimensions[:1]

    def table(self, dimension: int) -> str:
        if self.role is Role.CONTROLS:
            return f"control_{SUFFIXES[dimension]}"
        is_usual = dimension == self.dimensions[0]
        return self.key if is_usual else f"{self.key}_{SUFFIXES[dimension]}"

    def layer_title(self, dimension: int) -> str:
        if self.table(dimension) == self.key:
            return self.title
        return {
            AREA: message("{title}: areas", title=self.title),
            LINE: message("{title}: lines", title=self.title),
            POINT: message("{title}: points", title=self.title),
        }[dimension]


# From the top of a map down.
_LAYERS = (
    LayerSpec(
        Role.CONTROLS,
        message("Controls"),
        ANY_SHAPE[::-1],
        CONTROL_COLUMNS,
        ("type",),
        is_design=True,
    ),
    LayerSpec(
        Role.STOCKPILES,
        message("Stockpiles"),
        (AREA,),
        (Column("protection", message("Protection")), PHASE, DATE_IN, DATE_OUT, DRAFT, REASON),
        is_design=True,
    ),
    LayerSpec(
        Role.TREES,
        message("Trees"),
        (POINT,),
        (Column("species", message("Species")), TRUNK_IN, FATE),
    ),
    LayerSpec(Role.INLETS, message("Storm inlets"), (POINT,), (STATUS,), ("status",)),
    LayerSpec(
        Role.CULVERTS, message("Culverts"), (LINE,), (STATUS, SIZE_IN, TRENCH_DEPTH_FT), ("status",)
    ),
    LayerSpec(
        Role.UTILITIES,
        message("Utility runs"),
        (LINE,),
        (METHOD, SIZE_IN, TRENCH_DEPTH_FT),
        ("method",),
        is_design=True,
    ),
    LayerSpec(
        Role.SLOPES,
        message("Slopes for soil loss"),
        (LINE,),
        (SLOPE_GROUND, SLOPE_PERCENT, K_FACTOR),
        is_design=True,
    ),
    LayerSpec(
        Role.DISTURBANCE, message("Limits of disturbance"), (AREA,), (PHASE,), is_design=True
    ),
    LayerSpec(Role.SITE, message("Site boundary"), (AREA,)),
    LayerSpec(Role.EXISTING_UTILITIES, message("Existing utilities"), (LINE, POINT), (SIZE_IN,)),
    LayerSpec(
        Role.STRUCTURES,
        message("Buildings and paving"),
        (AREA,),
        (STRUCTURE_KIND, STATUS),
        ("kind", "status"),
    ),
    LayerSpec(Role.ARMORED, message("Walls and armored slopes"), ANY_SHAPE, is_design=True),
    LayerSpec(Role.DITCHES, message("Ditches"), (LINE, AREA, POINT), (STATUS, WIDTH_FT)),
    LayerSpec(Role.ROADS, message("Roads"), ANY_SHAPE, (WIDTH_FT, STATUS)),
    LayerSpec(
        Role.HYDROGRAPHY,
        message("Lakes and streams"),
        ANY_SHAPE,
        (WATER_KIND, STATUS, WIDTH_FT),
        ("kind",),
    ),
    LayerSpec(Role.WETLANDS, message("Wetlands"), ANY_SHAPE, (WETLAND_KIND,)),
    LayerSpec(Role.WOODLAND, message("Woodland"), (AREA,), (FATE,)),
    LayerSpec(Role.FLOODPLAINS, message("Floodplains"), ANY_SHAPE, (FLOOD_KIND,), ("kind",)),
    LayerSpec(Role.CORRIDORS, message("Environmental corridors"), ANY_SHAPE),
    LayerSpec(Role.PARCELS, message("Adjacent lands"), (AREA, LINE)),
    LayerSpec(
        Role.LAND_COVER,
        message("Land cover"),
        (AREA,),
        (COVER, STATUS, PAVED_PERCENT, UNCONNECTED_PERCENT),
    ),
    LayerSpec(Role.SOILS, message("Soils"), (AREA,), SOIL_COLUMNS),
)
LAYERS = {topic.role: topic for topic in _LAYERS}

LAYER_BY_KEY = {topic.key: topic for topic in LAYERS.values()}

LAYER_TABLES = {
    topic.table(dimension): (topic, dimension)
    for topic in _LAYERS
    for dimension in topic.dimensions
}

EXISTING_DEM, PROPOSED_DEM, USGS_MAP = "existing_dem", "proposed_dem", "usgs_map"
RASTER_TITLES = {
    EXISTING_DEM: message("Existing ground"),
    PROPOSED_DEM: message("Proposed ground"),
    USGS_MAP: message("USGS 7.5-minute map"),
}
# A plan holds each ground as a raster, or else as triangles in the table named here.
TIN_TABLES = {EXISTING_DEM: "existing_tin", PROPOSED_DEM: "proposed_tin"}
GROUND_TITLES = RASTER_TITLES | {table: RASTER_TITLES[key] for key, table in TIN_TABLES.items()}
LAYER_TITLES = {topic.key: topic.title for topic in _LAYERS} | RASTER_TITLES
