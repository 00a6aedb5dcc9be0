<?xml version="1.0" encoding="UTF-8"?>
<!-- Common ground, and the glyphs that stand for it in a <map>. -->
<rules format="1" name="Terrain">
  <terrain id="grass" glyph="." name="Grass" description="Open ground."/>
  <terrain id="road" glyph=":" name="Road" description="Open ground."/>
  <terrain id="floor" glyph="_" name="Flagstones" description="Open ground."/>
  <terrain id="bridge" glyph="=" name="Bridge" description="Open ground."/>
  <terrain id="rubble" glyph="%" name="Rubble" cost="2" description="Takes 2 moves to enter."/>

  <!-- A terrain's modifiers, bans and triggers apply to whoever stands on it. -->
  <terrain id="forest" glyph="T" name="Forest" cost="2"
           description="Takes 2 moves to enter. Whoever is in it takes 1 less from every blow.">
    <modifier stat="damage_taken" add="-1"/>
  </terrain>

  <terrain id="wall" glyph="#" name="Wall" blocks="all" description="Blocks the way and the view."/>
  <terrain id="rock" glyph="^" name="Rock" blocks="all" description="Blocks the way and the view."/>
  <terrain id="pillar" glyph="I" name="Pillar" blocks="all" description="Blocks the way and the view."/>
  <terrain id="hedge" glyph="H" name="Hedge" blocks="move" description="Blocks the way, but not the view."/>

  <!-- Nobody walks into these, but `walk` does not stop a push. -->
  <terrain id="water" glyph="~" name="Deep water" blocks="walk"
           description="Whoever is pushed in is swept away.">
    <on event="moved" if="not has(target, 'flying')"><set stat="hp" value="0"/></on>
  </terrain>
  <terrain id="pit" glyph="O" name="Chasm" blocks="walk" description="Whoever is pushed in is gone.">
    <on event="moved" if="not has(target, 'flying')"><set stat="hp" value="0"/></on>
  </terrain>
</rules>
