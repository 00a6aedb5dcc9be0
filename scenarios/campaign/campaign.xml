<?xml version="1.0" encoding="UTF-8"?>
<campaign format="1" name="The Borrowed Fire" map="art/valley.svg"
          description="Every hearth in the valley has gone out. Seven battles, by either of two roads, to bring the fire home."
          id="The Borrowed Fire #567f0915f2cff9b0">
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

    A woman with a pick is sitting under the only shade. “He's lit the fuse,” says Marl. “Eight rounds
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

    Only four can go. Blades and arrows do little to the garrison, so bring those who can push, crack
    or mend.
  </battle>

  <battle id="beacon" file="7-the-beacon.xml" at="85,12">
    A thousand hearths are burning in one man, and there is frost on the walls of his hall.

    Nobody says much on the stairs. Sela hands round the last of the biscuits.
    <next if="outcome == 'won' and not varr.alive" to="embers"/>
    <next if="outcome == 'won' and flour == 3" to="feast"/>
  </battle>

  <ending id="hearth" name="A place by the fire" picture="art/ending-hearth.svg">
    The fires go home that night, down the mountain like a string of beads, each to its own
    chimney.

    It is a lean winter, and everyone's soup is thin. But there is one more bowl at Orrin's table,
    and a tall, quiet man who goes round at dusk to do the lamps. Some time in February, he takes
    off his coat.
  </ending>

  <ending id="feast" name="Bread for everyone" picture="art/ending-feast.svg">
    The fires go home that night, and Bram's ferry comes in with every barrel of flour, early.

    Emberley bakes for three days. The shepherd comes, and Tomas's old regiment, and a few
    embarrassed goblins. At the end of the bench, between Orrin and the oven, Varr holds a hot loaf
    in both hands.

    “Oh,” he says. “Is this what it's like?”
  </ending>

  <ending id="embers" name="One lamp more" picture="art/ending-embers.svg">
    The fires go home that night, down the mountain like a string of beads, and Emberley wakes to
    the smell of bread.

    Orrin stays on at the beacon. Every evening he lights one lamp more than he needs to, and sets
    it in the window that faces the snow.
  </ending>

  <test name="gently, by the high road, to the feast">
    next gently
    seat enemy person
    move ada 5,3
    use ada strike snag
    move ada 5,4
    move wren 4,3
    use wren shoot grub
    end
      move nib 4,1
      end
    move wren 5,1
    use wren shoot 9,1
    choose keen
    move ada 4,2
    use ada strike nib
    choose sweeping
    move ada 5,2
    end
      move grell 6,2
      use grell strike ada
      end
    use ada strike grell
    move ada 6,3
    move wren 5,3
    use wren shoot grell
    next fold
    seat enemy person
    move wren 6,3
    use wren shoot wolf5
    move wren 4,3
    move ada 10,3
    use ada strike wolf1
    move sela 3,3
    end
      move wolf2 11,3
      use wolf2 bite ada
      move wolf3 10,4
      use wolf3 bite ada
      move wolf4 10,2
      end
    use ada strike wolf4
    choose fleet
    move ada 6,2
    move wren 2,4
    move sela 5,3
    use sela tend ada
    move sela 3,3
    end
      end
    move wren 2,2
    use wren shoot 1,0
    choose far_sighted
    move sela 2,4
    move ada 3,2
    use ada strike 3,1
    end
      end
    move ada 3,4
    use ada strike 3,5
    move ada 4,3
    use wren shoot greymuzzle
    move wren 3,3
    move sela 2,2
    end
      move greymuzzle 3,4
      use greymuzzle bite wren
      end
    use sela tend wren
    choose fleet
    move wren 3,2
    use wren shoot greymuzzle
    move wren 2,4
    use wren drink
    move ada 3,3
    use ada strike greymuzzle
    next ferry
    seat enemy person
    end
    move bram 4,4
    use bram shove thud
    move bram 3,3
    move ada 2,4
    use ada sweep
    move wren 3,2
    use wren shoot moss
    move sela 4,3
    end
      use lump slam 3,3
      end
    use bram strike lump
    move sela 3,4
    move wren 2,5
    use wren hurl 1,3
    move ada 1,3
    use ada strike 0,3
    end
      use lump slam 3,3
      move 2,0 3,0
      use 3,0 lob 6,2
      move 0,3 1,4
      use 1,4 slam 2,4
      end
    use ada sweep
    choose hardy
    move ada 2,0
    move bram 4,0
    use bram strike 3,0
    move wren 0,3
    use wren shoot 3,0
    move sela 3,1
    use sela tend bram
    move sela 1,1
    end
      use 0,4 slam 0,3
      end
    move wren 1,5
    use wren shoot 0,4
    move wren 0,5
    move sela 4,1
    use sela tend bram
    move sela 5,2
    move bram 3,3
    move ada 1,4
    use ada strike 0,4
    move ada 2,4
    end
      move 0,4 1,3
      use 1,3 slam 2,3
      end
    move bram 1,4
    use bram strike 1,3
    move bram 0,4
    move ada 0,3
    use ada strike 1,3
    next fork
    next high
    seat enemy person
    end
    move ada 1,3
    use ada strike overseer1
    move ada 1,2
    move marl 2,4
    use marl crack overseer1
    choose hardy
    move marl 2,3
    use bram hook 4,6
    choose hardy
    move bram 4,6
    move wren 1,4
    use wren shoot flint
    end
      use slinger2 sling marl
      use flint heave 2,3
      move overseer2 5,3
      end
    move bram 1,5
    move ada 5,2
    use ada strike overseer2
    move ada 7,2
    move wren 3,2
    use wren shoot overseer2
    move marl 0,3
    use marl hurl 1,0
    move marl 1,2
    end
      move slinger2 2,1
      use slinger2 sling marl
      use flint heave 1,2
      end
    move marl 2,2
    move bram 4,4
    use bram hook 4,3
    move ada 3,1
    use ada strike slinger2
    move marl 4,2
    use marl crack flint
    use wren shoot flint
    end
      use flint strike marl
      move 8,3 5,3
      end
    move bram 5,4
    use bram shove 5,3
    move ada 6,2
    use ada strike 5,2
    use wren shoot flint
    use marl crack flint
    next stones
    seat enemy person
    expect marl.alive and not nib and not guard4 and marl.renown > 0
    end
    move ada 6,3
    use ada sweep
    move tomas 5,3
    use tomas charged_dash 6,3 hold=1000ms
    move wren 5,3
    use wren shoot bass
    move marl 5,4
    use marl crack guard1
    move marl 6,4
    end
      move guard3 6,5
      use guard3 strike marl
      move guard2 6,2
      use guard2 strike ada
      end
    move tomas 7,2
    use tomas strike alto
    choose fleet
    move tomas 8,2
    use ada drink
    use marl hone
    use wren shoot guard2
    move ada 8,7
    use ada strike bass
    move marl 8,5
    use marl crack bass
    choose keen
    move wren 4,2
    move marl 8,4
    end
      move guard3 7,4
      use guard3 strike marl
      move 11,1 9,2
      use 9,2 strike tomas
      move 11,6 8,6
      use 8,6 strike ada
      end
    use marl crack tenor
    move tomas 7,6
    use tomas strike 8,6
    use wren shoot 8,0
    move ada 8,1
    use ada strike 8,0
    next gate
    seat enemy person
    end
    move marl 5,2
    use marl crack lurker1
    move orrin 3,2
    use orrin lampcraft 5,1 spell=area/ball/wind
    choose hardy
    move ada 5,2
    move bram 4,4
    use bram strike wader1
    move ada 6,2
    move bram 4,5
    move ada 6,3
    end
      move wader1 4,3
      use wader1 strike marl
      move wader2 5,4
      use wader2 strike marl
      move wader3 5,5
      use wader3 strike bram
      end
    use orrin lampcraft 4,3 spell=dir/ball/lightning
    choose hardy
    move bram 6,5
    use bram hook 7,5
    move orrin 0,2
    move ada 1,2
    end
      end
    use orrin lampcraft 0,4 spell=dir/ball/fire+area/burst/fire
    end
      end
    move bram 6,1
    use bram hook 7,1
    next beacon
    seat enemy person
    end
    move sela 4,3
    move wren 5,2
    use wren shoot varr
    move ada 8,3
    use ada strike varr
    move orrin 1,4
    use orrin lampcraft 4,4 spell=dir/burst/wind
    move orrin 2,3
    move marl 7,4
    use marl crack guard2
    move tomas 9,6
    use tomas charged_dash 9,5 hold=1000ms
    end
      move varr 10,3
      use varr cleave 9,3
      move bowman 7,0
      use bowman shoot wren
      move guard1 5,1
      use guard1 strike wren
      use guard2 strike marl
      move guard3 8,4
      use guard3 strike marl
      end
    move orrin 3,3
    use orrin lampcraft 5,3 spell=area/ball/lightning
    move orrin 5,3
    move sela 7,2
    use sela shield tomas
    move ada 8,5
    use ada strike guard3
    move marl 5,2
    use marl crack guard1
    move tomas 10,2
    use tomas strike varr
    move ada 7,6
    end
      move varr 8,3
      use varr cleave 7,3
      use bowman shoot marl
      move bowman 9,0
      end
    use orrin lampcraft 8,3 spell=dir/burst/wind
    move sela 11,2
    use sela tend sela
    move tomas 9,3
    use tomas charged_dash 8,3 hold=1000ms
    move ada 8,4
    use ada sweep
    move marl 7,1
    use marl crack 7,2
    move orrin 7,3
    move ada 11,5
    move tomas 4,3
    end
      move 8,2 6,1
      use 6,1 strike marl
      move varr 9,3
      use varr firefall 11,2
      move bowman 7,0
      use bowman shoot orrin
      move 8,4 8,3
      use 8,3 strike orrin
      move bowman 8,0
      end
    use orrin lampcraft 7,0 spell=area/ball/fire
    move ada 8,4
    use ada strike 8,3
    choose hardy
    move tomas 5,1
    use tomas strike 6,1
    use sela shield sela
    move ada 8,3
    move sela 10,1
    end
      move varr 8,2
      use varr firefall 7,3
      move bowman 9,2
      use bowman shoot orrin
      end
    use orrin lampcraft 6,5 spell=area/ball/fire
    next feast
  </test>

  <test name="a hard winter, by the low road, to the embers">
    next hard
    seat enemy person
    expect straggler.alive
    move ada 5,3
    use ada strike snag
    move ada 5,4
    move wren 4,3
    use wren shoot grub
    end
      move straggler 6,4
      use straggler strike ada
      move nib 4,1
      end
    move ada 4,2
    use ada strike nib
    choose sweeping
    move ada 5,2
    move wren 6,2
    use wren shoot 9,1
    choose far_sighted
    move wren 6,3
    end
      move grell 7,3
      use grell strike wren
      use straggler strike wren
      end
    move wren 5,3
    use wren shoot straggler
    move wren 4,4
    move ada 7,4
    use ada strike grell
    end
      move grell 5,4
      use grell strike wren
      end
    move ada 5,5
    use ada strike grell
    next fold
    seat enemy person
    move wren 6,3
    use wren shoot wolf5
    move wren 3,3
    move ada 10,3
    use ada sweep
    choose hardy
    move sela 4,2
    end
      move wolf2 11,3
      use wolf2 bite ada
      move wolf3 10,4
      use wolf3 bite ada
      move wolf4 10,2
      use wolf4 bite ada
      end
    move sela 2,4
    move ada 6,3
    use ada drink
    move wren 2,2
    end
      end
    move ada 3,2
    use ada strike 3,1
    use wren shoot 1,0
    choose far_sighted
    move wren 3,3
    end
      end
    move ada 3,4
    use ada strike 3,5
    choose keen
    move ada 3,6
    move wren 4,3
    use wren shoot 9,4
    move wren 3,3
    end
      move greymuzzle 2,6
      use greymuzzle bite ada
      end
    move ada 1,6
    use ada strike greymuzzle
    move sela 3,6
    use sela tend ada
    move sela 3,5
    move wren 2,4
    use wren shoot greymuzzle
    next ferry
    seat enemy person
    end
    move sela 4,3
    move bram 4,4
    use bram shove thud
    move bram 3,4
    move ada 3,3
    use ada strike lump
    move ada 3,2
    move wren 3,3
    use wren shoot moss
    end
      use moss lob 5,5
      use lump slam 3,3
      end
    move wren 4,2
    use wren shoot moss
    choose fleet
    move wren 1,1
    move ada 3,3
    use ada strike lump
    move bram 2,4
    use bram strike lump
    choose keen
    move bram 1,3
    end
      move 2,0 4,0
      use 4,0 lob 6,2
      move 0,3 2,3
      use 2,3 slam 3,3
      end
    move bram 2,4
    use bram strike 2,3
    move bram 4,4
    move ada 4,1
    use ada strike 4,0
    move sela 3,0
    move wren 1,2
    use wren shoot 4,0
    move wren 1,3
    end
      move 2,3 4,2
      use 4,2 slam 5,2
      use 1,6 lob 5,5
      move 0,4 2,4
      use 2,4 slam 3,4
      end
    use ada strike 4,2
    move ada 5,2
    move wren 2,3
    use wren shoot 4,2
    move wren 2,5
    move bram 4,6
    use bram hook 3,6
    move bram 4,4
    move sela 3,4
    end
      use 2,4 slam 3,4
      end
    move bram 2,3
    use bram strike 2,4
    move bram 3,3
    move sela 1,4
    use sela tend sela
    move ada 2,3
    use ada strike 2,4
    move wren 0,7
    use wren shoot 2,4
    next fork
    next low
    seat enemy person
    end
    move wren 6,4
    use wren hurl 5,1
    move bram 3,3
    use bram hook 4,3
    move nib 4,1
    use nib opener lurker1
    choose hardy
    move ada 2,6
    end
      move sedge 10,4
      use sedge drain wren
      move lurker2 5,4
      use lurker2 bite wren
      end
    move wren 11,3
    use wren shoot 12,2
    move ada 5,5
    use ada strike lurker2
    move bram 5,1
    use bram strike 5,0
    move nib 5,0
    end
      end
    move nib 8,2
    use nib opener lurker3
    use nib finisher lurker3
    move bram 7,2
    use bram shove nib
    move ada 7,7
    end
      use sedge venom nib
      move 10,7 10,3
      use 10,3 strike nib
      move lurker4 8,7
      use lurker4 bite ada
      move sedge 11,4
      end
    move ada 9,7
    use ada strike 10,7
    move ada 10,7
    use ada drink
    move ada 11,7
    move nib 11,2
    use nib opener 12,2
    use nib finisher 12,2
    move nib 12,2
    next stones
    seat enemy person
    expect nib.alive and not marl and guard4.alive
    end
    choose keen
    move tomas 5,3
    use tomas charged_dash 6,3 hold=1000ms
    move ada 6,3
    use ada sweep
    move nib 5,4
    use nib opener guard1
    use nib finisher guard1
    move nib 7,4
    move wren 5,3
    use wren shoot bass
    end
      move guard3 6,4
      use guard3 strike nib
      use guard4 strike nib
      move guard2 6,2
      use guard2 strike ada
      end
    use nib opener alto
    move tomas 7,2
    use tomas strike guard2
    choose keen
    move ada 7,3
    use ada strike tenor
    move wren 8,0
    use wren shoot tenor
    move ada 7,0
    move nib 6,1
    move nib 6,2
    end
      move guard3 6,3
      use guard3 strike nib
      move 11,1 8,1
      use 8,1 strike wren
      move guard4 8,2
      use guard4 strike tomas
      move 11,6 11,3
      end
    use wren shoot bass
    move tomas 7,6
    use tomas strike bass
    move ada 7,1
    use ada strike 8,1
    move ada 5,0
    move wren 4,0
    end
      move guard3 7,5
      use guard3 strike tomas
      move 8,1 5,1
      use 5,1 strike ada
      move guard4 6,1
      move 11,3 8,3
      move 0,3 1,1
      end
    move tomas 7,7
    use tomas strike 8,7
    move wren 4,5
    use wren shoot 8,7
    choose hardy
    next gate
    seat enemy person
    end
    choose keen
    move ada 6,3
    use ada strike rime
    move orrin 3,2
    use orrin lampcraft 5,1 spell=area/ball/wind
    choose hardy
    move nib 4,4
    use nib opener wader1
    use nib finisher wader1
    move bram 3,5
    use bram hook 4,5
    move bram 3,6
    end
      use wader2 strike nib
      move wader3 5,4
      use wader3 strike nib
      move lurker1 4,3
      use lurker1 strike nib
      move lurker4 4,2
      use lurker4 strike orrin
      end
    move orrin 4,1
    use orrin lampcraft 5,3 spell=dir/burst/lightning
    choose kindled
    move bram 4,4
    use bram shove lurker1
    choose heavy_handed
    move bram 4,3
    move ada 7,1
    end
      use ballista1 shoot ada
      end
    move ada 6,2
    move bram 6,5
    use bram hook 7,5
    move orrin 4,3
    use orrin lampcraft 1,3 spell=area/ball/fire
    move orrin 5,3
    end
      move 0,3 3,3
      move 0,2 3,2
      move 0,4 2,3
      end
    move orrin 5,2
    use orrin lampcraft 2,2 spell=area/ball/ice
    move orrin 6,1
    move ada 7,1
    move bram 7,3
    end
      use ballista1 shoot orrin
      end
    move orrin 6,0
    use orrin lampcraft 9,0 spell=area/ball/lightning
    move orrin 5,1
    move ada 7,2
    move bram 7,1
    use bram hook 8,1
    next beacon
    seat enemy person
    end
    choose hardy
    move ada 6,3
    move orrin 3,4
    use orrin lampcraft 5,3 spell=dir/ball/fire
    move nib 6,4
    move sela 4,4
    move tomas 5,3
    use tomas charged_dash 6,3 hold=1000ms
    move wren 5,3
    use wren shoot varr
    end
      move varr 7,4
      use varr cleave 6,4
      use bowman shoot tomas
      move bowman2 8,4
      use bowman2 shoot sela
      move guard1 8,2
      use guard1 strike tomas
      move guard2 7,3
      use guard2 strike tomas
      move guard3 9,3
      use guard3 strike tomas
      end
    move wren 6,6
    use wren shoot guard2
    move wren 7,6
    move orrin 5,5
    use orrin lampcraft 8,5 spell=area/burst/wind
    use nib opener varr
    use ada strike guard2
    use sela shield sela
    move sela 0,4
    use nib finisher varr
    move ada 3,3
    move nib 4,7
    move wren 6,6
    end
      use bowman overwatch
      move varr 7,6
      use varr cleave 6,6
      move bowman2 8,4
      use bowman2 shoot orrin
      move guard1 6,3
      move guard3 7,4
      move bowman 10,5
      end
    use orrin lampcraft 6,3 spell=dir/burst/wind+area/ball/fire
    choose hardy
    move nib 6,4
    use nib opener guard3
    move ada 7,3
    use ada strike guard3
    choose hardy
    move sela 4,4
    use sela tend orrin
    choose hardy
    move wren 3,3
    use wren shoot bowman2
    move orrin 2,5
    end
      move varr 5,5
      use varr cleave 4,5
      move bowman 7,5
      use bowman shoot sela
      use bowman2 shoot sela
      move bowman2 7,6
      end
    move sela 2,2
    use orrin lampcraft 2,4 spell=area/ball/fire
    use sela tend sela
    move nib 5,4
    use nib opener varr
    use nib finisher varr
    move wren 4,3
    use wren shoot bowman2
    move ada 7,4
    use ada strike bowman
    move orrin 2,3
    move nib 5,0
    move wren 3,2
    end
      move varr 5,2
      use varr cleave 4,2
      move bowman 8,5
      use bowman shoot ada
      move 11,5 9,4
      move 11,2 8,2
      end
    move nib 7,2
    move ada 5,3
    move sela 2,1
    use sela tend orrin
    use nib opener 8,2
    move wren 3,4
    move orrin 2,2
    use orrin lampcraft 5,2 spell=dir/ball/fire+dir/burst/fire
    move wren 4,4
    use wren shoot 8,2
    use nib finisher 8,2
    use ada strike varr
    move orrin 1,2
    move nib 7,1
    end
      move varr 4,2
      use varr cleave 3,2
      move bowman 8,4
      use bowman shoot wren
      move bowman 10,4
      move 9,4 8,2
      end
    move ada 4,3
    move orrin 1,1
    use wren shoot bowman
    use ada sweep
    use sela tend orrin
    use orrin lampcraft 3,1 spell=area/ball/lightning
    move nib 3,0
    use nib opener 3,1
    move wren 0,5
    move ada 2,3
    end
      move 3,2 3,1
      use 3,1 strike sela
      move varr 3,3
      use varr firefall 0,5
      move 5,2 4,0
      use 4,0 strike nib
      move 8,2 6,1
      end
    use nib opener 4,0
    use nib finisher 4,0
    move wren 1,5
    move orrin 2,1
    use orrin lampcraft 3,3 spell=area/ball/ice+area/ball/ice
    move wren 1,4
    use wren shoot varr
    move ada 3,2
    move orrin 2,3
    use ada strike varr
    move ada 3,1
    move nib 5,0
    move ada 2,1
    end
      move varr 1,2
      use varr firefall 2,4
      move 6,1 5,1
      use 5,1 strike nib
      end
    move ada 1,1
    use ada strike varr
    next embers
  </test>
</campaign>
