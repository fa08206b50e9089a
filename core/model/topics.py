"""The layers of a plan. The names of their tables are the plan file's format."""

from dataclasses import dataclass

from ..text import say
from .columns import Column
from .details import (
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
from .dimensions import AREA, LINE, POINT
from .roles import Role

SUFFIXES = {AREA: "areas", LINE: "lines", POINT: "points"}
ANY = (AREA, LINE, POINT)


@dataclass(frozen=True)
class Topic:
    role: Role
    title: str
    dimensions: tuple[int, ...]
    """The first is the usual one. Tables of the others are added once they have features."""
    details: tuple[Column, ...] = ()
    drawn_by: tuple[str, ...] = ()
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
            AREA: say("{title}: areas", title=self.title),
            LINE: say("{title}: lines", title=self.title),
            POINT: say("{title}: points", title=self.title),
        }[dimension]


# From the top of a map down.
_TOPICS = (
    Topic(Role.CONTROLS, say("Controls"), ANY[::-1], CONTROL_COLUMNS, ("type",), is_design=True),
    Topic(
        Role.STOCKPILES,
        say("Stockpiles"),
        (AREA,),
        (Column("protection", say("Protection")), PHASE, DATE_IN, DATE_OUT, DRAFT, REASON),
        is_design=True,
    ),
    Topic(
        Role.TREES,
        say("Trees"),
        (POINT,),
        (Column("species", say("Species")), TRUNK_IN, FATE),
    ),
    Topic(Role.INLETS, say("Storm inlets"), (POINT,), (STATUS,), ("status",)),
    Topic(Role.CULVERTS, say("Culverts"), (LINE,), (STATUS, SIZE_IN, TRENCH_DEPTH_FT), ("status",)),
    Topic(
        Role.UTILITIES,
        say("Utility runs"),
        (LINE,),
        (METHOD, SIZE_IN, TRENCH_DEPTH_FT),
        ("method",),
        is_design=True,
    ),
    Topic(
        Role.SLOPES,
        say("Slopes for soil loss"),
        (LINE,),
        (SLOPE_GROUND, SLOPE_PERCENT, K_FACTOR),
        is_design=True,
    ),
    Topic(Role.DISTURBANCE, say("Limits of disturbance"), (AREA,), (PHASE,), is_design=True),
    Topic(Role.SITE, say("Site boundary"), (AREA,)),
    Topic(Role.EXISTING_UTILITIES, say("Existing utilities"), (LINE, POINT), (SIZE_IN,)),
    Topic(
        Role.STRUCTURES,
        say("Buildings and paving"),
        (AREA,),
        (STRUCTURE_KIND, STATUS),
        ("kind", "status"),
    ),
    Topic(Role.ARMORED, say("Walls and armored slopes"), ANY, is_design=True),
    Topic(Role.DITCHES, say("Ditches"), (LINE, AREA, POINT), (STATUS, WIDTH_FT)),
    Topic(Role.ROADS, say("Roads"), ANY, (WIDTH_FT, STATUS)),
    Topic(
        Role.HYDROGRAPHY, say("Lakes and streams"), ANY, (WATER_KIND, STATUS, WIDTH_FT), ("kind",)
    ),
    Topic(Role.WETLANDS, say("Wetlands"), ANY, (WETLAND_KIND,)),
    Topic(Role.WOODLAND, say("Woodland"), (AREA,), (FATE,)),
    Topic(Role.FLOODPLAINS, say("Floodplains"), ANY, (FLOOD_KIND,), ("kind",)),
    Topic(Role.CORRIDORS, say("Environmental corridors"), ANY),
    Topic(Role.PARCELS, say("Adjacent lands"), (AREA, LINE)),
    Topic(
        Role.LAND_COVER,
        say("Land cover"),
        (AREA,),
        (COVER, STATUS, PAVED_PERCENT, UNCONNECTED_PERCENT),
    ),
    Topic(Role.SOILS, say("Soils"), (AREA,), SOIL_COLUMNS),
)
TOPICS = {topic.role: topic for topic in _TOPICS}
TABLES = {
    topic.table(dimension): (topic, dimension)
    for topic in _TOPICS
    for dimension in topic.dimensions
}

EXISTING_DEM, PROPOSED_DEM, USGS_MAP = "existing_dem", "proposed_dem", "usgs_map"
RASTER_TITLES = {
    EXISTING_DEM: say("Existing ground"),
    PROPOSED_DEM: say("Proposed ground"),
    USGS_MAP: say("USGS 7.5-minute map"),
}
# A plan holds each ground as a raster, or else as triangles in the table named here.
TIN_TABLES = {EXISTING_DEM: "existing_tin", PROPOSED_DEM: "proposed_tin"}
GROUND_TITLES = RASTER_TITLES | {table: RASTER_TITLES[key] for key, table in TIN_TABLES.items()}
TITLES = {topic.key: topic.title for topic in _TOPICS} | RASTER_TITLES
