"""Survey points as data collectors and spreadsheets save them, and the blunders among them."""

import re
from pathlib import Path

import numpy as np
import pytest
from pytest import approx

from erosion_control.core.errors import InputError
from erosion_control.core.importers.surfaces.survey_points import PointOrder, read_survey_points
from erosion_control.core.model.notes import Notes
from erosion_control.core.progress import Progress
from erosion_control.core.terrain.blunders import BlunderKind, point_blunders
from support.place import ORIGIN

XYZ = [[816940.25, 481118.5, 900.5], [817040.75, 481128.25, 901.25], [816990.5, 481168.75, 902.75]]


def lines(pattern, header=""):
    rows = (pattern.format(p=p, e=e, n=n, z=z) for p, (e, n, z) in enumerate(XYZ, start=1))
    return "\n".join(filter(None, [header, *rows])) + "\n"


PNEZD = lines("{p},{n},{e},{z},GS")


def read(text, order=PointOrder.DETECT):
    Path("x.txt").write_text(text, encoding="utf-8")
    notes = Notes()
    return read_survey_points(
        Path("x.txt"), "The file 'x.txt' (INPUT)", order, notes, Progress()
    ), notes


@pytest.mark.parametrize(
    "text",
    [
        PNEZD,
        lines("{p},{n},{e},{z}"),
        lines("{p}.0,{n},{e},{z}"),
        lines("CP-{p},{n},{e},{z},OAK,12 IN; DEAD"),
        lines('{p},"{n:,}","{e:,}",{z},"OAK, 12"""'),
        lines("{p}\t{n}\t{e}\t{z}\t12 OAK"),
        lines("{p} {n} {e} {z} N E COR, SET"),
        lines("{p:5}{n:14}{e:14}{z:9}  TOP BANK"),
        lines("{p};{n};{e};{z};GS").replace(".", ","),
        lines("{n} {e} {z}").replace(".", ","),
        lines("{n}|{e}|{z}|2"),
        lines(",,{p},{n},{e},{z},GS", "# Job 12, day 2"),
    ],
)
def test_without_a_header_the_northing_is_taken_to_come_first(text):
    survey, notes = read(text)
    assert survey.points.tolist() == XYZ
    assert survey.is_order_assumed
    assert not notes.warnings
    assert "northing, easting" in notes.assumptions[0]


@pytest.mark.parametrize(
    ("header", "pattern"),
    [
        ("Job 12\nPoint,Easting,Northing,Elevation,Description", "{p},{e},{n},{z},GS"),
        ("X;Y;Z;ID;Code", "{e};{n};{z};{p};GS"),
        ("#P,E,N,Z,D", "{p},{e},{n},{z},GS"),
        ("Name,Code,Lat,Lon,Elev_ft,Northing (ft),Easting (ft)", "{p},GS,43.1,-89.4,{z},{n},{e}"),
        ("Point No Easting (ft) Northing (ft) Elev Desc", "{p} {e} {n} {z} GS"),
        ("# Format: P E N Z D", "{p} {e} {n} {z} GS"),
        ("# point easting northing elevation", "{p},{e},{n},{z},GS"),
        ("Pt  Easting Northing  Elev  Desc", "{p}  {e}  {n}  {z}  GS"),
        ("Pt,East,North,Ground,Desc", "{p},{e},{n},{z},GS"),
    ],
)
def test_a_header_settles_the_order(header, pattern):
    survey, notes = read(lines(pattern, header))
    assert survey.points.tolist() == XYZ
    assert survey.point_names == ["1", "2", "3"]
    assert not survey.is_order_assumed
    assert not notes.warnings


def test_a_chosen_order_is_followed_unless_a_header_says_otherwise():
    for order, pattern in ((PointOrder.PENZD, "{p},{e},{n},{z}"), (PointOrder.ENZ, "{e} {n} {z}")):
        survey, notes = read(lines(pattern), order)
        assert (survey.points.tolist(), survey.is_order_assumed, notes) == (XYZ, False, Notes())
    survey, notes = read(lines("{e},{n},{z}", "E,N,Z (m)"), PointOrder.NEZ)
    assert (survey.points.tolist(), survey.metres_per_z_unit) == (XYZ, 1)
    assert "followed" in notes.warnings[0]


def test_lines_that_are_left_out_are_named():
    heights = "".join(f"9,481100.5,816900.5,{height},IP\n" for height in ("", "0.00", "-99999"))
    survey, notes = read(PNEZD + "\nEnd of day 1\n" + heights + "10,48110O.5,816900.5,900\n")
    assert survey.points.tolist() == XYZ
    assert re.findall(r"\d+", notes.warnings[0])[-3:] == ["5", "9", "1"]
    assert "'End of" in notes.warnings[0]
    assert "no elevation" in notes.warnings[1]
    assert re.findall(r"\d+", notes.warnings[1].partition("lines")[2])[:3] == ["6", "7", "8"]


def test_a_comma_within_a_number_shifts_no_point():
    survey, notes = read("P,N,E,Z,D\n" + PNEZD + "4,481,118.5,816940.25,900.5,GS\n")
    assert survey.points.tolist() == XYZ
    assert "line 5" in notes.warnings[0]


@pytest.mark.parametrize(
    ("pattern", "start"),
    [
        ("{p}.0,{n}.0,{e}.0,{z}.0", (816940, 481118)),
        ("{p}.000 {n}.000 {e}.000 {z}.000", (5000, 5000)),
        ("{n},{e},{z},12", (816940, 481118)),
    ],
)
def test_whole_numbers_are_told_apart(pattern, start):
    xyz = np.array([[0, 0, 900], [100, 10, 901], [50, 60, 902]]) + np.array([*start, 0])
    rows = (pattern.format(p=p, e=e, n=n, z=z) for p, (e, n, z) in enumerate(xyz, start=1))
    assert read("\n".join(rows))[0].points.tolist() == xyz.tolist()


def test_zero_is_an_elevation_on_a_datum_near_it():
    survey, _ = read("0.5 0.5 0\n10.5 0.5 1.5\n0.5 10.5 -0.5\n")
    assert survey.points[:, 2].tolist() == [0, 1.5, -0.5]


@pytest.mark.parametrize(
    ("text", "order", "words"),
    [
        ("ncols 2\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n1 2\n", "DETECT", "a raster"),
        (lines("{p},{n},{e},GS"), "DETECT", "no line with a northing, an easting and an elevation"),
        ("day,rain,high,low\n1,0.2,46.1,35.2\n2,0.4,39.9,31.1\n", "DETECT", "of other things"),
        ("Lidar of 2024\nFlown in spring\ntiles 11 12 13\n", "DETECT", "most of its lines"),
        (lines("{p},{n},{e},0"), "DETECT", "no line with"),
        (PNEZD.replace(".", ","), "DETECT", "commas within its numbers"),
        (PNEZD, "NEZ", "does not fit the order chosen"),
        ("# nothing yet\n", "DETECT", "no line with"),
    ],
)
def test_what_holds_no_points_is_refused(text, order, words):
    with pytest.raises(InputError, match=words):
        read(text, PointOrder[order])


def test_the_real_survey_has_one_blunder(data):
    survey, notes = read((data / "points" / "independence_park_topo0.asc").read_text())
    assert (len(survey.points), notes.warnings) == (1311, [])
    [blunder] = point_blunders(survey.points)
    assert (survey.point_names[blunder.index], blunder.off_ft) == ("379", approx(-100, abs=3))


def survey(ground, spacing_ft=10):
    """400 shots, each near a node of a grid. The one with index 210 is at the origin."""
    xy = np.mgrid[-10:10, -10:10].reshape(2, -1).T * float(spacing_ft)
    xy += (
        np.random.default_rng(1).uniform(-0.3, 0.3, xy.shape) * spacing_ft * xy.any(axis=1)[:, None]
    )
    return np.column_stack([xy + ORIGIN, 900 + ground(*xy.T)])


GROUNDS = {
    "wall": lambda x, y: 15.0 * (x + 0.3 * y > 0),
    "bank": lambda x, y: np.clip(x, -20, 20),
    "ridge": lambda x, y: -np.abs(x),
    "ditch": lambda x, y: np.minimum(np.abs(x) / 2, 4),
    "pile": lambda x, y: np.maximum(30 - np.hypot(x, y) / 1.5, 0),
    "hillside": lambda x, y: x / 2,
}


@pytest.mark.parametrize("ground", GROUNDS)
def test_steep_ground_has_no_blunders_but_a_wrong_digit_on_it_is_one(ground):
    for spacing_ft in (2, 10, 25):
        xyz = survey(GROUNDS[ground], spacing_ft)
        assert point_blunders(xyz) == []
        xyz[210, 2] += 100
        assert [blunder.index for blunder in point_blunders(xyz)] == [210]


def test_a_pile_with_one_shot_on_its_top_is_no_blunder():
    xyz = survey(lambda x, y: 0 * x, spacing_ft=20)
    xyz[210, 2] += 12
    assert point_blunders(xyz) == []


def test_blunders_of_each_kind():
    xyz = survey(lambda x, y: 0.02 * x)
    xyz[50, 2] += 12
    xyz[[100, 101], 2] -= 100
    xyz[150, 0] //= 10
    xyz[200:206, :2] = xyz[200:206, 1::-1].copy()
    xyz[399] = xyz[300] + (0, 0, 0.5)
    xyz[398] = xyz[301]
    found = {blunder.index: blunder for blunder in point_blunders(xyz)}
    assert {index: blunder.kind for index, blunder in found.items()} == {
        **dict.fromkeys((50, 100, 101), BlunderKind.ELEVATION),
        **dict.fromkeys((150, *range(200, 206)), BlunderKind.PLACE),
        399: BlunderKind.TWO_ELEVATIONS,
    }
    assert found[50].off_ft == approx(12, abs=0.3)
    assert found[150].off_ft == approx(0.9 * ORIGIN[0], abs=200)
    assert (found[399].other, found[399].off_ft) == (300, approx(0.5))


def test_a_few_points_have_no_blunders():
    xyz = survey(lambda x, y: 0 * x)
    assert not any(point_blunders(xyz[:count]) for count in range(10))


def test_too_many_points_are_refused_before_they_are_read(monkeypatch):
    monkeypatch.setattr("erosion_control.core.importers.surfaces.survey_points.MAX_VERTICES", 300)
    rows = [f"{n},{481_000 + n},{816_000 + n % 7},900,GND" for n in range(1, 602)]
    with pytest.raises(InputError, match="points to triangulate"):
        read("\n".join(rows))
    assert len(read("\n,,,,\n".join(rows[:300]))[0].points) == 300
