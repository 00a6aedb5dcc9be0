<settings format="1" animation-speed="1.50" volume="0.90" text-size="0.80" full-screen="true" reduced-motion="true">
  <spell name="Größe &amp; &lt;Frost&gt;" ability="weave" recipe="dir/ball/fire+area/burst/ice"/>
</settings>
