"""The linings of a channel: how much shear each stands, and which one a control says that it is."""

import math
import re
from dataclasses import dataclass, replace

from ... import wording
from ...model.columns import DEPTH_IN, STONE_IN
from ...model.control_types import MAT, STONE, Effect
from ...model.evidence import Doubt
from ...model.factors import Factor, Factors
from ...model.grid import Floats
from ...text import message
from ..hydrology.open_channel import (
    APRON_CLASSES,
    Sections,
    UniformFlow,
    flow_on_sod,
    mat_shear_psf,
    riprap_shear_psf,
    sod_shear_psf,
)
from .control import DENIED, Control

MAT_CLASS = re.compile(
    r"\b(?:class|cl\.?)[ -]*(i{1,3}|[123])[ ,-]*(urban\b)?[ ,-]*(?:(?:type[ -]*)?([a-d])\b|\b)"
)
# The steepest slope for each class and type of mat, as run per rise: DNR standard 1052, in the
# edition that lists them. A mat of no stated type is given the best of its class.
MAT_SLOPES = {"I urban a": 4, "I urban": 2.5, "I a": 2.5, "I": 2, "II a": 2, "II c": 2}
ROMAN = {"1": "I", "2": "II", "3": "III"}
REINFORCED_TURF = re.compile(r"\btrm\b|turf reinforce")
TESTED_SHEAR = re.compile(r"(\d+(?:\.\d+)?) ?(?:psf|lbs?/(?:sq\.? ?ft|ft2|sf))")
INCHES = r'(\d+(?:\.\d+)?)(?: ?(?:-|to) ?(\d+(?:\.\d+)?))?[ -]?(?:in\b\.?|inch(?:es)?|")'
NAMED_D50 = re.compile(rf"d-?50\D{{0,5}}{INCHES}")
# A size that is not that of the layer.
STONE_SIZE = re.compile(rf"(?<![\d.]){INCHES}(?!\.? ?(?:thick|deep|layer|of\b))")
FRACTION = re.compile(r"(?<![\d./])(?:(\d+)[ -])?(\d)/([248]|16)\b")
# Stone that is sold by these names is finer than riprap. Its D50 lies between these, in inches.
GRAVEL, GRAVEL_IN = re.compile(r"gravel|aggregate|base course|screenings"), (0.25, 3)
PAVED = re.compile(r"concrete(?! rubble)|grouted|asphalt|gabion")


@dataclass(frozen=True, eq=False)
class Lining:
    """One lining, with Manning's n and its permissible shear in lb per sq ft."""

    name: str
    n: float
    shear_psf: float
    """For sod, that of the soil below it."""
    factors: tuple[Factor, ...] = ()
    effect: Effect = Effect.NONE
    """That of the control which lays it, if it is mat or stone."""
    stone_in: float | None = None
    is_sod: bool = False

    def carrying(self, sections: Sections, cfs: Floats, slopes: Floats) -> UniformFlow:
        """Returns the flow through sections that have this lining."""
        if self.is_sod:
            return flow_on_sod(sections, cfs, slopes)
        return UniformFlow.of(sections, cfs, slopes, self.n)

    def permissible_psf(self, flow: UniformFlow) -> Floats:
        """Returns the shear that it stands, in each section of a flow that it carries."""
        return sod_shear_psf(self.shear_psf, flow.n) if self.is_sod else 0 * flow.n + self.shear_psf


@dataclass(frozen=True, eq=False)
class DrawnLining:
    """What is drawn on a channel: the weakest and the strongest lining that it may be."""

    tag: str
    weakest: Lining
    strongest: Lining
    doubt: Doubt | None = None
    """Why those two differ."""


class LiningClasses:
    """The linings of one rule set."""

    def __init__(self, factors: Factors) -> None:
        self._rows, self._ripraps = factors["channel_linings"], factors["ripraps"]
        self.bare = self._listed("bare", message("no lining"))
        self.seed_and_mulch = self._listed("seed_and_mulch", message("seed and mulch"))
        self.mats = {
            (numeral, letter): self._listed(key, _mat_name(numeral, letter), Effect.CHANNEL_MAT)
            for key in self._rows
            if key.startswith("class_")
            for _, numeral, _, letter in [key.split("_")]
        }
        self.armor = Lining(message("armor"), self.bare.n, math.inf)
        self.by_strength = [
            self.bare,
            self.seed_and_mulch,
            *sorted(self.mats.values(), key=lambda each: each.shear_psf),
            *map(self.riprap, APRON_CLASSES),
        ]

    def riprap(self, d50_in: float) -> Lining:
        """Returns riprap of a median size."""
        rows = sorted(self._ripraps.values(), key=lambda row: row["d50_in"])
        row = next((each for each in rows if each["d50_in"] >= d50_in), rows[-1])
        name = message("riprap of D50 {size} in", size=wording.trimmed(d50_in, 1))
        return Lining(name, row["n"], riprap_shear_psf(d50_in), (row,), Effect.STONE, d50_in)

    def stone_in(self, control: Control) -> float | None:
        """Returns the D50 in a control's `stone_in` or material: the less, if in both."""
        material = FRACTION.sub(_decimal, control.material)
        sizes_in = [control.feature.detail(STONE_IN)]
        named = [key for key in self._ripraps if re.search(key.replace("_", "[ -]?"), material)]
        if found := NAMED_D50.search(material):
            sizes_in.append(_middle(found))
        elif sizes_in[0] is None and named:
            sizes_in.append(self._ripraps[max(named, key=len)]["d50_in"])
        elif sizes_in[0] is None and (found := STONE_SIZE.search(material)):
            sizes_in.append(_middle(found))
        return min((each for each in sizes_in if each is not None), default=None)

    def drawn(self, control: Control) -> DrawnLining | None:
        """Returns the lining that a control lays, or None if it lays none."""
        tag, material = control.tag, DENIED.sub("", control.material)
        if control.effect is Effect.SEEDING:
            if not re.search(r"\bsod\b", material):
                return None
            sod = replace(self._listed("soil_under_mat", message("sod")), is_sod=True)
            return DrawnLining(tag, sod, sod)
        is_mat = re.search(rf"\b({MAT})", material) and control.effect is not Effect.STONE
        if PAVED.search(material) and not is_mat:
            return DrawnLining(tag, self.armor, self.armor)
        if control.effect is Effect.STONE or (re.search(STONE, material) and not is_mat):
            return self._stone(control, material)
        return self._mat(tag, material) if control.effect is Effect.CHANNEL_MAT else None

    def is_unfit_for_channels(self, control: Control) -> bool:
        """Returns whether a control lays gravel, or a class of mat that is only for slopes."""
        if control.effect is Effect.SEEDING or not (drawn := self.drawn(control)):
            return False
        return self.is_gravel(control) or drawn.strongest.factors == self.seed_and_mulch.factors

    def is_gravel(self, control: Control) -> bool:
        """Returns whether a control lays stone that is too fine to be riprap."""
        drawn = self.drawn(control)
        return bool(drawn and (drawn.weakest.stone_in or math.inf) < GRAVEL_IN[1])

    def _stone(self, control: Control, material: str) -> DrawnLining:
        """No stone is larger than its layer is thick."""
        layer_in = control.feature.detail(DEPTH_IN) or math.inf

        def laid(size_in: float) -> Lining:
            if size_in <= layer_in:
                return self.riprap(size_in)
            name = message("stone only {depth} in thick", depth=wording.trimmed(layer_in, 1))
            return replace(self.riprap(layer_in), name=name)

        if (size_in := self.stone_in(control)) is not None:
            return DrawnLining(control.tag, stone := laid(size_in), stone)
        is_gravel = GRAVEL.search(material) and not re.search(r"rip[ -]?rap", material)
        sizes_in = GRAVEL_IN if is_gravel else (min(APRON_CLASSES), max(APRON_CLASSES))
        return DrawnLining(
            control.tag, laid(sizes_in[0]), laid(sizes_in[1]), no_stone_size(control)
        )

    def _mat(self, tag: str, material: str) -> DrawnLining:
        mats, named = list(self.mats.values()), MAT_CLASS.findall(material)
        if named:
            # The contractor may take the weaker of two that are offered.
            choices = [self._of_class(*each) for each in named]
            mats = min(choices, key=lambda each: min(mat.shear_psf for mat in each))
        elif tested := TESTED_SHEAR.search(material):
            name = message("mat that is tested to {shear} lb/sq ft", shear=tested[1])
            mat = self._listed("soil_under_mat", name, Effect.CHANNEL_MAT)
            mats = [replace(mat, shear_psf=mat_shear_psf(mat.shear_psf, float(tested[1])))]
        elif REINFORCED_TURF.search(material):
            mats = self._of_class("iii", "", "")
        mats.sort(key=lambda each: each.shear_psf)
        doubt = Doubt(
            message("the class and type of {tag} are not stated", tag=tag),
            message("Give them in its material."),
        )
        return DrawnLining(tag, mats[0], mats[-1], doubt if mats[1:] else None)

    def _of_class(self, number: str, urban: str, letter: str) -> list[Lining]:
        """A mat that is only for slopes does no more in a channel than mulch does."""
        numeral, letter = ROMAN.get(number, number.upper()), letter.upper()
        own = [e for (n, t), e in self.mats.items() if n == numeral and letter in ("", t)]
        if own and not urban:
            return own
        name = message(
            "{mat}, which is not for channels",
            mat=_mat_name(f"{numeral} {urban.title()}".strip(), letter or "A"),
        )
        return [replace(self.seed_and_mulch, name=name)]

    def _listed(self, key: str, name: str, effect: Effect = Effect.NONE) -> Lining:
        row = self._rows[key]
        return Lining(name, row["n"], row["shear_psf"], (row,), effect)


def steepest_rated_ratio(mat: Control) -> float:
    """Returns the run per rise for which the weakest class in its material is rated, or else 0."""
    ratios = [0.0]
    for number, urban, letter in MAT_CLASS.findall(DENIED.sub("", mat.material)):
        family = f"{ROMAN.get(number, number.upper())} {urban}".strip()
        ratios.append(MAT_SLOPES.get(f"{family} {letter}", MAT_SLOPES.get(family, 0)))
    return max(ratios)


def no_stone_size(control: Control) -> Doubt:
    """Returns the doubt on stone whose size is not stated, or is not clear."""
    unstated = Doubt(
        message("the size of the stone in {tag} is not stated", tag=control.tag),
        message("Give its D50 as stone_in."),
    )
    return [*control.feature.unread_doubts(STONE_IN, name=control.tag), unstated][0]


def _mat_name(numeral: str, letter: str) -> str:
    return message("Class {numeral} Type {letter} mat", numeral=numeral, letter=letter)


def _decimal(fraction: re.Match[str]) -> str:
    return str(int(fraction[1] or 0) + int(fraction[2]) / int(fraction[3]))


def _middle(sizes: re.Match[str]) -> float:
    return (float(sizes[1]) + float(sizes[2] or sizes[1])) / 2
