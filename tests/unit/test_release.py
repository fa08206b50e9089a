"""The zip that is released, by the plugin repository's rules."""

import re
import shutil
import subprocess
import sys
import zipfile
from configparser import ConfigParser
from pathlib import Path

import pytest

from support.checkout import ROOT

SHIPPED_SUFFIXES = {
    *("", ".py", ".ui", ".txt", ".md", ".png", ".svg", ".qm", ".ts"),
    *(".csv", ".toml", ".model3", ".html", ".css", ".xml"),
}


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


@pytest.fixture(scope="module")
def archive(tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    subprocess.run([sys.executable, ROOT / "tools" / "make_zip.py", folder], check=True)
    [path] = folder.iterdir()
    return path


def test_the_zip_holds_the_plugin_and_nothing_else(archive):
    with zipfile.ZipFile(archive) as opened:
        names = opened.namelist()
        metadata = ConfigParser()
        metadata.read_string(opened.read("erosion_control/metadata.txt").decode())
        modes = [entry.external_attr >> 16 for entry in opened.infolist()]
    general = dict(metadata["general"])
    # The plugin repository's rules, but for the public addresses: see docs/releasing.md.
    required = ("name", "description", "about", "version", "author", "qgisminimumversion")
    assert all(general[key] for key in required)
    assert archive.stat().st_size <= 25_000_000
    assert not [mode for mode in modes if mode & 0o111]
    assert {Path(name).suffix for name in names} <= SHIPPED_SUFFIXES
    assert archive.name == f"erosion_control-{general['version']}.zip"
    assert {f"erosion_control/{name}" for name in ("LICENSE", general["icon"])} <= set(names)
    assert all(name.startswith("erosion_control/") for name in names)
    assert not [name for name in names if re.search(r"/(tests/|tools/|__pycache__|\.)|\.\.", name)]


def test_the_plugin_manager_shows_this_version_s_changes():
    metadata = ConfigParser()
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    newest = (ROOT / "CHANGELOG.md").read_text(encoding="utf-8").split("\n## ")[1].split()
    assert metadata["general"]["changelog"].split() == newest
    assert newest[0] == metadata["general"]["version"]
