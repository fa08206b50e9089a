"""Fills, routes and accumulates 10 million cells, by turns with three other programs."""

import contextlib
import importlib
import re
import tempfile
import time
from collections.abc import Callable
from pathlib import Path

import checkout
import numpy as np
import peers
from numpy.typing import NDArray
from osgeo import gdal, osr
from scipy import ndimage

SIDE = 3163
RUNS = 3
# In feet. Lidar's noise makes a hundred thousand pits, and a smooth surface long paths.
NOISES = {"rough": 0.03, "smooth": 0.003}
PYFLWDIR = """
import time, numpy as np, pyflwdir
def work(ground):
    filled, d8 = pyflwdir.dem.fill_depressions(ground)
    pyflwdir.from_array(d8, ftype="d8").upstream_area()
    return filled
ground = np.load("ground.npy")
work(ground[:200, :200].copy())
start = time.perf_counter()
filled = work(ground)
print(time.perf_counter() - start)
np.save("filled.npy", filled)
"""
GRASS = """
r.in.gdal --q --o input=ground.tif output=ground && g.region raster=ground
python -c "import time; print(time.time())"
r.watershed --q --o -s elevation=ground accumulation=drained drainage=way
python -c "import time; print(time.time())"
"""
Heights = NDArray[np.float32]
# Seconds, and the filled surface if the program gives one.
Trial = tuple[float, NDArray[np.floating] | None]


def hills(noise_ft: float) -> Heights:
    """Fractal, on a 3 % tilt, with a sixth of it in closed depressions."""
    random = np.random.default_rng(1)
    ground_ft = 900 + 0.03 * np.arange(SIDE)[:, None] + random.normal(0, noise_ft, (SIDE, SIDE))
    for waves in 2 ** np.arange(2, 9):
        knots = random.normal(size=(waves + 1, waves + 1)) * 120 / waves**1.1
        ground_ft += ndimage.zoom(knots, SIDE / (waves + 1), order=1)
    return np.asarray(ground_ft, dtype=np.float32)


def save(ground_ft: Heights) -> None:
    np.save("ground.npy", ground_ft)
    crs = osr.SpatialReference()
    crs.ImportFromEPSG(3071)
    with gdal.GetDriverByName("GTiff").Create(
        "ground.tif", SIDE, SIDE, 1, gdal.GDT_Float32
    ) as file:
        file.SetGeoTransform((570_000, 1, 0, 290_000, 0, -1))
        file.SetSpatialRef(crs)
        file.GetRasterBand(1).SetNoDataValue(-9999)
        file.GetRasterBand(1).WriteArray(ground_ft)


def ours() -> Trial:
    routing, trees = (
        importlib.import_module(f"erosion_control.core.terrain.flow.{name}")
        for name in ("routing", "accumulation")
    )
    ground_ft = np.load("ground.npy")
    start = time.perf_counter()
    ends = np.pad(np.zeros((SIDE - 2, SIDE - 2), dtype=bool), 1, constant_values=True)
    filled_ft, receiver = routing.route(ground_ft.astype(float), ends, np.empty((0, 2), dtype=int))
    drained = trees.accumulate(receiver, np.ones(receiver.size))
    seconds = time.perf_counter() - start
    if drained[ends.ravel()].sum() != SIDE**2:
        raise RuntimeError("Some cells do not reach the edge")
    return seconds, filled_ft


def pyflwdir() -> Trial:
    return float(peers.run("python", "-c", PYFLWDIR)), np.load("filled.npy")


def whitebox() -> Trial:
    """By its own clock, which leaves out reading and writing."""

    def tool_s(name: str, *options: str) -> float:
        command = ("whitebox_tools", f"-r={name}", f"--wd={Path.cwd()}", "-v", *options)
        # Its fill now and then stops on a race between its threads.
        printed = peers.run(*command, tries=8)
        [(minutes, seconds)] = re.findall(r"excluding I/O\): (?:(\d+)min )?([\d.]+)s", printed)
        return 60 * float(minutes or 0) + float(seconds)

    # Its routing needs the flats tilted, so the plain fill is only for comparing.
    tool_s("FillDepressions", "--dem=ground.tif", "-o=filled.tif")
    seconds = tool_s("FillDepressions", "--dem=ground.tif", "-o=tilted.tif", "--fix_flats")
    seconds += tool_s("D8FlowAccumulation", "-i=tilted.tif", "-o=drained.tif")
    with gdal.Open("filled.tif") as filled:
        return seconds, filled.ReadAsArray()


def grass() -> Trial:
    """r.watershed routes through depressions without filling them."""
    printed = peers.run("grass", "--tmp-project", "ground.tif", "--exec", "sh", "-ec", GRASS)
    start, end = map(float, printed.split()[-2:])
    return end - start, None


PROGRAMS: dict[str, Callable[[], Trial]] = {
    "Ours": ours,
    "pyflwdir, warm": pyflwdir,
    "WhiteboxTools": whitebox,
    "GRASS r.watershed": grass,
}


def main() -> None:
    for kind, noise_ft in NOISES.items():
        save(hills(noise_ft))
        print(f"{SIDE**2:,} {kind} cells; the best of {RUNS} runs, without file input and output")
        times_s: dict[str, list[float]] = {name: [] for name in PROGRAMS}
        filled = {}
        for _ in range(RUNS):
            for name, program in PROGRAMS.items():
                seconds, filled[name] = program()
                times_s[name].append(seconds)
        for name, filled_ft in filled.items():
            best_s = min(times_s[name])
            line = f"  {name}: {best_s:.2f} s, {best_s / min(times_s['Ours']):.1f} x"
            if filled_ft is not None and name != "Ours":
                differing = np.sum(filled_ft != filled["Ours"])
                line += f"; its fill differs from ours in {differing:,} cells"
            print(line, flush=True)


if __name__ == "__main__":
    gdal.UseExceptions()
    checkout.start_qgis()
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        main()
