<?xml version="1.0" encoding="UTF-8"?>
<!--
  Music, which is synthesised when it is first played. "title" is heard outside battles, "ending" at
  the end of a campaign, and "battle" in battles, until a <sound> names another track, or a file in
  the scenario's folder "music".

  <track id length volume echo> goes round for ever. `length` is in milliseconds, up to 120000.
  Its layers are those of sounds.xml, but each repeats its notes (up to 1024, among which | is
  ignored) from `delay` until `until`, which is by default the end of the track.
-->
<music>
  <!-- A minor, in six-eight: a harp, with the tune on a flute. -->
  <track id="title" length="36000" volume="0.42" echo="0.3">
    <layer wave="triangle" step="375" length="1300" decay="3" lowpass="2600 700" gain="0.55" notes="
      A3 E4 A4 C5 A4 E4 | F3 C4 F4 A4 F4 C4 | C4 E4 G4 C5 G4 E4 | G3 D4 G4 B4 G4 D4
      A3 E4 A4 C5 A4 E4 | F3 C4 F4 A4 F4 C4 | D3 A3 D4 F4 D4 A3 | E3 B3 E4 G#4 E4 B3
      F3 C4 F4 A4 F4 C4 | G3 D4 G4 B4 G4 D4 | C4 E4 G4 C5 G4 E4 | A3 E4 A4 C5 A4 E4
      D3 A3 D4 F4 D4 A3 | F3 C4 F4 A4 F4 C4 | E3 B3 E4 A4 E4 B3 | E3 B3 E4 G#4 E4 B3"/>
    <layer wave="triangle" step="2250" length="2500" attack="120" decay="0.8" lowpass="500" gain="0.6"
           notes="A2 F2 C3 G2 | A2 F2 D2 E2 | F2 G2 C3 A2 | D2 F2 E2 E2"/>
    <layer wave="saw" step="2250" length="2800" attack="900" decay="1" lowpass="700" vibrato="0.06" gain="0.16"
           notes="C4 C4 E4 D4 | C4 C4 F4 E4 | A3 B3 E4 E4 | F4 C4 B3 B3"/>
    <layer wave="sine" step="375" length="950" attack="70" decay="1.2" vibrato="0.12" vibrato-rate="5" gain="0.5" notes="
      E5 - - A5 - B5 | C6 - - A5 - - | G5 - E5 G5 - C6 | B5 - - D5 - -
      E5 - - A5 - B5 | C6 - D6 C6 - A5 | F5 - A5 D5 - F5 | E5 - - - - -
      A5 - - C6 - A5 | B5 - - D6 - B5 | E6 - D6 C6 - G5 | A5 - - E5 - -
      F5 - E5 D5 - F5 | A5 - G5 F5 - C5 | E5 - - B4 - - | G#4 - B4 E5 - -"/>
  </track>

  <!-- The title's tune, slower and come home to C major. -->
  <track id="ending" length="24000" volume="0.42" echo="0.35">
    <layer wave="triangle" step="500" length="1700" decay="2.6" lowpass="2400 700" gain="0.5" notes="
      C4 E4 G4 C5 G4 E4 | F3 C4 F4 A4 F4 C4 | A3 E4 A4 C5 A4 E4 | G3 D4 G4 B4 G4 D4
      C4 E4 G4 C5 G4 E4 | F3 C4 F4 A4 F4 C4 | G3 D4 F4 B4 G4 D4 | C4 E4 G4 C5 - -"/>
    <layer wave="triangle" step="3000" length="3200" attack="150" decay="0.8" lowpass="500" gain="0.6"
           notes="C3 F2 A2 G2 | C3 F2 G2 C3"/>
    <layer wave="sine" step="500" length="1250" attack="80" decay="1.2" vibrato="0.12" vibrato-rate="5" gain="0.5" notes="
      G5 - - C6 - D6 | E6 - - C6 - - | C6 - A5 C6 - E6 | D6 - - G5 - -
      G5 - - C6 - D6 | E6 - F6 E6 - C6 | D6 - G5 B5 - D6 | C6 - - - - -"/>
  </track>

  <!-- D minor: strings and drums, then a horn, and then a bell. -->
  <track id="battle" length="51840" volume="0.42" echo="0.2">
    <layer wave="saw" step="270" length="250" attack="12" decay="1.6" lowpass="1300 500" gain="0.3" notes="
      D3 D3 A3 D3 F3 D3 A3 D3 | Bb2 Bb2 F3 Bb2 D3 Bb2 F3 Bb2 | F3 F3 C4 F3 A3 F3 C4 F3 | C3 C3 G3 C3 E3 C3 G3 C3
      D3 D3 A3 D3 F3 D3 A3 D3 | Bb2 Bb2 F3 Bb2 D3 Bb2 F3 Bb2 | G2 G2 D3 G2 Bb2 G2 D3 G2 | A2 A2 E3 A2 C#3 A2 E3 A2"/>
    <layer wave="triangle" step="2160" length="2300" attack="30" decay="1" lowpass="400" gain="0.55"
           notes="D2 Bb1 F2 C2 | D2 Bb1 G1 A1"/>
    <layer wave="saw" step="2160" length="2700" attack="800" decay="1" lowpass="900" vibrato="0.07" gain="0.15"
           notes="F4 F4 A4 G4 | F4 F4 G4 E4"/>
    <layer wave="sine" step="270" length="330" decay="4" gain="0.7" notes="D2 - - D2 D2 - - - | D2 - - D2 D2 - A1 A1"/>
    <layer wave="noise" step="270" length="110" decay="4" highpass="1500" lowpass="5000" gain="0.13" delay="17280"
           notes="- - A4 - - - A4 - | - - A4 - - - A4 A4"/>
    <layer wave="saw" step="270" length="760" attack="60" decay="1" lowpass="900 1500 800" vibrato="0.1" gain="0.34"
           delay="17280" until="34560" notes="
      D4 - - A4 A4 - - - | Bb4 - A4 - F4 - - - | A4 - - C5 C5 - A4 - | G4 - - - E4 - - -
      D4 - - A4 A4 - D5 - | F5 - - D5 Bb4 - - - | G4 - Bb4 - D5 - Bb4 - | A4 - - - C#5 - E5 -"/>
    <layer wave="bell" step="540" length="1200" decay="3" lowpass="3500" gain="0.2" delay="34560" notes="
      D5 - F5 A5 | F5 - D5 - | C5 - F5 A5 | G5 - E5 - | F5 E5 D5 A4 | Bb4 - D5 F5 | D5 - Bb4 G4 | A4 - E5 -"/>
  </track>

  <!-- G major: a fife and a side drum, for open country. -->
  <track id="march" length="32000" volume="0.4" echo="0.18">
    <layer wave="triangle" step="500" length="420" decay="1.5" lowpass="700" gain="0.7" notes="
      G2 D3 G2 D3 | C3 G2 C3 G2 | E2 B2 E2 B2 | D3 A2 D3 A2 | G2 D3 G2 D3 | C3 G2 C3 G2 | D3 A2 D3 A2 | G2 D3 G2 -"/>
    <layer wave="triangle" step="250" length="380" decay="3" lowpass="2400 900" gain="0.35" notes="
      - B3 D4 G4 - B3 D4 G4 | - C4 E4 G4 - C4 E4 G4 | - B3 E4 G4 - B3 E4 G4 | - A3 D4 F#4 - A3 D4 F#4
      - B3 D4 G4 - B3 D4 G4 | - C4 E4 G4 - C4 E4 G4 | - A3 D4 F#4 - A3 C4 F#4 | - B3 D4 G4 - B3 D4 -"/>
    <layer wave="noise" step="125" length="80" decay="4" highpass="1200" lowpass="4500" gain="0.11"
           notes="A4 - - - A4 - A4 A4 A4 - - - A4 - A4 -"/>
    <layer wave="sine" step="250" length="460" attack="30" decay="1" vibrato="0.1" gain="0.42" notes="
      G5 - - A5 B5 - D6 - | C6 - B5 A5 G5 - E5 - | G5 - - F#5 E5 - G5 - | A5 - - - D5 - - -
      G5 - - A5 B5 - D6 - | E6 - D6 C6 G5 - C6 - | A5 - B5 C6 A5 - F#5 - | G5 - - - - - - -
      D5 - G5 - B4 - D5 - | E5 - G5 - C5 - - - | B4 - E5 - G5 - B5 - | A5 - F#5 - D5 - - -
      D5 - G5 - B5 - G5 - | C6 - - B5 A5 - G5 - | F#5 - A5 - D5 - F#5 - | G5 - - - - - D5 -"/>
  </track>

  <!-- E minor, slow and thin: for fog, night and puzzles. -->
  <track id="night" length="38400" volume="0.34" echo="0.45">
    <layer wave="triangle" step="4800" length="5000" attack="1200" decay="0.7" lowpass="400" gain="0.6"
           notes="E2 C2 A1 B1 | E2 G2 C2 B1"/>
    <layer wave="saw" step="4800" length="5000" attack="2200" decay="1" lowpass="500 800 500" vibrato="0.08" gain="0.2"
           notes="B3 G3 E3 F#3 | G3 B3 G3 F#3"/>
    <layer wave="bell" step="600" length="2200" decay="3.5" lowpass="2600" gain="0.3" notes="
      E5 - B4 - G4 - - F#5 | G5 - - E5 - - C5 - | A4 - C5 - E5 - - - | D#5 - - B4 - - F#4 -
      E5 - G5 - B5 - - A5 | G5 - - D5 - - B4 - | C5 - E5 - G5 - E5 - | F#5 - - - D#5 - - -"/>
    <layer wave="noise" step="4800" length="5000" attack="2500" decay="1" lowpass="300 700 300" gain="0.12" notes="A4 -"/>
  </track>

  <!-- C minor, fast and heavy: for a last stand. -->
  <track id="peril" length="28160" volume="0.45" echo="0.15">
    <layer wave="saw" step="220" length="200" attack="6" decay="1.3" lowpass="1400 450" gain="0.4" notes="
      C3 C3 C3 Eb3 C3 C3 G3 C3 | C3 C3 C3 Eb3 C3 C3 G3 F3 | Ab2 Ab2 Ab2 C3 Ab2 Ab2 Eb3 Ab2 | G2 G2 G2 B2 G2 G2 D3 B2
      F2 F2 F2 Ab2 F2 F2 C3 F2 | Ab2 Ab2 Ab2 C3 Ab2 Ab2 Eb3 Ab2 | Db3 Db3 Db3 F3 Db3 Db3 Ab3 F3 | G2 G2 G2 B2 D3 B2 G2 B2"/>
    <layer wave="triangle" step="1760" length="1850" attack="20" decay="0.8" lowpass="400" gain="0.55"
           notes="C2 C2 Ab1 G1 | F1 Ab1 Db2 G1"/>
    <layer wave="sine" step="220" length="300" decay="4" gain="0.8" notes="C2 - - C2 - - C2 - | C2 - - C2 - G1 G1 G1"/>
    <layer wave="noise" step="440" length="140" decay="4" highpass="900" lowpass="4500" gain="0.16" notes="- A4"/>
    <layer wave="saw" step="440" length="900" attack="70" decay="0.9" lowpass="1000 1800 900" vibrato="0.12" gain="0.33" notes="
      C4 - - G4 | Eb4 - D4 C4 | Eb4 - Ab4 - | G4 - D4 - | F4 - Ab4 C5 | Eb5 - C5 - | Db5 - Ab4 F4 | G4 - B4 -
      C5 - - G4 | C5 D5 Eb5 - | Eb5 - C5 Ab4 | B4 - D5 - | C5 - Ab4 F4 | Ab4 - C5 Eb5 | F5 - Db5 - | D5 - B4 G4"/>
  </track>
</music>
