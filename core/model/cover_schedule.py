"""The schedule of cover and practices on which soil loss is worked out. Keys are stored."""

from dataclasses import dataclass, field
from datetime import date
from enum import Enum

from ..text import message
from .columns import Column

END = "end"


class GradingState(Enum):
    """The shape that the bare ground has."""

    STRIPPED = message("stripped")
    GRADED = message("graded")


COVER = Column(
    "cover",
    message("Cover"),
    choices={
        "bare": message("Bare ground"),
        "tracking": message("Tracked or tilled across the slope"),
        "polymer": message("Polymer"),
        "seed": message("Seed alone"),
        "mulch": message("Mulch or mat"),
        "seed_and_mulch": message("Seed with mulch or mat"),
        "sod": message("Sod"),
        "established": message("Established grass"),
        END: message("End: stabilized"),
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
    message("Practice"),
    choices={
        "": message("None"),
        "inlet_protection": message("Inlet protection"),
        "ditch_check": message("Ditch check"),
        "silt_fence": message("Silt fence"),
        "sediment_log": message("Sediment log"),
        "straw_bales": message("Straw bales"),
        "filter_strip": message("Vegetated filter strip"),
        "sediment_trap": message("Sediment trap"),
        "sediment_basin": message("Sediment basin"),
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
    message("Ground"),
    choices={
        "": message("The worse of both"),
        "stripped": message("Stripped"),
        "graded": message("Graded"),
    },
    synonyms={"existing": "stripped", "proposed": "graded", "both": "", "either": ""},
)
AREA_NAME = Column("area", message("Only for"))
PERIOD_COLUMNS = (Column("starts", message("From"), date), COVER, PRACTICE, GROUND, AREA_NAME)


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
