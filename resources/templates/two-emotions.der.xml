<?xml version="1.0" encoding="UTF-8"?>
<character format="1">
  <impulse name="happy" valence="1"/>
  <impulse name="angry" valence="-1"/>

  <dimension name="happiness" kind="emotion" onset="0.5" sustain="1.5" decay="10" expression="happy">
    <effect impulse="happy" gain="0.7"/>
    <effect impulse="angry" gain="-0.3"/>
  </dimension>
  <dimension name="anger" kind="emotion" onset="0.5" sustain="1.5" decay="12" expression="angry">
    <effect impulse="angry" gain="0.7">
      <filter on="peak" slope="5">
        <influence from="happiness" gain="0.5"/>
      </filter>
    </effect>
  </dimension>

  <script name="scene" duration="30">
    <impulse at="2" name="happy" intensity="0.8" label="Good news"/>
    <impulse at="6" name="angry" intensity="0.8" label="Bad news"/>
    <impulse at="14" name="angry" intensity="0.8" label="The same bad news"/>
  </script>
</character>
