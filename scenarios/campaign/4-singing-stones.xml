<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches charging, channelling and interrupts. -->
<scenario format="1" name="The singing stones" description="Three singers, and a song that must not be finished.">
  <include file="company.xml"/>

  <map>
    T T . . . . ^ . . ^ . T
    T . . . . . _ _ _ _ . .
    . . . T . ^ _ _ _ _ ^ .
    : : : : : : _ _ _ _ _ .
    . . . . . . _ _ _ _ _ .
    . . T . . ^ _ _ _ _ ^ .
    T . . . . . _ _ _ _ . .
    T T . . . . ^ . . ^ . T
  </map>

  <ability id="song" name="Cold song" icon="drain" range="6" sight="false" state="chanting" color="#9fe6ff"
           cast-animation="shake"
           description="Takes nothing at first, then 2, 4 and 6 on the turns after. Any hurt breaks it.">
    <channel pulses="4" every="1 turn">
      <if test="index > 0">
        <particles look="frost"/>
        <damage amount="2 * index"/>
      </if>
    </channel>
  </ability>
  <unit-type id="singer" name="Singer" sprite="shaman" ai="idle"
             description="Sings the warmth out of Orrin, more each turn. Any hurt makes it start again.">
    <stats hp="12"/>
    <on event="battle-start"><use ability="song" who="orrin"/></on>
    <on event="turn-end" if="not has(self, 'chanting')"><use ability="song" who="orrin"/></on>
  </unit-type>
  <unit-type id="cultist" name="Ash guard" abilities="strike" description="Here to waste your time.">
    <stats hp="8" move="3" attack="4"/>
  </unit-type>
  <unit-type id="captive" name="Lamplighter" sprite="mage" tags="bound"
             description="Tied to the stone, where neither blades nor bandages reach him.">
    <stats hp="12"/>
    <forbid action="push"/>
    <forbid action="damage" if="not tagged('song')"/>
    <modifier stat="healing" percent="-100"/>
  </unit-type>

  <unit id="ada" name="Ada" type="watchwoman" team="player" at="3,4" states="countering"/>
  <unit id="wren" name="Wren" type="poacher" team="player" at="2,2"/>
  <unit id="bram" name="Bram" type="ferryman" team="player" at="2,4"/>
  <unit id="tomas" name="Tomas" type="deserter" team="player" at="0,3"/>
  <unit id="orrin" name="Orrin" type="captive" team="player" at="10,4"/>

  <unit id="alto" type="singer" team="enemy" at="7,3"/>
  <unit id="tenor" type="singer" team="enemy" at="8,3"/>
  <unit id="bass" type="singer" team="enemy" at="8,6"/>
  <unit id="guard1" type="cultist" team="enemy" at="6,4"/>
  <unit id="guard2" type="cultist" team="enemy" at="6,1"/>
  <unit id="guard3" type="cultist" team="enemy" at="6,6"/>

  <win if="not (alto.alive or tenor.alive or bass.alive)" description="The stones are quiet."/>
  <lose if="not orrin.alive" description="The song is finished, and so is Orrin."/>
  <objective text="Defeat the three singers" done="outcome == 'won'"/>
  <objective text="Keep Orrin alive: hurt a singer to break its song"/>

  <on event="battle-start">
    <at x="3" y="3"><walk who="tomas"/></at>
    <camera who="orrin"/>
    <say who="orrin">If you are a rescue, do hurry. If you are more singers, I have heard it.</say>
    <say who="tomas">The song bites deeper each turn, but one scratch and they must start again. Give me a run-up and I'll have two at once.</say>
    <say>Aim Tomas's charged dash, hold the button until it is ready, and let go. The longer you hold, the harder it hits.</say>
  </on>

  <on event="round-start" if="round == 2">
    <at x="11" y="1"><spawn type="cultist" team="enemy"/></at>
    <at x="11" y="6"><spawn type="cultist" team="enemy"/></at>
    <say who="ada">More guards. Never mind them: stay on the singers.</say>
  </on>
  <on event="died" if="not (alto.alive or tenor.alive or bass.alive)">
    <say who="orrin">Thank you. They wanted the last spark I had, and I was saving it.</say>
  </on>

  <test name="a charged dash breaks two songs">
    move tomas 5,3
    use tomas charged_dash 6,3 hold=1s
    expect alto.hp == 7 and not has(alto, 'chanting') and not has(tenor, 'chanting')
    expect has(bass, 'chanting')
  </test>
  <test name="left alone, the song kills Orrin in two rounds">
    end
    expect orrin.hp == 6
    end
    expect outcome == 'lost'
  </test>

  <test name="a way to win">
    move tomas 5,3
    use tomas charged_dash 6,3 hold=1000ms
    move wren 3,3
    use wren shoot alto
    move ada 6,3
    use ada strike alto
    move bram 5,4
    use bram strike guard1
    end
    move wren 4,3
    use wren shoot guard2
    move ada 8,4
    use ada strike guard1
    use tomas strike tenor
    move bram 7,3
    use bram strike tenor
    end
    move wren 6,4
    use wren shoot bass
    move ada 8,5
    use ada strike bass
    move bram 7,6
    use bram strike bass
    expect outcome == 'won'
  </test>
</scenario>
