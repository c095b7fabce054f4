<?xml version="1.0" encoding="UTF-8"?>
<character format="2" name="Stand-in" description="Plays any actor who has no character yet. It answers the emotions that are read from words, and the usual events of a game.">
  <impulse name="happy" valence="1"/>
  <impulse name="angry" valence="-1"/>
  <impulse name="sad" valence="-1"/>
  <impulse name="afraid" valence="-1"/>
  <impulse name="disgusted" valence="-1"/>
  <impulse name="surprised"/>
  <impulse name="gift" valence="1"/>
  <impulse name="praise" valence="1"/>
  <impulse name="insult" valence="-1"/>
  <impulse name="threat" valence="-1"/>
  <impulse name="betrayal" valence="-1"/>
  <impulse name="combat" valence="-1"/>

  <dimension name="smile" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="happy">
    <effect impulse="happy"/>
    <effect impulse="gift"/>
    <effect impulse="praise"/>
  </dimension>
  <dimension name="scowl" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="angry">
    <effect impulse="angry"/>
    <effect impulse="insult"/>
    <effect impulse="betrayal"/>
  </dimension>
  <dimension name="frown" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="sad">
    <effect impulse="sad"/>
  </dimension>
  <dimension name="flinch" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="afraid">
    <effect impulse="afraid"/>
    <effect impulse="threat"/>
  </dimension>
  <dimension name="grimace" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="disgusted">
    <effect impulse="disgusted"/>
  </dimension>
  <dimension name="startle" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="surprised">
    <effect impulse="surprised"/>
  </dimension>

  <dimension name="happiness" onset="0.4" sustain="1.5" decay="10" expression="happy">
    <effect impulse="happy" gain="0.5"/>
    <effect impulse="gift" gain="0.6"/>
    <effect impulse="praise" gain="0.6"/>
    <effect impulse="angry" gain="-0.3"/>
    <effect impulse="insult" gain="-0.4"/>
    <effect impulse="betrayal" gain="-0.6"/>
  </dimension>
  <dimension name="anger" directed="true" onset="0.4" sustain="1.5" decay="12" expression="angry">
    <effect impulse="angry" gain="0.55"/>
    <effect impulse="insult" gain="0.65"/>
    <effect impulse="betrayal" gain="0.9"/>
    <effect impulse="gift" gain="-0.25"/>
    <effect impulse="praise" gain="-0.2"/>
  </dimension>
  <dimension name="sadness" onset="0.4" sustain="1.5" decay="20" expression="sad">
    <effect impulse="sad" gain="0.55"/>
    <effect impulse="betrayal" gain="0.3"/>
    <effect impulse="happy" gain="-0.2"/>
  </dimension>
  <dimension name="fear" onset="0.4" sustain="1.5" decay="5" expression="afraid">
    <effect impulse="afraid" gain="0.55"/>
    <effect impulse="threat" gain="0.7"/>
    <effect impulse="combat" gain="0.7"/>
  </dimension>
  <dimension name="disgust" onset="0.4" sustain="1.5" decay="4" expression="disgusted">
    <effect impulse="disgusted" gain="0.55"/>
  </dimension>
  <dimension name="surprise" onset="0.4" sustain="1.5" decay="1.5" expression="surprised">
    <effect impulse="surprised" gain="0.6"/>
  </dimension>

  <dimension name="trust" kind="mood" directed="true" onset="2" decay="never">
    <effect valence="1" gain="0.15"/>
    <effect valence="-1" gain="-0.1"/>
    <effect impulse="betrayal" gain="-0.6"/>
  </dimension>

  <state name="furious">
    <when dimension="anger" above="0.7" margin="0.15"/>
  </state>
  <state name="frightened">
    <when dimension="fear" above="0.3"/>
  </state>
  <state name="annoyed">
    <when dimension="anger" above="0.3"/>
  </state>
  <state name="sad">
    <when dimension="sadness" above="0.3"/>
  </state>
  <state name="glad">
    <when dimension="happiness" above="0.3"/>
  </state>
  <state name="calm"/>
</character>
