<?xml version="1.0" encoding="UTF-8"?>
{% from "odt/macros.xml" import characters, namespaces, style_id %}
{% set right_tab %}<style:tab-stops><style:tab-stop style:type="right" style:position="{{ document.text_width_in }}in"/></style:tab-stops>{% endset %}
<office:document-styles {{ namespaces() }}>
<office:styles>
<style:default-style style:family="paragraph">
<style:paragraph-properties fo:line-height="105%" fo:keep-together="always" fo:orphans="2" fo:widows="2"/>
<style:text-properties fo:font-family="{{ font }}" fo:font-size="{{ text.characters.size_pt }}pt" fo:color="#{{ text.characters.color }}" fo:language="en" fo:country="US"/>
</style:default-style>
<style:style style:name="Standard" style:family="paragraph"/>
{% for style in text.styles.values() %}
<style:style style:name="{{ style_id(style) }}" style:display-name="{{ style.name }}" style:family="paragraph" style:parent-style-name="Standard"{% if style.outline_level %} style:default-outline-level="{{ style.outline_level }}"{% endif %}>
<style:paragraph-properties fo:margin-top="{{ style.before_pt }}pt" fo:margin-bottom="{{ style.after_pt }}pt" fo:margin-left="{{ style.indent_pt }}pt" fo:text-indent="{{ style.first_line_pt }}pt"
{%- if style.is_heading %} fo:keep-with-next="always"{% endif %}
{%- if style.rule_color %} fo:border-bottom="0.5pt solid #{{ style.rule_color }}"{% endif %}>{{ right_tab if style.is_heading }}</style:paragraph-properties>
{{ characters(style.characters, text.characters) }}
</style:style>
{% endfor %}
<style:style style:name="Footer" style:family="paragraph" style:parent-style-name="Standard">
<style:paragraph-properties>{{ right_tab }}</style:paragraph-properties><style:text-properties fo:font-size="7.5pt" fo:color="#55616D"/>
</style:style>
</office:styles>
<office:automatic-styles>
{# The footer lies inside the bottom margin, so it takes its height from that. #}
<style:page-layout style:name="Letter">
<style:page-layout-properties fo:page-width="8.5in" fo:page-height="11in" style:print-orientation="portrait" fo:margin-top="{{ document.margin_in }}in" fo:margin-bottom="{{ (document.margin_in - 0.25) | round(2) }}in" fo:margin-left="{{ document.margin_in }}in" fo:margin-right="{{ document.margin_in }}in"/>
<style:footer-style><style:header-footer-properties fo:min-height="0.25in" fo:margin-top="0.12in"/></style:footer-style>
</style:page-layout>
</office:automatic-styles>
<office:master-styles>
<style:master-page style:name="Standard" style:page-layout-name="Letter">
<style:footer><text:p text:style-name="Footer">{{ document.footer | truncate(110) }}<text:tab/>Page <text:page-number text:select-page="current">1</text:page-number> of <text:page-count>1</text:page-count></text:p></style:footer>
</style:master-page>
</office:master-styles>
</office:document-styles>
