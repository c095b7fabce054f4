<?xml version="1.0" encoding="UTF-8"?>
<!-- Takes a harsh word as a threat: flinches where others scowl, and stays afraid. -->
<character format="1" name="Worrier" extends="actor.der.xml">
  <dimension name="scowl">
    <effect impulse="angry" gain="0.35"/>
  </dimension>
  <dimension name="flinch">
    <effect impulse="angry" gain="0.9"/>
  </dimension>
  <dimension name="anger">
    <effect impulse="angry" gain="0.1"/>
  </dimension>
  <dimension name="fear" rest="0.15" decay="20">
    <effect impulse="angry" gain="0.45"/>
  </dimension>

  <bound dimension="anger" max="0.3"/>
  <bound dimension="fear" max="0.9"/>

  <!-- The actor's script again, with other expectations. -->
  <script name="employer">
    <impulse at="2" name="happy" intensity="1" label="You are our best employee"/>
    <impulse at="5" name="happy" intensity="0.6" label="You have helped us so much"/>
    <impulse at="8" name="happy" intensity="0.3" label="You deserve a raise"/>
    <impulse at="11" name="angry" intensity="1" label="But I cannot give you one"/>
    <impulse at="14" name="angry" intensity="0.5" label="Business is bad"/>
    <impulse at="17" name="angry" intensity="0.5" label="We must all work harder"/>

    <expect at="11" activation="flinch" fires="true"/>
    <expect preset="neutral" at="11" activation="scowl" fires="false"/>
    <expect at="30" dimension="fear" min="0.4"/>
  </script>
</character>
