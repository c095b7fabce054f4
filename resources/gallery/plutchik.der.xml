<?xml version="1.0" encoding="UTF-8"?>
<!-- Plutchik's wheel: eight primary emotions, each set off by a kind of situation and damped by that of its opposite. Two
     neighbours together make a dyad, which is a state here. The numbers are our own. -->
<character format="2" name="Plutchik" description="Plutchik's wheel: eight primary emotions in opposite pairs, whose neighbours blend into love, awe or contempt.">
  <face look="youth" skin="0.15"/>

  <impulse name="gain" valence="1"/>
  <impulse name="friend" valence="1"/>
  <impulse name="threat" valence="-1"/>
  <impulse name="the unexpected"/>
  <impulse name="loss" valence="-1"/>
  <impulse name="poison" valence="-1"/>
  <impulse name="obstacle" valence="-1"/>
  <impulse name="new ground"/>

  <dimension name="joy" onset="0.5" sustain="1.5" decay="8" expression="happy">
    <effect impulse="gain" gain="0.7"/>
    <effect impulse="loss" gain="-0.5"/>
  </dimension>
  <dimension name="trust" onset="0.5" sustain="1.5" decay="12">
    <effect impulse="friend" gain="0.7"/>
    <effect impulse="poison" gain="-0.5"/>
  </dimension>
  <dimension name="fear" onset="0.5" sustain="1.5" decay="5" expression="afraid">
    <effect impulse="threat" gain="0.7"/>
    <effect impulse="obstacle" gain="-0.5"/>
  </dimension>
  <dimension name="surprise" onset="0.5" sustain="1.5" decay="3" expression="surprised">
    <effect impulse="the unexpected" gain="0.7"/>
    <effect impulse="new ground" gain="-0.5"/>
  </dimension>
  <dimension name="sadness" onset="0.5" sustain="1.5" decay="12" expression="sad">
    <effect impulse="loss" gain="0.7"/>
    <effect impulse="gain" gain="-0.5"/>
  </dimension>
  <dimension name="disgust" onset="0.5" sustain="1.5" decay="5" expression="disgusted">
    <effect impulse="poison" gain="0.7"/>
    <effect impulse="friend" gain="-0.5"/>
  </dimension>
  <dimension name="anger" onset="0.5" sustain="1.5" decay="8" expression="angry">
    <effect impulse="obstacle" gain="0.7"/>
    <effect impulse="threat" gain="-0.5"/>
  </dimension>
  <dimension name="anticipation" onset="0.5" sustain="1.5" decay="10">
    <effect impulse="new ground" gain="0.7"/>
    <effect impulse="the unexpected" gain="-0.5"/>
  </dimension>

  <trait name="intensity" low="mild" high="intense">
    <scales parameter="gain/joy.gain" by="1.4"/>
    <scales parameter="friend/trust.gain" by="1.4"/>
    <scales parameter="threat/fear.gain" by="1.4"/>
    <scales parameter="the unexpected/surprise.gain" by="1.4"/>
    <scales parameter="loss/sadness.gain" by="1.4"/>
    <scales parameter="poison/disgust.gain" by="1.4"/>
    <scales parameter="obstacle/anger.gain" by="1.4"/>
    <scales parameter="new ground/anticipation.gain" by="1.4"/>
  </trait>
  <trait name="outlook" low="gloomy" high="sunny">
    <scales parameter="joy.decay" by="2"/>
    <scales parameter="trust.decay" by="2"/>
    <scales parameter="sadness.decay" by="0.5"/>
    <scales parameter="disgust.decay" by="0.5"/>
  </trait>

  <state name="love" priority="1">
    <when dimension="joy" above="0.35"/>
    <when dimension="trust" above="0.35"/>
  </state>
  <state name="submission" priority="1">
    <when dimension="trust" above="0.35"/>
    <when dimension="fear" above="0.35"/>
  </state>
  <state name="awe" priority="1">
    <when dimension="fear" above="0.35"/>
    <when dimension="surprise" above="0.35"/>
  </state>
  <state name="disapproval" priority="1">
    <when dimension="surprise" above="0.35"/>
    <when dimension="sadness" above="0.35"/>
  </state>
  <state name="remorse" priority="1">
    <when dimension="sadness" above="0.35"/>
    <when dimension="disgust" above="0.35"/>
  </state>
  <state name="contempt" priority="1">
    <when dimension="disgust" above="0.35"/>
    <when dimension="anger" above="0.35"/>
  </state>
  <state name="aggressiveness" priority="1">
    <when dimension="anger" above="0.35"/>
    <when dimension="anticipation" above="0.35"/>
  </state>
  <state name="optimism" priority="1">
    <when dimension="anticipation" above="0.35"/>
    <when dimension="joy" above="0.35"/>
  </state>
  <state name="joyful">
    <when dimension="joy" above="0.35"/>
  </state>
  <state name="trusting">
    <when dimension="trust" above="0.35"/>
  </state>
  <state name="afraid">
    <when dimension="fear" above="0.35"/>
  </state>
  <state name="surprised">
    <when dimension="surprise" above="0.35"/>
  </state>
  <state name="sad">
    <when dimension="sadness" above="0.35"/>
  </state>
  <state name="disgusted">
    <when dimension="disgust" above="0.35"/>
  </state>
  <state name="angry">
    <when dimension="anger" above="0.35"/>
  </state>
  <state name="expectant">
    <when dimension="anticipation" above="0.35"/>
  </state>
  <state name="neutral"/>

  <bound dimension="fear" max="0.9" grace="5"/>

  <script name="round the wheel" duration="80">
    <impulse at="2" name="gain" label="A meal"/>
    <impulse at="4" name="friend" label="Shared with a friend"/>
    <impulse at="22" name="the unexpected" label="The ground shakes"/>
    <impulse at="23" name="threat" label="A volcano"/>
    <impulse at="36" name="loss" label="The village is gone"/>
    <impulse at="50" name="poison" label="Looters"/>
    <impulse at="51" name="obstacle" label="They bar the road"/>
    <impulse at="65" name="new ground" label="Another valley"/>
    <impulse at="67" name="gain" label="With a river"/>

    <expect at="6" state="love"/>
    <expect at="24" state="awe"/>
    <expect at="53" state="contempt"/>
    <expect at="69" state="optimism"/>
  </script>
</character>
