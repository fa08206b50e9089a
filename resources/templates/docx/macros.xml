{# Word measures distances in twentieths of a point, and text in half points. It is strict about the order of elements. #}
{% macro twips(points) %}{{ (20 * points) | round | int }}{% endmacro %}
{% macro style_id(style) %}{{ style.name | replace(" ", "") }}{% endmacro %}
{% macro border(side, color) %}<w:{{ side }} w:val="single" w:sz="4" w:space="0" w:color="{{ color }}"/>{% endmacro %}
{# Only what differs from `base`, so that the rest follows the style. #}
{% macro characters(own, base) -%}
<w:rPr>
{%- if own.is_bold != base.is_bold %}<w:b w:val="{{ own.is_bold | int }}"/>{% endif %}
{%- if own.is_italic != base.is_italic %}<w:i/>{% endif %}
{%- if own.is_struck != base.is_struck %}<w:strike/>{% endif %}
{%- if own.color != base.color %}<w:color w:val="{{ own.color }}"/>{% endif %}
{%- if own.size_pt != base.size_pt %}<w:sz w:val="{{ (2 * own.size_pt) | int }}"/>{% endif %}
{%- if own.is_highlighted %}<w:highlight w:val="yellow"/>{% endif -%}
</w:rPr>
{%- endmacro %}
