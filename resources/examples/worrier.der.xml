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
</character>
