"""The layers of the village's review and of its register."""

from collections.abc import Callable
from dataclasses import replace

from qgis.core import QgsCentroidFillSymbolLayer, QgsSymbol

from .symbols import (
    AMBER,
    BLUE,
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
    fill,
    hatched,
    label,
    line,
    marker,
    numbered,
)


def _comments() -> LayerStyle:
    return LayerStyle(
        by="state",
        classes={
            "open": ("Comment", marker("circle", RED, 1.6)),
            "resolved": ("Comment, resolved", marker("circle", GREEN, 1.6)),
            "waived": ("Comment, waived", marker("circle", GREY, 1.6)),
        },
        labels=numbered(
            f"map('open', '{RED}', 'resolved', '{GREEN}', 'waived', '{GREY}')[\"state\"]"
        ),
    )


def _discrepancies() -> LayerStyle:
    def crossed(colour: str, *angles_deg: float) -> QgsSymbol:
        return hatched(fill(CLEAR, colour, 0.6), colour, 1.8, *angles_deg)

    return LayerStyle(
        by="status",
        classes={
            "not_met": ("Left out of the plan", crossed(MAGENTA, 45, 135)),
            "needs_judgement": ("Not as the village has it", crossed(MAGENTA, 45)),
            "waived": ("Discrepancy, waived", crossed(GREY, 45)),
        },
    )


def _changes() -> LayerStyle:
    return LayerStyle(
        by="version",
        classes={
            "before": ("As it was", line(MAGENTA, 0.4, "dash")),
            "after": ("Changed or added", line(MAGENTA, 0.7)),
        },
    )


def _by_standing(column: str, text: str, classes: dict[str, tuple[str, str]]) -> LayerStyle:
    """Colours whole sites. `classes` gives each value its legend text and its colour."""
    return LayerStyle(
        by=column,
        classes={
            value: (words, fill(f"#55{colour[1:]}", colour, 0.5))
            for value, (words, colour) in classes.items()
        },
        labels=label(text, INK, Placement.AroundPoint, size_pt=8, bold=True),
    )


def _submittals() -> LayerStyle:
    due = """if("status" = 'under_review', '\\nDue ' || to_string("due"), NULL)"""
    classes = {
        "under_review": ("Under review", AMBER),
        "incomplete": ("Incomplete", GREY),
        "information_requested": ("More information requested", BLUE),
        "approved": ("Approved", GREEN),
        "approved_with_conditions": ("Approved with conditions", TEAL),
        "disapproved": ("Disapproved", RED),
    }
    return _by_standing("status", f'concat("project", {due})', classes)


def _site_visits() -> LayerStyle:
    """Each has a dot too, since a lot is too small to see on a map of the whole village."""
    classes = {
        "overdue": ("Visit overdue", RED),
        "due": ("Visit due", "#e08a00"),
        "visited": ("Visits up to date", GREEN),
        "lapsed": ("Permit expired or revoked", GREY),
        "no_permit": ("Enforcement, with no permit", PURPLE),
    }
    text = """concat("project", CASE
        WHEN "status" = 'overdue' THEN '\\nOverdue since ' || "due"
        WHEN "status" = 'due' THEN '\\nVisit by ' || "due"
        WHEN "status" = 'no_permit' THEN '\\nNo permit'
        WHEN "standing" = 'revoked' THEN '\\nPermit revoked'
        WHEN "status" = 'lapsed' THEN '\\nPermit expired'
        END, if("standing" = 'stopped', '\\nWork stopped', ''))"""
    style = _by_standing("status", text, classes)
    for value, (_, colour) in classes.items():
        dot = QgsCentroidFillSymbolLayer()
        dot.setPointOnSurface(True)
        dot.setSubSymbol(marker("circle", colour, 3.6 if value == "overdue" else 2.8))
        style.classes[value][1].appendSymbolLayer(dot)
    names = label(text, INK, Placement.AroundPoint, size_pt=8, bold=True)
    names.dist = 3
    return replace(style, labels=names)


def _summary() -> LayerStyle:
    classes = {
        "required": ("Permit required", NAVY),
        "undetermined": ("Permit undetermined", AMBER),
        "no_trigger_met": ("No permit trigger met", GREY),
    }
    return _by_standing("permit", """concat("project", '\\nNot met: ', "not_met")""", classes)


STYLES: dict[str, Callable[[], LayerStyle]] = {
    "comments": _comments,
    "discrepancies": _discrepancies,
    "changes": _changes,
    "submittals": _submittals,
    "site_visits": _site_visits,
    "summary": _summary,
}
