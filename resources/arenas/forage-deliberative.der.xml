<?xml version="1.0" encoding="UTF-8"?>
<character format="1" name="Deliberative forager" extends="forage-reactive.der.xml">
  <impulse name="alarm"/>

  <dimension name="startle" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="surprised">
    <effect impulse="alarm" gain="0.8"/>
  </dimension>
</character>
