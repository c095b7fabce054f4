<?xml version="1.0" encoding="UTF-8"?>
<scene format="1" name="The bridge" description="Two companions fall out at camp. One path breaks a bound, for you to find and tune.">
  <actor name="Mara" character="mara.der.xml"/>
  <actor name="Ilya" character="ilya.der.xml"/>

  <contagion activation="scowl" impulse="insult" intensity="0.4"/>
  <bound actor="Mara" dimension="anger" max="0.9"/>

  <say speaker="Mara" id="bridge_1">I held that bridge for three days. <emphasis>Alone.</emphasis></say>
  <choice name="his answer">
    <option name="Be kind">
      <say speaker="Ilya" impulse="gift" intensity="0.8">You did all that anyone could.</say>
    </option>
    <option name="Be cruel">
      <say speaker="Ilya" impulse="insult" intensity="0.6">And then you <emphasis>lost</emphasis> it.</say>
    </option>
  </choice>
  <reply speaker="Mara"/>
  <choice name="his last word">
    <option name="Let it rest">
      <say speaker="Ilya" impulse="camp">Get some sleep. I will keep watch.</say>
    </option>
    <option name="Press on">
      <say speaker="Ilya" impulse="insult" intensity="0.7">Your men deserved a better captain.</say>
    </option>
  </choice>
  <say speaker="Mara" state="furious" impulse="insult" intensity="0.5">Get out of my <emphasis>sight</emphasis>.</say>
  <say speaker="Mara" unless="furious">We march at dawn.</say>
</scene>
