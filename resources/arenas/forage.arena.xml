<?xml version="1.0" encoding="UTF-8"?>
<!-- After Scheutz, Sloman and Logan, "Emotional States and Realistic Agent Behaviour". The paper gives no sizes, speeds
     or gains. -->
<arena format="1" name="forage" title="Foraging" rules="forage" width="30" height="20" duration="100" runs="120" summary="Reactive agents always run for the nearest food, and deliberative ones plan detours to it. Affective ones keep away from it until they are hungry. Touching a predator or another agent kills.">
  <role name="reactive" file="forage-reactive.der.xml" color="#9aa7b8"/>
  <role name="affective" file="forage-affective.der.xml" color="#f0a23c"/>
  <role name="deliberative" file="forage-deliberative.der.xml" color="#5b9bd5"/>
  <forager role="affective" appetite="hunger"/>
  <forager role="deliberative" plans="true"/>

  <parameters drain="0.025" meal="0.4" sated="0.3" hungry="0.5"/>
  <parameters caution="1.5" berth="1" wariness="2" sight="5" alarm="0.5" chase="0" digestion="10"/>

  <obstacle count="4" radius="1.3"/>
  <obstacle count="6" radius="0.8"/>
  <food count="8" radius="0.3" regrow="5" elsewhere="true"/>
  <predator count="4" speed="1.2"/>

  <condition name="4A" title="Four affective" paper="815">
    <agent role="affective" count="4"/>
  </condition>
  <condition name="4D" title="Four deliberative" paper="705">
    <agent role="deliberative" count="4"/>
  </condition>
  <condition name="4R" title="Four reactive" paper="681">
    <agent role="reactive" count="4"/>
  </condition>

  <condition name="3R1A" title="Three reactive, one affective">
    <agent role="reactive" count="3"/>
    <agent role="affective"/>
    <paper measure="reactive" value="607"/>
    <paper measure="affective" value="808"/>
  </condition>
  <condition name="1R3A" title="One reactive, three affective">
    <agent role="reactive"/>
    <agent role="affective" count="3"/>
    <paper measure="reactive" value="559"/>
    <paper measure="affective" value="772"/>
  </condition>
  <condition name="3R1D" title="Three reactive, one deliberative">
    <agent role="reactive" count="3"/>
    <agent role="deliberative"/>
    <paper measure="reactive" value="681"/>
    <paper measure="deliberative" value="773"/>
  </condition>
  <condition name="1R3D" title="One reactive, three deliberative">
    <agent role="reactive"/>
    <agent role="deliberative" count="3"/>
    <paper measure="reactive" value="655"/>
    <paper measure="deliberative" value="715"/>
  </condition>
  <condition name="3A1D" title="Three affective, one deliberative">
    <agent role="affective" count="3"/>
    <agent role="deliberative"/>
    <paper measure="affective" value="824"/>
    <paper measure="deliberative" value="726"/>
  </condition>
  <condition name="1A3D" title="One affective, three deliberative">
    <agent role="affective"/>
    <agent role="deliberative" count="3"/>
    <paper measure="affective" value="824"/>
    <paper measure="deliberative" value="746"/>
  </condition>

  <!-- The same things on 36 times the ground, and on 4 times. The paper has the affective doing worst where food is
       sparse, and does not say how sparse. -->
  <condition name="4A-sparse" title="Four affective, sparse food" width="180" height="120">
    <agent role="affective" count="4"/>
  </condition>
  <condition name="4D-sparse" title="Four deliberative, sparse food" width="180" height="120">
    <agent role="deliberative" count="4"/>
  </condition>
  <condition name="4R-sparse" title="Four reactive, sparse food" width="180" height="120">
    <agent role="reactive" count="4"/>
  </condition>
  <condition name="4A-thin" title="Four affective, thinly spread food" width="60" height="40">
    <agent role="affective" count="4"/>
  </condition>
  <condition name="4D-thin" title="Four deliberative, thinly spread food" width="60" height="40">
    <agent role="deliberative" count="4"/>
  </condition>
  <condition name="4R-thin" title="Four reactive, thinly spread food" width="60" height="40">
    <agent role="reactive" count="4"/>
  </condition>

  <!-- Nor does it say whether predators give chase. Here they do. -->
  <condition name="4A-hunted" title="Four affective, predators that give chase">
    <parameters chase="3"/>
    <predator count="2" speed="1"/>
    <agent role="affective" count="4"/>
  </condition>
  <condition name="4D-hunted" title="Four deliberative, predators that give chase">
    <parameters chase="3"/>
    <predator count="2" speed="1"/>
    <agent role="deliberative" count="4"/>
  </condition>
  <condition name="4R-hunted" title="Four reactive, predators that give chase">
    <parameters chase="3"/>
    <predator count="2" speed="1"/>
    <agent role="reactive" count="4"/>
  </condition>
</arena>
