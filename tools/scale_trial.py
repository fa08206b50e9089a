"""Runs one algorithm in a process of its own, and says what it cost."""

import importlib
import itertools
import json
import os
import subprocess
import sys
import threading
import time
from dataclasses import asdict, dataclass, field
from typing import Any
from unittest import mock

import checkout
from benchmark import peak_mb
from qgis.core import QgsApplication, QgsMapLayer, QgsProcessingException, QgsProcessingFeedback
from qgis.PyQt.QtWidgets import QMainWindow

START = "start"
HEAVY = ("numpy", "scipy", "shapely", "pyproj", "rasterio", "lxml")
# Loaded before the clock starts, or their fixed cost would flatter every ratio.
LIBRARIES = ("workflows.review", "gis.write.documents", "core.autodesign.proposal")


@dataclass
class Trial:
    seconds: float = 0
    cpu_s: float = 0
    own_mb: float = 0
    """QGIS's, with the libraries."""
    peak_mb: float = 0
    deaf_s: float = 0
    """The longest that it went without looking for a cancel."""
    deaf_cpu_s: float = 0
    deaf_from_s: float = 0
    results: dict[str, Any] = field(default_factory=dict)
    refusal: str = ""

    @property
    def added_mb(self) -> float:
        return self.peak_mb - self.own_mb

    def __str__(self) -> str:
        return f"{self.seconds:.2f} s ({self.cpu_s:.2f} s of CPU)"


class Listener(QgsProcessingFeedback):
    def __init__(self) -> None:
        super().__init__()
        self.moments = [now()]

    def isCanceled(self) -> bool:
        self.moments.append(now())
        return bool(super().isCanceled())


def now() -> tuple[float, float]:
    return time.perf_counter(), time.process_time()


def since(start: tuple[float, float]) -> Trial:
    seconds, cpu_s = now()
    return Trial(seconds - start[0], cpu_s - start[1])


def trial(algorithm: str, inputs: dict[str, Any], cancel_at_s: float | None = None) -> Trial:
    """If it is cancelled, its times are from then on."""
    command = [sys.executable, __file__, json.dumps([algorithm, inputs, cancel_at_s])]
    # An installed plugin is compiled only once.
    environment = {**os.environ, "PYTHONDONTWRITEBYTECODE": ""} if algorithm == START else None
    done = subprocess.run(command, capture_output=True, check=False, text=True, env=environment)
    if done.returncode:
        raise RuntimeError(done.stderr)
    return Trial(**json.loads(done.stdout.splitlines()[-1]))


def measure(algorithm: str, inputs: dict[str, Any], cancel_at_s: float | None) -> Trial:
    checkout.start_qgis()
    import processing

    for name in LIBRARIES:
        importlib.import_module(f"erosion_control.{name}")
    own_mb, listener, results, refusal = peak_mb(), Listener(), {}, ""
    starts = listener.moments[:1]

    def cancel() -> None:
        # When it was due: this thread may have had to wait for Python's lock.
        starts.append((starts[0][0] + (cancel_at_s or 0), time.process_time()))
        listener.cancel()

    timer = threading.Timer(cancel_at_s or 0, cancel)
    if cancel_at_s is not None:
        timer.start()
    try:
        results = processing.run(f"erosion:{algorithm}", inputs, feedback=listener)
    except QgsProcessingException as error:
        refusal = str(error).strip()
    timer.cancel()
    results = {name: each for name, each in results.items() if not isinstance(each, QgsMapLayer)}
    cost = since(starts[-1]) if cancel_at_s is None or starts[1:] else Trial()
    gaps = itertools.pairwise(sorted([*listener.moments, now()]))
    cost.deaf_s, cost.deaf_cpu_s, cost.deaf_from_s = max(
        (after[0] - before[0], after[1] - before[1], before[0] - starts[0][0])
        for before, after in gaps
    )
    cost.own_mb, cost.peak_mb, cost.results, cost.refusal = own_mb, peak_mb(), results, refusal
    return cost


def measure_start() -> Trial:
    """In Spanish. Only the main window is a stand-in."""
    checkout.start_bare_qgis()
    importlib.import_module("qgis.gui")
    iface, loaded = mock.Mock(**{"mainWindow.return_value": QMainWindow()}), set(sys.modules)
    with mock.patch.object(QgsApplication, "locale", return_value="es"):
        start = now()
        checkout.load_plugin(iface)
        cost = since(start)
    cost.results = {"heavy": sorted((set(sys.modules) - loaded) & set(HEAVY))}
    return cost


if __name__ == "__main__":
    job = json.loads(sys.argv[1])
    print(json.dumps(asdict(measure_start() if job[0] == START else measure(*job)), default=str))
