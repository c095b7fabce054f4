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

  <bound dimension="anger" min="0.25" max=""/>
  <bound dimension="happiness" max="0.5"/>

  <!-- The actor's script again, with other expectations. -->
  <script name="employer">
    <impulse at="2" name="happy" intensity="1" label="You are our best employee"/>
    <impulse at="5" name="happy" intensity="0.6" label="You have helped us so much"/>
    <impulse at="8" name="happy" intensity="0.3" label="You deserve a raise"/>
    <impulse at="11" name="angry" intensity="1" label="But I cannot give you one"/>
    <impulse at="14" name="angry" intensity="0.5" label="Business is bad"/>
    <impulse at="17" name="angry" intensity="0.5" label="We must all work harder"/>

    <expect preset="neutral" at="2" activation="smile" fires="false"/>
    <expect at="11" activation="scowl" fires="true"/>
    <expect at="30" dimension="anger" min="0.4"/>
  </script>
</character>
