"""The narrative: what is known is filled in, what is not is a blank, and nothing is signed."""

import re
import zipfile
from contextlib import chdir
from pathlib import Path

import pytest
from lxml import etree
from shapely import LineString, box

from support.inputs import NOTHING_NEAR, layer
from support.plans import add, copied, new_plan, put
from support.printed import pages_of, text_of
from support.running import refusal, run

W = {"w": "http://schemas.openxmlformats.org/wordprocessingml/2006/main"}


def body_of(result):
    with zipfile.ZipFile(result["OUTPUT"]) as package:
        parts = {name: etree.fromstring(package.read(name)) for name in package.namelist()}
    return parts["word/document.xml"]


def texts(body, path="//w:p"):
    return [
        "".join(each.text or " " for each in found.xpath(".//w:t | .//w:br", namespaces=W))
        for found in body.xpath(path, namespaces=W)
    ]


def blanks(body):
    return texts(body, "//w:r[w:rPr/w:highlight]")


def clauses(body):
    headings = texts(body, "//w:p[starts-with(w:pPr/w:pStyle/@w:val, 'Heading')]")
    return [found[1] for text in headings if (found := re.search(r"105-9(\S+)$", text))]


@pytest.fixture(scope="module")
def template(plugin, tmp_path_factory):
    with chdir(tmp_path_factory.mktemp("narrative")):
        return new_plan(
            SITE=layer(box(0, 0, 330, 264)),
            DISTURBANCE=layer(box(0, 0, 330, 132)),
            STOCKPILES=layer(box(10, 10, 40, 40), name=["A"]),
            **NOTHING_NEAR | {"NONE_PRESENT": [1, 2, 3, 4, 5]},
            HYDROGRAPHY=[layer(LineString([(-10, -99), (-10, 400)]), name=["Mill Creek"])],
        )


@pytest.fixture
def plan(template):
    return copied(template)


def test_each_clause_has_its_facts_or_a_blank(plan):
    result = run("narrative", PLAN=plan)
    body = body_of(result)
    words = " ".join(texts(body))
    assert {f"(b)(3){x}" for x in "abcdefghi"} | {f"(b)(4){x}" for x in "abcdefghijklmn"} < {
        *clauses(body)
    }
    assert "87,120 sq ft (2.00 acres)" in words
    assert "43,560 sq ft (1.00 acre)" in words
    assert "Not met. Stockpile A is 20.0 ft from Mill Creek" in words
    assert "only by signing and sealing" in words
    assert result["BLANKS"] == len(blanks(body)) == words.count("[")
    assert result.warned("blanks")
    printed = text_of(result["PDF"])
    assert printed.count("[") == result["BLANKS"]

    typed = "Water <b>daily</b> & {{ 7 * 7 }}\x0c at the Núñez gate"
    put(plan, "statements", dust=typed)
    add(plan, "checklist", item="standards_dewatering", answer="not_applicable", note="Dry site")
    again = run("narrative", PLAN=plan)
    assert again["BLANKS"] == result["BLANKS"] - 2
    assert {typed.replace("\x0c", ""), "Not applicable: Dry site"} < {*texts(body_of(again))}
    printed = text_of(again["PDF"])
    assert "<b>daily</b>" in printed


def test_a_small_home_gets_the_short_plan():
    lot = layer(box(0, 0, 100, 150))
    body = body_of(run("narrative", PLAN=new_plan(SITE=lot, WHOLE_SITE=True, ONE_TWO_FAMILY=True)))
    assert set(clauses(body)) == {"(a)(2)", "(a)(3)c", "(a)(4)", "(a)(5)"}
    assert {"[name]", "[address]", "[phone]", "[e-mail]"} < {*blanks(body)}


def test_the_ending_chooses_the_format_and_the_plan_is_never_replaced(plan):
    folder, held = Path.cwd(), Path(plan).read_bytes()
    with zipfile.ZipFile(
        run("narrative", PLAN=plan, OUTPUT=str(folder / "n.odt"))["OUTPUT"]
    ) as odt:
        assert b"Mill Creek" in odt.read("content.xml")
    assert pages_of(run("narrative", PLAN=plan, OUTPUT=str(folder / "n.pdf"))["OUTPUT"])
    assert "PLAN" in refusal("narrative", PLAN=str(folder / "n.pdf"))
    assert Path(plan).read_bytes() == held
