<campaign format="1" name="Čaj &amp; 茶" description="A blow, and a charged one.">
  <battle id="yard" file="yard.xml">Ada has an orc to see off.</battle>
  <ending id="peace" name="Peace">The yard is quiet.</ending>
</campaign>
