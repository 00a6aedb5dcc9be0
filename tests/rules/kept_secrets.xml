<scenario format="1" name="Secrets in casts that are under way">
  <include file="../cases/kit.xml"/>
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <stat id="guard" secret="true"/>
  <ability id="plan" aim="self">
    <ask>
      <option id="strike"><wait for="1 turn"/><damage who="orc" amount="7"/></option>
      <option id="feint"><wait for="1 turn"/></option>
    </ask>
  </ability>
  <ability id="doom" aim="self"><targets shape="all" priority="ask"><wait for="1 turn"/><damage amount="7"/></targets></ability>
  <ability id="brew"><let name="base" value="self.guard"/><let name="twice" value="base * 2"/><wait for="1 turn"/><damage amount="twice"/></ability>
  <ability id="probe"><let name="base" value="target.guard"/><ask><option id="go"><damage amount="base"/></option></ask></ability>
  <ability id="stab"><damage amount="1 + target.guard"/></ability>
  <ability id="rest" aim="self"><end-turn/></ability>
  <unit-type id="fencer" extends="soldier" abilities="plan doom brew probe stab rest">
    <on event="before-damage" if="tagged('stab')"><ask chooser="other"><option id="go"/></ask></on>
  </unit-type>
  <map>..</map>
  <unit id="ada" type="fencer" team="player" at="0,0"/>
  <unit id="orc" type="fencer" team="enemy" at="1,0"><stats guard="3"/></unit>

  <test name="an option that has had no effect yet is in no forecast of the other side">
    use ada plan
    choose strike
    end
    odds 100% use orc rest then orc.hp == 20
    use orc rest
    expect orc.hp == 13
  </test>
  <test name="nor is a pick">
    use ada doom
    choose orc
    end
    odds 100% use orc rest then orc.hp == 20
  </test>
  <test name="a local that was worked out from a secret is what each side would make of it">
    end
    use orc brew ada
    end
    odds 100% use ada rest then ada.hp == 20
    use ada rest
    expect ada.hp == 14
  </test>
  <test name="so it tells nothing at a question, and the command can be taken back">
    use ada probe orc
    odds 100% choose go then orc.hp == 20
    undo
  </test>
  <test name="a blow that waits at a question shows its amount, and so cannot">
    use ada stab orc
    reject undo
  </test>
</scenario>
