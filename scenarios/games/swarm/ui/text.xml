<?xml version="1.0" encoding="UTF-8"?>
<text>
  <phrase id="credits.engine">Made with Gridstep</phrase>
  <phrase id="credits.art">The pictures, letters, music and translations were made for this game by a language model.</phrase>
  <phrase id="credits.thanks">Thank you for keeping the lights on.</phrase>
</text>
