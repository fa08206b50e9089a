"""What is measured for a plan's quantities. The keys are the format of its table of prices."""

from dataclasses import dataclass

from ..text import message
from .control_types import Takeoff, types_measured_by

MAX_UNIT_PRICE = 1e7


@dataclass(frozen=True)
class PayUnit:
    """A unit in which a pay item is measured and priced."""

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
    """One line of the table of quantities."""

    label: str
    unit: PayUnit
    takes_a_price: bool = True
    """False for a figure that repeats what other items hold."""


def _items(unit: PayUnit, *takeoffs: Takeoff) -> dict[str, PayItem]:
    measured = types_measured_by(*takeoffs)
    return {each.key: PayItem(each.pay_label or each.label, unit) for each in measured}


# In the order of the table of quantities. A control's own item has its type's key.
PAY_ITEMS = {
    **_items(FEET, Takeoff.LENGTH),
    **_items(EACH, Takeoff.COUNT),
    **_items(SQYD, Takeoff.AREA),
    **_items(CY, Takeoff.EXCAVATION),
    "trap_embankment": PayItem(message("Trap and basin embankment"), CY),
    **_items(SQYD, Takeoff.MAT),
    "mat_with_laps": PayItem(message("Drawn mat with laps"), SQYD, takes_a_price=False),
    "unmatted_slopes": PayItem(message("Steep faces with no mat drawn"), SQYD),
    **_items(CY, Takeoff.STONE),
    "check_stone": PayItem(message("Ditch check stone"), CY),
    "stone_weight": PayItem(message("All stone, by weight"), TONS, takes_a_price=False),
    "seed": PayItem(message("Seed"), POUNDS),
    "mulch": PayItem(message("Mulch"), TONS),
    "topsoil": PayItem(message("Topsoil to spread"), CY),
    "topsoil_stripped": PayItem(message("Topsoil from stripping"), CY, takes_a_price=False),
    "topsoil_import": PayItem(message("Topsoil to import"), CY),
}
PRICED_ITEMS = {key: item for key, item in PAY_ITEMS.items() if item.takes_a_price}
