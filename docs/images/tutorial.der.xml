<?xml version="1.0" encoding="UTF-8"?>
<!-- The tutorial's character. `take` leaves parts out for the earlier pictures. -->
<character format="2">
  <impulse name="gift" habituation="0.5" recovery="2d" x="0" y="0"/>
  <impulse name="insult" x="0" y="41"/>
  <dimension name="trust" kind="mood" directed="true" onset="5" decay="3d" x="250" y="0">
    <effect impulse="gift" gain="0.2"/>
  </dimension>
  <dimension name="anger" kind="emotion" onset="0.5" sustain="1.5" decay="20" expression="angry" x="250" y="41">
    <effect impulse="insult" gain="0.5">
      <filter on="peak" slope="5"><influence from="trust" gain="0.5"/></filter>
    </effect>
  </dimension>
  <person name="Bren"><rest dimension="trust" level="0.6"/></person>
  <state name="annoyed"><when dimension="anger" above="0.3"/></state>
  <state name="warm"><when dimension="trust" above="0.3"/></state>
  <state name="calm"/>
  <script name="script" duration="30">
    <impulse at="2" name="gift" intensity="0.8" target="player"/>
    <impulse at="6" name="insult" intensity="0.8" target="player"/>
    <impulse at="22" name="insult" intensity="0.8" target="Bren"/>
  </script>
</character>
