"""What the sheets show and say, as data, before QGIS lays them out."""

from enum import Enum
from pathlib import Path

import pytest
from shapely import LineString, box

from erosion_control.core.documents.sheets.columns import BlockBuilder, flow_blocks
from erosion_control.core.documents.sheets.items import Lettering, TableItem, TextItem
from erosion_control.core.documents.sheets.sheet_set import draft_sheets
from erosion_control.core.model.layers import LAYER_TITLES, LAYERS, LayerParameter, LayerSpec
from erosion_control.core.model.paperwork import Paperwork
from erosion_control.core.model.pens import pens
from erosion_control.core.model.plan import Feature, Submittal
from erosion_control.core.model.roles import LINE, FeatureKind
from erosion_control.core.model.sheet_options import MapSeries, Rect, SheetOptions
from erosion_control.core.progress import Progress
from support.in_memory import analysis_of, dem, layer, make_plan

SITE = box(0, 0, 200, 200)
LETTERING = Lettering(lambda text, is_bold: 0.7 * len(text))
NewRole = Enum("NewRole", {"EASEMENTS": "easements"})


def drafted(plan, series):
    """Returns the labels on one map, and all the text beside it."""
    analysis, options = analysis_of(plan), SheetOptions(series=frozenset([series]))
    submittal = Submittal(Path("plan.gpkg"), plan, Paperwork(), analysis.rules, False)
    sheets = draft_sheets(submittal, analysis, options, LETTERING, Progress())
    items = [item for sheet in sheets.sheets for item in sheet.items]
    texts = [item for item in items if isinstance(item, TextItem)]
    texts += [c for item in items if isinstance(item, TableItem) for r in item.rows for c in r]
    [(_, composed)] = sheets.lettered
    labels = [" ".join(label.lines) for label in composed.labels]
    return labels, " ".join(line for text in texts for line in text.lines).replace("\xa0", " ")


@pytest.mark.parametrize(
    ("series", "is_design", "is_shown"),
    [
        (MapSeries.EXISTING, False, True),
        (MapSeries.EXISTING, True, False),
        (MapSeries.PROPOSED, True, True),
    ],
)
def test_a_layer_that_is_only_declared_is_drawn_labelled_and_in_the_legend(
    monkeypatch, request, series, is_design, is_shown
):
    role, line = NewRole.EASEMENTS, LineString([(20, 100), (180, 100)])
    spec = LayerSpec(role, "Easements", (LINE,), LayerParameter(""), is_design=is_design)
    monkeypatch.setitem(LAYERS, role, spec)
    monkeypatch.setitem(LAYER_TITLES, spec.key, spec.title)
    pens.cache_clear()
    request.addfinalizer(pens.cache_clear)
    easement = Feature("1", role, FeatureKind.OTHER, line, "Sewer strip")
    labels, beside = drafted(make_plan(site=SITE).with_features([easement]), series)
    assert ("Sewer strip" in labels, "Easements" in beside) == (is_shown, is_shown)


def test_the_existing_map_says_nothing_of_proposed_cover():
    covers = layer(SITE, SITE, cover=["cropland", "lawn"], status=["existing", "proposed"])
    ground = dem(lambda x, y: 900 - 0.03 * x, (-60, -60, 260, 260), 4)
    plan = make_plan(site=SITE, land_cover=covers, existing=ground)
    labels, beside = drafted(plan, MapSeries.EXISTING)
    assert "% cropland" in beside
    assert "lawn" not in " ".join([*labels, beside]).lower()


@pytest.mark.parametrize(("title", "continued"), [("Notes", "Notes, continued"), ("", "")])
def test_only_a_titled_note_is_headed_as_continued(title, continued):
    block = BlockBuilder(LETTERING, 4).paragraphs(title, ["A line."] * 30)
    _, [rest] = flow_blocks([block], [Rect(0, 0, 4.3, 3)])
    assert rest.title == continued
