<?xml version="1.0" encoding="UTF-8"?>
<!-- Ortony, Clore and Collins sort emotions by what is appraised: events, actions and objects. These are twelve of their
     22 types. They give no numbers, so these are our own. -->
<character format="2" name="OCC" description="Ortony, Clore and Collins: emotions about events, about people's deeds, and about the people themselves.">
  <face look="woman" skin="0.75"/>

  <impulse name="good event" valence="1"/>
  <impulse name="bad event" valence="-1"/>
  <impulse name="good prospect" valence="1" description="Hold it for as long as it is uncertain."/>
  <impulse name="bad prospect" valence="-1" description="Hold it for as long as it is uncertain."/>
  <impulse name="own merit" valence="1"/>
  <impulse name="own fault" valence="-1"/>
  <impulse name="help" valence="1" description="Someone's praiseworthy deed, with a good result."/>
  <impulse name="harm" valence="-1" description="Someone's blameworthy deed, with a bad result."/>

  <!-- About events -->
  <dimension name="joy" onset="0.5" sustain="1.5" decay="8" expression="happy">
    <effect impulse="good event" gain="0.7"/>
    <effect impulse="help" gain="0.4"/>
    <effect impulse="bad event" gain="-0.5"/>
    <effect impulse="harm" gain="-0.4"/>
  </dimension>
  <dimension name="distress" onset="0.5" sustain="1.5" decay="10" expression="sad">
    <effect impulse="bad event" gain="0.7"/>
    <effect impulse="harm" gain="0.3"/>
    <effect impulse="good event" gain="-0.5"/>
  </dimension>
  <dimension name="hope" onset="0.5" sustain="1.5" decay="2">
    <effect impulse="good prospect" gain="0.6"/>
  </dimension>
  <dimension name="fear" onset="0.5" sustain="1.5" decay="2" expression="afraid">
    <effect impulse="bad prospect" gain="0.7"/>
  </dimension>
  <!-- These two are only as strong as the prospect that the event ends. -->
  <dimension name="relief" onset="0.5" sustain="1.5" decay="5">
    <effect impulse="good event" gain="0.8">
      <filter high="0" midpoint="0.3">
        <influence from="fear" on="high" gain="1.5"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="disappointment" onset="0.5" sustain="1.5" decay="5">
    <effect impulse="bad event" gain="0.8">
      <filter high="0" midpoint="0.3">
        <influence from="hope" on="high" gain="1.5"/>
      </filter>
    </effect>
  </dimension>

  <!-- About deeds -->
  <dimension name="pride" onset="0.5" sustain="1.5" decay="8" expression="happy">
    <effect impulse="own merit" gain="0.7"/>
  </dimension>
  <dimension name="shame" onset="0.5" sustain="1.5" decay="10" expression="sad">
    <effect impulse="own fault" gain="0.7"/>
  </dimension>
  <dimension name="gratitude" directed="true" onset="0.5" sustain="1.5" decay="10">
    <effect impulse="help" gain="0.7"/>
  </dimension>
  <dimension name="anger" directed="true" onset="0.5" sustain="1.5" decay="10" expression="angry">
    <effect impulse="harm" gain="0.8"/>
  </dimension>

  <!-- About people: love above 0, and hate below it -->
  <dimension name="liking" kind="mood" directed="true" onset="2" decay="7d">
    <effect impulse="help" gain="0.35"/>
    <effect impulse="harm" gain="-0.45"/>
  </dimension>

  <trait name="optimism" low="gloomy" high="sunny">
    <scales parameter="good prospect/hope.gain" by="1.5"/>
    <scales parameter="bad prospect/fear.gain" by="0.7"/>
    <scales parameter="distress.decay" by="0.5"/>
  </trait>
  <trait name="standards" low="easy-going" high="exacting">
    <scales parameter="own fault/shame.gain" by="1.4"/>
    <scales parameter="harm/liking.gain" by="1.5"/>
    <scales parameter="anger.decay" by="2"/>
  </trait>

  <state name="angry">
    <when dimension="anger" above="0.35"/>
  </state>
  <state name="relieved">
    <when dimension="relief" above="0.35"/>
  </state>
  <state name="disappointed">
    <when dimension="disappointment" above="0.35"/>
  </state>
  <state name="afraid">
    <when dimension="fear" above="0.35"/>
  </state>
  <state name="ashamed">
    <when dimension="shame" above="0.35"/>
  </state>
  <state name="proud">
    <when dimension="pride" above="0.35"/>
  </state>
  <state name="grateful">
    <when dimension="gratitude" above="0.35"/>
  </state>
  <state name="distressed">
    <when dimension="distress" above="0.35"/>
  </state>
  <state name="joyful">
    <when dimension="joy" above="0.35"/>
  </state>
  <state name="hopeful">
    <when dimension="hope" above="0.35"/>
  </state>
  <state name="hateful">
    <when dimension="liking" below="-0.3"/>
  </state>
  <state name="loving">
    <when dimension="liking" above="0.3"/>
  </state>
  <state name="neutral"/>

  <bound dimension="distress" max="0.9" grace="5"/>

  <script name="an exam" duration="90">
    <impulse at="2" name="help" target="Ada" label="Ada lends her notes"/>
    <impulse at="14" name="bad prospect" held="true" label="She may have failed"/>
    <impulse at="26" name="good event" label="She has passed"/>
    <release at="26" name="bad prospect"/>
    <impulse at="34" name="own merit" label="With the best essay"/>
    <impulse at="46" name="good prospect" held="true" label="There may be a prize"/>
    <impulse at="58" name="bad event" label="It goes to Rolf"/>
    <release at="58" name="good prospect"/>
    <impulse at="68" name="harm" target="Rolf" label="Who copied from her"/>

    <expect at="4" state="grateful" target="Ada"/>
    <expect at="25" state="afraid"/>
    <expect at="28" state="relieved"/>
    <expect at="60" state="disappointed"/>
    <expect at="70" state="angry" target="Rolf"/>
    <expect at="70" state="angry" target="Ada" holds="false"/>
  </script>
</character>
