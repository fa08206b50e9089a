"""The schedule of cover and practices on which soil loss is worked out. Keys are stored."""

from dataclasses import dataclass, field
from datetime import date
from enum import Enum

from ..text import say
from .columns import Column

END = "end"


class Ground(Enum):
    """The shape that the bare ground has."""

    STRIPPED = say("stripped")
    GRADED = say("graded")


COVER = Column(
    "cover",
    say("Cover"),
    choices={
        "bare": say("Bare ground"),
        "tracking": say("Tracked or tilled across the slope"),
        "polymer": say("Polymer"),
        "seed": say("Seed alone"),
        "mulch": say("Mulch or mat"),
        "seed_and_mulch": say("Seed with mulch or mat"),
        "sod": say("Sod"),
        "established": say("Established grass"),
        END: say("End: stabilized"),
    },
    synonyms=dict.fromkeys(("bare soil", "bare earth", "disturbed"), "bare")
    | dict.fromkeys(
        ("directional tracking", "tillage", "directional tracking or tillage"), "tracking"
    )
    | dict.fromkeys(("land applied additive", "land applied polymer"), "polymer")
    | dict.fromkeys(("seeding", "seeded", "seeding alone"), "seed")
    | dict.fromkeys(("mat", "erosion mat", "matting", "mulch or erosion mat"), "mulch")
    | dict.fromkeys(
        ("seed mulch", "seed with mulch", "seed and mat", "seed with mat", "seeded and mulched"),
        "seed_and_mulch",
    )
    | {"seed with mulch or erosion mat": "seed_and_mulch"},
)
PRACTICE = Column(
    "practice",
    say("Practice"),
    choices={
        "": say("None"),
        "inlet_protection": say("Inlet protection"),
        "ditch_check": say("Ditch check"),
        "silt_fence": say("Silt fence"),
        "sediment_log": say("Sediment log"),
        "straw_bales": say("Straw bales"),
        "filter_strip": say("Vegetated filter strip"),
        "sediment_trap": say("Sediment trap"),
        "sediment_basin": say("Sediment basin"),
    },
    synonyms={
        "trap": "sediment_trap",
        "basin": "sediment_basin",
        "bale": "straw_bales",
        "vegetative buffer": "filter_strip",
        "manufactured perimeter control": "sediment_log",
        "wattle": "sediment_log",
    },
)
GROUND = Column(
    "ground",
    say("Ground"),
    choices={"": say("The worse of both"), "stripped": say("Stripped"), "graded": say("Graded")},
    synonyms={"existing": "stripped", "proposed": "graded", "both": "", "either": ""},
)
AREA_NAME = Column("area", say("Only for"))
PERIOD_COLUMNS = (Column("starts", say("From"), date), COVER, PRACTICE, GROUND, AREA_NAME)


@dataclass(frozen=True)
class Period:
    """A row as it was typed. It holds until the next row of its area."""

    start: date | None
    cover: str
    """A name, or a cover factor."""
    practice: str = ""
    """A name, or an efficiency."""
    ground: str = ""
    area: str = ""
    """A drainage area or a drawn slope. Rows with none serve all that have no rows of their own."""
    place: str = field(default="", compare=False, repr=False)
    """Where it was typed, to begin a message."""
