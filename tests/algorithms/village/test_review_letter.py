"""The letter that answers a submittal."""

import re
import zipfile
from pathlib import Path

import pytest
from lxml import etree
from shapely import box

from support.ground import Pad, level
from support.inputs import NOTHING_NEAR, dem, layer, square
from support.plans import new_plan, put, records
from support.running import refusal, run
from support.village import FIRST, comments, letter, overlay, pile, rule, submittal

FEES = """format = 1
[fees]
name = "Schedule <b>A"
fee_base = 200
fee_per_acre = 50
guarantee_per_acre = 3000
"""


def test_the_letter():
    Path("village.toml").write_text(FEES)
    plan = submittal(piles={"<i>A": pile(20, 40), "B": pile(22, 140)})
    overlay(plan, RECEIVED="2027-03-01")
    rule("waiver", key="stockpile_setback/B")
    rule("condition", text="Double the silt fence along the creek.")
    text, result = letter(plan, 2, RULES="village.toml", REVIEWER="Village engineer")
    # 140,000 sq ft is 3.21 acres.
    for words in (
        "Decision: Approved with conditions",
        "Comment 1. Stockpile <i>A, 105-7(c)(4)d",
        "20.0 ft, against 25 ft or more",
        "Move it 5 ft or more away",
        "105-8(f). Double the silt fence",
        "Waived by Village engineer on 2027-03-01",
        "$360.50",
        "$9,630.00",
        "Schedule <b>A",
        "File reviewed: plan.gpkg",
        *(f"105-8(e)({number})" for number in range(1, 8)),
    ):
        assert words in text
    assert "Comment 2" not in text
    with zipfile.ZipFile(result["EDITABLE"]) as editable:
        assert "Double the silt fence" in re.sub("<.*?>", "", editable.read("content.xml").decode())
        assert any(name.startswith("Pictures/") for name in editable.namelist())
    assert records("review.gpkg", "rounds")[0]["decision"] == "approved_with_conditions"


def test_comments_under_one_rule_share_a_heading_in_the_letter():
    text, _ = letter(submittal(piles=FIRST), 3)
    assert "Comments 1, 2 and 3. Stockpile setbacks, 105-7(c)(4)d" in text
    assert text.count("Stockpile B is 21.0 ft") == 1
    assert all(f"Move it {feet} ft or more away" in text for feet in (3, 4, 5))


def test_the_engineer_decides_and_the_letter_cannot_contradict_itself():
    moved = {name: pile(60, 40 + 100 * n) for n, name in enumerate(FIRST)}
    faulty, clean = submittal("1.gpkg", FIRST), submittal("2.gpkg", moved)
    for plan, decision, words in (
        (faulty, 0, "No decision"),
        (faulty, 1, "comments open (1, 2 and 3)"),
        (clean, 3, "reasons in writing"),
        (clean, 2, "no condition"),
    ):
        assert words in refusal("reviewletter", PLAN=plan, REVIEW="review.gpkg", DECISION=decision)
    assert {row["decision"] for row in records("review.gpkg", "rounds")} == {"none"}
    text, _ = letter(clean, 1)
    assert "resolves comments 1, 2 and 3" in text
    assert "$" not in text


def test_a_new_letter_leaves_an_edited_one_alone():
    Path("letter.odt").write_text("Edited")
    _, result = letter(submittal(), 1, OUTPUT=str(Path("letter.pdf").absolute()))
    assert (Path(result["EDITABLE"]).name, Path("letter.odt").read_text()) == (
        "letter_2.odt",
        "Edited",
    )


@pytest.mark.parametrize(
    ("name", "body", "pictures"),
    [
        ("letter.docx", "word/document.xml", "word/media/"),
        ("letter.odt", "content.xml", "Pictures/"),
    ],
)
def test_the_letter_opens_in_a_word_processor_with_its_map_and_key(name, body, pictures):
    plan, output = submittal(piles={"<i>A": pile(20, 40)}), str(Path(name).absolute())
    result = run("reviewletter", PLAN=plan, REVIEW="review.gpkg", DECISION=3, OUTPUT=output)
    assert result["OUTPUT"] == result["EDITABLE"] == output
    assert [each.name for each in Path().glob("letter*")] == [name]
    with zipfile.ZipFile(output) as package:
        root = etree.fromstring(package.read(body))
        [picture] = (package.read(each) for each in package.namelist() if each.startswith(pictures))
    assert picture.startswith(b"\x89PNG")
    assert "Stockpile <i>A is 20.0 ft" in "".join(root.itertext())
    [key] = root.iter("{*}tbl", "{*}table")
    assert "Stockpile <i>A" in "".join(key.itertext())


def test_no_text_is_lost_wherever_the_pages_break():
    overlay(plan := submittal(piles=FIRST))
    for lines in (0, 8, 16, 24):
        put("review.gpkg", "review_facts", opening="A line\n" * lines)
        assert "File reviewed: plan.gpkg" in letter(plan, 3)[0]


@pytest.mark.parametrize("side_ft", [50, 100])
def test_the_letter_and_the_register_give_the_area_that_is_graded(side_ft):
    """The fill is 100 ft square at its toe, whatever limits are drawn."""
    job = {"SITE": layer(square(140)), "DISTURBANCE": layer(square(side_ft))}
    surfaces = {"EXISTING_DEM": dem(level, 80), "PROPOSED_DEM": dem(Pad(76, 76, 4, 3), 80)}
    plan = new_plan(**NOTHING_NEAR, **job, **surfaces, CONTROLS=[layer()])
    text, _ = letter(plan, 3, REGISTER="register.gpkg")
    area_sqft = float(re.search(r"disturbed area, ([\d,]+) sq ft", text)[1].replace(",", ""))
    assert area_sqft == pytest.approx(10_000, rel=0.01)
    assert ("outside the drawn limits" in text) == (side_ft < 100)
    assert records("register.gpkg", "submittals")[0]["disturbed_acres"] == 0.23
    # Its faces cover 100² - 76² sq ft, at 3:1.
    sqyd = float(re.search(r"slope matting, ([\d,]+) sq yd", text)[1])
    assert sqyd == pytest.approx((100**2 - 76**2) * 10**0.5 / 3 / 9, rel=0.05)
    assert ("slope_matting/site", "open") in comments().values()


def test_a_comment_gives_the_range_of_its_measurement():
    """The ground shows the creek 24 ft wide, so its bank may be 12 ft nearer than its line."""
    ground = dem(lambda x, y: level(x, y) - 0.01 * y - 3 * (abs(x + 20) < 12), (-60, 0, 60, 120))
    small = {"SITE": layer(box(0, 20, 50, 100)), "DISTURBANCE": layer(box(0, 20, 50, 100))}
    text, _ = letter(submittal(piles={"A": pile(20, 40)}, EXISTING_DEM=ground, **small), 3)
    low_ft, high_ft = re.search(r"Measured: ([\d.]+) to ([\d.]+) ft, against 25 ft", text).groups()
    assert 0 < float(low_ft) <= 8
    assert float(high_ft) == 20


def test_the_editable_letter_is_on_us_letter_in_arial():
    _, result = letter(submittal(piles=FIRST), 3)
    with zipfile.ZipFile(result["EDITABLE"]) as editable:
        first = editable.infolist()[0]
        names = ("content.xml", "styles.xml", "META-INF/manifest.xml")
        parts = [etree.fromstring(editable.read(name)) for name in names]

    def values(attribute):
        return {each for part in parts for each in part.xpath(f"//@*[name()='{attribute}']")}

    assert (first.filename, first.compress_type) == ("mimetype", zipfile.ZIP_STORED)
    assert (values("fo:page-width"), values("fo:page-height")) == ({"8.5in"}, {"11in"})
    assert values("fo:font-family") == {"Arial"}
    assert "styles.xml" in values("manifest:full-path")
