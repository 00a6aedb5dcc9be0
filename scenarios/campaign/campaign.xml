<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="The Borrowed Fire" map="art/valley.svg"
          description="Every hearth in the valley has gone out. Seven battles, by either of two roads, to bring the fire home.">
  <!-- Progress from release 1.0 names these battles' ids, `renown`, `flour` and `varr`, and may hold
       a battle with that release's rules. So keep those names, and use no others in a <next>. -->
  <carry stats="renown level max_hp attack" vars="flour hard high_road low_road" items="true" fallen="return"
         states="fleet sweeping far_sighted skilled heavy_handed parrying stunning slippery kindled"/>

  <choice id="telling" name="How hard a winter?">
    Some tell this story gently, and some with more wolves in it. Either way you can undo any order,
    and heroes who fall are back on their feet for the next battle.
    <option id="gently" name="A fireside tale" to="morning">For a first journey.</option>
    <option id="hard" name="A hard winter" to="morning">
      More foes in every battle, and more who come late.
      <set var="hard" value="1"/>
    </option>
  </choice>

  <battle id="morning" file="1-cold-morning.xml" at="14,84">
    On the first night of winter, every fire in Emberley stood up, shook itself, and left by the
    chimney.

    By morning the village has no bread, no tea and no patience. And there are goblins in the
    firewood.
  </battle>

  <battle id="fold" file="2-the-fold.xml" at="17,55">
    The fire went north, to the old beacon on the mountain. Ada follows it, and Wren follows Ada,
    having been told twice not to.

    With so much warmth in one place the seasons have come loose, and on the moor it is still
    November. At nightfall they meet Sela, who is out looking for a shepherd. So are the wolves.
  </battle>

  <battle id="ferry" file="3-the-ferry.xml" at="39,66">
    There is one ferry over the Ember, and Bram has run it for twenty years without once being on
    time.

    Down here it is a golden morning in harvest. The ferry holds the valley's winter flour, and the
    ogres have come to sink it.
  </battle>

  <choice id="fork" name="Two roads" at="54,62">
    On the far bank it is high summer, and the road divides. Both ways lead to the singing stones,
    and there is time for only one.
    <option id="high" name="The high road" to="quarry">
      Through the slate quarry: cliffs, and a stone foreman with a whetstone. Marl joins you, whose
      pick breaks armor.
      <set var="high_road" value="1"/>
    </option>
    <option id="low" name="The low road" to="fen">
      Through the fen by night: fog, and a witch with a healing charm. Nib joins you, who is quick
      and fights dirty.
      <set var="low_road" value="1"/>
    </option>
  </choice>

  <battle id="quarry" file="4-the-quarry.xml" at="52,36">
    At noon the quarry is as hot as an oven, which makes everyone homesick.

    A woman with a pick is sitting under the only shade. “He's lit the fuse,” says Marl. “Six rounds
    or so, and there won't be a high road. Were you wanting it?”
    <next to="stones"/>
  </battle>

  <battle id="fen" file="4-the-fen.xml" at="77,76">
    The low road turns to planks, and the planks turn to fog. Frogs are singing, in what ought to be
    December.

    Something small falls out of a willow. It is one of the goblins from the firewood.
  </battle>

  <battle id="stones" file="5-singing-stones.xml" at="77,47">
    Where the two roads meet it is a spring evening, and a lancer sits under the blossom with
    his helmet in his lap. His name is Tomas, and until this morning he served the Ash King.

    “They have the old lamplighter up at the stones,” he says. “I was told to guard the path. I
    would rather show it to you.”
  </battle>

  <battle id="gate" file="6-water-gate.xml" at="70,27">
    “His name is Varr,” says Orrin, when his teeth have stopped chattering. “I found him in a
    snowdrift when he was six, and taught him to keep the lamps. I taught him everything but how
    to feel warm.”

    The sun is setting on the hay. He looks up at the beacon's moat and gate, and rolls up his
    sleeves.
  </battle>

  <battle id="beacon" file="7-the-beacon.xml" at="85,12">
    A thousand hearths are burning in one man, and there is frost on the walls of his hall.

    Nobody says much on the stairs. Sela hands round the last of the biscuits.
    <next if="outcome == 'won' and not varr.alive" to="embers"/>
    <next if="outcome == 'won' and flour == 3" to="feast"/>
  </battle>

  <ending id="hearth" name="A place by the fire">
    The fires go home that night, down the mountain like a string of beads, each to its own
    chimney.

    It is a lean winter, and everyone's soup is thin. But there is one more bowl at Orrin's table,
    and a tall, quiet man who goes round at dusk to do the lamps. Some time in February, he takes
    off his coat.
  </ending>

  <ending id="feast" name="Bread for everyone">
    The fires go home that night, and Bram's ferry comes in with every barrel of flour, early.

    Emberley bakes for three days. The shepherd comes, and Tomas's old regiment, and a few
    embarrassed goblins. At the end of the bench, between Orrin and the oven, Varr holds a hot loaf
    in both hands.

    “Oh,” he says. “Is this what it's like?”
  </ending>

  <ending id="embers" name="One lamp more">
    The fires go home that night, down the mountain like a string of beads, and Emberley wakes to
    the smell of bread.

    Orrin stays on at the beacon. Every evening he lights one lamp more than he needs to, and sets
    it in the window that faces the snow.
  </ending>
</campaign>
