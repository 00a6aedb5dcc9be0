<scenario format="1" name="What to do with no enemy in reach">
  <include file="kit.xml"/>
  <ability id="blink" aim="cell" range="4"><teleport/></ability>
  <ability id="snap" range="3"><damage amount="4"/></ability>
  <state id="watching"><on event="moved" of="enemy"><use ability="snap"/></on></state>
  <ability id="watch" aim="self"><enter state="watching" for="1 turn"/></ability>
  <unit-type id="imp" extends="wolf" abilities="blink"/>
  <unit-type id="sentry" abilities="watch"><stats hp="20"/></unit-type>
  <map>
    ...~~~...
    #########
    #########
    #########
    #########
    .........
  </map>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="hop" type="imp" team="enemy" at="8,0"/>
  <unit id="bea" type="wolf" team="player" at="0,5"><stats attack="5"/></unit>
  <unit id="eye" type="sentry" team="enemy" at="5,5"/>
  <test name="it teleports over water that it cannot walk around">
    end
    end
    end
    expect ada.hp lt 50
  </test>
  <test name="it goes on watch">
    end
    expect has(eye, 'watching')
  </test>
</scenario>
