"""The layers of a plan, each declared once.

To add a layer, add its `Role` and a `LayerSpec` whose `since` is one more than the plan file's
present format. Its tables, Processing parameter, form, style and place in the panel all follow
from that, and older plans gain its tables. The names of the tables are the plan file's format.
"""

from dataclasses import KW_ONLY, dataclass, replace

from ..text import message
from . import columns
from .columns import Column
from .roles import AREA, LINE, POINT, FeatureKind, Role

TABLE_SUFFIXES = {AREA: "areas", LINE: "lines", POINT: "points"}
ANY_SHAPE = (AREA, LINE, POINT)
BLUE, GREEN, PURPLE, TEAL = "#1f78c8", "#2e7d4a", "#a3238e", "#00838f"
STREET_ENDINGS = "rd|st|ave|avenue|lane|ln|drive|dr|blvd|boulevard|parkway|pkwy"


@dataclass(frozen=True)
class LayerParameter:
    """How the algorithms ask for a layer. The parameter has the name of the layer's `Role`."""

    help: str
    label: str = ""
    """It is needed only where the layer's title will not do."""
    takes_many: bool = True
    takes_rasters: bool = False
    is_required: bool = False
    is_advanced: bool = False
    is_reviewed: bool = True
    """False for what only the maps show, which a review of loose layers does not ask for."""


@dataclass(frozen=True)
class LayerSpec:
    """All that the plugin knows about one layer of a plan."""

    role: Role
    title: str
    dimensions: tuple[int, ...]
    """The shapes that it may hold, the usual one first. Each has a table of its own."""
    parameter: LayerParameter
    _: KW_ONLY
    kind: FeatureKind = FeatureKind.OTHER
    """What a feature is, unless its attributes say otherwise."""
    details: tuple[Column, ...] = ()
    """Its own columns, besides those that every layer has."""
    name_pattern: str = ""
    """A regular expression that finds it among a user's layers, by their names in lower case."""
    styled_by: tuple[str, ...] = ()
    """The columns that choose a feature's pen in `resources/symbols/pens.toml`."""
    labelled_by: tuple[str, ...] = ("name",)
    """The first of these columns that holds anything labels a feature on the map."""
    is_design: bool = False
    """Whether the designer draws it, so that the plan is its own source."""
    table_stem: str = ""
    """With a stem, every plan has a table for each shape, and all are named after it."""
    colour: str = PURPLE
    """It marks the layer in an imported drawing, and draws it if it has no pen."""
    since: int = 1
    """The format of the plan file that brought it."""

    @property
    def key(self) -> str:
        """Returns the name by which plan files, projects and `importfiles` know the layer."""
        return self.role.name.lower()

    @property
    def columns(self) -> tuple[Column, ...]:
        """Returns all the columns of each of its tables, in their order."""
        return (columns.NAME, *self.details, columns.ORIGIN, columns.UID)

    @property
    def usual_dimensions(self) -> tuple[int, ...]:
        """Returns the shapes whose tables every plan has. Others come with their first feature."""
        return self.dimensions if self.table_stem else self.dimensions[:1]

    def table(self, dimension: int) -> str:
        """Returns the name of the table that holds its features of one shape."""
        if dimension == self.dimensions[0] and not self.table_stem:
            return self.key
        return f"{self.table_stem or self.key}_{TABLE_SUFFIXES[dimension]}"

    def layer_title(self, dimension: int) -> str:
        """Returns the title of that table in a project's legend."""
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
        (POINT, LINE, AREA),
        LayerParameter(
            message(
                "A field 'type' names each, such as silt fence or tracking pad. The fields "
                "'material', 'width_ft', 'depth_in', 'date_in' and 'date_out' are read too."
            ),
            label=message("Erosion controls"),
        ),
        kind=FeatureKind.CONTROL,
        details=columns.CONTROL_COLUMNS,
        name_pattern=r"\bbmps?\b|silt|erosion|\besc\b|controls|tracking|ditch check|inlet protect",
        styled_by=("type",),
        is_design=True,
        table_stem="control",
        colour="#c62828",
    ),
    LayerSpec(
        Role.STOCKPILES,
        message("Stockpiles"),
        (AREA,),
        LayerParameter(message("The toe of each pile. A field 'name' names it."), takes_many=False),
        kind=FeatureKind.STOCKPILE,
        details=(
            columns.PROTECTION,
            columns.PHASE,
            columns.DATE_IN,
            columns.DATE_OUT,
            columns.DRAFT,
            columns.REASON,
        ),
        name_pattern=r"stock ?pile|\bpiles?\b",
        is_design=True,
        colour="#6d4c2f",
    ),
    LayerSpec(
        Role.TREES,
        message("Trees"),
        (POINT,),
        LayerParameter(
            message("Points, with the fields 'diameter_in' and 'species'."), is_reviewed=False
        ),
        kind=FeatureKind.TREE,
        details=(columns.SPECIES, columns.TRUNK_IN, columns.FATE),
        name_pattern=r"\btrees?\b",
        colour=GREEN,
    ),
    LayerSpec(
        Role.INLETS,
        message("Storm inlets"),
        (POINT,),
        LayerParameter(
            message(
                "Each takes all the runoff that passes within 5 ft. A field 'status' may hold "
                "proposed or removed."
            ),
            takes_many=False,
        ),
        kind=FeatureKind.INLET,
        details=(
            columns.STATUS,
            replace(columns.PHASE, since=4),
            replace(columns.DATE_IN, since=4),
            columns.GRATE_LENGTH_FT,
            columns.GRATE_WIDTH_FT,
        ),
        name_pattern=r"inlet|catch ?basin",
        styled_by=("status",),
    ),
    LayerSpec(
        Role.CULVERTS,
        message("Culverts"),
        (LINE,),
        LayerParameter(
            message(
                "Drawn from end to end, in either direction. A field 'status' may hold proposed "
                "or removed."
            ),
            takes_many=False,
        ),
        kind=FeatureKind.CULVERT,
        details=(
            columns.STATUS,
            columns.SIZE_IN,
            columns.TRENCH_DEPTH_FT,
            columns.INVERT_UP_FT,
            columns.INVERT_DOWN_FT,
        ),
        name_pattern=r"culvert",
        styled_by=("status",),
    ),
    LayerSpec(
        Role.STORM_PIPES,
        message("Storm pipes"),
        (LINE,),
        LayerParameter(
            message(
                "Lines, drawn in either direction, with the fields 'diameter_in', 'invert_up_ft', "
                "'invert_down_ft' and 'status'. An inlet or a pipe's end within 5 ft is joined."
            ),
            takes_many=False,
        ),
        kind=FeatureKind.STORM_PIPE,
        details=(
            columns.DIAMETER_IN,
            columns.INVERT_UP_FT,
            columns.INVERT_DOWN_FT,
            columns.STORM_PIPE_STATUS,
            columns.TRENCH_DEPTH_FT,
            columns.PHASE,
            columns.DATE_IN,
        ),
        name_pattern=r"\b(storm ?(water)?|stm|strm) ?(sewer|pipe|drain|main|line|gravity main)s?\b",
        styled_by=("status",),
        colour=TEAL,
        since=4,
    ),
    LayerSpec(
        Role.UTILITIES,
        message("Utility runs"),
        (LINE,),
        LayerParameter(
            message(
                "The job's own runs. A field 'method' holds open_cut (the default), plowed or "
                "bored."
            ),
            takes_many=False,
        ),
        kind=FeatureKind.OPEN_CUT,
        details=(columns.METHOD, columns.SIZE_IN, columns.TRENCH_DEPTH_FT),
        name_pattern=r"utilit|lateral",
        styled_by=("method",),
        is_design=True,
    ),
    LayerSpec(
        Role.SLOPES,
        message("Slopes for soil loss"),
        (LINE,),
        LayerParameter(
            message(
                "Your own, each in place of the one found in its drainage area. A field 'ground' "
                "may hold stripped or graded."
            ),
            takes_many=False,
            is_advanced=True,
        ),
        kind=FeatureKind.SLOPE,
        details=(columns.SLOPE_GROUND, columns.SLOPE_PERCENT, columns.K_FACTOR),
        is_design=True,
        since=2,
    ),
    LayerSpec(
        Role.GRADING,
        message("Grading"),
        (AREA, LINE),
        LayerParameter(
            message(
                "Pads and ponds as polygons, and swales, berms and drives as lines, with the "
                "fields 'kind', 'elevation_ft' and 'side_slope'. A line has a 'width_ft' too."
            ),
            label=message("Grading features"),
        ),
        kind=FeatureKind.GRADING,
        details=columns.GRADING_COLUMNS,
        styled_by=("kind",),
        is_design=True,
        table_stem="grading",
        colour="#8d6e63",
        since=4,
    ),
    LayerSpec(
        Role.DISTURBANCE,
        message("Limits of disturbance"),
        (AREA,),
        LayerParameter(
            message(
                "Around all clearing, grading and piles, in all phases. Without it, a draft is "
                "taken from the two surfaces."
            ),
            takes_many=False,
        ),
        kind=FeatureKind.DISTURBANCE,
        details=(columns.PHASE,),
        name_pattern=r"disturb|\blod\b|(grading|clearing|construction) limit|^limits$",
        labelled_by=(),
        is_design=True,
        colour="#d84315",
    ),
    LayerSpec(
        Role.SITE,
        message("Site boundary"),
        (AREA,),
        LayerParameter(
            message(
                "The legal boundary, as polygons or closed lines. All its features make one site."
            ),
            takes_many=False,
            is_required=True,
        ),
        kind=FeatureKind.SITE,
        name_pattern=r"\bsite\b|boundary|property|\blot\b|^parcel$",
        labelled_by=(),
        colour="#1c2530",
    ),
    LayerSpec(
        Role.EXISTING_UTILITIES,
        message("Existing utilities"),
        (LINE, POINT),
        LayerParameter(
            message("Lines or points, with the fields 'name' and 'size_in'."), is_reviewed=False
        ),
        kind=FeatureKind.EXISTING_UTILITY,
        details=(columns.SIZE_IN,),
        name_pattern=(
            r"\bex(ist\w*)? .*(utilit|(?<!open )(?<!surface )water|sewer|gas|electric)|\bmains?\b"
        ),
    ),
    LayerSpec(
        Role.STRUCTURES,
        message("Buildings and paving"),
        (AREA,),
        LayerParameter(
            message(
                "Outlines. A field 'kind' holds building, paving or envelope, and a field "
                "'status' holds existing, proposed or removed."
            )
        ),
        kind=FeatureKind.STRUCTURE,
        details=(columns.STRUCTURE_KIND, columns.STATUS),
        name_pattern=r"building|structure|footprint|pav(ing|ement)|impervious",
        styled_by=("kind", "status"),
    ),
    LayerSpec(
        Role.ARMORED,
        message("Walls and armored slopes"),
        ANY_SHAPE,
        LayerParameter(
            message("Steep ground under these needs no matting. A line covers 2 ft on each side."),
            label=message("Walls, riprap and paving"),
        ),
        kind=FeatureKind.ARMOR,
        name_pattern=r"\bwalls?\b|rip ?rap|armor",
        is_design=True,
    ),
    LayerSpec(
        Role.DITCHES,
        message("Ditches"),
        (LINE, AREA, POINT),
        LayerParameter(message("Existing road ditches, swales and other open channels.")),
        kind=FeatureKind.DITCH,
        details=(columns.STATUS, replace(columns.WIDTH_FT, since=3)),
        name_pattern=r"ditch|swale",
        colour=BLUE,
    ),
    LayerSpec(
        Role.ROADS,
        message("Roads"),
        ANY_SHAPE,
        LayerParameter(
            message(
                "Pavement as polygons, or centrelines. A centreline is widened by its field "
                "'width_ft', or else by the setting."
            )
        ),
        kind=FeatureKind.ROAD,
        details=(columns.WIDTH_FT, columns.STATUS),
        name_pattern=(
            r"road(?!side)|street|highway|cent(er|re) ?line|\bhwy\b"
            rf"|(?<!gravel)(?<!access)(?<!private) ({STREET_ENDINGS})$"
        ),
    ),
    LayerSpec(
        Role.HYDROGRAPHY,
        message("Lakes and streams"),
        ANY_SHAPE,
        LayerParameter(
            message(
                "Banks or outlines where you have them. A field 'kind' may hold stream, lake, "
                "pond, wetland, ditch, pipe or stormwater; anything else counts as water."
            )
        ),
        kind=FeatureKind.WATER,
        details=(
            columns.WATER_KIND,
            columns.STATUS,
            replace(columns.WIDTH_FT, since=3),
            *columns.POND_COLUMNS,
        ),
        name_pattern=(
            r"hydro|(?<!up)(?<!down)stream|river|creek|lake|pond|\bnhd|flow ?line|bank"
            r"|^water(s?\b|bod|way|course)|\b(brook|slough|flowage|reservoir|ohwm)s?\b|tributar"
            r"|\b(open|surface|navigable) ?water(?!shed| (drain|runoff|manage|quality))"
            r"|(?<!sewer )(?<!storm )(?<!pipe )(?<!gas )\bbranch\b|^springs?( \d\d?)?$"
        ),
        styled_by=("kind",),
        colour=BLUE,
    ),
    LayerSpec(
        Role.WETLANDS,
        message("Wetlands"),
        ANY_SHAPE,
        LayerParameter(message("Outlines, or points for small ones.")),
        kind=FeatureKind.WETLAND,
        details=(columns.WETLAND_KIND,),
        name_pattern=r"wetland|\b[nw]wi\b|marsh|swamp|\b(bog|fen)s?\b",
        colour=GREEN,
    ),
    LayerSpec(
        Role.WOODLAND,
        message("Woodland"),
        (AREA,),
        LayerParameter(
            message(
                "To the drip line. It is lost inside the limits of disturbance, unless a field "
                "'fate' holds kept, lost or transplanted."
            )
        ),
        kind=FeatureKind.WOODLAND,
        details=(columns.FATE,),
        name_pattern=r"wood|forest|canopy",
        colour=GREEN,
    ),
    LayerSpec(
        Role.FLOODPLAINS,
        message("Floodplains"),
        ANY_SHAPE,
        LayerParameter(message("The 100-year floodplain.")),
        kind=FeatureKind.FLOODPLAIN,
        details=(columns.FLOOD_KIND,),
        name_pattern=r"flood|\bfld\b|fema|nfhl",
        styled_by=("kind",),
        colour=BLUE,
    ),
    LayerSpec(
        Role.CORRIDORS,
        message("Environmental corridors"),
        ANY_SHAPE,
        LayerParameter(message("Primary and secondary corridors.")),
        kind=FeatureKind.CORRIDOR,
        name_pattern=r"corridor|\b[ps]ec\b",
        colour=GREEN,
    ),
    LayerSpec(
        Role.PARCELS,
        message("Adjacent lands"),
        (AREA, LINE),
        LayerParameter(message("The parcels around the site."), is_reviewed=False),
        kind=FeatureKind.PARCEL,
        name_pattern=r"parcel|adjacent|cadast",
    ),
    LayerSpec(
        Role.LAND_COVER,
        message("Land cover"),
        (AREA,),
        LayerParameter(
            message("Polygons, with a field 'cover' such as cropland or lawn, or an NLCD raster."),
            takes_rasters=True,
        ),
        kind=FeatureKind.COVER,
        details=(
            columns.COVER,
            replace(columns.STATUS, since=2),
            columns.PAVED_PERCENT,
            columns.UNCONNECTED_PERCENT,
        ),
        name_pattern=r"cover|land ?use|vegetation|nlcd",
    ),
    LayerSpec(
        Role.SOILS,
        message("Soils"),
        (AREA,),
        LayerParameter(message("Map units, such as 'Import soils' makes.")),
        kind=FeatureKind.SOIL,
        details=columns.SOIL_COLUMNS,
        name_pattern=r"\bsoil(s|mu)?\b|ssurgo",
        labelled_by=("musym", "name"),
        since=2,
    ),
)
LAYERS = {spec.role: spec for spec in _LAYERS}
LAYER_BY_KEY = {spec.key: spec for spec in _LAYERS}
LAYER_TABLES = {
    spec.table(dimension): (spec, dimension) for spec in _LAYERS for dimension in spec.dimensions
}

EXISTING_DEM, PROPOSED_DEM, USGS_MAP = "existing_dem", "proposed_dem", "usgs_map"
RASTER_TITLES = {
    EXISTING_DEM: message("Existing grade"),
    PROPOSED_DEM: message("Proposed grade"),
    USGS_MAP: message("USGS 7.5-minute map"),
}
# A plan holds each ground as a raster, or else as triangles in the table named here.
TIN_TABLES = {EXISTING_DEM: "existing_tin", PROPOSED_DEM: "proposed_tin"}
GROUND_TITLES = RASTER_TITLES | {table: RASTER_TITLES[key] for key, table in TIN_TABLES.items()}
LAYER_TITLES = {spec.key: spec.title for spec in _LAYERS} | RASTER_TITLES


def with_other_layers(*keys: str) -> tuple[str, ...]:
    """Returns the keys, and then those of all other layers, so that no list can miss a new one."""
    return tuple(dict.fromkeys((*keys, *LAYER_BY_KEY)))
