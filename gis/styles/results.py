"""The styles of what a review measures and finds."""

from collections.abc import Callable

from qgis.core import Qgis, QgsLabelObstacleSettings

from .symbols import (
    AMBER,
    BLUE,
    BROWN,
    CLEAR,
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
    line,
    marker,
    numbered,
    pastel_by_feature,
    ticked,
)


def _findings() -> LayerStyle:
    return LayerStyle(
        by="status",
        classes={
            "not_met": ("Finding: not met", marker("circle", RED, 1.6)),
            "needs_judgement": ("Finding: needs judgement", marker("circle", AMBER, 1.6)),
        },
        labels=numbered(f"if(\"status\" = 'not_met', '{RED}', '{AMBER}')"),
    )


def _stockpiles() -> LayerStyle:
    names = label('"name"', BROWN, Placement.OutsidePolygons, bold=True, priority=8)
    # Other labels keep off a pile, which is small and often what the finding is about.
    names.obstacleSettings().setIsObstacle(True)
    names.obstacleSettings().setType(QgsLabelObstacleSettings.ObstacleType.PolygonWhole)
    names.obstacleSettings().setFactor(2)
    return LayerStyle(
        by="status",
        classes={
            "not_met": ("Stockpile, too near", fill("#e6d9927f", RED, 0.5)),
            "not_checked": ("Stockpile, not all checked", fill("#e6cdb592", BROWN, 0.3, "dash")),
            "met": ("Stockpile", fill("#e6cdb592", BROWN, 0.3)),
        },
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
    return LayerStyle(
        by="class",
        classes={
            "matting": (
                "Slope that needs matting",
                hatched(fill("#a6f6a24a", "#c75f00"), "#a34d00", 1.1, 45, 135),
            ),
            "borderline": ("Borderline slope", fill("#b3f7df6b", "#a68b00")),
            "outside_limits": ("Steep, outside the limits", fill("#66a3238e", PURPLE)),
            "armored": ("Armored slope", fill("#b3a9b1b8", GREY)),
            "natural": (
                "Natural steep ground",
                hatched(fill("#33946b3f", "#99946b3f", 0.12), "#946b3f", 1.1, 135),
            ),
        },
        labels=label(text, "#6b3200", Placement.Horizontal, bold=True, priority=6, halo_mm=1.0),
    )


def _limits() -> LayerStyle:
    return LayerStyle(
        by="basis",
        classes={
            "drawn": ("Limits of disturbance", fill(CLEAR, "#d84315", 0.55)),
            "whole site": ("Limits: the whole site", fill("#14d84315", "#d84315", 0.9)),
            "draft": ("Draft limits of disturbance", fill(CLEAR, "#d84315", 0.55, "dot")),
        },
    )


def _stockpile_allowed() -> LayerStyle:
    return LayerStyle(
        by="class",
        classes={
            "clear": (
                "Clear for stockpiles, as far as checked",
                fill("#2666bb6a", "#992e7d4a", 0.15),
            ),
            "near_flow": ("Beside concentrated flow", fill("#40f2c94c", "#999a6100", 0.15)),
        },
    )


def _flow_paths() -> LayerStyle:
    return LayerStyle(
        by="flow",
        classes={
            "concentrated": ("Concentrated flow", arrowed(line(NAVY, 0.4), 2.2)),
            "sheet": ("Sheet flow", arrowed(line("#4f7fae", 0.2, "dash"), 1.7)),
        },
    )


def _worst_slopes() -> LayerStyle:
    length, percent = "format_number(length_ft, 0, 'en')", "format_number(percent, 1, 'en')"
    text = f"{length} || ' ft, ' || {percent} || ' %'"
    return LayerStyle(
        by="ground",
        classes={
            "graded": ("Worst slope, graded", ticked(line(MAGENTA, 0.6))),
            "stripped": ("Worst slope, stripped", ticked(line(BROWN, 0.5, "dash"))),
        },
        labels=label(text, INK, Placement.Line, priority=5),
    )


STYLES: dict[str, Callable[[], LayerStyle]] = {
    "findings": _findings,
    "stockpiles": _stockpiles,
    "stockpile_distances": _stockpile_distances,
    "steep_slopes": _steep_slopes,
    "limits": _limits,
    "stockpile_allowed": _stockpile_allowed,
    "flow_paths": _flow_paths,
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
}
