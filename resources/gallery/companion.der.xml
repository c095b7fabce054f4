<?xml version="1.0" encoding="UTF-8"?>
<character format="2" name="Companion" day="24min" description="Travels with the player. She trusts each person for herself, tires of the same gift, and holds a grudge for days.">
  <face look="woman"/>

  <impulse name="gift" valence="1" habituation="0.5" recovery="2d" description="Someone gives her something. The cause says what."/>
  <impulse name="insult" valence="-1" description="Someone slights her."/>
  <impulse name="betrayal" valence="-1" description="Someone breaks faith with her."/>
  <impulse name="combat" description="Hold it for as long as the fight lasts."/>
  <impulse name="camp" description="A night's rest, which cools her towards everyone."/>

  <dimension name="smile" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="happy">
    <effect impulse="gift">
      <filter midpoint="0.45" slope="7">
        <influence from="grudge" gain="1"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="scowl" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="angry">
    <effect impulse="insult">
      <filter midpoint="0.5" slope="7">
        <influence from="trust" gain="0.5"/>
      </filter>
    </effect>
    <effect impulse="betrayal"/>
  </dimension>

  <dimension name="joy" onset="0.5" sustain="1.5" decay="6" expression="happy">
    <effect impulse="gift" gain="0.6"/>
    <effect impulse="betrayal" gain="-0.6"/>
  </dimension>
  <dimension name="anger" directed="true" onset="0.3" sustain="2" decay="8" expression="angry" description="An insult from a friend stings less.">
    <effect impulse="insult" gain="0.6">
      <filter midpoint="0.5" slope="6">
        <influence from="trust" gain="0.5"/>
      </filter>
    </effect>
    <effect impulse="betrayal" gain="0.9"/>
    <effect impulse="camp" gain="-0.4" toward="all"/>
  </dimension>
  <dimension name="fear" onset="0.5" decay="3" expression="afraid">
    <effect impulse="combat" gain="0.7"/>
  </dimension>

  <dimension name="trust" kind="mood" directed="true" onset="2" decay="never" description="Earned and lost for good.">
    <effect impulse="gift" gain="0.2"/>
    <effect impulse="insult" gain="-0.05"/>
    <effect impulse="betrayal" gain="-0.7"/>
  </dimension>
  <dimension name="grudge" kind="mood" directed="true" min="0" onset="2" decay="2d">
    <effect impulse="betrayal" gain="0.8"/>
    <effect impulse="gift" gain="-0.05"/>
  </dimension>

  <text>
    <reaction emotion="anger" impulse="insult"/>
    <reaction emotion="disgust" impulse="insult"/>
  </text>

  <person name="player"/>
  <person name="Bren" description="Her oldest friend.">
    <rest dimension="trust" level="0.6"/>
  </person>

  <trait name="temper" low="placid" high="hot-headed">
    <scales parameter="insult/anger.gain" by="1.6"/>
    <scales parameter="anger.decay" by="2"/>
    <shifts parameter="insult/scowl.peak.midpoint" by="-0.25"/>
  </trait>
  <trait name="pride" low="forgiving" high="proud">
    <scales parameter="grudge.decay" by="2"/>
    <scales parameter="insult/trust.gain" by="3"/>
  </trait>
  <trait name="courage" low="timid" high="fearless">
    <scales parameter="combat/fear.gain" by="0.6"/>
    <scales parameter="fear.decay" by="0.5"/>
  </trait>

  <state name="furious" priority="2">
    <when dimension="anger" above="0.7" margin="0.2"/>
  </state>
  <state name="frightened" priority="1">
    <when dimension="fear" above="0.35"/>
  </state>
  <state name="annoyed">
    <when dimension="anger" above="0.3"/>
  </state>
  <state name="cold">
    <when dimension="grudge" above="0.4"/>
  </state>
  <state name="warm">
    <when dimension="trust" above="0.3"/>
  </state>
  <state name="calm"/>

  <reply to="gift">For me? Thank you.</reply>
  <reply to="gift">That is kind.</reply>
  <reply to="gift" state="warm">You <emphasis>always</emphasis> know what I like.</reply>
  <reply to="gift" state="cold"><refusal>Keep it.</refusal></reply>
  <reply to="gift" state="furious"><refusal>You cannot buy this back.</refusal></reply>
  <reply to="insult">Noted.</reply>
  <reply to="insult" state="warm">Very funny.</reply>
  <reply to="insult" state="annoyed">Watch your <emphasis>tongue</emphasis>.</reply>
  <reply to="insult" state="furious">Say that <emphasis>again</emphasis>.</reply>
  <reply to="betrayal">I <emphasis>trusted</emphasis> you.</reply>
  <reply to="combat">Stay close!</reply>

  <bound dimension="anger" max="0.95" grace="10" description="She never stays at the end of her temper."/>

  <script name="on the road" duration="80">
    <impulse at="2" name="gift" target="player" cause="roses" label="Roses"/>
    <impulse at="8" name="gift" target="player" cause="roses" label="Roses again"/>
    <impulse at="14" name="gift" target="player" cause="a sword" label="A sword"/>
    <impulse at="21" name="insult" intensity="0.6" target="Bren" label="Bren teases her"/>
    <impulse at="27" name="insult" intensity="0.6" target="Ilya" label="A stranger says the same"/>
    <impulse at="34" name="combat" held="true" label="An ambush"/>
    <release at="48" name="combat"/>
    <impulse at="56" name="betrayal" target="Ilya" label="Ilya sold the route"/>
    <impulse at="70" name="gift" target="player" cause="a map" label="A map"/>

    <expect at="18" state="warm" target="player"/>
    <expect at="21" activation="scowl" fires="false"/>
    <expect at="27" activation="scowl" fires="true"/>
    <expect at="47" state="frightened"/>
    <expect at="58" state="furious" target="Ilya"/>
    <expect at="58" dimension="anger" target="player" max="0.1"/>
  </script>

  <script name="a week" duration="7d">
    <impulse at="0.1d" name="gift" target="player" cause="roses" label="Roses"/>
    <impulse at="0.5d" name="betrayal" target="Ilya" label="Ilya sold the route"/>
    <impulse at="1d" name="camp"/>
    <impulse at="1.5d" name="gift" target="Ilya" cause="a ring" label="Ilya tries a ring"/>
    <impulse at="3d" name="combat" held="true" label="A siege"/>
    <release at="3.1d" name="combat"/>
    <impulse at="6d" name="gift" target="player" cause="roses" label="Roses, after a while"/>

    <expect at="1.4d" state="cold" target="Ilya"/>
    <expect at="6.5d" state="cold" target="Ilya" holds="false"/>
    <expect at="6.5d" dimension="trust" target="Ilya" max="-0.4"/>
  </script>
</character>
