<?xml version="1.0" encoding="UTF-8"?>
<!-- The forage arena sends "meal" with the share of energy that it gives, "danger" once a second near a predator, and
     "alarm" when a plan is broken off. These feelings show on the face, and steer nothing. -->
<character format="1" name="Reactive forager">
  <impulse name="meal" valence="1"/>
  <impulse name="danger" valence="-1"/>

  <dimension name="joy" onset="0.3" sustain="1" decay="2" threshold="0.3" expression="happy">
    <effect impulse="meal" gain="1.5"/>
    <effect impulse="danger" gain="-0.5"/>
  </dimension>
  <dimension name="fright" onset="0.15" sustain="0.6" decay="1.2" threshold="0.3" refractory="1.5" expression="afraid">
    <effect impulse="danger" gain="0.8"/>
  </dimension>
</character>
