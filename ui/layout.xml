<?xml version="1.0" encoding="UTF-8"?>
<!-- Lengths are pixels of a window of the size below, and grow and shrink with the real one.
     An id that ends in "ms" is a time. -->
<layout>
  <size id="window.width" value="1280"/>
  <size id="window.height" value="720"/>
  <!-- In a small page lengths do not shrink until the room is down to this. -->
  <size id="handheld.width" value="985"/>
  <size id="handheld.height" value="480"/>
  <size id="touch.back.width" value="72"/>
  <size id="touch.back.height" value="64"/>

  <size id="radius" value="7"/>
  <size id="padding" value="10"/>
  <size id="gap" value="6"/>
  <size id="row" value="40"/>
  <size id="icon" value="24"/>
  <size id="tooltip.width" value="320"/>
  <size id="dialog.width" value="360"/>

  <!-- The battle screen -->
  <size id="top_bar.height" value="44"/>
  <size id="turn_strip.height" value="52"/>
  <size id="turn_strip.label" value="52"/>
  <size id="deployment.count" value="140"/>
  <size id="sidebar.width" value="276"/>
  <size id="action_bar.height" value="68"/>
  <size id="action.width" value="186"/>
  <size id="action.narrowest" value="128"/>
  <size id="action.least" value="76"/>
  <size id="team_bar.height" value="58"/>
  <size id="purse.width" value="80"/>
  <!-- A hand is never taller than a sixth of the window. -->
  <size id="hand.height" value="108"/>
  <size id="card.width" value="92"/>
  <size id="card.least" value="70"/>
  <size id="card.ability" value="78"/>
  <size id="pile.width" value="56"/>
  <size id="menu.column" value="270"/>
  <size id="portrait.size" value="48"/>
  <size id="chart.height" value="52"/>
  <size id="chart.label" value="38"/>
  <size id="question.width" value="340"/>
  <size id="store.width" value="700"/>
  <size id="log.lines" value="9"/>
  <size id="log.width" value="900"/>
  <size id="log.height" value="580"/>
  <size id="floater.rise" value="64"/>
  <size id="pan_step" value="200"/>

  <size id="dialogue.speaker" value="140"/>
  <size id="dialogue.portrait" value="440"/>
  <size id="dialogue.width" value="1100"/>
  <size id="dialogue.rows" value="3"/>
  <size id="inspector.width" value="370"/>
  <size id="console.height" value="250"/>

  <!-- The screens round about it -->
  <size id="title.width" value="340"/>
  <size id="page.width" value="980"/>
  <size id="page.height" value="580"/>
  <size id="story.width" value="560"/>
  <size id="roster.column" value="290"/>
  <size id="results.side" value="300"/>
  <size id="settings.width" value="540"/>
  <size id="seating.width" value="660"/>
  <size id="saves.width" value="1120"/>
  <size id="saves.button" value="104"/>
  <size id="keys.width" value="1100"/>
  <size id="problem.width" value="670"/>
  <size id="back.width" value="150"/>

  <!-- A map opens whole if its cells can be between the two "fit" sizes, and else at the usual one. -->
  <size id="cell.smallest_fit" value="32"/>
  <size id="cell.largest_fit" value="96"/>
  <size id="cell.usual" value="52"/>
  <size id="cell.smallest" value="16"/>
  <size id="cell.smallest_preview" value="3"/>
  <size id="cell.largest" value="140"/>

  <!-- Pace. A beat is the time that a blow is given before the next action begins. -->
  <size id="beat_ms" value="380"/>
  <size id="wind_up_ms" value="300"/>
  <size id="release_ms" value="300"/>
  <size id="push_ms" value="80"/>
  <size id="hurt_ms" value="260"/>
  <size id="impact_ms" value="90"/>
  <size id="shake_ms" value="300"/>
  <size id="death_ms" value="800"/>
  <size id="fade_ms" value="420"/>
  <size id="floater_ms" value="1000"/>
  <size id="banner_ms" value="950"/>
  <size id="phase_pause_ms" value="800"/>
  <size id="turn_pause_ms" value="350"/>
  <size id="camera_pause_ms" value="500"/>
  <size id="toast_ms" value="1600"/>
  <size id="rewind_ms" value="500"/>
</layout>
