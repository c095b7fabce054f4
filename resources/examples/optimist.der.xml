<?xml version="1.0" encoding="UTF-8"?>
<!-- Smiles at anything, and bad news barely dents it. -->
<character format="1" name="Optimist" extends="actor.der.xml">
  <dimension name="happiness" rest="0.3" decay="25">
    <effect impulse="angry" gain="-0.08"/>
  </dimension>
  <dimension name="anger" decay="3"/>
  <dimension name="energy" rest="0.6"/>
  <dimension name="tension" rest="-0.4"/>
</character>
