<?xml version="1.0" encoding="UTF-8"?>
<!-- Neal Reilly's three tests of Em's intensities: surprise, news in steps, and loss aversion. Joy and distress are
     a goal's desirability or undesirability, times the change in its likelihood. -->
<character format="1" name="Applicant">
  <face look="man"/>

  <!-- Each of these is named like an emotion of the goals, so it needs no reaction. -->
  <impulse name="joy" valence="1"/>
  <impulse name="distress" valence="-1"/>
  <impulse name="hope"/>
  <impulse name="fear"/>
  <impulse name="gratitude" valence="1"/>
  <impulse name="anger" valence="-1"/>
  <impulse name="relief" valence="1"/>
  <impulse name="disappointment" valence="-1"/>

  <dimension name="smile" kind="activation" onset="0.1" decay="0.3" threshold="0.2" expression="happy">
    <effect impulse="joy" gain="1.5"/>
  </dimension>
  <dimension name="frown" kind="activation" onset="0.1" decay="0.3" threshold="0.2" expression="sad">
    <effect impulse="distress" gain="1.5"/>
  </dimension>

  <dimension name="happiness" onset="0.5" sustain="1" decay="2" expression="happy">
    <effect impulse="joy"/>
  </dimension>
  <dimension name="sadness" onset="0.5" sustain="1" decay="2" expression="sad">
    <effect impulse="distress"/>
  </dimension>
  <dimension name="hopefulness" onset="1" decay="60">
    <effect impulse="hope"/>
  </dimension>
  <dimension name="worry" onset="1" decay="60" expression="afraid">
    <effect impulse="fear" gain="0.4"/>
  </dimension>
  <dimension name="thankfulness" onset="1" decay="20">
    <effect impulse="gratitude"/>
  </dimension>
  <dimension name="resentment" onset="1" decay="20" expression="angry">
    <effect impulse="anger" gain="0.6"/>
  </dimension>
  <!-- Above zero after relief, and below it after disappointment. -->
  <dimension name="ease" kind="mood" onset="1" decay="20">
    <effect impulse="relief" gain="0.5"/>
    <effect impulse="disappointment" gain="-0.5"/>
  </dimension>

  <goals>
    <goal name="job" desirability="0.8" undesirability="0.8" likelihood="0.1"/>
    <goal name="bonus" desirability="0.7" undesirability="0.2" likelihood="0"/>
    <!-- Losing it would hurt twice as much as winning it would please. -->
    <goal name="wager" desirability="0.5" undesirability="1" likelihood="0"/>
  </goals>

  <group name="hope of the job" goal="job">
    <input dimension="hopefulness"/>
  </group>
  <group name="spirits">
    <input dimension="happiness"/>
    <input dimension="sadness" gain="-1"/>
  </group>

  <script name="good news in steps" duration="36">
    <goal at="3" name="job" likelihood="0.4" label="You are invited to an interview"/>
    <goal at="13" name="job" likelihood="0.7" label="You are our leading candidate"/>
    <goal at="23" name="job" outcome="success" by="Ms Reed" label="The job is yours"/>

    <expect at="4" dimension="happiness" min="0.2" max="0.3"/>
    <expect at="12" dimension="happiness" max="0.05"/>
    <expect at="14" dimension="happiness" min="0.2" max="0.3"/>
    <expect at="22" dimension="happiness" max="0.05"/>
    <expect at="24" dimension="happiness" min="0.2" max="0.3"/>
    <expect at="22" group="hope of the job" min="0.4"/>
    <expect at="25" group="hope of the job" max="0.01"/>
    <expect at="25" dimension="worry" max="0.01"/>
    <expect at="25" dimension="ease" min="0.1"/>
  </script>

  <script name="turned down" duration="26">
    <goal at="3" name="job" likelihood="0.7" label="You are our leading candidate"/>
    <goal at="13" name="job" outcome="failure" by="Ms Reed" label="We chose someone else"/>

    <expect at="12" dimension="hopefulness" min="0.4"/>
    <expect at="15" dimension="hopefulness" max="0.01"/>
    <expect at="15" dimension="ease" max="-0.2"/>
    <expect at="15" dimension="resentment" min="0.25"/>
  </script>

  <script name="unexpected bonus" duration="26">
    <goal at="16" name="bonus" outcome="success" label="Here is a bonus"/>

    <expect at="17" dimension="happiness" min="0.6"/>
  </script>

  <script name="expected bonus" duration="26">
    <goal at="1" name="bonus" likelihood="0.8" label="Everyone says there will be a bonus"/>
    <goal at="16" name="bonus" outcome="success" label="Here is your bonus"/>

    <expect at="17" dimension="happiness" min="0.1" max="0.2"/>
  </script>

  <script name="a gain" duration="26">
    <goal at="1" name="wager" likelihood="0.5" label="Heads you win, tails you lose"/>
    <goal at="16" name="wager" outcome="success" label="Heads"/>

    <expect at="17" group="spirits" min="0.2" max="0.3"/>
  </script>

  <script name="a like loss" duration="26">
    <goal at="1" name="wager" likelihood="0.5" label="Heads you win, tails you lose"/>
    <goal at="16" name="wager" outcome="failure" label="Tails"/>

    <expect at="17" group="spirits" max="-0.45"/>
  </script>
</character>
