"""The tables of soil loss by the USLE, and the chart of sediment discharge against its limit.

Each figure is printed as it was used. matplotlib takes long to import, so it is loaded only when
a chart is drawn.
"""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ...analysis.soil_loss.cover_schedule import factor_label
from ...analysis.soil_loss.drainage_areas import AreaLoss, SoilLoss
from ...analysis.soil_loss.usle import UsleCalculation, UsleRow, cumulative_r_percent
from ...checks.soil_loss import area_remedy_text
from ...model.evidence import Range
from ...model.factors import Factor
from ...model.grid import Floats
from ...model.rules import Rules, Threshold
from ...model.settings import LsMethod, Methods
from ...text import message
from ..prose import TextTable, number_text

CHART = "discharge"
MARK_NOTES = (
    "* An estimated or unverified factor.",
    "+ Part of the area has no K factor, and was not checked.",
)
PERIOD_HEADER = (
    *("From", "To", "Slope", "Cover", ">R so far, %", ">Share, %", ">K x LS", ">C"),
    *(">Soil loss", "Credits", ">Passes", ">Discharge"),
)
DNR_HEADER = (
    *("Activity", "Begin date", "Soil", ">K", ">Slope, %", ">Length, ft"),
    "Sediment control practice",
)
EQUATIONS = {
    LsMethod.AH537: "LS = (L / 72.6)^m x (65.41 sin²θ + 4.56 sin θ + 0.065), where tan θ is the "
    "slope, and m is 0.2 under 1 %, 0.3 to 3 %, 0.4 under 5 %, and 0.5 from there.",
    LsMethod.RUSLE: "LS = (L / 72.6)^m x S, where tan θ is the slope; S = 10.8 sin θ + 0.03 under "
    "9 %, and 16.8 sin θ - 0.50 from there; m = b / (1 + b), with b = 2 (sin θ / 0.0896) / "
    "(3 sin^0.8 θ + 0.56). "
    "Under 15 ft it follows the handbook's table.",
}

if TYPE_CHECKING:
    from matplotlib.axes import Axes

MAX_CURVES = 6
MAX_MONTH_TICKS = 8
# Told apart by those who confuse red with green, too.
COLORS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9")
INK, FAINT, RED = "#1c2530", "#dde2e7", "#c62828"
DPI, TEXT_PT = 96, 8.5
# Left, bottom, right and top of the axes. The legend goes in the right one.
MARGINS_PX = (34, 24, 104, 26)
# matplotlib's figures share their fonts and caches, which it does not guard.
_DRAWING = threading.Lock()


def soil_loss_summary(loss: SoilLoss, rule: Threshold) -> TextTable:
    """Returns each area's worst slope, and its soil loss and discharge in tons per acre."""
    rows = []
    for each in loss.areas:
        cells: tuple[str, ...] = ("not checked" if each.problem else "no slope", *["–"] * 4)
        if calculation := each.calculation:
            slope, is_over = calculation.governing, not rule.holds(calculation.discharge_tons)
            is_doubtful = any(factor.is_doubtful for factor in calculation.factors)
            marks = "*" * is_doubtful + "+" * bool(each.area.gap)
            cells = (
                f"{slope.length_ft:,.0f} ft at {slope.percent:.1f}%, {slope.ground.value}",
                *map(number_text, (slope.k, slope.ls, calculation.soil_loss_tons), (2, 2, 1)),
                "OVER " * is_over + _discharge(each.tons, rule) + marks,
            )
        rows.append((each.area.discharge.area_name(), *cells))
    notes = [
        f"Tons per acre in the worst 12 months. The limit on discharge is {rule.amount} "
        f"[{rule.clause}].",
        *(note for note in MARK_NOTES if any(note[0] in row[-1] for row in rows)),
    ]
    header = ("Area", "Worst slope", ">K", ">LS", ">Soil loss", ">Discharge")
    return TextTable("Soil loss", header, rows, after=notes, picture=CHART * bool(loss.calculated))


def _discharge(tons: Range, rule: Threshold) -> str:
    """Adds the top of the range to the best figure, where the range leaves the verdict open."""
    best, high = (rule.show(min(each, 1e6)).split()[0] for each in (tons.base, tons.high))
    if rule.decide(tons) is not None:
        return best
    return f"{best} to {high}" if math.isfinite(tons.high) else f"{best} or more"


def method_caveat(rules: Rules) -> str:
    """Says that the method needs the village's approval, and is not the DNR's spreadsheet."""
    approval = rules.other_methods
    return (
        f"{approval.title} [{approval.clause}] It is not the DNR's spreadsheet, and may not agree "
        "with it."
    )


def soil_loss_method(calculation: UsleCalculation, methods: Methods, rules: Rules) -> TextTable:
    """Returns the equations of the USLE as they were applied, and how the slopes were chosen."""
    erosivity, factor = calculation.erosivity, methods.deposition_factor
    deposition = "with no credit for deposition" if factor == 1 else f"x {factor:g} for deposition"
    paragraphs = (
        "For each period, soil loss = R x share of R x K x LS x C, in tons per acre, and "
        f"discharge = soil loss x the share that passes the controls, {deposition}. "
        f"R is {erosivity.r:g}. Its share "
        "by each date is interpolated in table 1 of EPA Fact Sheet 3.1, for zone "
        f"{erosivity.zone}; 'R so far' is that of the year by a period's first date.",
        f"{methods.ls_method.value}: {EQUATIONS[methods.ls_method]}",
        "Each piece of an area's disturbed ground is followed through the job, and the one that "
        "discharges most is shown. In each period its slope is the worst stretch of overland flow "
        "across it, unless one is drawn. A slope ends at concentrated flow, standing "
        "water, a fence, a log or a diversion. Stone, pavement, roofs, matted banks, and ground "
        f"steeper than {rules.equation_slope.amount}, are left out. Where A ft of overland flow "
        "runs onto a slope of L ft, its LS is ((A + L) x LS(A + L) - A x LS(A)) / L.",
        "The cover comes from the construction schedule and the drawing. The credits are those of "
        "the controls that the runoff passes on those days, each within the limits of its "
        "standard. The share that passes is the product of (1 - efficiency) over them. Fences and "
        "logs count once between them, and so do traps and basins. Where some runoff bypasses an "
        "inlet, a control earns its credit on only the share that comes to it.",
        "In the tables that follow, soil loss and discharge are in tons per acre, and * marks an "
        "estimated or unverified factor.",
    )
    return TextTable("Soil loss: method", before=paragraphs)


def soil_loss_workings(loss: AreaLoss, calculation: UsleCalculation, rule: Threshold) -> TextTable:
    """Returns one area's factors and tons per acre for each period, and for its worst 12 months."""
    slopes = [
        f"Slope {number}, on {slope.ground.value} ground: "
        f"{slope.phrase}{slope.soil and ', on '}{slope.soil}. K = {slope.k:g}, m = "
        f"{slope.exponent:.3g}, LS = {slope.ls:.3f}."
        for number, slope in enumerate(calculation.slopes, start=1)
    ]
    rows = [_cells(row, calculation) for row in calculation.rows]
    months, tons = map(date.isoformat, calculation.worst_months), calculation.discharge_tons
    sums = number_text(calculation.soil_loss_tons, 2), "", "", number_text(tons, 2)
    rows.append((*months, "", "Worst 12 months", *[""] * 4, *sums))
    is_longer = not all(row.is_in_worst for row in calculation.rows)
    notes = ["Figures in brackets lie outside the worst 12 months."] * is_longer
    if not loss.is_derived:
        notes.append("A schedule of cover was typed. It counts as far as the plan bears it out.")
    elif sum((row.end - row.start).days for row in calculation.rows) < len(calculation.days) - 1:
        notes.append("On other days this ground is not yet opened, or has a cover that holds it.")
    if not rule.holds(tons):
        notes.append(f"Over {rule.amount}. {area_remedy_text(loss, rule)}")
    title = f"{loss.area.discharge.area_name()}, to {loss.area.discharge.name}"
    return TextTable(title, PERIOD_HEADER, rows, slopes, notes, [len(rows) - 1])


def dnr_spreadsheet_inputs(loss: SoilLoss, county: str) -> TextTable:
    """Returns what to type into the DNR's spreadsheet to redo the worst area.

    The others differ from it only as their tables show.
    """
    (area, calculation), us_date = loss.calculated[0], "{0.month}/{0.day}/{0.year}".format
    rows = []
    starts = {span.start for span in calculation.spans}
    for span, slope in ((term.span, term.slope) for term in calculation.terms):
        length_ft, soil = slope.run_on_ft + slope.length_ft, slope.soil or "as given"
        figures = map(number_text, (slope.k, slope.percent, length_ft), (2, 1, 0))
        rows.append([span.cover_word, us_date(span.start), soil, *figures, span.practice_word])
        rows += [["End", us_date(span.end), *[""] * 5]] * (span.end not in starts)
    where = f", in {county} County" if county else ""
    about = f"For {area.area.discharge.area_name()}, the worst area{where}."
    if any(slope.run_on_ft for slope in calculation.slopes):
        about += " Each length takes in the overland flow from above the slope."
    if any(len(span.practices) > 1 for span in calculation.spans):
        about += " A spreadsheet that takes one practice in a row will give a higher discharge."
    return TextTable("Inputs for the DNR's spreadsheet", DNR_HEADER, rows, [about])


def _cells(row: UsleRow, calculation: UsleCalculation) -> tuple[str, ...]:
    span, shown = row.span, "{}" if row.is_in_worst else "({})"
    [so_far] = cumulative_r_percent(calculation.erosivity.zone, [row.start])
    credits = (
        f"{row.tags.get(each.key) or factor_label(each)} {_marked(each, each['efficiency'])}"
        + (f" on {share:.0%}" if (share := span.shares.get(each.key)) else "")
        for each in span.practices
    )
    return (
        row.start.isoformat(),
        row.end.isoformat(),
        str(calculation.slopes.index(row.slope) + 1),
        span.cover_word,
        number_text(so_far, 2),
        number_text(row.r_percent, 2),
        number_text(row.slope.k_ls(), 4),
        _marked(span.cover, span.cover["c"]),
        shown.format(number_text(row.soil_loss_tons, 2)),
        ", ".join(credits) or "None",
        number_text(1 - span.efficiency, 3),
        shown.format(number_text(row.discharge_tons, 2)),
    )


def _marked(factor: Factor, value: float) -> str:
    mark = "*" if factor.is_doubtful else ""
    return number_text(value, 2 if round(value, 2) == value else 3) + mark


@dataclass(frozen=True)
class DischargeChart:
    """The worst drainage areas' discharge, in tons per acre over the 12 months to each day."""

    curves: dict[str, tuple[list[date], Floats]]
    rule: Threshold


@dataclass(frozen=True)
class ChartLabels:
    """How a chart is lettered: in English for a document, or in the language of the screen."""

    font_family: str
    translate: Callable[[str], str]
    month: Callable[[date], str]


def discharge_chart(loss: SoilLoss, rule: Threshold) -> DischargeChart | None:
    """Returns the chart of the worst areas, or None if no area's soil loss could be worked out."""
    curves = {
        each.area.discharge.area_name(): (calculation.days, calculation.running_discharge)
        for each, calculation in loss.calculated[:MAX_CURVES]
    }
    return DischargeChart(curves, rule) if curves else None


def draw_chart(
    chart: DischargeChart, size_px: tuple[int, int], scale: float, labels: ChartLabels
) -> NDArray[np.uint8]:
    """Returns rows of RGBA pixels, `scale` of them to each pixel of `size_px`, on any thread."""
    from matplotlib.backends.backend_agg import FigureCanvasAgg
    from matplotlib.figure import Figure
    from matplotlib.font_manager import fontManager

    left_px, bottom_px, right_px, top_px = MARGINS_PX
    width_px = max(size_px[0], 2 * (left_px + right_px))
    height_px = max(size_px[1], 2 * (bottom_px + top_px))
    box = (
        left_px / width_px,
        bottom_px / height_px,
        1 - (left_px + right_px) / width_px,
        1 - (bottom_px + top_px) / height_px,
    )
    is_installed = labels.font_family in fontManager.get_font_names()
    font = {"family": labels.font_family if is_installed else "DejaVu Sans", "size": TEXT_PT}
    with _DRAWING:
        figure = Figure((width_px / DPI, height_px / DPI), DPI * scale)
        _plot(figure.add_axes(box), chart, labels, font)
        canvas = FigureCanvasAgg(figure)
        canvas.draw()
        return np.array(canvas.buffer_rgba())


def _plot(axes: "Axes", chart: DischargeChart, labels: ChartLabels, font: dict[str, Any]) -> None:
    for color, (name, (days, tons)) in zip(COLORS, chart.curves.items(), strict=False):
        ordinals = [day.toordinal() for day in days]
        worst = chart.rule.show(float(tons.max())).split()[0]
        axes.plot(ordinals, tons, color=color, linewidth=1.5, label=f"{name}: {worst}")
    limit = labels.translate(message("Limit"))
    axes.axhline(chart.rule.limit, color=RED, linewidth=1.1, linestyle="--")
    axes.annotate(
        limit,
        (0, chart.rule.limit),
        (3, 3),
        xycoords=("axes fraction", "data"),
        textcoords="offset points",
        color=RED,
        **font,
    )

    first = min(days[0] for days, _ in chart.curves.values())
    last = max(days[-1] for days, _ in chart.curves.values())
    months = _month_ticks(first, last)
    axes.set_xticks([day.toordinal() for day in months], list(map(labels.month, months)))
    axes.set_xlim(first.toordinal(), last.toordinal())
    max_tons = max(float(tons.max()) for _, tons in chart.curves.values())
    axes.set_ylim(0, max(1.2 * chart.rule.limit, 1.05 * max_tons, 0.1))
    axes.locator_params("y", nbins=6, steps=[1, 2, 5, 10])
    axes.grid(color=FAINT, linewidth=0.75)
    axes.spines[:].set_color(FAINT)
    axes.tick_params(length=0)
    for text in (*axes.get_xticklabels(), *axes.get_yticklabels()):
        text.set(color=INK, **font)

    title = message("Sediment discharged in the 12 months to each date, in tons per acre")
    axes.set_title(labels.translate(title), loc="left", y=1, color=INK, **font)
    axes.legend(
        loc="upper left",
        bbox_to_anchor=(1, 1),
        frameon=False,
        handlelength=1,
        borderpad=0,
        labelcolor=INK,
        prop=font,
    )


def _month_ticks(first: date, last: date) -> list[date]:
    """Returns first days of months, evenly spaced, or `first` if the span holds none."""
    numbers = range(12 * first.year + first.month - (first.day == 1), 12 * last.year + last.month)
    stride = math.ceil(max(len(numbers), 1) / MAX_MONTH_TICKS)
    return [date(number // 12, number % 12 + 1, 1) for number in numbers[::stride]] or [first]
