"""The erosion controls that a plan shows, each with its tag and size."""

import itertools
import math
import re
from collections.abc import Iterable
from dataclasses import dataclass, replace
from datetime import date
from functools import cached_property

import shapely
from shapely import Geometry

from ...model.columns import (
    BOTTOM_FT,
    CONTROL_TYPE,
    CREST_FT,
    DATE_IN,
    DATE_OUT,
    DEPTH_IN,
    LENGTH_FT,
    NAME,
    ORIFICE_FT,
    ORIFICE_IN,
    ORIGIN,
    OUTFLOW_CFS,
    SIDE_SLOPE,
    STRUCTURE_KIND,
    TOP_FT,
    UID,
    WEIR_FT,
    WIDTH_FT,
)
from ...model.control_types import (
    CONTROL_TYPES,
    CONVEYANCES,
    LININGS,
    OTHER_CONTROL,
    PONDS,
    STONE,
    TRAPS,
    ControlType,
    Effect,
)
from ...model.evidence import Doubt
from ...model.geometry import parts, polygons_of, union_of
from ...model.grounds import Condition
from ...model.plan import Feature, Plan
from ...model.roles import AREA, LINE, POINT, FeatureKind
from ...text import message

# As in "9 in straw wattle".
SIZE_FIRST = re.compile(r'(\d+(?:\.\d+)?)[ -]?(in\b|inch|")')
# What a material says that it is not, as in "straw mulch, no mat".
DENIED = re.compile(r"\b(no|not|without|instead of|in (lieu|place) of)\b[^,;.]*")
# A fence or a berm that laps this far into a pile or a building runs along its edge.
AT_THE_TOE_FT = 3
# An outline that fills this much of the rectangle around it is described by its sides.
RECTANGULAR = 0.93
# Each piece of these works alone, and must be large enough by itself.
SINGLE = (*TRAPS, Effect.TRACKING_PAD, Effect.DITCH_CHECK, Effect.INLET_PROTECTION)
SIZED_BY_DEPTH = (Effect.BARRIER, Effect.DITCH_CHECK, Effect.TRACKING_PAD)
# Two features that come this near each other were drawn to meet.
JOINT_FT = 0.1
# A line of mat is one roll wide unless it says otherwise. A wider strip needs an outline.
ROLL_WIDTH_FT, MAX_STRIP_FT = 8, 20

NO_HEIGHT = Doubt(message("its height is not stated"), message("Give its height."))
NO_SIZE = Doubt(
    message("it has no size"), message("Draw its outline, or give its length and width.")
)


@dataclass(frozen=True)
class Control:
    """One control of a plan: the feature that is drawn, and the tag by which documents call it."""

    tag: str
    feature: Feature

    @property
    def geometry(self) -> Geometry:
        """Its shape as it is drawn."""
        return self.feature.geometry

    @cached_property
    def type(self) -> ControlType:
        """Its declared type, or else `OTHER_CONTROL`."""
        return self.feature.control_type

    @cached_property
    def effect(self) -> Effect:
        """What it does to runoff, which is nothing if it is of the wrong material."""
        return Effect.NONE if self.is_wrong_material else self.type.effect

    @property
    def is_wrong_material(self) -> bool:
        """Whether its material makes it something else, as straw mulch is no erosion mat."""
        kind, stated = self.type, DENIED.sub("", self.material)
        if not (kind.wrong_materials and re.search(rf"\b({kind.wrong_materials})", stated)):
            return False
        # The contractor may take either of "mat or mulch".
        return any(
            re.search(rf"\b({kind.wrong_materials})", choice)
            and not re.search(rf"\b({kind.materials})", choice)
            for choice in re.split(r"\bor\b", stated)
        )

    @cached_property
    def size_doubts(self) -> list[Doubt]:
        """A doubt for each size that a check rests on, and that was stated and not understood."""
        effect, shape, read = self.effect, self.dimension, []
        if effect in (*SIZED_BY_DEPTH, *TRAPS, *CONVEYANCES):
            read += [DEPTH_IN]
        if effect in PONDS:
            read += [BOTTOM_FT, CREST_FT, TOP_FT, WEIR_FT, ORIFICE_IN, ORIFICE_FT, SIDE_SLOPE]
            read += [OUTFLOW_CFS] * (effect is not Effect.TRAP)
        if effect is Effect.TRACKING_PAD or (shape == POINT and self.type.needs_size):
            read += [LENGTH_FT, WIDTH_FT]
        elif shape == LINE and effect not in SIZED_BY_DEPTH:
            read += [WIDTH_FT]
        doubts = self.feature.unread_doubts(*read, name=self.tag)
        if effect in LININGS and WIDTH_FT in read and self.feature.detail(WIDTH_FT) == 0:
            doubts += [replace(NO_SIZE, cause=message("{tag} has a width of 0", tag=self.tag))]
        return doubts

    @property
    def date_in(self) -> date | None:
        """The day on which it goes in, if it has one of its own."""
        return self.feature.detail(DATE_IN)

    @property
    def date_out(self) -> date | None:
        """The day from which it is gone, if it has one of its own."""
        return self.feature.detail(DATE_OUT)

    @property
    def material(self) -> str:
        """What it is made of or sown with, in lower case. It is blank if that is not stated."""
        return (self.feature.details.get("material") or "").lower()

    @property
    def unknown_type(self) -> str:
        """The type as the user wrote it, if that is none of the declared ones; else empty."""
        return (self.feature.detail(CONTROL_TYPE) or "") if self.type is OTHER_CONTROL else ""

    @property
    def is_untyped(self) -> bool:
        """Whether its type was left blank."""
        return not self.feature.detail(CONTROL_TYPE)

    @property
    def height_in(self) -> float | None:
        """A barrier's `depth_in`, or the size that its material begins with if that is less."""
        named = SIZE_FIRST.match(self.material)
        heights_in = self.feature.detail(DEPTH_IN), float(named[1]) if named else None
        return min((each for each in heights_in if each is not None), default=None)

    @property
    def is_too_low(self) -> bool:
        """Whether it is a barrier whose stated height is too little to hold anything."""
        height_in, min_in = self.height_in, self.type.min_height_in
        return height_in is not None and min_in is not None and height_in < min_in

    @property
    def may_be_stone(self) -> bool:
        """Whether its material names stone, or is not stated."""
        return not self.material or bool(re.search(STONE, DENIED.sub("", self.material)))

    @property
    def label(self) -> str:
        """The name of its type, or what the user wrote if that is no declared type."""
        return self.unknown_type or self.type.label

    @property
    def dimension(self) -> int:
        """Whether it is drawn as a `POINT`, a `LINE` or an `AREA`."""
        return int(shapely.get_dimensions(self.geometry))

    @property
    def length_ft(self) -> float | None:
        """Its stated length, or else that of its line. It is None if it has neither."""
        drawn_ft = self.geometry.length if self.dimension == LINE else None
        return self.feature.details.get("length_ft") or drawn_ft

    @property
    def footprint(self) -> Geometry | None:
        """Its outline, or the strip along a line that has a width."""
        shape, width_ft = self.geometry, self.feature.detail(WIDTH_FT)
        if self.dimension == LINE and width_ft:
            return shape.buffer(width_ft / 2, cap_style="flat")
        return shape if self.dimension == AREA else None

    @property
    def occupied_ground(self) -> Geometry:
        """Its footprint, or for a point with a size the circle of that area; else its own shape."""
        if self.dimension == POINT and self.area_sqft:
            return self.geometry.buffer(math.sqrt(self.area_sqft / math.pi))
        return self.footprint or self.geometry

    @property
    def area_sqft(self) -> float | None:
        """The area of its outline, or else its length times its stated width."""
        if self.dimension == AREA:
            return float(self.geometry.area)
        width_ft = self.feature.details.get("width_ft")
        return self.length_ft * width_ft if self.length_ft and width_ft else None


def controls_of(plan: Plan, *effects: Effect) -> list[Control]:
    """Returns a tagged control for each of the plan's features, or those with some effects."""
    controls = tagged_controls(plan.of(FeatureKind.CONTROL))
    return [each for each in controls if each.effect in effects or not effects]


def size_doubts(controls: Iterable[Control]) -> list[Doubt]:
    """Returns the doubts that unread sizes leave, and berms that have no height."""
    return [doubt for each in controls for doubt in (*each.size_doubts, *_no_height(each))]


def _no_height(control: Control) -> list[Doubt]:
    """A berm with no height is followed as a standard one, though it may divert nothing."""
    is_blank = control.feature.detail(DEPTH_IN) is None and not control.feature.unread(DEPTH_IN)
    if control.effect is not Effect.DIVERSION or not is_blank:
        return []
    cause = message("the height of {tag} is not stated", tag=control.tag)
    return [replace(NO_HEIGHT, cause=cause, control=control.tag)]


def tagged_controls(features: list[Feature]) -> list[Control]:
    """Returns the features as controls, in order of type and then as they were drawn.

    One that has no name takes its type's first free tag, such as SF-2.
    """
    taken, controls = {feature.name for feature in features}, []
    for feature in features:
        prefix = feature.control_type.prefix
        free = (tag for n in itertools.count(1) if (tag := f"{prefix}-{n}") not in taken)
        controls.append(Control(feature.name or next(free), feature))
        taken.add(controls[-1].tag)
    order = [*CONTROL_TYPES.values(), OTHER_CONTROL]
    return sorted(controls, key=lambda control: order.index(control.type))


def working_units(controls: list[Control]) -> list[Control]:
    """Returns the controls as they work on the ground, however they were cut into features.

    The parts of a trap or a pad that lie apart are judged apart. Two outlines that share an edge,
    and differ in nothing but their names, are one.
    """
    units: list[Control] = []
    for control in (part for each in controls for part in _apart(each)):
        while (other := next((e for e in units if _is_cut_from(control, e)), None)) is not None:
            units = [each for each in units if each is not other]
            both = shapely.buffer([other.geometry, control.geometry], JOINT_FT, join_style="mitre")
            whole = shapely.union_all(both).buffer(-JOINT_FT, join_style="mitre")
            control = replace(other, feature=replace(other.feature, geometry=whole))
        units.append(control)
    return units


def _apart(control: Control) -> list[Control]:
    shapes = parts(control.geometry, control.dimension)
    if control.effect not in SINGLE or len(shapes) < 2:
        return [control]
    tags = (message("{tag} part {number}", tag=control.tag, number=n) for n in itertools.count(1))
    return [Control(next(tags), replace(control.feature, geometry=shape)) for shape in shapes]


def _is_cut_from(one: Control, other: Control) -> bool:
    def terms(control: Control) -> dict[str, object]:
        names = (NAME.name, ORIGIN.name, UID.name)
        return {key: value for key, value in control.feature.details.items() if key not in names}

    if one.effect not in SINGLE or {one.dimension, other.dimension} != {AREA}:
        return False
    first, second = one.geometry, other.geometry
    return bool(
        terms(one) == terms(other)
        and first.dwithin(second, JOINT_FT)
        and first.intersection(second).area < 1
        and first.boundary.intersection(second.buffer(JOINT_FT)).length > 1
    )


def drawn_lines(control: Control) -> list[Geometry]:
    """Returns the lines of a fence or a berm. One that was drawn as an area is its outline."""
    shape = control.geometry
    lines = parts(shape.boundary if control.dimension == AREA else shape, LINE)
    return parts(shapely.line_merge(shapely.MultiLineString(lines)), LINE)


def drawn_shapes(controls: Iterable[Control]) -> Geometry:
    """Returns the union of the controls' shapes, just as they are drawn."""
    return union_of(control.geometry for control in controls)


def covered_area(control: Control, max_width_ft: float = MAX_STRIP_FT) -> Geometry:
    """Returns the ground under mat, stone or seed. A width that is only typed counts so far."""
    shape = control.geometry
    if control.dimension == AREA:
        return polygons_of(shape)
    width_ft = min(control.feature.detail(WIDTH_FT) or ROLL_WIDTH_FT, max_width_ft)
    if control.dimension == POINT and control.area_sqft:
        width_ft = min(width_ft, 2 * math.sqrt(control.area_sqft / math.pi))
    ends = "flat" if control.dimension == LINE else "round"
    return polygons_of(shape.buffer(width_ft / 2, cap_style=ends))


def sides_ft(area: Geometry) -> tuple[float, float]:
    """Returns the sides of the smallest rectangle around an area, the shorter first."""
    first, second, third = shapely.get_coordinates(rectangle_around(area))[:3]
    shorter, longer = sorted((math.dist(first, second), math.dist(second, third)))
    return shorter, longer


def rectangle_around(area: Geometry) -> Geometry:
    """Returns the smallest rectangle, at any angle, that holds an area."""
    # Near the origin, since GEOS loses digits here at the size of map coordinates.
    corner = shapely.get_coordinates(area)[0]
    rectangle = shapely.oriented_envelope(shapely.transform(area, lambda xy: xy - corner))
    return shapely.transform(rectangle, lambda xy: xy + corner)


def is_rectangular(area: Geometry) -> bool:
    """Returns whether an area so nearly fills its rectangle that two sides describe it."""
    return bool(area.area >= RECTANGULAR * math.prod(sides_ft(area)))


def dates_overlap(one: Feature, other: Feature) -> bool:
    """Returns whether their dates let both be there on one day."""
    pairs = ((one, other), (other, one))
    gaps = ((first.detail(DATE_OUT), second.detail(DATE_IN)) for first, second in pairs)
    return not any(out and put_in and out <= put_in for out, put_in in gaps)


def buildings_and_stockpiles_during(control: Control, plan: Plan) -> list[Feature]:
    """Returns the buildings of the finished site, and the piles that are there with a control."""
    structures = plan.present(Condition.PROPOSED, FeatureKind.STRUCTURE)
    buildings = [each for each in structures if each.detail(STRUCTURE_KIND) == "building"]
    piles = [e for e in plan.of(FeatureKind.STOCKPILE) if dates_overlap(e, control.feature)]
    return buildings + piles
