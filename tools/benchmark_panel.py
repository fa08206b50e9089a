"""How long the window goes without answering while the panel checks the sample."""

import itertools
import time

from desktop import Desktop
from qgis.PyQt.QtCore import QTimer

TICK_MS = 10


def main(screen: Desktop) -> None:
    screen.choose("erosion_sample")
    runner, ticks = screen.panel.designer.session.runner, list[float]()
    timer = QTimer(interval=TICK_MS, timeout=lambda: ticks.append(time.perf_counter()))
    for which in ("First", "Later"):
        screen.rest()
        ticks[:] = [time.perf_counter()]
        timer.start()
        screen.click(screen.panel.designer.check.check)
        screen.wait_until(lambda: not runner.is_busy)
        timer.stop()
        ticks.append(time.perf_counter())
        pause_s = max(after - before for before, after in itertools.pairwise(ticks))
        print(f"{which} check in the panel: {ticks[-1] - ticks[0]:.1f} s, pausing {pause_s:.2f} s")
