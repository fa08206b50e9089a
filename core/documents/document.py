"""A document that is ready to be written as PDF, DOCX, ODT or HTML.

Every report, letter, notice and form is a `Document`: a Jinja template in `resources/templates`,
and the values that fill it. The templates keep to the HTML that `office.py` lists,
since Qt prints no more and that module converts no more. `gis/write/documents.py` writes the file.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any, TypeAlias

import jinja2

from .. import about, wording
from ..analysis.controls.control import Control, controls_of
from ..analysis.site_analysis import SiteAnalysis
from ..model.paperwork import Paperwork
from ..model.plan import Plan, Submittal
from ..model.rules import Rules
from .calculations.soil_loss import DischargeChart
from .maps import MapSpec
from .prose import column_shares, number_text

PAGE_WIDTH_IN, PAGE_HEIGHT_IN = 8.5, 11
PX_PER_IN = 96
# What XML cannot hold. Text pasted from other programs brings some.
UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")

# A map or a chart that is yet to be drawn, or the bytes of a JPEG photo.
PictureSource: TypeAlias = MapSpec | DischargeChart | bytes


@dataclass(frozen=True)
class PictureLink:
    """Where a template finds a picture that has been drawn, and the picture's size in pixels."""

    url: str
    width_px: int
    height_px: int


@dataclass(frozen=True)
class Document:
    """A template and its values, on US Letter paper. It is plain data that any thread may use."""

    template: str
    title: str
    footer: str
    content: Mapping[str, Any]
    pictures: Mapping[str, PictureSource] = field(default_factory=dict)
    """By the names under which the template asks for them."""
    margin_in: float = 0.6
    blanks: tuple[str, ...] = ()
    """The highlighted prompts that its author has yet to fill in."""

    @property
    def text_width_in(self) -> float:
        """The width between the margins."""
        return PAGE_WIDTH_IN - 2 * self.margin_in

    def html(self, pictures: Mapping[str, PictureLink], *, for_print: bool) -> str:
        """Fills the template, for pages or else for a browser, which takes more CSS."""
        page = template(self.template)
        context = page.new_context(
            {
                **self.content,
                "title": self.title,
                "pictures": pictures,
                "text_width_px": int(self.text_width_in * PX_PER_IN),
                "for_print": for_print,
            }
        )
        html = "".join(page.root_render_func(context))
        # A macro and its context form a cycle, which would keep the review's grids in memory.
        context.parent = {}
        return printable(html)


@dataclass(frozen=True)
class PlanContext:
    """A plan file and its measurements, from which the narrative and the sheets are written."""

    submittal: Submittal
    analysis: SiteAnalysis

    @property
    def plan(self) -> Plan:
        """The plan as it was measured."""
        return self.analysis.plan

    @property
    def rules(self) -> Rules:
        """The rule set, which also words the standard notes and the prompts."""
        return self.analysis.rules

    @property
    def paperwork(self) -> Paperwork:
        """The contacts, schedule and statements that the designer typed."""
        return self.submittal.paperwork

    @cached_property
    def controls(self) -> list[Control]:
        """The plan's controls, under the tags that every document gives them."""
        return controls_of(self.plan)


def printable(text: str) -> str:
    """Returns the text with a space for each character that XML cannot hold."""
    return UNPRINTABLE.sub(" ", text)


def template(name: str) -> jinja2.Template:
    """Loads a file of `resources/templates`. It escapes whatever it is given."""
    return _environment().get_template(name)


@cache
def _environment() -> jinja2.Environment:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(about.RESOURCES / "templates"),
        autoescape=True,
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.globals.update(wording=wording, column_shares=column_shares)
    environment.filters.update(number=number_text, kind=lambda part: type(part).__name__.lower())
    return environment
