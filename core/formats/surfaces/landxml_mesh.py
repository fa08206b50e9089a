"""Turns the points and faces of a LandXML surface into triangles."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress

import numpy as np

from ...errors import InputError
from ...model.grid import Floats
from ...text import say
from ..text_file import excerpt
from .xml_stream import Element

# No coordinate on Earth comes near it, even in millimetres.
LARGEST_COORDINATE = 1e11
LARGEST_ID = 2**53
WITH_DECIMAL_COMMAS = re.compile(r"[-+]?\d+(?:,\d+)?")
# The ways to halve four corners: the two ends of the cut, then the other two corners.
CUTS = np.array(
    [(0, 2, 1, 3), (1, 3, 0, 2), (0, 3, 1, 2), (1, 2, 0, 3), (0, 1, 2, 3), (2, 3, 0, 1)]
)


class Mesh:
    """Takes P and F elements in batches, and keeps only their numbers."""

    def __init__(self, label: str) -> None:
        self.hidden_faces = 0
        self._label = label
        self._ids: list[Floats] = [np.empty(0)]
        self._points: list[Floats] = [np.empty((0, 3))]
        self._faces: list[Floats] = [np.empty((0, 4))]
        self._face_lines = [np.empty(0, dtype=int)]

    def add_points(self, elements: Sequence[Element]) -> None:
        ids = _rows([element.get("id") for element in elements], 1, numbers_in)
        points = _rows([element.text for element in elements], 3, numbers_in)
        for index in np.flatnonzero(~(np.abs(ids[:, 0]) < LARGEST_ID))[:1]:
            raise InputError(
                say(
                    "{file} has a point without a number for its id, at line {line}: export it "
                    "again.",
                    file=self._label,
                    line=elements[index].sourceline,
                )
            )
        for index in np.flatnonzero(~(np.abs(points) < LARGEST_COORDINATE).all(axis=1))[:1]:
            raise InputError(
                say(
                    "{file} has '{text}' for point {id:.0f}, at line {line}, which is not a "
                    "northing, an easting and a height: mend that point and export it again.",
                    file=self._label,
                    text=excerpt(elements[index].text or ""),
                    id=ids[index, 0],
                    line=elements[index].sourceline,
                )
            )
        self._ids.append(ids[:, 0])
        self._points.append(points[:, [1, 0, 2]])

    def add_faces(self, elements: Sequence[Element]) -> None:
        visible = [face for face in elements if face.get("i", "").strip() not in ("1", "true")]
        self.hidden_faces += len(elements) - len(visible)
        faces = _rows([face.text for face in visible], 4, _four_ids)
        for index in np.flatnonzero(~(np.abs(faces) < LARGEST_ID).all(axis=1))[:1]:
            raise InputError(
                say(
                    "{file} has '{text}' for a face, at line {line}, which is not the ids of "
                    "three or four points: export it again.",
                    file=self._label,
                    text=excerpt(visible[index].text or ""),
                    line=visible[index].sourceline,
                )
            )
        self._faces.append(faces)
        self._face_lines.append(np.array([face.sourceline for face in visible], dtype=int))

    def points(self) -> Floats:
        return np.concatenate(self._points)

    def corners(self) -> Floats:
        """Of the visible faces. One with four corners gives two triangles."""
        ids, points = self._points_by_id()
        faces = np.concatenate(self._faces)
        places = np.searchsorted(ids, faces)
        for face, corner in np.argwhere(np.append(ids, np.nan)[places] != faces)[:1]:
            raise InputError(
                say(
                    "{file} has a face at line {line} that names point {id:.15g}, which the "
                    "surface lacks: export it again.",
                    file=self._label,
                    line=np.concatenate(self._face_lines)[face],
                    id=faces[face, corner],
                )
            )
        has_four = faces[:, 3] != faces[:, 2]
        triangles = points[places[~has_four, :3]]
        if not has_four.any():
            return triangles
        return np.concatenate([triangles, *_halves(points[places[has_four]])])

    def _points_by_id(self) -> tuple[Floats, Floats]:
        ids = np.concatenate(self._ids)
        order = np.argsort(ids)
        ids, points = ids[order], self.points()[order]
        clashes = (ids[1:] == ids[:-1]) & (points[1:] != points[:-1]).any(axis=1)
        if clashes.any():
            raise InputError(
                say(
                    "{file} has two different points with the id {id:.15g} in one surface: "
                    "export it again.",
                    file=self._label,
                    id=ids[clashes.argmax()],
                )
            )
        return ids, points


def numbers_in(text: str) -> list[float]:
    """The schema parts them by spaces. Some programs use commas, for that or for decimals."""
    words = text.split()
    if len(words) > 1 and all(map(WITH_DECIMAL_COMMAS.fullmatch, words)):
        words = [word.replace(",", ".") for word in words]
    elif "," in text:
        words = text.split(",")
    return [float(word) for word in words]


def _four_ids(text: str) -> list[float]:
    """A triangle repeats its last corner."""
    ids = [float(word) for word in text.replace(",", " ").split()]
    return ids + ids[2:] if len(ids) == 3 else ids


def _rows(texts: list[str | None], width: int, read: Callable[[str], list[float]]) -> Floats:
    """A row of NaN for each text that `read` does not find `width` numbers in."""
    # numpy is several times as fast, where the whole batch is regular.
    with suppress(ValueError):
        if texts and texts[0] and not texts[0].isspace():
            rows = np.loadtxt([text or "" for text in texts], comments=None, ndmin=2)
            if width == 4 and rows.shape[1] == 3:
                rows = rows[:, [0, 1, 2, 2]]
            if rows.shape == (len(texts), width):
                return rows
    rows = np.full((len(texts), width), np.nan)
    for row, text in zip(rows, texts, strict=True):
        with suppress(ValueError):
            if len(numbers := read(text or "")) == width:
                row[:] = numbers
    return rows


def _halves(quads: Floats) -> tuple[Floats, Floats]:
    """By the first cut that has one of the other corners on each side, in whatever order."""
    parts = np.empty((len(CUTS), len(quads)), dtype=bool)
    for index, (start, *others) in enumerate(CUTS):
        (x, y), left, right = ((quads[:, other, :2] - quads[:, start, :2]).T for other in others)
        parts[index] = (x * left[1] - y * left[0]) * (x * right[1] - y * right[0]) < 0
    ordered = np.take_along_axis(quads, CUTS[parts.argmax(axis=0)][..., None], axis=1)
    return ordered[:, [0, 2, 1]], ordered[:, [0, 1, 3]]
