"""The roles that a CAD layer can have in a plan, and the one that its name suggests.

It knows the National CAD Standard's abbreviations, the habits of Civil 3D and Carlson, and plain
words. Where a name could mean two things, it suggests neither.
"""

import difflib
import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from itertools import product

from ... import wording
from ...errors import InputError
from ...model.control_types import (
    CHANNEL_MAT,
    CONTROL_TYPES,
    DEWATERING,
    DITCH_CHECK,
    DIVERSION,
    FILTER_STRIP,
    INLET_PROTECTION,
    RIPRAP,
    SEDIMENT_BASIN,
    SEDIMENT_LOG,
    SEDIMENT_TRAP,
    SEEDING,
    SILT_FENCE,
    SLOPE_MAT,
    STORMWATER,
    SWALE,
    TRACKING_PAD,
    WASHOUT,
    ControlType,
)
from ...model.layers import LAYER_BY_KEY, LAYERS, LayerSpec
from ...model.roles import Role
from ...text import joined

DETAIL_COLUMNS = ("type", "kind", "status", "method")

# In every pattern, a space is optional, and a match is of whole words.
ANNOTATION = (
    r"anno\w*|te?xt|iden|la?be?ls?|notes?|dims?|dimensions?|tags?|ta?ble?s?|legend|ttlb|title\w*"
    r"|names?|num(ber)?s?|desc|titl|legn|keyn|brng|bearings?|leaders?"
)
LEGENDS = r"legend|legn|ttlb|title (block|blk)|detl|details?"
# Civil 3D's hatches, views and working lines, which share a major group with real features.
DRAFTING = (
    r"patt|patterns?|hatch\w*|htch|grid|ticks?|diag|extn|samp|wshd|ctch|rsrv|qtrs|sxts|strp|cars"
    r"|road (link|mark|shap|mass|ints|selv|sght)|^a bldg site"
)
NO_ROLE = (
    rf"{ANNOTATION}|{LEGENDS}|{DRAFTING}|defpoints|nplt|no(?! \d)|non|not|vport|viewport"
    r"|prof|profiles?|sctn|sect|sections?|xsec"
    r"|old|cont|contours?|^ctr|majr|minr|major|minor|index|tinn?|spots?|elevs?"
    r"|surf|surface(?! water)|esmt|easements?|sbck|setbacks?|offsets?|row|r o w|rway"
    r"|right of way|stan?|stations?|mrkg|markings?|strip(e|ing)|signs?|arrows?|soils|watershed"
)
BUFFER = r"buff?|buffers?|bufr|protective"
EROSION = r"esc|ec|eros|erosion|bmps?|swppp?|sesc|escp"
# The standard ends a name with a letter for its status: Existing, to be Moved, New, Temporary,
# to be Demolished, Abandoned, Future, or X for not in the contract. A phase's number may follow.
STATUS = r"^(\w|[cv]\w)\s.*\s[{}](\s\d)?$"
EXISTING = rf"^v|^vf|^x|ex|exst|exist|existing|extg|^e(?! c\b)|{STATUS.format('em')}"
PROPOSED = rf"pr|prop|propo?se?d|prpsd|new|^p|{STATUS.format('nt')}"
REMOVED = rf"demo\w*|remove\w*|removal|rmv|tbr|abandon\w*|{STATUS.format('d')}"
NOT_IN_THIS_WORK = rf"future|futr|{STATUS.format('fx')}"
OLD_CONTROL = rf"^v|ex|exst|exist|existing|{STATUS.format('ed')}"
BUILT = ("controls", "structures", "utilities", "inlets", "culverts", "storm_pipes", "armored")
STORM = r"strm|storm\w*|sd|stm|swm"
PIPED = (
    r"util\w*|sswr|san|sanitary|sewer|ngas|gas|elec|electric\w*|powr|comm|tele\w*|fiber|catv"
    r"|water (main|line|serv\w*|lateral)|wm|^c watr|watr (pipe|main|line|undr)"
    rf"|({STORM}) (pipes?|undr|ugnd|cntr|main|sewer)"
)

# Where the words of two types fit one name, the earlier wins: a "silt sock" is no silt fence. A
# type that is not named here is tried before them.
CONTROL_PRECEDENCE = (
    *(DITCH_CHECK, INLET_PROTECTION, SEDIMENT_LOG, SEDIMENT_TRAP, SEDIMENT_BASIN, SILT_FENCE),
    *(TRACKING_PAD, DEWATERING, WASHOUT, DIVERSION, FILTER_STRIP, CHANNEL_MAT, SLOPE_MAT),
    *(RIPRAP, SEEDING),
)
# These are tried only after the waters, whose words they share.
DRAINAGE_CONTROLS = (STORMWATER, SWALE)
RANKED_CONTROLS = (*CONTROL_PRECEDENCE, *DRAINAGE_CONTROLS)
NEW_POND = f"controls:{STORMWATER.key}"


def _control_rules(types: Iterable[ControlType]) -> Iterator[tuple[str, ...]]:
    for each in types:
        if each.cad_words:
            yield f"controls:{each.key}", each.cad_words
        if each.cad_abbreviations:
            yield f"controls:{each.key}", EROSION, each.cad_abbreviations


# The first that fits wins, so the more particular come first. All patterns of a rule must fit.
RULES = (
    *_control_rules(each for each in CONTROL_TYPES.values() if each not in RANKED_CONTROLS),
    *_control_rules(CONTROL_PRECEDENCE),
    (
        "disturbance",
        r"lod|l o d|^c locn|disturb\w*|dist (limits?|area)"
        r"|(grad\w*|clearing|const\w*|work) (limi?ts?|lmts?|lims?)"
        r"|limi?ts? (of )?(grading|clearing|const\w*|work|dist)",
    ),
    ("stockpiles", r"stock piles?|stkp\w*|(top soil|soil|spoils?) piles?"),
    ("stockpiles", EROSION, r"piles?"),
    ("", r"wet lands?|wetl", r"\d+ ft|fill|impacts?"),
    ("wetlands", r"wet lands?|wetl|wtld|wtlnd|marsh|swamp|[nw]wi"),
    ("floodplains:floodway", r"flood way|fway|fldwy"),
    ("floodplains:flood_fringe", r"flood fringe|frng"),
    ("", r"500 (yr|year)?|zone x"),
    ("floodplains", r"flood( plains?)?|flod|fldpln|flha|fema"),
    ("corridors", r"(env\w*|primary|secondary) corr\w*|pec|inra|^v corr$"),
    ("culverts", r"culv\w*"),
    ("inlets", r"inle?ts?|catch basins?|cb"),
    ("", STORM, r"mhol|mh|man holes?|hwal|head walls?"),
    ("inlets", rf"({STORM}) (strc|struct\w*)"),
    # A pond is drawn at several levels, of which the normal water level is its edge.
    ("", r"ponds?|basi?ns?", r"hwl|high water$|sway|spill way|botm|bottom|bench|shelf|berm"),
    ("", r"^c pond topb|(rivr|dtch) botm"),
    ("designed_pond", r"^c[gpsu]? pond (nwl|nwe|normal)"),
    ("hydrography:stormwater_pond", r"detention|retention|(storm\w*|strm|swm|wet) (pond|basin)s?"),
    *_control_rules(DRAINAGE_CONTROLS),
    ("ditches", r"ditch\w*|dtch|swale?s?"),
    ("", r"ovhd|over head|poles?"),
    ("fittings", PIPED, r"strc|struct\w*|mhol|mh|man holes?|fitt|appt|valves?|hydrants?"),
    ("storm_pipes", rf"({STORM}) (pipes?|ugnd|cntr|main|sewer|drain|lines?)s?"),
    ("utilities", PIPED),
    ("roads", r"(rd|ave|road|street)$|(river|lake|creek|pond) st$"),
    ("hydrography:stream", r"streams?|creeks?|rivers?|rivr|brook"),
    ("hydrography:lake", r"lakes?"),
    ("hydrography:pond", r"ponds?"),
    ("hydrography", r"ohwm?|shore( line)?|hydro(graphy)?|edge (of )?water|water (edge|ways?|body)"),
    ("hydrography", r"surface water|topo watr"),
    ("structures:envelope", r"(bldg|building) (envl|envelopes?)"),
    ("structures:building", r"bldgs?|buildings?|house|garage"),
    ("", r"curb|ctlj|corr|corridor|assm|feat"),
    ("roads", r"roads?|road way|streets?|highway|hwy|eop|edge (of )?pave\w*"),
    ("structures:paving", r"pvmt|pave\w*|paving|asph\w*|prkg|parking|drive( way)?s?|driv"),
    ("structures:paving", r"swlk|side walks?"),
    ("armored", r"(ret\w*|rtn|site|boulder) walls?|rtwl|^[cv] wall"),
    ("woodland", r"woods|wooded|wood lands?|^[vl] wood|forest|tree line|canopy|drip line"),
    ("", r"fe?nce?|fencing|prot\w*"),
    ("trees", r"trees?"),
    ("land_cover", r"land cover"),
    ("parcels", r"adjn|adj|adjacent|adjoin\w*|parcels|(prop|property) lots?|lots|lot lines?"),
    ("site", r"^(\w\s|ex |exist\w* )?(prop|property) (lines?|lin|bndy|bndry|boundary)(\s\w)?$"),
    ("site", r"^([cv] prop|(\w\s|ex )?(property|parcel|pl|bndy|bndry|bdry|boundary|site))$"),
    ("site", r"(site|project|parcel|property|lot|plat) (bndy|bndry|bdry|boundary)|^v bndy line$"),
    ("site", r"property lines?"),
    ("controls", rf"^(\w\s)?({EROSION})( control| ctrl)?( misc)?$"),
)
METHODS = {"bored": r"bored?|hdd", "plowed": r"plow(ed)?", "open_cut": r"open( cut)?|trench"}
TYPED_AS_NO_ROLE = ("", "none")


@dataclass(frozen=True)
class CadRole:
    """What a CAD layer stands for, such as the site, or controls that are silt fence."""

    key: str
    """The key of one of the plan's layers."""
    details: Mapping[str, str] = field(default_factory=dict, hash=False)
    """Values for that layer's columns, such as a control's type."""

    @property
    def spec(self) -> LayerSpec:
        """The plan's layer into which its shapes go."""
        return LAYER_BY_KEY[self.key]

    @property
    def code(self) -> str:
        """Its name in users' settings and scripts, such as "site" or "controls:silt_fence"."""
        values = [self.details[name] for name in DETAIL_COLUMNS if name in self.details]
        return ":".join([self.key, *values])

    @property
    def title(self) -> str:
        """Its name in a dialog, which is that of the plan's layer followed by any details."""
        words = [
            wording.uncapitalized(column.label_of(self.details[column.name]))
            for column in self.spec.details
            if column.name in self.details
        ]
        return joined([self.spec.title, joined(words, ", ")], ": ")

    @property
    def dimensions(self) -> tuple[int, ...]:
        """The dimensions in which it may be drawn. The first is the usual one."""
        control = CONTROL_TYPES.get(self.details.get("type", ""))
        return control.dimensions if control else self.spec.dimensions


RoleByLayer = Mapping[str, CadRole | None]


def _roles_of(spec: LayerSpec) -> Iterator[CadRole]:
    columns = [column for column in spec.details if column.name in DETAIL_COLUMNS]
    for values in product(*(("", *column.choices) for column in columns)):
        pairs = zip(columns, values, strict=True)
        yield CadRole(spec.key, {column.name: value for column, value in pairs if value})


CAD_ROLES = [role for each in Role for role in _roles_of(LAYERS[each])]
_BY_CODE = {role.code: role for role in CAD_ROLES}


def cad_role_of(code: str) -> CadRole | None:
    """Returns the role that a code names, or None for a code that is not known."""
    return _BY_CODE.get(_plain_code(code))


def _plain_code(code: str) -> str:
    """Case, spaces and hyphens do not matter."""
    return ":".join("_".join(part.replace("-", " ").split()) for part in code.lower().split(":"))


def suggest_cad_role(cad_layer: str) -> CadRole | None:
    """Returns the role that a layer's name suggests, or None if it suggests none."""
    for control in CONTROL_TYPES.values():
        if cad_layer.upper() == control.pen.cad_layer:
            return cad_role_of(f"controls:{control.key}")
    name = _words(cad_layer)
    if _has(name, NO_ROLE) and not _has(name, r"filter strips?"):
        return None
    code = next((code for code, *all_of in RULES if all(_has(name, p) for p in all_of)), "")
    if not code or (_has(name, BUFFER) and not code.startswith("controls")):
        return None
    role = _with_status(code, name)
    is_by_others = role and role.key in BUILT and _has(name, NOT_IN_THIS_WORK)
    return None if is_by_others else role


def is_legend_name(name: str) -> bool:
    """Tells whether a layer or a block is named as a legend, a detail or a title block."""
    words = _words(name)
    # A surveyor's "detail" is the features on the ground.
    return _has(words, LEGENDS) and not _has(words, r"topo\w*|surv\w*|^v|marks?|call outs?")


def is_centreline(cad_layer: str) -> bool:
    """Tells whether a layer is named as one of centrelines."""
    return _has(_words(cad_layer), r"cntr|cl|c l|ctr|ctrl|cent(er|re)( lines?)?|align\w*|algn")


def role_of_layer(cad_layer: str, chosen: RoleByLayer) -> CadRole | None:
    """Returns the role that the user chose, by the case-folded name, or else the suggestion."""
    for name in (cad_layer.casefold(), without_xref(cad_layer).casefold()):
        if name in chosen:
            return chosen[name]
    return suggest_cad_role(cad_layer)


def without_xref(cad_layer: str) -> str:
    """Returns "LOD" for an attached drawing's "base|LOD", and a bound one's "base$0$LOD"."""
    return re.split(r"\||\$\d+\$", cad_layer)[-1]


def labelled_layer(cad_layer: str) -> str:
    """Returns one key for a layer and its labels, such as C-ESC-PILE and C-ESC-PILE-TEXT."""
    return re.sub(rf"( ({ANNOTATION}))+$", "", _words(cad_layer)) or cad_layer


def _with_status(code: str, name: str) -> CadRole | None:
    status = _status(name)
    if code == "designed_pond":
        code = NEW_POND if status == "proposed" else "hydrography:pond"
    if code == "fittings":
        # The outline of a new manhole is no length of trench.
        return cad_role_of("existing_utilities") if status in ("existing", "removed") else None
    if code == "storm_pipes" and _has(name, STATUS.format("a")):
        # An abandoned pipe carries no runoff.
        return cad_role_of("existing_utilities")
    if code == "utilities":
        if status != "proposed" or _has(name, STATUS.format("a")):
            return cad_role_of("existing_utilities") if status else None
        method = next((method for method, words in METHODS.items() if _has(name, words)), "")
        return cad_role_of(f"{code}:{method}" if method else code)
    if code == "hydrography:stormwater_pond" and status == "proposed":
        return cad_role_of(NEW_POND)
    if code.startswith("controls") and _has(name, OLD_CONTROL):
        return cad_role_of("armored") if code == f"controls:{RIPRAP.key}" else None
    # C-WETL or C-CREEK is seldom a new one, and a water that is wrongly "proposed" goes unchecked.
    if code.startswith(("hydrography", "ditches")) and not _has(name, PROPOSED):
        return cad_role_of(code)
    return cad_role_of(f"{code}:{status}") or cad_role_of(code)


def _status(name: str) -> str:
    """The discipline C, for civil design, counts only where no word says otherwise."""
    for status, words in (("removed", REMOVED), ("existing", EXISTING), ("proposed", PROPOSED)):
        if _has(name, words):
            return status
    return "proposed" if _has(name, r"^c[gpsu]?") else ""


def _words(cad_layer: str) -> str:
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z])", " ", without_xref(cad_layer))
    return " ".join(re.findall(r"[^\W\d_]+|\d+", spaced.lower()))


def _has(name: str, pattern: str) -> bool:
    return re.search(rf"\b(?:{pattern.replace(' ', ' ?')})\b", name) is not None


def parse_cad_roles(text: str) -> dict[str, CadRole | None]:
    """Reads the roles that a user types for a drawing's layers, with None for "none"."""
    codes = parse_role_codes(text, [role.code for role in CAD_ROLES])
    return {layer: cad_role_of(code) for layer, code in codes.items()}


def parse_role_codes(text: str, known: Collection[str]) -> dict[str, str]:
    """Reads text such as "LOD=disturbance; SF=controls:silt_fence" into codes by name.

    No layer's name holds a comma, a semicolon or an equals sign.
    """
    codes: dict[str, str] = {}
    for entry in filter(None, map(str.strip, re.split(r"[;,\r\n]", text))):
        layer, equals, typed = (part.strip().strip("\"'") for part in entry.partition("="))
        if not (layer and equals):
            raise InputError(
                "{ROLES} has '{entry}': write a layer and its role, as in LOD=disturbance.",
                entry=entry,
            )
        code = "" if typed.lower() in TYPED_AS_NO_ROLE else _plain_code(typed)
        if code and code not in known:
            raise InputError(
                "{ROLES} has the unknown role '{code}': give one such as {example}, or none.",
                code=typed,
                example=next(iter(difflib.get_close_matches(code, known, n=1)), "disturbance"),
            )
        if any(name.casefold() == layer.casefold() and codes[name] != code for name in codes):
            raise InputError("{ROLES} has two roles for '{layer}': keep one.", layer=layer)
        codes[layer] = code
    return codes
