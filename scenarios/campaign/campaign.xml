<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="The Borrowed Fire"
          description="Every hearth in the valley has gone out. Six battles to bring the fire home.">
  <carry stats="renown" vars="flour" fallen="return"/>

  <battle id="morning" file="1-cold-morning.xml">
    On the first night of winter, every fire in Emberley stood up, shook itself, and left by the
    chimney.

    By morning the village has no bread, no tea and no patience. And there are goblins in the
    firewood.
  </battle>

  <battle id="fold" file="2-the-fold.xml">
    The fire went north, to the old beacon on the mountain. Ada follows it, and Wren follows Ada,
    having been told twice not to.

    At dusk on the moor they meet Sela, who is out looking for a shepherd. So are the wolves.
  </battle>

  <battle id="ferry" file="3-the-ferry.xml">
    There is one ferry over the Ember, and Bram has run it for twenty years without once being on
    time.

    Today it holds the valley's winter flour, and the ogres have come to sink it.
  </battle>

  <battle id="stones" file="4-singing-stones.xml">
    Over the river, a lancer sits by the road with his helmet in his lap. His name is Tomas, and
    until this morning he served the Ash King.

    “They have the old lamplighter up at the stones,” he says. “I was told to guard the path. I
    would rather show it to you.”
  </battle>

  <battle id="gate" file="5-water-gate.xml">
    “His name is Varr,” says Orrin, when his teeth have stopped chattering. “I found him in a
    snowdrift when he was six, and taught him to keep the lamps. I taught him everything but how
    to feel warm.”

    He looks up at the beacon's moat and gate, and rolls up his sleeves.
  </battle>

  <battle id="beacon" file="6-the-beacon.xml">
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
