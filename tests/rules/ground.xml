<rules format="1">
  <team id="blue" control="human"/>
  <team id="red" control="human"/>
  <team id="props" control="none"/>
  <terrain id="grass" glyph="."/>
  <terrain id="wall" glyph="#" blocks="all"/>
  <terrain id="glass" glyph="=" blocks="move shots"/>
  <terrain id="water" glyph="~" blocks="walk"/>
  <var id="log"/>
  <var id="n"/>
  <unit-type id="dummy"><stats hp="20" move="4" mark="0"/></unit-type>
</rules>
