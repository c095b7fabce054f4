<?xml version="1.0" encoding="UTF-8"?>
<!-- She lives for the chase, at either end of it. Once she is bored, she searches at a trot. -->
<character format="1" name="Jill">
  <!-- Her behaviours send these. -->
  <impulse name="action" valence="1"/>
  <impulse name="spotted" valence="1"/>
  <impulse name="foiled" valence="-1"/>
  <impulse name="lull" valence="-1"/>
  <!-- The game sends these. -->
  <impulse name="tagged"/>
  <impulse name="tagging" valence="1"/>

  <dimension name="thrill" onset="0.5" decay="4" expression="happy">
    <effect impulse="action" gain="0.12"/>
    <effect impulse="tagging" gain="0.5"/>
    <effect impulse="foiled" gain="-0.2"/>
  </dimension>
  <dimension name="boredom" onset="2" decay="15" expression="sad">
    <effect impulse="lull" gain="0.09"/>
    <effect impulse="spotted" gain="-0.2"/>
  </dimension>
  <dimension name="frustration" onset="0.5" sustain="1" decay="6" expression="angry">
    <effect impulse="foiled" gain="0.4"/>
  </dimension>

  <dimension name="laugh" kind="activation" onset="0.1" decay="0.4" threshold="0.3" expression="happy">
    <effect impulse="tagging"/>
    <effect impulse="spotted" gain="0.6"/>
  </dimension>
  <dimension name="squeal" kind="activation" onset="0.1" decay="0.4" threshold="0.3" expression="surprised">
    <effect impulse="tagged"/>
  </dimension>
  <dimension name="scowl" kind="activation" onset="0.1" decay="0.4" threshold="0.3" expression="angry">
    <effect impulse="foiled" gain="0.6"/>
  </dimension>

  <face look="woman"/>

  <script name="a short chase" duration="30">
    <impulse at="1" name="lull" cause="Search"/>
    <impulse at="4" name="spotted" cause="Chase" label="She sees Jack"/>
    <impulse at="5" name="action" cause="Chase"/>
    <impulse at="6" name="action" cause="Chase"/>
    <impulse at="10" name="foiled" cause="Puzzle" label="She loses him"/>
    <impulse at="18" name="tagging" cause="Chase" label="She tags him"/>
  </script>
</character>
