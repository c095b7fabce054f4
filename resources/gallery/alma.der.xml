<?xml version="1.0" encoding="UTF-8"?>
<!-- After Gebhard's ALMA. Each emotion pushes the mood towards its place in the space of pleasure, arousal and dominance,
     and the Big Five set where the mood rests, with Mehrabian's weights. The times are our own. -->
<character format="2" name="ALMA" description="Gebhard's three layers: brief emotions, a mood of pleasure, arousal and dominance, and the Big Five traits.">
  <face look="man" skin="0.85"/>

  <impulse name="good news" valence="1"/>
  <impulse name="success" valence="1"/>
  <impulse name="all is well" valence="1"/>
  <impulse name="bad news" valence="-1"/>
  <impulse name="danger" valence="-1"/>
  <impulse name="offence" valence="-1"/>

  <dimension name="joy" onset="0.5" sustain="1.5" decay="5" expression="happy">
    <effect impulse="good news" gain="0.8">
      <filter midpoint="0.5" slope="5">
        <influence from="pleasure" gain="-0.3"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="pride" onset="0.5" sustain="1.5" decay="5" expression="happy">
    <effect impulse="success" gain="0.8">
      <filter midpoint="0.5" slope="5">
        <influence from="pleasure" gain="-0.3"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="relief" onset="0.5" sustain="1.5" decay="5">
    <effect impulse="all is well" gain="0.8">
      <filter midpoint="0.5" slope="5">
        <influence from="pleasure" gain="-0.3"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="distress" onset="0.5" sustain="1.5" decay="5" expression="sad">
    <effect impulse="bad news" gain="0.8">
      <filter midpoint="0.5" slope="5">
        <influence from="pleasure" gain="0.3"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="fear" onset="0.5" sustain="1.5" decay="5" expression="afraid">
    <effect impulse="danger" gain="0.8">
      <filter midpoint="0.5" slope="5">
        <influence from="pleasure" gain="0.3"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="anger" onset="0.5" sustain="1.5" decay="5" expression="angry">
    <effect impulse="offence" gain="0.8">
      <filter midpoint="0.5" slope="5">
        <influence from="pleasure" gain="0.3"/>
      </filter>
    </effect>
  </dimension>

  <!-- A push is weaker the further the mood has gone that way. -->
  <dimension name="pleasure" kind="mood" onset="3" decay="20">
    <effect impulse="good news" gain="0.4">
      <filter slope="6">
        <influence from="pleasure" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="success" gain="0.4">
      <filter slope="6">
        <influence from="pleasure" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="all is well" gain="0.2">
      <filter slope="6">
        <influence from="pleasure" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="bad news" gain="-0.4">
      <filter slope="6">
        <influence from="pleasure" on="high" gain="1"/>
      </filter>
    </effect>
    <effect impulse="danger" gain="-0.64">
      <filter slope="6">
        <influence from="pleasure" on="high" gain="1"/>
      </filter>
    </effect>
    <effect impulse="offence" gain="-0.51">
      <filter slope="6">
        <influence from="pleasure" on="high" gain="1"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="arousal" kind="mood" onset="3" decay="20">
    <effect impulse="good news" gain="0.2">
      <filter slope="6">
        <influence from="arousal" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="success" gain="0.3">
      <filter slope="6">
        <influence from="arousal" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="all is well" gain="-0.3">
      <filter slope="6">
        <influence from="arousal" on="high" gain="1"/>
      </filter>
    </effect>
    <effect impulse="bad news" gain="-0.2">
      <filter slope="6">
        <influence from="arousal" on="high" gain="1"/>
      </filter>
    </effect>
    <effect impulse="danger" gain="0.6">
      <filter slope="6">
        <influence from="arousal" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="offence" gain="0.59">
      <filter slope="6">
        <influence from="arousal" on="high" gain="-1"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="dominance" kind="mood" onset="3" decay="20">
    <effect impulse="good news" gain="0.1">
      <filter slope="6">
        <influence from="dominance" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="success" gain="0.3">
      <filter slope="6">
        <influence from="dominance" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="all is well" gain="0.4">
      <filter slope="6">
        <influence from="dominance" on="high" gain="-1"/>
      </filter>
    </effect>
    <effect impulse="bad news" gain="-0.5">
      <filter slope="6">
        <influence from="dominance" on="high" gain="1"/>
      </filter>
    </effect>
    <effect impulse="danger" gain="-0.43">
      <filter slope="6">
        <influence from="dominance" on="high" gain="1"/>
      </filter>
    </effect>
    <effect impulse="offence" gain="0.25">
      <filter slope="6">
        <influence from="dominance" on="high" gain="-1"/>
      </filter>
    </effect>
  </dimension>

  <trait name="openness" low="conventional" high="curious">
    <shifts parameter="arousal.rest" by="0.15"/>
    <shifts parameter="dominance.rest" by="0.25"/>
  </trait>
  <trait name="conscientiousness" low="careless" high="orderly">
    <shifts parameter="dominance.rest" by="0.17"/>
  </trait>
  <trait name="extraversion" value="0.2" low="reserved" high="outgoing">
    <shifts parameter="pleasure.rest" by="0.21"/>
    <shifts parameter="dominance.rest" by="0.6"/>
  </trait>
  <trait name="agreeableness" value="0.1" low="harsh" high="kind">
    <shifts parameter="pleasure.rest" by="0.59"/>
    <shifts parameter="arousal.rest" by="0.3"/>
    <shifts parameter="dominance.rest" by="-0.32"/>
  </trait>
  <trait name="neuroticism" value="-0.3" low="steady" high="anxious">
    <shifts parameter="pleasure.rest" by="-0.19"/>
    <shifts parameter="arousal.rest" by="0.57"/>
  </trait>

  <state name="exuberant">
    <when dimension="pleasure" above="0" margin="0"/>
    <when dimension="arousal" above="0" margin="0"/>
    <when dimension="dominance" above="0" margin="0"/>
  </state>
  <state name="dependent">
    <when dimension="pleasure" above="0" margin="0"/>
    <when dimension="arousal" above="0" margin="0"/>
    <when dimension="dominance" below="0" margin="0"/>
  </state>
  <state name="relaxed">
    <when dimension="pleasure" above="0" margin="0"/>
    <when dimension="arousal" below="0" margin="0"/>
    <when dimension="dominance" above="0" margin="0"/>
  </state>
  <state name="docile">
    <when dimension="pleasure" above="0" margin="0"/>
    <when dimension="arousal" below="0" margin="0"/>
    <when dimension="dominance" below="0" margin="0"/>
  </state>
  <state name="hostile">
    <when dimension="pleasure" below="0" margin="0"/>
    <when dimension="arousal" above="0" margin="0"/>
    <when dimension="dominance" above="0" margin="0"/>
  </state>
  <state name="anxious">
    <when dimension="pleasure" below="0" margin="0"/>
    <when dimension="arousal" above="0" margin="0"/>
    <when dimension="dominance" below="0" margin="0"/>
  </state>
  <state name="disdainful">
    <when dimension="pleasure" below="0" margin="0"/>
    <when dimension="arousal" below="0" margin="0"/>
    <when dimension="dominance" above="0" margin="0"/>
  </state>
  <state name="bored">
    <when dimension="pleasure" below="0" margin="0"/>
    <when dimension="arousal" below="0" margin="0"/>
    <when dimension="dominance" below="0" margin="0"/>
  </state>

  <bound dimension="pleasure" min="-0.9" grace="10"/>

  <script name="a working day" duration="100">
    <impulse at="3" name="success" label="The demo works"/>
    <impulse at="18" name="offence" label="A rival takes the credit"/>
    <impulse at="23" name="offence" intensity="0.6" label="And gloats"/>
    <impulse at="38" name="danger" label="Jobs will be cut"/>
    <impulse at="48" name="bad news" label="A friend's is one"/>
    <impulse at="68" name="all is well" label="The cuts are off"/>
    <impulse at="76" name="good news" label="The friend stays"/>

    <expect at="1" state="relaxed"/>
    <expect at="9" state="exuberant"/>
    <expect at="30" state="hostile"/>
    <expect at="54" state="anxious"/>
    <expect at="99" dimension="pleasure" min="0"/>
  </script>
</character>
