<scenario format="1" name="plate">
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
<var id='v'/>
<ability id='s'>
<damage amount='3 + v'/>
</ability>
<unit-type id='orc' abilities='s'>
<stats hp='10' move='1' actions='1'/>
</unit-type>
<unit-type id='runner'>
<stats move='1'/>
<on event='moved'>
<set var='v' value='10'/>
</on>
</unit-type>
<unit id="a" type="orc" team="enemy" at="0,1"/>
<unit id='b' type='runner' team='enemy' at='4,2'/>
<test name="what the enemy can really do">
end
move b 4,1
move a 1,1
use a s ada
expect ada.hp == 27
</test>
</scenario>
