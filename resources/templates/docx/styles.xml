<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{# Sizes are in half points, and distances in twentieths of a point. Word is strict about the order of elements. #}
{% macro style(id, name, size, before, after, color="1C2530", bold=false, keep=false, level=none, tab=false) %}
<w:style w:type="paragraph" w:styleId="{{ id }}"{% if name in ("Note", "Table Text", "Table Head") %} w:customStyle="1"{% endif %}><w:name w:val="{{ name }}"/><w:basedOn w:val="Normal"/>{% if keep %}<w:next w:val="Normal"/>{% endif %}<w:qFormat/>
<w:pPr>{% if keep %}<w:keepNext/>{% endif %}{% if tab %}<w:tabs><w:tab w:val="right" w:pos="9360"/></w:tabs>{% endif %}<w:spacing w:before="{{ before }}" w:after="{{ after }}" w:line="240" w:lineRule="auto"/>{% if level is not none %}<w:outlineLvl w:val="{{ level }}"/>{% endif %}</w:pPr>
<w:rPr>{% if bold %}<w:b/>{% endif %}<w:color w:val="{{ color }}"/><w:sz w:val="{{ size }}"/></w:rPr></w:style>
{% endmacro %}
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial" w:cs="Arial"/><w:sz w:val="20"/><w:lang w:val="en-US"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:before="100" w:after="100" w:line="264" w:lineRule="auto"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:widowControl/></w:pPr></w:style>
{{ style("Title", "Title", 40, 0, 60, "17405F", bold=true) }}
{{ style("Subtitle", "Subtitle", 28, 0, 60) }}
{{ style("Heading1", "heading 1", 26, 320, 80, "17405F", bold=true, keep=true, level=0, tab=true) }}
{{ style("Heading2", "heading 2", 21, 220, 80, "17405F", bold=true, keep=true, level=1, tab=true) }}
{{ style("Caption", "caption", 18, 140, 60, bold=true, keep=true) }}
{{ style("Note", "Note", 16, 60, 80, "55616D") }}
{{ style("TableText", "Table Text", 16, 40, 40) }}
{{ style("TableHead", "Table Head", 16, 40, 40, bold=true, keep=true) }}
{{ style("Header", "header", 16, 0, 0, "55616D", tab=true) }}
{{ style("Footer", "footer", 16, 0, 0, "55616D", tab=true) }}
<w:style w:type="table" w:customStyle="1" w:styleId="Ruled"><w:name w:val="Ruled"/><w:tblPr>
<w:tblBorders>{% for side in ("top", "bottom", "insideH") %}<w:{{ side }} w:val="single" w:sz="4" w:space="0" w:color="C5CDD5"/>{% endfor %}</w:tblBorders>
<w:tblCellMar><w:left w:w="70" w:type="dxa"/><w:right w:w="70" w:type="dxa"/></w:tblCellMar>
</w:tblPr></w:style>
</w:styles>
