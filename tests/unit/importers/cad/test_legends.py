"""Legends and details in model space are left out, and real features stay."""

from itertools import pairwise

import pytest

from support import drawings as cad
from support.drawings import at
from support.place import ORIGIN
from support.readers import linework


def with_roles(result):
    rows = [*result.polygons, *result.lines, *result.points]
    return sorted(row["type"] or row["role"] for row in rows if row["role"])


REAL = sorted(
    ["site", "disturbance", "silt_fence", "inlet_protection", "roads", "hydrography", "wetlands"]
)


def captions(x):
    rows = (150, "SILT FENCE"), (120, "TRACKING PAD"), (95, "INLET PROTECTION")
    return [cad.text("NOTES", *at((x + 50, y)), words) for y, words in rows]


DETAIL = [
    cad.rectangle("C-ESC-TRAK", -400, 100, 50, 24),
    cad.line("SF", *at((-340, 90), (-300, 130))),
]
PAD_RING = [(-340, 0), (-300, 0), (-300, 12), (-340, 12), (-340, 0)]
LEGENDS_AND_DETAILS = {
    "bare samples": cad.legend_samples(500),
    "near, with captions": [*cad.legend_samples(240), *captions(240)],
    "titled": cad.TITLED_LEGEND,
    "loose lines": [
        *(cad.line("C-ESC-TRAK", *at(*ends)) for ends in pairwise(PAD_RING)),
        cad.line("SF", *at((-340, 60), (-300, 60))),
        cad.circle("C-STRM-STRC", *at((-320, 30)), 2),
    ],
    "in a row": [
        cad.line("SF", *at((0, 500), (30, 500))),
        cad.rectangle("C-ESC-TRAK", 60, 495, 30, 10),
        cad.circle("C-ESC-INLT", *at((120, 500)), 2),
    ],
    "detail": [*DETAIL, cad.text("0", *at((-400, 80)), "TRACKING PAD DETAIL")],
    "framed": [
        *DETAIL,
        cad.rectangle("0", -600, 0, 400, 300),
        cad.text("0", *at((-590, 9)), "N.T.S."),
    ],
}


@pytest.mark.parametrize("name", LEGENDS_AND_DETAILS)
def test_legends_and_details_are_left_out_and_counted(name):
    result = linework(*cad.SITE_PLAN, *LEGENDS_AND_DETAILS[name])
    assert with_roles(result) == REAL
    assert result.warned("legend", f"{len(LEGENDS_AND_DETAILS[name])} objects")


def test_real_features_off_the_site_stay():
    yard = [
        cad.rectangle("STOCKPILE", -400, 100, 40, 40),
        cad.line("SF", *at((-400, 95), (-360, 95))),
    ]
    yard += [
        cad.rectangle("C-ESC-TRAK", -400, 60, 20, 30),
        cad.text("0", *at((-380, 90)), "SEE DETAIL 3"),
    ]
    sheet = [cad.rectangle("0", -900, -900, 2000, 2000), cad.text("0", *at((900, -850)), "Scale")]
    result = linework(*cad.SITE_PLAN, *yard, *sheet)
    assert with_roles(result) == sorted([*REAL, "stockpiles", "silt_fence", "tracking_pad"])
    assert not result.notes.warnings
    lone = linework(*cad.SITE_PLAN, DETAIL[0])
    assert with_roles(lone) == sorted([*REAL, "tracking_pad"])
    assert lone.warned("'C-ESC-TRAK'", "kept")


def test_every_entity_is_accounted_for():
    result = linework(
        *cad.SITE_PLAN,
        *cad.legend_samples(500),
        cad.polyline("LOD", cad.SQUARE, extra=cad.ON_PAPER),
        cad.polyline("LOD", cad.SQUARE, extra=[(60, 1)]),
        cad.record("DIMENSION", (8, "LOD")),
        cad.record("REGION", (8, "LOD")),
        cad.insert("0", "empty", ORIGIN),
        cad.text("0", *at((9, 9)), "Lot 1"),
        cad.polygon_mesh("EG", [at((0, y, 1), (1, y, 1), (2, y, 1)) for y in (0, 1)]),
        blocks=[cad.block("empty")],
    )
    [told] = [line for line in result.notes.assumptions if "17 entities; read: 7;" in line]
    for words in ("1 in paper", "1 marked", "1 of dim", "2 empty", "3 in leg", "1 of t", "1 of 3D"):
        assert words in told
