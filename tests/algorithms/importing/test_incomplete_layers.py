"""What an import leaves out is not taken to be absent, and roads keep their drawn extent."""

from pathlib import Path

import pytest
from pytest import approx
from shapely import LineString, box

from support import drawings as cad
from support.drawings import at, corners
from support.inputs import DANE, layer, placed, raw_layer, saved
from support.plans import records, sql
from support.running import ONLY_FINDINGS, run


def ring(name, side, x=0, y=0):
    return cad.polyline(name, at(*corners(side, x, y)), closed=True)


def across(name, y):
    return cad.line(name, *at((0, y), (200, y)))


JOB = [ring("C-PROP-BNDY", 200), ring("LOD", 50, 80, 80), ring("STOCKPILE", 20, 100, 100)]
FAR_WETLAND = ring("V-WETL", 50, 900, 900)


def imported(*entities, files=(), **options):
    files = [cad.dxf(*JOB, *entities), *files]
    return run("importfiles", FILES=files, CRS=DANE, OUTPUT="plan.gpkg", **options)


def incomplete():
    rows = records("plan.gpkg", "sources")
    return {row["topic"] for row in rows if row["knowledge"] == "incomplete"}


def reviewed():
    sql("plan.gpkg", "UPDATE sources SET knowledge = 'none' WHERE knowledge = 'unknown'")
    return run("reviewplan", PLAN="plan.gpkg", OUTPUT="review", **ONLY_FINDINGS)


def test_a_small_gap_is_closed_and_a_leader_leaves_no_doubt():
    gaping = cad.polyline("LOD", at(*corners(60, 10, 10), (10, 11)))
    imported(gaping, cad.line("STOCKPILE", *at((110, 110), (160, 160))))
    assert sorted(row["shape"].area for row in records("plan.gpkg", "disturbance")) == approx(
        [50**2, 60**2]
    )
    assert not incomplete()


def test_outlines_that_stay_open_decide_nothing():
    made = imported(
        *(cad.polyline(name, at(*corners(60, 10, 10))) for name in ("LOD", "STOCKPILE"))
    )
    assert made.logged("5 entities", "read: 3;")
    assert incomplete() == {"disturbance", "stockpiles"}
    result = reviewed()
    assert result.status("area_trigger/site") == "not_checked"
    assert result.status("stockpile_setback/site") == "not_checked"


def test_an_unread_file_is_remembered_until_its_layer_is_given_again():
    Path("in").mkdir()
    Path("in/stream report.pdf").write_bytes(b"%PDF-1.4")
    Path("in/Lake Street.dwg").write_bytes(b"AC1032\0\0")
    Path("in/road quantities.csv").write_text("item,qty\nstone,3\n")
    saved(layer(), "in/stockpiles.shp")
    Path(saved(layer(box(130, 100, 160, 130)), "in/wetlands.shp")).with_suffix(".shx").unlink()
    imported(FAR_WETLAND, files=["in"])
    assert incomplete() == {"wetlands"}
    run("importfiles", FILES=[saved(layer(box(0, 0, 9, 9)), "wetlands.shp")], PLAN="plan.gpkg")
    assert not incomplete()
    run(
        "importfiles", FILES=["in", saved(layer(box(0, -30, 9, -9)), "roads.shp")], PLAN="plan.gpkg"
    )
    assert (incomplete(), len(records("plan.gpkg", "wetlands"))) == ({"wetlands"}, 1)


@pytest.mark.parametrize(
    ("y", "roles", "topics"),
    [(135, "", {"hydrography"}), (135, "Yahara=none", set()), (2000, "", set())],
)
def test_a_placemark_with_no_role_may_be_water(y, roles, topics):
    line = placed(LineString([(0, y), (200, y)]), "EPSG:4326")
    points = " ".join(f"{x},{y}" for x, y in line.coords)
    Path("notes.kml").write_text(
        '<kml xmlns="http://www.opengis.net/kml/2.2"><Document><Placemark><name>Yahara</name>'
        f"<LineString><coordinates>{points}</coordinates></LineString></Placemark></Document></kml>"
    )
    imported(files=["notes.kml"], ROLES=roles)
    assert incomplete() == topics


@pytest.mark.parametrize(("name", "status"), [("Marsh", "not_checked"), (None, "met")])
def test_a_row_with_no_shape_counts_if_it_has_a_name(name, status):
    wetlands = raw_layer("Polygon", [placed(box(90, 0, 99, 9)).wkt, None], name=["A", name])
    job = {"SITE": layer(box(0, 0, 99, 99)), "STOCKPILES": layer(box(0, 0, 9, 9), name=["A"])}
    result = run(
        "review", **job, WETLANDS=[wetlands], NONE_PRESENT=[0, 2, 3, 4, 5], **ONLY_FINDINGS
    )
    assert result.status("stockpile_setback/A") == status
    imported(files=[saved(wetlands, "wetlands.geojson")])
    assert incomplete() == ({"wetlands"} if name else set())


def test_a_labelled_wetland_under_a_legend_stays():
    legend = [cad.text("0", *at((260, 165)), "LEGEND")]
    for y, name, caption in (
        (150, "SF", "SILT FENCE"),
        (140, "V-WETL", "WETLAND"),
        (130, "V-RIVR", "STREAM"),
    ):
        legend += [cad.line(name, *at((260, y), (280, y))), cad.text("0", *at((285, y)), caption)]
    real = [ring("V-WETL", 15, 260, 90), cad.text("0", *at((260, 110)), "WETLAND B")]
    apart = [ring("V-WETL", 40, -200, 0), cad.text("0", *at((-200, -10)), "WETLAND (N.T.S.)")]
    made = imported(*legend, *real, *apart)
    areas = sorted(row["shape"].area for row in records("plan.gpkg", "wetlands"))
    assert areas == approx([15**2, 40**2])
    assert not incomplete()
    assert not made.logged("V-RIVR", "taken for")


@pytest.mark.parametrize(
    ("roads", "feet"),
    [
        ([across("V-ROAD-EDGE", 146), across("V-ROAD-CNTR", 155), across("V-ROAD-EDGE", 164)], 26),
        ([ring("V-ROAD-CNTR", 320, -60, -60)], 260 - 120 - 24 / 2),
        ([ring("EX-EOP", 320, -60, -60)], 260 - 120),
    ],
)
def test_a_road_reaches_to_its_edge_and_no_further(roads, feet):
    imported(*roads)
    assert reviewed().finding("stockpile_setback/1")["measured"] == approx(feet)
