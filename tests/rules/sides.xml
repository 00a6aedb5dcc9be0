<scenario format="1" name="Sides that go out" judge="all">
  <include file="../cases/kit.xml"/>
  <team id="red" control="human" abilities="slay muster"/>
  <team id="green" control="human" abilities="resign doom"/>
  <team id="lime" control="human" side="green"/>
  <team id="blue" control="human"/>
  <var id="gave_up"/>
  <var id="phases"/>
  <table id="worth" default="-1">
    <!-- A comment may stand between rows. -->
    red;   1   # or after one

    GREEN, 2
  </table>
  <ability id="slay"><damage amount="99"/></ability>
  <ability id="resign" aim="self"><set var="gave_up" value="1"/></ability>
  <ability id="doom" cast-time="1 turn"><damage amount="5"/></ability>
  <ability id="muster" aim="cell"><spawn type="soldier" team="lime" id="late"/></ability>
  <on event="phase-start"><set var="phases" value="phases + 1"/></on>
  <map>
    .....
  </map>
  <unit id="rex" type="soldier" team="red" at="0,0"/>
  <unit id="gus" type="soldier" team="green" at="1,0"/>
  <unit id="liv" type="soldier" team="lime" at="2,0"/>
  <unit id="bo" type="soldier" team="blue" at="3,0"/>
  <lose team="lime" if="gave_up"/>

  <test name="a side lasts while any of its teams has a unit">
    use red slay gus
    expect result(green) == 'playing'
    use red slay liv
    expect result(green) == 'lost' and result(lime) == 'lost' and outcome == 'playing'
  </test>
  <test name="its phase ends at once, later ones only run timers, and newcomers are taken away">
    end
    use green doom rex
    use green resign
    expect phase == 'blue' and not gus and not liv and phases == 3
    end
    use red muster 4,0
    expect not late and not cell(4,0).unit and rex.hp == 20
    end
    expect phase == 'blue' and rex.hp == 15 and phases == 5
  </test>
  <test name="a table is read as people type it, and takes a team">
    expect worth(red) == 1 and worth(gus.team) == 2 and worth(blue) == -1 and worth(cell(0,0).owner) == -1
  </test>
</scenario>
