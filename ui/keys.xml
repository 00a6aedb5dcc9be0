<?xml version="1.0" encoding="UTF-8"?>
<!-- keys: SDL's key names with _ for a space, each after any of Ctrl+ Shift+ Alt+.
     pad: a b x y back start lb rb lt rt ls rs up down left right, and ls_up, rs_left and so on
     for the sticks. The first of each list is the one shown. -->
<keys>
  <bind action="confirm" keys="Return Space Keypad_Enter" pad="a"/>
  <bind action="cancel" keys="Escape" pad="b"/>
  <bind action="up" keys="Up" pad="up ls_up"/>
  <bind action="down" keys="Down" pad="down ls_down"/>
  <bind action="left" keys="Left" pad="left ls_left"/>
  <bind action="right" keys="Right" pad="right ls_right"/>
  <bind action="next" keys="Tab" pad="rb"/>
  <bind action="previous" keys="Shift+Tab" pad="lb"/>
  <bind action="full_screen" keys="F11 Alt+Return"/>

  <!-- In battle -->
  <bind action="move" keys="M"/>
  <bind action="face" keys="F"/>
  <bind action="waypoint" keys="G"/>
  <bind action="next_action" keys="X" pad="x"/>
  <bind action="previous_action" keys="Shift+X"/>
  <bind action="next_item" keys="C"/>
  <bind action="ability_1" keys="1"/>
  <bind action="ability_2" keys="2"/>
  <bind action="ability_3" keys="3"/>
  <bind action="ability_4" keys="4"/>
  <bind action="ability_5" keys="5"/>
  <bind action="ability_6" keys="6"/>
  <bind action="ability_7" keys="7"/>
  <bind action="ability_8" keys="8"/>
  <bind action="ability_9" keys="9"/>
  <bind action="end_turn" keys="E" pad="y"/>
  <bind action="undo" keys="U Z Ctrl+Z" pad="lt"/>
  <bind action="redo" keys="R Y Ctrl+Y Ctrl+Shift+Z" pad="rt"/>
  <bind action="danger" keys="Q" pad="ls"/>
  <bind action="slots" keys="T"/>
  <bind action="flatten" keys="B"/>
  <bind action="hint" keys="H" pad="rs"/>
  <bind action="store" keys="I"/>
  <bind action="piles" keys="K"/>
  <bind action="log" keys="L" pad="back"/>
  <bind action="history" keys="Backspace"/>
  <bind action="menu" keys="F10 P" pad="start"/>
  <bind action="pan_up" keys="W PageUp" pad="rs_up"/>
  <bind action="pan_down" keys="S PageDown" pad="rs_down"/>
  <bind action="pan_left" keys="A" pad="rs_left"/>
  <bind action="pan_right" keys="D" pad="rs_right"/>
  <bind action="zoom_in" keys="+ = Shift+= Keypad_+"/>
  <bind action="zoom_out" keys="- Keypad_-"/>
  <bind action="timeline" keys="V"/>
  <bind action="keys" keys="F1"/>
  <bind action="save" keys="F5 Ctrl+S"/>
  <bind action="load" keys="F9 Ctrl+O"/>

  <!-- For authors, and left out of an exported game -->
  <bind action="inspector" keys="F2" author="true"/>
  <bind action="freeze" keys="F3" author="true"/>
  <bind action="step" keys="F4" author="true"/>
  <bind action="console" keys="F6 `" author="true"/>
  <bind action="capture" keys="F7" author="true"/>
  <bind action="reveal" keys="F8" author="true"/>
  <bind action="reasons" keys="Shift+F2" author="true"/>
</keys>
