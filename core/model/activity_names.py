"""Tells which activities of a schedule a contractor's words stand for.

A step that covers ground spares a plan its findings. So it is taken only from a name in which
every word is known: "Seed and mulch" covers the site, and "Seed the stockpile" does not.
"""

import re
from dataclasses import dataclass, replace

from .columns import Column
from .paperwork import ACTIVITIES

ACTIVITY = Column("activity", "", choices=ACTIVITIES)
OTHER = "other"
PHASE_NAME = re.compile(r"\b(?:phase|ph)\b[\s.#-]*(\d+[a-z]?|[a-z]|[ivx]+)\b", re.IGNORECASE)

# These stand for an activity only in some company, which `_settled` decides.
SEED, MULCH, MAT, TOPSOIL, TEMPORARY, PERMANENT = "seed", "mulch", "mat", "soil", "temp", "perm"
LESSER_CONTROLS = "lesser_controls"

_PERIMETER = (
    r"(erosion|sediment|e s|esc|perimeter)( and sediment\w*)? (controls?|measures|barriers?)"
    r"(?! (mat|blanket))|silt (fenc\w+|socks?)|(sediment|erosion) logs?|wattles?|bmps?|controls"
)
_PAD = r"track\w* (pads?|controls?)|(stabili[sz]ed )?(construction|stone|rock) (entrance|exit)s?"
_LESSER = (
    rf"{_PAD}"
    r"|inlet protection|ditch checks?|check dams?|sediment\w* (trap|basin)s?|diversions?( berms?)?"
)
_REMOVE = r"remov\w+|pull|take (out|down)"
_HARD = r"asphalt|pavement|paving|concrete|buildings?|house|structures?|curbs?|driveway"
# Talk of work, and no work on the ground.
PAPERWORK = re.compile(
    r"\b(no|not|without|if|tbd|cancel\w*|permits?|approv\w+|submit\w*|shop drawings?|order\w*"
    r"|procure\w*|deliver\w*|bid\w*|award|contracts?|design|review|meetings?|precon\w*|notice"
    r"|coordinat\w+|notify|inspect\w*|test\w*|locat(e|es|ing)|survey\w*|stak(e|ing|eout)|layout|maint\w+"
    r"|monitor\w*|warranty|punch ?list|close ?out|as builts?|shut ?down|delay|hold|idle)\b"
)
# With nothing named that is restored, this is the contractor's word for topsoil, seed and mulch.
RESTORATION = re.compile(r"((final|permanent|site|landscape) )*restoration")
# A place, and no work on what it is named for.
EASEMENT = re.compile(r"\b((utilit\w+|sanitary|storm|sewer|water|main|gas|electric\w*) )+easement")
# Each takes its words out of the name, so the more particular come first.
PHRASES = tuple(
    (meaning, re.compile(rf"\b(?:{pattern})\b"))
    for meaning, pattern in (
        (LESSER_CONTROLS, _LESSER),
        ("controls", _PERIMETER),
        (
            "clearing",
            rf"({_REMOVE}|demo\w*|mill\w*|saw ?cut\w*|pulveri\w+) (\w+ ){{0,2}}({_HARD})"
            rf"|({_HARD}|trees?|topsoil|sod|stumps?|brush) (removal|demo\w*|milling|stripping)"
            rf"|({_REMOVE}|strip\w*|salvag\w+|stockpil\w+)( and \w+)?( of| the)? "
            r"(topsoil|trees?|sod|stumps?|brush|vegetation)"
            r"|clear(ing)?|grub\w*|strip(ping)?|demo(lition|lish)?|raz(e|ing)|site prep\w*",
        ),
        (
            "rough_grading",
            r"(sub ?grade|soil|lime|cement|base) stabili[sz]\w+|building pads?"
            r"|((fine|finish\w*|final) grad\w+ )?sub ?grade|proof ?roll\w*|undercut\w*",
        ),
        (
            "final_grading",
            r"(final|finish\w*|fine) grad\w+|topsoiling"
            r"|(re ?spread\w*|spread\w*|plac\w+|replac\w+|restor\w+)( of| the)? topsoil"
            r"|topsoil (re ?spread\w*|spreading|placement|replacement)",
        ),
        (
            "utilities",
            r"utilit\w+|sewers?|sanitary|storm (drain\w*|pipes?|structures?)|water ?mains?"
            r"|(water|gas|electric\w*) (services?|lines?|mains?)|force ?main|laterals?|culverts?"
            r"|trench\w*( (excavation|backfill))?|manholes?|catch basins?|hydrants?|underground"
            r"|pipe ?laying|lay pipe|^storm$",
        ),
        (
            "building",
            r"((excavat\w+|dig|backfill\w*) )?(foundations?|footings?|basement)( excavation)?"
            r"|buildings?|house|home|fram(e|ing)|roof\w*|masonry|steel|slabs?|siding|drywall"
            r"|interior|vertical construction|rough ins?|shell",
        ),
        (
            "rough_grading",
            r"grad(e|ing)|earth ?(work|moving)|excavat\w+|cut( and| to)? fill|embankment"
            r"|(structural|import|place) fill|(detention|retention|storm ?water|wet) (pond|basin)s?"
            r"|(dig|construct|build) (the )?pond",
        ),
        (
            "paving",
            r"(asphalt\w*|hma|bituminous)( base)?|pav(e|ing|ement)|binder|blacktop"
            r"|(surface|wearing) (course|lift)|concrete (driveway|drive|parking)",
        ),
        (
            "stone_base",
            r"((crushed|dense) )?(aggregate|agg|stone|gravel|rock|granular) (sub ?)?base"
            r"|base (course|aggregate|stone)( dense)?|road base|sub ?base|cabc|dgb"
            r"|(gravel|stone) (driveway|drive|parking)",
        ),
        (TEMPORARY, r"temp|temporary|interim|winter|cover crop|annual rye\w*|oats"),
        (PERMANENT, r"permanent|final"),
        (
            SEED,
            r"(hydro ?)?seed(ing)?|sod(ding)?|stabili[sz](e|ation)|revegetat\w+"
            r"|(turf|lawn|grass) (restoration|establishment)",
        ),
        (MULCH, r"(hydro ?)?mulch(ing)?|straw"),
        (MAT, r"(erosion (control )?|e )?(mat|matting|blankets?)"),
        (TOPSOIL, r"topsoil"),
    )
)
# These say nothing of which ground is meant, or of whether the work is done.
FILLERS = re.compile(
    r"\b(and|with|the|of|all|install\w*|plac\w+|apply|lay|spread|complete|work|site|entire|\d+)\b"
)
PLANTING_WORDS = re.compile(
    r"\b(remaining|disturbed|bare|areas?|ground|soils?|lawns?|yard|turf|fertili[sz]\w+|crimp\w*"
    r"|dormant|restor\w+|landscaping)\b"
)
PAVING_WORDS = re.compile(
    r"\b(construct\w*|compact\w*|pour|course|lifts?|layer|surface|top|first|second|lower|upper|hot"
    r"|mix|crushed|concrete|parking|lots?|drives?|driveways?|roads?|streets?|in|inch)\b"
)
# Alone, these would be all that is paved.
BESIDE_PAVING = re.compile(r"\b(curbs?|gutters?|sidewalks?|striping)\b")
# A heading of one of these has under it the work on only that part of the site.
PART_OF_SITE = re.compile(
    r"\b(pond|basin|trap|stockpile|pile|swale|ditch|channel|berm|slope|entrance|trench|sidewalk)s?\b",
    re.IGNORECASE,
)
COVERS = ("stone_base", "paving", "stabilization", "temporary_cover")
DIGGING = ("clearing", "rough_grading", "utilities", "building")
# Work that neither opens the ground nor covers it.
NEITHER = re.compile(
    r"\b((de)?mobili[sz]\w+|curbs?|sidewalks?|striping|markings?|sign(s|age)|light(s|ing)"
    r"|clean ?up|completion|occupancy|traffic|dewater\w*)\b"
)


@dataclass(frozen=True)
class ActivityReading:
    """What one name in a schedule stands for."""

    activities: tuple[str, ...]
    """Keys of `ACTIVITIES`, in their order. It is `other` alone if the name gives none."""
    is_clear: bool = True
    """False if the name is not known, or may mean more than was taken from it."""
    is_lesser_control: bool = False
    """Whether it puts in only controls such as a tracking pad, and none on the perimeter."""


def read_activity(name: str) -> ActivityReading:
    """Returns the activities that a name stands for, such as both of "Fine grade and seed"."""
    if (key := ACTIVITY.read(name)) in ACTIVITIES:
        return ActivityReading((key,))
    spaced = PHASE_NAME.sub(" ", name).lower().replace("&", " and ")
    rest = " ".join(re.findall(r"[^\W_]+", spaced)).replace("top soil", "topsoil")
    if PAPERWORK.search(rest):
        is_work_too = " and " in rest and any(pattern.search(rest) for _, pattern in PHRASES)
        return ActivityReading((OTHER,), is_clear=not is_work_too)
    # A tracking pad may come out early, and the step of removal dates all the other controls.
    if re.fullmatch(rf"({_REMOVE}) (the )?({_PAD})|({_PAD}) removal", rest):
        return ActivityReading((OTHER,))
    if RESTORATION.fullmatch(rest):
        return ActivityReading(("stabilization",))
    rest = EASEMENT.sub("easement", rest)
    found, is_neither = set(), bool(NEITHER.search(rest))
    for meaning, pattern in PHRASES:
        rest, count = pattern.subn(" ", rest)
        found |= {meaning} if count else set()
    is_lesser = LESSER_CONTROLS in found and "controls" not in found
    meant = _settled(found, is_removal=bool(re.search(rf"\b({_REMOVE})\b", rest)))
    is_partial = _may_be_partial(rest, found, meant)
    taken = meant - set(COVERS) if is_partial else meant
    activities = tuple(key for key in ACTIVITIES if key in taken)
    is_clear = taken == meant and bool(taken or (is_neither and not found - {PERMANENT}))
    return ActivityReading(activities or (OTHER,), is_clear, is_lesser and "controls" in taken)


def under_heading(reading: ActivityReading, heading: str) -> ActivityReading:
    """Returns what a step means under a heading, such as "Seed" under "Temporary cover"."""
    above, own = read_activity(heading).activities, reading.activities
    if own == (OTHER,) and not reading.is_clear and len(above) == 1 and above[0] in DIGGING:
        return ActivityReading(above, is_clear=False)
    if set(own) & set(COVERS) and PART_OF_SITE.search(heading):
        return ActivityReading(tuple(key for key in own if key not in COVERS) or (OTHER,), False)
    if re.search(r"\b(temp|temporary|interim|winter)\b", heading, re.IGNORECASE):
        brief = ("temporary_cover" if key == "stabilization" else key for key in own)
        return replace(reading, activities=tuple(brief))
    return reading


def _may_be_partial(rest: str, found: set[str], meant: set[str]) -> bool:
    """Tells whether a cover may be of only a part of the site. `rest` has the words left over."""
    is_planting = bool(found & {SEED, MULCH})
    if is_planting:
        rest = PLANTING_WORDS.sub("", rest)
    if meant & {"stone_base", "paving"}:
        rest = PAVING_WORDS.sub("", BESIDE_PAVING.sub("", rest) if "and" in rest.split() else rest)
    # Other work in the name may be what is covered, as in "Seed building pad".
    has_object = bool(meant - {*COVERS, "final_grading"})
    return bool(
        FILLERS.sub("", rest).strip() or has_object or (TEMPORARY in found and not is_planting)
    )


def _settled(found: set[str], *, is_removal: bool) -> set[str]:
    """Returns the activities of the phrases that were found together in one name."""
    meant = found & ACTIVITIES.keys()
    if found & {"controls", LESSER_CONTROLS}:
        meant = (meant - {"controls"}) | {"removal" if is_removal else "controls"}
    if SEED in found and TEMPORARY not in found:
        meant.add("stabilization")
    elif found & {SEED, MULCH} and PERMANENT not in found:
        meant.add("temporary_cover")
    if {TOPSOIL, SEED} <= found or {TOPSOIL, "final_grading"} <= found:
        meant.add("final_grading")
    return meant
