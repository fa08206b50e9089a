<?xml version="1.0" encoding="UTF-8" standalone="yes"?>
{% set types = "http://schemas.openxmlformats.org/officeDocument/2006/relationships" %}
<Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">
<Relationship Id="styles" Type="{{ types }}/styles" Target="styles.xml"/>
<Relationship Id="settings" Type="{{ types }}/settings" Target="settings.xml"/>
<Relationship Id="footer" Type="{{ types }}/footer" Target="footer1.xml"/>
{% for name in files %}
<Relationship Id="{{ name }}" Type="{{ types }}/image" Target="media/{{ name }}"/>
{% endfor %}
</Relationships>
