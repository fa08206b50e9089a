"""Times the import of a LandXML surface of 100,000 faces, and of one of a million."""

import json
import math
import os
import platform
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import checkout
from benchmark import peak_mb

PROCESSES = 3
# Columns and rows of boxes, each of two faces.
SIZES = ((250, 200), (1000, 500))
SPACING_FT = 4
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


def measure(path: Path) -> None:
    checkout.start_qgis()
    with tempfile.TemporaryDirectory() as folder:
        outputs = {"OUTPUT": f"{folder}/dem.tif", "OUTPUT_TIN": f"{folder}/tin.gpkg"}
        start_s, start_cpu_s = time.perf_counter(), time.process_time()
        faces = checkout.run("importsurface", {"INPUT": str(path), **outputs})["FACES"]
        seconds, cpu_s = time.perf_counter() - start_s, time.process_time() - start_cpu_s
    print(json.dumps([faces, seconds, cpu_s, peak_mb()]))


def in_new_process(path: Path) -> list[float]:
    command = [sys.executable, __file__, str(path)]
    done = subprocess.run(command, capture_output=True, check=True, text=True)
    return list(json.loads(done.stdout.splitlines()[-1]))


def main() -> None:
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
    measure(Path(sys.argv[1])) if len(sys.argv) > 1 else main()
