<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# Distances are in twentieths of a point: letter paper, with margins of an inch. #}
{% set width = 9360 %}
{% set looks = {"blank": '<w:highlight w:val="yellow"/>', "strong": "<w:b/>", "fault": '<w:b/><w:color w:val="B3261E"/>'} %}
{% macro run(text, look="") -%}
<w:r><w:rPr>{{ looks.get(look or kind_of(text), "") | safe }}</w:rPr>{% for line in text.splitlines() %}{% if not loop.first %}<w:br/>{% endif %}<w:t xml:space="preserve">{{ line }}</w:t>{% endfor %}</w:r>
{%- endmacro %}
{% macro paragraph(style, pieces, keep=false, right=false, look="") -%}
<w:p><w:pPr><w:pStyle w:val="{{ style }}"/>{% if keep %}<w:keepNext/>{% endif %}{% if right %}<w:jc w:val="right"/>{% endif %}</w:pPr>{% for text in pieces %}{% if not loop.first %}{{ run(" ") }}{% endif %}{{ run(text, look) }}{% endfor %}</w:p>
{%- endmacro %}
{% macro grid(shares, style="") -%}
<w:tblPr>{% if style %}<w:tblStyle w:val="{{ style }}"/>{% endif %}<w:tblW w:w="{{ width }}" w:type="dxa"/><w:tblLayout w:type="fixed"/></w:tblPr>
<w:tblGrid>{% for share in shares %}<w:gridCol w:w="{{ (share * width) | int }}"/>{% endfor %}</w:tblGrid>
{%- endmacro %}
{% macro cell_width(share) %}<w:tcW w:w="{{ (share * width) | int }}" w:type="dxa"/>{% endmacro %}
{% macro table(each) %}
{% set shares = column_shares(each) %}
<w:tbl>{{ grid(shares, "Ruled") }}
{% if each.header %}
<w:tr><w:trPr><w:cantSplit/><w:tblHeader/></w:trPr>
{% for text in each.header %}
<w:tc><w:tcPr>{{ cell_width(shares[loop.index0]) }}<w:shd w:val="clear" w:color="auto" w:fill="EEF1F4"/><w:vAlign w:val="bottom"/></w:tcPr>{{ paragraph("TableHead", [text.lstrip(">")], right=text.startswith(">")) }}</w:tc>
{% endfor %}
</w:tr>
{% endif %}
{% for row in each.rows %}
{% set keep = loop.length <= 12 and (not loop.last or each.after) %}
{% set look = "strong" if loop.index0 in each.totals else "" %}
<w:tr><w:trPr><w:cantSplit/></w:trPr>
{% for text in row %}
<w:tc><w:tcPr>{{ cell_width(shares[loop.index0]) }}</w:tcPr>{{ paragraph("TableText", [text], keep, each.header and each.header[loop.index0].startswith(">"), look) }}</w:tc>
{% endfor %}
</w:tr>
{% endfor %}
</w:tbl>
{% endmacro %}
{% macro signature(each) %}
{{ paragraph("Normal", [each.statement], keep=true) }}
<w:tbl>{{ grid([0.68, 0.32]) }}
<w:tr><w:trPr><w:cantSplit/></w:trPr>
<w:tc><w:tcPr>{{ cell_width(0.68) }}</w:tcPr>
{% for line in each.lines %}
<w:p><w:pPr><w:tabs><w:tab w:val="left" w:leader="underscore" w:pos="5900"/></w:tabs><w:spacing w:before="360"/></w:pPr>{{ run(line ~ " ") }}<w:r><w:tab/></w:r></w:p>
{% endfor %}
</w:tc>
<w:tc><w:tcPr>{{ cell_width(0.32) }}{% if each.seal %}<w:tcBorders>{% for side in ("top", "left", "bottom", "right") %}<w:{{ side }} w:val="single" w:sz="4" w:space="0" w:color="8A949E"/>{% endfor %}</w:tcBorders>{% endif %}</w:tcPr>{{ paragraph("Note", [" " ~ each.seal]) }}</w:tc>
</w:tr>
</w:tbl>
<w:p/>
{% endmacro %}
<w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="http://schemas.openxmlformats.org/officeDocument/2006/relationships">
<w:body>
{{ paragraph("Title", [document.title]) }}
{{ paragraph("Subtitle", [document.subject]) }}
{{ paragraph("Note", [document.subtitle]) }}
{% for block in document.blocks %}
{% if kind_of(block) == "heading" %}
<w:p><w:pPr><w:pStyle w:val="Heading{{ block.level }}"/></w:pPr>{{ run(block.number ~ "  " ~ block.text) }}{% if block.clause %}<w:r><w:rPr><w:b w:val="0"/><w:color w:val="55616D"/><w:sz w:val="16"/></w:rPr><w:tab/><w:t>{{ block.clause }}</w:t></w:r>{% endif %}</w:p>
{% elif kind_of(block) == "paragraph" %}
{{ paragraph("Note" if block.is_note else "Normal", block.pieces) }}
{% elif kind_of(block) == "signature" %}
{{ signature(block) }}
{% else %}
{% if block.title %}
{{ paragraph("Caption", [block.title]) }}
{% endif %}
{{ table(block) }}
{% for text in block.after %}
{{ paragraph("Note", [text]) }}
{% endfor %}
{% endif %}
{% endfor %}
<w:sectPr>
<w:headerReference w:type="default" r:id="rId3"/><w:footerReference w:type="default" r:id="rId4"/>
<w:pgSz w:w="12240" w:h="15840"/>
<w:pgMar w:top="1440" w:right="1440" w:bottom="1440" w:left="1440" w:header="720" w:footer="720" w:gutter="0"/>
</w:sectPr>
</w:body>
</w:document>
