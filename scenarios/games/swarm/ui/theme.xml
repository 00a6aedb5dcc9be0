<?xml version="1.0" encoding="UTF-8"?>
<!-- Ink on paper in red frames, against a winter night. -->
<theme>
  <face id="regular" file="fonts/lamplight.ttf" pixels="8"/>
  <face id="bold" file="fonts/lamplight-bold.ttf" pixels="8"/>
  <font id="title" size="40"/>
  <font id="heading" size="24"/>
  <font id="number" size="24"/>
  <font id="strong" size="16"/>
  <font id="body" size="17"/> <!-- Shown at 16, but speech, which is a fifth larger, at 24. -->
  <font id="small" size="16"/>
  <font id="tiny" size="16"/>
  <font id="caption" size="16"/>
  <font id="key" size="16"/>

  <frame id="panel" picture="frames/panel.png" border="3" scale="2"/>
  <frame id="tooltip" picture="frames/tooltip.png" border="2" scale="2"/>
  <frame id="button" picture="frames/button.png" border="2 2 3 2" scale="2"/>
  <frame id="button.hover" picture="frames/button-hover.png" border="2 2 3 2" scale="2"/>
  <frame id="button.pressed" picture="frames/button-pressed.png" border="3 2 2 2" scale="2"/>
  <frame id="button.disabled" picture="frames/button-disabled.png" border="2" scale="2"/>
  <frame id="button.selected" picture="frames/button-selected.png" border="2 2 3 2" scale="2"/>
  <frame id="button.primary" picture="frames/button-primary.png" border="2 2 3 2" scale="2"/>
  <frame id="bar" picture="frames/bar.png" border="1" scale="2"/>
  <frame id="bar.fill" picture="frames/bar-fill.png" border="1" scale="2"/>
  <frame id="field" picture="frames/field.png" border="2" scale="2"/>
  <frame id="key" picture="frames/key.png" border="2" scale="2"/>
  <cursor picture="cursor.png" hot-spot="1,1" scale="2"/>

  <title picture="title.sheet" logo="logo.png" menu="left" panel="false"/>
  <credits>
    <line picture="logo.png"/>
    <line phrase="credits.engine" font="heading"/>
    <line phrase="credits.art"/>
    <line/>
    <line phrase="credits.thanks"/>
  </credits>

  <!-- Every blow is announced on the board, so there is little else to tell. -->
  <part id="danger" shown="false"/>
  <part id="slots" shown="false"/>
  <part id="timeline" shown="false"/>
  <part id="log" shown="false"/>
  <part id="players" shown="false"/>
  <part id="badges" shown="false"/>
  <part id="key_caps" shown="false"/>

  <color id="background" value="#2f1d3a"/>
  <color id="panel" value="#f6e4bf"/>
  <color id="edge" value="#d9b384"/>
  <color id="trough" value="#e8cca0"/>
  <color id="tooltip" value="#fbf7f0"/>
  <color id="veil" value="#241528b8"/>
  <color id="halo" value="#fbf7f0"/>
  <color id="chip" value="#fbf7f0"/>
  <color id="text" value="#241528"/>
  <color id="dim" value="#65496e"/>
  <color id="faint" value="#8f7aa0"/>
  <color id="button" value="#fbf7f0"/>
  <color id="primary" value="#ffb860"/>
  <color id="selected" value="#7fd0c8"/>
  <color id="accent" value="#8a2440"/>
  <color id="focus" value="#2f8291"/>
  <color id="good" value="#2a7a4a"/>
  <color id="bad" value="#c02c38"/>
  <color id="warning" value="#b04a2c"/>

  <color id="team.1" value="#f07c28"/>
  <color id="team.2" value="#b8388c"/>
  <color id="team.none" value="#d9b384"/>
  <color id="health.trough" value="#241528"/>
  <color id="health.empty" value="#65496e"/>
  <color id="spent" value="#9c90b4"/>
  <color id="walk" value="#1070ff"/>
  <color id="aim" value="#f0a03c"/>
  <color id="threat" value="#d23c3c"/>
  <color id="peril" value="#ffd45e"/>
  <color id="peril.deadly" value="#ff7a6a"/>
  <color id="damage" value="#d23c3c"/>
</theme>
