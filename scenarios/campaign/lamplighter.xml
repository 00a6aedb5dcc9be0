<?xml version="1.0" encoding="UTF-8"?>
<!-- Orrin, once he has his strength back, and the elements that he brings with him. -->
<rules format="1" name="The lamplighter">
  <include file="company.xml"/>
  <include file="../rules/elements.xml"/>

  <ability id="lampcraft" name="Weave" icon="weave" aim="cell" range="1-3" cast-time="250ms"
           cast-animation="rise" description="Build a spell, or a chain of two. The second starts where the first ends.">
    <spell forms="ball burst" elements="fire ice lightning wind" links="2"/>
  </ability>
  <unit-type id="lamplighter" name="Lamplighter" extends="hero" sprite="mage" abilities="lampcraft"
             description="Gains {if(has(self, 'kindled'), 5, 3)} mana a turn.">
    <stats hp="11" move="3" mana="5" max_mana="5" renown="1"/>
    <on event="turn-start"><set stat="mana" value="self.mana + 3"/></on>
  </unit-type>
</rules>
