"""The classes of the National Land Cover Database, as the plan's kinds of cover."""

import re
from collections.abc import Iterable

from ... import wording
from ...model.notes import Notes

# Each code, with its cover and the names that the legends give it.
CLASSES = {
    11: ("water", "open water"),
    21: ("developed_open", "developed open space"),
    22: ("developed_low", "developed low intensity"),
    23: ("developed_medium", "developed medium intensity"),
    24: ("developed_high", "developed high intensity"),
    31: ("bare", "barren land", "barren land rock sand clay"),
    41: ("woods", "deciduous forest"),
    42: ("woods", "evergreen forest"),
    43: ("woods", "mixed forest"),
    51: ("brush", "dwarf scrub"),
    52: ("brush", "shrub scrub"),
    71: ("meadow", "grassland herbaceous", "herbaceous", "herbaceuous"),
    72: ("meadow", "sedge herbaceous"),
    73: ("meadow", "lichens"),
    74: ("meadow", "moss"),
    81: ("pasture", "pasture hay", "hay pasture"),
    82: ("cropland", "cultivated crops"),
    90: ("wetland", "woody wetlands"),
    95: ("wetland", "emergent herbaceous wetlands", "emergent herbaceuous wetlands"),
}
CODE_BY_NAME = {name: code for code, (_, *names) in CLASSES.items() for name in names} | {
    "unclassified": 0
}
# Where nothing was mapped, though a clipped file may not declare it.
NO_DATA = (0, 250, 255)
MAX_LISTED = 10
# Imperviousness, canopy, change and confidence come in the same download as the land cover.
OTHER_PRODUCTS = re.compile(
    r"fctimp|impdsc|lndchg|lndcnf|spcchg"
    r"|nlcd.*(imperv|tcc|canopy|(?<![a-z])change|chg|cnf|confidence|disturbance)",
    re.IGNORECASE,
)


def is_other_product(name: str) -> bool:
    """Tells whether a raster is named as one of NLCD's that is neither cover nor elevations."""
    return bool(OTHER_PRODUCTS.search(name))


def cover_of(code: int) -> str:
    """Returns the plan's cover for one of NLCD's codes, or else its `unknown_cover`."""
    return CLASSES[code][0] if code in CLASSES else unknown_cover(code)


def unknown_cover(code: int | str) -> str:
    """Returns the name under which a class that is not known is kept, such as "NLCD 12"."""
    return f"NLCD {code}"


def code_of(text: str) -> int | None:
    """Returns the code that a number or the name of a class gives, and else None."""
    if number := re.fullmatch(r"(\d{1,9})(\.0*)?", text):
        return int(number[1])
    return CODE_BY_NAME.get(" ".join(re.findall("[a-z]+", text.lower())))


def warn_of_unknown(codes: Iterable[int | str], label: str, notes: Notes) -> None:
    """Warns that a layer has classes for which the user must choose a cover, if it has any."""
    if quoted := [f"'{code}'" for code in codes]:
        notes.warn(
            "{layer} has classes that are not known, kept under their codes ({codes}): "
            "choose a cover for each.",
            layer=label,
            codes=wording.listed(quoted[:MAX_LISTED]),
        )
