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
</keys>
