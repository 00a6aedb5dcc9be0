<campaign format="1" name="Two roads">
  <carry stats="xp" items="true" units="all"/>
  <choice id="mode" name="How hard?">
    <option id="fair" name="Fair"/>
    <option id="hard" name="Hard">One more hound.<set var="hard" value="1"/></option>
  </choice>
  <battle id="field" file="field.xml" at="10,50"/>
  <choice id="fork" name="The fork" at="40,50">
    The road parts.
    <option id="high" name="The high road" to="muster">It is watched.</option>
    <option id="low" name="The low road" to="home"/>
  </choice>
  <battle id="muster" file="muster.xml" at="65,20"/>
  <ending id="home" at="90,50"/>

  <test name="an option leads where it says, and a choice can be made again">
    reject next
    reject next field
    next fair
    use zoe slash grey
    use bors slash turncoat
    next fork
    expect outcome == 'won'
    next low
    back fork
    next high
    expect phase == 'deploy' and not gremlin
  </test>
  <test name="what an option sets reaches a later battle, through one that has no such var">
    next hard
    use zoe slash grey
    use bors slash turncoat
    next
    next high
    expect hard == 1 and gremlin.alive
  </test>
</campaign>
