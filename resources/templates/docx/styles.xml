<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% from "docx/macros.xml" import border, characters, style_id, twips %}
<w:styles xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">
<w:docDefaults>
<w:rPrDefault><w:rPr><w:rFonts w:ascii="{{ font }}" w:hAnsi="{{ font }}" w:cs="{{ font }}"/><w:color w:val="{{ text.characters.color }}"/><w:sz w:val="{{ (2 * text.characters.size_pt) | int }}"/><w:lang w:val="en-US"/></w:rPr></w:rPrDefault>
<w:pPrDefault><w:pPr><w:spacing w:before="0" w:after="0" w:line="252" w:lineRule="auto"/></w:pPr></w:pPrDefault>
</w:docDefaults>
<w:style w:type="paragraph" w:default="1" w:styleId="Normal"><w:name w:val="Normal"/><w:qFormat/><w:pPr><w:keepLines/><w:widowControl/></w:pPr></w:style>
{% set right_tab %}<w:tabs><w:tab w:val="right" w:pos="{{ twips(72 * document.text_width_in) }}"/></w:tabs>{% endset %}
{% for style in text.styles.values() %}
<w:style w:type="paragraph" w:styleId="{{ style_id(style) }}"><w:name w:val="{{ style.name }}"/><w:basedOn w:val="Normal"/>{% if style.is_heading %}<w:next w:val="{{ 'BodyText' if 'Body Text' in text.styles else 'Normal' }}"/>{% endif %}<w:qFormat/>
<w:pPr>
{% if style.is_heading %}<w:keepNext/>{{ right_tab }}{% endif %}
{% if style.rule_color %}<w:pBdr>{{ border("bottom", style.rule_color) }}</w:pBdr>{% endif %}
<w:spacing w:before="{{ twips(style.before_pt) }}" w:after="{{ twips(style.after_pt) }}"/>
<w:ind w:left="{{ twips(style.indent_pt) }}" w:{{ "hanging" if style.first_line_pt < 0 else "firstLine" }}="{{ twips(style.first_line_pt | abs) }}"/>
{% if style.outline_level %}<w:outlineLvl w:val="{{ style.outline_level - 1 }}"/>{% endif %}
</w:pPr>
{{ characters(style.characters, text.characters) }}
</w:style>
{% endfor %}
<w:style w:type="paragraph" w:styleId="Footer"><w:name w:val="footer"/><w:basedOn w:val="Normal"/><w:pPr>{{ right_tab }}</w:pPr><w:rPr><w:color w:val="55616D"/><w:sz w:val="15"/></w:rPr></w:style>
</w:styles>
