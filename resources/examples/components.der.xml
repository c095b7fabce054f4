<?xml version="1.0" encoding="UTF-8"?>
<!-- The paper's component study. Its viewers took AU1 for sadness, AU4 for anger and AU12 for happiness, and found
     AU4 with AU12 insincere. For stimuli, turn off idle motion and the resting smile. -->
<character format="1" name="Components">
  <impulse name="sad" valence="-1"/>
  <impulse name="angry" valence="-1"/>
  <impulse name="happy" valence="1"/>

  <!-- Each emotion moves one action unit. None has a built-in expression, so the voice is the same in all. -->
  <dimension name="sadness" onset="0.5" decay="120" expression="oblique brows">
    <effect impulse="sad" gain="0.7"/>
  </dimension>
  <dimension name="anger" onset="0.5" decay="120" expression="frown">
    <effect impulse="angry" gain="0.7"/>
  </dimension>
  <dimension name="happiness" onset="0.5" decay="120" expression="raised lip corners">
    <effect impulse="happy" gain="0.7"/>
  </dimension>

  <expression name="oblique brows">
    <unit au="1" resting="0.8"/>
  </expression>
  <expression name="frown">
    <unit au="4" resting="0.8"/>
  </expression>
  <expression name="raised lip corners">
    <unit au="12" resting="0.8"/>
  </expression>

  <signal function="emphasis" dimension="sadness">
    <unit au="1"/>
  </signal>
  <signal function="emphasis" dimension="anger">
    <unit au="4"/>
  </signal>
  <signal function="emphasis" dimension="happiness">
    <unit au="12" weight="0.7"/>
  </signal>

  <!-- The four faces, posed directly: a clip each. -->
  <script name="AU1" duration="4">
    <pose at="0.5" duration="2.5">
      <unit au="1"/>
    </pose>
  </script>
  <script name="AU4" duration="4">
    <pose at="0.5" duration="2.5">
      <unit au="4"/>
    </pose>
  </script>
  <script name="AU12" duration="4">
    <pose at="0.5" duration="2.5">
      <unit au="12" weight="0.8"/>
    </pose>
  </script>
  <script name="AU4+AU12" duration="4">
    <pose at="0.5" duration="2.5">
      <unit au="4"/>
      <unit au="12" weight="0.8"/>
    </pose>
  </script>

  <!-- The same four from one line in four states. Nothing here describes the last face: two emotions make it. -->
  <script name="states" duration="17">
    <set at="0" dimension="sadness" level="0.7"/>
    <say at="1.5">Thank you <emphasis>so</emphasis> much.</say>
    <set at="4" dimension="sadness" level="0"/>
    <set at="4" dimension="anger" level="0.7"/>
    <say at="5.5">Thank you <emphasis>so</emphasis> much.</say>
    <set at="8" dimension="anger" level="0"/>
    <set at="8" dimension="happiness" level="0.7"/>
    <say at="9.5">Thank you <emphasis>so</emphasis> much.</say>
    <set at="12" dimension="anger" level="0.7"/>
    <say at="13.5">Thank you <emphasis>so</emphasis> much.</say>

    <expect at="2" dimension="sadness" min="0.6"/>
    <expect at="6" dimension="anger" min="0.6"/>
    <expect at="10" dimension="happiness" min="0.6"/>
    <expect at="14" dimension="anger" min="0.6"/>
    <expect at="14" dimension="happiness" min="0.6"/>
  </script>
</character>
