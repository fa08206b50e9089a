"""The four figures that head a review: area, earthwork, matting and land draining in."""

from .. import wording
from ..checks.slopes import steepness
from ..measure.disturbance import Basis
from ..measure.faces import FaceClass
from ..measure.survey import Survey
from ..text import say
from ..units import SQFT_PER_ACRE

NOT_CHECKED = say("not checked")

# A caption, a figure and a line of detail.
Headline = tuple[str, str, str]


def headlines(survey: Survey) -> list[Headline]:
    return [_disturbed(survey), _moved(survey), _matting(survey), _upslope(survey)]


def _disturbed(survey: Survey) -> Headline:
    is_draft = survey.disturbance.basis is Basis.DRAFT
    caption = say("Disturbed (draft)") if is_draft else say("Disturbed")
    site = wording.acres(survey.plan.site.area / SQFT_PER_ACRE)
    if (area_sqft := survey.disturbance.area_sqft.value) is None:
        return caption, NOT_CHECKED, say("site is {site}", site=site)
    area = wording.acres(area_sqft / SQFT_PER_ACRE)
    return caption, wording.sqft(area_sqft), say("{area}; site is {site}", area=area, site=site)


def _moved(survey: Survey) -> Headline:
    caption, earthwork = say("Cut plus fill"), survey.earthwork
    if (gross_cy := earthwork.gross_cy.value) is None:
        return caption, NOT_CHECKED, say("needs both surfaces")
    if earthwork.cut_cy is None or earthwork.fill_cy is None:
        return caption, wording.cy(gross_cy), say("the user's estimate")
    cut, fill = wording.number(earthwork.cut_cy), wording.number(earthwork.fill_cy)
    return caption, wording.cy(gross_cy), say("{cut} cut, {fill} fill", cut=cut, fill=fill)


def _matting(survey: Survey) -> Headline:
    caption = say("Slope matting")
    if (matting_sqyd := survey.slopes.matting_sqyd) is not None:
        figure = say("{number} sq yd", number=wording.number(matting_sqyd))
        return caption, figure, steepness(survey.rules.slope_matting)
    if (natural_sqft := survey.slopes.area_sqft(FaceClass.NATURAL)) is not None:
        return caption, NOT_CHECKED, say("{area} is steep now", area=wording.sqft(natural_sqft))
    return caption, NOT_CHECKED, say("needs a fine design surface")


def _upslope(survey: Survey) -> Headline:
    caption, runoff = say("Off-site land draining in"), survey.runoff
    if not runoff or runoff.known_upslope_acres is None:
        return caption, NOT_CHECKED, say("needs a DEM of that land")
    figure = wording.acres(runoff.upslope_acres)
    if runoff.upslope_is_complete:
        return caption, figure, say("followed to the divide")
    return caption, figure, say("or more: the DEM ends")
