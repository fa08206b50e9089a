"""A plan from a stranger has nothing else read, and is left exactly as it came."""

import json
import shutil
import sqlite3
import subprocess
import sys
import threading
import zipfile
from contextlib import closing
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path

import pytest
from osgeo import gdal
from pyproj import CRS
from shapely import box

from erosion_control.core.storage.geopackage import TableSpec
from erosion_control.core.storage.plan_file import schema
from support.ground import plane
from support.inputs import DANE, dem, layer, square
from support.plans import new_plan, put, sql, values
from support.running import ONLY_FINDINGS, WITH_HTML, refusal, run

DANE_PROJ = (
    "+proj=lcc +lat_1=43.0695160375 +lat_0=43.0695160375 +lon_0=-89.4222222222222 "
    "+k_0=1.0000384786 +x_0=247193.294386589 +y_0=146591.989636779 +ellps=GRS80 +units=us-ft"
)
DANE_WKT1, DANE_WKT2 = CRS(DANE).to_wkt("WKT1_GDAL"), CRS(DANE).to_wkt()
GRIDDED = CRS(f"{DANE_PROJ} +nadgrids=@GRID")
# Each names the file GRID.
NAMING_A_GRID = {
    "parameter file": GRIDDED.to_wkt(),
    "unquoted": GRIDDED.to_wkt().replace('"@GRID"', "GRID"),
    "curly quotes": GRIDDED.to_wkt().replace('"@GRID"', "\u201cGRID\u201d"),
    "grids extension": GRIDDED.to_wkt("WKT1_GDAL"),
    "init": f'{DANE_WKT1[:-1]},EXTENSION["PROJ4","+init=GRID:1"]]',
    "remark": f'{DANE_WKT2[:-1]},REMARK["PROJ CRS string: {DANE_PROJ} +nadgrids=GRID"]]',
    "method": DANE_WKT2.replace("Lambert Conic Conformal (1SP)", "PROJ tinshift file=GRID"),
    "geoid": CRS(f"{DANE_PROJ} +geoidgrids=GRID +vunits=us-ft").to_wkt(),
    "geoid model": f'COMPOUNDCRS["x",{DANE_WKT2},VERTCRS["h",VDATUM["d"],CS[vertical,1],'
    'AXIS["up",up,LENGTHUNIT["metre",1]],GEOIDMODEL["PROJ GRID"]]]',
    "not wkt": f"{DANE_PROJ} +nadgrids=GRID",
    "only a name": "GRID",
}


@pytest.fixture(scope="module")
def made(plugin, tmp_path_factory):
    folder = tmp_path_factory.mktemp("made")
    return new_plan(
        folder / "plan.gpkg",
        SITE=layer(square(60)),
        STOCKPILES=layer(box(0, 0, 9, 9), name=["A"]),
        EXISTING_DEM=dem(plane(2), 90, 5, name=folder / "ground.tif"),
    )


@pytest.fixture
def plan(made, tmp_path):
    (tmp_path / "inbox").mkdir()
    return shutil.copy(made, str(tmp_path / "inbox" / "plan.gpkg"))


@pytest.fixture
def url():
    """On a server that must get no request."""
    requests = []

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self):
            requests.append(self.path)
            self.send_error(404)

        def do_HEAD(self):
            self.do_GET()

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        thread = threading.Thread(target=server.serve_forever, args=(0.005,))
        thread.start()
        yield f"http://127.0.0.1:{server.server_port}/named"
        server.shutdown()
        thread.join()
    assert requests == []


@pytest.fixture
def other_file(tmp_path):
    path = tmp_path / "private.csv"
    path.write_text("key,value\nproject_name,Private\n")
    return str(path)


def execute(plan, statement, *parameters):
    with closing(sqlite3.connect(plan, isolation_level=None)) as database:
        database.execute("PRAGMA writable_schema = ON")
        database.execute(statement, parameters)


def state(plan):
    """A -shm file is SQLite's scratch space, which any reader may rebuild."""
    return {
        path.name: path.name.endswith("-shm") or (path.read_bytes(), path.stat().st_mtime_ns)
        for path in Path(plan).parent.iterdir()
    }


def reviewed(plan, **files):
    before = state(plan)
    result = run("reviewplan", PLAN=plan, **files)
    assert state(plan) == before
    assert result.document["figures"]["natural_steep_sqft"] == 0
    return result


def refused(plan, algorithm="reviewplan"):
    before = state(plan)
    message = refusal(algorithm, PLAN=plan)
    assert state(plan) == before
    assert f"'{Path(plan).name}'" in message
    return message


def vrt(url):
    return (
        '<VRTDataset rasterXSize="256" rasterYSize="256"><VRTRasterBand band="1"><SimpleSource>'
        f"<SourceFilename>/vsicurl/{url}</SourceFilename>"
        "</SimpleSource></VRTRasterBand></VRTDataset>"
    )


def change_surface(plan, **entries):
    record = json.loads(values(plan, "surfaces")["existing_dem"])
    put(plan, "surfaces", existing_dem=json.dumps(record | entries))


@pytest.mark.parametrize("way", NAMING_A_GRID)
@pytest.mark.parametrize("place", ["definition", "definition_12_063", "surfaces"])
def test_a_crs_that_names_a_file_or_a_url_is_refused(plan, url, other_file, place, way):
    for named in (other_file, url):
        crs = NAMING_A_GRID[way].replace("GRID", named).replace(f"PROJ4_{named}S", "PROJ4_GRIDS")
        if place == "surfaces":
            change_surface(plan, crs=crs)
        else:
            change = f"UPDATE gpkg_spatial_ref_sys SET organization = 'NONE', {place} = ?"
            execute(plan, f"{change} WHERE srs_id = 8193", crs)
        assert "has a CRS" in refused(plan)


def test_a_plan_with_additions_of_the_users_own_opens(plan):
    change_surface(plan, crs=CRS(f"{DANE_PROJ} +geoidgrids=@g2018u0.gtx +vunits=us-ft").to_wkt())
    sql(plan, "CREATE TABLE notes (fid INTEGER PRIMARY KEY, note TEXT)")
    sql(plan, "CREATE VIEW existing_dem_2019 AS SELECT fid, ST_Buffer(geom, 5) FROM stockpiles")
    sql(plan, "ALTER TABLE stockpiles ADD COLUMN area REAL AS (round(ST_Area(geom)))")
    assert reviewed(plan).status("stockpile_setback/A")


@pytest.mark.parametrize(
    "start",
    [
        "CREATE VIRTUAL TABLE mine",
        "create/**/virtual table mine",
        "CREATE VIRTUAL TABLE mine /* USING rtree( */",
    ],
)
def test_a_virtual_table_is_refused(plan, other_file, start):
    definition = f"{start} USING VirtualText('{other_file}', 'UTF-8', 1, POINT, DOUBLEQUOTE, ',')"
    execute(plan, "INSERT INTO sqlite_master VALUES ('table', 'mine', 'mine', 0, ?)", definition)
    for algorithm in ("reviewplan", "updateplan"):
        assert "virtual table 'mine'" in refused(plan, algorithm)


@pytest.mark.parametrize("table", ["facts", "Site", "existing_dem", "gpkg_spatial_ref_sys"])
def test_a_view_cannot_stand_in_for_a_table(plan, table):
    execute(plan, f"ALTER TABLE {table} RENAME TO moved")
    execute(plan, f"CREATE VIEW {table} AS SELECT * FROM moved")
    assert f"computes '{table.lower()}'" in refused(plan)


def test_a_computed_column_cannot_call_what_reads_a_url(plan, url):
    formula = f"XB_Create(CAST('<a/>' AS BLOB), 1, '{url}')"
    change = "UPDATE sqlite_master SET sql = substr(sql, 1, length(sql) - 1) || ? WHERE name = ?"
    execute(plan, change, f", mine BLOB AS ({formula}))", "stockpiles")
    assert "computes 'stockpiles'" in refused(plan)


def test_an_external_overview_file_is_refused(plan, url):
    with gdal.OpenEx(plan, gdal.OF_RASTER | gdal.OF_UPDATE) as raster:
        raster.SetMetadataItem("OVERVIEW_FILE", f"/vsicurl/{url}", "OVERVIEWS")
    assert "OVERVIEW_FILE" in refused(plan)


def test_a_table_name_is_never_taken_for_a_path(plan, url):
    put(plan, "plan_info", extra_tables=json.dumps(["existing_dem", f"/vsicurl/{url}"]))
    assert "has lost" in refused(plan)


def test_a_vrt_cannot_pose_as_a_tile(plan, url):
    execute(plan, "UPDATE existing_dem SET tile_data = ?", vrt(url).encode())
    refused(plan)


def test_a_zip_behind_a_plan_is_not_opened(plan):
    both = shutil.copy(plan, f"{plan}.zip")
    with zipfile.ZipFile(both, "a") as archive:
        archive.write(plan, "plan.gpkg")
    assert "not an erosion control plan" in refused(both)


def test_styles_names_own_views_and_sidecars_are_not_followed(plan, url, other_file):
    picture = f'<img src="{url}">'
    style = f'<qgis><renderer-v2><Option name="name" value="{url}.svg"/></renderer-v2></qgis>'
    execute(plan, "UPDATE layer_styles SET styleQML = ?", style)
    put(plan, "settings", rules_file=other_file, rules_toml="format = 1")
    put(plan, "facts", project_name=picture)
    change_surface(plan, name=f"/vsicurl/{url}", table=f"/vsicurl/{url}")
    execute(plan, f"CREATE VIEW mine AS SELECT XB_Create(CAST('<a/>' AS BLOB), 1, '{url}')")
    execute(plan, "INSERT INTO gpkg_contents (table_name, data_type) VALUES ('mine', 'attributes')")
    Path(f"{plan}.aux.xml").write_text(
        f'<PAMDataset><SRS>{url}</SRS><Metadata domain="OVERVIEWS">'
        f'<MDI key="OVERVIEW_FILE">/vsicurl/{url}</MDI></Metadata></PAMDataset>'
    )
    for ending in (".ovr", ".msk"):
        Path(plan + ending).write_text(vrt(url))
    Path(plan).with_suffix(".qml").write_text(style)
    assert picture not in Path(reviewed(plan, **WITH_HTML)["REPORT"]).read_text(encoding="utf-8")


def test_a_plan_saved_in_wal_mode_is_read_in_a_read_only_folder(plan):
    execute(plan, "PRAGMA journal_mode = WAL")
    plan = Path(plan).rename(Path(plan).with_name("lot #7 %41.gpkg"))
    plan.chmod(0o444)
    plan.parent.chmod(0o555)
    try:
        # The folder's own time shows even a file that came and went.
        before = plan.parent.stat().st_mtime_ns
        reviewed(str(plan))
        assert plan.parent.stat().st_mtime_ns == before
    finally:
        plan.parent.chmod(0o755)


@pytest.mark.parametrize(("endings", "is_older"), [(["-wal"], True), (["-wal", "-shm"], False)])
def test_a_wal_file_is_read_but_not_folded_in(plan, monkeypatch, endings, is_older):
    sent = Path("sent", "plan.gpkg").absolute()
    sent.parent.mkdir()
    with closing(sqlite3.connect(plan, isolation_level=None)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("INSERT INTO facts (key, value) VALUES ('county', 'Rock')")
        for ending in ("", *endings):
            shutil.copy(plan + ending, f"{sent}{ending}")
    if is_older:
        newer = TableSpec("wells", (), since=schema.PLAN.format + 1)
        monkeypatch.setitem(schema.PLAN.tables, newer.name, newer)
    assert reviewed(str(sent)).document["county"] == "Rock"


def test_a_plan_that_is_open_for_editing_keeps_its_locks(plan):
    with closing(sqlite3.connect(plan, isolation_level=None)) as database:
        database.execute("PRAGMA journal_mode = WAL")
        database.execute("INSERT INTO facts (key, value) VALUES ('county', 'Rock')")
        assert run("reviewplan", PLAN=plan, **ONLY_FINDINGS).document["county"] == "Rock"
        # A program that took itself for the last reader would delete the -wal file.
        script = (
            "import sqlite3, sys; d = sqlite3.connect(sys.argv[1]); "
            "d.execute('SELECT * FROM facts').fetchall(); d.close()"
        )
        subprocess.run([sys.executable, "-S", "-c", script, plan], check=True)
        assert Path(f"{plan}-wal").exists()
