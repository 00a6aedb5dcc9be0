<scenario format="1" name="charge">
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
<ability id='s'>
<damage amount='1 + 2 * (self.move - self.moves_left)'/>
</ability>
<unit-type id='orc' abilities='s'>
<stats hp='10' move='7' actions='1'/>
</unit-type>
<unit id="a" type="orc" team="enemy" at="0,1"/>
<test name="what the enemy can really do">
end
move a 0,0
move a 0,1
move a 0,0
move a 0,2
move a 1,2
move a 1,1
use a s ada
expect ada.hp == 25
</test>
</scenario>
