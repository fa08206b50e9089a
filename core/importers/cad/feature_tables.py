"""Turns a drawing into tables of polygons, lines and points, in a CRS and with their roles."""

from collections import defaultdict
from collections.abc import Collection
from dataclasses import dataclass, replace

import numpy as np
import shapely

from ... import wording
from ...model.notes import Notes
from ...model.result_table import GeometryType, ResultRow, ResultTable
from ...model.roles import AREA, LINE, POINT
from ...progress import Progress
from ...text import message
from ...units import FEET_PER_METRE
from ..coordinate_systems import metres_per_crs_unit, scale_to_crs
from ..feature_rows import counted_shapes, warn_of_misfits, warn_of_several_lots
from .blocks import LARGEST_SYMBOL
from .drawing import CadDrawing, EntityKind, EntityTally, SkipReason, legend_warning, some_of
from .layer_roles import DETAIL_COLUMNS, CadRole, RoleByLayer, role_of_layer
from .legends import FAR_FT, ModelSpace
from .linework import WIDEST_GAP_FT, CadShape, shapes_of

COLUMNS = dict.fromkeys(("cad_layer", "role", "name", *DETAIL_COLUMNS), str)
# The name, title, style and shape of each table.
LAYOUTS: dict[int, tuple[str, str, str, GeometryType]] = {
    AREA: ("cad_polygons", message("CAD polygons"), "cad_polygons", "MultiPolygon"),
    LINE: ("cad_lines", message("CAD lines"), "cad_lines", "LineString"),
    POINT: ("cad_points", message("CAD points"), "cad_points", "Point"),
}


@dataclass(frozen=True)
class CadTables:
    """A drawing's polygons, lines and points in a CRS, each with its CAD layer and role."""

    polygons: ResultTable
    lines: ResultTable
    points: ResultTable
    roles: RoleByLayer
    """What each layer that gave a shape was taken for."""
    legend_layers: frozenset[str]
    """The layers that are used only in legends, details and title blocks."""

    def of_layers(self, layers: Collection[str], *, has_role: bool) -> list[ResultTable]:
        """Returns the rows of some layers that got their layer's role, or those that did not."""

        def fits(row: ResultRow) -> bool:
            return row[1]["cad_layer"] in layers and bool(row[1]["role"]) == has_role

        tables = (self.polygons, self.lines, self.points)
        return [replace(t, rows=rows) for t in tables if (rows := tuple(filter(fits, t.rows)))]


def cad_tables(
    drawing: CadDrawing,
    chosen: RoleByLayer,
    crs_wkt: str,
    label: str,
    notes: Notes,
    progress: Progress,
    site: shapely.Geometry | None = None,
) -> CadTables:
    """Returns a drawing's shapes in a CRS, without its legends, and warns of doubtful ones.

    `chosen` gives roles by layer name, in any letter case, and other layers take what their names
    suggest. `site` is the parcel in the CRS, if another file gives it.
    """
    scale = scale_to_crs(
        label,
        drawing.centre,
        drawing.metres_per_unit,
        crs_wkt,
        notes,
        is_unit_reliable=False,
        site_area=drawing.site_area,
    )
    feet_per_unit = scale * metres_per_crs_unit(crs_wkt) * FEET_PER_METRE
    folded = {layer.casefold(): role for layer, role in chosen.items()}
    # In inches or millimetres, a symbol is many units across.
    again = drawing.with_symbols_under if feet_per_unit < 0.5 else None
    entities = again(LARGEST_SYMBOL / feet_per_unit) if again else drawing.entities
    flat = drawing.keeping((e for e in entities if e.kind is not EntityKind.FACE), SkipReason.FACES)
    roles = {layer: role_of_layer(layer, folded) for layer in flat.layers}
    site = shapely.transform(site, lambda xy: xy / scale)
    space = ModelSpace(flat.entities, roles, feet_per_unit, site)
    mapped = _without_legends(flat, space, label, notes)
    shapes = shapes_of(mapped, roles, feet_per_unit, progress)
    notes.assume(_tally(mapped, shapes, roles, feet_per_unit).describe(label))
    rows: dict[int, list[ResultRow]] = {dimension: [] for dimension in LAYOUTS}
    by_layer = defaultdict(list)
    for shape in shapes:
        by_layer[shape.cad_layer].append(shape)
        dimension = int(shapely.get_dimensions(shape.geometry))
        rows[dimension].append(_row(shape, roles[shape.cad_layer], dimension, scale))
    for layer, its_shapes in by_layer.items():
        if role := roles[layer]:
            _note_doubts(layer, role, its_shapes, label, notes)
    if faces := {entity.layer for entity in drawing.entities if entity.kind is EntityKind.FACE}:
        notes.warn(
            "{file} has 3D faces on {layers}, which were left out: import them as a surface.",
            file=label,
            layers=some_of(faces),
        )
    polygons, lines, points = (
        ResultTable(*layout, COLUMNS, crs_wkt, tuple(rows[dimension]))
        for dimension, layout in LAYOUTS.items()
    )
    taken = {layer: role for layer, role in roles.items() if layer in by_layer}
    return CadTables(polygons, lines, points, taken, frozenset(flat.layers) - set(mapped.layers))


def _without_legends(flat: CadDrawing, space: ModelSpace, label: str, notes: Notes) -> CadDrawing:
    """Says what is left out."""
    if legend := space.legend_entities():
        notes.warn(legend_warning(legend, label))
    gone = set(map(id, legend))
    if far := [entity for entity in space.far_controls() if id(entity) not in gone]:
        notes.warn(
            "{file} has controls on {layers} that are over {distance} from the site, and were "
            "kept: remove any that belong to a legend or a detail.",
            file=label,
            layers=some_of(entity.layer for entity in far),
            distance=wording.feet(FAR_FT),
        )
    return flat.without_legend(legend)


def _tally(
    drawing: CadDrawing, shapes: list[CadShape], roles: RoleByLayer, feet_per_unit: float
) -> EntityTally:
    """Accounts for every entity of the file."""
    drawn = [entity for entity in drawing.entities if entity.kind is not EntityKind.TEXT]
    read = [e for e in drawn if e.kind in (EntityKind.POINT, EntityKind.BLOCK) or e.geometry.length]
    misfits = defaultdict(list)
    for shape in shapes:
        role = roles[shape.cad_layer]
        if role and shapely.get_dimensions(shape.geometry) not in role.dimensions:
            misfits[shape.cad_layer].append(shape.geometry)
    reach = WIDEST_GAP_FT / feet_per_unit
    lost = {name: shapely.union_all(shapely.buffer(own, reach)) for name, own in misfits.items()}
    used = [e for e in read if not (e.layer in lost and lost[e.layer].covers(e.geometry))]
    drawing = drawing.keeping(drawn, SkipReason.TEXT).keeping(read, SkipReason.NO_LENGTH)
    return drawing.keeping(used, SkipReason.MISFIT).tally


def _row(shape: CadShape, role: CadRole | None, dimension: int, scale: float) -> ResultRow:
    """A shape that its layer's role cannot use is kept, without the role."""
    values = dict.fromkeys(COLUMNS) | {"cad_layer": shape.cad_layer, "name": shape.name or None}
    if role and dimension in role.dimensions:
        values |= {"role": role.key, **role.details}
    return shapely.transform(shape.geometry, lambda xy: xy * scale), values


def _note_doubts(
    layer: str, role: CadRole, shapes: list[CadShape], label: str, notes: Notes
) -> None:
    geometries = np.array([shape.geometry for shape in shapes], dtype=object)
    areas, lines, points = (geometries[shapely.get_dimensions(geometries) == n] for n in LAYOUTS)
    if count := sum(shape.was_open for shape in shapes):
        notes.warn(
            "{file} has {outlines} on '{layer}' with a gap of up to {gap}, which was closed: "
            "check the shape.",
            file=label,
            outlines=wording.counted(count, message("outline"), message("outlines")),
            layer=layer,
            gap=wording.feet(WIDEST_GAP_FT),
        )
    if len(lines) and role.dimensions == (AREA,):
        merged = shapely.get_parts(shapely.line_merge(shapely.multilinestrings(lines)))
        end = shapely.get_point(max(merged, key=shapely.length), -1)
        notes.warn(
            "{file} has linework on '{layer}' that does not close, with an end at {x}; {y}, "
            "and it was given no role: close it in CAD if it bounds an area.",
            file=label,
            layer=layer,
            x=wording.number(end.x, 1),
            y=wording.number(end.y, 1),
        )
        lines = lines[:0]
    for dimension, misfits in ((AREA, areas), (LINE, lines), (POINT, points)):
        if len(misfits) and dimension not in role.dimensions:
            counted = counted_shapes(len(misfits), dimension)
            warn_of_misfits(counted, layer, role.title, label, notes)
    if role.key == "site":
        warn_of_several_lots(len(areas), layer, label, notes)
    if len(areas) > 1 and AREA in role.dimensions and _is_any_nested(list(areas)):
        notes.warn(
            "{file} has one outline inside another on '{layer}', and the inner one was "
            "counted in: if it is a hole, hatch the area around it.",
            file=label,
            layer=layer,
        )


def _is_any_nested(areas: list[shapely.Geometry]) -> bool:
    """Loose lines give a ring's inside and the area around it, which then touch all round."""
    holes = [shapely.Polygon(hole) for part in shapely.get_parts(areas) for hole in part.interiors]
    tree = shapely.STRtree(areas)
    is_filled = holes and tree.query(holes, "covered_by").size
    return bool(is_filled or tree.query(areas, "contains_properly").size)
