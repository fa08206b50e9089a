"""Times the import of a LandXML surface of 100,000 faces, of one of a million, and of lidar.

With the argument "lidar", it times only that.
"""

import json
import math
import os
import platform
import resource
import runpy
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import checkout
import numpy as np
from benchmark import peak_mb

PROCESSES = 3
# Columns and rows of boxes, each of two faces.
SIZES = ((250, 200), (1000, 500))
SPACING_FT = 4
# About two points to the square metre, as in the USGS's quality level 2.
LIDAR_POINTS, LIDAR_SIDE_FT = 10_000_000, 7000
ORIGIN = (816_940, 481_118)
HEAD = """<?xml version="1.0"?>
<LandXML xmlns="http://www.landxml.org/schema/LandXML-1.2" version="1.2">
<Units><Imperial linearUnit="USSurveyFoot"/></Units>
<CoordinateSystem epsgCode="8193"/>
<Surfaces><Surface name="EG"><Definition surfType="TIN">
<Pnts>
"""


def write_landxml(path: Path, columns: int, rows: int) -> None:
    """Rolling ground on an uneven lattice, with as many digits as Civil 3D writes."""
    across = columns + 1
    with path.open("w", encoding="utf-8") as file:
        file.write(HEAD)
        for index in range(across * (rows + 1)):
            row, column = divmod(index, across)
            x, y = SPACING_FT * column + math.sin(index), SPACING_FT * row + math.cos(3 * index)
            height = 900 + 12 * math.sin(x / 170) * math.cos(y / 110) + 0.1 * math.sin(7 * index)
            point = f"{ORIGIN[1] + y:.9f} {ORIGIN[0] + x:.9f} {height:.9f}"
            file.write(f'<P id="{index + 1}">{point}</P>\n')
        file.write("</Pnts>\n<Faces>\n")
        for box in range(columns * rows):
            low = box + box // columns + 1
            high = low + across
            file.write(f"<F>{low} {low + 1} {high + 1}</F>\n<F>{low} {high + 1} {high}</F>\n")
        file.write("</Faces>\n</Definition></Surface></Surfaces>\n</LandXML>\n")


def write_lidar(path: Path) -> None:
    """Rolling ground with buildings, nearly all of whose points are ground, as a LAZ file."""
    from qgis.core import QgsApplication

    writer = runpy.run_path(str(checkout.ROOT / "tests" / "support" / "point_clouds.py"))
    x, y = np.random.default_rng(1).uniform(0, LIDAR_SIDE_FT, (2, LIDAR_POINTS))
    is_roof = (x % 300 < 60) & (y % 300 < 60)
    z = 900 + 12 * np.sin(x / 170) * np.cos(y / 110) + 20 * is_roof
    xyz = np.column_stack([x + ORIGIN[0], y + ORIGIN[1], z])
    plain = writer["write_las"](path.with_suffix(".las"), xyz, np.where(is_roof, 6, 2))
    checkout.start_bare_qgis()
    wrench = QgsApplication.libexecPath() + "pdal_wrench"
    command = [wrench, "translate", f"--input={plain}", f"--output={path}"]
    subprocess.run(command, capture_output=True, check=True)


def measure(path: Path) -> None:
    checkout.start_qgis()
    with tempfile.TemporaryDirectory() as folder:
        outputs = {"OUTPUT": f"{folder}/dem.tif", "OUTPUT_TIN": f"{folder}/tin.gpkg"}
        start_s, start_cpu_s = time.perf_counter(), time.process_time()
        faces = checkout.run("importsurface", {"INPUT": str(path), **outputs})["FACES"]
        seconds, cpu_s = time.perf_counter() - start_s, time.process_time() - start_cpu_s
    # As if PDAL's process had its peak at the same moment as ours.
    children = resource.getrusage(resource.RUSAGE_CHILDREN)
    children_mb = children.ru_maxrss / (1e6 if sys.platform == "darwin" else 1e3)
    if path.suffix != ".laz":
        children_mb = 0
    cpu_s += children.ru_utime + children.ru_stime
    print(json.dumps([faces, seconds, cpu_s, peak_mb() + children_mb]))


def in_new_process(path: Path) -> list[float]:
    command = [sys.executable, __file__, str(path)]
    done = subprocess.run(command, capture_output=True, check=True, text=True)
    return list(json.loads(done.stdout.splitlines()[-1]))


def time_lidar() -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "tile.laz"
        # In a process of its own, since a child starts with its parent's peak of memory.
        subprocess.run([sys.executable, __file__, "write", str(path)], check=True)
        _, seconds, cpu_s, most_mb = in_new_process(path)
    print(
        f"{LIDAR_POINTS:,} lidar points to a DEM and a TIN, once: "
        f"{seconds:.1f} s, {cpu_s:.1f} s of CPU, peak {most_mb:.0f} MB with PDAL's process"
    )


def time_landxml() -> None:
    print(f"{platform.machine()}, {os.cpu_count()} cores; medians of {PROCESSES} processes")
    costs = []
    with tempfile.TemporaryDirectory() as folder:
        for size in SIZES:
            write_landxml(path := Path(folder) / "surface.xml", *size)
            trials = [in_new_process(path) for _ in range(PROCESSES)]
            faces, seconds, cpu_s, most_mb = map(statistics.median, zip(*trials, strict=True))
            print(
                f"{faces:,} faces ({path.stat().st_size / 1e6:.0f} MB) to a DEM and a TIN: "
                f"{seconds:.1f} s, {cpu_s:.1f} s of CPU, peak {most_mb:.0f} MB"
            )
            costs.append(cpu_s)
    print(f"Ten times the faces cost {costs[1] / costs[0]:.1f} times the CPU, with the libraries")


if __name__ == "__main__":
    match sys.argv[1:]:
        case []:
            time_landxml()
            time_lidar()
        case ["lidar"]:
            time_lidar()
        case ["write", name]:
            write_lidar(Path(name))
        case [name]:
            measure(Path(name))
