<scenario format="1" >
  <include file="kit.xml"/>
  <map>
    ............
    ............
    ............
  </map>
  <unit-type id="sh" ai="idle">
    <stats hp="50" shield="6"/>
  </unit-type>
  <ability id="hit">
    <if test="target.shield gt 0">
      <set stat="shield" value="target.shield - 3"/>
      <else>
        <damage amount="5"/>
      </else>
    </if>
  </ability>
  <unit-type id="f" abilities="hit">
    <stats hp="20" move="3"/>
  </unit-type>
  <unit id="ada" type="sh" team="player" at="1,1"/>
  <unit id="orc" type="f" team="enemy" at="0,1"/>
  <test name="it wears a shield down">
    end
    end
    end
    end
    end
    end
    end
    end
    end
    end
    expect ada.hp lt 50
  </test>
</scenario>
