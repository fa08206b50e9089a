"""The user's choices for the calculations. Enum order and values are stored, so only append."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from itertools import pairwise

from ..text import say
from .factors import EVERY_FACTOR, Factor, Mark

DISTRIBUTIONS = ("MSE3", "MSE4", "TYPE_II", "NOAA_C")
STORM_YEARS = (2, 10, 100)
MOST_RAIN_IN = 50
MOST_TOPSOIL_IN = 60
METHOD_RANGES = {"r_factor": (1, 1000), "k_factor": (0.001, 1), "deposition_factor": (0.01, 2)}


class LsMethod(Enum):
    AH537 = say("USLE (Agriculture Handbook 537)")
    RUSLE = say("RUSLE, construction sites (Agriculture Handbook 703)")


def are_depths(depths_in: Sequence[float]) -> bool:
    """Whether they can be those of rarer and rarer storms."""
    return all(low < high for low, high in pairwise((0, *depths_in, MOST_RAIN_IN)))


@dataclass(frozen=True)
class Rainfall:
    """The 24-hour depths of `STORM_YEARS`, in place of the county's."""

    depths_in: tuple[float, ...]
    source: str


@dataclass(frozen=True)
class Methods:
    """Whatever is None or blank comes from the county or the soils."""

    r_factor: float | None = None
    ei_zone: str = ""
    k_factor: float | None = None
    ls_method: LsMethod = LsMethod.AH537
    deposition_factor: float = 1.0
    distribution: str = ""
    rainfall: Rainfall | None = None
    confirmed: frozenset[str] = frozenset()
    """The tokens of the factors that the user vouches for, or `EVERY_FACTOR`."""
    explanation: str = ""
    """Why the limit on sediment cannot be met."""
    topsoil_in: float | None = None
    """The depth of the existing topsoil."""
    is_applicants: bool = False
    """Whether the village is reading them, so that what they state is only a claim."""

    def vouched(self, factor: Factor) -> Factor:
        is_confirmed = not self.confirmed.isdisjoint((factor.token, EVERY_FACTOR))
        return factor.confirmed() if is_confirmed else factor

    def stated(self, table: str, key: str, source: str = "", **values: float | str) -> Factor:
        """A value that the user gives in place of a table's."""
        mark = Mark.CLAIMED if self.is_applicants else Mark.STATED
        return self.vouched(Factor(table, key, values, mark, source or "Given by the designer"))
