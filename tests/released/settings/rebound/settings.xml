<settings format="1" animation-speed="1.75" volume="0.60" music-volume="0.30" text-size="1.00" full-screen="false" reduced-motion="true" end-at-once="true" author="false">
  <bind action="end_turn" keys="K" pad="y"/>
  <spell name="Tea &amp; &lt;toast" ability="weave" recipe="dir/ball/fire"/>
</settings>
