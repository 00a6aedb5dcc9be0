<?xml version="1.0" encoding="UTF-8"?>
<!-- Squares, triangles and noise, as on an old console, in E minor. -->
<sounds>
  <sound id="click" volume="0.12">
    <layer wave="square" notes="B5" length="25" decay="0"/>
  </sound>
  <sound id="select" volume="0.14">
    <layer wave="square" notes="E5 B5" step="45" length="45" decay="0.5"/>
  </sound>
  <sound id="cancel" volume="0.14">
    <layer wave="square" notes="B4 E4" step="50" length="50" decay="0.5"/>
  </sound>
  <sound id="talk" volume="0.1">
    <layer wave="square" notes="G4 B4 A4" step="40" length="28" decay="0" lowpass="3000"/>
  </sound>
  <sound id="step" volume="0.14">
    <layer wave="noise" length="60" decay="1" highpass="1800" lowpass="6000 2500"/>
  </sound>
  <sound id="swing" volume="0.22">
    <layer wave="square" pitch="180 520" length="110" decay="1" lowpass="2500"/>
  </sound>
  <sound id="hit" volume="0.4">
    <layer wave="square" pitch="320 110 55" length="130" decay="1"/>
    <layer wave="noise" length="90" lowpass="7000 1200" gain="0.8"/>
  </sound>
  <sound id="shoot" volume="0.32">
    <layer wave="square" pitch="1300 420 130" length="150" decay="1"/>
    <layer wave="noise" length="70" gain="0.6"/>
  </sound>
  <sound id="wind" volume="0.45">
    <layer wave="triangle" pitch="210 50" length="180"/>
    <layer wave="square" pitch="700 1500 1900" delay="90" length="360" decay="1" gain="0.12"/>
  </sound>
  <sound id="roar" volume="0.28">
    <layer wave="square" pitch="200 620 260 740" length="190" decay="1" lowpass="1800" resonance="6"/>
  </sound>
  <sound id="explosion" volume="0.55">
    <layer wave="noise" length="600" lowpass="5000 900 200"/>
    <layer wave="square" notes="E2 C2 A1 E1" step="70" length="70" decay="0" gain="0.35"/>
  </sound>
  <sound id="death" volume="0.3">
    <layer wave="square" notes="B4 G4 E4 B3 G3 E3" step="45" length="45" decay="0" lowpass="3500"/>
  </sound>
  <sound id="spawn" volume="0.26">
    <layer wave="crackle" pitch="40 140" length="320"/>
    <layer wave="square" notes="E3 F3 E3 Bb3" step="65" length="55" decay="0" gain="0.5"/>
  </sound>
  <sound id="heal" volume="0.2">
    <layer wave="square" notes="E5 - E5 G5 B5" step="60" length="40" decay="1"/>
  </sound>
  <sound id="phase" volume="0.2">
    <layer wave="square" notes="E5 G5 B5" step="80" length="90" decay="1"/>
  </sound>
  <sound id="enemy_phase" volume="0.22">
    <layer wave="square" notes="E3 F3 E3" step="110" length="110" decay="0.5" vibrato="0.5"/>
  </sound>
  <sound id="victory" volume="0.32">
    <layer wave="square" notes="G4 B4 D5 G5 - E5 F#5 G5" step="130" length="170" decay="1"/>
    <layer wave="triangle" notes="G2 C3 D3 G3" step="300" length="420" decay="1"/>
  </sound>
  <sound id="defeat" volume="0.3">
    <layer wave="square" notes="B4 G4 F#4 E4" step="300" length="380" decay="1" lowpass="2200"/>
    <layer wave="triangle" notes="E3 C3 B2 E2" step="300" length="420" decay="1"/>
  </sound>
</sounds>
