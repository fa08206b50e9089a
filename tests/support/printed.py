"""What is on a page of a PDF, as poppler reads it. Lengths are in inches, from the top left."""

import re
import subprocess
from dataclasses import dataclass
from functools import cached_property
from xml.etree import ElementTree

import numpy as np
import shapely

SVG, XLINK = "{http://www.w3.org/2000/svg}", "{http://www.w3.org/1999/xlink}"
NUMBER = r"-?\d+\.?\d*(?:e-?\d+)?"


def poppler(*command):
    return subprocess.run(command, capture_output=True, check=True, text=True).stdout


def pages_of(pdf):
    count = int(re.search(r"Pages:\s+(\d+)", poppler("pdfinfo", pdf))[1])
    return [Page(pdf, number) for number in range(1, count + 1)]


def text_of(pdf):
    return " ".join(page.text for page in pages_of(pdf))


@dataclass(frozen=True)
class Stroke:
    line: shapely.Geometry
    width_mm: float
    is_grey: bool
    is_dashed: bool


@dataclass(frozen=True)
class Page:
    pdf: str
    number: int

    @cached_property
    def text(self):
        """In the order in which it was drawn, on one line."""
        return " ".join(self._run("pdftotext", "-raw", self.pdf, "-").split())

    @cached_property
    def size_in(self):
        size = re.search(r"size:\s+([\d.]+) x ([\d.]+)", self._run("pdfinfo", self.pdf))
        return round(float(size[2]) / 72, 1), round(float(size[1]) / 72, 1)

    @cached_property
    def image_count(self):
        return len(self._run("pdfimages", "-list", self.pdf).splitlines()) - 2

    @cached_property
    def words(self):
        """Each with the box around it."""
        pattern = r'xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)<'
        found = re.findall(pattern, self._run("pdftotext", "-bbox", self.pdf, "-"))
        return [(word, shapely.box(*(float(side) / 72 for side in box))) for *box, word in found]

    @cached_property
    def letters(self):
        """The convex hull of each one's ink."""
        glyphs = {
            group.get("id"): shapely.multipoints(_points(group[0].get("d"))).convex_hull
            for group in self._svg.iter(f"{SVG}g")
            if group.get("id", "").startswith("glyph") and len(group) and group[0].get("d")
        }
        used = [
            (glyphs[name], (float(use.get("x")), float(use.get("y"))))
            for use in self._svg.iter(f"{SVG}use")
            if (name := use.get(f"{XLINK}href")[1:]) in glyphs
        ]
        hulls, places_pt = zip(*used, strict=True)
        shifts = np.repeat(places_pt, shapely.get_num_coordinates(hulls), axis=0) / 72
        return shapely.transform(np.array(hulls), lambda xy: xy + shifts)

    @cached_property
    def strokes(self):
        found = []
        for path in self._svg.iter(f"{SVG}path"):
            if path.get("stroke-width") and path.get("transform"):
                a, b, c, d, x, y = map(float, re.findall(NUMBER, path.get("transform")))
                runs = [run for text in path.get("d").split("M") if len(run := _run_of(text)) > 1]
                turn, shift = np.array([(a, b), (c, d)]), (x / 72, y / 72)
                line = shapely.MultiLineString([run @ turn + shift for run in runs])
                width_mm = float(path.get("stroke-width")) * np.hypot(a, b) / 72 * 25.4
                is_grey = not path.get("stroke").startswith("rgb(0%")
                found.append(
                    Stroke(line, round(width_mm, 2), is_grey, bool(path.get("stroke-dasharray")))
                )
        return found

    def lines(self, width_mm, *, grey=False, dashed=False, left_of=1e9):
        wanted = (width_mm, grey, dashed)
        return [
            line
            for stroke in self.strokes
            if (stroke.width_mm, stroke.is_grey, stroke.is_dashed) == wanted
            for line in stroke.line.geoms
            if line.bounds[0] < left_of
        ]

    @cached_property
    def _svg(self):
        return ElementTree.fromstring(self._run("pdftocairo", "-svg", self.pdf, "-"))

    def _run(self, program, *arguments):
        return poppler(program, "-f", str(self.number), "-l", str(self.number), *arguments)


def _points(path_data):
    return np.array(re.findall(NUMBER, path_data), dtype=float).reshape(-1, 2) / 72


def _run_of(path_data):
    points = _points(path_data)
    return np.vstack([points, points[:1]]) if "Z" in path_data else points
