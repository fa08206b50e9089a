"""Messages name the toolbox's inputs. The panel has its own names for them, or needs none."""

import re

from ..core.model.topics import TITLES
from ..core.text import say
from ..processing.text import shown

ASIDE = re.compile(
    rf" \((?:{'|'.join(map(str.upper, TITLES))}|PLAN|RULES|OUTPUT|PAPER|SCALE|PDF"
    r"|EXISTING_TIN|PROPOSED_TIN|FILES|CONFIRM_FACTORS|EXPLANATION|RAINFALL|RAIN|RAIN_UNIT|STATION"
    r"|AS_OF|REVIEW|REGISTER|DECISION|PREVIOUS|SITE_NAME|DATE|UNTIL|AMOUNT|GROUND|OUTCOME|ENTRY"
    r"|REASON|BOUNDARY|TIME|PERSON|PHASE|ACTIVITY|TEXT|PERCENT|PHOTOS|CORRECTS)\)"
)
OPTION_NUMBERS = re.compile(r"(Z_UNIT \D+) \(1\)(\D+) \(2\)")
LAYERS = ("soils", "land_cover", "hydrography", "armored", "controls", "disturbance", "usgs_map")
FIELDS = {
    "Z_UNIT": say("the unit of the heights"),
    "PROPOSED_Z_UNIT": say("the unit of the proposed heights"),
    "RAIN_UNIT": say("the chosen unit"),
    "COUNTY": say("the county"),
    "SCHEDULE": say("one under Soil loss"),
    "K_FACTOR": say("a K factor under Soil loss > Methods"),
    "R_FACTOR": say("an R factor"),
    "EI_ZONE": say("an erosivity zone under Soil loss > Methods"),
    "RAINFALL": say("an Atlas 14 file"),
    "DISTRIBUTION": say("a distribution under Soil loss > Methods"),
}
# Only as a word of the sentence: not in quotes, nor as part of a file's or a CAD layer's name.
IN_A_SENTENCE = re.compile(
    rf"(?<= )(?:{'|'.join([*FIELDS, *map(str.upper, LAYERS)])})(?=[,.:]?(?:$| (?![A-Z]{{2}})))"
)


def for_dialogs(text: str) -> str:
    """In the user's language, and without the names that only the toolbox has for its inputs."""
    plain = OPTION_NUMBERS.sub(r"\1\2", ASIDE.sub("", shown(text)))
    return IN_A_SENTENCE.sub(_in_the_panel, plain)


def _in_the_panel(found: re.Match[str]) -> str:
    name = found[0]
    return shown(FIELDS[name]) if name in FIELDS else f"“{shown(TITLES[name.lower()])}”"
