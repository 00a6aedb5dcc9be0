<?xml version="1.0" encoding="UTF-8"?>
<!-- Colours are #rgb, #rrggbb or #rrggbbaa. A game changes any of these in a ui/theme.xml of its
     own, which can also give fonts, frames, a cursor, a title screen and credits: see docs/skins.md. -->
<theme>
  <font id="title" size="38" face="bold"/>
  <font id="heading" size="20" face="bold"/>
  <font id="strong" size="15" face="bold"/>
  <font id="body" size="15"/>
  <font id="small" size="13"/>
  <font id="tiny" size="12"/>
  <font id="number" size="24" face="bold"/>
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
  <color id="health.trough" value="#0c0f16"/>
  <color id="health.empty" value="#303b50"/>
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

  <!-- The board. A team with no colour of its own takes these in turn. -->
  <color id="team.1" value="#3d7fe0"/>
  <color id="team.2" value="#dc4b3e"/>
  <color id="team.3" value="#2f9e63"/>
  <color id="team.4" value="#a35fd6"/>
  <color id="team.none" value="#857c6e"/>
  <color id="grid" value="#0000001c"/>
  <color id="grid.slanted" value="#00000034"/>
  <color id="cliff.shadow" value="#0a0c1870"/>
  <color id="cliff.rim" value="#fff6d860"/>
  <!-- These two multiply what is unseen, and the part of a unit that high ground hides. -->
  <color id="fog" value="#6f79a4"/>
  <color id="behind" value="#c8d4ff90"/>
  <color id="fog.edge" value="#0e122870"/>
  <color id="last_seen" value="#ffb4a8"/>
  <color id="chip" value="#0c0f16e6"/>
  <color id="spent" value="#8a8d98"/>
  <color id="listener" value="#787c8c"/>
  <color id="walk" value="#0a55ff"/>
  <color id="aim" value="#ff9a3c"/>
  <color id="threat" value="#ff4438"/>
  <color id="peril" value="#a8362c"/>
  <color id="peril.deadly" value="#e0182d"/>
  <color id="danger" value="#ff2d55"/>
  <color id="channel" value="#c3aaff"/>
  <color id="damage" value="#ffb9a8"/>
  <!-- For terrain that has no sprite. -->
  <color id="terrain.ground" value="#a3b58c"/>
  <color id="terrain.rough" value="#b09c70"/>
  <color id="terrain.hazard" value="#d97b55"/>
  <color id="terrain.gap" value="#5a7fb0"/>
  <color id="terrain.block" value="#9096a3"/>
  <!-- For what stands on an edge. The first three are for terrain that has no colour. -->
  <color id="wall" value="#b4b0a8"/>
  <color id="wall.wood" value="#a8723c"/>
  <color id="wall.curtain" value="#c9c2dc"/>
  <color id="wall.post" value="#6c6a70"/>
  <color id="wall.glass" value="#9fe0ffb8"/>
  <color id="wall.handle" value="#ffd866"/>
  <!-- For a badge that has no colour. -->
  <color id="badge" value="#f4e3b2"/>

  <!-- The parts that a game can do without. -->
  <part id="hint" shown="true"/>
  <part id="danger" shown="true"/>
  <part id="slots" shown="true"/>
  <part id="log" shown="true"/>
  <part id="timeline" shown="true"/>
  <part id="flatten" shown="true"/>
  <part id="players" shown="true"/>
  <part id="threats" shown="true"/>
  <part id="floaters" shown="true"/>
  <part id="spotlight" shown="true"/>
  <part id="banner" shown="true"/>
  <part id="turn_strip" shown="true"/>
  <part id="objectives" shown="true"/>
  <part id="forecast" shown="true"/>
  <part id="terrain_card" shown="true"/>
  <part id="key_caps" shown="true"/>
  <part id="grid" shown="true"/>
  <part id="badges" shown="true"/>
</theme>
