"""What Windows and macOS do differently, simulated from their documented behaviour."""

import ast
import errno
import json
import os
import shutil
import subprocess
import sys
import zipfile
from configparser import ConfigParser
from contextlib import suppress
from pathlib import Path
from unittest.mock import Mock

import pytest
from lxml import etree
from pytest import approx
from qgis.core import QgsProject, QgsVectorLayer
from qgis.gui import QgsMessageBar
from qgis.PyQt.QtCore import QObject
from shapely import box

from erosion_control.core import libraries
from erosion_control.core import save_errors as refusals
from erosion_control.core.errors import MissingLibraryError
from erosion_control.core.progress import Progress
from erosion_control.ui.designer.session import PlanSession
from support.inputs import layer
from support.plans import new_plan
from support.printed import text_of
from support.running import EVERY_FILE, refusal, run
from support.village import FIRST, letter, submittal

ROOT = Path(__file__).resolve().parents[2]


@pytest.fixture
def windows_locks(monkeypatch):
    """A file that is open cannot be renamed, replaced or deleted, as on Windows."""
    if not Path("/proc/self/fd").is_dir():
        pytest.skip("the open files cannot be listed here")

    def guarded(call):
        def unless_open(*paths, **options):
            named = {Path(path).resolve() for path in paths}
            for descriptor in Path("/proc/self/fd").iterdir():
                with suppress(FileNotFoundError):
                    if descriptor.readlink() in named:
                        raise PermissionError(errno.EACCES, "It is used by another process")
            return call(*paths, **options)

        return unless_open

    for name in ("replace", "rename", "unlink", "remove"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name)))


@pytest.fixture
def session(monkeypatch):
    """The panel's, with its background work done at once."""

    def start(title, workflow, on_done, on_failure):
        on_done(workflow(Progress()))

    parent, bar = QObject(), QgsMessageBar()
    opened = PlanSession(Mock(messageBar=lambda: bar), parent)
    monkeypatch.setattr(opened.runner, "start", start)
    yield opened
    opened.close()
    QgsProject.instance().clear()


def review(length_ft):
    limits = box(0, 0, length_ft, 100)
    return run("review", SITE=layer(limits), DISTURBANCE=layer(limits), OUTPUT="out", **EVERY_FILE)


def test_a_review_is_delivered_past_an_open_report_and_loaded_layers(windows_locks):
    first = review(30)
    loaded = QgsVectorLayer(f"{first['RESULTS']}|layername=site")
    assert [each.geometry().area() for each in loaded.getFeatures()] == [approx(3000, rel=1e-4)]
    with Path(first["REPORT_PDF"]).open("rb"):
        second = review(50)
    assert Path(second["REPORT_PDF"]).name == "report (new 1).pdf"
    assert "5,000 sq ft" in text_of(second["REPORT_PDF"])
    assert second.warned("report.pdf", "out of date")
    assert (first["PERMIT"], second["PERMIT"]) == ("undetermined", "required")
    assert "required" in json.dumps(json.loads(Path(first["FINDINGS"]).read_bytes())["permit"])
    loaded.reload()
    assert [each.geometry().area() for each in loaded.getFeatures()] == [approx(5000, rel=1e-4)]

    third = review(60)
    assert [path.name for path in Path("out").glob("*.pdf")] == ["report.pdf"]
    assert "6,000 sq ft" in text_of(third["REPORT_PDF"])
    assert not third.warned("out of date")


def test_the_panel_s_check_is_delivered_past_its_own_layers_and_open_reports(
    windows_locks, session
):
    session.open(Path(new_plan("plan.gpkg", SITE=layer(box(0, 0, 50, 100)))))
    session.check()
    with session.checked.files.report.open("rb"):
        session.check()
        with session.checked.files.report.open("rb"):
            session.check()
    assert session.checked.files.report == Path("plan_review/report (new 2).pdf").absolute()
    assert session.checked.files.report.read_bytes().startswith(b"%PDF")
    assert len(session.bar.items()) == 2


def deny_writing(monkeypatch, is_denied):
    """As an access list does, of which neither the file's mode nor `os.access` tells."""
    opening = Path.open

    def unless_denied(path, mode="r", *arguments, **options):
        if set(mode) & set("wxa+") and is_denied(path.absolute()):
            raise PermissionError(errno.EACCES, "Access is denied")
        return opening(path, mode, *arguments, **options)

    monkeypatch.setattr(Path, "open", unless_denied)
    monkeypatch.setattr(refusals, "IS_WINDOWS", True)


@pytest.mark.parametrize("denied", ["share", "plan.gpkg", "nothing"])
def test_a_read_only_share_or_file_is_found_by_trying_it(monkeypatch, session, denied):
    (share := Path("share").absolute()).mkdir()
    plan = Path(new_plan(str(share / "plan.gpkg"), SITE=layer(box(0, 0, 50, 100))))
    deny_writing(monkeypatch, lambda path: denied in (path.name, path.parent.name))
    session.open(plan)
    assert session.plan.is_read_only == (denied != "nothing")
    assert (session.folder == share) == (denied != "share")
    assert not list(share.glob(".erosion-*"))
    if session.plan.is_read_only:
        assert "read-only" in refusal("updateplan", PLAN=str(plan), SITE=layer(box(0, 0, 9, 9)))


OLD_PYTHON = """
import importlib.util, json, sys
from unittest.mock import MagicMock
for name in ("qgis", "qgis.core", "qgis.PyQt", "qgis.PyQt.QtCore"):
    sys.modules[name] = qgis = sys.modules.get("qgis") or MagicMock()
qgis.QCoreApplication.translate = lambda context, text: text.decode()
sys.version_info, sys.platform = (3, 9, 5), "darwin"
spec = importlib.util.spec_from_file_location("clone", sys.argv[1])
sys.modules["clone"] = package = importlib.util.module_from_spec(spec)
spec.loader.exec_module(package)
plugin = package.classFactory(iface := MagicMock())
plugin.initGui()
plugin.unload()
print(json.dumps([
    iface.messageBar().pushMessage.call_args[0][0],
    qgis.QgsMessageLog.logMessage.call_args[0][0],
    [module.__file__ for name, module in sys.modules.items() if name.startswith("clone")],
]))
"""


def evaluated_unions(tree):
    """`int | None` is a TypeError before Python 3.10, wherever it is evaluated."""
    is_deferred = any(getattr(node, "module", "") == "__future__" for node in tree.body)
    annotations = {
        part
        for node in ast.walk(tree)
        for name in ("annotation", "returns")
        if (annotation := getattr(node, name, None))
        # That of an attribute, within a method, never is.
        and (is_deferred or isinstance(getattr(node, "target", None), ast.Attribute))
        for part in ast.walk(annotation)
    }
    unions = (node for node in ast.walk(tree) if isinstance(getattr(node, "op", 0), ast.BitOr))
    return [node.lineno for node in unions if node not in annotations]


def test_python_3_9_is_told_what_to_install():
    command = [sys.executable, "-c", OLD_PYTHON, ROOT / "__init__.py"]
    shown, logged, files = json.loads(subprocess.check_output(command))
    assert shown == logged
    assert all(words in shown for words in ("3.11", "3.9", "newest QGIS"))
    assert str(ROOT / "plugin.py") in files
    for file in files:
        tree = ast.parse(Path(file).read_bytes(), feature_version=(3, 9))
        assert evaluated_unions(tree) == [], file
    assert libraries.old_python_advice() == ""


@pytest.mark.parametrize(
    ("platform", "advice"),
    [
        ("win32", "tick python3-charset-normalizer"),
        ("darwin", "the newest QGIS"),
        ("linux", "install python3-charset-normalizer"),
    ],
)
def test_a_missing_library_is_named_as_each_platform_packages_it(monkeypatch, platform, advice):
    monkeypatch.setitem(sys.modules, "charset_normalizer", None)
    with pytest.raises(MissingLibraryError, match=advice):
        libraries.require_libraries(platform)


def test_the_editable_letter_is_on_us_letter_in_arial():
    _, result = letter(submittal(piles=FIRST), 3)
    with zipfile.ZipFile(result["EDITABLE"]) as editable:
        first = editable.infolist()[0]
        names = ("content.xml", "styles.xml", "META-INF/manifest.xml")
        parts = [etree.fromstring(editable.read(name)) for name in names]

    def values(attribute):
        return {each for part in parts for each in part.xpath(f"//@*[name()='{attribute}']")}

    assert (first.filename, first.compress_type) == ("mimetype", zipfile.ZIP_STORED)
    assert (values("fo:page-width"), values("fo:page-height")) == ({"8.5in"}, {"11in"})
    assert values("fo:font-family") == {"Arial"}
    assert "styles.xml" in values("manifest:full-path")


def test_a_release_asks_for_the_public_addresses():
    Path("tools").mkdir()
    script = shutil.copy(ROOT / "tools" / "make_zip.py", "tools")
    for name in ("__init__.py", "plugin.py", "LICENSE", "README.md", "CHANGELOG.md"):
        Path(name).touch()
    Path("metadata.txt").write_text("[general]\nversion=1\nemail=a@example.org\n")

    def release(answers):
        command = [sys.executable, script, "--release"]
        return subprocess.run(command, input=answers, capture_output=True, text=True)

    assert "requires homepage" in release("").stderr
    assert not Path("dist").exists()
    links = [f"https://example.org/{page}" for page in ("the%20manual", "code", "issues")]
    assert release("\n".join(links)).returncode == 0
    metadata = ConfigParser()
    with zipfile.ZipFile("dist/erosion_control-1.zip") as archive:
        metadata.read_string(archive.read("erosion_control/metadata.txt").decode())
    assert [metadata["general"][key] for key in ("homepage", "repository", "tracker")] == links
    assert release("").returncode == 0
