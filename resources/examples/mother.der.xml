<?xml version="1.0" encoding="UTF-8"?>
<!-- The mother in Marsella and Gratch's Mission Rehearsal Exercise. An army vehicle has hit her child. Her feelings
     come from her plan for having it treated, and her focus from her feelings. The paper gives no numbers. -->
<character format="2" name="Mother">
  <face look="woman" framing="body"/>

  <!-- Each of these is named like an emotion of the goals, so it needs no reaction. -->
  <impulse name="joy" valence="1"/>
  <impulse name="distress" valence="-1"/>
  <impulse name="fear" valence="-1"/>
  <impulse name="anger" valence="-1"/>
  <impulse name="relief" valence="1"/>
  <impulse name="noise"/>

  <dimension name="sob" kind="activation" onset="0.1" decay="0.3" threshold="0.4" expression="sad">
    <effect impulse="distress"/>
  </dimension>
  <dimension name="glare" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="angry">
    <effect impulse="anger" gain="1.6">
      <filter high="1.6" midpoint="0.3">
        <influence from="grief" on="high" gain="-1.9"/>
      </filter>
    </effect>
  </dimension>
  <dimension name="start" kind="activation" onset="0.1" decay="0.3" threshold="0.2" expression="surprised">
    <effect impulse="noise"/>
  </dimension>
  <dimension name="smile" kind="activation" onset="0.1" decay="0.3" threshold="0.2" expression="happy">
    <effect impulse="relief" gain="2"/>
  </dimension>

  <dimension name="grief" decay="300" expression="sad">
    <effect impulse="distress"/>
    <effect impulse="joy" gain="-1"/>
  </dimension>
  <dimension name="anxiety" decay="300" expression="afraid">
    <effect impulse="fear" gain="0.7"/>
  </dimension>
  <dimension name="rage" onset="0.8" sustain="4" decay="20" expression="angry">
    <effect impulse="anger">
      <!-- Deep grief leaves little room for anger. -->
      <filter high="1.6" midpoint="0.3">
        <influence from="grief" on="high" gain="-1.9"/>
      </filter>
    </effect>
    <effect impulse="joy" gain="-0.3"/>
  </dimension>

  <goals>
    <goal name="her child lives" fact="child is well"/>
  </goals>

  <group name="anger at the lieutenant" target="lieutenant">
    <input dimension="rage"/>
  </group>

  <plan>
    <fact name="child is well" holds="true"/>
    <fact name="someone in charge"/>
    <fact name="troops at hand" holds="true"/>

    <!-- Steps that nobody expects have no probability until the script gives them one. -->
    <step name="accident" by="lieutenant" probability="0">
      <undoes fact="child is well"/>
    </step>
    <step name="lieutenant arrives" by="lieutenant" probability="0.4">
      <gives fact="someone in charge"/>
    </step>
    <step name="treat the child" by="medic" probability="0.6">
      <needs fact="someone in charge"/>
      <needs fact="troops at hand"/>
      <gives fact="child is well"/>
    </step>
    <step name="squads leave" by="lieutenant" probability="0">
      <undoes fact="troops at hand"/>
    </step>
    <step name="implore" probability="0.7" spare="true">
      <needs fact="someone in charge"/>
      <gives fact="troops at hand"/>
    </step>
  </plan>

  <!-- Grief and anxiety turn her inward, and anger outward. -->
  <focus transitional="-0.7" communicative="-0.25">
    <input dimension="grief" gain="-1"/>
    <input dimension="anxiety" gain="-0.5"/>
    <input dimension="rage" gain="1.5"/>
  </focus>

  <script name="two squads" duration="40">
    <step at="0" name="accident" outcome="success" label="Her child is hit"/>
    <impulse at="4" name="noise" intensity="0.3" label="A truck door slams"/>
    <step at="8" name="lieutenant arrives" outcome="success" label="The lieutenant arrives"/>
    <impulse at="12" name="noise" intensity="0.3" label="Another door slams"/>
    <step at="17" name="squads leave" probability="0.9" label="Two squads, move out!"/>
    <say at="18.5"><refusal>No!</refusal> You <emphasis>cannot</emphasis> leave him here.</say>
    <step at="25" name="implore" outcome="success" label="The squads stay"/>
    <step at="32" name="treat the child" outcome="success" label="The child sits up"/>

    <expect at="0" focus="body"/>
    <expect at="4" activation="start" fires="false"/>
    <expect at="7.9" focus="body"/>
    <expect at="9" focus="transitional"/>
    <expect at="12" activation="start" fires="true"/>
    <expect at="16" step="implore" holds="false"/>
    <expect at="16" group="anger at the lieutenant" max="0.15"/>
    <expect at="19" group="anger at the lieutenant" min="0.45"/>
    <expect at="19" focus="communicative"/>
    <expect at="19" step="implore"/>
    <expect at="33" dimension="anxiety" max="0.01"/>
  </script>

  <script name="one squad" duration="30">
    <step at="0" name="accident" outcome="success" label="Her child is hit"/>
    <step at="8" name="lieutenant arrives" outcome="success" label="The lieutenant arrives"/>
    <step at="17" name="squads leave" probability="0.45" label="One squad, move out!"/>
    <say at="18.5">Please, tell them to <emphasis>stay</emphasis>.</say>

    <expect at="16" focus="transitional"/>
    <expect at="19" group="anger at the lieutenant" min="0.25" max="0.4"/>
    <expect at="19" focus="communicative"/>
    <expect at="19" step="implore"/>
  </script>
</character>
