<!--
  Particle looks. A spell is drawn with the look that has its form's id, tinted with its element's
  colour. A name that has no look is drawn with `default`.

  <look id color> holds emitters; `color` is its tint when none is given. Lengths are in cells.
  A range is one number or two, between which each particle draws its own. A curve is up to 16
  values at even steps from birth to death.

  <emitter>   default
  count       1        particles in one puff
  rate        count    particles a second, in a trail or on a cell that keeps emitting
  shape       glow     glow, disc, puff, ring, star, shard, plus, or streak (points the way it flies)
  blend       paint    paint covers the board; add lights it, and is drawn on top
  life        400      range, in milliseconds
  spread      360      the fan about the look's direction in which particles set out, in degrees
  radius      0        range: how far out they start
  speed       0        range, in cells a second; less than 0 is inwards
  turn        0        degrees by which they veer from straight out; 90 makes a whirl
  rise        0        upward speed added at birth
  end-speed   1        the share of its first speed that a particle has at death
  gravity     0        downward, in cells a second each second
  size        0.2      curve
  scale       1        range that multiplies size
  alpha       1        curve
  colors      tint     curve of #rgb, #rrggbb, tint, light (a paler tint) or shade (a darker one)
  next                 a look, defined further up, that is emitted where a particle dies
-->
<particles>
  <!-- What others leave behind. -->
  <look id="wisp">
    <emitter shape="puff" life="350 550" rise="0.5" size="0.1 0.26 0.32" colors="shade #445" alpha="0.4 0.25 0"/>
  </look>
  <look id="twinkle">
    <emitter shape="star" life="160 260" size="0.05 0.26 0" colors="#fff light"/>
  </look>

  <!-- Spell forms. -->
  <look id="default" color="#ffe2a0">
    <emitter count="1" rate="70" life="130" size="0.5 0.2" alpha="0.9 0"/>
    <emitter count="1" rate="130" life="50" shape="disc" blend="add" size="0.2 0.12" colors="#fff light" alpha="1 0.4"/>
    <emitter count="10" rate="30" life="220 400" shape="star" speed="0.6 2" end-speed="0" size="0.22 0" colors="light tint"/>
  </look>
  <look id="ball" color="#b98cff">
    <emitter count="5" rate="110" life="150 240" shape="puff" radius="0 0.05" speed="0.1 0.7" size="0.46 0.3 0.06" colors="tint tint shade" alpha="0.95 0.7 0"/>
    <emitter count="1" rate="130" life="45" blend="add" size="0.42 0.3" colors="#fff light" alpha="0.9 0.2"/>
    <emitter count="8" rate="36" life="250 450" shape="star" radius="0.1 0.2" speed="0.4 1.6" end-speed="0" size="0.22 0.14 0" colors="#fff light tint"/>
  </look>
  <look id="burst" color="#b98cff">
    <emitter count="1" rate="3" life="300" shape="ring" size="0.3 0.9 1.15 1.25" colors="#fff light tint tint" alpha="1 0.9 0.6 0"/>
    <emitter count="5" rate="40" life="280 440" shape="puff" radius="0.05 0.15" speed="0.8 1.5" end-speed="0" size="0.3 0.44 0.36 0.12" scale="0.7 1.1" colors="light tint tint shade" alpha="1 0.9 0.7 0"/>
    <emitter count="1" rate="6" life="170" blend="add" size="0.7 0.95 0.5" colors="#fff light" alpha="1 0"/>
    <emitter count="6" rate="30" life="220 380" shape="streak" radius="0.2" speed="2.2 4" end-speed="0.05" size="0.42 0.3 0.1" colors="#fff light tint"/>
  </look>
  <look id="beam" color="#b98cff">
    <emitter count="3" rate="90" life="280" shape="streak" spread="0" radius="0 0.3" speed="0.3" size="1.3 1.1 0.7" colors="tint tint shade" alpha="0.9 0.7 0"/>
    <emitter count="3" rate="90" life="220" shape="streak" blend="add" spread="0" radius="0 0.3" speed="0.3" size="0.75 0.45" colors="#fff light" alpha="1 0.7 0"/>
    <emitter count="5" rate="60" life="200 380" shape="star" radius="0.05 0.2" speed="0.3 1.2" end-speed="0" size="0.22 0" colors="#fff tint"/>
  </look>

  <!-- What happens to units. -->
  <look id="hit" color="#ffc45c">
    <emitter life="140" shape="star" size="0.55 0.95 0.3" colors="#fff light" alpha="1 1 0"/>
    <emitter count="9" life="180 320" shape="streak" spread="130" radius="0.1" speed="2.5 5" end-speed="0.1" size="0.42 0.12" colors="#fff tint"/>
    <emitter count="5" life="280 420" shape="disc" spread="200" speed="1 2.4" rise="1" gravity="9" size="0.1 0.08 0.03" colors="light tint"/>
  </look>
  <look id="heal" color="#6ee88a">
    <emitter life="500" blend="add" size="0.7 1.2 1" alpha="0 0.5 0.3 0"/>
    <emitter count="7" life="550 850" shape="plus" radius="0.2 0.42" rise="0.75" size="0.05 0.22 0.2 0.12" scale="0.7 1.1" colors="#fff light tint" alpha="1 1 1 0"/>
    <emitter count="5" life="250 600" shape="disc" radius="0.1 0.45" rise="1.1" size="0.06" colors="light" next="twinkle"/>
  </look>
  <look id="death" color="#d8dcef">
    <emitter life="320" shape="ring" size="0.4 1.1 1.4" colors="#fff tint" alpha="0.9 0.6 0"/>
    <emitter count="9" life="500 800" shape="puff" radius="0.05 0.25" speed="0.3 0.8" rise="0.45" end-speed="0.2" size="0.3 0.5 0.55" scale="0.7 1.1" colors="#667 #334" alpha="0.85 0.55 0"/>
    <emitter count="12" life="400 620" shape="shard" speed="0.8 2.2" rise="1.8" gravity="8" size="0.22 0.18 0.08" scale="0.6 1.2" colors="light tint shade"/>
  </look>
  <!-- Terrain that swallows a unit shows the look with its id. -->
  <look id="water" color="#a9dcea">
    <emitter count="2" life="500 800" shape="ring" size="0.3 0.9 1.2" colors="#fff tint" alpha="0.9 0.5 0"/>
    <emitter count="22" life="420 700" shape="disc" spread="80" radius="0 0.2" speed="1.6 3.4" gravity="10" size="0.14 0.11 0.05" scale="0.6 1.3" colors="#fff tint"/>
  </look>
  <look id="lava" color="#ff8a2e">
    <emitter count="18" life="450 800" shape="disc" spread="90" radius="0 0.2" speed="1.2 3" gravity="8" size="0.14 0.1 0.03" colors="light tint shade"/>
    <emitter count="6" life="700 1000" shape="puff" radius="0 0.2" speed="0.1 0.4" rise="0.7" size="0.3 0.5 0.6" colors="#555 #333" alpha="0.7 0.4 0"/>
  </look>
  <look id="dust" color="#d6c5a0">
    <emitter count="4" rate="18" life="280 460" shape="puff" radius="0.04 0.16" speed="0.3 0.7" rise="0.15" end-speed="0" size="0.12 0.26 0.3" scale="0.7 1.1" alpha="0.7 0.4 0"/>
  </look>
  <look id="bump" color="#ffe9a8">
    <emitter count="6" life="280 440" shape="puff" speed="0.7 1.4" end-speed="0" size="0.16 0.34 0.38" colors="#d6c5a0" alpha="0.8 0.5 0"/>
    <emitter life="180" shape="ring" size="0.2 0.7 0.85" colors="#fff" alpha="1 0.8 0"/>
    <emitter count="5" life="320 460" shape="star" spread="170" speed="-1.2 -2.2" rise="1.2" gravity="7" size="0.3 0.26 0.08" colors="#fff tint tint"/>
  </look>
  <look id="spawn" color="#a9d4ff">
    <emitter life="420" shape="ring" size="1.5 0.9 0.6" alpha="0 1 0"/>
    <emitter life="480" blend="add" size="0.4 1.2 0.9" alpha="0.2 0.8 0"/>
    <emitter count="12" life="350 600" shape="streak" radius="0.1 0.4" rise="1.5" size="0.15 0.5 0.15" colors="#fff tint" alpha="0.4 1 0"/>
  </look>
  <look id="teleport" color="#c59bff">
    <emitter life="300" shape="ring" size="1.25 0.9 0.1" colors="tint light" alpha="0.3 1 0.8"/>
    <emitter life="360" shape="star" blend="add" size="0.1 0.5 1.3 0" colors="light #fff"/>
    <emitter count="14" life="220 400" shape="streak" radius="0.45 0.6" speed="1.8 2.4" turn="130" size="0.2 0.42 0.1" colors="tint light"/>
    <emitter count="4" life="250 450" shape="disc" radius="0.2 0.45" rise="0.6" size="0.06" colors="light" next="twinkle"/>
  </look>
  <look id="charge" color="#ffd866">
    <emitter count="14" rate="26" life="330" shape="streak" radius="0.62 0.75" speed="-0.8" end-speed="3" size="0.12 0.34 0.16" colors="tint light #fff" alpha="0 1 1"/>
    <emitter count="1" rate="5" life="480" blend="add" size="0.3 0.85" alpha="0 0.45 0"/>
  </look>
  <look id="state" color="#9fd8ff">
    <emitter life="380" shape="ring" size="0.6 1 1.1" colors="light tint" alpha="0.9 0.7 0"/>
    <emitter count="8" life="400 620" shape="star" radius="0.36 0.44" speed="0.7" turn="90" rise="0.5" size="0.08 0.26 0" colors="#fff tint"/>
  </look>

  <!-- The elements and the ground. -->
  <look id="embers" color="#ff7a26">
    <emitter count="4" rate="9" life="450 750" shape="puff" radius="0 0.3" rise="0.5" end-speed="1.6" size="0.1 0.28 0.17 0.03" colors="#ffe27a tint tint shade" alpha="0.6 0.9 0.8 0.3"/>
    <emitter count="4" rate="4" life="600 1100" shape="disc" radius="0 0.35" speed="0 0.25" rise="0.8" size="0.07 0.06 0.02" colors="#fff3b0 #ffc040 tint"/>
  </look>
  <look id="smoke" color="#8b8d99">
    <emitter count="7" rate="4" life="700 1200" shape="puff" radius="0 0.22" speed="0.05 0.3" rise="0.45" size="0.2 0.45 0.6" scale="0.7 1.1" colors="tint light" alpha="0.3 0.55 0.3 0"/>
  </look>
  <look id="explosion" color="#ff7a26">
    <emitter count="6" life="600 900" shape="puff" radius="0.1 0.3" speed="0.3 0.9" rise="0.4" end-speed="0.2" size="0.2 0.55 0.7" colors="shade #334" alpha="0 0.6 0.4 0"/>
    <emitter life="300" shape="ring" size="0.4 1.5 2" colors="#fff light" alpha="1 0.6 0"/>
    <emitter count="11" life="300 480" shape="puff" radius="0 0.2" speed="0.8 2.3" end-speed="0" size="0.4 0.62 0.5 0.15" scale="0.7 1.1" colors="#fff0a0 tint tint shade" alpha="1 1 0.8 0"/>
    <emitter life="220" blend="add" size="1 1.5 0.8" colors="#fff #ffd060" alpha="1 0.7 0"/>
    <emitter count="9" life="300 480" shape="streak" speed="2.5 4.5" rise="0.8" end-speed="0.2" gravity="4" size="0.45 0.16" colors="#fff #ffd060 tint" next="wisp"/>
  </look>
  <look id="sparks" color="#ffe94d">
    <emitter rate="4" life="160" blend="add" size="1 0.7" alpha="0.8 0.1 0.6 0"/>
    <emitter count="9" rate="24" life="120 300" shape="streak" radius="0.1 0.35" speed="0.8 1.6" turn="55" size="0.5 0.3" colors="#fff tint" alpha="1 0.3 1 0.3 1 0"/>
    <emitter count="9" rate="24" life="120 300" shape="streak" radius="0.1 0.35" speed="0.8 1.6" turn="-55" size="0.5 0.3" colors="#fff tint" alpha="0.3 1 0.3 1 0"/>
    <emitter count="4" rate="8" life="150 300" shape="disc" speed="1.5 2.8" end-speed="0.2" size="0.07" colors="#fff" next="twinkle"/>
  </look>
  <look id="frost" color="#8fdcff">
    <emitter count="5" rate="3" life="500 800" radius="0.1 0.25" speed="0.2 0.5" end-speed="0" size="0.35 0.65" colors="light tint" alpha="0.6 0.4 0"/>
    <emitter count="10" rate="5" life="380 620" shape="shard" radius="0.05 0.2" speed="0.6 1.7" end-speed="0" gravity="0.8" size="0.15 0.34 0.28 0.05" scale="0.6 1.1" colors="#fff light tint"/>
    <emitter count="5" rate="3" life="200 520" shape="disc" radius="0.2 0.5" rise="-0.2" size="0.05" colors="#fff" next="twinkle"/>
  </look>
  <look id="gust" color="#d5f7e6">
    <emitter count="10" rate="30" life="260 420" shape="streak" spread="150" radius="0.05 0.4" speed="1.8 3.2" end-speed="0.4" size="0.25 0.6 0.3" alpha="0 0.9 0"/>
    <emitter count="5" rate="14" life="320 500" shape="puff" spread="70" radius="0 0.15" speed="1.2 2.6" end-speed="0.1" size="0.2 0.45" alpha="0.5 0.3 0"/>
  </look>
</particles>
