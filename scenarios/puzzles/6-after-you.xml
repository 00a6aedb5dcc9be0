<?xml version="1.0" encoding="UTF-8"?>
<!-- The idea: an announced blow moves with whoever is pushed, and lands on anyone. -->
<scenario format="1" name="After you" icon="slam"
          description="Three ogres have wound up, and none of them will change his mind."
          id="After you #c733a6a0c69f8531">
  <include file="rules/terrain.xml"/>
  <include file="rules/units.xml"/>

  <team id="player" name="Player" control="human"/>
  <team id="enemy" name="Enemy" control="ai"/>
  <team id="things" name="Things" control="none"/>

  <map>
    . . . . . T
    . . . . . .
    . . . . . .
    . . . . . .
    T . . . . .
  </map>

  <ability id="nudge" name="Nudge" icon="shove" sound="swing" description="Pushes an ogre 1 cell. His blow moves with him.">
    <push/>
  </ability>
  <unit-type id="usher" name="Ferryman" sprite="brawler" abilities="nudge"
             description="Can nudge three times, and walk before, between and after.">
    <stats hp="7" move="12" actions="3"/>
  </unit-type>
  <unit-type id="wrecker" name="Ogre" extends="ogre" ai="idle" description="Slams the 2 cells ahead as the next round begins.">
    <stats hp="7"/>
  </unit-type>
  <unit-type id="flour" name="Flour" sprite="barrel" description="Too heavy to push."/>

  <unit id="bram" name="Bram" type="usher" team="player" at="0,0"/>
  <unit id="ogre1" type="wrecker" team="enemy" at="1,1"/>
  <unit id="barrel1" type="flour" team="things" at="2,1"/>
  <unit id="ogre2" type="wrecker" team="enemy" at="4,2"/>
  <unit id="barrel2" type="flour" team="things" at="4,3"/>
  <unit id="ogre3" type="wrecker" team="enemy" at="2,3"/>
  <unit id="barrel3" type="flour" team="things" at="1,3"/>
  <on event="battle-start" priority="1">
    <background><as who="ogre1"><use ability="slam" who="barrel1"/></as></background>
    <background><as who="ogre2"><use ability="slam" who="barrel2"/></as></background>
    <background><as who="ogre3"><use ability="slam" who="barrel3"/></as></background>
  </on>

  <formula id="saved" value="barrel1.alive and barrel2.alive and barrel3.alive"/>
  <win if="round == par and saved and count('enemy') == 1" description="The flour is safe, and the last ogre is very sorry."/>
  <lose if="not saved" description="A barrel is smashed."/>

  <var id="par" name="Par, in rounds" value="2"/>
  <lose if="round == par and count('enemy') > 1" description="The blows have fallen, and too many ogres are standing."/>
  <objective text="Save every barrel, and have two ogres flattened"/>
  <objective text="Par: one turn. The blows fall as round {par} begins"/>

  <on event="battle-start">
    <say who="bram">I can't stop them swinging. I can only change where they're standing when I end my turn.</say>
  </on>

  <test name="two ogres are nudged under the third">
    move bram 1,0
    use bram nudge ogre1
    move bram 5,2
    use bram nudge ogre2
    move bram 2,4
    use bram nudge ogre3
    end
    expect outcome == 'won' and round == par
  </test>
</scenario>
