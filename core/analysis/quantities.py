"""The materials, topsoil and work that a plan's controls take, and their cost."""

import math
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from decimal import ROUND_HALF_UP, Decimal
from functools import partial
from typing import TypeAlias

import numpy as np
import shapely
from shapely import Geometry

from .. import wording
from ..model.columns import DEPTH_IN, WIDTH_FT
from ..model.control_types import CHANNEL_LININGS, OTHER_CONTROL, Effect, Takeoff, types_measured_by
from ..model.factors import Factor
from ..model.geometry import EMPTY, parts, polygon_union, polygons_of
from ..model.grid import Bounds, Grid
from ..model.grounds import Condition
from ..model.pay_items import MAX_UNIT_PRICE, PAY_ITEMS, PayItem
from ..model.plan import Plan
from ..model.roles import AREA, LINE, FeatureKind
from ..terrain.cells import coverage
from ..text import joined, message
from ..units import CUFT_PER_CY, INCHES_PER_FOOT, SQFT_PER_ACRE, SQFT_PER_SQYD
from .controls.aprons import APRON_GAPS_FT
from .controls.control import Control, controls_of
from .controls.lining_classes import LiningClasses
from .controls.trap_sections import BANK_TOP_FT, TrapEarthwork
from .disturbance import LimitsBasis
from .site_analysis import SiteAnalysis
from .slopes.faces import FaceClass
from .staging.seeding import without_soil

FINEST_CELL_FT = 1.0
CENT = Decimal("0.01")
MAX_CELLS = 1_000_000


# How much of its material one control takes; None where the plan does not give its size.
Size: TypeAlias = Callable[[Control], float | None]
# The keys of the pay items that are summed as mat, and as stone.
MATS = tuple(each.key for each in types_measured_by(Takeoff.MAT))
STONES = (*(each.key for each in types_measured_by(Takeoff.STONE)), "check_stone")
NEEDS_AREA = message("an outline, or a length and a width")


@dataclass(frozen=True)
class Quantity:
    """One pay item's amount in its own unit, with the words that say how it was measured."""

    key: str
    exact: float | None
    """None if none of it could be measured."""
    basis: str
    omissions: tuple[str, ...] = ()
    """What it leaves out, so that the true figure may be greater."""
    rates: tuple[Factor, ...] = ()

    @property
    def item(self) -> PayItem:
        """The pay item, which has its label and unit."""
        return PAY_ITEMS[self.key]

    @property
    def value(self) -> float | None:
        """The amount as it is shown and priced, rounded to its unit's digits."""
        return None if self.exact is None else round(self.exact, self.item.unit.digits)


@dataclass(frozen=True)
class Quantities:
    """A plan's table of quantities, with the controls that it could not measure."""

    rows: tuple[Quantity, ...]
    """Of the items that the plan has."""
    unmeasured: dict[str, str]
    """The tag of each control that is in no row, or is missing from one, with what it needs."""
    drafts: tuple[str, ...]
    """The tags of the controls that are counted, though the designer has yet to accept them."""

    def of(self, *keys: str) -> list[Quantity]:
        """Returns the rows of those pay items, as far as the plan has them."""
        return [row for row in self.rows if row.key in keys]

    def total(self, *keys: str) -> float | None:
        """Returns the sum of those items: 0 if there are none, and None if none was measured."""
        total = _sum([row.value for row in self.of(*keys)])
        return total and round(total, 2)


@dataclass(frozen=True)
class Pricing:
    """Quantities at the user's unit prices in dollars, for the financial guarantee."""

    quantities: Quantities
    prices: Mapping[str, float]

    def price(self, row: Quantity) -> float | None:
        """Returns a row's unit price. One that another program put out of range counts as none."""
        price = self.prices.get(row.key) if row.item.takes_a_price else None
        return price if price is not None and 0 <= price <= MAX_UNIT_PRICE else None

    def amount(self, row: Quantity) -> float | None:
        """Returns a row's cost in dollars. Half a cent goes up, as it does in a spreadsheet."""
        if (price := self.price(row)) is None or row.value is None:
            return None
        return float((Decimal(str(row.value)) * Decimal(str(price))).quantize(CENT, ROUND_HALF_UP))

    @property
    def total(self) -> float | None:
        """The sum of the amounts in dollars, or None if no row has one."""
        amounts = [each for each in map(self.amount, self.quantities.rows) if each is not None]
        return round(sum(amounts), 2) if amounts else None

    @property
    def unpriced(self) -> list[Quantity]:
        """The rows that need a unit price and have none."""
        rows = (row for row in self.quantities.rows if row.item.takes_a_price and row.value != 0)
        return [row for row in rows if self.price(row) is None]

    @property
    def shortfall(self) -> str:
        """What the total leaves out, as a sentence. Empty if it is whole."""
        quantities = self.quantities
        short = [row for row in quantities.rows if row.item.takes_a_price and row.omissions]
        gaps = []
        if self.unpriced:
            gaps.append(message("a price for {items}", items=_named(self.unpriced)))
        if short:
            gaps.append(message("the full quantity of {items}", items=_named(short)))
        if quantities.unmeasured:
            gaps.append(message("a measure of {tags}", tags=wording.listed(quantities.unmeasured)))
        return message("The total lacks {gaps}.", gaps=joined(gaps, "; ")) if gaps else ""


def _named(rows: list[Quantity]) -> str:
    return wording.listed(wording.uncapitalized(row.item.label) for row in rows)


def measure_quantities(analysis: SiteAnalysis) -> Quantities:
    """Returns the quantities of the drawn controls, and of restoring the disturbed ground."""
    takeoff = _QuantityTakeoff(analysis)
    rows = [*takeoff.by_control(), *takeoff.mats(), *takeoff.stone(), *takeoff.restoration()]
    rows.sort(key=lambda row: list(PAY_ITEMS).index(row.key))
    drafts = tuple(control.tag for control in takeoff.controls if control.feature.is_draft)
    return Quantities(tuple(rows), takeoff.unmeasured, drafts)


def _sum(values: Sequence[float | None]) -> float | None:
    """0 where there is nothing to measure, and None where nothing could be."""
    known = [value for value in values if value is not None]
    return float(sum(known)) if known or not values else None


class _QuantityTakeoff:
    """Measures each pay item, and gathers in `unmeasured` what the controls lack for it."""

    def __init__(self, analysis: SiteAnalysis) -> None:
        self._analysis, self._rates = analysis, analysis.rules.factors["rates"]
        self.controls = controls_of(analysis.plan)
        self.unmeasured: dict[str, str] = {}
        for control in (each for each in self.controls if each.type is OTHER_CONTROL):
            known = message("a known type in place of '{type}'", type=control.unknown_type)
            self.unmeasured[control.tag] = known if control.unknown_type else message("a type")

    def by_control(self) -> Iterator[Quantity]:
        """Yields the items that are a sum over their controls, but for those of stone."""
        basis, needs = message("Length in plan, with no laps"), message("a length")
        yield from self._each_type(Takeoff.LENGTH, lambda each: each.length_ft, basis, needs)
        yield from self._each_type(Takeoff.COUNT, _piece_count, message("Counted"), "")
        yield from self._each_type(Takeoff.AREA, _plan_sqyd, message("Area in plan"), NEEDS_AREA)
        yield from self._traps()

    def _traps(self) -> Iterator[Quantity]:
        """The digging of each type, and the embankments of them all."""
        built = [each for each in self._analysis.disturbance.traps if each.is_certain]
        basis = message("Cut into the ground, beyond the proposed grade")
        for kind in (each for each in types_measured_by(Takeoff.EXCAVATION) if self._of(each.key)):
            unsized = [c for c in self._of(kind.key) if not _is_built(c, built)]
            dug_cy: list[float | None] = [e.cut_cy for e in built if e.control.type is kind]
            lacking = self._lacking(unsized, message("an outline and a depth"))
            yield Quantity(kind.key, _sum(dug_cy or [None]), basis, lacking)
        if fill_cy := sum(each.fill_cy for each in built):
            basis = message("Top {top} ft, beyond the proposed grade", top=BANK_TOP_FT)
            yield Quantity("trap_embankment", fill_cy, basis)

    def stone(self) -> list[Quantity]:
        """Returns the volume of each item of stone, and the weight of them all."""
        basis, needs = message("Area in plan x depth"), message("an area and a depth")
        rows = [
            self._by_class(row, self._stone_layer_cy)
            for row in self._each_type(Takeoff.STONE, self._stone_layer_cy, basis, needs)
        ]
        top, sides = self._rates["check_top_ft"], self._rates["side_run_per_rise"]
        checks = [c for c in self.controls if c.effect is Effect.DITCH_CHECK and c.may_be_stone]
        size = partial(_ditch_check_cy, top_ft=top["value"], run_per_rise=sides["value"])
        section = {"top": top.text("value"), "run": sides.text("value")}
        basis = message("Length x section, top {top} ft, sides {run}:1", **section)
        needs = message("a material, a length and a height")
        rows += self._summed("check_stone", checks, size, basis, needs, top, sides)
        return [*rows, *_scaled("stone_weight", rows, self._rates["stone_tons_per_cy"])]

    def mats(self) -> list[Quantity]:
        """Returns the mat, drawn and lacking. Where two types overlap, the channel's is laid."""
        rows, laid = [], EMPTY
        for key in reversed(MATS):
            if mats := self._of(key):
                rows.append(self._by_class(self._mat(key, mats, laid), _plan_sqyd))
                laid = polygon_union([laid, *(mat.footprint for mat in mats)])
        laps = self._rates["mat_lap_factor"]
        return [*rows, *_scaled("mat_with_laps", rows, laps), *self._unmatted(laid)]

    def restoration(self) -> Iterator[Quantity]:
        """Yields the seed, the mulch and the topsoil for the ground that is left unpaved."""
        analysis, rule = self._analysis, self._analysis.rules.topsoil
        if analysis.disturbance.basis is LimitsBasis.UNKNOWN:
            for key in ("seed", "mulch", "topsoil", "topsoil_stripped", "topsoil_import"):
                yield Quantity(key, None, "", (message("the disturbed ground is not known"),))
            return
        is_draft = analysis.disturbance.basis is LimitsBasis.DRAFT
        omissions = (message("the limits of disturbance are not drawn"),) * is_draft
        restored, drawn = restored_ground(analysis), controls_of(analysis.plan, Effect.SEEDING)
        unplaced = self._lacking([c for c in drawn if not c.footprint], message("an outline"))
        acres = polygon_union([restored, *(each.footprint for each in drawn)]).area / SQFT_PER_ACRE
        area = wording.number(acres, 3)
        for key, name in (("seed", "seed_lb_per_acre"), ("mulch", "mulch_tons_per_acre")):
            rate, unit = self._rates[name], PAY_ITEMS[key].unit.word
            per_acre = rate.text("value")
            basis = message("{acres} acres x {rate} {unit}", acres=area, rate=per_acre, unit=unit)
            yield Quantity(key, acres * rate["value"], basis, (*omissions, *unplaced), (rate,))

        area, spread = wording.sqft(restored.area), rule.amount
        spread_cy = layer_cy(restored.area, rule.limit)
        basis = message("{area} not built on, paved or water x {depth}", area=area, depth=spread)
        yield Quantity("topsoil", spread_cy, basis, omissions)

        depth, stripped = existing_depth_in(analysis), stripped_ground(analysis)
        area, stripped_cy = wording.sqft(stripped.area), layer_cy(stripped.area, depth["value"])
        is_stated = analysis.plan.methods.topsoil_in is not None
        whose = message("as stated") if is_stated else message("assumed")
        deep = message("{number} in", number=depth.text("value"))
        basis = message("{area} x {depth}, {whose}", area=area, depth=deep, whose=whose)
        yield Quantity("topsoil_stripped", stripped_cy, basis, omissions, (depth,))
        basis = message("Spread less stripped, with {depth} {whose}", depth=deep, whose=whose)
        import_cy = max(spread_cy - stripped_cy, 0)
        yield Quantity("topsoil_import", import_cy, basis, omissions, (depth,))

    def _stone_layer_cy(self, control: Control) -> float | None:
        """Of a pad or an apron. An apron of no stated depth is as thick as its outlet needs."""
        area_sqft, depth_in = _plan_sqft(control), control.feature.detail(DEPTH_IN)
        is_blank = depth_in is None and not control.feature.unread(DEPTH_IN)
        if area_sqft and is_blank and control.effect is Effect.STONE:
            outlets = self._analysis.aprons.outlets
            own = (e for e in outlets if e.place.dwithin(control.geometry, APRON_GAPS_FT[-1]))
            depth_in = max((math.ceil(each.apron.thickness_in) for each in own), default=None)
        return layer_cy(area_sqft, depth_in) if area_sqft and depth_in else None

    def _by_class(self, row: Quantity, size: Size) -> Quantity:
        """Adds to a row's basis how much is of each class of channel mat, or size of riprap."""
        classes, sizes = LiningClasses(self._analysis.rules.factors), dict[str, float]()
        for control in (each for each in self._of(row.key) if each.effect in CHANNEL_LININGS):
            drawn = classes.drawn(control)
            name = drawn.weakest.name if drawn and not drawn.doubt else ""
            sizes[name] = sizes.get(name, 0) + (size(control) or 0)
        if not (row.exact and any(sizes) and (total := sum(sizes.values()))):
            return row
        shares = (
            message(
                "{amount} {unit} of {lining}",
                amount=wording.number(row.exact * own / total, row.item.unit.digits),
                unit=row.item.unit.word,
                lining=name,
            )
            for name, own in sizes.items()
            if name
        )
        return replace(row, basis=joined([row.basis, *shares], "; "))

    def _of(self, key: str) -> list[Control]:
        return [control for control in self.controls if control.type.key == key]

    def _lacking(self, controls: list[Control], needs: str) -> tuple[str, ...]:
        self.unmeasured |= {control.tag: needs for control in controls}
        tags = [control.tag for control in controls]
        return (message("no size for {tags}", tags=wording.listed(tags)),) if tags else ()

    def _each_type(
        self, takeoff: Takeoff, size: Size, basis: str, needs: str, *rates: Factor
    ) -> Iterator[Quantity]:
        for each in types_measured_by(takeoff):
            yield from self._summed(each.key, self._of(each.key), size, basis, needs, *rates)

    def _summed(
        self, key: str, controls: list[Control], size: Size, basis: str, needs: str, *rates: Factor
    ) -> Iterator[Quantity]:
        """One row, unless there are no controls. `needs` is what one that has no size lacks."""
        if controls:
            values = [size(control) for control in controls]
            unsized = [c for c, value in zip(controls, values, strict=True) if value is None]
            yield Quantity(key, _sum(values), basis, self._lacking(unsized, needs), rates)

    def _mat(self, key: str, mats: list[Control], laid: Geometry) -> Quantity:
        stated = list(filter(None, map(_stated_sqft, mats)))
        drawn = [mat for mat in mats if not _stated_sqft(mat)]
        unsized = [mat for mat in drawn if not mat.footprint]
        omissions = self._lacking(unsized, NEEDS_AREA)
        area = polygons_of(polygon_union(mat.footprint for mat in drawn) - laid)
        sloped_sqft, level_sqft = _draped_sqft(area, self._analysis.plan)
        if level_sqft >= 1:
            omissions += (message("no ground under {area}", area=wording.sqft(level_sqft)),)
        in_plan = wording.sqft(area.area)
        along = message("{area} in plan, overlaps once, along the slope", area=in_plan)
        as_stated = message("{area} by stated sizes", area=wording.sqft(sum(stated)))
        basis = joined([along if area.area else "", as_stated if stated else ""], "; ")
        sqyd = (sloped_sqft + sum(stated)) / SQFT_PER_SQYD
        return Quantity(key, None if len(unsized) == len(mats) else sqyd, basis, omissions)

    def _unmatted(self, laid: Geometry) -> Iterator[Quantity]:
        """Slivers are passed over, as they are where the sheets hatch these faces."""
        slopes, key = self._analysis.slopes, "unmatted_slopes"
        omissions = tuple(doubt.cause for doubt in slopes.all_doubts)
        if slopes.matting_sqyd is None:
            no_surface = message("there is no fine surface of the design")
            yield Quantity(key, None, "", omissions or (no_surface,))
            return
        min_sqft, bare_sqyd = self._analysis.plan.settings.least_face_sqft, {}
        for face in slopes.of(FaceClass.MATTING):
            pieces = parts(face.polygon.difference(laid), AREA)
            if bare_sqft := sum(piece.area for piece in pieces if piece.area >= min_sqft):
                bare_sqyd[face.name] = face.surface_sqyd * bare_sqft / face.polygon.area
        if bare_sqyd or omissions:
            faces = wording.listed(bare_sqyd) if bare_sqyd else message("none found")
            basis = message("Along the slope: {faces}", faces=faces)
            yield Quantity(key, float(sum(bare_sqyd.values())), basis, omissions)


def _scaled(key: str, rows: list[Quantity], rate: Factor) -> list[Quantity]:
    """The sum of the rows as they are shown, times the rate."""
    if not rows:
        return []
    total = _sum([row.value for row in rows])
    omissions = tuple(text for row in rows for text in row.omissions)
    if total is None:
        return [Quantity(key, None, "", omissions)]
    unit, times = rows[0].item.unit, rate.text("value")
    shown = wording.number(total, unit.digits)
    basis = message("{total} {unit} x {rate}", total=shown, unit=unit.word, rate=times)
    return [Quantity(key, total * rate["value"], basis, omissions, (rate,))]


def _piece_count(control: Control) -> int:
    """One feature may hold several points."""
    return int(shapely.get_num_geometries(control.geometry))


def _stated_sqft(control: Control) -> float | None:
    """A stated length and width govern, as they do in the sheet's label."""
    length_ft, width_ft = control.feature.details.get("length_ft"), control.feature.detail(WIDTH_FT)
    return length_ft * width_ft * _copies(control) if length_ft and width_ft else None


def _plan_sqft(control: Control) -> float | None:
    return _stated_sqft(control) or control.area_sqft


def _plan_sqyd(control: Control) -> float | None:
    return (sqft := _plan_sqft(control)) and sqft / SQFT_PER_SQYD


def _ditch_check_cy(check: Control, top_ft: float, run_per_rise: float) -> float | None:
    """A bank across the ditch, with a trapezoid for its section."""
    across_ft = check.length_ft or check.feature.detail(WIDTH_FT)
    if not (across_ft and check.material and (height_in := check.feature.detail(DEPTH_IN))):
        return None
    height_ft = height_in / INCHES_PER_FOOT
    section_sqft = (top_ft + run_per_rise * height_ft) * height_ft
    return float(section_sqft * across_ft * _copies(check) / CUFT_PER_CY)


def _is_built(trap: Control, built: list[TrapEarthwork]) -> bool:
    """Whether it is one of those, a part of one, or several."""
    own = (each.control for each in built if each.control.type is trap.type)
    return any(each.geometry.intersects(trap.geometry) for each in own)


def _copies(control: Control) -> int:
    """A size that is stated for points is that of each."""
    return 1 if control.dimension in (LINE, AREA) else _piece_count(control)


def _draped_sqft(area: Geometry, plan: Plan) -> tuple[float, float]:
    """Along the slope; and how much of it has no ground under it, and so was taken as level."""
    if area.is_empty or not plan.surfaces:
        return area.area, area.area
    bounds = Bounds.of(area)
    cell_ft = max(FINEST_CELL_FT, math.sqrt(bounds.area_sqft / MAX_CELLS))
    grid = Grid.covering(bounds.grown(2 * cell_ft), cell_ft, anchor=(0, 0))
    slope = np.hypot(*np.gradient(plan.elevations_ft(grid).final, cell_ft))
    cells_sqft = coverage(area, grid) * grid.cell_sqft
    stretch = np.hypot(1, np.nan_to_num(slope))
    return float((cells_sqft * stretch).sum()), float(cells_sqft[np.isnan(slope)].sum())


def stripped_topsoil_cy(analysis: SiteAnalysis) -> float:
    """Returns the bank volume, before any swell. It is 0 if the disturbed ground is not known."""
    return layer_cy(stripped_ground(analysis).area, existing_depth_in(analysis)["value"])


def existing_depth_in(analysis: SiteAnalysis) -> Factor:
    """Returns the topsoil's depth as the designer states it, or else the table's allowance."""
    methods, key = analysis.plan.methods, "existing_topsoil_in"
    if methods.topsoil_in is None:
        return analysis.rules.factors["rates"][key]
    return methods.stated("rates", key, value=methods.topsoil_in)


def layer_cy(area_sqft: float, depth_in: float) -> float:
    """Returns the volume of a layer of even depth."""
    return area_sqft * depth_in / INCHES_PER_FOOT / CUFT_PER_CY


def stripped_ground(analysis: SiteAnalysis) -> Geometry:
    """Returns what is disturbed, and is not built on, paved or water before the work."""
    return _disturbed_less(analysis, without_soil(analysis.plan, Condition.EXISTING))


def restored_ground(analysis: SiteAnalysis) -> Geometry:
    """Returns what is disturbed, and is not built on, paved, armored or water after the work."""
    plan = analysis.plan
    armor = [e.geometry for e in plan.of(FeatureKind.ARMOR)]
    armor += [each.geometry for each in controls_of(plan, Effect.STONE) if each.type.is_permanent]
    return _disturbed_less(analysis, [*without_soil(plan, Condition.PROPOSED), *armor])


def _disturbed_less(analysis: SiteAnalysis, shapes: list[Geometry]) -> Geometry:
    disturbed = analysis.disturbance.bare_ground
    near = (polygons_of(shape) for shape in shapes if shape.intersects(disturbed))
    return polygons_of(disturbed - polygon_union(near))
