"""A folder's list of checksums, in the form that `sha256sum --check` reads."""

import hashlib
import shutil
from collections.abc import Iterator
from pathlib import Path

from ..text import say
from .staging import free_name

MANIFEST = "checksums.txt"
MOST_BYTES = 100_000


def sha256_of(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_manifest(folder: Path) -> None:
    lines = [f"{sha256_of(path)}  {path.name}\n" for path in sorted(folder.iterdir())]
    (folder / MANIFEST).write_text("".join(lines), "utf-8", "surrogateescape", newline="\n")


def keep_changed(folder: Path, stage: Path) -> Iterator[str]:
    """Of the files that those in `stage` will replace, each that is not as we wrote it is copied
    there under another name. Yields a sentence for each."""
    written = _listed(folder / MANIFEST)
    for name in sorted(path.name for path in stage.iterdir()):
        old = folder / name
        if old.is_file() and not (written if name == MANIFEST else sha256_of(old) in written):
            kept = free_name(old.with_stem(f"{old.stem}_earlier")).name
            shutil.copyfile(old, stage / kept)
            yield say("'{file}' held other work, which was kept as '{copy}'.", file=name, copy=kept)


def _listed(manifest: Path) -> set[str]:
    """Empty if there is none, or if the file of that name is someone else's."""
    if not manifest.is_file() or manifest.stat().st_size > MOST_BYTES:
        return set()
    lines = [line.partition("  ") for line in manifest.read_text("utf-8", "replace").splitlines()]
    is_ours = all(len(digest) == 64 and name for digest, _, name in lines)
    return {digest for digest, _, _ in lines} if is_ours else set()
