<scenario format="1" name="grenade">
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
<ability id='s' aim='cell' range='3'>
<targets shape='area' radius='1' affects='enemies'>
<damage amount='2 + distance(self,target)'/>
</targets>
</ability>
<unit-type id='orc' abilities='s'>
<stats hp='10' move='1' actions='1'/>
</unit-type>
<unit id='a' type='orc' team='enemy' at='0,0'/>
<test name="what the enemy can really do">
end
use a s 1,1
expect ada.hp == 35
</test>
</scenario>
