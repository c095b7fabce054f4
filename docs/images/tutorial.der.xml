<?xml version="1.0" encoding="UTF-8"?>
<!-- The tutorial's character after step 4. `take` leaves parts out for the earlier pictures. -->
<character format="1">
  <impulse name="happy" valence="1" x="0" y="0"/>
  <impulse name="angry" valence="-1" x="0" y="41"/>
  <dimension name="happiness" kind="emotion" onset="0.5" sustain="1.5" decay="10" expression="happy" x="250" y="0">
    <effect impulse="happy" gain="0.5">
    </effect>
  </dimension>
  <dimension name="anger" kind="emotion" onset="0.5" sustain="1.5" decay="20" expression="angry" x="250" y="41">
    <effect impulse="angry" gain="0.5">
      <filter on="peak" slope="5"><influence from="happiness" gain="0.5"/></filter>
    </effect>
  </dimension>
  <script name="scene" duration="30">
    <impulse at="2" name="happy" intensity="0.8"/>
    <impulse at="6" name="angry" intensity="0.8"/>
  </script>
</character>
