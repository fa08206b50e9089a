"""A heap of files into a plan, in one step."""

from pathlib import Path

import pytest
from pytest import approx

from support.ground import Pad, level, meshed
from support.heap import PAD, SHIFT, design, drawing, heap
from support.inputs import DANE, dem, layer, saved, square
from support.landxml import document, surface
from support.running import refusal, rows_of, run


def test_a_submittal_as_it_comes_is_one_step_from_a_review():
    made = run("importfiles", FILES=heap(), CRS=DANE, COUNTY="Dane", OUTPUT="plan.gpkg")
    assert not Path("escaped.prj").exists()

    result = run("reviewplan", PLAN=made["OUTPUT"])
    assert (result["DISTURBED_SQFT"], result["MATTING_SQFT"]) == approx((140**2, PAD.faces_sqft))
    assert result["FILL_CY"] == approx(PAD.volume_cy, rel=0.002)
    assert result.finding("water_trigger/site")["measured"] == 30
    (fence,) = rows_of("plan.gpkg|layername=control_lines")
    assert (fence["type"], fence["shape"].length) == ("silt_fence", approx(140))
    assert any(row["k_factor"] for row in rows_of("plan.gpkg|layername=soils"))


def test_roles_name_what_the_names_do_not_tell_and_a_revision_updates_the_plan():
    grounds = meshed(level, (-99, 99), (-99, 99)), PAD.triangles(), Pad(h=3).triangles()
    both = "s.xml"
    document(*(surface(g + SHIFT, f"S{n}") for n, g in enumerate(grounds)), path="s.xml")
    files = {"FILES": [drawing(), both], "CRS": DANE}
    made = run("importfiles", **files, ROLES="S0=existing; s1=Proposed", OUTPUT="plan.gpkg")
    assert made.warned("Left out", "'S2'")
    run("importfiles", FILES=[both], ROLES="S2=proposed", PLAN="plan.gpkg")
    assert run("reviewplan", PLAN="plan.gpkg")["FILL_CY"] == approx(Pad(h=3).volume_cy, rel=0.002)
    assert "keep that role for one" in refusal(
        "importfiles", **files, ROLES="S0=proposed;S1=proposed"
    )
    assert "'S0'" in refusal("importfiles", **files, ROLES="S9=proposed")


def written(name, content):
    Path(name).write_bytes(content)
    return name


@pytest.mark.parametrize(
    ("files", "words"),
    [
        (lambda: [drawing()], "WISCRS Dane (ftUS)"),
        (lambda: [design()], "site boundary"),
        (lambda: [written("base.dwg", b"AC1032" + bytes(99))], "DXF"),
        (lambda: [written("tile.laz", b"LASF")], "point cloud"),
        (lambda: [written("dem.tif", b'<VRTDataset rasterXSize="1" rasterYSize="1"/>')], "dem.tif"),
        (lambda: ["missing.xml"], "missing.xml"),
        (
            lambda: [saved(layer(square(9)), "site.gpkg"), dem(level, 9, 1), dem(level, 9, 2)],
            "not tiles of one DEM",
        ),
    ],
)
def test_what_cannot_be_taken_is_named_and_nothing_is_written(files, words):
    assert words in refusal("importfiles", FILES=files(), COUNTY="Dane", OUTPUT="plan.gpkg")
    assert not Path("plan.gpkg").exists()
