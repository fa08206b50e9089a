<?xml version="1.0" encoding="UTF-8"?>
{% from "odt/macros.xml" import characters, namespaces, style_id %}
{# OpenDocument has no formatting in place: each look is an automatic style, listed above the body. #}
{% set automatic = {} %}
{% macro styled(family, properties, parent="") %}{{ automatic.setdefault((family, properties, parent), "A" ~ automatic | length) }}{% endmacro %}
{% macro paragraph(each, keeps_with_next=false) %}
{% set placing -%}
{% if each.align != "left" %} fo:text-align="{{ each.align }}"{% endif %}{% if each.starts_page %} fo:break-before="page"{% endif %}{% if keeps_with_next %} fo:keep-with-next="always"{% endif %}
{%- endset %}
{% set properties %}<style:paragraph-properties{{ placing }}/>{% endset %}
{% set tag = "text:h" if each.style.outline_level else "text:p" %}
<{{ tag }} text:style-name="{{ styled('paragraph', properties, style_id(each.style)) if placing else style_id(each.style) }}"{% if each.style.outline_level %} text:outline-level="{{ each.style.outline_level }}"{% endif %}>
{%- for run in each.runs %}
{%- if run | kind == "picturerun" -%}
<draw:frame draw:name="Picture {{ run.number }}" text:anchor-type="as-char" svg:width="{{ run.width_pt }}pt" svg:height="{{ run.height_pt }}pt"><draw:image xlink:href="Pictures/{{ run.url }}" xlink:type="simple" xlink:show="embed" xlink:actuate="onLoad"/><svg:desc>{{ run.description }}</svg:desc></draw:frame>
{%- elif run.text == "\n" %}<text:line-break/>
{%- elif run.text == "\t" %}<text:tab/>
{%- elif run.characters == each.style.characters %}{{ run.text }}
{%- else %}<text:span text:style-name="{{ styled('text', characters(run.characters, each.style.characters)) }}">{{ run.text }}</text:span>
{%- endif %}
{%- endfor %}</{{ tag }}>
{% endmacro %}
{% macro row(cells, padding_pt, is_header) %}
{% set properties %}<style:table-row-properties fo:keep-together="always"/>{% endset %}
<table:table-row table:style-name="{{ styled('table-row', properties) }}">
{% for cell in cells %}
{% set properties -%}
<style:table-cell-properties fo:padding="{{ padding_pt }}pt"{% if is_header %} style:vertical-align="bottom"{% endif %}{% if cell.fill_color %} fo:background-color="#{{ cell.fill_color }}"{% endif %}{% for side, color in cell.border_colors.items() %} fo:border-{{ side }}="0.5pt solid #{{ color }}"{% endfor %}/>
{%- endset %}
<table:table-cell table:style-name="{{ styled('table-cell', properties) }}" table:number-columns-spanned="{{ cell.span }}" office:value-type="string">
{% for inner in cell.paragraphs %}{{ paragraph(inner) }}{% endfor %}
</table:table-cell>
{% for _ in range(cell.span - 1) %}<table:covered-table-cell/>{% endfor %}
{% endfor %}
</table:table-row>
{% endmacro %}
{% macro table(each, number) %}
{% set properties %}<style:table-properties style:width="{{ document.text_width_in }}in" table:align="left" table:border-model="collapsing" fo:margin-top="{{ each.before_pt }}pt" fo:margin-bottom="{{ each.after_pt }}pt" style:may-break-between-rows="{{ 'false' if each.is_unbroken else 'true' }}"/>{% endset %}
<table:table table:name="Table{{ number }}" table:style-name="{{ styled('table', properties) }}">
{% for share in each.shares %}
{% set properties %}<style:table-column-properties style:column-width="{{ (share * document.text_width_in) | round(3) }}in"/>{% endset %}
<table:table-column table:style-name="{{ styled('table-column', properties) }}"/>
{% endfor %}
{% for cells in each.rows %}
{% if loop.first and each.has_header %}
<table:table-header-rows>{{ row(cells, each.padding_pt, true) }}</table:table-header-rows>
{% else %}
{{ row(cells, each.padding_pt, false) }}
{% endif %}
{% endfor %}
</table:table>
{% endmacro %}
{% set body %}
{% for block in text.blocks %}
{{ paragraph(block, loop.nextitem | kind == "richtable") if block | kind == "richparagraph" else table(block, loop.index) }}
{% endfor %}
{% endset %}
<office:document-content {{ namespaces() }}>
<office:automatic-styles>
{% for (family, properties, parent), name in automatic.items() %}
<style:style style:name="{{ name }}" style:family="{{ family }}"{% if parent %} style:parent-style-name="{{ parent }}"{% endif %}>{{ properties }}</style:style>
{% endfor %}
</office:automatic-styles>
<office:body><office:text>
{{ body }}
</office:text></office:body>
</office:document-content>
