"""Packs the plugin for QGIS's "Install from ZIP": make_zip.py [FOLDER]."""

import sys
import zipfile
from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = "erosion_control"
FILES = ("metadata.txt", "__init__.py", "plugin.py", "LICENSE", "README.md", "CHANGELOG.md")
FOLDERS = ("core", "gis", "processing", "ui", "resources", "i18n", "docs")


def make_zip(folder: Path) -> Path:
    metadata = ConfigParser()
    metadata.read(ROOT / "metadata.txt", encoding="utf-8")
    target = folder / f"{PACKAGE}-{metadata['general']['version']}.zip"
    paths = [ROOT / name for name in FILES]
    paths += sorted(path for name in FOLDERS for path in (ROOT / name).rglob("*") if path.is_file())
    folder.mkdir(parents=True, exist_ok=True)
    partial = target.with_suffix(".part")
    with zipfile.ZipFile(partial, "w", zipfile.ZIP_DEFLATED) as archive:
        for path in paths:
            name = path.relative_to(ROOT)
            if not any(part.startswith((".", "__pycache__")) for part in name.parts):
                archive.write(path, Path(PACKAGE, name))
    return partial.replace(target)


if __name__ == "__main__":
    print(make_zip(Path(sys.argv[1]) if len(sys.argv) > 1 else ROOT / "dist"))
