<?xml version="1.0" encoding="UTF-8"?>
<!-- Lengths are pixels of a window of the size below, and grow and shrink with the real one.
     An id that ends in "ms" is a time. -->
<layout>
  <size id="window.width" value="1280"/>
  <size id="window.height" value="720"/>

  <size id="radius" value="7"/>
  <size id="padding" value="10"/>
  <size id="gap" value="6"/>
  <size id="row" value="40"/>
  <size id="icon" value="24"/>
  <size id="tooltip.width" value="320"/>
</layout>
