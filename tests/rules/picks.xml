<scenario format="1" name="Picks">
  <include file="ground.xml"/>
  <state id="wet"/>
  <ability id="cone" aim="direction">
    <cells shape="cone" range="2"><set var="n" value="n + 1"/></cells>
  </ability>
  <ability id="ring" aim="direction">
    <cells shape="cone" range="1" angle="360"><set var="n" value="n + 1"/></cells>
  </ability>
  <ability id="beam" aim="cell" range="9" sight="no">
    <cells shape="line" range="9"><set var="n" value="n + 1"/></cells>
  </ability>
  <ability id="order" aim="cell" range="9">
    <targets shape="area" radius="9" sight="no" affects="enemies"><set var="log" value="log * 10 + target.mark"/></targets>
  </ability>
  <ability id="nearest" aim="cell" range="9">
    <targets shape="area" radius="9" sight="no" affects="enemies" priority="nearest-to-self" max="2">
      <set var="log" value="log * 10 + target.mark"/>
    </targets>
  </ability>
  <ability id="seen" aim="self">
    <targets shape="area" radius="9" affects="others"><damage amount="1"/></targets>
  </ability>
  <ability id="twice" aim="unit" range="9">
    <targets shape="area" radius="2" where="target.mark ge 2"><push distance="-1"/></targets>
    <targets shape="inherit"><damage amount="3"/></targets>
  </ability>
  <ability id="chain" range="9">
    <damage amount="4"/>
    <if test="true">
      <repeat times="3">
        <targets shape="area" radius="2" affects="enemies" hit-log="skip" max="1" follow="true"><damage amount="3 - index"/></targets>
      </repeat>
    </if>
  </ability>
  <ability id="forget" range="9">
    <damage amount="1"/>
    <targets hit-log="skip"><damage amount="2"/></targets>
    <targets hit-log="reset"><damage amount="4"/></targets>
  </ability>
  <ability id="martyr" aim="self">
    <targets shape="area" radius="3"><damage amount="20"/></targets>
    <set var="n" value="1"/>
  </ability>
  <ability id="scatter" aim="cell" range="9">
    <targets shape="area" radius="1"><push from="focus"/></targets>
  </ability>
  <ability id="flood" aim="cell" range="9">
    <cells shape="connected" through="terrain(focus.x, focus.y) == 'water' or has(target, 'wet')"><set var="n" value="n + 1"/><damage amount="1"/></cells>
  </ability>
  <ability id="lottery" aim="self">
    <targets shape="area" radius="9" sight="no" affects="enemies" priority="random" max="3"><damage amount="1"/></targets>
  </ability>
  <unit-type id="hero" extends="dummy" abilities="cone ring beam order nearest seen twice chain forget martyr scatter flood lottery"/>
  <map>
    .......
    .......
    .....=.
    .#..~~.
    .......
  </map>
  <unit id="ada" type="hero" team="blue" at="1,2"/>
  <unit id="friend" type="dummy" team="blue" at="6,0"/>
  <unit id="a" type="dummy" team="red" at="3,1"><stats mark="1"/></unit>
  <unit id="b" type="dummy" team="red" at="3,3" states="wet"><stats mark="2"/></unit>
  <unit id="c" type="dummy" team="red" at="4,2"><stats mark="3"/></unit>
  <unit id="d" type="dummy" team="red" at="1,4"><stats mark="4"/></unit>

  <test name="a cone includes its edges and not its origin">
    use ada cone 2,2
    expect n == 4
  </test>
  <test name="a cone reaches a wall that it sees">
    use ada ring 2,2
    expect n == 4
  </test>
  <test name="a line goes on past the aim and ends before a shots blocker">
    use ada beam 2,2
    expect n == 3
  </test>
  <test name="ties go top row first and then leftmost">
    use ada order 3,2
    expect log == 1324
  </test>
  <test name="max keeps the first by priority">
    use ada nearest 4,2
    expect log == 41
  </test>
  <test name="an area reaches only what its centre sees">
    use ada seen
    expect a.hp == 19 and d.hp == 20 and ada.hp == 20
  </test>
  <test name="inherit keeps the units, wherever they went">
    use ada twice a
    expect b.x == 2 and c.x == 3 and b.hp == 17 and c.hp == 17 and a.hp == 20
  </test>
  <test name="follow works at any depth">
    use ada chain a
    expect a.hp == 16 and c.hp == 17 and b.hp == 18 and d.hp == 20
  </test>
  <test name="the hit log is skipped and reset">
    use ada forget a
    expect a.hp == 15
  </test>
  <test name="a blast that kills its caster still hits the rest, and then stops">
    use ada martyr
    expect not ada.alive and not a.alive and not c.alive and n == 0
  </test>
  <test name="a push from the focus scatters">
    use ada scatter 3,2
    expect a.y == 0 and b.y == 4 and c.x == 4
  </test>
  <test name="a connected shape spreads through what conducts">
    use ada flood 4,3
    expect n == 3 and b.hp == 19 and c.hp == 20
  </test>
  <test name="a connected shape that starts on dry ground stays there">
    use ada flood 4,2
    expect n == 1 and c.hp == 19 and b.hp == 20
  </test>
  <test name="a random pick takes each at most once">
    use ada lottery
    expect a.hp + b.hp + c.hp + d.hp == 77 and min(a.hp, b.hp, c.hp, d.hp) == 19
  </test>
</scenario>
