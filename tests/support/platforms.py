"""What other computers do differently, simulated from their documented behaviour."""

import errno
import os
from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from qgis.PyQt.QtCore import QLocale


def lock_open_files(monkeypatch):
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


@contextmanager
def decimal_comma_in_qt():
    before = QLocale()
    QLocale.setDefault(QLocale("de_DE"))
    try:
        yield
    finally:
        QLocale.setDefault(before)
