"""What is measured for a plan's quantities. The keys are the format of its table of prices."""

from dataclasses import dataclass

from ..text import say

MOST_UNIT_PRICE = 1e7


@dataclass(frozen=True)
class PayUnit:
    word: str
    digits: int
    """A quantity is rounded to these before it is priced, so that a reader can redo the sum."""
    spellings: tuple[str, ...]
    """In a table of prices, in lower case and without spaces or points."""


FEET = PayUnit(say("ft"), 0, ("ft", "lf", "foot", "feet", "linft", "linearfoot", "linearfeet"))
SQYD = PayUnit(say("sq yd"), 0, ("sqyd", "sqyds", "sy", "yd2", "squareyard", "squareyards"))
CY = PayUnit(say("cu yd"), 1, ("cuyd", "cuyds", "cy", "yd3", "cubicyard", "cubicyards"))
EACH = PayUnit(say("each"), 0, ("each", "ea"))
POUNDS = PayUnit(say("lb"), 1, ("lb", "lbs", "pound", "pounds"))
TONS = PayUnit(say("tons"), 2, ("tons", "ton", "tn"))


@dataclass(frozen=True)
class PayItem:
    label: str
    unit: PayUnit
    takes_a_price: bool = True
    """False for a figure that repeats what other items hold."""


PAY_ITEMS = {
    "silt_fence": PayItem(say("Silt fence"), FEET),
    "sediment_log": PayItem(say("Sediment log"), FEET),
    "diversion": PayItem(say("Diversion berm"), FEET),
    "swale": PayItem(say("Open channel"), FEET),
    "inlet_protection": PayItem(say("Inlet protection"), EACH),
    "ditch_check": PayItem(say("Ditch check"), EACH),
    "dewatering": PayItem(say("Dewatering"), EACH),
    "washout": PayItem(say("Concrete washout"), EACH),
    "stormwater": PayItem(say("Stormwater facility"), EACH),
    "filter_strip": PayItem(say("Vegetated filter strip"), SQYD),
    "sediment_trap": PayItem(say("Trap excavation"), CY),
    "sediment_basin": PayItem(say("Basin excavation"), CY),
    "slope_mat": PayItem(say("Slope mat"), SQYD),
    "channel_mat": PayItem(say("Channel mat"), SQYD),
    "mat_with_laps": PayItem(say("Drawn mat with laps"), SQYD, takes_a_price=False),
    "unmatted_slopes": PayItem(say("Steep faces with no mat drawn"), SQYD),
    "tracking_pad": PayItem(say("Tracking pad stone"), CY),
    "riprap": PayItem(say("Riprap"), CY),
    "check_stone": PayItem(say("Ditch check stone"), CY),
    "stone_weight": PayItem(say("All stone, by weight"), TONS, takes_a_price=False),
    "seed": PayItem(say("Seed"), POUNDS),
    "mulch": PayItem(say("Mulch"), TONS),
    "topsoil": PayItem(say("Topsoil to spread"), CY),
    "topsoil_stripped": PayItem(say("Topsoil from stripping"), CY, takes_a_price=False),
    "topsoil_import": PayItem(say("Topsoil to import"), CY),
}
PRICED_ITEMS = {key: item for key, item in PAY_ITEMS.items() if item.takes_a_price}
