<?xml version="1.0" encoding="UTF-8"?>
<!-- Two scribes duel with cards: paper creatures, which come alive on the board, and spells. -->
<rules format="1" name="Sigils">

  <!-- ==================== The cards in play ==================== -->

  <pile id="deck" name="Deck" secret="true" face-down="true"/>
  <pile id="hand" name="Hand" secret="true" lends="true"/>
  <pile id="spent" name="Discards"/>

  <!-- A battle calls this for each team as it starts. -->
  <procedure id="deal" args="owner">
    <shuffle pile="deck" of="owner"/>
    <call procedure="take_cards" args="owner, 4"/>
  </procedure>

  <!-- A hand holds six cards, and a seventh is discarded. -->
  <procedure id="take_cards" args="owner cards">
    <draw of="owner" from="deck" to="hand" count="cards" refill="spent">
      <if test="count(c in pile(owner, 'hand'): true) gt 6"><pass pile="spent"/></if>
    </draw>
  </procedure>

  <!-- A team's `head_start` is the number of rounds in which it has 1 more mana. -->
  <on event="phase-start" if="team(phase)">
    <set stat="mana" of="team(phase)" value="min(9, round + 1 + if(round le team(phase).head_start, 1, 0))"/>
    <call procedure="take_cards" args="team(phase), 1"/>
  </on>

  <!-- The new card is drawn first, so that the old one cannot come straight back. -->
  <ability id="replace" name="Replace" icon="swap" aim="self" cooldown="1 turn"
           requires="any(c in pile(us, 'hand'): true)"
           description="Once a turn, draw a card, and shuffle one that you held into your deck.">
    <items pile="hand" priority="ask" text="Which card goes back into your deck?">
      <draw from="deck" to="hand" refill="spent"/>
      <pass pile="deck"/>
      <shuffle pile="deck"/>
    </items>
  </ability>

  <!-- ==================== The court ==================== -->

  <terrain id="court" glyph="." name="Court" sprite="art/court.svg"/>
  <terrain id="dry_well" name="Dry well" sprite="art/dry_well.svg"/>
  <terrain id="well" glyph="*" name="Well" sprite="art/well.svg"
           description="The first to stop here, or to be summoned here, gains 1 mana for that turn.">
    <on event="stopped"><call procedure="drink"/></on>
    <on event="spawned"><call procedure="drink"/></on>
  </terrain>
  <procedure id="drink">
    <set stat="mana" of="target.team" value="target.team.mana + 1"/>
    <popup text="+1 mana" color="#aad8ff"/>
    <change-terrain to="dry_well"/>
  </procedure>

  <step if="from.x != to.x and from.y != to.y" cost="2"/>

  <!-- ==================== Fighting ==================== -->

  <unit-type id="fighter" abilities="strike">
    <stats move="2" reach="1"/>
    <badge value="self.attack" icon="sword" color="#c48a2c"/>
    <forbid action="move" if="self.actions_left == 0"/>
  </unit-type>

  <!-- Both blows are measured before either falls, so a defender that dies still answers. -->
  <ability id="strike" name="Strike" icon="sword" max-range="self.reach" outlives="true"
           description="Deals {self.attack}. If the enemy can reach this unit, it strikes back at the same moment.">
    <let name="blow" value="self.attack"/>
    <if test="distance(self, target) le target.reach">
      <as who="target" target="self"><damage amount="self.attack"/></as>
    </if>
    <damage amount="blow"/>
  </ability>

  <unit-type id="scribe" name="Scribe" sprite="art/scribe_hat.svg" extends="fighter"
             description="If your scribe falls, you lose the duel.">
    <stats hp="25" attack="2"/>
  </unit-type>

  <!-- ==================== Creatures ==================== -->

  <unit-type id="creature" extends="fighter" tags="creature">
    <on event="spawned" if="not has(self, 'swift')">
      <set stat="moves_left" value="0"/>
      <set stat="actions_left" value="0"/>
    </on>
  </unit-type>

  <!-- A creature's card has the id of its unit type, and is `like` it in looks and stats. -->
  <item id="creature_card" abilities="summon">
    <badge value="item.attack" icon="sword" color="#c48a2c"/>
    <badge value="item.hp" icon="heart" color="#c8453c"/>
  </item>
  <ability id="summon" name="Summon" icon="summon" aim="cell"
           requires="not focus.unit and any(u: u.team == us and distance(u, focus) == 1)"
           description="Unfolds the creature on a free cell next to one of your units.">
    <cost stat="mana" amount="item.price"/>
    <pass pile="spent"/>
    <spawn type="{item.type}"/>
  </ability>

  <item id="moth" like="moth" extends="creature_card"><stats price="1"/></item>
  <unit-type id="moth" name="Moth" sprite="art/moth.svg" extends="creature" description="When it dies, draw a card.">
    <stats attack="1" hp="1"/>
    <on event="died"><call procedure="take_cards" args="self.team, 1"/></on>
  </unit-type>

  <item id="fox" like="fox" extends="creature_card"><stats price="2"/></item>
  <unit-type id="fox" name="Fox" sprite="art/fox.svg" extends="creature" description="Cheap, and sharp at the edges.">
    <stats attack="3" hp="3"/>
  </unit-type>

  <item id="hare" like="hare" extends="creature_card"><stats price="2"/></item>
  <unit-type id="hare" name="Hare" sprite="art/hare.svg" extends="creature" tags="swift"
             description="Moves and strikes as soon as it is summoned.">
    <stats attack="2" hp="2"/>
  </unit-type>

  <item id="crane" like="crane" extends="creature_card"><stats price="3"/></item>
  <unit-type id="crane" name="Crane" sprite="art/crane.svg" extends="creature" description="Moves 5, over any unit.">
    <stats attack="3" hp="4" move="5"/>
    <step through="true"/>
  </unit-type>

  <item id="wasp" like="wasp" extends="creature_card"><stats price="3"/></item>
  <unit-type id="wasp" name="Wasp" sprite="art/wasp.svg" extends="creature" description="Strikes from up to 3 cells away.">
    <stats attack="2" hp="3" reach="3"/>
  </unit-type>

  <item id="tortoise" like="tortoise" extends="creature_card"><stats price="3"/></item>
  <unit-type id="tortoise" name="Tortoise" sprite="art/tortoise.svg" extends="creature" tags="guard"
             description="Enemies next to it cannot move, and can strike only a tortoise.">
    <stats attack="2" hp="5"/>
    <aura state="pinned" affects="enemies"/>
  </unit-type>
  <state id="pinned" name="Pinned" icon="taunt" description="Cannot move, and can strike only a tortoise.">
    <forbid action="move"/>
    <forbid action="use" if="not has(target, 'guard')"/>
  </state>

  <item id="stag" like="stag" extends="creature_card"><stats price="4"/></item>
  <unit-type id="stag" name="Stag" sprite="art/stag.svg" extends="creature"
             description="It and the allies next to it have +1 attack.">
    <stats attack="2" hp="6"/>
    <aura state="heartened" affects="allies"/>
  </unit-type>
  <state id="heartened" name="Heartened" icon="inspired" description="+1 attack, from a stag.">
    <modifier stat="attack" add="1"/>
  </state>

  <item id="bear" like="bear" extends="creature_card"><stats price="5"/></item>
  <unit-type id="bear" name="Bear" sprite="art/bear.svg" extends="creature" description="Folded from the thickest card.">
    <stats attack="6" hp="7"/>
  </unit-type>

  <item id="dragon" like="dragon" extends="creature_card"><stats price="7"/></item>
  <unit-type id="dragon" name="Dragon" sprite="art/dragon.svg" extends="creature"
             description="When summoned, deals 3 to each enemy next to it.">
    <stats attack="7" hp="7"/>
    <on event="spawned">
      <sound name="roar"/>
      <targets shape="area" affects="enemies"><damage amount="3"/></targets>
    </on>
  </unit-type>

  <!-- ==================== Spells ==================== -->

  <!-- A spell's card lends an ability, which pays the mana and discards the card. -->
  <item id="gust" name="Gust" icon="art/gust.svg" abilities="gust" description="Blows any creature up to 2 cells."/>
  <ability id="gust" aim="unit" requires="has(target, 'creature')" sound="wind">
    <cost stat="mana" amount="1"/>
    <pass pile="spent"/>
    <let name="blown" value="target"/>
    <cells shape="area" radius="2" where="not focus.unit" priority="ask" text="Where does it land?">
      <as who="blown"><teleport/></as>
    </cells>
  </ability>

  <item id="ember" name="Ember" icon="art/ember.svg" abilities="ember" description="Deals 3 to an enemy."/>
  <ability id="ember" color="#f9a03a" sound="fire">
    <cost stat="mana" amount="2"/>
    <pass pile="spent"/>
    <damage amount="3"/>
  </ability>

  <item id="crease" name="Crease" icon="art/crease.svg" abilities="crease"
        description="One of your creatures gains 2 attack and 2 health."/>
  <ability id="crease" aim="ally" requires="has(target, 'creature')">
    <cost stat="mana" amount="2"/>
    <pass pile="spent"/>
    <enter state="creased"/>
    <heal amount="2"/>
  </ability>
  <state id="creased" name="Creased" icon="art/crease.svg" max-stacks="99" description="+2 attack and +2 health.">
    <modifier stat="attack" add="2"/>
    <modifier stat="max_hp" add="2"/>
  </state>

  <item id="study" name="Study" icon="art/study.svg" abilities="study" description="Draw two cards."/>
  <ability id="study" aim="self">
    <cost stat="mana" amount="2"/>
    <pass pile="spent"/>
    <call procedure="take_cards" args="us, 2"/>
  </ability>

  <item id="downpour" name="Downpour" icon="art/downpour.svg" abilities="downpour"
        description="Deals 3 to every creature in a square of 3 by 3, yours too."/>
  <ability id="downpour" aim="cell" color="#5aa9f0">
    <cost stat="mana" amount="4"/>
    <pass pile="spent"/>
    <targets shape="area" where="has(target, 'creature')"><damage amount="3"/></targets>
  </ability>

  <item id="crumple" name="Crumple" icon="art/crumple.svg" abilities="crumple"
        description="Destroys an enemy creature."/>
  <ability id="crumple" requires="has(target, 'creature')">
    <cost stat="mana" amount="5"/>
    <pass pile="spent"/>
    <damage amount="target.hp"/>
  </ability>

  <stat id="mana" name="Mana" icon="mana" description="Pays for cards. It is filled each turn, and grows with the rounds up to 9."/>
  <stat id="head_start" shown="false"/>
  <stat id="price" name="Price" icon="mana" shown="false"/>
  <stat id="attack" name="Attack" icon="sword" description="What it deals, when it strikes and when it strikes back."/>
  <stat id="reach" name="Reach" icon="bow" shown="self.reach gt 1" description="How far it strikes, and strikes back."/>
</rules>
