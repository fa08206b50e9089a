"""What is measured for a plan's quantities. The keys are the format of its table of prices."""

from dataclasses import dataclass

from ..text import message

MAX_UNIT_PRICE = 1e7


@dataclass(frozen=True)
class PayUnit:
    word: str
    digits: int
    """A quantity is rounded to these before it is priced, so that a reader can redo the sum."""
    spellings: tuple[str, ...]
    """In a table of prices, in lower case and without spaces or points."""


FEET = PayUnit(message("ft"), 0, ("ft", "lf", "foot", "feet", "linft", "linearfoot", "linearfeet"))
SQYD = PayUnit(message("sq yd"), 0, ("sqyd", "sqyds", "sy", "yd2", "squareyard", "squareyards"))
CY = PayUnit(message("cu yd"), 1, ("cuyd", "cuyds", "cy", "yd3", "cubicyard", "cubicyards"))
EACH = PayUnit(message("each"), 0, ("each", "ea"))
POUNDS = PayUnit(message("lb"), 1, ("lb", "lbs", "pound", "pounds"))
TONS = PayUnit(message("tons"), 2, ("tons", "ton", "tn"))


@dataclass(frozen=True)
class PayItem:
    label: str
    unit: PayUnit
    takes_a_price: bool = True
    """False for a figure that repeats what other items hold."""


PAY_ITEMS = {
    "silt_fence": PayItem(message("Silt fence"), FEET),
    "sediment_log": PayItem(message("Sediment log"), FEET),
    "diversion": PayItem(message("Diversion berm"), FEET),
    "swale": PayItem(message("Open channel"), FEET),
    "inlet_protection": PayItem(message("Inlet protection"), EACH),
    "ditch_check": PayItem(message("Ditch check"), EACH),
    "dewatering": PayItem(message("Dewatering"), EACH),
    "washout": PayItem(message("Concrete washout"), EACH),
    "stormwater": PayItem(message("Stormwater facility"), EACH),
    "filter_strip": PayItem(message("Vegetated filter strip"), SQYD),
    "sediment_trap": PayItem(message("Trap excavation"), CY),
    "sediment_basin": PayItem(message("Basin excavation"), CY),
    "slope_mat": PayItem(message("Slope mat"), SQYD),
    "channel_mat": PayItem(message("Channel mat"), SQYD),
    "mat_with_laps": PayItem(message("Drawn mat with laps"), SQYD, takes_a_price=False),
    "unmatted_slopes": PayItem(message("Steep faces with no mat drawn"), SQYD),
    "tracking_pad": PayItem(message("Tracking pad stone"), CY),
    "riprap": PayItem(message("Riprap"), CY),
    "check_stone": PayItem(message("Ditch check stone"), CY),
    "stone_weight": PayItem(message("All stone, by weight"), TONS, takes_a_price=False),
    "seed": PayItem(message("Seed"), POUNDS),
    "mulch": PayItem(message("Mulch"), TONS),
    "topsoil": PayItem(message("Topsoil to spread"), CY),
    "topsoil_stripped": PayItem(message("Topsoil from stripping"), CY, takes_a_price=False),
    "topsoil_import": PayItem(message("Topsoil to import"), CY),
}
PRICED_ITEMS = {key: item for key, item in PAY_ITEMS.items() if item.takes_a_price}
