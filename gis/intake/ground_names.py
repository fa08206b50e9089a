"""Which ground a surface's name speaks of. A wrong guess swaps cut and fill, so few are made."""

import re

from ...core.formats.nlcd import is_other_product

# Civil 3D's and Carlson's other surfaces, and a county's other rasters.
NEITHER = (
    r"vol(ume)?s?|vs|cut|fill|compar\w*|diff\w*|sub ?(grade|base)|datum|strip\w*|(bed ?)?rock"
    r"|ground ?water|water ?table|top ?soil|\w*(shade|slope|aspect|intensity|dsm)\w*"
)
# V is the National CAD Standard's letter for a survey, and a last N or E marks new or existing.
STATED = {
    "existing": r"exist\w*|ex|exst|extg|[eo]g|original|^v .*|^\w .* e$",
    "proposed": r"propos\w*|prop|pr|finish\w*|[fp]g|design|new|^p .*|^\w .* n$",
}
# "Existing grading" and "final survey" are not the design, so these count only for want of those.
HINTED = {
    "existing": r"survey\w*|\w*dem|dtm|lidar|terrain|ground|^(?!c ).*topo\w*",
    "proposed": r"grad(ed|ing)|final",
}


def ground_named(*names: str, otherwise: str = "") -> str:
    """Its code, or blank. `names` run from the thing's own to that of its file."""
    spaced = (re.sub(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})", " ", n) for n in names)
    worded = [" ".join(re.findall("[a-z]+", name.lower())) for name in spaced]
    if _has(worded[0], NEITHER) or is_other_product(names[0]):
        return ""
    for patterns in (STATED, HINTED):
        for words in worded:
            if codes := [code for code, pattern in patterns.items() if _has(words, pattern)]:
                return "" if codes[1:] else codes[0]
    return otherwise


def _has(words: str, pattern: str) -> bool:
    return re.search(rf"\b(?:{pattern})\b", words) is not None
