"""Packs the plugin for QGIS's "Install from ZIP": make_zip.py [--release] [FOLDER]."""

import argparse
import re
import sys
import zipfile
from configparser import ConfigParser
from pathlib import Path

ROOT = Path(__file__).resolve().parents[1]
PACKAGE = "erosion_control"
FILES = ("metadata.txt", "__init__.py", "plugin.py", "LICENSE", "README.md", "CHANGELOG.md")
FOLDERS = ("core", "gis", "workflows", "processing", "ui", "resources", "i18n", "docs")
LINK = r"https?://\S+\.\S+"
# What the QGIS plugin repository requires, and only the publisher can know.
ADDRESSES = {
    "homepage": ("the link to the manual", LINK),
    "repository": ("the link to the public source code", LINK),
    "tracker": ("the link to its issue tracker", LINK),
    "email": ("the maintainer's address", r"\S+@\S+\.\S+"),
}


def ask_for_addresses(path: Path) -> None:
    """Adds those that the metadata lacks to it, or stops with nothing changed."""
    metadata, text = ConfigParser(), path.read_text(encoding="utf-8")
    metadata.read_string(text)
    for field, (meaning, pattern) in ADDRESSES.items():
        if metadata["general"].get(field):
            continue
        print(f"{field} ({meaning}): ", end="", flush=True)
        if not re.fullmatch(pattern, answer := sys.stdin.readline().strip()):
            sys.exit(f"The plugin repository requires {field}: give {meaning}, in full.")
        text = re.sub(rf"(?m)^{field} *=.*\n?", "", text).rstrip("\n")
        text += f"\n{field}={answer.replace('%', '%%')}\n"
    path.write_text(text, encoding="utf-8")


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
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT / "dist")
    parser.add_argument("--release", action="store_true", help="ask for the public addresses")
    arguments = parser.parse_args()
    if arguments.release:
        ask_for_addresses(ROOT / "metadata.txt")
    print(make_zip(arguments.folder))
