"""The field form's map: where each BMP is, by its tag."""

import shapely
from shapely import Geometry

from ...measure.controls import controls_of
from ...model.controls import CONTROL_TYPES
from ...model.dimensions import AREA, LINE, POINT
from ...model.grid import Bounds
from ...model.plan import Condition, Plan
from ...model.roles import Kind, Role
from ...model.shapes import parts
from ...model.table import Shape, Table
from ..maps import ASPECT, MapSpec

MARGIN = 1.16
SHAPES: dict[int, tuple[str, Shape]] = {
    POINT: ("points", "Point"),
    LINE: ("lines", "LineString"),
    AREA: ("areas", "MultiPolygon"),
}
LANDMARKS = (Role.HYDROGRAPHY, Role.WETLANDS, Role.DITCHES, Role.ROADS, Role.CULVERTS)


def key_map(plan: Plan) -> MapSpec:
    controls, piles = controls_of(plan), plan.of(Kind.STOCKPILE)
    tagged = [(c.feature.geometry, c.tag) for c in controls] + [(p.geometry, p.name) for p in piles]
    typed = [
        (c.feature.geometry, (c.type_key if c.type_key in CONTROL_TYPES else "other", ""))
        for c in controls
    ]
    landmarks = [
        (
            each.geometry.buffer((each.width_ft or plan.settings.road_width_ft) / 2)
            if role is Role.ROADS and not each.geometry.area
            else each.geometry,
            (each.kind.name.lower(), each.name),
        )
        for role in LANDMARKS
        for each in plan.playing(role)
        if each.only_in is not Condition.EXISTING
    ]
    built = [
        each for each in plan.playing(Role.STRUCTURES) if each.only_in is not Condition.EXISTING
    ]

    def table(name: str, title: str, shape: Shape, rows: list[tuple[Geometry, str]]) -> Table:
        values = [(geometry, (text,)) for geometry, text in rows]
        return Table.build(name, title, shape, {"name": str}, plan.frame, values)

    def by_shape(prefix: str, rows: list[tuple[Geometry, tuple[str, str]]]) -> list[Table]:
        return [
            Table.build(
                f"{prefix}_{name}",
                "",
                shape,
                {"kind": str, "name": str},
                plan.frame,
                [(part, values) for whole, values in rows for part in parts(whole, dimension)],
            )
            for dimension, (name, shape) in SHAPES.items()
        ]

    tables = (
        table("tags", "Tag of a BMP", "Point", [(_anchor(shape), tag) for shape, tag in tagged]),
        *by_shape("bmp", typed),
        table("drawn_stockpiles", "Stockpile", "MultiPolygon", [(p.geometry, "") for p in piles]),
        table("site", "Site", "MultiPolygon", [(plan.site, "")]),
        table("built", "Building or paving", "MultiPolygon", [(b.geometry, "") for b in built]),
        *by_shape("input", landmarks),
    )
    # The work, and not the whole site, of which it may be a corner.
    work = [*(shape for shape, _ in tagged), *(each.geometry for each in plan.of(Kind.DISTURBANCE))]
    shown = Bounds.of(*work, *([] if plan.of(Kind.DISTURBANCE) else [plan.site]))
    half_ft = MARGIN * max(shown.width_ft, shown.height_ft * ASPECT) / 2
    x, y = (shown.west + shown.east) / 2, (shown.south + shown.north) / 2
    box = shapely.box(x - half_ft, y - half_ft / ASPECT, x + half_ft, y + half_ft / ASPECT)
    return MapSpec("key", Bounds.of(plan.frame.to_crs(box)), plan.frame.feet_per_unit, tables, None)


def _anchor(shape: Geometry) -> Geometry:
    if shapely.get_dimensions(shape) == LINE:
        longest = max(parts(shape, LINE), key=lambda line: line.length)
        return longest.interpolate(0.5, normalized=True)
    return shape.representative_point()
