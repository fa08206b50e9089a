"""The styles of what was given, imported or drawn."""

from collections.abc import Callable

from qgis.core import Qgis, QgsSymbol

from ...core.model.control_types import CONTROL_TYPES, OTHER_CONTROL
from ...core.model.layers import LAYERS
from ...core.model.pens import pen_name, pens
from ...core.model.roles import AREA, LINE, POINT
from .pen_symbols import pen_symbol
from .symbols import (
    BLUE,
    BROWN,
    CLEAR,
    GREEN,
    GREY,
    INK,
    TEAL,
    LayerStyle,
    Placement,
    fill,
    hatched,
    label,
    leader,
    line,
    marker,
    ticked,
)


def _input_areas() -> LayerStyle:
    water = "#e6a9d3f2", BLUE
    return LayerStyle(
        by="kind",
        classes={
            "stream": ("Stream", fill(*water)),
            "lake": ("Lake", fill(*water)),
            "pond": ("Pond", fill(*water)),
            "water": ("Lake or stream", fill(*water)),
            "stormwater_pond": ("Stormwater pond", fill("#80a9d3f2", BLUE, 0.2, "dash")),
            "wetland": ("Wetland", hatched(fill("#99b7dfc4", GREEN), GREEN, 1.3, 0)),
            "ditch": ("Ditch", fill("#6680cbc4", TEAL)),
            "road": ("Road", fill("#c2c7cc")),
            "corridor": ("Environmental corridor", fill("#1a2e7d4a", GREEN, 0.3, "dash dot")),
            "floodplain": ("Floodplain", fill("#1a5e60ce", "#5e60ce", 0.25, "dot")),
            "armor": ("Wall, riprap or paving", fill(CLEAR, GREY, 0.25)),
        },
        labels=label('"name"', "#44515e", Placement.Free, priority=3),
    )


def _input_lines() -> LayerStyle:
    return LayerStyle(
        by="kind",
        classes={
            "stream": ("Stream", line("#4da3e8", 0.9)),
            "lake": ("Lake shore", line("#4da3e8", 0.6)),
            "pond": ("Pond shore", line("#4da3e8", 0.6)),
            "stormwater_pond": ("Stormwater pond", line("#4da3e8", 0.4, "dash")),
            "water": ("Lake or stream", line("#4da3e8", 0.7)),
            "wetland": ("Wetland line", line(GREEN, 0.4)),
            "ditch": ("Ditch", line(TEAL, 0.35, "dash dot")),
            "corridor": ("Corridor line", line(GREEN, 0.3, "dash dot")),
            "floodplain": ("Floodplain line", line("#5e60ce", 0.25, "dot")),
            "culvert": ("Culvert", ticked(line("#37474f", 0.9))),
            "open_cut": ("Utility, open cut", line("#6a1b9a", 0.35)),
            "trenchless": ("Utility, plowed or bored", line("#6a1b9a", 0.35, "dash")),
            "armor": ("Wall", line(GREY, 0.7)),
        },
        labels=label(
            "if(\"kind\" IN ('stream', 'water'), \"name\", NULL)",
            BLUE,
            Placement.Curved,
            priority=4,
        ),
    )


def _controls() -> LayerStyle:
    return LayerStyle(line(INK, 0.3), labels=label('"name"', INK, Placement.Horizontal, priority=2))


def _input_points() -> LayerStyle:
    waters = dict.fromkeys(("water", "stream", "lake", "pond"), "Water (point)")
    return LayerStyle(
        by="kind",
        classes={
            "inlet": ("Inlet", marker("square", "#37474f", 1.9)),
            "wetland": ("Wetland (point)", marker("circle", GREEN, 2.2)),
            **{kind: (text, marker("circle", BLUE, 2.2)) for kind, text in waters.items()},
        },
    )


def _soils() -> LayerStyle:
    colours = {"A": "#e9d8a6", "B": "#b5c99a", "C": "#e0a370", "D": "#9d8189"}
    classes = {
        group: (f"Soil group {group}", fill(f"#66{colour[1:]}", BROWN, 0.2))
        for group, colour in colours.items()
    }
    classes["dual"] = ("Soil group D unless drained", fill("#668fb8de", BROWN, 0.2))
    classes["none"] = ("No soil group", fill("#33b0b0b0", BROWN, 0.2))
    by = """if(strpos("hydro_group", '/'), 'dual', coalesce("hydro_group", 'none'))"""
    return LayerStyle(by=by, classes=classes, labels=label('"musym"', BROWN, Placement.Horizontal))


def _cad(symbol: Callable[[str], QgsSymbol]) -> LayerStyle:
    classes = {spec.key: (spec.title, symbol(spec.colour)) for spec in LAYERS.values()}
    return LayerStyle(by="role", classes=classes | {"": ("No role", symbol(GREY))})


def _tin() -> LayerStyle:
    """Colours by slope alone, since the rule set decides what needs matting."""
    classes = {
        "0": ("Under 10 %", fill("#80e8efe0", "#60707070", 0.05)),
        "1": ("10 to 20 %", fill("#80f3e3a1", "#60707070", 0.05)),
        "2": ("20 to 30 %", fill("#80f2b56b", "#60707070", 0.05)),
        "3": ("30 % or steeper", fill("#80d9734e", "#60707070", 0.05)),
    }
    return LayerStyle(by='min(floor(coalesce("slope_pct", 100) / 10), 3)', classes=classes)


def _bmps(dimension: int) -> LayerStyle:
    classes = {}
    for key, kind in {**CONTROL_TYPES, OTHER_CONTROL.key: OTHER_CONTROL}.items():
        pen = pens()[pen_name("controls", key)]
        classes[key] = kind.label, pen_symbol(pen, dimension, pen.colour)
    return LayerStyle(by="kind", classes=classes)


def _tags() -> LayerStyle:
    """Every one is lettered, however crowded, since the field form names them all."""
    tags = label(
        '"name"', INK, Placement.AroundPoint, size_pt=8, bold=True, priority=10, halo_mm=0.9
    )
    tags.setCallout(leader())
    tags.dist = 3.5
    tags.placementSettings().setOverlapHandling(Qgis.LabelOverlapHandling.AllowOverlapIfRequired)
    return LayerStyle(marker("circle", INK, 1.1), labels=tags)


STYLES: dict[str, Callable[[], LayerStyle]] = {
    "input_areas": _input_areas,
    "input_lines": _input_lines,
    "controls": _controls,
    "input_points": _input_points,
    "soils": _soils,
    "tin": _tin,
    "cad_polygons": lambda: _cad(lambda colour: fill(f"#14{colour[1:]}", colour, 0.35)),
    "cad_lines": lambda: _cad(lambda colour: line(colour, 0.35)),
    "cad_points": lambda: _cad(lambda colour: marker("circle", colour, 1.8)),
    "site": lambda: LayerStyle(fill(CLEAR, INK, 0.6, "dash dot dot")),
    "drawn_stockpiles": lambda: LayerStyle(
        fill("#e6cdb592", BROWN, 0.3),
        labels=label('"name"', BROWN, Placement.Horizontal, bold=True),
    ),
    "drawn_utilities": lambda: LayerStyle(line("#6a1b9a", 0.35)),
    "built": lambda: LayerStyle(fill("#eceff1", GREY, 0.15)),
    "contours": lambda: LayerStyle(
        line("#8ca08f7a", 0.12),
        labels=label('"label"', "#857461", Placement.Curved, size_pt=5.5, priority=0),
    ),
    "bmp_areas": lambda: _bmps(AREA),
    "bmp_lines": lambda: _bmps(LINE),
    "bmp_points": lambda: _bmps(POINT),
    "tags": _tags,
}
