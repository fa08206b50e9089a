"""The materials and the work that a plan's controls take."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

import shapely
from shapely import Geometry

from .. import wording
from ..model.controls import OTHER_CONTROL, TRAPS
from ..model.factors import Factor
from ..model.pay_items import PAY_ITEMS, PayItem
from ..model.shapes import AREA, EMPTY, areal, parts
from ..text import joined, say
from ..units import SQFT_PER_ACRE, SQFT_PER_SQYD
from . import control_sizes as sizes
from . import topsoil
from .controls import Control, controls_of
from .disturbance import Basis
from .draping import draped_sqft
from .faces import FaceClass
from .survey import Survey

LINES = ("silt_fence", "sediment_log", "diversion", "swale")
COUNTED = ("inlet_protection", "ditch_check", "dewatering", "washout", "stormwater")
MATS = ("slope_mat", "channel_mat")
STONES = ("tracking_pad", "riprap", "check_stone")


@dataclass(frozen=True)
class Quantity:
    key: str
    exact: float | None
    """None if none of it could be measured."""
    basis: str
    lacks: tuple[str, ...] = ()
    """What it leaves out, so that the true figure may be greater."""
    rates: tuple[Factor, ...] = ()

    @property
    def item(self) -> PayItem:
        return PAY_ITEMS[self.key]

    @property
    def value(self) -> float | None:
        return None if self.exact is None else round(self.exact, self.item.unit.digits)


@dataclass(frozen=True)
class Quantities:
    rows: tuple[Quantity, ...]
    """Of the items that the plan has."""
    unmeasured: dict[str, str]
    """The tag of each control that is in no row, or is missing from one, with what it needs."""
    drafts: tuple[str, ...]
    """The tags of the controls that are counted, though the designer has yet to accept them."""

    def of(self, *keys: str) -> list[Quantity]:
        return [row for row in self.rows if row.key in keys]

    def total(self, *keys: str) -> float | None:
        total = _sum([row.value for row in self.of(*keys)])
        return total and round(total, 2)


def measure_quantities(survey: Survey) -> Quantities:
    takeoff = _Takeoff(survey)
    rows = [*takeoff.plain(), *takeoff.mats(), *takeoff.stone(), *takeoff.restoration()]
    rows.sort(key=lambda row: list(PAY_ITEMS).index(row.key))
    drafts = tuple(control.tag for control in takeoff.controls if control.feature.is_draft)
    return Quantities(tuple(rows), takeoff.unmeasured, drafts)


def _sum(values: Sequence[float | None]) -> float | None:
    """0 where there is nothing to measure, and None where nothing could be."""
    known = [value for value in values if value is not None]
    return float(sum(known)) if known or not values else None


class _Takeoff:
    def __init__(self, survey: Survey) -> None:
        self._survey, self._rates = survey, survey.rules.factors["rates"]
        self.controls = controls_of(survey.plan)
        self.unmeasured: dict[str, str] = {
            control.tag: say("a known type in place of '{type}'", type=control.type_key)
            if control.type_key
            else say("a type")
            for control in self.controls
            if control.type is OTHER_CONTROL
        }

    def plain(self) -> Iterator[Quantity]:
        for key in LINES:
            basis = say("Length in plan, with no laps")
            yield from self._summed(key, lambda each: each.length_ft, basis, say("a length"))
        for key in COUNTED:
            yield from self._summed(key, sizes.pieces, say("Counted"), "")
        yield from self._summed(
            "filter_strip",
            lambda each: (sqft := sizes.plan_sqft(each)) and sqft / SQFT_PER_SQYD,
            say("Area in plan"),
            say("an outline, or a length and a width"),
        )
        sides = self._rates["side_run_per_rise"]
        for key in TRAPS:
            yield from self._summed(
                key,
                lambda each: sizes.pit_cy(each, sides["value"]),
                say(
                    "Below its outline, sides {run}:1, even if in the cut", run=sides.text("value")
                ),
                say("an outline and a depth"),
                rates=(sides,),
            )

    def stone(self) -> list[Quantity]:
        rows = list[Quantity]()
        for key in ("tracking_pad", "riprap"):
            basis, needs = say("Area in plan x depth"), say("an area and a depth")
            rows += self._summed(key, sizes.blanket_cy, basis, needs)
        top, sides = self._rates["check_top_ft"], self._rates["side_run_per_rise"]
        rows += self._summed(
            "check_stone",
            lambda each: sizes.check_cy(each, top["value"], sides["value"]),
            say(
                "Length x section, top {top} ft, sides {run}:1",
                top=top.text("value"),
                run=sides.text("value"),
            ),
            say("a material, a length and a height"),
            rates=(top, sides),
            controls=[each for each in self._of("ditch_check") if sizes.may_be_stone(each)],
        )
        return [*rows, *_scaled("stone_weight", rows, self._rates["stone_tons_per_cy"])]

    def mats(self) -> list[Quantity]:
        """Where the two kinds overlap, the channel's is the one that is laid."""
        rows, laid = [], EMPTY
        for key in reversed(MATS):
            if mats := self._of(key):
                rows.append(self._mat(key, mats, laid))
                laid = _union([laid, *(mat.footprint for mat in mats)])
        laps = self._rates["mat_lap_factor"]
        return [*rows, *_scaled("mat_with_laps", rows, laps), *self._unmatted(laid)]

    def restoration(self) -> Iterator[Quantity]:
        survey, rule = self._survey, self._survey.rules.topsoil
        if survey.disturbance.basis is Basis.UNKNOWN:
            for key in ("seed", "mulch", "topsoil", "topsoil_stripped", "topsoil_import"):
                yield Quantity(key, None, "", (say("the disturbed ground is not known"),))
            return
        is_draft = survey.disturbance.basis is Basis.DRAFT
        lacks = (say("the limits of disturbance are not drawn"),) * is_draft
        restored, drawn = topsoil.restored_ground(survey), self._of("seeding")
        unplaced = self._lacking([c for c in drawn if not c.footprint], say("an outline"))
        acres = _union([restored, *(each.footprint for each in drawn)]).area / SQFT_PER_ACRE
        for key, name in (("seed", "seed_lb_per_acre"), ("mulch", "mulch_tons_per_acre")):
            rate = self._rates[name]
            basis = say(
                "{acres} acres x {rate} {unit}",
                acres=wording.number(acres, 3),
                rate=rate.text("value"),
                unit=PAY_ITEMS[key].unit.word,
            )
            yield Quantity(key, acres * rate["value"], basis, (*lacks, *unplaced), (rate,))

        depth, stripped = topsoil.existing_depth_in(survey), topsoil.stripped_ground(survey)
        spread_cy = topsoil.layer_cy(restored.area, rule.limit)
        stripped_cy = topsoil.layer_cy(stripped.area, depth["value"])
        whose = say("assumed") if survey.plan.methods.topsoil_in is None else say("as stated")
        basis = say(
            "{area} not built on, paved or water x {depth}",
            area=wording.sqft(restored.area),
            depth=rule.amount,
        )
        yield Quantity("topsoil", spread_cy, basis, lacks)
        deep = say("{number} in", number=depth.text("value"))
        basis = say(
            "{area} x {depth}, {whose}", area=wording.sqft(stripped.area), depth=deep, whose=whose
        )
        yield Quantity("topsoil_stripped", stripped_cy, basis, lacks, (depth,))
        basis = say("Spread less stripped, with {depth} {whose}", depth=deep, whose=whose)
        yield Quantity("topsoil_import", max(spread_cy - stripped_cy, 0), basis, lacks, (depth,))

    def _of(self, key: str) -> list[Control]:
        return [control for control in self.controls if control.type_key == key]

    def _lacking(self, controls: list[Control], needs: str) -> tuple[str, ...]:
        self.unmeasured |= {control.tag: needs for control in controls}
        tags = [control.tag for control in controls]
        return (say("no size for {tags}", tags=wording.listed(tags)),) if tags else ()

    def _summed(
        self,
        key: str,
        size: Callable[[Control], float | None],
        basis: str,
        needs: str,
        rates: tuple[Factor, ...] = (),
        controls: list[Control] | None = None,
    ) -> Iterator[Quantity]:
        if controls := self._of(key) if controls is None else controls:
            values = [size(control) for control in controls]
            unsized = [c for c, value in zip(controls, values, strict=True) if value is None]
            yield Quantity(key, _sum(values), basis, self._lacking(unsized, needs), rates)

    def _mat(self, key: str, mats: list[Control], laid: Geometry) -> Quantity:
        stated = list(filter(None, map(sizes.stated_sqft, mats)))
        drawn = [mat for mat in mats if not sizes.stated_sqft(mat)]
        unsized = [mat for mat in drawn if not mat.footprint]
        lacks = self._lacking(unsized, say("an outline, or a length and a width"))
        area = areal(_union([mat.footprint for mat in drawn]).difference(laid))
        sloped_sqft, level_sqft = draped_sqft(area, self._survey.plan)
        if level_sqft >= 1:
            lacks += (say("no ground under {area}", area=wording.sqft(level_sqft)),)
        along = say("{area} in plan, overlaps once, along the slope", area=wording.sqft(area.area))
        as_stated = say("{area} by stated sizes", area=wording.sqft(sum(stated)))
        basis = joined([along if area.area else "", as_stated if stated else ""], "; ")
        sqyd = (sloped_sqft + sum(stated)) / SQFT_PER_SQYD
        return Quantity(key, None if len(unsized) == len(mats) else sqyd, basis, lacks)

    def _unmatted(self, laid: Geometry) -> Iterator[Quantity]:
        """Slivers are passed over, as they are where the sheets hatch these faces."""
        slopes, key = self._survey.slopes, "unmatted_slopes"
        lacks = tuple(doubt.cause for doubt in slopes.all_doubts)
        if slopes.matting_sqyd is None:
            yield Quantity(key, None, "", lacks or (say("there is no fine surface of the design"),))
            return
        least_sqft, bare_sqyd = self._survey.plan.settings.least_face_sqft, {}
        for face in slopes.of(FaceClass.MATTING):
            pieces = parts(face.polygon.difference(laid), AREA)
            if bare_sqft := sum(piece.area for piece in pieces if piece.area >= least_sqft):
                bare_sqyd[face.name] = face.surface_sqyd * bare_sqft / face.polygon.area
        if bare_sqyd or lacks:
            faces = wording.listed(bare_sqyd) if bare_sqyd else say("none found")
            basis = say("Along the slope: {faces}", faces=faces)
            yield Quantity(key, float(sum(bare_sqyd.values())), basis, lacks)


def _scaled(key: str, rows: list[Quantity], rate: Factor) -> list[Quantity]:
    """The sum of the rows as they are shown, times the rate."""
    if not rows:
        return []
    total = _sum([row.value for row in rows])
    lacks = tuple(text for row in rows for text in row.lacks)
    if total is None:
        return [Quantity(key, None, "", lacks)]
    basis = say(
        "{total} {unit} x {rate}",
        total=wording.number(total, rows[0].item.unit.digits),
        unit=rows[0].item.unit.word,
        rate=rate.text("value"),
    )
    return [Quantity(key, total * rate["value"], basis, lacks, (rate,))]


def _union(shapes: Sequence[Geometry | None]) -> Geometry:
    return areal(shapely.union_all(shapes))
