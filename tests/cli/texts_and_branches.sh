#!/usr/bin/env bash
# check judges the expressions in texts and in a campaign's branches as it does any other.
source tests/support/cli.sh

fault='division by zero is a fault every time'
while IFS='|' read -r warning elements; do
  battle "$elements" >a.xml
  check 0 "^a.xml:7: warning: in \".*\": $warning" check a.xml
done <<TEXT
$fault|<on event="battle-start"><say>{1/0}</say></on>
$fault|<on event="battle-start"><let name="n" value="2"/><say>{n} and {n/0}</say></on>
$fault|<ability id="a"><popup text="{1/0}"/></ability>
$fault|<ability id="a"><detail text="{1/0}"/></ability>
$fault|<ability id="a" description="{1%0}"/>
$fault|<ability id="a"><ask text="{1/0}"><option id="o"/></ask></ability>
$fault|<ability id="a"><ask><option id="o" name="{1/0}"/></ask></ability>
$fault|<ability id="a"><ask><option id="o" description="{1/0}"/></ask></ability>
$fault|<objective text="{1/0}"/>
'self' is nobody|<on event="battle-start"><say>{self.hp}</say></on>
'self' is nobody|<objective text="{self.hp}"/>
'target' is nobody|<win if="not orc.alive" description="{target}"/>
'self' is nobody|<var id="v" description="{self}"/>
TEXT
battle | sed 's|<scenario|& description="{self}"|' >a.xml
check 0 "^a.xml:1: warning: .*'self' is nobody" check a.xml
battle '<objective text="{orc.hp / ada.hp} {{1/0}"/><on event="damaged"><say>{target} {amount}</say>
  <as who="target"><say>{self}</say></as></on><stat id="hp" description="{self.hp}"/>' >a.xml
check 0 ' 0 errors, 0 warnings' check a.xml

mkdir -p acts/one
battle '<var id="gold"/>' >acts/one/a.xml
# story CONDITION
story() {
  echo "<campaign format='1'><carry vars='gold'/><battle id='a' file='acts/one/a.xml'>
    <next if='$1' to='y'/></battle><ending id='z'/><ending id='y'/></campaign>" >story.xml
}
story '1/0'
check 0 "^story.xml:2: warning: in \"1/0\": $fault" check story.xml
story 'self.alive'
check 0 "^story.xml:2: warning: .*'self' is nobody" check story.xml
story 'ada.alive and 10/gold'
check 0 ' 0 errors, 0 warnings' check story.xml
