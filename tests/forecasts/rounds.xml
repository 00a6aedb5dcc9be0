<scenario format="1" name="Long exchanges">
  <terrain id="grass" glyph="."/>
  <map>
    ................
    ................
    ................
    ................
    ................
    ................
    ................
    ................
  </map>
  <procedure id="blow" args="a d">
    <let name="roll" value="1d100"/>
    <let name="luck" value="1d100"/>
    <as who="a" target="d">
      <if test="roll le self.accuracy">
        <damage amount="self.attack * if(luck le self.critical, 3, 1)"/>
        <else><popup text="Miss"/></else>
      </if>
    </as>
  </procedure>
  <procedure id="averaged_blow" args="a d">
    <as who="a" target="d">
      <if test="(1d100 + 1d100) / 2 le self.accuracy">
        <damage amount="self.attack * if(1d100 le self.critical, 3, 1)"/>
      </if>
    </as>
  </procedure>
  <procedure id="swing" args="a d">
    <as who="a" target="d"><if test="1d100 le self.accuracy"><damage amount="self.attack"/></if></as>
  </procedure>

  <ability id="four_blows">
    <repeat times="2">
      <call procedure="blow" args="self, target"/>
      <call procedure="blow" args="target, self"/>
    </repeat>
  </ability>
  <ability id="four_averaged_blows">
    <repeat times="2">
      <call procedure="averaged_blow" args="self, target"/>
      <call procedure="averaged_blow" args="target, self"/>
    </repeat>
  </ability>
  <ability id="five_against_four">
    <repeat times="5">
      <call procedure="swing" args="self, target"/>
      <if test="index lt 4"><call procedure="swing" args="target, self"/></if>
    </repeat>
  </ability>
  <unit-type id="fighter" abilities="four_blows four_averaged_blows five_against_four"/>
  <unit id="ada" type="fighter" team="player" at="0,0">
    <stats hp="60" attack="5" accuracy="80" critical="10"/>
  </unit>
  <unit id="orc" type="fighter" team="enemy" at="1,0">
    <stats hp="60" attack="7" accuracy="60" critical="5"/>
  </unit>

  <test name="each is exact">
    # 0.08 squared; and 0.2 squared times 0.4 squared.
    odds 0.640000% use ada four_blows orc then orc.hp == 30
    odds 0.640000% use ada four_blows orc then orc.hp == 60 and ada.hp == 60
    # 780 of the 10,000 pairs of rolls miss, by coming to more than 161.
    odds 0.6084% use ada four_averaged_blows orc then orc.hp == 60
    # 0.8 to the fifth times 0.6 to the fourth.
    odds 4.24673% use ada five_against_four orc then orc.hp == 35 and ada.hp == 32
  </test>
</scenario>
