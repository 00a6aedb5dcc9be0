<scenario format="1" name="dice">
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
<if test='1d6 == 2'>
<damage amount='9'/>
</if>
</ability>
<ability id='t'>
<damage amount='1'/>
</ability>
<unit-type id='orc' abilities='s t'>
<stats hp='10' move='1' actions='1'/>
</unit-type>
<unit id="a" type="orc" team="enemy" at="0,1"/>
<test name="what the enemy can really do">
end
odds 16.7% use a s 2,1 then ada.hp == 31
</test>
</scenario>
