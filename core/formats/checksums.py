"""SHA-256 checksums of inputs, by which a rerun is known to be of the same things."""

import hashlib
from collections.abc import Iterable
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from numpy.typing import NDArray

    from ..model.plan import Feature

LARGEST_FILE_BYTES = 100_000_000


def of_text(text: str) -> str:
    return hashlib.sha256(text.encode(errors="replace")).hexdigest()


def of_file(path: Path | None) -> str:
    """Empty for a very large file, and for a database that is open.

    The bytes of that may be out of date, and closing it here would drop QGIS's locks on it.
    """
    try:
        if path is None or any(Path(f"{path}-{end}").exists() for end in ("wal", "journal")):
            return ""
        status = path.stat()
        if status.st_size > LARGEST_FILE_BYTES:
            return ""
        return _of_bytes(path, (status.st_size, status.st_mtime_ns, status.st_ctime_ns))
    except OSError:
        return ""


def of_features(features: Iterable["Feature"]) -> str:
    """In any order."""
    each = (
        of_text(repr((one.geometry.wkb_hex, one.kind.name, one.name, sorted(one.details.items()))))
        for one in features
    )
    return of_text("".join(sorted(each)))


def of_heights(blocks: Iterable["NDArray[Any]"], *placement: object) -> str:
    digest = hashlib.sha256(repr(placement).encode())
    for block in blocks:
        digest.update(block.tobytes())
    return digest.hexdigest()


@lru_cache(maxsize=64)
def _of_bytes(path: Path, stamp: tuple[int, ...]) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()
