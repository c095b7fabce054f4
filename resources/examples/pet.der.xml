<?xml version="1.0" encoding="UTF-8"?>
<!-- PEPE, the robot pet of Francis, Mehta and Ram. It is born knowing only strokes and kicks, and learns who gives them.
     The manual's page on the mind shows how to keep what it learns between runs. -->
<character format="1" name="Pet">
  <face look="cat"/>

  <impulse name="stroke" valence="1"/>
  <impulse name="kick" valence="-1"/>
  <!-- Only memory sends these two. -->
  <impulse name="fondness" valence="1"/>
  <impulse name="dread" valence="-1"/>

  <dimension name="beam" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="happy">
    <effect impulse="stroke"/>
    <effect impulse="fondness"/>
  </dimension>
  <dimension name="cower" kind="activation" onset="0.1" decay="0.3" threshold="0.3" expression="afraid">
    <effect impulse="kick"/>
    <effect impulse="dread"/>
  </dimension>

  <dimension name="happiness" onset="0.4" sustain="2" decay="2" expression="happy">
    <effect impulse="stroke" gain="0.8"/>
    <effect impulse="fondness"/>
    <effect impulse="kick" gain="-0.8"/>
  </dimension>
  <dimension name="fear" onset="0.2" sustain="2" decay="2" expression="afraid">
    <effect impulse="kick" gain="0.9"/>
    <effect impulse="dread"/>
  </dimension>

  <group name="fear of Bob" target="Bob">
    <input dimension="fear"/>
  </group>

  <!-- Safety comes first, so fear wins where one person brings both. -->
  <memory>
    <concern dimension="fear" impulse="dread" stance="flee"/>
    <concern dimension="happiness" impulse="fondness" stance="approach"/>
  </memory>

  <script name="Ann and Bob" duration="66">
    <present at="1" objects="Ann" label="Ann comes in"/>
    <impulse at="3" name="stroke" target="Ann" label="Ann strokes it"/>
    <impulse at="6" name="stroke" target="Ann"/>
    <present at="9"/>
    <present at="16" objects="Bob" label="Bob comes in"/>
    <impulse at="18" name="kick" target="Bob" label="Bob kicks it"/>
    <present at="22"/>
    <present at="32" objects="Ann" label="It sees Ann"/>
    <present at="37"/>
    <present at="43" objects="Bob" label="It sees Bob"/>
    <present at="48"/>
    <present at="55" objects="Cy" label="It sees a stranger"/>
    <present at="59" objects="Ann, Bob" label="It sees them both"/>

    <expect at="2" stance="approach" holds="false"/>
    <expect at="17" stance="flee" holds="false"/>
    <expect at="33" stance="approach" target="Ann"/>
    <expect at="33" stance="flee" holds="false"/>
    <expect at="44" stance="flee" target="Bob"/>
    <expect at="44" group="fear of Bob" min="0.4"/>
    <expect at="56" stance="approach" holds="false"/>
    <expect at="56" stance="flee" holds="false"/>
    <expect at="60" stance="approach" target="Ann"/>
    <expect at="60" stance="flee" target="Bob"/>
  </script>

  <script name="forgetting" duration="30">
    <present at="1" objects="Bob" label="Bob comes in"/>
    <impulse at="3" name="kick" target="Bob" label="Bob kicks it"/>
    <present at="7"/>
    <forget at="15" object="Bob" label="It forgets Bob"/>
    <present at="20" objects="Bob" label="It sees Bob"/>

    <expect at="4" stance="flee" target="Bob"/>
    <expect at="21" stance="flee" holds="false"/>
  </script>

  <!-- This shows nothing, unless it starts with the memories of an earlier run. -->
  <script name="next day" duration="22">
    <present at="1" objects="Ann" label="It sees Ann"/>
    <present at="6"/>
    <present at="12" objects="Bob" label="It sees Bob"/>
  </script>
</character>
