{% macro namespaces() -%}
office:version="1.2" xmlns:xlink="http://www.w3.org/1999/xlink" xmlns:dc="http://purl.org/dc/elements/1.1/"
{% for prefix in ("office", "style", "text", "table") %} xmlns:{{ prefix }}="urn:oasis:names:tc:opendocument:xmlns:{{ prefix }}:1.0"{% endfor %}
{% for prefix, name in (("draw", "drawing"), ("fo", "xsl-fo-compatible"), ("svg", "svg-compatible")) %} xmlns:{{ prefix }}="urn:oasis:names:tc:opendocument:xmlns:{{ name }}:1.0"{% endfor %}
{%- endmacro %}
{% macro style_id(style) %}{{ style.name | replace(" ", "_20_") }}{% endmacro %}
{# Only what differs from `base`, so that the rest follows the style. #}
{% macro characters(own, base) -%}
<style:text-properties
{%- if own.size_pt != base.size_pt %} fo:font-size="{{ own.size_pt }}pt"{% endif %}
{%- if own.color != base.color %} fo:color="#{{ own.color }}"{% endif %}
{%- if own.is_bold != base.is_bold %} fo:font-weight="{{ 'bold' if own.is_bold else 'normal' }}"{% endif %}
{%- if own.is_italic != base.is_italic %} fo:font-style="italic"{% endif %}
{%- if own.is_struck != base.is_struck %} style:text-line-through-style="solid"{% endif %}
{%- if own.is_highlighted %} fo:background-color="#FFF200"{% endif %}/>
{%- endmacro %}
