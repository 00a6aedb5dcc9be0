<campaign format="1" name="The road">
  <carry stats="wins"/>
  <battle id="out" file="ford.xml">A wolf holds the ford.</battle>
  <battle id="back" file="ford.xml">On the way home, so does its brother.</battle>
  <ending id="home">Ada is home by dark.</ending>
</campaign>
