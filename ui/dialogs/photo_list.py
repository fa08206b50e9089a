"""The photos of an entry, each with a caption to type."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path

from qgis.PyQt.QtCore import QSize, Qt
from qgis.PyQt.QtGui import QIcon, QPixmap
from qgis.PyQt.QtWidgets import QListWidget, QListWidgetItem

from ...core.formats.plan_file.log_tables import require_few_photos
from ...core.model.log import Photo
from ...gis.photos import picture_of, take_photo
from ...processing.text import tr

THUMBNAIL_PX = 48


class PhotoList(QListWidget):
    """A row shows its file's name until a caption is typed over that."""

    def __init__(self) -> None:
        super().__init__()
        self._photos: list[Photo] = []
        self._new: dict[str, bytes] = {}
        self.setAccessibleName(tr("Photos"))
        self.setToolTip(tr("Double-click a photo to give it a caption."))
        self.setIconSize(QSize(THUMBNAIL_PX, THUMBNAIL_PX))
        self.setFlow(QListWidget.Flow.LeftToRight)
        self.setFixedHeight(THUMBNAIL_PX + 24)

    @property
    def photos(self) -> tuple[Photo, ...]:
        texts = (self.item(row).text().strip() for row in range(self.count()))
        return tuple(
            replace(photo, caption="" if text == photo.name else text)
            for photo, text in zip(self._photos, texts, strict=True)
        )

    @property
    def jpegs(self) -> dict[str, bytes]:
        """Of those that the log does not have yet."""
        return dict(self._new)

    def fill(self, photos: Iterable[Photo], jpegs: Mapping[str, bytes]) -> None:
        for photo in photos:
            item = QListWidgetItem(photo.caption or photo.name, self)
            item.setFlags(item.flags() | Qt.ItemFlag.ItemIsEditable)
            if (picture := picture_of(jpegs.get(photo.uid, b""), 2 * THUMBNAIL_PX)) is not None:
                item.setIcon(QIcon(QPixmap.fromImage(picture)))
            self._photos.append(photo)

    def take(self, path: Path) -> None:
        require_few_photos(self.count() + 1)
        photo, jpeg = take_photo(path)
        self._new[photo.uid] = jpeg
        self.fill([photo], self._new)

    def remove_current(self) -> None:
        if (row := self.currentRow()) >= 0:
            self.takeItem(row)
            self._new.pop(self._photos.pop(row).uid, None)
