"""DXF text, written by hand. Each builder gives the text of its entities.

Coordinates are as given: `at` moves points to ORIGIN. `extra` is more (code, value) pairs.
"""

from pathlib import Path

import shapely

from .ground import BASE_FT
from .place import ORIGIN

FEET, METRES, INCHES = 2, 6, 1
MIRRORED = [(210, 0), (220, 0), (230, -1)]
ON_PAPER = [(67, 1)]


def at(*points):
    return [(x + ORIGIN[0], y + ORIGIN[1], *rest) for x, y, *rest in points]


def corners(side, x=0, y=0):
    return [(x, y), (x + side, y), (x + side, y + side), (x, y + side)]


def record(kind, *pairs):
    return "".join(f"{code:>3}\n{value}\n" for code, value in [(0, kind), *pairs])


def xyz(place, code=10):
    return [(code + 10 * axis, value) for axis, value in enumerate(place)]


def point(layer, place):
    return record("POINT", (8, layer), *xyz(place))


def line(layer, start, end):
    return record("LINE", (8, layer), *xyz(start), *xyz(end, 11))


def polyline(layer, points, closed=False, elevation=0, bulges=None, extra=()):
    """An LWPOLYLINE. `bulges` are by the index of the vertex at which each arc starts."""
    pairs = [(8, layer), (90, len(points)), (70, int(closed)), (38, elevation)]
    for index, place in enumerate(points):
        pairs += [*xyz(place[:2]), (42, (bulges or {}).get(index, 0))]
    return record("LWPOLYLINE", *pairs, *extra)


def heavy_polyline(layer, head, vertices):
    """A POLYLINE, from the pairs of its head and of each vertex."""
    body = "".join(record("VERTEX", (8, layer), *pairs) for pairs in vertices)
    return record("POLYLINE", (8, layer), (66, 1), *head) + body + record("SEQEND")


def polyline_3d(layer, points, closed=False):
    return heavy_polyline(layer, [(70, 8 + closed)], [[*xyz(each), (70, 32)] for each in points])


def polyface(layer, points, faces):
    """`faces` number their corners from 1."""
    vertices = [[*xyz(each), (70, 192)] for each in points]
    vertices += [[*xyz((0, 0, 0)), (70, 128), *enumerate(each, start=71)] for each in faces]
    return heavy_polyline(layer, [(70, 64), (71, len(points)), (72, len(faces))], vertices)


def polygon_mesh(layer, rows):
    vertices = [[*xyz(each), (70, 64)] for row in rows for each in row]
    return heavy_polyline(layer, [(70, 16), (71, len(rows)), (72, len(rows[0]))], vertices)


def face(layer, *points):
    four = [*points, points[-1]][:4]
    pairs = [pair for index, each in enumerate(four) for pair in xyz(each, 10 + index)]
    return record("3DFACE", (8, layer), *pairs)


def circle(layer, centre, radius, extra=()):
    return record("CIRCLE", (8, layer), *xyz(centre), (40, radius), *extra)


def arc(layer, centre, radius, start_deg, end_deg, extra=()):
    angles = (50, start_deg), (51, end_deg)
    return record("ARC", (8, layer), *xyz(centre), (40, radius), *angles, *extra)


def ellipse(layer, centre, major_axis, ratio):
    whole = (41, 0), (42, 6.283185307179586)
    return record("ELLIPSE", (8, layer), *xyz(centre), *xyz(major_axis, 11), (40, ratio), *whole)


def spline(layer, controls, degree, knots, weights=()):
    pairs = [(8, layer), (70, 8), (71, degree), (72, len(knots)), (73, len(controls))]
    pairs += [(40, knot) for knot in knots] + [(41, weight) for weight in weights]
    return record("SPLINE", *pairs, *(pair for each in controls for pair in xyz(each)))


def hatch(layer, *rings, text_boxes=()):
    paths = [(2, ring) for ring in rings] + [(2 + 8, ring) for ring in text_boxes]
    pairs = [(8, layer), *xyz((0, 0, 0)), (2, "SOLID"), (70, 1), (71, 0), (91, len(paths))]
    for flags, ring in paths:
        pairs += [(92, flags), (72, 0), (73, 1), (93, len(ring))]
        pairs += [*(pair for each in ring for pair in xyz(each)), (97, 0)]
    return record("HATCH", *pairs, (75, 0), (76, 1), (98, 0))


def text(layer, place, words, kind="TEXT"):
    return record(kind, (8, layer), *xyz(place), (40, 2), (1, words))


def insert(layer, name, place, scale=(1, 1, 1), angle_deg=0, extra=()):
    scales = enumerate(scale, start=41)
    return record("INSERT", (8, layer), (2, name), *xyz(place), *scales, (50, angle_deg), *extra)


def block(name, *entities, base=(0, 0, 0), is_xref=False):
    head = record("BLOCK", (8, "0"), (2, name), (70, 4 * is_xref), *xyz(base))
    return head + "".join(entities) + record("ENDBLK")


def dxf_text(*entities, blocks=(), units=None, code_page="ANSI_1252", version="AC1015"):
    header = [(9, "$ACADVER"), (1, version), (9, "$DWGCODEPAGE"), (3, code_page)]
    header += [(9, "$INSUNITS"), (70, units)] if units is not None else []
    sections = [
        record("SECTION", (2, "HEADER"), *header),
        record("SECTION", (2, "BLOCKS")) + "".join(blocks),
        record("SECTION", (2, "ENTITIES")) + "".join(entities),
    ]
    return "".join(section + record("ENDSEC") for section in sections) + record("EOF")


def dxf(*entities, name="drawing.dxf", encoding="cp1252", **options):
    """Writes it to the current folder, and gives its path."""
    path = Path(name).absolute()
    path.write_text(dxf_text(*entities, **options), encoding=encoding)
    return str(path)


def rectangle(layer, x, y, width, height, per_ft=1):
    """Closed, and placed from ORIGIN, in a unit of which `per_ft` make a foot."""
    ring = at((x, y), (x + width, y), (x + width, y + height), (x, y + height))
    return polyline(layer, [(x * per_ft, y * per_ft) for x, y in ring], closed=True)


def outline(layer, shape):
    return polyline(layer, at(*shape.exterior.coords[:-1]), closed=True)


def legend_samples(x):
    """A fence, a pad and an inlet's protection, one above the other."""
    return [
        line("C-ESC-SILT", *at((x, 150), (x + 40, 150))),
        rectangle("C-ESC-TRAK", x, 115, 40, 15),
        point("C-ESC-INLT", *at((x + 20, 95))),
    ]


def contours_of(pad, elevations_ft, layers=("C-TOPO-MAJR", "C-TOPO-MINR")):
    """A `Pad`'s contours, on each of two layers in turn."""
    return [
        polyline(layers[index % 2], at(*pad_contour(pad, z).coords[:-1]), True, z)
        for index, z in enumerate(elevations_ft)
    ]


def pad_contour(pad, elevation_ft):
    inset = pad.toe.buffer(-(elevation_ft - BASE_FT) * pad.s, join_style="mitre")
    return shapely.force_3d(inset.exterior, elevation_ft)


SQUARE = at(*corners(100))
LOD = polyline("LOD", SQUARE, closed=True)
# A parcel of 200 ft square, with its limits, two controls and what lies around it.
SITE_PLAN = [
    rectangle("PROP-LINE", 0, 0, 200, 200),
    rectangle("LOD", 20, 20, 100, 60),
    line("C-ESC-SILT", *at((20, 15), (120, 15))),
    point("C-ESC-INLT", *at((100, -60))),
    line("V-ROAD-CNTR", *at((-400, -70), (900, -70))),
    line("CREEK", *at((560, -300), (570, 500))),
    polyline("WETLAND", at((470, 190), (530, 200), (540, 240), (490, 260)), closed=True),
]
TITLED_LEGEND = [
    *legend_samples(500),
    rectangle("LOD", 500, 60, 40, 15),
    rectangle("STOCKPILE", 500, 30, 40, 15),
    text("0", *at((500, 170)), "LEGEND"),
]
