<?xml version="1.0" encoding="UTF-8"?>
<character format="2" name="Shopkeeper" day="24min" description="Warms to regular customers, tires of hagglers and remembers a thief. Set his prices by his state.">
  <face look="man" skin="0.55"/>

  <impulse name="purchase" valence="1" description="The intensity is the size of the sale."/>
  <impulse name="compliment" valence="1" habituation="0.7" recovery="1d"/>
  <impulse name="haggle" valence="-1"/>
  <impulse name="theft" valence="-1"/>

  <dimension name="smile" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="happy">
    <effect valence="1">
      <filter midpoint="0.45" slope="7">
        <influence from="suspicion" gain="0.9"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="start" kind="activation" onset="0.1" sustain="0.2" decay="0.25" threshold="0.3" refractory="0.5" expression="surprised">
    <effect impulse="theft"/>
  </dimension>

  <dimension name="pleasure" onset="0.5" sustain="1" decay="6" expression="happy">
    <effect valence="1" gain="0.5"/>
    <effect impulse="theft" gain="-1"/>
  </dimension>
  <dimension name="irritation" directed="true" onset="0.4" sustain="2" decay="12" expression="angry" description="Each round of haggling stings more than the last.">
    <effect impulse="haggle" gain="0.45">
      <filter midpoint="0.7" slope="5">
        <influence from="irritation" gain="-0.6"/>
        <influence from="goodwill" gain="0.5"/>
      </filter>
    </effect>
    <effect impulse="theft" gain="0.9"/>
    <effect impulse="purchase" gain="-0.4"/>
  </dimension>

  <dimension name="goodwill" kind="mood" directed="true" onset="1.5" decay="10d">
    <effect impulse="purchase" gain="0.25"/>
    <effect impulse="compliment" gain="0.1"/>
    <effect impulse="theft" gain="-0.6"/>
  </dimension>
  <dimension name="suspicion" kind="mood" directed="true" min="0" onset="1" decay="5d">
    <effect impulse="theft" gain="0.8"/>
  </dimension>

  <person name="player"/>

  <trait name="patience" low="short-tempered" high="patient">
    <scales parameter="haggle/irritation.gain" by="0.6"/>
    <scales parameter="irritation.decay" by="0.6"/>
  </trait>
  <trait name="vanity" low="modest" high="vain">
    <scales parameter="compliment/goodwill.gain" by="3"/>
  </trait>
  <trait name="wariness" low="trusting" high="wary">
    <scales parameter="suspicion.decay" by="3"/>
    <shifts parameter="goodwill.rest" by="-0.15"/>
  </trait>

  <state name="outraged" priority="1" description="He refuses to trade.">
    <when dimension="irritation" above="0.75" margin="0.25"/>
  </state>
  <state name="wary" description="He charges more.">
    <when dimension="suspicion" above="0.3"/>
  </state>
  <state name="impatient" description="He will not bargain.">
    <when dimension="irritation" above="0.35"/>
  </state>
  <state name="friendly" description="He gives a discount.">
    <when dimension="goodwill" above="0.4"/>
  </state>
  <state name="polite"/>

  <reply to="purchase">A fine choice.</reply>
  <reply to="purchase" state="friendly">For <emphasis>you</emphasis>, a little extra.</reply>
  <reply to="purchase" state="wary">Coins first.</reply>
  <reply to="compliment">You are too kind.</reply>
  <reply to="haggle">Perhaps a little less.</reply>
  <reply to="haggle" state="impatient"><refusal>That is my last price.</refusal></reply>
  <reply to="haggle" state="outraged"><emphasis>Out</emphasis> of my shop!</reply>
  <reply to="theft"><emphasis>Thief!</emphasis></reply>
  <reply words="hello, good morning, good day"><greeting>Welcome in.</greeting></reply>

  <bound dimension="irritation" max="0.9" grace="10"/>

  <script name="market day" duration="75">
    <impulse at="2" name="purchase" intensity="0.8" target="player" label="Buys a lantern"/>
    <impulse at="8" name="compliment" target="player" label="Admires the shop"/>
    <impulse at="14" name="purchase" intensity="0.8" target="player" label="Buys a cloak"/>
    <impulse at="22" name="haggle" intensity="0.7" target="Odo" label="Odo haggles"/>
    <impulse at="26" name="haggle" intensity="0.7" target="Odo"/>
    <impulse at="30" name="haggle" intensity="0.7" target="Odo"/>
    <impulse at="42" name="theft" target="Wren" label="Wren pockets a ring"/>
    <impulse at="54" name="purchase" intensity="0.6" target="player" label="The player again"/>
    <impulse at="66" name="purchase" intensity="0.6" target="Wren" label="Wren pays this time"/>

    <expect at="18" state="friendly" target="player"/>
    <expect at="32" dimension="irritation" target="Odo" min="0.6"/>
    <expect at="54" activation="smile" fires="true"/>
    <expect at="66" activation="smile" fires="false"/>
    <expect at="70" state="wary" target="Wren"/>
  </script>
</character>
