<?xml version="1.0" encoding="UTF-8"?>
<!-- The network of Bryson and Tanguy's EE-FAS: six impulses, an activation and an emotion for each, and two moods.
     The paper gives the structure and no numbers; these are tuned to give its figure 1. -->
<character format="1" name="Actor">
  <impulse name="happy" valence="1"/>
  <impulse name="angry" valence="-1"/>
  <impulse name="sad" valence="-1"/>
  <impulse name="afraid" valence="-1"/>
  <impulse name="disgusted" valence="-1"/>
  <impulse name="surprised"/>

  <!-- Activations trigger expressions. An influence that raises a midpoint makes one harder to fire. -->
  <dimension name="smile" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.35" refractory="0.5" expression="happy">
    <effect impulse="happy">
      <filter midpoint="0.55" slope="6">
        <influence from="energy" gain="-0.2"/>
        <influence from="tension" gain="0.2"/>
        <influence from="happiness" gain="-0.05"/>
        <influence from="sadness" gain="0.2"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="scowl" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.31" refractory="0.5" expression="angry">
    <effect impulse="angry">
      <filter midpoint="0.56" slope="7">
        <influence from="energy" gain="0.21"/>
        <influence from="tension" gain="-0.21"/>
        <influence from="happiness" gain="0.4"/>
        <influence from="anger" gain="-0.1"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="frown" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="sad">
    <effect impulse="sad">
      <filter midpoint="0.45" slope="6">
        <influence from="energy" gain="0.2"/>
        <influence from="happiness" gain="0.2"/>
        <influence from="sadness" gain="-0.1"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="flinch" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="afraid">
    <effect impulse="afraid">
      <filter midpoint="0.45" slope="7">
        <influence from="tension" gain="-0.2"/>
        <influence from="anger" gain="0.15"/>
        <influence from="fear" gain="-0.1"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="grimace" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="disgusted">
    <effect impulse="disgusted">
      <filter midpoint="0.45" slope="6">
        <influence from="tension" gain="-0.15"/>
        <influence from="disgust" gain="-0.1"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="startle" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="surprised">
    <effect impulse="surprised">
      <filter midpoint="0.4" slope="7">
        <influence from="energy" gain="-0.1"/>
        <influence from="tension" gain="-0.1"/>
        <influence from="surprise" gain="0.3"/>
      </filter>
    </effect>
  </dimension>

  <!-- Emotions last, tint the resting face and colour the next impulse. Each lowers its own ceiling as it grows. -->
  <dimension name="happiness" kind="emotion" onset="0.6" sustain="2" decay="10" expression="happy">
    <effect impulse="happy" gain="0.55">
      <filter slope="5">
        <influence from="energy" gain="-0.25"/>
        <influence from="tension" gain="0.25"/>
        <influence from="happiness" on="high" gain="-0.6"/>
      </filter>
    </effect>
    <effect impulse="angry" gain="-0.25"/>
    <effect impulse="sad" gain="-0.35"/>
    <effect impulse="afraid" gain="-0.2"/>
    <effect impulse="disgusted" gain="-0.15"/>
  </dimension>
  <dimension name="anger" kind="emotion" onset="0.4" sustain="2" decay="12" expression="angry">
    <effect impulse="angry" gain="0.5">
      <filter slope="5">
        <influence from="energy" gain="0.2"/>
        <influence from="tension" gain="-0.2"/>
        <influence from="happiness" gain="0.4"/>
        <influence from="anger" on="high" gain="-0.8"/>
      </filter>
    </effect>
    <effect impulse="happy" gain="-0.15"/>
  </dimension>
  <dimension name="sadness" kind="emotion" onset="1.2" sustain="3" decay="25" expression="sad">
    <effect impulse="sad" gain="0.55">
      <filter slope="5">
        <influence from="energy" gain="0.25"/>
        <influence from="happiness" gain="0.2"/>
        <influence from="sadness" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="happy" gain="-0.3"/>
  </dimension>
  <dimension name="fear" kind="emotion" onset="0.2" sustain="1" decay="4" expression="afraid">
    <effect impulse="afraid" gain="0.7">
      <filter slope="5">
        <influence from="tension" gain="-0.25"/>
        <influence from="fear" on="high" gain="-0.8"/>
      </filter>
    </effect>
    <effect impulse="happy" gain="-0.15"/>
  </dimension>
  <dimension name="disgust" kind="emotion" onset="0.3" sustain="1" decay="3" expression="disgusted">
    <effect impulse="disgusted" gain="0.7">
      <filter slope="5">
        <influence from="tension" gain="-0.15"/>
        <influence from="disgust" on="high" gain="-0.8"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="surprise" kind="emotion" onset="0.1" sustain="0.5" decay="1.5" expression="surprised">
    <effect impulse="surprised" gain="0.8">
      <filter slope="5">
        <influence from="energy" gain="-0.1"/>
        <influence from="surprise" on="high" gain="-0.6"/>
      </filter>
    </effect>
  </dimension>

  <!-- Moods move slowly, and damp their own growth: no run of impulses drives one much past 0.6 either way. -->
  <dimension name="energy" kind="mood" onset="20" decay="900">
    <effect valence="1" gain="0.06">
      <filter high="0.6" slope="5">
        <influence from="energy" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="surprised" gain="0.03">
      <filter high="0.6" slope="5">
        <influence from="energy" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="sad" gain="-0.06">
      <filter high="0.6" slope="5">
        <influence from="energy" on="high" gain="1"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="tension" kind="mood" onset="20" decay="900">
    <effect valence="-1" gain="0.06">
      <filter high="0.6" slope="5">
        <influence from="tension" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect valence="1" gain="-0.04">
      <filter high="0.6" slope="5">
        <influence from="tension" on="high" gain="1"/>
      </filter>
    </effect>
  </dimension>

  <preset name="negative">
    <set dimension="energy" level="-0.8"/>
    <set dimension="tension" level="0.8"/>
  </preset>
  <preset name="neutral"/>
  <preset name="positive">
    <set dimension="energy" level="0.8"/>
    <set dimension="tension" level="-0.8"/>
  </preset>

  <!-- The contract: this bound, and the expectations in the scripts. -->
  <bound dimension="anger" max="0.85" grace="1"/>

  <!-- The paper's figure 1: the same six remarks get another answer in each mood. -->
  <script name="employer" duration="30">
    <impulse at="2" name="happy" intensity="1" label="You are our best employee"/>
    <impulse at="5" name="happy" intensity="0.6" label="You have helped us so much"/>
    <impulse at="8" name="happy" intensity="0.3" label="You deserve a raise"/>
    <impulse at="11" name="angry" intensity="1" label="But I cannot give you one"/>
    <impulse at="14" name="angry" intensity="0.5" label="Business is bad"/>
    <impulse at="17" name="angry" intensity="0.5" label="We must all work harder"/>

    <expect preset="negative" at="2" activation="smile" fires="true"/>
    <expect preset="negative" at="5" activation="smile" fires="false"/>
    <expect preset="negative" at="8" activation="smile" fires="false"/>
    <expect preset="negative" at="11" activation="scowl" fires="true"/>
    <expect preset="negative" at="14" activation="scowl" fires="true"/>
    <expect preset="negative" at="17" activation="scowl" fires="true"/>

    <expect preset="neutral" at="2" activation="smile" fires="true"/>
    <expect preset="neutral" at="5" activation="smile" fires="true"/>
    <expect preset="neutral" at="8" activation="smile" fires="false"/>
    <expect preset="neutral" at="11" activation="scowl" fires="true"/>
    <expect preset="neutral" at="14" activation="scowl" fires="false"/>
    <expect preset="neutral" at="17" activation="scowl" fires="true"/>

    <expect preset="positive" at="2" activation="smile" fires="true"/>
    <expect preset="positive" at="5" activation="smile" fires="true"/>
    <expect preset="positive" at="8" activation="smile" fires="true"/>
    <expect preset="positive" at="11" activation="scowl" fires="false"/>
    <expect preset="positive" at="14" activation="scowl" fires="false"/>
    <expect preset="positive" at="17" activation="scowl" fires="false"/>
  </script>

  <script name="tour" duration="60">
    <impulse at="2" name="surprised" intensity="1" label="A parcel at the door"/>
    <impulse at="8" name="disgusted" intensity="1" label="It smells of old fish"/>
    <impulse at="15" name="afraid" intensity="1" label="Something inside moves"/>
    <impulse at="22" name="happy" intensity="1" label="It is a kitten!"/>
    <impulse at="33" name="angry" intensity="1" label="Who would post a kitten?"/>
    <impulse at="43" name="sad" intensity="1" label="The landlord says no pets"/>
  </script>

  <!-- The lines name only what they do. The same thanks come three times, and the state picks the face. -->
  <script name="conversation" duration="38">
    <say at="1"><greeting>Good morning!</greeting> <question>Is that parcel for me?</question></say>
    <say at="5"><impulse name="happy" intensity="0.9"/>A new teapot! <agreement>Yes,</agreement> I love it.</say>
    <say at="9.5">Thank you <emphasis>so</emphasis> much.</say>
    <say at="12.5"><question>You want me to <impulse name="angry" intensity="0.6"/>pay for it?</question></say>
    <say at="16.5"><impulse name="angry" intensity="0.9"/><refusal>No, I will not.</refusal></say>
    <say at="20.5">Thank you <emphasis>so</emphasis> much.</say>
    <say at="23.5">Oh. <impulse name="sad"/>It was my mother's, and now it is <impulse name="sad"/>broken.</say>
    <say at="33">Thank you <emphasis>so</emphasis> much.</say>
  </script>
</character>
