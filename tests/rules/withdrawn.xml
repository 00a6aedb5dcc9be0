<scenario format="1" name="What is heard of a withdrawn unit">
  <team id="player" control="human"/>
  <team id="enemy" control="human"/>
  <terrain id="grass" glyph="."/>
  <map>. . . .</map>
  <var id="by_ally"/>
  <var id="by_itself"/>
  <var id="channels"/>
  <var id="exits"/>
  <var id="readied"/>
  <on event="channel-interrupted"><set var="channels" value="channels + 1"/></on>
  <on event="exited"><set var="exits" value="exits + 1"/></on>
  <on event="ready"><set var="readied" value="readied + 1"/></on>
  <state id="warded">
    <on event="exited"><set var="by_itself" value="by_itself + 1"/></on>
  </state>
  <ability id="ward" aim="self" cooldown="1 turn"><enter state="warded" for="1 turn"/></ability>
  <ability id="drone" aim="self"><channel pulses="3" every="1 turn"><heal amount="1"/></channel></ability>
  <ability id="banish" aim="unit"><withdraw/></ability>
  <unit-type id="monk" abilities="ward drone banish">
    <on event="cast-interrupted"><set var="by_itself" value="by_itself + 1"/></on>
    <on event="cast-interrupted" of="ally"><set var="by_ally" value="by_ally + 1"/></on>
  </unit-type>
  <unit id="ada" type="monk" team="player" at="0,0"/>
  <unit id="cole" type="monk" team="player" at="1,0"/>
  <unit id="bors" type="monk" team="enemy" at="3,0"/>

  <test name="others hear its channel end, and it does not">
    use ada drone
    use cole banish ada
    expect channels == 1 and by_ally == 1 and by_itself == 0
  </test>
  <test name="its timers run out aloud">
    use ada ward
    use cole banish ada
    end
    end
    expect exits == 1 and readied == 1 and by_itself == 0
  </test>
</scenario>
