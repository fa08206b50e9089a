"""The chart of sediment discharge against its limit, drawn by matplotlib.

matplotlib takes long to import, so it is loaded only when a chart is drawn.
"""

import math
import threading
from collections.abc import Callable
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any

import numpy as np
from numpy.typing import NDArray

from ...analysis.soil_loss.drainage_areas import SoilLoss
from ...model.grid import Floats
from ...model.rules import Threshold
from ...text import message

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


@dataclass(frozen=True)
class DischargeChart:
    """The worst drainage areas' discharge, in tons per acre over the 12 months to each day."""

    curves: dict[str, tuple[list[date], Floats]]
    limit_tons: float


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
    return DischargeChart(curves, rule.limit) if curves else None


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
        axes.plot(ordinals, tons, color=color, linewidth=1.5, label=f"{name}: {tons.max():.1f}")
    limit = labels.translate(message("Limit"))
    axes.axhline(chart.limit_tons, color=RED, linewidth=1.1, linestyle="--")
    axes.annotate(
        limit,
        (0, chart.limit_tons),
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
    axes.set_ylim(0, max(1.2 * chart.limit_tons, 1.05 * max_tons, 0.1))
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
