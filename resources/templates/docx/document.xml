<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% from "docx/macros.xml" import border, characters, style_id, twips %}
{% set width_pt = 72 * document.text_width_in %}
{% macro picture(run) -%}
{# In English Metric Units, 12,700 to the point. #}
{% set size %}cx="{{ (12700 * run.width_pt) | int }}" cy="{{ (12700 * run.height_pt) | int }}"{% endset %}
<w:r><w:drawing><wp:inline><wp:extent {{ size }}/><wp:docPr id="{{ run.number }}" name="Picture {{ run.number }}" descr="{{ run.description }}"/>
<a:graphic><a:graphicData uri="http://schemas.openxmlformats.org/drawingml/2006/picture"><pic:pic>
<pic:nvPicPr><pic:cNvPr id="{{ run.number }}" name="{{ run.url }}"/><pic:cNvPicPr/></pic:nvPicPr>
<pic:blipFill><a:blip r:embed="{{ run.url }}"/><a:stretch><a:fillRect/></a:stretch></pic:blipFill>
<pic:spPr><a:xfrm><a:off x="0" y="0"/><a:ext {{ size }}/></a:xfrm><a:prstGeom prst="rect"><a:avLst/></a:prstGeom></pic:spPr>
</pic:pic></a:graphicData></a:graphic></wp:inline></w:drawing></w:r>
{%- endmacro %}
{% macro paragraph(each, keeps_with_next, extra_before_pt=0) %}
<w:p><w:pPr><w:pStyle w:val="{{ style_id(each.style) }}"/>{% if keeps_with_next %}<w:keepNext/>{% endif %}{% if each.starts_page %}<w:pageBreakBefore/>{% endif %}{% if extra_before_pt %}<w:spacing w:before="{{ twips(each.style.before_pt + extra_before_pt) }}"/>{% endif %}{% if each.align != "left" %}<w:jc w:val="{{ each.align }}"/>{% endif %}</w:pPr>
{% for run in each.runs %}
{% if run | kind == "picturerun" %}
{{ picture(run) }}
{% elif run.text == "\n" %}
<w:r><w:br/></w:r>
{% elif run.text == "\t" %}
<w:r><w:tab/></w:r>
{% else %}
<w:r>{{ characters(run.characters, each.style.characters) }}<w:t xml:space="preserve">{{ run.text }}</w:t></w:r>
{% endif %}
{% endfor %}
</w:p>
{% endmacro %}
{% macro table(each) %}
<w:tbl>
<w:tblPr><w:tblW w:w="{{ twips(width_pt) }}" w:type="dxa"/><w:tblLayout w:type="fixed"/><w:tblCellMar>{% for side in ("top", "left", "bottom", "right") %}<w:{{ side }} w:w="{{ twips(each.padding_pt) }}" w:type="dxa"/>{% endfor %}</w:tblCellMar></w:tblPr>
<w:tblGrid>{% for share in each.shares %}<w:gridCol w:w="{{ twips(share * width_pt) }}"/>{% endfor %}</w:tblGrid>
{% for row in each.rows %}
{% set is_header = loop.first and each.has_header %}
{% set keeps_with_next = is_header or (each.is_unbroken and not loop.last) %}
<w:tr><w:trPr><w:cantSplit/>{% if is_header %}<w:tblHeader/>{% endif %}</w:trPr>
{% for cell in row %}
{% set column = row[:loop.index0] | sum("span") %}
<w:tc><w:tcPr><w:tcW w:w="{{ twips(each.shares[column:column + cell.span] | sum * width_pt) }}" w:type="dxa"/>
{% if cell.span > 1 %}<w:gridSpan w:val="{{ cell.span }}"/>{% endif %}
<w:tcBorders>{% for side, color in cell.border_colors.items() %}{{ border(side, color) }}{% endfor %}</w:tcBorders>
{% if cell.fill_color %}<w:shd w:val="clear" w:color="auto" w:fill="{{ cell.fill_color }}"/>{% endif %}
{% if is_header %}<w:vAlign w:val="bottom"/>{% endif %}
</w:tcPr>
{% for inner in cell.paragraphs %}{{ paragraph(inner, keeps_with_next) }}{% endfor %}
</w:tc>
{% endfor %}
</w:tr>
{% endfor %}
</w:tbl>
{% endmacro %}
{# Word joins tables that touch, and wants a paragraph after the last. #}
{% macro gap(points) %}<w:p><w:pPr><w:spacing w:line="{{ twips(points + 1) }}" w:lineRule="exact"/></w:pPr></w:p>{% endmacro %}
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships" xmlns:wp="http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing" xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main" xmlns:pic="http://schemas.openxmlformats.org/drawingml/2006/picture">
<w:body>
{% for block in text.blocks %}
{% if block | kind == "richparagraph" %}
{# A table has no margins of its own. #}
{{ paragraph(block, loop.nextitem | kind == "richtable", loop.previtem.after_pt if loop.previtem | kind == "richtable" else 0) }}
{% else %}
{{ table(block) }}
{% if loop.last %}{{ gap(0) }}{% elif loop.nextitem | kind == "richtable" %}{{ gap(loop.nextitem.before_pt) }}{% endif %}
{% endif %}
{% endfor %}
{% set margin = twips(72 * document.margin_in) %}
<w:sectPr>
<w:footerReference w:type="default" r:id="footer"/>
<w:pgSz w:w="12240" w:h="15840"/>
<w:pgMar w:top="{{ margin }}" w:right="{{ margin }}" w:bottom="{{ margin }}" w:left="{{ margin }}" w:header="432" w:footer="{{ twips(72 * document.margin_in - 18) }}" w:gutter="0"/>
</w:sectPr>
</w:body>
</w:document>
