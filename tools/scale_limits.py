"""Jobs that lie just past a stated limit. Each maker returns an algorithm and its inputs."""

import os
import zipfile
from collections.abc import Callable
from pathlib import Path

import shapely
from benchmark_import import HEAD, ORIGIN, write_landxml
from scale_sites import CRS, Inputs, write_layer

Job = tuple[str, Inputs]
OVER_1_GB = 1_001_000_000
TAIL = "</Faces></Definition></Surface></Surfaces></LandXML>"
POINTS = '<P id="1">0 0 1</P><P id="2">0 9 1</P><P id="3">9 0 1</P></Pnts><Faces>'
SLOPE = {"COUNTY": "Dane", "K_FACTOR": 0.3, "SLOPE_PERCENT": 5, "SLOPE_LENGTH_FT": 100}
COVERS = "date,cover,practice\n2027-05-01,bare,\n"


def written(path: Path, text: str, padded_to_bytes: int = 0) -> str:
    """The padding is a hole, and takes no room on the disk."""
    path.write_text(text, encoding="utf-8")
    os.truncate(path, max(padded_to_bytes, path.stat().st_size))
    return str(path)


def surface(path: Path, text: str, padded_to_bytes: int = 0) -> Job:
    return "importsurface", {"INPUT": written(path, text, padded_to_bytes), "CRS": CRS}


def schedule(folder: Path, rows: str, padded_to_bytes: int = 0) -> Job:
    path = written(folder / "covers.csv", COVERS + rows, padded_to_bytes)
    return "soilloss", {"SCHEDULE": path, **SLOPE}


def drawing(folder: Path, copies_across: int, padded_to_bytes: int = 0) -> Job:
    """A square array of one block."""
    codes = (
        "0 SECTION 2 BLOCKS 0 BLOCK 2 B 10 0 20 0 0 LINE 8 0 10 0 20 0 11 50 21 50 0 ENDBLK "
        f"0 ENDSEC 0 SECTION 2 ENTITIES 0 INSERT 8 A 2 B 10 {ORIGIN[0]} 20 {ORIGIN[1]} "
        f"70 {copies_across} 71 {copies_across} 44 1 45 1 0 ENDSEC 0 EOF "
    )
    path = written(folder / "site.dxf", codes.replace(" ", "\n"), padded_to_bytes)
    return "importcad", {"INPUT": path, "CRS": CRS}


def wide_site(folder: Path) -> Job:
    return "review", {"SITE": write_layer(folder / "wide", [shapely.box(0, 0, 58_000, 100)])}


def many_surfaces(folder: Path) -> Job:
    surfaces = "".join(f'<Surface name="S{number}"/>' for number in range(1001))
    return surface(
        folder / "all.xml", HEAD.replace("<Surfaces>", f"<Surfaces>{surfaces}") + POINTS + TAIL
    )


def many_points(folder: Path) -> Job:
    rows = (f"{ORIGIN[0] + n % 1001},{ORIGIN[1] + n // 1001},900\n" for n in range(1001**2))
    return surface(folder / "points.csv", "easting,northing,elevation\n" + "".join(rows))


def many_cells(folder: Path) -> Job:
    write_landxml(path := folder / "small.xml", 100, 100)
    return "importsurface", {"INPUT": str(path), "CELL_FT": 0.02}


def many_files(folder: Path) -> Job:
    with zipfile.ZipFile(path := folder / "soils.zip", "w") as archive:
        for number in range(20_001):
            archive.writestr(f"{number}.txt", "")
    return "importsoils", {"INPUT": str(path)}


PAST_LIMITS: dict[str, Callable[[Path], Job]] = {
    "A site 11 miles wide": wide_site,
    "LandXML of 1 GB": lambda folder: surface(folder / "big.xml", HEAD + POINTS * 999, OVER_1_GB),
    "5 million faces": lambda folder: surface(
        folder / "faces.xml", HEAD + POINTS + "<F>1 2 3</F>\n" * 5_010_000 + TAIL
    ),
    "1,001 surfaces": many_surfaces,
    "A million points": many_points,
    "A DEM of 400 million cells": many_cells,
    "DXF of 1 GB": lambda folder: drawing(folder, 1, OVER_1_GB),
    "4 million entities": lambda folder: drawing(folder, 2000),
    "A table of 200 MB": lambda folder: schedule(folder, "2027-09-30,end,\n", 201_000_000),
    "2.5 million lines": lambda folder: schedule(folder, "2027-09-30,end,\n" * 2_500_001),
    "A job of 30 years": lambda folder: schedule(folder, "2057-09-30,end,\n"),
    "20,001 files": many_files,
}
