<scenario format="1" name="Each side has its own way to win" judge="all">
  <include file="kit.xml"/>
  <team id="player" control="human"/>
  <team id="red" control="ai"/>
  <team id="blue" control="ai"/>
  <map>.........</map>
  <unit id="ada" type="post" team="player" at="0,0"/>
  <unit id="rex" type="post" team="red" at="1,0"/>
  <unit id="bo" type="wolf" team="blue" at="2,0"/>
  <win team="blue" if="bo.x == 8"/>
  <test name="a third side leaves the fight for its own goal">
    end
    end
    expect result(blue) == 'won' and result(red) == 'lost' and rex.hp == 50
  </test>
</scenario>
