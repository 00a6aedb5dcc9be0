<scenario format="1" name="trample">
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
<damage amount='1'/>
</ability>
<unit-type id='orc' abilities='s'>
<stats hp='10' move='4' actions='1'/>
<on event='moved'>
<targets shape='area' around='self' radius='1' affects='enemies'>
<damage amount='3'/>
</targets>
</on>
</unit-type>
<unit id="a" type="orc" team="enemy" at="0,1"/>
<test name="what the enemy can really do">
end
move a 1,1
use a s ada
move a 1,0
move a 2,0
expect ada.hp == 33
</test>
</scenario>
