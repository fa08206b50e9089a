"""`importfiles` reads what GDAL reads, names all else, and follows nothing out of a file."""

import json
import math
import shutil
import sqlite3
import threading
import zipfile
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from itertools import pairwise
from pathlib import Path

import numpy as np
import pytest
import shapely
from lxml import etree
from osgeo import gdal
from pytest import approx

from erosion_control.core.progress import Progress
from erosion_control.core.threads import on_python_thread
from erosion_control.gis.read.files.scan import scan_files
from support.ground import level
from support.inputs import DANE, FEET_PER_METRE, ORIGIN, dem, layer, placed, saved, square
from support.landxml import document
from support.running import ONLY_FINDINGS, refusal, rows_of, run

WETLAND = shapely.box(100, 0, 160, 50)
V8 = b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)


def written(name, content):
    Path(name).parent.mkdir(exist_ok=True)
    Path(name).write_bytes(content if isinstance(content, bytes) else content.encode())
    return name


def scanned(*files):
    return on_python_thread(lambda: scan_files(map(Path, files), {}, Progress()))


def imported(*files, **parameters):
    return run("importfiles", FILES=list(files), OUTPUT="plan.gpkg", **parameters)


def table(name):
    return rows_of(f"plan.gpkg|layername={name}")


def site(name="site.gpkg"):
    return saved(layer(square(160)), name)


def converted(shape, name, driver, **options):
    Path(name).parent.mkdir(exist_ok=True)
    source = saved(layer(shape, name=["A"]), f"source_{len(list(Path().iterdir()))}.gpkg")
    options.setdefault("layerName", "drawn")
    gdal.VectorTranslate(name, source, format=driver, **options).Close()
    return name


def kml(*placemarks, more=""):
    def markup(shape):
        line = getattr(shape, "exterior", shape)
        xy = " ".join(f"{x},{y}" for x, y in placed(line, "EPSG:4326").coords)
        if shape.geom_type != "Polygon":
            return f"<{shape.geom_type}><coordinates>{xy}</coordinates></{shape.geom_type}>"
        ring = f"<LinearRing><coordinates>{xy}</coordinates></LinearRing>"
        return f"<Polygon><outerBoundaryIs>{ring}</outerBoundaryIs></Polygon>"

    marks = "".join(
        f"<Placemark><name>{name}</name><MultiGeometry>{''.join(map(markup, shapes))}"
        "</MultiGeometry></Placemark>"
        for name, *shapes in placemarks
    )
    start = '<?xml version="1.0"?><kml xmlns="http://www.opengis.net/kml/2.2">'
    return f"{start}<Document><name>My Places</name>{marks}{more}</Document></kml>"


def test_a_folder_of_any_vector_formats_is_read_whole():
    formats = {
        "kml": ("LIBKML", {}),
        "kmz": ("LIBKML", {}),
        "gml": ("GML", {}),
        "tab": ("MapInfo File", {}),
        "mif": ("MapInfo File", {}),
        "sqlite": ("SQLite", {"datasetCreationOptions": ["SPATIALITE=YES", "INIT_WITH_EPSG=NO"]}),
        "db": ("SQLite", {}),
        "gdb": ("OpenFileGDB", {}),
        "geojsonl": ("GeoJSONSeq", {}),
        "csv": ("CSV", {"layerCreationOptions": ["GEOMETRY=AS_WKT"]}),
        "dgn": ("DGN", {"selectFields": []}),
    }
    for ending, (driver, options) in formats.items():
        converted(WETLAND, f"job/wetlands.{ending}", driver, **options)
    converted(
        shapely.LineString(WETLAND.exterior),
        "job/wetlands.gpx",
        "GPX",
        dstSRS="EPSG:4326",
        selectFields=[],
    )
    before = set(Path("job").iterdir())
    made = imported(site(), "job", CRS=DANE)
    assert not made.log.warnings, "\n".join(made.log.warnings)
    shapes = [row["shape"] for row in table("wetlands")]
    assert [shape.area for shape in shapes] == approx([3000] * (len(formats) + 1), rel=0.01)
    # The formats in degrees are on WGS 84, which lies a few feet from the county's datum.
    assert max(shape.hausdorff_distance(WETLAND) for shape in shapes) < 5
    assert set(Path("job").iterdir()) == before


@pytest.mark.parametrize("name", ["site.kml", "site.kmz"])
def test_placemarks_go_by_their_real_shapes_and_their_names(name):
    pin = shapely.Point(0, 0)
    text = kml(
        ("Untitled", pin, square(160)),
        ("Gate", pin),
        ("Limits of disturbance", pin, shapely.box(0, 0, 60, 50)),
        ("LOD 2", shapely.box(-70, 0, -10, 50)),
        ("Wetland A", pin, WETLAND),
    )
    with zipfile.ZipFile("site.kmz", "w") as packed:
        packed.write(written("site.kml", text), "doc.kml")
    made = imported(name)
    areas = [
        sum(row["shape"].area for row in table(n)) for n in ("site", "disturbance", "wetlands")
    ]
    assert areas == approx([160**2, 6000, 3000], rel=0.002)
    assert made.warned("1 point", name)


def test_the_rasters_in_a_geopackage_are_offered_beside_its_layers():
    site("job.gpkg")
    for name in ("dem_2016_hydro_50", "finished_grade"):
        options = [f"RASTER_TABLE={name}", "APPEND_SUBDATASET=YES"]
        gdal.Translate(
            "job.gpkg", dem(level, 120, 4), format="GPKG", creationOptions=options
        ).Close()
    items = scanned("job.gpkg").items
    assert [(item.name, item.suggested) for item in items[1:]] == [
        ("dem_2016_hydro_50", "existing"),
        ("finished_grade", "proposed"),
    ]
    imported("job.gpkg", ROLES=f"{items[0].name}=site")
    assert run("reviewplan", PLAN="plan.gpkg", **ONLY_FINDINGS)["FILL_CY"] == 0


def test_the_footprint_of_a_geodatabase_s_raster_is_never_water():
    """GDAL writes no raster there, so a layer is made to pose as one in the catalog."""
    converted(square(999), "county.gdb", "OpenFileGDB", layerName="dem_2016_hydro_50")
    converted(WETLAND, "county.gdb", "OpenFileGDB", layerName="wetlands", accessMode="update")
    catalog = Path("county.gdb/a00000004.gdbtable")
    catalog.write_bytes(catalog.read_bytes().replace(b"FeatureClassInfo", b"RasterDataset   ", 1))
    inventory = scanned("county.gdb")
    assert [item.suggested for item in inventory.items] == ["wetlands"]
    assert "dem_2016_hydro_50" in inventory.notes.warnings[0]


def test_a_gml_that_is_cut_short_is_not_read_in_part():
    text = Path(converted(WETLAND, "wetlands.gml", "GML")).read_text()
    cut = written("wetlands.gml", text.replace("</ogr:FeatureCollection>", "<ogr:featureMem"))
    assert "wetlands.gml" in refusal("importfiles", FILES=[site(), cut])


STRAYS = {
    "base.dwg": (b"AC1032" + bytes(99), "DXF"),
    "sheets.pdf": (b"%PDF-1.7\n", "LandXML"),
    "roadway.dgn": (V8, "DXF"),
    "more.7z": (b"7z\xbc\xaf\x27\x1c", "unpack"),
}


def test_each_stray_is_named_with_its_way_out_and_stops_nothing():
    files = [written(f"job/{name}", content) for name, (content, _) in STRAYS.items()]
    for file, (name, (_, way_out)) in zip(files, STRAYS.items(), strict=True):
        for message in (refusal("importfiles", FILES=[file]), refusal("importsurface", INPUT=file)):
            assert name in message
            assert way_out in message
    others = [written(f"job/{n}", b"\1\0\2") for n in ("orphan.shx", "model.xyzzy", "about.html")]
    packed = shutil.make_archive("job", "zip", "job")
    made = imported(site(), files[1], packed)
    log = " ".join([*made.log.warnings, *made.log.lines])
    assert all(Path(file).name in log for file in (*files, *others))
    assert table("site")[0]["shape"].area == approx(160**2)


def test_a_linked_folder_is_named_and_not_followed():
    Path("job").mkdir()
    Path("elsewhere").mkdir()
    Path("job/maps").symlink_to(Path("elsewhere").absolute())
    assert imported(site(), str(Path("job").absolute())).warned("'maps'", "link")


@pytest.fixture
def server():
    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            asked.append(self.path)
            self.send_error(404)

        def do_HEAD(self):
            self.do_GET()

    asked = []
    with HTTPServer(("127.0.0.1", 0), Handler) as listening:
        threading.Thread(target=listening.serve_forever, args=(0.01,), daemon=True).start()
        yield f"http://127.0.0.1:{listening.server_port}", asked
        listening.shutdown()


def test_no_file_has_another_path_or_a_url_opened(server):
    url, asked = server
    private = Path(saved(layer(square(7)), "private.shp")).absolute()
    other = Path(written("other.kml", kml(("Wetland", square(7))))).absolute()
    links = "".join(
        f"<NetworkLink><Link><href>{target}</href></Link></NetworkLink>"
        for target in (f"{url}/link.kml", other)
    )
    styled = kml(("A", WETLAND), more=links).replace(
        "<Mu", f"<styleUrl>{url}/s.kml#a</styleUrl><Mu"
    )
    written("job/wetlands.kml", styled)

    gml = Path(converted(WETLAND, "job/wetlands.gml", "GML"))
    schema = f"{url}/wfs?SERVICE=WFS&amp;REQUEST=DescribeFeatureType&amp;TYPENAME=drawn"
    text = (
        gml.read_text()
        .replace("wetlands.xsd", schema)
        .replace("ogr:FeatureCollection", "wfs:FeatureCollection")
    )
    text = text.replace(
        "xmlns:ogr",
        'xmlns:wfs="http://www.opengis.net/wfs" '
        'xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:ogr',
    )
    gml.write_text(
        text.replace("</ogr:drawn>", f'<ogr:see xlink:href="{url}/x.gml#a"/></ogr:drawn>')
    )
    include = f'<xs:include schemaLocation="/vsicurl/{url}/more.xsd"/>'
    written(
        "job/wetlands.xsd",
        f'<xs:schema xmlns:xs="http://www.w3.org/2001/XMLSchema">{include}</xs:schema>',
    )
    written("job/placed.gml", text.replace("urn:ogc:def:crs:EPSG::8193", f"{url}/crs"))

    source = f"<SrcDataSource>{private}</SrcDataSource><SrcLayer>private</SrcLayer>"
    vrt = (
        f'<OGRVRTDataSource><OGRVRTLayer name="wetlands">{source}</OGRVRTLayer></OGRVRTDataSource>'
    )
    refused = [written(f"job/posing.{ending}", vrt) for ending in ("vrt", "kml", "geojson", "gml")]
    shape = shapely.geometry.mapping(placed(square(7), "EPSG:4326"))
    crs = {"type": "link", "properties": {"href": f"{url}/crs"}}
    linked = json.dumps({"type": "Feature", "crs": crs, "properties": {}, "geometry": shape})
    refused.append(written("job/wetlands_a.geojson", linked))
    refused.append(written("job/wetlands_b.geojson", linked.replace("link", r"\u006cink")))
    refused.append(
        written("job/wetlands.tab", f'!Table\nOpen Table "{private}" Hide\nCreate View v')
    )
    refused.append(shutil.copy(dem(level, 120, 4), "job/dem.tif"))
    grid = "ncols 1\nnrows 1\nxllcorner 0\nyllcorner 0\ncellsize 1\n900\n<VRTDataset/>"
    refused.append(written("job/grid.asc", grid))
    written("job/dem.tif.ovr", '<VRTDataset rasterXSize="1" rasterYSize="1"/>')

    with closing(sqlite3.connect(converted(WETLAND, "job/wetlands.sqlite", "SQLite"))) as database:
        virtual = f"CREATE VIRTUAL TABLE far USING VirtualOGR('/vsicurl/{url}/far.shp')"
        database.execute("PRAGMA writable_schema = ON")
        database.execute(
            "INSERT INTO sqlite_master VALUES ('table', 'far', 'far', 0, ?)", [virtual]
        )
        database.commit()

    made = imported(site(), "job")
    assert [row["shape"].area for row in table("wetlands")] == approx([3000] * 3, rel=0.002)
    assert all(made.warned(Path(file).name) for file in refused)
    assert made.warned("wetlands.kml", "not fetched")
    assert made.warned("wetlands.sqlite", "'far'")
    assert asked == []


def landxml_plan(unit, feet, diameter_unit, diameter):
    def at(tag, x, y):
        return f"<{tag}>{(ORIGIN[1] + y) / feet} {(ORIGIN[0] + x) / feet}</{tag}>"

    def lines(*corners):
        pairs = pairwise(corners)
        return "".join(f"<Line>{at('Start', *a)}{at('End', *b)}</Line>" for a, b in pairs)

    def network(about, y, state=""):
        structures = "".join(
            f'<Struct name="S{x}{y}" desc="{desc}" elevRim="{900 / feet}">{at("Center", x, y)}'
            f'<Invert refPipe="P{y}" elev="{invert / feet}"/></Struct>'
            for x, desc, invert in ((0, "Curb Inlet", 896), (40, "Manhole", 894))
        )
        pipe = f'<Pipe name="P{y}" refStart="S0{y}" refEnd="S40{y}" {state}>'
        pipe += f'<CircPipe diameter="{diameter}"/></Pipe>'
        parts = f"<Structs>{structures}</Structs><Pipes>{pipe}</Pipes>"
        return f"<PipeNetwork {about}>{parts}</PipeNetwork>"

    arc = f'<Curve rot="ccw">{at("Start", 100, 0)}{at("Center", 50, 0)}{at("End", 0, 0)}</Curve>'
    courses = lines((0, 0), (0, -80), (100, -80), (100, 0)) + arc
    triangle = lines((0, 0), (-50, 0), (0, -80), (0, 0))
    parcels = (
        f'<Parcel name="Site boundary"><CoordGeom>{courses}</CoordGeom></Parcel>'
        f'<Parcel name="Lot 2"><CoordGeom>{triangle}</CoordGeom></Parcel>'
        f'<Parcel name="Open"><CoordGeom>{lines((0, 0), (9, 0), (9, 9))}</CoordGeom></Parcel>'
    )
    networks = (
        network('name="Proposed Storm" pipeNetType="storm"', 1)
        + network('name="Street" pipeNetType="storm"', 2, 'state="existing"')
        + network('name="Network 3" pipeNetType="storm"', 3)
        + network('name="Lateral" pipeNetType="sanitary" state="proposed"', 4)
    )
    more = f"<Parcels>{parcels}</Parcels><PipeNetworks>{networks}</PipeNetworks><Alignments/>"
    text = document(unit=unit).replace("linearUnit", f'diameterUnit="{diameter_unit}" linearUnit')
    return written("design.xml", text.replace("<Surfaces>", f"{more}<Surfaces>"))


@pytest.mark.parametrize(
    "units", [("USSurveyFoot", 1, "inch", 18), ("meter", FEET_PER_METRE, "millimeter", 457.2)]
)
def test_landxml_gives_its_parcels_and_pipe_networks(units):
    made = imported(landxml_plan(*units))
    assert table("site")[0]["shape"].area == approx(8000 + math.pi * 50**2 / 2, rel=1e-4)
    assert [(row["name"], row["shape"].area) for row in table("parcels")] == [
        ("Lot 2", approx(2000))
    ]
    inlets = [row["shape"].centroid.coords[0] for row in table("inlets")]
    assert np.array(inlets) == approx(np.array([(0, 1), (0, 2), (0, 3)]), abs=0.01)
    sewer = table("storm_pipes")
    pipes = [*({**row, "size_in": row["diameter_in"]} for row in sewer), *table("utilities")]
    assert [(row["size_in"], row["depth_ft"], row["shape"].length) for row in pipes] == [
        (18, 5, approx(40))
    ] * 4
    assert [(row["invert_up_ft"], row["invert_down_ft"]) for row in sewer] == [(896, 894)] * 3
    assert [row["status"] for row in sewer] == ["proposed", "existing", "not stated"]
    assert made.warned("'Open'")
    assert made.warned("alignments")


def test_real_parcels_have_the_areas_that_their_file_states(data):
    path = data / "landxml" / "landdesktop2005_subdivision_EG_FG_ft.xml"
    layers = {item.suggested: item.content for item in scanned(path).items}
    stated = [float(each.get("area")) for each in etree.parse(path).iter("{*}Parcel")]
    assert [shape.area for key in ("parcels", "site") for shape, _ in layers[key].rows] == approx(
        stated, rel=1e-3
    )
    assert [values["size_in"] for _, values in layers["storm_pipes"].rows] == [8] * 5
    assert len(layers["inlets"].rows) == 6


PATH = shapely.LineString([(0, 0), (50, 0)])


def folder(name, *placemarks):
    marks = kml(*placemarks).partition("</name>")[2].partition("</Document>")[0]
    return f"<Folder><name>{name}</name>{marks}</Folder>"


def suggested(name, *folders):
    items = scanned(written(name, kml(more="".join(folders)))).items
    return {item.name: item.suggested for item in items}


def test_a_folder_that_tells_a_place_yields_to_the_file_and_the_placemarks():
    places = ("Along road", "In woods", "Site", "Pond fringe")
    assert suggested(
        "Wetlands.kml",
        *(folder(place, ("W-1", WETLAND), ("East woods", WETLAND)) for place in places),
        folder("Streams", ("S-1", PATH)),
        folder("Buffers", ("B-1", WETLAND)),
    ) == {**dict.fromkeys(places, "wetlands"), "Streams": "hydrography", "B-1": ""}


def test_every_placemark_is_named():
    lines = [(name, PATH) for name in ("Token Creek", "Pheasant Branch", "Walk", "Path, old")]
    assert suggested("Job.kml", folder("Notes", *lines, ("Token Creek watershed", WETLAND))) == {
        "Token Creek + Pheasant Branch": "hydrography",
        **dict.fromkeys(("Walk", "Path old", "Token Creek watershed"), ""),
    }


def test_a_folder_of_controls_gives_up_its_other_layers_and_types_the_rest():
    marks = [("Silt fence", PATH), ("SF-2", PATH), ("Sediment pond", WETLAND)]
    marks += [("Topsoil stockpile", square(20)), ("Limits of disturbance", square(90))]
    imported(site(), written("Job.kml", kml(more=folder("Erosion control", *marks))))
    assert [row["type"] for row in table("control_lines")] == ["silt_fence"] * 2
    assert [row["type"] for row in table("control_areas")] == ["sediment_basin"]
    assert [row["name"] for row in table("stockpiles")] == ["Topsoil stockpile"]
    assert [row["name"] for row in table("disturbance")] == ["Limits of disturbance"]


@pytest.mark.parametrize(("code", "role"), [(45800, "hydrography"), (36700, "")])
def test_nhd_s_points_are_water_if_one_is_a_spring(code, role):
    points = layer(shapely.Point(0, 0), fcode=[code], ftype=[code // 100])
    assert [item.suggested for item in scanned(saved(points, "NHDPoint.shp")).items] == [role]


def test_the_advice_fits_the_file():
    written("job/~$notes.xlsx", "abc")
    written("job/flags.csv", "Flag,Latitude,Longitude\nW1,43.1,-89.4\nW2,43.2,-89.5\n")
    Path(saved(layer(WETLAND), "job/wetlands.shp")).with_suffix(".shx").unlink()
    inventory = scanned(shutil.make_archive("job", "zip", "job"))
    problems = {path.name: problem for path, problem in inventory.problems.items()}
    assert set(problems) == {"flags.csv", "wetlands.shp"}
    assert "no elevations" in problems["flags.csv"]
    assert "lacks its .shx" in problems["wetlands.shp"]
