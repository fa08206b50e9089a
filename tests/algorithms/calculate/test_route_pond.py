"""`routepond`, against Chow, Maidment and Mays's example 8.2.1 and closed forms."""

import math

import pytest
from pytest import approx

from erosion_control.core.documents.calculations.appendix import build_appendix
from support.pond_sites import with_pond
from support.running import refusal, run

OUTFLOWS_CFS = [0, 3, 8, 17, 30, 43, 60, 78, 97, 117, 137, 156, 173, 190, 205, 218, 231, 242, 253]
POND = [(n / 2, 21_780 * n, cfs) for n, cfs in enumerate([*OUTFLOWS_CFS, 264, 275])]
STORM = [(10 * n, cfs) for n, cfs in enumerate([*range(0, 360, 60), *range(360, -1, -40)])]
STORAGE, INFLOW = "stage_ft,storage_cuft,outflow_cfs", "minutes,cfs"


@pytest.fixture
def tables(tmp_path):
    def written(pond=POND, storm=STORM, storage=STORAGE, inflow=INFLOW):
        for name, heading, rows in (("STORAGE", storage, pond), ("INFLOW", inflow, storm)):
            lines = [heading, *(",".join(map(str, row)) for row in rows)]
            (tmp_path / f"{name}.csv").write_text("\n".join(lines), encoding="utf-8")
        return {name: str(tmp_path / f"{name}.csv") for name in ("STORAGE", "INFLOW")}

    return written


def peaks(result):
    return result["PEAK_CFS"], result["PEAK_STAGE_FT"], result["PEAK_MINUTES"]


def test_the_published_example(tables):
    result = run("routepond", **tables(), OUTPUT="TEMPORARY_OUTPUT")
    assert peaks(result) == approx((270.0, 9.773, 80), rel=0.0002)
    rows = result.rows("OUTPUT")
    assert [row["outflow_cfs"] for row in rows[:4]] == approx([0, 2.4, 17.1, 61.1], abs=0.05)
    assert rows[8]["storage_cuft"] == approx(43_560 * 9.773, rel=0.0002)
    assert not result.log.warnings


def test_a_storm_of_three_rows_is_routed_in_shorter_steps(tables):
    result = run("routepond", **tables(storm=[(600, 0), (660, 360), (750, 0)]))
    assert peaks(result) == approx((269.7, 9.758, 683), rel=0.005)


@pytest.mark.parametrize("outflow", ["Discharge", "Total discharge"])
def test_other_units_and_a_table_from_the_top_down(tables, outflow):
    given = tables(
        [(stage + 900, cuft / 43_560, cfs) for stage, cuft, cfs in reversed(POND)],
        [(minutes / 60, cfs) for minutes, cfs in STORM],
        f"Elevation (ft),Storage (ac-ft),{outflow} (cfs)",
        "Time (hr),Inflow",
    )
    assert peaks(run("routepond", **given)) == approx((270.0, 909.773, 80), rel=0.0002)


def test_a_tiny_pool_passes_the_storm_and_no_more(tables):
    result = run("routepond", **tables([(0, 0, 0), (1, 10, 500)]))
    assert peaks(result) == approx((360, 0.72, 60), rel=0.003)
    assert result["PEAK_CFS"] <= 360


def test_a_wet_pond_and_a_storm_that_is_cut_short(tables):
    given = tables([(0, 0, 0), (4, 50_000, 0), (14, 86_000, 20)], [(0, 10), (60, 10)])
    result = run("routepond", **given, START_FT=4)
    assert result["PEAK_CFS"] == approx(10 * (1 - math.exp(-2)), rel=0.003)
    assert result.warned("ends at 10 cfs")
    assert run("routepond", **given)["PEAK_CFS"] == 0


@pytest.mark.parametrize(
    ("bad", "words"),
    [
        ({"pond": POND[:9]}, "overtops"),
        ({"pond": [*POND[:5], (2.5, 100, 43)]}, "storage cannot fall"),
        ({"pond": [*POND[:5], (2.5, 108_900, 4)]}, "outflow cannot fall"),
        ({"pond": [*POND[:5], (2, 108_900, 43)]}, "Line 7"),
        ({"pond": [*POND[:5], (2.5, "", 43)]}, "plain number"),
        ({"pond": POND[:1]}, "one row"),
        ({"storm": [(0, 0), (20, 5), (10, 0)]}, "later than"),
        ({"storm": [(0, 0), (20, -5)]}, "zero or more"),
        ({"storage": "Stage (m),Storage,Outflow"}, "'Stage (m)'"),
        ({"inflow": "time,cfs"}, "'minutes'"),
    ],
)
def test_a_table_that_cannot_be_is_refused(tables, bad, words):
    assert words in refusal("routepond", **tables(**bad))


def test_a_reviewer_redoes_a_pond_from_the_printed_calculations(tables):
    result = with_pond(orifice_in=6, orifice_ft=901, crest_ft=902.8, weir_ft=6)
    appendix = build_appendix(result.analysis)

    def printed(words, width):
        (table,) = (e for e in (*appendix.summaries, *appendix.workings) if words in e.title)
        starts = range(0, len(table.header), width)
        rows = (row[start : start + width] for start in starts for row in table.rows)
        return [[f'"{cell}"' for cell in row] for row in rows if any(row)]

    pond, inflows = printed("storage and outflow", 3), printed("inflow, cfs", 4)
    for place, storm in enumerate(printed("Ponds after", 8), start=1):
        redone = run("routepond", **tables(pond, [(row[0], row[place]) for row in inflows]))
        peak_cfs, high_ft = (float(cell.strip('"')) for cell in storm[4:6])
        assert redone["PEAK_CFS"] == approx(peak_cfs, rel=0.01, abs=0.051)
        assert redone["PEAK_STAGE_FT"] == approx(high_ft, abs=0.02)
