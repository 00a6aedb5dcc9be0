<?xml version="1.0" encoding="UTF-8"?>
<!-- Teaches charging, channelling and interrupts. -->
<scenario format="1" name="The singing stones" color="#f4e6ff"
          description="A ring of singers, and a song that must not be finished.">
  <include file="company.xml"/>

  <terrain id="meadow" glyph="." name="Meadow" description="Open ground."/>
  <terrain id="road" glyph=":" name="Road" description="Open ground."/>
  <terrain id="floor" glyph="_" name="Flagstones" description="Open ground."/>
  <terrain id="blossom" glyph="T" name="Cherry trees" sprite="blossom" cost="2"
           description="Takes 2 moves to enter. Whoever is in it takes 1 less from every blow.">
    <modifier stat="damage_taken" add="-1"/>
  </terrain>
  <terrain id="menhir" glyph="^" name="Standing stone" blocks="all" description="Blocks the way and the view."/>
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
           description="Takes nothing at first, then 2, 4 and 6 HP on the turns after. Any hurt breaks it.">
    <channel pulses="4" every="1 turn">
      <if test="index > 0">
        <particles look="frost"/>
        <damage amount="2 * index"/>
      </if>
    </channel>
  </ability>
  <unit-type id="singer" name="Singer" sprite="shaman" tags="choir" ai="idle"
             description="Sings the warmth out of Orrin: 2, then 4, then 6 HP a turn. Any hurt makes it start again.">
    <stats hp="12"/>
    <on event="battle-start"><use ability="song" who="prisoner"/></on>
    <on event="turn-end" if="not has(self, 'chanting')"><use ability="song" who="prisoner"/></on>
  </unit-type>
  <unit-type id="understudy" name="Understudy" extends="singer"><stats hp="7"/></unit-type>
  <unit-type id="cultist" name="Ash guard" caution="0" abilities="strike" description="Here to waste your time.">
    <stats hp="8" move="3" attack="4"/>
  </unit-type>
  <unit-type id="captive" name="Lamplighter" sprite="mage" tags="bound"
             description="Tied to the stone, where neither blades nor bandages reach him.">
    <stats hp="12"/>
    <forbid action="push"/>
    <forbid action="damage" if="not tagged('song')"/>
    <modifier stat="healing" percent="-100"/>
  </unit-type>

  <deploy max="4" required="tomas">
    <cell at="3,3"/><cell at="3,4"/><cell at="2,2"/><cell at="2,4"/>
    <cell at="3,6"/><cell at="2,3"/>
  </deploy>
  <unit id="tomas" name="Tomas" type="deserter" team="player"/>
  <unit id="ada" name="Ada" type="watchwoman" team="player" states="countering"/>
  <unit id="wren" name="Wren" type="poacher" team="player"/>
  <unit id="marl" name="Marl" type="hewer" team="player" if="high_road"/>
  <unit id="nib" name="Nib" type="guide" team="player" if="low_road"/>
  <unit id="bram" name="Bram" type="ferryman" team="player"/>
  <unit id="sela" name="Sela" type="midwife" team="player"/>
  <!-- Not `orrin`, or he would keep a captive's stats once he is free. -->
  <unit id="prisoner" name="Orrin" type="captive" team="player" at="10,4"/>

  <unit id="alto" name="Alto" type="singer" sprite="art/alto.svg" team="enemy" at="7,3"/>
  <unit id="tenor" name="Tenor" type="singer" sprite="art/tenor.svg" team="enemy" at="8,3"/>
  <unit id="bass" name="Bass" type="singer" sprite="art/bass.svg" team="enemy" at="8,6"/>
  <unit id="guard1" type="cultist" team="enemy" at="6,4"/>
  <unit id="guard2" type="cultist" team="enemy" at="6,1"/>
  <unit id="guard3" type="cultist" team="enemy" at="6,6" items="cordial"/>
  <unit id="guard4" type="cultist" team="enemy" at="8,4" if="hard"/>

  <formula id="singers" value="count(u: has(u, 'choir'))"/>
  <formula id="quiet" value="round > 2 and singers == 0"/>
  <win if="quiet" description="The stones are quiet."/>
  <lose if="not prisoner.alive" description="The song is finished, and so is Orrin."/>
  <objective text="Beat the singers: {singers} left" done="quiet" if="round != 2"/>
  <objective text="Beat the singers: {singers} here, and 2 coming" if="round == 2"/>
  <objective text="Keep Orrin alive: hurt a singer to break its song" failed="not prisoner.alive"/>

  <on event="battle-start">
    <sound name="peril"/>
    <camera who="prisoner"/>
    <say who="prisoner">If you are a rescue, do hurry. If you are more singers, I have heard it.</say>
    <say who="tomas">The song bites deeper each turn, but one scratch and they must start again. Give me a run-up and I'll have two at once.</say>
    <say>Walk Tomas up the road and choose Charged dash. Aim it, hold the button until it is ready, and let go. The longer you hold, the harder it hits.</say>
  </on>

  <state id="guard_coming" name="A guard is coming" sprite="arrival" icon="warning"
         description="Arrives here next round. Whoever stands here takes 3, and keeps it out for good.">
    <on event="round-start">
      <if test="target"><call procedure="keep_out"/><else><spawn type="cultist" team="enemy"/></else></if>
      <unmark state="guard_coming"/>
    </on>
  </state>
  <state id="singer_coming" name="A singer is coming" sprite="arrival" icon="warning"
         description="Arrives here next round. Whoever stands here takes 3, and keeps it out for good.">
    <on event="round-start">
      <if test="target"><call procedure="keep_out"/><else><spawn type="understudy" team="enemy"/></else></if>
      <unmark state="singer_coming"/>
    </on>
  </state>
  <on event="round-start" if="round == 1">
    <at x="11" y="1"><mark state="guard_coming"/></at>
    <at x="11" y="6"><mark state="guard_coming"/></at>
  </on>
  <on event="round-start" if="round == 2">
    <if test="hard"><at x="0" y="3"><mark state="guard_coming"/></at></if>
    <at x="8" y="0"><mark state="singer_coming"/></at>
    <at x="8" y="7"><mark state="singer_coming"/></at>
    <say who="tomas">More guards. Never mind them: stay on the singers.</say>
    <say who="prisoner">There is a second verse, I am sorry to say. It comes in from both sides.</say>
  </on>
  <on event="died" if="quiet">
    <say who="prisoner">Thank you. They wanted the last spark I had, and I was saving it.</say>
  </on>

  <test name="a charged dash breaks two songs">
    end
    move tomas 5,3
    use tomas charged_dash 6,3 hold=1s
    expect alto.hp == 7 and not has(alto, 'chanting') and not has(tenor, 'chanting')
    expect has(bass, 'chanting')
  </test>

  <test name="doing nothing loses">
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="holding one cell loses">
    end
    move ada 4,3
    seat player computer idle
    expect outcome == 'lost'
  </test>

  <test name="a way to win">
    seat enemy person
    end
    move tomas 6,3
    use tomas charged_dash 7,3 hold=1000ms
    move wren 3,3
    use wren shoot alto
    move ada 6,3
    use ada strike alto
    move bram 5,4
    use bram strike guard1
    end
      move guard2 6,2
      use guard2 strike ada
      move guard1 7,3
      use guard1 strike ada
      move guard3 6,4
      use guard3 strike bram
      end
    choose hardy
    move tomas 7,2
    use tomas strike guard2
    choose fleet
    move ada 8,4
    use ada strike tenor
    move bram 7,3
    use bram strike tenor
    move bram 8,3
    use wren shoot guard3
    move wren 2,3
    move ada 7,4
    end
      move guard3 7,3
      use guard3 strike bram
      move 11,1 8,1
      move 11,6 11,3
      end
    move wren 3,3
    use wren shoot guard3
    move ada 7,7
    use ada strike 8,7
    move bram 8,5
    use bram shove bass
    choose hardy
    move tomas 7,0
    move tomas 7,1
    use tomas charged_dash 8,1 hold=1000ms
    move tomas 11,0
    move bram 7,5
    end
      move 8,1 10,0
      use 10,0 strike tomas
      move 11,3 11,1
      use 11,1 strike tomas
      end
    move ada 8,7
    use ada strike bass
    use tomas strike 10,0
    move wren 7,3
    use wren shoot bass
    move bram 8,5
    use bram strike bass
    end
      use 11,1 strike tomas
      end
    use wren shoot 8,0
    move tomas 8,1
    use tomas strike 8,0
    expect outcome == 'won'
  </test>
</scenario>
