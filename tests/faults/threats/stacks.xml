<scenario format="1" name="stacks">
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
<state id='bare' max-stacks='5'>
<modifier stat='damage_taken' add='2'/>
</state>
<ability id='s'>
<damage amount='1'/>
<enter state='bare'/>
</ability>
<unit-type id='orc' abilities='s'>
<stats hp='10' move='1' actions='2'/>
</unit-type>
<unit id="a" type="orc" team="enemy" at="0,1"/>
<unit id="b" type="orc" team="enemy" at="4,1"/>
<test name="what the enemy can really do">
end
move a 1,1
move b 3,1
use a s ada
use a s ada
use b s ada
use b s ada
expect ada.hp == 24
</test>
</scenario>
