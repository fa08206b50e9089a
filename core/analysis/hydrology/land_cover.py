"""Finds what covers the land on each ground, and the curve numbers and coefficients that follow."""

import copy
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import partial

import numpy as np
from shapely import Geometry

from ... import wording
from ...model.columns import COVER, PAVED_PERCENT, UNCONNECTED_PERCENT
from ...model.factors import Factor, Factors
from ...model.geometry import EMPTY, polygon_union, polygons_of, union_of
from ...model.grid import Floats, Ints
from ...model.grounds import Condition
from ...model.plan import Feature, Plan
from ...model.roles import OPEN_WATER, FeatureKind, Role
from ...recent import Recent
from ...text import message
from ..distances import half_width_ft
from ..soils import HYDROLOGIC_GROUPS, ShapeFinder, hydrologic_group

# The runoff coefficients are by texture, and a soil's group is all that most maps give.
TEXTURES = {"A": "sandy", "B": "loamy", "C": "loamy", "D": "clayey"}
RESTORED = "lawn"
# So little of an area is only the misfit between two outlines.
SLIVER_SHARE = 0.02
MAX_PIECES_KEPT = 12
PAVED_CN, MAX_UNCONNECTED_PAVED_PERCENT = 98, 30


@dataclass(frozen=True)
class CoverType:
    """A row of the table of land covers, with the share of it that is stated to be impervious."""

    key: str
    paved_percent: float = 0
    unconnected_percent: float = 0

    @property
    def word(self) -> str:
        """The cover as a table names it, as in "lawn, 25 % impervious"."""
        word = wording.uncapitalized(COVER.label_of(self.key or message("unmapped cover")))
        if not self.paved_percent:
            return word
        share = wording.trimmed(self.paved_percent)
        if not self.unconnected_percent:
            return message("{cover}, {share} % impervious", cover=word, share=share)
        return message(
            "{cover}, {share} % impervious, {part} % of that unconnected",
            cover=word,
            share=share,
            part=wording.trimmed(self.unconnected_percent),
        )


@dataclass(frozen=True)
class SoilCoverComplex:
    """All of an area's land that has one cover on one soil group. Blank is unknown."""

    cover: CoverType
    group: str
    share: float
    cn: int | None = None
    c: float | None = None
    factors: tuple[Factor, ...] = ()


class LandCover:
    """The covers and the soils of the land in one condition, to be looked up at points."""

    def __init__(
        self,
        plan: Plan,
        condition: Condition,
        work: Geometry,
        cleared: Geometry,
        factors: Factors,
        bare: Geometry = EMPTY,
    ) -> None:
        """`cleared` is the woodland that is lost. `bare` is newly graded, whatever is drawn."""
        self._rows, self._coefficients = factors["land_covers"], factors["coefficients"]
        self._methods = plan.methods
        layers = [(polygons_of(bare), CoverType("bare")), *_layers(plan, condition, work, cleared)]
        self._shapes = ShapeFinder([shape for shape, _ in layers])
        self._covers = [*(cover for _, cover in layers), CoverType("")]
        soils = plan.of(FeatureKind.SOIL)
        self._soils = ShapeFinder([soil.geometry for soil in soils])
        self._groups = [*map(hydrologic_group, soils), ""]
        self._found = Recent[Ints](MAX_PIECES_KEPT)

    def assuming(self, group: str, cover_key: str) -> "LandCover":
        """Returns the same land, with a soil group and a cover wherever its own are not known."""
        other = copy.copy(self)
        other._groups = [each or group for each in self._groups]
        other._covers = [e if e.key in self._rows else CoverType(cover_key) for e in self._covers]
        return other

    def patches(
        self, xy: Sequence[Floats], weights: Floats, percent: float
    ) -> tuple[SoilCoverComplex, ...]:
        """Returns the soil-cover complexes of weighted points, largest first, on a mean slope.

        The points come in pieces, each of which is looked up once for a whole and its parts.
        """
        covers, soils = np.hstack([self._found.get(e.tobytes(), partial(self._at, e)) for e in xy])
        stride = len(self._groups) + 1
        pairs, inverse = np.unique(covers * stride + soils + 1, return_inverse=True)
        shares: dict[tuple[CoverType, str], float] = defaultdict(float)
        for pair, weight in zip(pairs.tolist(), np.bincount(inverse, weights), strict=True):
            cover, group = self._covers[pair // stride], self._groups[pair % stride - 1]
            shares[cover, "" if self._is_sealed(cover) else group] += float(weight / weights.sum())
        ranked = sorted(shares.items(), key=lambda each: -each[1])
        return tuple(self._patch(cover, group, share, percent) for (cover, group), share in ranked)

    def _at(self, xy: Floats) -> Ints:
        return np.array([self._shapes.first_holding(xy), self._soils.first_holding(xy)])

    def commonest(self, xy: Floats) -> Factor | None:
        """Returns the row of the cover that most of the points have, of those with a known one."""
        keys = [self._covers[index].key for index in self._shapes.first_holding(xy).tolist()]
        known = [key for key in keys if key in self._rows]
        return self._methods.vouched(self._rows[max(known, key=known.count)]) if known else None

    def sheet_n(self, xy: Floats) -> Floats:
        """Returns Manning's n for sheet flow at each point, and 0 where the cover is not known."""
        values = [
            self._rows[c.key]["sheet_n"] if c.key in self._rows else 0.0 for c in self._covers
        ]
        return np.array(values)[self._shapes.first_holding(xy)]

    def _is_sealed(self, cover: CoverType) -> bool:
        """Whether the soil makes no difference, and so need not be known."""
        row = self._rows.get(cover.key)
        return row is not None and row.text("coefficient") in ("paved", "water")

    def _patch(
        self, cover: CoverType, group: str, share: float, percent: float
    ) -> SoilCoverComplex:
        row = self._rows.get(cover.key)
        if row is None or not (group or self._is_sealed(cover)):
            return SoilCoverComplex(cover, group, share)
        letter, rows = group or HYDROLOGIC_GROUPS[-1], self._coefficients
        pervious_cn = row[f"cn_{letter.lower()}"]
        cn = composite_cn(pervious_cn, cover.paved_percent, cover.unconnected_percent)
        kind = row.text("coefficient")
        own = rows.get(kind) or rows[f"{kind}_{TEXTURES[letter]}"]
        paved = 1 - (1 - row["paved_percent"] / 100) * (1 - cover.paved_percent / 100)
        c = (1 - paved) * _coefficient(own, percent) + paved * _coefficient(rows["paved"], percent)
        used = map(self._methods.vouched, (row, own, rows["paved"]) if paved else (row, own))
        return SoilCoverComplex(cover, group, share, cn, round(c, 2), tuple(used))


def is_paving_known(plan: Plan, work: Geometry, factors: Factors) -> bool:
    """Returns whether the plan says what of the disturbed ground is to be built on or paved."""
    if Role.STRUCTURES in plan.known:
        return True
    proposed = [_cover(f) for f in plan.of(FeatureKind.COVER) if f.only_in is Condition.PROPOSED]
    rows = factors["land_covers"]
    for shape, cover in proposed:
        row = rows.get(cover.key)
        is_paved = row is not None and (row["paved_percent"] or row.text("coefficient") == "paved")
        if (is_paved or cover.paved_percent) and shape.intersects(work):
            return True
    return has_proposed_cover(plan, work)


def has_proposed_cover(plan: Plan, area: Geometry) -> bool:
    """Returns whether a proposed land cover is drawn over all of an area that is on the site."""
    drawn = (f.geometry for f in plan.of(FeatureKind.COVER) if f.only_in is Condition.PROPOSED)
    unsaid = (area & plan.site) - union_of(drawn)
    return bool(unsaid.area <= SLIVER_SHARE * area.area)


def composite_cn(pervious_cn: float, paved_percent: float, unconnected_percent: float) -> int:
    """Returns the curve number of partly impervious land, by TR-55's figures 2-3 and 2-4."""
    unconnected = unconnected_percent / 100 * (paved_percent < MAX_UNCONNECTED_PAVED_PERCENT)
    rise = paved_percent / 100 * (PAVED_CN - pervious_cn) * (1 - unconnected / 2)
    return round(pervious_cn + rise)


def _coefficient(row: Factor, percent: float) -> float:
    if percent >= row["steep_from_percent"]:
        return row["c_steep"]
    return row["c_rolling"] if percent >= row["rolling_from_percent"] else row["c_flat"]


def _layers(
    plan: Plan, condition: Condition, work: Geometry, cleared: Geometry
) -> Iterator[tuple[Geometry, CoverType]]:
    """From the top down."""
    present = partial(plan.present, condition)
    for feature in present(FeatureKind.STRUCTURE, FeatureKind.ROAD):
        width_ft = half_width_ft(feature, plan)
        shape = feature.geometry.buffer(width_ft, quad_segs=2) if width_ft else feature.geometry
        yield polygons_of(shape), CoverType("impervious")
    yield from ((polygons_of(each.geometry), CoverType("water")) for each in present(*OPEN_WATER))
    # The smaller first, so that a surveyed patch lies over a map of the county.
    mapped = sorted(present(FeatureKind.COVER), key=lambda each: each.geometry.area)
    if condition is Condition.PROPOSED:
        proposed = [_cover(each) for each in mapped if each.only_in is Condition.PROPOSED]
        # Armor is paving or stone, whatever is drawn under it. Only gravel says which.
        gravel = polygon_union(shape for shape, cover in proposed if cover.key == "gravel")
        armor = polygons_of(plan.union(FeatureKind.ARMOR))
        yield polygons_of(armor - gravel), CoverType("impervious")
        yield from proposed
        yield polygons_of(work.union(cleared)), CoverType(RESTORED)
    for wetland in plan.of(FeatureKind.WETLAND):
        yield polygons_of(wetland.geometry), CoverType("wetland")
    yield from ((each.geometry, CoverType("woods")) for each in plan.of(FeatureKind.WOODLAND))
    yield from (_cover(each) for each in mapped if each.only_in is not Condition.PROPOSED)


def _cover(feature: Feature) -> tuple[Geometry, CoverType]:
    key = feature.detail(COVER) or COVER.read(feature.name) or ""
    shares = (min(feature.detail(each) or 0, 100) for each in (PAVED_PERCENT, UNCONNECTED_PERCENT))
    return feature.geometry, CoverType(key, *shares)
