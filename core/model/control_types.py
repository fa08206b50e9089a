"""The types of erosion control that a plan can hold, each declared once.

To add one, declare it here and put it at the end of `CONTROL_TYPES`. The forms, styles, sheets,
legend, DXF, imports, quantities and runoff analysis all take it from there. It needs a row in
`resources/factors/practices.csv` only to earn a credit of its own, and an SVG file in
`resources/symbols` only for a new marker.
"""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from ..text import message
from .pen import Pen
from .roles import AREA, LINE, POINT

# How near an inlet, a culvert or an outlet its protection is drawn.
PROTECTED_WITHIN_FT = 15


class Effect(Enum):
    """What a control does to runoff, which decides how it is modelled and which checks judge it.

    A type that claims an effect is held to the standard behind that effect, and passes if it
    meets it. So claim one only for a control that works as well as those that have it.
    """

    UNRATED = auto()
    """It may hold back sediment, but nothing here can tell. Runoff past it needs judgement."""
    NONE = auto()
    """It does nothing to the runoff that is followed."""
    BARRIER = auto()
    """It filters sheet flow, if it is on the contour and the slope above it is short (DNR 1056)."""
    FILTER_STRIP = auto()
    """It is grass that slows sheet flow."""
    TRAP = auto()
    """It settles sediment in a pool that is sized by its tributary area (DNR 1063)."""
    BASIN = auto()
    """It settles sediment in a pool that is sized by its outflow (DNR 1064)."""
    POND = auto()
    """It holds stormwater for good. Its worth as a sediment control is not worked out."""
    DIVERSION = auto()
    """It is a berm that leads runoff along itself (DNR 1066)."""
    CHANNEL = auto()
    """It is a drainage way, which diverts runoff where the surface does not already show it."""
    DITCH_CHECK = auto()
    """It slows the flow in a channel (DNR 1062)."""
    INLET_PROTECTION = auto()
    """It filters what enters the nearest inlet or culvert (DNR 1060)."""
    TRACKING_PAD = auto()
    """It is stone at a way out, which sheds no soil (DNR 1057)."""
    SLOPE_MAT = auto()
    """It lines a slope, but not a channel."""
    CHANNEL_MAT = auto()
    """It lines a channel or a slope."""
    STONE = auto()
    """It lines a channel or a slope, protects an outlet, and takes no topsoil."""
    SEEDING = auto()
    """It covers bare ground from its date."""


TRAPS = (Effect.TRAP, Effect.BASIN)
BASINS = (Effect.BASIN, Effect.POND)
PONDS = (*TRAPS, Effect.POND)
CONVEYANCES = (Effect.DIVERSION, Effect.CHANNEL)
CHANNEL_LININGS = (Effect.CHANNEL_MAT, Effect.STONE)
LININGS = (Effect.SLOPE_MAT, *CHANNEL_LININGS)
SOIL_COVERS = (Effect.SLOPE_MAT, Effect.CHANNEL_MAT, Effect.SEEDING)


class Lifetime(Enum):
    """How long a control must stay, for the schedule's checks and for the inspection log."""

    ONE_OPERATION = auto()
    """It is inspected while it is there, and may go when the work that it serves ends."""
    UNTIL_STABILIZED = auto()
    """It is inspected and maintained until the ground is stable, and is then removed."""
    PERMANENT = auto()


class Takeoff(Enum):
    """How a control is measured for its pay item."""

    LENGTH = auto()
    COUNT = auto()
    AREA = auto()
    """In plan."""
    EXCAVATION = auto()
    """The volume below its outline."""
    MAT = auto()
    """The area along the slope, with overlaps counted once."""
    STONE = auto()
    """Its area in plan times its depth."""
    NONE = auto()
    """It has no pay item of its own."""


@dataclass(frozen=True, kw_only=True, eq=False)
class ControlType:
    """One type of erosion control (BMP), with all that the plugin knows of it.

    Each default is the one that is hardest on a plan, so a trait that is left out never earns a
    pass: such a control catches nothing for certain, earns no credit, disturbs its ground, goes
    in first and stays until the site is stable.
    """

    key: str
    """The value that a plan stores. Once released, it never changes."""
    label: str
    """Its name in forms, legends and documents."""
    prefix: str
    """The start of the tag of a control that has no name, as in SF-1."""
    dimensions: tuple[int, ...]
    """The shapes in which it may be drawn, the usual one first."""
    pen: Pen
    """Its symbol on the screen, on a sheet and in a DXF. The legend takes the label."""
    takeoff: Takeoff
    pay_label: str = ""
    """The name of its pay item, where that is not the label."""

    synonyms: tuple[str, ...] = ()
    """Other words for it in a layer's `type` field, in lower case."""
    cad_words: str = ""
    """A pattern for the whole words that name it in a CAD layer. Its spaces are optional."""
    cad_abbreviations: str = ""
    """Likewise, for words that name it only in a layer of erosion control, such as C-ESC-LOGS."""

    effect: Effect = Effect.UNRATED
    practice: str = ""
    """The row of `practices.csv` whose efficiency it earns, while its effect's standard is met."""
    standard: str = ""
    """The technical standard that findings cite, in the edition whose figures are used."""
    min_height_in: float | None = None
    """The height below which a barrier holds nothing. Every barrier must give it."""

    materials: str = ""
    wrong_materials: str = ""
    """Patterns for its `material`. It has no effect if that names a wrong one and no right one."""

    needs_size: bool = True
    """Whether one that is drawn as a point must state its length or width."""
    required_fields: Mapping[str, str] = field(default_factory=dict)
    """The fields that the checklist asks of it, each with the word for it in a sentence."""
    disturbs_ground: bool = True
    """Whether it is dug or heaped, and does not merely stand on the ground or cover it."""
    goes_in_first: bool = True
    """Whether it must be in before any ground is opened."""
    lifetime: Lifetime = Lifetime.UNTIL_STABILIZED

    is_upright: bool = False
    """Whether documents call its `depth_in` a height."""
    is_mass_noun: bool = False
    """Whether the narrative says "riprap", and not "a riprap" or "2 ripraps"."""

    def __post_init__(self) -> None:
        if self.effect is Effect.BARRIER and self.min_height_in is None:
            raise ValueError(f"The barrier '{self.key}' must give its min_height_in.")

    @property
    def is_permanent(self) -> bool:
        """Whether it stays when the work is done."""
        return self.lifetime is Lifetime.PERMANENT


RED, ORANGE, GREEN, TEAL, BLUE = "#c62828", "#d84315", "#2e7d4a", "#00838f", "#1f78c8"

# Patterns for the start of a word in a control's material.
LOOSE_COVER = (
    r"mulch|seed|hydro|sod\b|grass|tackifier|polymer|loose|blown|crimp|topsoil|soil|dirt|earth|"
    r"compost|(wood ?)?chip|hay\b|spray|bonded|bfm|bare|none"
)
MAT = (
    r"e?-?mat(s|ting)?\b|blanket|ecb|ecrm|trm|reinforce|class [i123]|curlex|excelsior|coir|"
    r"coconut|jute|[a-z]{1,2}\d{2,3}(bn)?\b"
)
STONE = r"\w*stone|rock|rip[ -]?rap|aggregate|gravel|breaker run"

SILT_FENCE = ControlType(
    key="silt_fence",
    label=message("Silt fence"),
    prefix="SF",
    dimensions=(LINE,),
    pen=Pen("C-ESC-SILT", colour=RED, width_mm=0.4, letters="SF", clear=14),
    takeoff=Takeoff.LENGTH,
    synonyms=("sf",),
    cad_words=r"silt(?! (curtain|loam))|(silt|sediment) fe?nce?|^sf$",
    cad_abbreviations=r"sf|sslt",
    effect=Effect.BARRIER,
    practice="silt_fence",
    standard=message("DNR standard 1056, Silt Fence, undated edition"),
    min_height_in=14,
    materials=r"silt|sediment|fabric|geotextile",
    wrong_materials=r"snow|safety|construction fenc|chain[ -]?link|tree protect|tape|none",
    disturbs_ground=False,
    is_upright=True,
)
SEDIMENT_LOG = ControlType(
    key="sediment_log",
    label=message("Sediment log"),
    prefix="SL",
    dimensions=(LINE,),
    pen=Pen(
        "C-ESC-LOGS",
        colour=RED,
        width_mm=0.35,
        marker="ring",
        size_mm=1.6,
        every_mm=3.5,
        letters="SL",
        clear=14,
    ),
    takeoff=Takeoff.LENGTH,
    synonyms=("wattle", "silt sock", "filter sock"),
    cad_words=r"(sediment|sed|erosion|straw) logs?|wattles?|(silt|filter) socks?",
    cad_abbreviations=r"logs?|socks?",
    effect=Effect.BARRIER,
    practice="sediment_log",
    # This project's own figure.
    min_height_in=6,
    disturbs_ground=False,
    is_upright=True,
)
TRACKING_PAD = ControlType(
    key="tracking_pad",
    label=message("Tracking pad"),
    prefix="TP",
    dimensions=(AREA,),
    pen=Pen(
        "C-ESC-TRAK",
        colour=RED,
        width_mm=0.45,
        stipple="stone",
        gap_mm=2.1,
        stipple_mm=1.6,
        clear=15,
    ),
    takeoff=Takeoff.STONE,
    pay_label=message("Tracking pad stone"),
    synonyms=("construction entrance", "trackout control"),
    cad_words=r"tracking( pad)?|track (out|pad)|(const\w*|stone) (entr?\w*|exit)",
    cad_abbreviations=r"trac?k|entr\w*|cnte",
    effect=Effect.TRACKING_PAD,
    materials=STONE,
    wrong_materials=rf"{LOOSE_COVER}|straw|sand|clay",
    standard=message("DNR standard 1057, Stone Tracking Pad, before its revision"),
    required_fields={"material": message("material"), "depth_in": message("depth")},
    lifetime=Lifetime.ONE_OPERATION,
)
INLET_PROTECTION = ControlType(
    key="inlet_protection",
    label=message("Inlet protection"),
    prefix="IP",
    dimensions=(POINT,),
    pen=Pen("C-ESC-INLT", colour=RED, marker="inlet_protection", size_mm=6, clear=20),
    takeoff=Takeoff.COUNT,
    cad_words=r"inle?t prot\w*",
    cad_abbreviations=r"inle?ts?|inpr|cipr|ip",
    effect=Effect.INLET_PROTECTION,
    practice="inlet_protection",
    standard=message("DNR standard 1060, 06/16 edition"),
    # It is as large as its inlet.
    needs_size=False,
    disturbs_ground=False,
    is_mass_noun=True,
)
DITCH_CHECK = ControlType(
    key="ditch_check",
    label=message("Ditch check"),
    prefix="DC",
    dimensions=(POINT, LINE),
    pen=Pen("C-ESC-CHEK", colour=RED, width_mm=1.1, marker="ditch_check", size_mm=4.6, clear=20),
    takeoff=Takeoff.COUNT,
    synonyms=("check dam",),
    cad_words=r"ditch (checks?|chk)|check dams?|chek",
    effect=Effect.DITCH_CHECK,
    practice="ditch_check",
    standard=message("DNR standard 1062, undated edition"),
    disturbs_ground=False,
    goes_in_first=False,
    is_upright=True,
)
SEDIMENT_TRAP = ControlType(
    key="sediment_trap",
    label=message("Sediment trap"),
    prefix="ST",
    dimensions=(AREA,),
    pen=Pen(
        "C-ESC-TRAP", colour=RED, width_mm=0.5, hatch=((0, 1.4),), hatch_dash_mm=(2, 1), clear=8
    ),
    takeoff=Takeoff.EXCAVATION,
    pay_label=message("Trap excavation"),
    synonyms=("trap",),
    cad_words=r"(sediment|sed|silt) traps?",
    cad_abbreviations=r"traps?",
    effect=Effect.TRAP,
    practice="sediment_trap",
    standard=message("DNR standard 1063, 09/05 edition"),
)
SEDIMENT_BASIN = ControlType(
    key="sediment_basin",
    label=message("Sediment basin"),
    prefix="SB",
    dimensions=(AREA,),
    pen=Pen(
        "C-ESC-BASN",
        colour=RED,
        width_mm=0.6,
        hatch=((0, 3.0),),
        hatch_dash_mm=(4, 1, 0.4, 1),
        clear=6,
    ),
    takeoff=Takeoff.EXCAVATION,
    pay_label=message("Basin excavation"),
    synonyms=("basin",),
    cad_words=r"(sediment\w*|sed|silt) (basi?ns?|ponds?)",
    cad_abbreviations=r"basi?ns?",
    effect=Effect.BASIN,
    practice="sediment_basin",
    standard=message("DNR standard 1064, undated edition"),
)
DIVERSION = ControlType(
    key="diversion",
    label=message("Diversion"),
    prefix="DV",
    dimensions=(LINE,),
    pen=Pen(
        "C-ESC-DIVR",
        colour=RED,
        width_mm=0.45,
        marker="chevron",
        size_mm=2.4,
        every_mm=5,
        letters="DV",
        clear=14,
    ),
    takeoff=Takeoff.LENGTH,
    pay_label=message("Diversion berm"),
    synonyms=("diversion berm", "berm"),
    cad_words=r"diversions?|divr|dvdk",
    effect=Effect.DIVERSION,
    standard=message("DNR standard 1066, undated edition"),
    is_upright=True,
)
DEWATERING = ControlType(
    key="dewatering",
    label=message("Dewatering"),
    prefix="DW",
    dimensions=(POINT, AREA),
    pen=Pen(
        "C-ESC-DWTR",
        colour=RED,
        width_mm=0.4,
        hatch=((0, 1.0),),
        marker="dewatering",
        size_mm=6,
        clear=20,
    ),
    takeoff=Takeoff.COUNT,
    cad_words=r"dewater\w*|dwtr",
    effect=Effect.NONE,
    disturbs_ground=False,
    goes_in_first=False,
    lifetime=Lifetime.ONE_OPERATION,
    is_mass_noun=True,
)
FILTER_STRIP = ControlType(
    key="filter_strip",
    label=message("Vegetated filter strip"),
    prefix="FS",
    dimensions=(AREA,),
    pen=Pen(
        "C-ESC-FILT",
        colour=GREEN,
        width_mm=0.25,
        stipple="tuft",
        gap_mm=3.5,
        stipple_mm=1.8,
        clear=3,
    ),
    takeoff=Takeoff.AREA,
    cad_words=r"filter strips?",
    cad_abbreviations=r"filt",
    effect=Effect.FILTER_STRIP,
    practice="filter_strip",
    disturbs_ground=False,
)
WASHOUT = ControlType(
    key="washout",
    label=message("Concrete washout"),
    prefix="CW",
    dimensions=(POINT, AREA),
    pen=Pen(
        "C-ESC-WASH",
        colour=RED,
        width_mm=0.4,
        hatch=((90, 1.0),),
        marker="washout",
        size_mm=5,
        clear=20,
    ),
    takeoff=Takeoff.COUNT,
    cad_words=r"wash out",
    cad_abbreviations=r"wash",
    effect=Effect.NONE,
    goes_in_first=False,
    lifetime=Lifetime.ONE_OPERATION,
)
SLOPE_MAT = ControlType(
    key="slope_mat",
    label=message("Slope mat"),
    prefix="SM",
    dimensions=(AREA,),
    pen=Pen("C-ESC-SMAT", colour=ORANGE, width_mm=0.25, hatch=((45, 2.3), (135, 2.3)), clear=4),
    takeoff=Takeoff.MAT,
    synonyms=("erosion mat", "matting"),
    cad_words=r"smat|matting|(erosion|slope|e) mat|ecb|ecrm",
    cad_abbreviations=r"mats?|matt|blankets?|blkt",
    effect=Effect.SLOPE_MAT,
    materials=f"{MAT}|{STONE}",
    wrong_materials=LOOSE_COVER,
    disturbs_ground=False,
    goes_in_first=False,
    lifetime=Lifetime.PERMANENT,
    is_mass_noun=True,
)
CHANNEL_MAT = ControlType(
    key="channel_mat",
    label=message("Channel mat"),
    prefix="CM",
    dimensions=(AREA, LINE),
    pen=Pen(
        "C-ESC-CMAT",
        colour=ORANGE,
        width_mm=0.25,
        hatch=((0, 1.8), (90, 1.8)),
        marker="bar",
        size_mm=2.6,
        every_mm=1.5,
        clear=5,
    ),
    takeoff=Takeoff.MAT,
    cad_words=r"cmat|(channel|ditch) (mat|matting|liner)",
    effect=Effect.CHANNEL_MAT,
    materials=f"{MAT}|{STONE}",
    wrong_materials=LOOSE_COVER,
    disturbs_ground=False,
    goes_in_first=False,
    lifetime=Lifetime.PERMANENT,
    is_mass_noun=True,
)
RIPRAP = ControlType(
    key="riprap",
    label=message("Riprap"),
    prefix="RR",
    dimensions=(AREA, POINT),
    pen=Pen(
        "C-ESC-RRAP",
        colour=RED,
        width_mm=0.3,
        stipple="stone",
        gap_mm=2.3,
        stipple_mm=2.8,
        marker="riprap",
        size_mm=5.5,
        clear=15,
    ),
    takeoff=Takeoff.STONE,
    synonyms=("outlet protection",),
    cad_words=r"rip rap|rrap|outlet prot\w*",
    effect=Effect.STONE,
    materials=f"{STONE}|concrete",
    wrong_materials=rf"{LOOSE_COVER}|straw|sand|clay",
    goes_in_first=False,
    lifetime=Lifetime.PERMANENT,
    is_mass_noun=True,
)
SEEDING = ControlType(
    key="seeding",
    label=message("Seed and mulch"),
    prefix="SD",
    dimensions=(AREA,),
    pen=Pen("C-ESC-SEED", colour=GREEN, width_mm=0.13, stipple="dot", gap_mm=4, stipple_mm=0.4),
    takeoff=Takeoff.NONE,
    synonyms=("seed", "sod"),
    cad_words=r"seed|seeding|sod|mulch",
    effect=Effect.SEEDING,
    disturbs_ground=False,
    goes_in_first=False,
    lifetime=Lifetime.PERMANENT,
    is_mass_noun=True,
)
SWALE = ControlType(
    key="swale",
    label=message("Open channel"),
    prefix="CH",
    dimensions=(LINE,),
    pen=Pen(
        "C-STRM-CHAN",
        colour=TEAL,
        width_mm=0.45,
        dash_mm=(7, 1, 0.5, 1, 0.5, 1, 0.5, 1),
        marker="arrow",
        size_mm=3.2,
        every_mm=25,
        clear=8,
    ),
    takeoff=Takeoff.LENGTH,
    synonyms=("channel", "ditch"),
    cad_words=r"^c strm chan$",
    effect=Effect.CHANNEL,
    goes_in_first=False,
    lifetime=Lifetime.PERMANENT,
)
STORMWATER = ControlType(
    key="stormwater",
    label=message("Stormwater facility"),
    prefix="SW",
    dimensions=(AREA,),
    pen=Pen("C-STRM-POND", colour=BLUE, width_mm=0.5, dash_mm=(8, 1, 0.5, 1, 0.5, 1), clear=5),
    takeoff=Takeoff.COUNT,
    synonyms=("pond", "wet pond", "rain garden"),
    cad_words=r"rain gardens?|bio (retention|filter)|infiltration",
    effect=Effect.POND,
    goes_in_first=False,
    lifetime=Lifetime.PERMANENT,
)
STONE_COVER = ControlType(
    key="stone_cover",
    label=message("Temporary stone cover"),
    prefix="SC",
    dimensions=(AREA,),
    pen=Pen("C-ESC-SCVR", colour=RED, width_mm=0.18, stipple="stone", gap_mm=6, stipple_mm=1),
    takeoff=Takeoff.STONE,
    cad_words=r"stone cover|scvr",
    effect=Effect.STONE,
    materials=STONE,
    wrong_materials=rf"{LOOSE_COVER}|straw|sand|clay",
    disturbs_ground=False,
    goes_in_first=False,
    lifetime=Lifetime.ONE_OPERATION,
    is_mass_noun=True,
)

# In the order of the forms, tags and tables. A new type goes last.
CONTROL_TYPES = {
    each.key: each
    for each in (
        SILT_FENCE,
        SEDIMENT_LOG,
        TRACKING_PAD,
        INLET_PROTECTION,
        DITCH_CHECK,
        SEDIMENT_TRAP,
        SEDIMENT_BASIN,
        DIVERSION,
        DEWATERING,
        FILTER_STRIP,
        WASHOUT,
        SLOPE_MAT,
        CHANNEL_MAT,
        RIPRAP,
        SEEDING,
        SWALE,
        STORMWATER,
        STONE_COVER,
    )
}
# The controls' symbols, from the top down. A type that is not named here is drawn over them.
DRAWING_ORDER = (
    *(INLET_PROTECTION, DITCH_CHECK, DEWATERING, WASHOUT),
    *(SILT_FENCE, SEDIMENT_LOG, DIVERSION, SWALE),
    *(RIPRAP, TRACKING_PAD, SEDIMENT_TRAP, SEDIMENT_BASIN),
    *(CHANNEL_MAT, SLOPE_MAT, FILTER_STRIP, STONE_COVER, SEEDING, STORMWATER),
)

# It stands for a type that is blank or unknown. It is never stored, and no form offers it.
OTHER_CONTROL = ControlType(
    key="other",
    label=message("Other control"),
    prefix="BMP",
    dimensions=(POINT, LINE, AREA),
    pen=Pen(
        "C-ESC-MISC",
        colour=RED,
        width_mm=0.4,
        dash_mm=(2, 1),
        marker="triangle",
        size_mm=4,
        clear=10,
    ),
    takeoff=Takeoff.NONE,
    goes_in_first=False,
)


def types_with(*effects: Effect) -> list[ControlType]:
    """Returns the declared types that have those effects, in the order of the effects."""
    return [each for effect in effects for each in CONTROL_TYPES.values() if each.effect is effect]


def types_measured_by(*takeoffs: Takeoff) -> list[ControlType]:
    """Returns the declared types that are measured in those ways, in the order of the ways."""
    return [each for way in takeoffs for each in CONTROL_TYPES.values() if each.takeoff is way]
