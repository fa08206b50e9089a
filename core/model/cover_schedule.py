"""The schedule of cover and practices on which soil loss is worked out. Keys are stored."""

from dataclasses import dataclass, field
from datetime import date
from enum import Enum

from ..text import message
from .columns import Column
from .control_types import (
    CONTROL_TYPES,
    DITCH_CHECK,
    FILTER_STRIP,
    INLET_PROTECTION,
    SEDIMENT_BASIN,
    SEDIMENT_LOG,
    SEDIMENT_TRAP,
    SILT_FENCE,
)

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
        **{
            each.key: each.label
            for each in (INLET_PROTECTION, DITCH_CHECK, SILT_FENCE, SEDIMENT_LOG)
        },
        "straw_bales": message("Straw bales"),
        FILTER_STRIP.key: FILTER_STRIP.label,
        # Those above keep their places, and every other type with a row of its own follows.
        **{key: each.label for key, each in CONTROL_TYPES.items() if each.practice == key},
    },
    synonyms={
        "trap": SEDIMENT_TRAP.practice,
        "basin": SEDIMENT_BASIN.practice,
        "bale": "straw_bales",
        "vegetative buffer": FILTER_STRIP.practice,
        "manufactured perimeter control": SEDIMENT_LOG.practice,
        "wattle": SEDIMENT_LOG.practice,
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
