<?xml version="1.0" encoding="UTF-8"?>
<!-- Smiles at anything, and bad news barely dents it. -->
<character format="1" name="Optimist" extends="actor.der.xml">
  <dimension name="happiness" rest="0.3" decay="25">
    <effect impulse="angry" gain="-0.08"/>
  </dimension>
  <dimension name="anger" decay="3"/>
  <dimension name="energy" rest="0.6"/>
  <dimension name="tension" rest="-0.4"/>

  <bound dimension="anger" max="0.6"/>

  <!-- The actor's script again, with other expectations. -->
  <script name="employer">
    <impulse at="2" name="happy" intensity="1" label="You are our best employee"/>
    <impulse at="5" name="happy" intensity="0.6" label="You have helped us so much"/>
    <impulse at="8" name="happy" intensity="0.3" label="You deserve a raise"/>
    <impulse at="11" name="angry" intensity="1" label="But I cannot give you one"/>
    <impulse at="14" name="angry" intensity="0.5" label="Business is bad"/>
    <impulse at="17" name="angry" intensity="0.5" label="We must all work harder"/>

    <expect at="2" activation="smile" fires="true"/>
    <expect preset="neutral" at="11" activation="scowl" fires="false"/>
    <expect at="30" dimension="anger" max="0.1"/>
  </script>
</character>
