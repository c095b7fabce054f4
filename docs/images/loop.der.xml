<?xml version="1.0" encoding="UTF-8"?>
<!-- The character that `film` begins with. -->
<character format="2" name="Mara">
  <impulse name="gift"/>
  <impulse name="insult"/>
  <dimension name="joy" kind="emotion" onset="0.3" decay="1.5" threshold="0.2" expression="happy">
    <effect impulse="gift" gain="0.9"/>
  </dimension>
  <dimension name="anger" kind="emotion" onset="0.3" sustain="0.3" decay="1" threshold="0.2" expression="angry"/>
  <script name="a visit" duration="9">
    <impulse at="0.5" name="gift"/>
    <impulse at="3" name="insult"/>
    <impulse at="4.5" name="insult"/>
  </script>
  <face look="woman"/>
</character>
