"""The limits of disturbance on a USGS 7.5-minute map: 105-9(b)(3)b."""

from ...model.grid import Bounds
from ...model.plan import Plan
from ...model.roles import Role
from ...model.topics import USGS_MAP
from . import notes
from .blocks import Blocks
from .content import Content
from .drawing import Drawing
from .options import ENGINEERS_SCALES, Series
from .paper import Paper
from .subject import Subject

# About half of a quadrangle's height, and enough to fill the largest sheet at 1000 ft per inch.
LEAST_SIDE_FT = 30_000
CLOSEST_SCALE = 1000


def usgs_bounds(plan: Plan) -> Bounds:
    """The square of the map that a plan keeps, with the site at its middle."""
    site, centre = Bounds.of(plan.site), plan.site.point_on_surface()
    side_ft = max(LEAST_SIDE_FT, 3 * site.width_ft, 3 * site.height_ft)
    return Bounds.of(centre).grown(side_ft / 2)


def location_exhibit(subject: Subject, blocks: Blocks, paper: Paper) -> Content:
    plan, limits, frame = subject.plan, subject.survey.disturbance.limits, paper.map_frame(0)
    widest = usgs_bounds(plan).width_ft / max(frame.width, frame.height)
    drawing = Drawing(max([CLOSEST_SCALE, *(s for s in ENGINEERS_SCALES if s <= widest)]))
    drawing.draw("exhibit_site", plan.site)
    drawing.draw("exhibit_limits", limits)
    drawing.call_out("SITE", plan.site.boundary, is_strong=True)
    credits = [notes.sources(blocks, subject, (Role.SITE, Role.DISTURBANCE), (USGS_MAP,))]
    return Content(
        Series.LOCATION, drawing, plan.site, [notes.datums(blocks, subject, None), *credits]
    )
