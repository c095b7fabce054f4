<?xml version="1.0" encoding="UTF-8"?>
<character format="2" name="Participant" description="Someone in a study, whose happiness follows wins and losses. Calibrate it to people's ratings.">
  <impulse name="win" valence="1"/>
  <impulse name="loss" valence="-1"/>

  <dimension name="happiness" rest="0.5" decay="3" expression="happy">
    <effect impulse="win" gain="0.15"/>
    <effect impulse="loss" gain="-0.15"/>
  </dimension>

  <script name="a lucky streak" duration="30">
    <impulse at="2" name="loss"/>
    <impulse at="8" name="win"/>
    <impulse at="9" name="win"/>
    <impulse at="10" name="win"/>
    <impulse at="18" name="loss"/>
  </script>
</character>
