"""A document as Word and OpenDocument files, read back as XML."""

import zipfile
from pathlib import Path

import pytest
from lxml import etree

from erosion_control.core.documents.document import Document, PictureLink
from erosion_control.core.documents.prose import Heading, Strong, TextTable, blank, paragraph
from erosion_control.core.documents.word_processor import RichText, write_office_file

TYPED = "Water <b>daily</b> & {{ 7 * 7 }} at the Núñez gate"
BLOCKS = [
    Heading("Dust", number="1", clause="105-9(b)(4)m"),
    paragraph(Strong("Note."), f"{TYPED}\x00", blank("date")),
    TextTable("Costs", ("Item", ">Amount"), [("Fence", "$4.00"), ("Due", "$4.00")], totals=[1]),
]
NARRATIVE = Document(
    "narrative.html",
    "Plan & <title>",
    "Mill Lane",
    {"heading": "Plan", "project": "Mill Lane", "basis": "Job 7", "blocks": BLOCKS},
)


def parts_of(document, name, links=None, files=None):
    write_office_file(document, Path(name), links or {}, files or {})
    with zipfile.ZipFile(name) as package:
        return {
            part: etree.fromstring(held) if part.endswith((".xml", ".rels")) else held
            for part in package.namelist()
            if (held := package.read(part))
        }


def texts(root, path):
    prefixes = {prefix: uri for prefix, uri in root.nsmap.items() if prefix}
    found = root.xpath(path, namespaces=prefixes)
    return ["".join(each.itertext()).replace("\n", "") for each in found]


def read(css, body):
    return RichText(f"<html><head><style>{css}</style></head><body>{body}</body></html>")


def test_word_gets_real_headings_tables_and_highlights():
    parts = parts_of(NARRATIVE, "plan.DOCX")
    body = parts["word/document.xml"]
    assert f"Note. {TYPED} [date]" in texts(body, "//w:p")
    [heading] = texts(body, "//w:p[w:pPr/w:pStyle/@w:val='Heading1'][w:r/w:tab]")
    assert heading.split() == ["1", "Dust", "105-9(b)(4)m"]
    assert texts(body, "//w:r[w:rPr/w:highlight]") == ["[date]"]
    assert texts(body, "//w:tr[w:trPr/w:tblHeader]/w:tc") == ["Item", "Amount"]
    assert texts(body, "//w:p[w:pPr/w:jc/@w:val='right']") == ["Amount", "$4.00", "$4.00"]
    defined = parts["word/styles.xml"].xpath("//@w:styleId", namespaces=body.nsmap)
    assert set(body.xpath("//w:pStyle/@w:val", namespaces=body.nsmap)) <= set(defined)
    assert "Mill Lane" in texts(parts["word/footer1.xml"], "//w:p")[0]


def test_opendocument_gets_the_same():
    parts = parts_of(NARRATIVE, "plan.odt")
    body = parts["content.xml"]
    assert f"Note. {TYPED} [date]" in texts(body, "//text:p")
    [heading] = texts(body, "//text:h[@text:outline-level=1]")
    assert heading.split() == ["1", "Dust", "105-9(b)(4)m"]
    highlighted = "//style:style[style:text-properties/@fo:background-color]/@style:name"
    assert texts(body, f"//text:span[@text:style-name={highlighted}]") == ["[date]"]
    assert texts(body, "//table:table-header-rows//text:p") == ["Item", "Amount"]
    assert texts(parts["meta.xml"], "//dc:title") == ["Plan & <title>"]
    assert "Mill Lane" in texts(parts["styles.xml"], "//style:footer")[0]


def test_a_picture_keeps_its_shape_and_is_packed_where_its_link_points():
    content = {"heading": "", "name": "", "place": "", "bmps": [], "states": range(4)}
    form = Document("field_form.html", "Form", "", content)
    picture = {"map": PictureLink("map.png", 1360, 680)}, {"map.png": b"pixels"}

    word = parts_of(form, "form.docx", *picture)
    [link] = word["word/document.xml"].xpath("//@*[local-name()='embed']")
    [target] = word["word/_rels/document.xml.rels"].xpath(f"*[@Id='{link}']/@Target")
    assert word[f"word/{target}"] == b"pixels"
    # 680 px at 96 to the inch, in units of 1/914,400 in.
    assert dict(word["word/document.xml"].find(".//{*}extent").attrib) == {
        "cx": "6477000",
        "cy": "3238500",
    }

    writer = parts_of(form, "form.odt", *picture)
    [target] = writer["content.xml"].xpath("//@*[local-name()='href']")
    assert writer[target] == b"pixels"
    assert target in writer["META-INF/manifest.xml"].xpath("//@*")


def test_the_more_specific_rule_wins_and_text_inherits():
    css = "body { color: #112233 } p.a { font-size: 12pt } .a { font-size: 8pt; margin-top: 8px }"
    [block] = read(css, '<p class="a">x <b>y</b></p>').blocks
    assert (block.style.characters.size_pt, block.style.before_pt) == (12, 6)
    assert [(run.text, run.characters.is_bold, run.characters.color) for run in block.runs] == [
        ("x ", False, "112233"),
        ("y", True, "112233"),
    ]


def test_spaces_collapse_as_in_a_browser():
    [block] = read("", "<p>\n a \n <i> b </i> <br> c&nbsp; </p>").blocks
    assert "".join(run.text for run in block.runs) == "a b\nc\N{NO-BREAK SPACE}"


def test_columns_without_a_width_share_the_rest():
    rows = '<tr><td colspan="3">a</td></tr><tr><td width="50%">b</td><td>c</td><td>d</td></tr>'
    [table] = read("", f"<table>{rows}</table>").blocks
    assert table.shares == pytest.approx([0.5, 0.25, 0.25])
    assert [[cell.span for cell in row] for row in table.rows] == [[3], [1, 1, 1]]
