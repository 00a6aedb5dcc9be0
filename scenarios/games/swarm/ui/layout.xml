<?xml version="1.0" encoding="UTF-8"?>
<layout>
  <size id="radius" value="0"/>
  <size id="padding" value="12"/>
  <size id="gap" value="8"/>
  <size id="top_bar.height" value="52"/>
  <size id="action_bar.height" value="76"/>
  <size id="title.width" value="400"/>
  <size id="sidebar.width" value="316"/>
</layout>
