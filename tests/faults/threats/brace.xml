<scenario format="1" name="brace">
<team id="player" control="human"/>
<team id="enemy" control="human"/>
<terrain id="g" glyph="."/>
<terrain id="wall" glyph="#" blocks="all"/>
<map>
.....
.....
.....</map>
<unit-type id="post">
<stats hp="40" move="0"/>
</unit-type>
<unit id="ada" type="post" team="player" at="2,1"/>
<state id='braced'>
<modifier stat='damage_dealt' add='6'/>
<forbid action='move'/>
</state>
<ability id='brace' aim='self'>
<enter state='braced' for='1 turn'/>
</ability>
<ability id='s'>
<damage amount='3'/>
</ability>
<unit-type id='orc' abilities='s brace'>
<stats hp='10' move='1' actions='2'/>
</unit-type>
<unit id="a" type="orc" team="enemy" at="0,1"/>
<test name="what the enemy can really do">
end
move a 1,1
use a brace
use a s ada
expect ada.hp == 31
</test>
</scenario>
