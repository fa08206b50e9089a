"""Runs a script inside the real QGIS desktop, on a virtual screen, with this checkout enabled.

The script defines `main(desktop)`, and gets a `Desktop` to drive the window with.
"""

import os
import runpy
import subprocess
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from qgis.core import QgsApplication, QgsPointXY
from qgis.PyQt.QtCore import QEvent, QEventLoop, QPoint, Qt, QTimer
from qgis.PyQt.QtTest import QTest
from qgis.PyQt.QtWidgets import QAction, QApplication, QLineEdit, QWidget

ROOT = Path(__file__).resolve().parents[1]
SCREEN_PX = (1366, 768)
PATIENCE_S = 60
SETTINGS = """[PythonPlugins]
erosion_control=true
[locale]
overrideFlag=true
userLocale={locale}
[qgis]
checkVersion=false
[fonts]
downloadMissingFonts=false
[core]
NewsFeed\\httpsfeedqgisorg\\disabled=true
[app]
news-feed\\items\\httpsfeedqgisorg\\disabled=true
"""


def run_on_desktop(script: Path, folder: Path, locale: str = "en_US", scale: int = 1) -> str:
    """`folder` gets the profile, and is the current folder. Returns the output, or raises."""
    profile = folder / "profiles" / "default"
    (profile / "QGIS").mkdir(parents=True)
    (profile / "QGIS" / "QGIS3.ini").write_text(SETTINGS.format(locale=locale), encoding="utf-8")
    (profile / "python" / "plugins").mkdir(parents=True)
    (profile / "python" / "plugins" / "erosion_control").symlink_to(ROOT)
    start = folder / "start.py"
    start.write_text(f"import desktop\ndesktop.begin({str(script)!r})\n", encoding="utf-8")
    paths = [str(ROOT / "tools"), str(ROOT / "tests"), os.environ.get("PYTHONPATH", "")]
    with _screen(scale) as display:
        environment = os.environ | {
            "DISPLAY": display,
            "QT_QPA_PLATFORM": "xcb",
            "QT_SCALE_FACTOR": str(scale),
            "PYTHONPATH": os.pathsep.join(filter(None, paths)),
            "QGIS_CUSTOM_CONFIG_PATH": str(folder),
            "HOME": str(folder),
        }
        options = ["--nologo", "--noversioncheck", "--hide-browser", "--profiles-path", str(folder)]
        done = subprocess.run(
            ["qgis", *options, "--code", str(start)],
            env=environment,
            cwd=folder,
            capture_output=True,
            text=True,
            timeout=4 * PATIENCE_S,
            check=False,
        )
    if done.returncode or not (folder / "finished").exists():
        raise RuntimeError(f"QGIS ended with {done.returncode}:\n{done.stdout}\n{done.stderr}")
    return done.stdout


@contextmanager
def _screen(scale: int) -> Iterator[str]:
    size = "x".join(str(side * scale) for side in SCREEN_PX)
    command = [
        "Xvfb",
        "-displayfd",
        "1",
        "-nolisten",
        "tcp",
        "-dpi",
        "96",
        "-screen",
        "0",
        f"{size}x24",
    ]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as server:
        try:
            number = server.stdout.readline().decode().strip() if server.stdout else ""
            if not number:
                raise RuntimeError("Xvfb did not start")
            yield f":{number}"
        finally:
            server.terminate()


def begin(script: str) -> None:
    """Inside QGIS. Any exception, in the script or in the plugin, ends it with a failure."""
    from qgis.utils import iface

    def end(status: int) -> None:
        sys.stdout.flush()
        os._exit(status)

    def fail(*raised: Any) -> None:
        traceback.print_exception(*raised, file=sys.__stderr__)
        QApplication.primaryScreen().grabWindow(0).save("failure.png")
        end(1)

    def run() -> None:
        sys.excepthook, sys.stdout = fail, sys.__stdout__
        runpy.run_path(script)["main"](Desktop(iface))
        Path("finished").touch()
        end(0)

    QTimer.singleShot(0, run)


class Desktop:
    def __init__(self, iface: Any) -> None:
        self.iface, self.window = iface, iface.mainWindow()
        self.window.setGeometry(0, 0, *SCREEN_PX)
        self.rest()

    @property
    def panel(self) -> Any:
        return self.window.findChild(QWidget, "ErosionControlPanel")

    def choose(self, action_name: str) -> None:
        self.window.findChild(QAction, action_name).trigger()
        self.rest()

    def click(self, widget: QWidget) -> None:
        self.wait_until(lambda: widget.isEnabled() and widget.isVisible())
        QTest.mouseClick(widget, Qt.MouseButton.LeftButton, pos=QPoint(10, widget.height() // 2))

    def type(self, widget: QWidget, text: str) -> None:
        widget.setFocus()
        QTest.keyClicks(widget, text)

    def click_map(self, x: float, y: float, button: Any = Qt.MouseButton.LeftButton) -> None:
        canvas = self.iface.mapCanvas()
        pixel = canvas.getCoordinateTransform().transform(QgsPointXY(x, y))
        QTest.mouseClick(canvas.viewport(), button, pos=QPoint(round(pixel.x()), round(pixel.y())))

    def dialog(self, class_name: str) -> Any:
        def shown() -> list[QWidget]:
            windows = QApplication.topLevelWidgets()
            return [
                window for window in windows if window.isVisible() and window.inherits(class_name)
            ]

        self.wait_until(shown)
        return shown()[0]

    def when_shown(self, class_name: str, answer: Callable[[Any], None]) -> None:
        """For a dialog that blocks whatever opens it."""
        timer = QTimer(self.window, interval=50)

        def look() -> None:
            dialog = QApplication.activeModalWidget()
            if dialog is not None and dialog.inherits(class_name):
                timer.stop()
                answer(dialog)

        timer.timeout.connect(look)
        timer.start()

    def will_choose_file(self, path: Path | str) -> None:
        """By typing it, since a file dialog ignores `selectFile` once its field has the focus."""

        def choose(dialog: Any) -> None:
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(Path(path).absolute()))
            dialog.accept()

        self.when_shown("QFileDialog", choose)

    def messages(self, bar: Any = None) -> list[str]:
        """Takes them off the bar."""
        bar = bar or self.iface.messageBar()
        texts = [item.text() for item in bar.items()]
        bar.clearWidgets()
        return texts

    def wait_until(self, condition: Callable[[], object]) -> None:
        deadline = time.monotonic() + PATIENCE_S
        while not condition():
            if time.monotonic() > deadline:
                raise TimeoutError(f"Waited in vain. Messages: {self.messages()}")
            self.pause(20)

    def rest(self) -> None:
        """Until the tasks have ended and the map is drawn."""
        self.pause(100)
        self.wait_until(lambda: not QgsApplication.taskManager().countActiveTasks())
        self.pause(100)
        self.wait_until(lambda: not self.iface.mapCanvas().isDrawing())

    def pause(self, milliseconds: int) -> None:
        """In a real event loop: `QTest.qWait` would hold Python's lock against the workers."""
        loop = QEventLoop()
        QTimer.singleShot(milliseconds, loop.quit)
        loop.exec()
        # As the main loop would, had this script not been holding it.
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)

    def picture(self, widget: QWidget, path: Path | str) -> None:
        self.rest()
        widget.grab().save(str(path))
