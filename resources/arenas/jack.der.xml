<?xml version="1.0" encoding="UTF-8"?>
<!-- A daydreamer who has been talked into a game of tag. His bounds are the contract that repairs must keep. -->
<character format="1" name="Jack">
  <!-- His behaviours send these. -->
  <impulse name="chased" valence="-1"/>
  <impulse name="startled" valence="-1"/>
  <impulse name="safe" valence="1"/>
  <impulse name="dream" valence="1"/>
  <!-- The game sends these. -->
  <impulse name="tagged" valence="-1"/>
  <impulse name="tagging" valence="1"/>

  <dimension name="stress" onset="1" decay="20" expression="afraid">
    <effect impulse="chased" gain="0.032"/>
  </dimension>
  <dimension name="shame" onset="2" decay="120" expression="sad">
    <effect impulse="tagged" gain="0.1"/>
  </dimension>
  <dimension name="contentment" onset="1" sustain="1" decay="5" expression="happy">
    <effect impulse="dream" gain="0.22"/>
    <effect impulse="safe" gain="0.3"/>
    <effect impulse="tagging" gain="0.4"/>
    <effect impulse="startled" gain="-0.3"/>
    <effect impulse="tagged" gain="-0.4"/>
  </dimension>

  <dimension name="gasp" kind="activation" onset="0.1" decay="0.4" threshold="0.3" expression="surprised">
    <effect impulse="startled" gain="0.8"/>
  </dimension>
  <dimension name="wince" kind="activation" onset="0.1" decay="0.4" threshold="0.3" expression="sad">
    <effect impulse="tagged"/>
  </dimension>
  <dimension name="grin" kind="activation" onset="0.1" decay="0.4" threshold="0.3" expression="happy">
    <effect impulse="tagging"/>
    <effect impulse="safe" gain="0.5"/>
  </dimension>

  <face look="youth"/>

  <bound dimension="stress" max="0.6" grace="20"/>
  <!-- Without this, the calmest way to play is to let Jill tag him. -->
  <bound dimension="shame" max="0.6" grace="10"/>

  <script name="a short chase" duration="30">
    <impulse at="1" name="dream" cause="Daydream"/>
    <impulse at="4" name="startled" cause="Escape" label="Jill sees him"/>
    <impulse at="4" name="chased" cause="RunAway"/>
    <impulse at="5" name="chased" cause="RunAway"/>
    <impulse at="6" name="chased" cause="RunAway"/>
    <impulse at="7" name="chased" cause="RunAway"/>
    <impulse at="10" name="safe" cause="LieLow" label="He hides"/>
    <impulse at="18" name="tagged" cause="LieLow" label="She tags him"/>
  </script>
</character>
