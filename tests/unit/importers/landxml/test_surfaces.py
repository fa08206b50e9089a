"""LandXML as programs write it, and as it arrives damaged."""

import re
import socket
from pathlib import Path

import numpy as np
import pytest
import shapely
from pyproj import CRS
from pytest import approx

from erosion_control.core.errors import CancelledError, InputError
from erosion_control.core.importers.landxml import surfaces as landxml_module
from erosion_control.core.importers.landxml import xml_stream
from erosion_control.core.importers.landxml.surfaces import read_landxml
from erosion_control.core.progress import Progress
from support.landxml import NAMESPACE, document, landxml, surface

CORNERS = [
    [[0, 0, 900.5], [100, 0, 901], [100, 50, 902]],
    [[0, 0, 900.5], [100, 50, 902], [0, 50, 903]],
]
PLAIN = landxml(CORNERS, name="Peña")
SURVEY_FOOT = 1200 / 3937


def read(content, progress=None):
    Path("x.xml").write_bytes(content.encode() if isinstance(content, str) else content)
    return read_landxml(Path("x.xml"), "The file 'x.xml' (INPUT)", progress or Progress())


def refused(content):
    with pytest.raises(InputError) as caught:
        read(content)
    return str(caught.value)


def declared(encoding):
    return PLAIN.replace('"1.0"?>', f'"1.0" encoding="{encoding}"?>')


def with_doctype(doctype):
    return PLAIN.replace("<LandXML", f"<!DOCTYPE LandXML {doctype}><LandXML")


def area(corners):
    return shapely.area(shapely.polygons(corners)).sum()


@pytest.mark.parametrize(
    "content",
    [
        PLAIN.replace(f' xmlns="{NAMESPACE}"', ""),
        PLAIN.replace("LandXML-1.2", "LandXML-2.0"),
        PLAIN.replace("<", "<x:")
        .replace("<x:/", "</x:")
        .replace("<x:?", "<?")
        .replace("ns=", "ns:x="),
        *(declared(name).encode(name) for name in ("utf-16", "iso-8859-1")),
        declared("utf-8").encode("cp1252"),
        declared("utf-16").encode("utf-8-sig"),
        declared("no-such-encoding"),
        "\r\n " + PLAIN.replace("\n", "\r\n"),
        PLAIN.replace(".0", ",0").replace(".5", ",5"),
        PLAIN.replace(".0 ", ".0, "),
        PLAIN.replace(".0 ", ".\n\t").replace("900.5", "+9.005<!-- high -->E2"),
        PLAIN.replace('id="1"', 'id="9000000001"').replace("<F>1 ", '<F i="0"> 9000000001 '),
        PLAIN.replace("</Faces>", "<Feature/></Faces>"),
        with_doctype(""),
    ],
    ids=lambda content: "",
)
def test_every_way_of_writing_gives_the_same_surface(content):
    [found] = read(content).surfaces
    assert (found.name, found.corners.tolist()) == ("Peña", CORNERS)


@pytest.mark.parametrize("size", [100, 131, 257])
def test_no_face_is_lost_between_the_pieces_of_a_file(monkeypatch, size):
    monkeypatch.setattr(xml_stream, "CHARACTERS_AT_A_TIME", size)
    corners = np.random.default_rng(size).uniform(0, 1000, (40, 3, 3))
    [found] = read(landxml(corners, hidden=[7])).surfaces
    assert found.corners.tolist() == np.delete(corners, 7, axis=0).tolist()
    assert found.hidden_faces == 1
    with pytest.raises(CancelledError):
        read(landxml(corners), Progress(is_cancelled=lambda: True))


def test_surfaces_keep_their_own_points_whatever_their_names():
    text = document(surface(CORNERS[:1], "FG"), surface(CORNERS, "EG"), surface(CORNERS[1:], "FG"))
    assert [(each.name, each.corners.tolist()) for each in read(text).surfaces] == [
        ("FG", CORNERS[:1]),
        ("EG", CORNERS),
        ("FG", CORNERS[1:]),
    ]


@pytest.mark.parametrize(
    ("ring", "sqft"),
    [
        ([(0, 0), (10, 0), (10, 10), (0, 10)], 100),
        ([(0, 0), (10, 0), (0, 10), (10, 10)], 100),
        ([(10, 0), (2, 2), (0, 10), (0, 0)], 20),
    ],
)
def test_a_face_with_four_corners_is_halved(ring, sqft):
    [found] = read(landxml([[(x, y, 900) for x, y in ring]])).surfaces
    assert area(found.corners) == shapely.union_all(shapely.polygons(found.corners)).area == sqft


@pytest.mark.parametrize(
    ("units", "plan", "height"),
    [
        ('<Imperial linearUnit="foot"/>', 0.3048, 0.3048),
        ('<Imperial linearUnit="USSurveyFoot" elevationUnit="feet"/>', SURVEY_FOOT, SURVEY_FOOT),
        ('<Metric linearUnit="meter" elevationUnit="feet"/>', 1, 0.3048),
        ('<Metric linearUnit="cubit"/>', None, None),
    ],
)
def test_units(units, plan, height):
    found = read(PLAIN.replace('<Imperial linearUnit="USSurveyFoot"/>', units))
    assert (found.metres_per_unit, found.metres_per_z_unit) == approx((plan, height))


WKT = CRS(2289).to_wkt("WKT1_GDAL")
WKT_WITH_A_PATH = WKT[:-1] + ',EXTENSION["PROJ4","+proj=lcc +lat_1=44 +nadgrids=../grid.tif"]]'


@pytest.mark.parametrize(
    ("attributes", "crs"),
    [
        ('epsgCode="EPSG:3071"', "EPSG:3071"),
        ('epsgCode="0" horizontalCoordinateSystemName="WI83-SF"', "EPSG:2289"),
        ('name="NSRS11.WI-SF"', "EPSG:6609"),
        ('name="HARN/WI.DaneWI-F"', "EPSG:8193"),
        ('name="HARN/WI.FondDuLacWI-F"', "EPSG:8206"),
        ('name="WISCRS2011-PierceM"', "EPSG:7565"),
        ('name="HARN/WI.DaneWI-IF"', ""),
        ('name="HARN/WI.JacksonWI-F"', ""),
        pytest.param(f"ogcWktCode='{WKT}'", WKT, id="wkt"),
        pytest.param(f"ogcWktCode='{WKT_WITH_A_PATH}'", "", id="wkt with a path"),
    ],
)
def test_only_a_certain_crs_is_taken(attributes, crs):
    assert read(PLAIN.replace('epsgCode="8193"', attributes)).crs == crs


SOURCE_DATA = """<Surface name="EG"><SourceData>
<DataPoints><PntList3D>1 2 900 3 4 901</PntList3D></DataPoints>
<Breaklines><Breakline><PntList3D>5 6 902 7 8 903</PntList3D></Breakline></Breaklines>
<Contours><Contour elev="904"><PntList2D>9 10 11 12</PntList2D></Contour></Contours>
<Boundaries><Boundary><PntList2D>0 0 0 20 20 20</PntList2D></Boundary></Boundaries>
</SourceData></Surface>"""


def test_a_surface_without_faces_gives_its_source_data():
    [found] = read(document(SOURCE_DATA)).surfaces
    assert found.points.tolist() == [[2, 1, 900], [4, 3, 901]]
    assert np.array(found.breaklines).tolist() == [[[6, 5, 902], [8, 7, 903]]]
    assert np.array(found.contours).tolist() == [[[10, 9, 904], [12, 11, 904]]]
    assert found.is_from_contours
    assert found.unused_sources == ["boundaries"]


@pytest.mark.parametrize(
    ("content", "words"),
    [
        (PLAIN.replace("<F>1 3 4", "<F>1 3 44"), "line 15 that names point 44"),
        (PLAIN.replace("<F>1 3 4", "<F>1 3"), "'1 3' for a face, at line 15"),
        (PLAIN.replace("<F>1 4 2", "<F>"), "for a face, at line 16"),
        *(
            (PLAIN.replace(" 901.0", height), "for point 3, at line 11")
            for height in ("", " NaN", " INF", " 1.#QNAN", " 1e300", " 1,901.0")
        ),
        (PLAIN.replace('id="3"', ""), "its id, at line 11"),
        (PLAIN.replace('id="3"', 'id="2"'), "two different points with the id 2"),
        (PLAIN[: PLAIN.index("<F>1 4")], "cut off or damaged at line 16"),
        (PLAIN.replace("901.0", "9&x;01"), "damaged at line 11"),
        (document(SOURCE_DATA.replace(" 901", "")), "list of points at line 7"),
        (document(SOURCE_DATA.replace(' elev="904"', "")), "list of points at line 9"),
        ("<kml><Metric/></kml>", "is not LandXML"),
        ("<Metric/>", "is not LandXML"),
        ("1,2,3", "is not LandXML"),
        ("", "is empty"),
    ],
    ids=lambda text: text if len(text) < 40 else "",
)
def test_damage_is_refused_by_line(content, words):
    assert words in refused(content)


def test_a_line_far_down_is_named_rightly():
    text = PLAIN.replace("<Faces>", "<Faces>" + "\n" * 70_000).replace("<F>1 3 4", "<F>1 3 44")
    assert "line 70015" in refused(text)


@pytest.mark.parametrize(
    ("module", "limit"),
    [(landxml_module, "MAX_FACES"), (landxml_module, "MAX_SURFACES"), (xml_stream, "MAX_BYTES")],
)
def test_limits(monkeypatch, module, limit):
    monkeypatch.setattr(module, limit, 0)
    assert "more than the limit" in refused(PLAIN)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_entities_are_refused(encoding):
    Path("height.txt").write_text("901")
    for value in ('"901"', f'SYSTEM "{Path("height.txt").absolute().as_uri()}"'):
        text = with_doctype(f"[<!ENTITY x {value}>]").replace("901.0", "&x;")
        assert "declares XML entities" in refused(text.encode(encoding))


def test_entities_cannot_hide_behind_a_long_comment():
    text = with_doctype(f'[<!--{" " * xml_stream.CHARACTERS_AT_A_TIME}--><!ENTITY x "FG">]')
    assert "is not LandXML" in refused(text)


def test_no_dtd_is_loaded():
    Path("x.dtd").write_text('<!ENTITY x "901"> <!ATTLIST F i CDATA "1">')
    text = with_doctype(f'SYSTEM "{Path("x.dtd").absolute().as_uri()}"')
    assert read(text).surfaces[0].hidden_faces == 0
    assert "damaged" in refused(text.replace("901.0", "&x;"))


def test_no_address_is_opened():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        listener.setblocking(False)
        url = f"http://127.0.0.1:{listener.getsockname()[1]}/x"
        include = f'<include xmlns="http://www.w3.org/2001/XInclude" href="{url}"/>'
        assert read(
            with_doctype(f'SYSTEM "{url}"').replace("<Units>", include + "<Units>")
        ).surfaces
        assert refused(with_doctype(f'[<!ENTITY % x SYSTEM "{url}"> %x;]'))
        with pytest.raises(BlockingIOError):
            listener.accept()


def test_real_files_agree_with_their_own_areas_and_counts(data):
    paths = sorted((data / "landxml").glob("*.xml"))
    assert paths
    for path in paths:
        text = path.read_bytes()
        found = read_landxml(path, "The file", Progress())
        hidden = sum(each.hidden_faces for each in found.surfaces)
        visible = sum(len(each.corners) for each in found.surfaces)
        assert hidden == text.count(b' i="1"')
        assert visible + hidden == text.count(b"</F>")
        definitions = re.findall(rb"<Definition\b[^>]*>", text)
        for each, definition in zip(found.surfaces, definitions, strict=True):
            if stated := re.search(rb'area2DSurf="([^"]+)"', definition):
                assert area(each.corners) == approx(float(stated[1]))
        assert found.surfaces or "survey points" in found.other_contents
