<?xml version="1.0" encoding="UTF-8"?>
<music>
  <!-- The Lamplighter's round: a waltz in E minor, on a music box. -->
  <track id="title" length="24000" volume="0.36" echo="0.3">
    <layer wave="square" step="250" length="520" decay="2.2" lowpass="3200" vibrato="0.08" gain="0.4" notes="
      B4 - E5 - G5 - | F#5 - E5 F#5 B4 - | C5 - E5 - A5 - | G5 - - - - -
      A5 - G5 - F#5 - | G5 - F#5 E5 B4 - | C5 - E5 - G5 - | F#5 - - - - -
      B4 - E5 - G5 - | B5 - A5 B5 G5 - | E5 - A5 - C6 - | B5 - - - - -
      C6 - B5 - A5 - | G5 - F#5 E5 B4 - | F#5 - G5 - D#5 - | E5 - - - - -"/>
    <layer wave="triangle" step="500" length="480" decay="1" gain="0.7" notes="
      E2 G3 B3 | B2 F#3 B3 | A2 E3 C4 | E2 G3 B3 | D3 F#3 A3 | E2 G3 B3 | C3 G3 C4 | B2 F#3 D#4
      E2 G3 B3 | G2 G3 D4 | A2 E3 C4 | G2 G3 D4 | A2 E3 C4 | E2 G3 B3 | B2 F#3 A3 | E2 G3 B3"/>
  </track>

  <!-- The same tune as a march, which comes in after eight bars of engines. -->
  <track id="battle" length="38400" volume="0.34" echo="0.12">
    <layer wave="triangle" step="200" length="170" decay="0.5" gain="0.8" notes="
      E2 - E3 E2 - E2 E3 D3 | B1 - B2 B1 - B1 B2 B1 | A1 - A2 A1 - A1 A2 B2 | E2 - E3 E2 - E2 E3 E2
      D2 - D3 D2 - D2 D3 D2 | E2 - E3 E2 - E2 E3 D3 | C2 - C3 C2 - C2 C3 C2 | B1 - B2 B1 - B1 D#3 F#3"/>
    <layer wave="square" step="200" length="90" decay="1" lowpass="1800" gain="0.14" notes="
      E4 G4 B4 G4 E4 G4 B4 G4 | D4 F#4 B4 F#4 D4 F#4 B4 F#4 | C4 E4 A4 E4 C4 E4 A4 E4 | E4 G4 B4 G4 E4 G4 B4 G4
      D4 F#4 A4 F#4 D4 F#4 A4 F#4 | E4 G4 B4 G4 E4 G4 B4 G4 | C4 E4 G4 E4 C4 E4 G4 E4 | D#4 F#4 B4 F#4 D#4 F#4 B4 F#4"/>
    <layer wave="noise" step="200" length="60" decay="3" highpass="3000" gain="0.16" notes="- - A4 - - - A4 - | - - A4 - - A4 A4 A4"/>
    <layer wave="square" step="200" length="360" decay="1" lowpass="3000" vibrato="0.1" gain="0.28" delay="12800" notes="
      B4 - - E5 - - G5 - | F#5 - E5 F#5 - - B4 - | C5 - - E5 - - A5 - | G5 - - - - - - -
      A5 - - G5 - - F#5 - | G5 - F#5 E5 - - B4 - | C5 - - E5 - - G5 - | F#5 - - - - - - -
      B4 - - E5 - - G5 - | B5 - A5 B5 - - F#5 - | E5 - - A5 - - C6 - | B5 - - - - - - -
      D6 - - C6 - - A5 - | B5 - A5 G5 - - E5 - | G5 - - E5 - - C5 - | D#5 - - F#5 - - - -"/>
  </track>
</music>
