"""SHA-256 checksums: of inputs, to know a rerun by, and of the files in a folder that is sent."""

import hashlib
import shutil
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ..text import message
from .staging import free_name

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ..model.plan import Feature


MAX_FILE_BYTES = 100_000_000
MANIFEST = "checksums.txt"
MAX_MANIFEST_BYTES = 100_000


def of_text(text: str) -> str:
    """Returns the checksum of a text in UTF-8."""
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def of_file(path: Path | None) -> str:
    """Returns the checksum of a file, or a blank for a very large one or an open database.

    The bytes of an open database may be out of date, and closing it here would drop QGIS's locks.
    """
    try:
        if path is None or any(Path(f"{path}-{end}").exists() for end in ("wal", "journal")):
            return ""
        status = path.stat()
        if status.st_size > MAX_FILE_BYTES:
            return ""
        return _of_unchanged_file(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    except OSError:
        return ""


def of_features(features: Iterable["Feature"]) -> str:
    """Returns a checksum of shapes, kinds, names and details, whatever the features' order."""
    each = (
        of_text(repr((one.geometry.wkb_hex, one.kind.name, one.name, sorted(one.details.items()))))
        for one in features
    )
    return of_text("".join(sorted(each)))


def of_elevations(blocks: Iterable["NDArray[Any]"], *placement: object) -> str:
    """Returns a checksum of arrays, and of the `repr` of whatever places them on the ground."""
    digest = hashlib.sha256(repr(placement).encode())
    for block in blocks:
        digest.update(block.tobytes())
    return digest.hexdigest()


@lru_cache(maxsize=64)
def _of_unchanged_file(path: Path, stamp: tuple[int, ...]) -> str:
    return sha256_of(path)


def sha256_of(path: Path) -> str:
    """Returns the checksum of a file of any size, which nothing may have open."""
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def write_manifest(folder: Path) -> None:
    """Lists the checksums of a folder's files, in the form that `sha256sum --check` reads."""
    lines = [f"{sha256_of(path)}  {path.name}\n" for path in sorted(folder.iterdir())]
    (folder / MANIFEST).write_text("".join(lines), "utf-8", "surrogateescape", newline="\n")


def keep_changed(folder: Path, stage: Path) -> Iterator[str]:
    """Keeps each file that `stage` will replace and that is not as the manifest lists it.

    It is copied into the stage under another name, and a sentence that says so is yielded.
    """
    written = _listed(folder / MANIFEST)
    for name in sorted(path.name for path in stage.iterdir()):
        old = folder / name
        if old.is_file() and not (written if name == MANIFEST else sha256_of(old) in written):
            kept = free_name(old.with_stem(f"{old.stem}_earlier")).name
            shutil.copyfile(old, stage / kept)
            yield message(
                "'{file}' held other work, which was kept as '{copy}'.", file=name, copy=kept
            )


def _listed(manifest: Path) -> set[str]:
    """Returns a manifest's checksums, or none if the file of that name is someone else's."""
    if not manifest.is_file() or manifest.stat().st_size > MAX_MANIFEST_BYTES:
        return set()
    lines = [line.partition("  ") for line in manifest.read_text("utf-8", "replace").splitlines()]
    is_ours = all(len(digest) == 64 and name for digest, _, name in lines)
    return {digest for digest, _, _ in lines} if is_ours else set()
