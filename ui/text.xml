<?xml version="1.0" encoding="UTF-8"?>
<!-- All of the interface's words. To translate them, keep each id and each {slot}. -->
<text>
  <!-- Widgets -->
  <phrase id="on">On</phrase>
  <phrase id="off">Off</phrase>
  <phrase id="field.spell">Press {key} to write.</phrase>
  <phrase id="field.spelling">↑ ↓ change the letter, → adds one, ← deletes, {key} ends.</phrase>

  <!-- The actions of keys.xml -->
  <phrase id="action.confirm">Confirm</phrase>
  <phrase id="action.cancel">Back</phrase>
  <phrase id="action.up">Up</phrase>
  <phrase id="action.down">Down</phrase>
  <phrase id="action.left">Left</phrase>
  <phrase id="action.right">Right</phrase>
  <phrase id="action.next">Next</phrase>
  <phrase id="action.previous">Previous</phrase>
  <phrase id="action.full_screen">Full screen</phrase>
</text>
