<scenario format="1" name="shove">
<team id="player" control="human"/>
<team id="enemy" control="human"/>
<terrain id="g" glyph="."/>
<map>.......</map>
<unit-type id="post">
<stats hp="40" move="0"/>
</unit-type>
<unit id="ada" type="post" team="player" at="3,0"/>
<ability id="p">
<push/>
</ability>
<ability id="s">
<damage amount="40"/>
</ability>
<unit-type id="pusher" abilities="p"/>
<unit-type id="orc" abilities="s"/>
<unit id="a" type="pusher" team="enemy" at="2,0"/>
<unit id="b" type="orc" team="enemy" at="5,0"/>
<test name="what the enemy can really do">
end
use a p ada
use b s ada
expect not ada.alive
</test>
</scenario>
