<?xml version="1.0" encoding="UTF-8"?>
<character format="2" name="Guard" day="24min" description="Goes from idle to curious, searching and alarmed, stops minding the same noise, and stays jumpy after a scare.">
  <face look="man" skin="0.2"/>

  <impulse name="noise" habituation="0.6" recovery="3min" description="The cause says what made it, so a new noise works again."/>
  <impulse name="sighting" valence="-1" description="Hold it for as long as he sees the target."/>
  <impulse name="attack" valence="-1"/>
  <impulse name="all clear" valence="1"/>

  <dimension name="startle" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.35" refractory="0.5" expression="surprised">
    <effect impulse="noise">
      <filter midpoint="0.5" slope="8">
        <influence from="nerves" gain="-0.4"/>
      </filter>
    </effect>
    <effect impulse="sighting"/>
  </dimension>

  <dimension name="alertness" onset="0.3" sustain="2" decay="6">
    <effect impulse="noise" gain="0.6">
      <filter midpoint="0.5" slope="6">
        <influence from="nerves" gain="-0.4"/>
      </filter>
    </effect>
    <effect impulse="sighting"/>
    <effect impulse="attack"/>
    <effect impulse="all clear" gain="-0.6"/>
  </dimension>
  <dimension name="hostility" directed="true" onset="1" sustain="2" decay="20" expression="angry">
    <effect impulse="sighting" gain="0.6"/>
    <effect impulse="attack" gain="0.5"/>
    <effect impulse="all clear" gain="-0.3" toward="all"/>
  </dimension>
  <dimension name="fear" onset="0.3" sustain="1" decay="5" expression="afraid">
    <effect impulse="attack" gain="0.45"/>
  </dimension>

  <dimension name="nerves" kind="mood" min="0" onset="3" decay="0.25d" description="After a scare, a small noise is enough.">
    <effect valence="-1" gain="0.4">
      <filter midpoint="0.5" slope="8">
        <influence from="nerves" gain="1.5"/>
      </filter>
    </effect>
  </dimension>

  <person name="player"/>

  <trait name="vigilance" low="drowsy" high="sharp">
    <scales parameter="noise/alertness.gain" by="1.5"/>
    <scales parameter="alertness.decay" by="2"/>
  </trait>
  <trait name="courage" low="cowardly" high="steadfast">
    <scales parameter="attack/fear.gain" by="0.5"/>
  </trait>

  <state name="fleeing" priority="1">
    <when dimension="fear" above="0.85" margin="0.4"/>
  </state>
  <state name="alarmed">
    <when dimension="alertness" above="0.85" margin="0.15"/>
    <when dimension="hostility" above="0.3"/>
  </state>
  <state name="searching">
    <when dimension="alertness" above="0.55" margin="0.2"/>
  </state>
  <state name="curious">
    <when dimension="alertness" above="0.3" margin="0.1"/>
  </state>
  <state name="idle"/>

  <reply to="noise" state="curious"><question>What was that?</question></reply>
  <reply to="noise" state="searching"><question>Who is there?</question></reply>
  <reply to="noise" state="idle">Only rats.</reply>
  <reply to="sighting">You there, <emphasis>stop</emphasis>!</reply>
  <reply to="attack">To arms!</reply>
  <reply to="attack" state="fleeing">Mercy!</reply>
  <reply to="all clear">Back to my post.</reply>

  <bound dimension="alertness" max="0.9" grace="30" description="He calms down once the danger has gone."/>

  <script name="night watch" duration="90">
    <impulse at="2" name="noise" intensity="0.6" cause="a pebble" label="A pebble"/>
    <impulse at="16" name="noise" intensity="0.6" cause="a pebble" label="Another"/>
    <impulse at="26" name="noise" intensity="0.6" cause="a pebble" label="And another"/>
    <impulse at="32" name="sighting" target="player" held="true" label="He sees the player"/>
    <impulse at="38" name="attack" target="player" label="A blow"/>
    <release at="44" name="sighting" target="player"/>
    <impulse at="62" name="all clear"/>
    <impulse at="76" name="noise" intensity="0.4" cause="a cat" label="Only a cat"/>

    <expect at="3" state="curious"/>
    <expect at="26" activation="startle" fires="false"/>
    <expect at="43" state="alarmed" target="player"/>
    <expect at="72" state="idle"/>
    <expect at="76" activation="startle" fires="true"/>
  </script>
</character>
