<?xml version="1.0" encoding="UTF-8"?>
<!-- Colours are #rgb, #rrggbb or #rrggbbaa. A font's face is regular, bold or mono. -->
<theme>
  <font id="title" size="38" face="bold"/>
  <font id="heading" size="20" face="bold"/>
  <font id="strong" size="15" face="bold"/>
  <font id="body" size="15"/>
  <font id="small" size="13"/>
  <font id="caption" size="12" face="bold"/>
  <font id="key" size="11" face="bold"/>
  <font id="mono" size="13" face="mono"/>

  <color id="background" value="#11151d"/>
  <color id="panel" value="#1b2230"/>
  <color id="edge" value="#303b50"/>
  <color id="trough" value="#0c0f16"/>
  <color id="tooltip" value="#0c0f16"/>
  <color id="veil" value="#080a10b8"/>
  <color id="halo" value="#0c0f16"/>
  <color id="text" value="#eef2f8"/>
  <color id="dim" value="#a6b2c6"/>
  <color id="faint" value="#707d94"/>
  <color id="button" value="#2a3447"/>
  <color id="primary" value="#2563b8"/>
  <color id="selected" value="#51452a"/>
  <color id="accent" value="#f4c152"/>
  <color id="focus" value="#ffffff"/>
  <color id="good" value="#6fd67f"/>
  <color id="bad" value="#ff6b5e"/>
  <color id="warning" value="#ffa53d"/>
</theme>
