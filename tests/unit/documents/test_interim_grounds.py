"""A document labels each ground's runoff by that ground, however many the plan has."""

import pytest
from shapely import box

from erosion_control.core.checks.review import review
from erosion_control.core.documents.calculations.appendix import build_appendix
from erosion_control.core.documents.document import PictureLink
from erosion_control.core.documents.report import build_report
from erosion_control.core.documents.result_layers import longest_paths_table
from erosion_control.core.model.grounds import Condition, Ground
from support.in_memory import analysis_of, dem, layer, make_plan, surface

SITE, AROUND = box(0, 0, 200, 200), (-60, -60, 260, 260)


@pytest.fixture(scope="module")
def analysis():
    existing, stripped, proposed = (
        dem(lambda x, y, fall=fall: 900 - fall * x, AROUND, 4) for fall in (0.03, 0.04, 0.05)
    )
    plan = make_plan(
        site=SITE,
        county="Dane",
        soils=layer(box(*AROUND), hydro_group=["C"]),
        land_cover=layer(box(*AROUND), cover=["lawn"]),
        existing=existing,
        proposed=proposed,
        interim_grounds=(Ground("stripped", Condition.EXISTING, surface(stripped, SITE)),),
    )
    return analysis_of(plan)


def test_the_calculations(analysis):
    assert [table.title for table in build_appendix(analysis).summaries[:3]] == [
        "Runoff before construction",
        "Runoff on the stripped ground",
        "Runoff after construction",
    ]


def test_the_report(analysis):
    links = dict.fromkeys(("site", "drainage", "discharge"), PictureLink("map.png", 10, 10))
    html = build_report(review(analysis), {}, {}).html(links, for_print=True)
    headings = ("Drainage after grading", "On the stripped ground, numbered", "Before grading, ")
    assert [html.count(heading) for heading in headings] == [1, 1, 1]


def test_the_layer_of_flow_paths(analysis):
    named = {values["condition"] for _, values in longest_paths_table(analysis).rows}
    assert named == {"existing", "stripped", "proposed"}
