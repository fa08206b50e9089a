"""The chart of sediment discharge, by where its colours fall."""

import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta

import numpy as np
import pytest

from erosion_control.core.documents.calculations.soil_loss import (
    MARGINS_PX,
    ChartLabels,
    DischargeChart,
    draw_chart,
)
from erosion_control.core.storage.rule_file import load_rules

RULE = load_rules(None).sediment_discharge
DAYS = [date(2027, 4, 1) + timedelta(days) for days in range(200)]
LABELS = ChartLabels("No such font", str, date.isoformat)
BLUE, RED = (0x00, 0x72, 0xB2), (0xC6, 0x28, 0x28)


def drawn(tons, size_px=(700, 230)):
    return draw_chart(
        DischargeChart({"DA-1": (DAYS, np.full(200, tons))}, RULE), size_px, 2, LABELS
    )


def test_a_curve_at_twice_the_limit_is_twice_as_high():
    pixels = drawn(10.0)
    assert pixels.shape == (460, 1400, 4)
    axis_px = 460 - 2 * MARGINS_PX[1]
    curve_px, limit_px = (
        axis_px - np.nonzero((pixels[:, 400:1000, :3] == color).all(axis=2))[0].mean()
        for color in (BLUE, RED)
    )
    assert curve_px == pytest.approx(2 * limit_px, abs=3)


def test_threads_draw_alike_and_without_pyplot():
    with ThreadPoolExecutor(2) as pool:
        first, second = pool.map(drawn, [3.0, 3.0])
    assert np.array_equal(first, second)
    assert "matplotlib.pyplot" not in sys.modules


def test_no_discharge_and_no_room_are_drawn_too():
    assert drawn(0.0, (0, 0)).size
