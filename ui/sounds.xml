<!--
  Sounds, which are synthesised when they are first played. Wherever a scenario names a sound, it
  may give one of these ids or a .wav or .ogg file in its own folder.

  <sound id volume echo> holds up to 16 layers, which play together. `volume` is the peak, from 0
  to 1 (default 0.4); `echo` is how much each echo keeps, up to 0.6. Times are in milliseconds.
  A sweep is up to 16 frequencies in hertz, at even steps through a note.

  <layer>       default
  wave          sine     sine, triangle, square, saw, bell, noise, or crackle (`pitch` pops a second)
  pitch         440      sweep
  notes                  in place of pitch: a tune such as "C4 F#4 - Bb4", where - is a rest
  step          100      from one note's start to the next one's
  delay         0        before the first note
  length        200      of each note
  attack        3        the time that a note takes to swell
  decay         2        how it then fades: 0 holds, 1 falls evenly, more falls sooner
  gain          1        loudness beside the other layers
  lowpass       12000    sweep: what is higher is cut
  resonance     0.7      how much the lowpass rings, up to 20
  highpass      30       sweep: what is lower is cut
  vibrato       0        in semitones
  vibrato-rate  6        in hertz
-->
<sounds>
  <!-- The interface: quiet, short, and in the key of C. -->
  <sound id="click" volume="0.16">
    <layer wave="triangle" pitch="1250 900" length="35" attack="1" decay="3"/>
    <layer wave="noise" length="12" attack="1" highpass="2500" gain="0.25"/>
  </sound>
  <sound id="select" volume="0.2">
    <layer wave="triangle" notes="E5 A5" step="45" length="110" decay="3" lowpass="4000"/>
  </sound>
  <sound id="cancel" volume="0.18">
    <layer wave="triangle" notes="E5 A4" step="50" length="110" decay="3" lowpass="2500"/>
  </sound>
  <sound id="refuse" volume="0.18">
    <layer wave="square" notes="G3 Eb3" step="95" length="85" decay="0.6" lowpass="1100"/>
  </sound>
  <sound id="undo" volume="0.2">
    <layer wave="triangle" pitch="880 700 330" length="170" attack="90" decay="1" lowpass="2500"/>
    <layer wave="noise" length="170" attack="110" lowpass="4000 700" highpass="400" gain="0.4"/>
  </sound>
  <sound id="redo" volume="0.2">
    <layer wave="triangle" pitch="330 700 880" length="170" attack="30" decay="1.5" lowpass="2500"/>
    <layer wave="noise" length="150" attack="30" lowpass="700 4000" highpass="400" gain="0.4"/>
  </sound>
  <sound id="talk" volume="0.12">
    <layer wave="square" pitch="370 410" length="50" attack="5" decay="1" lowpass="1500 900" resonance="2"/>
  </sound>

  <!-- Bodies and weapons. -->
  <sound id="step" volume="0.16">
    <layer wave="noise" length="70" attack="4" decay="3" lowpass="1500 450" highpass="150" gain="3"/>
    <layer pitch="170 90" length="55" gain="0.6"/>
  </sound>
  <sound id="swing" volume="0.3">
    <layer wave="noise" length="190" attack="70" lowpass="600 3400 800" resonance="3" highpass="350"/>
  </sound>
  <sound id="hit" volume="0.5">
    <layer pitch="260 90 55" length="160" attack="1" decay="2.5"/>
    <layer wave="noise" length="120" attack="1" decay="4" lowpass="6000 700" highpass="250" gain="1.5"/>
    <layer wave="square" pitch="420 140" length="60" attack="1" lowpass="2000" gain="0.35"/>
  </sound>
  <sound id="bump" volume="0.45">
    <layer wave="triangle" pitch="190 85 65" length="170" attack="1" decay="3"/>
    <layer wave="noise" length="110" attack="1" decay="3" lowpass="1100 250" resonance="2" gain="2.2"/>
    <layer wave="triangle" pitch="150 80" delay="85" length="90" gain="0.3"/>
  </sound>
  <sound id="shoot" volume="0.32">
    <layer wave="saw" pitch="520 240 200" length="110" attack="1" decay="3" lowpass="3500 500" resonance="2"/>
    <layer wave="noise" length="200" attack="25" lowpass="6000 1800" resonance="2.5" highpass="1200" gain="0.45"/>
  </sound>
  <sound id="death" volume="0.42" echo="0.2">
    <layer wave="saw" pitch="300 210 60" length="480" decay="1.5" lowpass="2200 250" vibrato="0.7" vibrato-rate="17"/>
    <layer wave="noise" length="400" lowpass="2500 200" gain="1.1"/>
    <layer pitch="120 45" delay="240" length="220" gain="0.9"/>
  </sound>
  <sound id="roar" volume="0.55" echo="0.25">
    <layer wave="saw" pitch="70 118 104 58" length="950" attack="120" decay="0.9" lowpass="400 1100 800 300" resonance="4" vibrato="2.5" vibrato-rate="31"/>
    <layer wave="saw" pitch="104 171 150 80" length="900" attack="150" decay="1" lowpass="900 2300 500" resonance="3" vibrato="1.5" vibrato-rate="43" gain="0.5"/>
    <layer wave="noise" length="950" attack="160" decay="1.2" lowpass="600 2000 400" resonance="2" gain="1.6"/>
  </sound>

  <!-- Casts and states. -->
  <sound id="cast" volume="0.28" echo="0.3">
    <layer wave="triangle" pitch="330 660 990" length="240" attack="50" vibrato="0.6" vibrato-rate="28"/>
    <layer wave="bell" notes="E6 A6" delay="90" step="55" length="200" decay="3" gain="0.3"/>
    <layer wave="noise" length="240" attack="90" lowpass="1200 7000" resonance="3" highpass="900" gain="0.25"/>
  </sound>
  <sound id="charge" volume="0.24">
    <layer wave="saw" pitch="110 165 330" length="620" attack="480" decay="1" lowpass="300 2600" resonance="4" vibrato="0.3" vibrato-rate="14"/>
    <layer pitch="220 330 660" length="620" attack="500" decay="1" gain="0.8"/>
  </sound>
  <sound id="ready" volume="0.2" echo="0.25">
    <layer wave="bell" notes="G5 C6" step="80" length="300" decay="4"/>
  </sound>
  <sound id="interrupt" volume="0.34">
    <layer wave="square" pitch="880 620 130" length="210" attack="1" decay="1.5" lowpass="4000 700" vibrato="2" vibrato-rate="45" gain="0.6"/>
    <layer wave="crackle" pitch="500 60" length="180" attack="1" highpass="1500" gain="1.4"/>
  </sound>
  <sound id="heal" volume="0.26" echo="0.35">
    <layer notes="C5 E5 G5 C6" step="65" length="340" attack="15" decay="3" vibrato="0.1"/>
    <layer wave="bell" notes="E6" delay="260" length="300" decay="4" gain="0.25"/>
  </sound>
  <sound id="state" volume="0.18" echo="0.2">
    <layer wave="triangle" pitch="440 587 587" length="190" attack="15" vibrato="0.8" vibrato-rate="24" lowpass="3000"/>
  </sound>
  <sound id="spawn" volume="0.28" echo="0.3">
    <layer wave="noise" length="280" attack="200" decay="1" lowpass="300 4000" resonance="4" gain="0.5"/>
    <layer wave="triangle" notes="A3 E4 A4" delay="100" step="60" length="260" attack="10" decay="2.5"/>
  </sound>

  <!-- The elements. -->
  <sound id="fire" volume="0.42">
    <layer wave="noise" length="520" attack="50" decay="1.6" lowpass="500 1900 700 300" resonance="1.4" highpass="90" gain="2.2"/>
    <layer wave="crackle" pitch="90 25" length="600" attack="30" decay="0.8" highpass="1200" lowpass="7000" gain="0.7"/>
  </sound>
  <sound id="ice" volume="0.3" echo="0.3">
    <layer wave="bell" notes="B6 F#6 D7 A6 E7" step="34" length="190" attack="1" decay="5" gain="0.6"/>
    <layer wave="crackle" pitch="700 70" length="260" attack="1" highpass="3000"/>
    <layer wave="noise" length="320" attack="10" decay="3" highpass="5500" gain="0.25"/>
  </sound>
  <sound id="lightning" volume="0.48" echo="0.2">
    <layer wave="noise" length="80" attack="1" decay="3" highpass="1200"/>
    <layer wave="saw" pitch="130 90" length="280" attack="1" decay="1.3" vibrato="9" vibrato-rate="57" highpass="500" lowpass="6500" gain="0.7"/>
    <layer wave="crackle" pitch="900 80" length="320" attack="1" decay="1" highpass="800" gain="0.7"/>
    <layer wave="noise" delay="50" length="560" attack="40" lowpass="450 120" gain="3"/>
  </sound>
  <sound id="wind" volume="0.32">
    <layer wave="noise" length="620" attack="200" decay="1.4" lowpass="350 1300 900 450" resonance="6" highpass="250"/>
    <layer wave="noise" length="520" attack="220" lowpass="1200 3200 1500" resonance="3" highpass="900" gain="0.3"/>
  </sound>
  <sound id="explosion" volume="0.62">
    <layer wave="noise" length="850" attack="2" decay="2.6" lowpass="4200 700 250 110" gain="3"/>
    <layer pitch="130 50 36" length="480" attack="2"/>
    <layer wave="crackle" pitch="160 15" delay="80" length="620" attack="40" lowpass="3500" highpass="500" gain="0.5"/>
  </sound>

  <!-- The course of a battle. -->
  <sound id="phase" volume="0.26" echo="0.25">
    <layer wave="saw" notes="G4 C5" step="120" length="300" attack="20" lowpass="2600 900"/>
    <layer wave="triangle" notes="C4 E4" step="120" length="320" attack="15" gain="0.9"/>
  </sound>
  <sound id="enemy_phase" volume="0.3" echo="0.25">
    <layer wave="saw" notes="Eb3 C3" step="160" length="380" attack="25" decay="1.6" lowpass="1500 450" resonance="1.5"/>
    <layer wave="triangle" notes="A3 F#3" step="160" length="380" attack="20" gain="0.6"/>
    <layer pitch="110 55" delay="160" length="240" gain="0.7"/>
  </sound>
  <sound id="victory" volume="0.4" echo="0.25">
    <layer wave="saw" notes="G4 C5 E5 G5 - E5" step="120" length="190" attack="12" decay="1.2" lowpass="3200 1500"/>
    <layer wave="triangle" notes="C3 - G3 - E3 G3" step="120" length="230" decay="1.2"/>
    <layer wave="saw" notes="E4 G4 C5 C6" step="0" delay="720" length="1000" attack="25" decay="1.6" lowpass="3400 900" vibrato="0.08" gain="0.5"/>
    <layer wave="triangle" notes="C3" delay="720" length="1000" decay="1.5"/>
    <layer wave="bell" notes="C6 E6 G6 C7" delay="760" step="70" length="450" decay="4" gain="0.2"/>
  </sound>
  <sound id="defeat" volume="0.36" echo="0.3">
    <layer wave="saw" notes="G4 F4 Eb4 D4" step="260" length="380" attack="35" decay="1" lowpass="1400 600" vibrato="0.1"/>
    <layer wave="triangle" notes="C3 Ab2" step="520" length="620" attack="30" decay="1"/>
    <layer wave="saw" notes="C3 G3 Eb3 C4" step="0" delay="1060" length="1200" attack="60" decay="1.5" lowpass="1100 250" gain="0.55"/>
  </sound>
</sounds>
