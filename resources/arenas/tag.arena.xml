<?xml version="1.0" encoding="UTF-8"?>
<!-- The second study of Francis, Mehta and Ram. The first role's stress is measured, and the last starts as "it". -->
<arena format="1" name="tag" title="Tag" rules="tag" width="48" height="32" step="0.1" duration="600" runs="5"
       summary="Jack checks that nobody follows before he hides, and on open ground somebody always does. When his stress breaks its bound, watch him find the behaviour to blame and rewrite it.">
  <role name="jack" file="jack.der.xml" color="#4f9de8"/>
  <role name="jill" file="jill.der.xml" color="#ee7f5b"/>
  <behaviours role="jack" file="jack.behaviours.xml"/>
  <behaviours role="jill" file="jill.behaviours.xml"/>

  <agent role="jack" name="Jack" speed="4" turn="7"/>
  <agent role="jill" name="Jill" speed="3.2" turn="5"/>
  <obstacle x="12" y="10" radius="1.6"/>
  <obstacle x="35" y="11" radius="1.6"/>
  <obstacle x="23" y="22" radius="1.6"/>

  <condition name="after" title="A larger, sparser map, with repair">
    <parameters repair="true"/>
  </condition>
  <condition name="before" title="A larger, sparser map, without repair"/>
  <condition name="home" title="Jack's own map, without repair" width="30" height="20">
    <obstacle x="4.5" y="4.5" radius="1.6"/>
    <obstacle x="11.5" y="3.8" radius="1.3"/>
    <obstacle x="18" y="4.6" radius="1.7"/>
    <obstacle x="25.3" y="4" radius="1.5"/>
    <obstacle x="8" y="10" radius="1.6"/>
    <obstacle x="14.7" y="10.2" radius="1.5"/>
    <obstacle x="22" y="9.8" radius="1.7"/>
    <obstacle x="4.2" y="15.6" radius="1.5"/>
    <obstacle x="11.4" y="15.8" radius="1.7"/>
    <obstacle x="18.6" y="16" radius="1.4"/>
    <obstacle x="25.6" y="15.4" radius="1.6"/>
  </condition>
</arena>
