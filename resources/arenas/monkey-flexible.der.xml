<?xml version="1.0" encoding="UTF-8"?>
<!-- The monkey of Rohlfshagen and Bryson's latching experiment. Each need is what is missing from a reserve of 400, so
     their latch of 200 and 300 is 0.5 and 0.25 here, and at 1 the monkey dies of hunger or thirst. -->
<character format="1" name="Monkey">
  <!-- The world sends one of these for each second of eating, drinking or grooming. -->
  <impulse name="bite" valence="1"/>
  <impulse name="sip" valence="1"/>
  <impulse name="stroke" valence="1"/>
  <!-- And these when it is interrupted, and when exploring has led somewhere. -->
  <impulse name="letdown" valence="-1"/>
  <impulse name="discovery" valence="1"/>

  <!-- A reserve falls by 0.1 a step, and ten steps of consuming add 1.1 each. -->
  <dimension name="hunger" kind="drive" decay="200">
    <effect impulse="bite" gain="-0.0275"/>
  </dimension>
  <dimension name="thirst" kind="drive" decay="200">
    <effect impulse="sip" gain="-0.0275"/>
  </dimension>
  <dimension name="loneliness" kind="drive" decay="200">
    <effect impulse="stroke" gain="-0.0275"/>
  </dimension>

  <dimension name="scowl" kind="activation" onset="0.1" decay="0.4" threshold="0.3" expression="angry">
    <effect impulse="letdown" gain="0.8"/>
  </dimension>
  <dimension name="wonder" kind="activation" onset="0.1" decay="0.3" threshold="0.3" refractory="6" expression="surprised">
    <effect impulse="discovery" gain="0.5"/>
  </dimension>
  <dimension name="contentment" onset="0.6" sustain="1" decay="5" expression="happy">
    <effect impulse="bite" gain="0.08"/>
    <effect impulse="sip" gain="0.08"/>
    <effect impulse="stroke" gain="0.12"/>
    <effect impulse="discovery" gain="0.2"/>
    <effect impulse="letdown" gain="-0.3"/>
  </dimension>
  <dimension name="frustration" onset="0.3" sustain="1" decay="8" expression="angry">
    <effect impulse="letdown" gain="0.3"/>
    <effect impulse="discovery" gain="-0.05"/>
  </dimension>

  <!-- Of those that are active, the first is pursued. -->
  <drives>
    <drive name="eat" dimension="hunger" start="0.5" stop="0.25" latch="flexible"/>
    <drive name="drink" dimension="thirst" start="0.5" stop="0.25" latch="flexible"/>
    <drive name="groom" dimension="loneliness" start="0.5" stop="0.25" latch="flexible"/>
    <drive name="explore"/>
  </drives>

  <bound dimension="thirst" max="0.7"/>
  <bound dimension="frustration" max="0.6" grace="10"/>
</character>
