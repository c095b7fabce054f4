<?xml version="1.0" encoding="UTF-8"?>
<!-- PEPE, the robot pet of Francis, Mehta and Ram. It is born knowing only strokes and kicks, and learns who gives them.
     Its body knows the stances "flee" and "approach", and the drive "greet". With none of them it wanders. -->
<character format="1" name="Pepe">
  <!-- The world sends these. Company comes each second that it is beside someone. -->
  <impulse name="stroke" valence="1"/>
  <impulse name="kick" valence="-1"/>
  <impulse name="company" valence="1"/>
  <impulse name="bump"/>
  <!-- Only memory sends these two. -->
  <impulse name="fondness" valence="1"/>
  <impulse name="dread" valence="-1"/>

  <dimension name="beam" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="happy">
    <effect impulse="stroke"/>
    <effect impulse="fondness"/>
  </dimension>
  <dimension name="cower" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="afraid">
    <effect impulse="kick"/>
    <effect impulse="dread"/>
  </dimension>
  <dimension name="start" kind="activation" onset="0.1" decay="0.3" threshold="0.3" refractory="2" expression="surprised">
    <effect impulse="bump" gain="0.5"/>
  </dimension>

  <dimension name="happiness" onset="0.4" sustain="3" decay="4" expression="happy">
    <effect impulse="stroke" gain="0.7"/>
    <effect impulse="fondness"/>
    <effect impulse="kick" gain="-0.8"/>
  </dimension>
  <dimension name="fear" onset="0.2" sustain="3" decay="4" expression="afraid">
    <effect impulse="kick" gain="0.9"/>
    <effect impulse="dread" gain="1.5"/>
  </dimension>
  <dimension name="loneliness" kind="drive" decay="20" expression="sad">
    <effect impulse="company" gain="-0.15"/>
    <effect impulse="stroke" gain="-0.3"/>
  </dimension>

  <!-- Safety comes first, so fear wins where one person brings both. -->
  <memory>
    <concern dimension="fear" impulse="dread" stance="flee" above="0.25"/>
    <concern dimension="happiness" impulse="fondness" stance="approach" above="0.25"/>
  </memory>

  <drives>
    <drive name="greet" dimension="loneliness" start="0.6" stop="0.2"/>
    <drive name="wander"/>
  </drives>

  <bound dimension="fear" max="0.6" grace="10"/>
  <bound dimension="loneliness" max="0.9" grace="20"/>
</character>
