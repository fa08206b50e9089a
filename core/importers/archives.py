"""Lists and reads the files in a zip or a folder, within limits on their number and size."""

import io
import os
import struct
import zipfile
import zlib
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from pathlib import Path, PurePosixPath

from .. import wording
from ..errors import InputError

MAX_FILES = 20_000
MAX_UNPACKED_MB = 1000
"""This counts the files that are read. One that is only listed costs nothing."""
MAX_NESTED_ZIPS = 3
ENCRYPTED_FLAG = 0x1
# Python unpacks the other methods in one piece, whatever size the zip declares.
METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
DAMAGE = (zipfile.BadZipFile, zlib.error, struct.error, EOFError, ValueError, NotImplementedError)


@dataclass(frozen=True)
class ArchiveMember:
    """One file in a zip or a folder, whose bytes are read only when asked for."""

    path: PurePosixPath
    """The path inside the archive is only a name, and is never opened."""
    read: Callable[[], bytes]

    @property
    def name(self) -> str:
        """The file's own name, in lower case."""
        return self.path.name.lower()


class Archive:
    """A zip or a folder, read in place.

    Nothing is unpacked, and no file stays open between calls.
    """

    def __init__(self, path: Path, label: str) -> None:
        self._path, self._label = path, label
        self._listed = self._unpacked_bytes = 0
        self.unopened: list[Path] = []
        """The subfolders that are links, or that could not be listed."""

    def members(self, is_wanted: Callable[[ArchiveMember], bool] = bool) -> list[ArchiveMember]:
        """Returns all of the files. Inner zips are opened only until a wanted file is seen.

        By default every file is wanted, so that an inner zip is listed and not opened.
        """
        with self._refusing_damage():
            is_folder = self._path.is_dir()
            newest = list(self._in_folder() if is_folder else self._in_zip(self._path))
            found = list(newest)
            for _ in range(MAX_NESTED_ZIPS):
                if any(map(is_wanted, newest)):
                    break
                zips = [member for member in newest if member.name.endswith(".zip")]
                newest = [member for each in zips for member in self._in_inner_zip(each)]
                found += newest
        return found

    def _in_folder(self) -> Iterator[ArchiveMember]:
        def note(error: OSError) -> None:
            self.unopened.append(Path(error.filename))

        for folder, subfolders, names in os.walk(self._path, onerror=note):
            self._count(len(subfolders) + len(names))
            subfolders[:] = sorted(name for name in subfolders if not _is_litter(name))
            self.unopened += filter(Path.is_symlink, (Path(folder, name) for name in subfolders))
            for file in (Path(folder, name) for name in sorted(names) if not _is_litter(name)):
                if file.is_file():
                    inside = PurePosixPath(file.relative_to(self._path).as_posix())
                    yield ArchiveMember(inside, partial(self._read_file, file))

    def _in_inner_zip(self, member: ArchiveMember) -> Iterator[ArchiveMember]:
        return self._in_zip(io.BytesIO(member.read()), str(member.path))

    def _in_zip(self, source: Path | io.BytesIO, prefix: str = "") -> Iterator[ArchiveMember]:
        with zipfile.ZipFile(source) as opened:
            entries = opened.infolist()
        self._count(len(entries))
        for entry in entries:
            # Some Windows tools separate folders with a backslash.
            *folders, name = entry.filename.replace("\\", "/").split("/")
            if name and not any(map(_is_litter, (*folders, name))):
                inside = PurePosixPath(prefix, *folders, name)
                yield ArchiveMember(inside, partial(self._read_entry, source, entry))

    def _read_file(self, file: Path) -> bytes:
        with self._refusing_damage():
            self._spend(file.stat().st_size)
            return file.read_bytes()

    def _read_entry(self, source: Path | io.BytesIO, entry: zipfile.ZipInfo) -> bytes:
        if entry.flag_bits & ENCRYPTED_FLAG:
            raise InputError(
                "{file} is protected by a password: unzip it, and choose the folder.",
                file=self._label,
            )
        if entry.compress_type not in METHODS:
            raise InputError(
                "{file} is compressed in an unusual way: unzip it, and choose the folder.",
                file=self._label,
            )
        self._spend(entry.file_size)
        with (
            self._refusing_damage(),
            zipfile.ZipFile(source) as opened,
            opened.open(entry) as stream,
        ):
            # Asking for a size bounds the memory. The extra byte reaches the end, and the checksum.
            return stream.read(entry.file_size + 1)

    def _count(self, files: int) -> None:
        self._listed += files
        if self._listed > MAX_FILES:
            raise InputError(
                "{file} holds over {most} files: choose the download itself.",
                file=self._label,
                most=wording.number(MAX_FILES),
            )

    def _spend(self, size_bytes: int) -> None:
        self._unpacked_bytes += size_bytes
        if self._unpacked_bytes > MAX_UNPACKED_MB * 1_000_000:
            raise InputError(
                "{file} unpacks to over {most} MB: choose one download, of a smaller area.",
                file=self._label,
                most=wording.number(MAX_UNPACKED_MB),
            )

    @contextmanager
    def _refusing_damage(self) -> Iterator[None]:
        try:
            yield
        except PermissionError:
            raise InputError(
                "{file} may not be read: copy it to a folder of your own.", file=self._label
            ) from None
        except (*DAMAGE, OSError, OverflowError):
            raise InputError(
                "{file} is damaged or incomplete: download it again.", file=self._label
            ) from None


def _is_litter(name: str) -> bool:
    """Tells whether macOS added it to a zip or a copied folder."""
    return name == "__MACOSX" or name.startswith("._")
