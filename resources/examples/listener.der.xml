<?xml version="1.0" encoding="UTF-8"?>
<!-- An actor who listens: each line that it hears becomes an impulse. Type your own lines in Perform. -->
<character format="1" name="Listener">
  <impulse name="happy" valence="1"/>
  <impulse name="angry" valence="-1"/>
  <impulse name="sad" valence="-1"/>
  <impulse name="afraid" valence="-1"/>
  <impulse name="disgusted" valence="-1"/>
  <impulse name="surprised"/>

  <dimension name="smile" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="happy">
    <effect impulse="happy"/>
  </dimension>
  <dimension name="scowl" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="angry">
    <effect impulse="angry"/>
  </dimension>
  <dimension name="frown" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="sad">
    <effect impulse="sad"/>
  </dimension>
  <dimension name="flinch" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="afraid">
    <effect impulse="afraid"/>
  </dimension>
  <dimension name="sneer" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="disgusted">
    <effect impulse="disgusted"/>
  </dimension>
  <dimension name="gape" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="surprised">
    <effect impulse="surprised"/>
  </dimension>

  <dimension name="happiness" onset="0.6" sustain="1.5" decay="6" expression="happy">
    <effect impulse="happy" gain="0.6"/>
    <effect valence="-1" gain="-0.3"/>
  </dimension>
  <dimension name="anger" onset="0.6" sustain="1.5" decay="6" expression="angry">
    <effect impulse="angry" gain="0.6"/>
    <effect valence="1" gain="-0.3"/>
  </dimension>
  <dimension name="sadness" onset="0.6" sustain="1.5" decay="6" expression="sad">
    <effect impulse="sad" gain="0.6"/>
    <effect valence="1" gain="-0.3"/>
  </dimension>
  <dimension name="fear" onset="0.6" sustain="1.5" decay="6" expression="afraid">
    <effect impulse="afraid" gain="0.6"/>
    <effect valence="1" gain="-0.3"/>
  </dimension>
  <dimension name="disgust" onset="0.6" sustain="1.5" decay="6" expression="disgusted">
    <effect impulse="disgusted" gain="0.6"/>
    <effect valence="1" gain="-0.3"/>
  </dimension>

  <text>
    <!-- Joy becomes happy, anger angry, and so on, unless a reaction says otherwise. This actor is thin-skinned. -->
    <reaction emotion="anger" impulse="angry" gain="1.3"/>

    <!-- What words mean to an actor, whatever they mean to anyone else. -->
    <phrase words="break a leg" impulse="happy" intensity="0.8"/>
    <phrase words="Macbeth" impulse="afraid" intensity="0.9"/>
  </text>

  <group name="anger at the critic" target="critic">
    <input dimension="anger"/>
  </group>

  <script name="opening night" duration="45">
    <hear at="2" text="The curtain goes up at eight." by="director"/>
    <hear at="6" text="Break a leg!" by="director"/>
    <hear at="13" text="Next season we are doing Macbeth." by="director"/>
    <hear at="21" text="You stupid idiot, I hate you!" by="critic"/>
    <hear at="29" text="I am so sorry, that is really sad." by="director"/>
    <hear at="37" text="Thank you, I loved it, you were wonderful!" by="director"/>

    <expect at="5" dimension="happiness" max="0.01"/>
    <expect at="6" activation="smile" fires="true"/>
    <expect at="13" activation="flinch" fires="true"/>
    <expect at="21" activation="scowl" fires="true"/>
    <expect at="23" group="anger at the critic" min="0.1"/>
    <expect at="29" activation="frown" fires="true"/>
    <expect at="37" activation="smile" fires="true"/>
  </script>
</character>
