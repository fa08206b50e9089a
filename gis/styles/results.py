"""The style of each layer that is imported, measured or kept by the village, by its name."""

from collections.abc import Callable
from dataclasses import replace

from qgis.core import (
    Qgis,
    QgsCategorizedSymbolRenderer,
    QgsCentroidFillSymbolLayer,
    QgsLabelObstacleSettings,
    QgsPalLayerSettings,
    QgsRendererCategory,
    QgsSingleSymbolRenderer,
    QgsSymbol,
    QgsVectorLayer,
)

from ...core.model.control_types import CONTROL_TYPES, OTHER_CONTROL
from ...core.model.layers import LAYERS
from ...core.model.pens import pen_name, pens
from ...core.model.roles import AREA, LINE, POINT
from .symbols import (
    AMBER,
    BLUE,
    BROWN,
    CLEAR,
    GREEN,
    GREY,
    INK,
    MAGENTA,
    NAVY,
    PURPLE,
    RED,
    TEAL,
    LayerStyle,
    Placement,
    arrowed,
    fill,
    hatched,
    label,
    leader,
    line,
    marker,
    numbered,
    pastel_by_feature,
    pen_symbol,
    set_labels,
    ticked,
)


def apply_style(layer: QgsVectorLayer, name: str) -> None:
    """Gives a layer the symbols and labels of one of the `STYLES`."""
    style = STYLES[name]()
    if style.symbol is not None:
        layer.setRenderer(QgsSingleSymbolRenderer(style.symbol))
    else:
        # Of the many kinds of input, a legend lists only those that are there.
        is_of_inputs = style.by in ("kind", "role")
        kinds = layer.uniqueValues(layer.fields().indexOf(style.by)) if is_of_inputs else None
        categories = [
            QgsRendererCategory(value, symbol, text)
            for value, (text, symbol) in style.classes.items()
            if not kinds or not value or value in kinds
        ]
        layer.setRenderer(QgsCategorizedSymbolRenderer(style.by, categories))
    if style.labels is not None:
        set_labels(layer, style.labels)


def _by_value(
    column: str, *classes: tuple[str, str, QgsSymbol], labels: QgsPalLayerSettings | None = None
) -> LayerStyle:
    """Each class has the value that it is for, its text in the legend and its symbol."""
    by_value = {value: (text, symbol) for value, text, symbol in classes}
    return LayerStyle(by=column, classes=by_value, labels=labels)


def _input_areas() -> LayerStyle:
    water = "#e6a9d3f2", BLUE
    return _by_value(
        "kind",
        ("stream", "Stream", fill(*water)),
        ("lake", "Lake", fill(*water)),
        ("pond", "Pond", fill(*water)),
        ("water", "Lake or stream", fill(*water)),
        ("stormwater_pond", "Stormwater pond", fill("#80a9d3f2", BLUE, 0.2, "dash")),
        ("wetland", "Wetland", hatched(fill("#99b7dfc4", GREEN), GREEN, 1.3, 0)),
        ("ditch", "Ditch", fill("#6680cbc4", TEAL)),
        ("road", "Road", fill("#c2c7cc")),
        ("corridor", "Environmental corridor", fill("#1a2e7d4a", GREEN, 0.3, "dash dot")),
        ("floodplain", "Floodplain", fill("#1a5e60ce", "#5e60ce", 0.25, "dot")),
        ("armor", "Wall, riprap or paving", fill(CLEAR, GREY, 0.25)),
        labels=label('"name"', "#44515e", Placement.Free, priority=3),
    )


def _input_points() -> LayerStyle:
    waters = ("water", "stream", "lake", "pond")
    return _by_value(
        "kind",
        ("inlet", "Inlet", marker("square", "#37474f", 1.9)),
        ("wetland", "Wetland (point)", marker("circle", GREEN, 2.2)),
        *((kind, "Water (point)", marker("circle", BLUE, 2.2)) for kind in waters),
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


def _stockpiles() -> LayerStyle:
    names = label('"name"', BROWN, Placement.OutsidePolygons, bold=True, priority=8)
    # Other labels keep off a pile, which is small and often what the finding is about.
    names.obstacleSettings().setIsObstacle(True)
    names.obstacleSettings().setType(QgsLabelObstacleSettings.ObstacleType.PolygonWhole)
    names.obstacleSettings().setFactor(2)
    return _by_value(
        "status",
        ("not_met", "Stockpile, too near", fill("#e6d9927f", RED, 0.5)),
        ("not_checked", "Stockpile, not all checked", fill("#e6cdb592", BROWN, 0.3, "dash")),
        ("met", "Stockpile", fill("#e6cdb592", BROWN, 0.3)),
        labels=names,
    )


def _stockpile_distances() -> LayerStyle:
    # Beside the line's middle, since the line is often shorter than its label.
    feet = label('"label"', INK, Placement.AroundPoint, bold=True, priority=9)
    feet.geometryGeneratorEnabled, feet.geometryGenerator = True, "centroid($geometry)"
    feet.geometryGeneratorType, feet.dist = Qgis.GeometryType.Point, 1.5
    feet.placementSettings().setOverlapHandling(Qgis.LabelOverlapHandling.AllowOverlapIfRequired)
    return LayerStyle(ticked(line(INK, 0.25)), labels=feet)


def _steep_slopes() -> LayerStyle:
    text = 'if("class" = \'natural\', NULL, "name" || \', \' || "ratio")'
    return _by_value(
        "class",
        (
            "matting",
            "Slope that needs matting",
            hatched(fill("#a6f6a24a", "#c75f00"), "#a34d00", 1.1, 45, 135),
        ),
        ("borderline", "Borderline slope", fill("#b3f7df6b", "#a68b00")),
        ("outside_limits", "Steep, outside the limits", fill("#66a3238e", PURPLE)),
        ("armored", "Armored slope", fill("#b3a9b1b8", GREY)),
        (
            "natural",
            "Natural steep ground",
            hatched(fill("#33946b3f", "#99946b3f", 0.12), "#946b3f", 1.1, 135),
        ),
        labels=label(text, "#6b3200", Placement.Horizontal, bold=True, priority=6, halo_mm=1.0),
    )


def _worst_slopes() -> LayerStyle:
    length, percent = "format_number(length_ft, 0, 'en')", "format_number(percent, 1, 'en')"
    text = f"{length} || ' ft, ' || {percent} || ' %'"
    return _by_value(
        "ground",
        ("graded", "Worst slope, graded", ticked(line(MAGENTA, 0.6))),
        ("stripped", "Worst slope, stripped", ticked(line(BROWN, 0.5, "dash"))),
        labels=label(text, INK, Placement.Line, priority=5),
    )


def _stage_covers() -> LayerStyle:
    def cover(colour: str) -> QgsSymbol:
        return fill(f"#d9{colour[1:]}", "#80707070", 0.15)

    return _by_value(
        "cover",
        ("bare", "Bare", cover("#d9b38c")),
        ("seed", "Seed", cover("#e4edb5")),
        ("mulch", "Mulch", cover("#f4e28a")),
        ("mat", "Mat", hatched(cover("#bfe0d6"), TEAL, 1.4, 45, 135)),
        ("seed_and_mulch", "Seed and mulch", cover("#c5df92")),
        ("sod", "Sod", cover("#6fbf73")),
        ("established", "Grass", cover("#93cc93")),
        ("stone_base", "Stone", cover("#d6d6d0")),
        ("pavement", "Pavement", cover("#9aa0a6")),
        ("roof", "Roof", cover("#66707a")),
    )


def _discrepancies() -> LayerStyle:
    def crossed(colour: str, *angles_deg: float) -> QgsSymbol:
        return hatched(fill(CLEAR, colour, 0.6), colour, 1.8, *angles_deg)

    return _by_value(
        "status",
        ("not_met", "Left out of the plan", crossed(MAGENTA, 45, 135)),
        ("needs_judgement", "Not as the village has it", crossed(MAGENTA, 45)),
        ("waived", "Discrepancy, waived", crossed(GREY, 45)),
    )


def _by_standing(column: str, text: str, *classes: tuple[str, str, str]) -> LayerStyle:
    """Colours whole sites. Each class has its value, its text in the legend and its colour."""
    filled = ((value, words, fill(f"#55{ink[1:]}", ink, 0.5)) for value, words, ink in classes)
    names = label(text, INK, Placement.AroundPoint, size_pt=8, bold=True)
    return _by_value(column, *filled, labels=names)


def _submittals() -> LayerStyle:
    return _by_standing(
        "status",
        """concat("project", if("status" = 'under_review', '\\nDue ' || to_string("due"), NULL))""",
        ("under_review", "Under review", AMBER),
        ("incomplete", "Incomplete", GREY),
        ("information_requested", "More information requested", BLUE),
        ("approved", "Approved", GREEN),
        ("approved_with_conditions", "Approved with conditions", TEAL),
        ("disapproved", "Disapproved", RED),
    )


def _site_visits() -> LayerStyle:
    """Each has a dot too, since a lot is too small to see on a map of the whole village."""
    classes = (
        ("overdue", "Visit overdue", RED),
        ("due", "Visit due", "#e08a00"),
        ("visited", "Visits up to date", GREEN),
        ("lapsed", "Permit expired or revoked", GREY),
        ("no_permit", "Enforcement, with no permit", PURPLE),
    )
    text = """concat("project", CASE
        WHEN "status" = 'overdue' THEN '\\nOverdue since ' || "due"
        WHEN "status" = 'due' THEN '\\nVisit by ' || "due"
        WHEN "status" = 'no_permit' THEN '\\nNo permit'
        WHEN "standing" = 'revoked' THEN '\\nPermit revoked'
        WHEN "status" = 'lapsed' THEN '\\nPermit expired'
        END, if("standing" = 'stopped', '\\nWork stopped', ''))"""
    style = _by_standing("status", text, *classes)
    for value, _, colour in classes:
        dot = QgsCentroidFillSymbolLayer()
        dot.setPointOnSurface(True)
        dot.setSubSymbol(marker("circle", colour, 3.6 if value == "overdue" else 2.8))
        style.classes[value][1].appendSymbolLayer(dot)
    names = label(text, INK, Placement.AroundPoint, size_pt=8, bold=True)
    names.dist = 3
    return replace(style, labels=names)


# Each makes its symbols afresh, since a renderer takes them for its own.
STYLES: dict[str, Callable[[], LayerStyle]] = {
    # What was given, imported or drawn.
    "input_areas": _input_areas,
    "input_lines": lambda: _by_value(
        "kind",
        ("stream", "Stream", line("#4da3e8", 0.9)),
        ("lake", "Lake shore", line("#4da3e8", 0.6)),
        ("pond", "Pond shore", line("#4da3e8", 0.6)),
        ("stormwater_pond", "Stormwater pond", line("#4da3e8", 0.4, "dash")),
        ("water", "Lake or stream", line("#4da3e8", 0.7)),
        ("wetland", "Wetland line", line(GREEN, 0.4)),
        ("ditch", "Ditch", line(TEAL, 0.35, "dash dot")),
        ("corridor", "Corridor line", line(GREEN, 0.3, "dash dot")),
        ("floodplain", "Floodplain line", line("#5e60ce", 0.25, "dot")),
        ("culvert", "Culvert", ticked(line("#37474f", 0.9))),
        ("storm_pipe", "Storm pipe", line(TEAL, 0.7)),
        ("open_cut", "Utility, open cut", line("#6a1b9a", 0.35)),
        ("trenchless", "Utility, plowed or bored", line("#6a1b9a", 0.35, "dash")),
        ("armor", "Wall", line(GREY, 0.7)),
        labels=label(
            "if(\"kind\" IN ('stream', 'water'), \"name\", NULL)",
            BLUE,
            Placement.Curved,
            priority=4,
        ),
    ),
    "controls": lambda: LayerStyle(
        line(INK, 0.3), labels=label('"name"', INK, Placement.Horizontal, priority=2)
    ),
    "input_points": _input_points,
    "soils": _soils,
    # By slope alone, since the rule set decides what needs matting.
    "tin": lambda: _by_value(
        'min(floor(coalesce("slope_pct", 100) / 10), 3)',
        ("0", "Under 10 %", fill("#80e8efe0", "#60707070", 0.05)),
        ("1", "10 to 20 %", fill("#80f3e3a1", "#60707070", 0.05)),
        ("2", "20 to 30 %", fill("#80f2b56b", "#60707070", 0.05)),
        ("3", "30 % or steeper", fill("#80d9734e", "#60707070", 0.05)),
    ),
    "grading_limits": lambda: LayerStyle(fill(CLEAR, BROWN, 0.45, "dash")),
    "grading_contours": lambda: LayerStyle(
        line(INK, 0.25), labels=label('"elevation_ft"', INK, Placement.Curved, size_pt=6.5)
    ),
    "walls": lambda: LayerStyle(
        line(RED, 1.0),
        labels=label("""round("height_ft", 1) || ' ft'""", RED, Placement.Line, bold=True),
    ),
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
    # What a review measures and finds.
    "findings": lambda: _by_value(
        "status",
        ("not_met", "Finding: not met", marker("circle", RED, 1.6)),
        ("needs_judgement", "Finding: needs judgement", marker("circle", AMBER, 1.6)),
        labels=numbered(f"if(\"status\" = 'not_met', '{RED}', '{AMBER}')"),
    ),
    "stockpiles": _stockpiles,
    "stockpile_distances": _stockpile_distances,
    "steep_slopes": _steep_slopes,
    "limits": lambda: _by_value(
        "basis",
        ("drawn", "Limits of disturbance", fill(CLEAR, "#d84315", 0.55)),
        ("whole site", "Limits: the whole site", fill("#14d84315", "#d84315", 0.9)),
        ("draft", "Draft limits of disturbance", fill(CLEAR, "#d84315", 0.55, "dot")),
    ),
    "stockpile_allowed": lambda: _by_value(
        "class",
        ("clear", "Clear for stockpiles, as far as checked", fill("#2666bb6a", "#992e7d4a", 0.15)),
        ("near_flow", "Beside concentrated flow", fill("#40f2c94c", "#999a6100", 0.15)),
    ),
    "flow_paths": lambda: _by_value(
        "flow",
        ("concentrated", "Concentrated flow", arrowed(line(NAVY, 0.4), 2.2)),
        ("sheet", "Sheet flow", arrowed(line("#4f7fae", 0.2, "dash"), 1.7)),
    ),
    "outside_limits": lambda: LayerStyle(hatched(fill(CLEAR, PURPLE, 0.3), PURPLE, 0.9, 45)),
    "water_zone": lambda: LayerStyle(fill("#1f1f78c8", BLUE, 0.3, "dash")),
    "stockpile_exclusion": lambda: LayerStyle(fill("#1cc62828", "#99c62828", 0.15)),
    "ponding": lambda: LayerStyle(
        fill("#995ab0e8", NAVY), labels=label('"name"', NAVY, Placement.Horizontal, priority=4)
    ),
    "upslope": lambda: LayerStyle(hatched(fill("#1a6d4c2f", BROWN, 0.3), "#996d4c2f", 2.4, 45)),
    "drainage_areas": lambda: LayerStyle(pastel_by_feature(fill("#5f8fc9a0", "#44515e", 0.25))),
    "outfalls": lambda: LayerStyle(
        marker("diamond", RED, 3.8),
        labels=label('"name"', RED, Placement.AroundPoint, size_pt=8, bold=True, priority=10),
    ),
    "reaches": lambda: LayerStyle(
        line(TEAL, 1.1), labels=label('"name"', TEAL, Placement.Line, bold=True, priority=8)
    ),
    "longest_paths": lambda: LayerStyle(
        by="condition",
        classes={
            "proposed": ("Longest flow path", arrowed(line(PURPLE, 0.3), 1.8)),
            "existing": ("Longest flow path, before", arrowed(line(PURPLE, 0.2, "dot"), 1.5)),
        },
    ),
    "worst_slopes": _worst_slopes,
    "stage_covers": _stage_covers,
    "stage_pipes": lambda: LayerStyle(line(NAVY, 0.7)),
    "uncaught": lambda: LayerStyle(hatched(fill("#33a3238e", PURPLE, 0.15), PURPLE, 1.8, 45)),
    # The village's review and its register.
    "comments": lambda: _by_value(
        "state",
        ("open", "Comment", marker("circle", RED, 1.6)),
        ("resolved", "Comment, resolved", marker("circle", GREEN, 1.6)),
        ("waived", "Comment, waived", marker("circle", GREY, 1.6)),
        labels=numbered(
            f"map('open', '{RED}', 'resolved', '{GREEN}', 'waived', '{GREY}')[\"state\"]"
        ),
    ),
    "discrepancies": _discrepancies,
    "changes": lambda: _by_value(
        "version",
        ("before", "As it was", line(MAGENTA, 0.4, "dash")),
        ("after", "Changed or added", line(MAGENTA, 0.7)),
    ),
    "submittals": _submittals,
    "site_visits": _site_visits,
    "summary": lambda: _by_standing(
        "permit",
        """concat("project", '\\nNot met: ', "not_met")""",
        ("required", "Permit required", NAVY),
        ("undetermined", "Permit undetermined", AMBER),
        ("no_trigger_met", "No permit trigger met", GREY),
    ),
}
