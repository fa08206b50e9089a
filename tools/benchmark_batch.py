"""Times `reviewfolder` on copies of the sample plan, over village layers of 500,000 features."""

import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import checkout
from benchmark import peak_mb
from osgeo import gdal
from qgis.core import QgsProcessingFeedback

PLANS = 100
COLUMNS, ROWS = 1000, 500
# Rectangles on a grid that is centred on the site.
GRID = """
WITH RECURSIVE n(i) AS (SELECT 0 UNION ALL SELECT i + 1 FROM n WHERE i < {last}),
cell AS (SELECT {x} + (i % {columns} - {columns} / 2) * {dx} AS x,
                {y} + (i / {columns} - {rows} / 2) * {dy} AS y FROM n)
SELECT ST_GeomFromText('POLYGON((' || x || ' ' || y || ',' || (x + {w}) || ' ' || y || ','
    || (x + {w}) || ' ' || (y + {h}) || ',' || x || ' ' || (y + {h}) || ',' || x || ' ' || y
    || '))') AS geom FROM cell
"""
# The spacing and the size of each layer's features, in feet.
LAYERS = {"PARCELS": (100, 200, 100, 200), "WETLANDS": (1000, 1000, 60, 60)}


class Meter(QgsProcessingFeedback):
    def __init__(self) -> None:
        super().__init__()
        self.peaks_mb: list[float] = []

    def setProgressText(self, text: str) -> None:
        self.peaks_mb.append(peak_mb())


def prepare(folder: Path, count: int) -> None:
    plan = folder / "plan.gpkg"
    checkout.run("samplesite", {"OUTPUT": str(folder), "PLAN": str(plan)})
    (folder / "plans").mkdir()
    for number in range(count):
        shutil.copy(plan, folder / "plans" / f"{number:03}.gpkg")
    with gdal.OpenEx(str(plan), gdal.OF_VECTOR) as opened:
        site = opened.GetLayerByName("site")
        x, _, y, _ = map(round, site.GetExtent())
        for name, (dx, dy, w, h) in LAYERS.items():
            sizes = {"dx": dx, "dy": dy, "w": w, "h": h, "columns": COLUMNS, "rows": ROWS}
            query = GRID.format(last=COLUMNS * ROWS - 1, x=x, y=y, **sizes).strip()
            gdal.VectorTranslate(
                str(folder / f"{name}.gpkg"),
                opened,
                SQLStatement=query,
                layerName=name,
                geometryType="POLYGON",
                dstSRS=site.GetSpatialRef(),
                reproject=False,
            ).Close()


def measure(folder: Path) -> None:
    import processing

    inputs = {name: [str(folder / f"{name}.gpkg")] for name in LAYERS} | {
        "FOLDER": str(folder / "plans"),
        "OUTPUT": str(folder / "reports"),
    }
    for title in ("First run", "Rerun"):
        meter, start = Meter(), time.perf_counter()
        done = processing.run("erosion:reviewfolder", inputs, feedback=meter)
        seconds, peaks_mb = time.perf_counter() - start, meter.peaks_mb
        counts = ", ".join(
            f"{done[key]} {key.lower()}" for key in ("REVIEWED", "FAILED", "SKIPPED")
        )
        steps = ", ".join(f"{mb:.0f}" for mb in (*peaks_mb[9::20], peak_mb()))
        print(f"{title}: {counts} in {seconds:.0f} s; peak MB at plan 10, 30 ... last: {steps}")


if __name__ == "__main__":
    if len(sys.argv) == 3:
        checkout.start_qgis()
        measure(Path(sys.argv[2])) if sys.argv[1] == "measure" else prepare(
            Path(sys.argv[2]), PLANS
        )
    else:
        with tempfile.TemporaryDirectory() as temporary:
            # Apart, so that the memory of making the layers is not counted.
            for step in ("prepare", "measure"):
                subprocess.run([sys.executable, __file__, step, temporary], check=True)
