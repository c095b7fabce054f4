<?xml version="1.0" encoding="UTF-8"?>
<!-- Hard to please, quick to anger and slow to forgive. -->
<character format="1" name="Grump" extends="actor.der.xml">
  <dimension name="smile" threshold="0.95"/>
  <dimension name="happiness" decay="3">
    <effect impulse="happy" gain="0.25"/>
  </dimension>
  <dimension name="anger" rest="0.25" decay="45">
    <effect impulse="angry" gain="0.7"/>
    <effect impulse="happy" removed="true"/>
  </dimension>
  <dimension name="tension" rest="0.4"/>
</character>
