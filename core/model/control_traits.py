"""What a type of erosion control declares about itself. `control_types` has the declarations."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import Enum, auto

from .pen import Pen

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
