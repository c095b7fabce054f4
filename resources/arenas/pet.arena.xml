<?xml version="1.0" encoding="UTF-8"?>
<!-- Francis, Mehta and Ram's first study. Ann and Bob come and go by doors in the middle of the left and right walls. -->
<arena format="1" name="pet" title="A pet that remembers" rules="pet" width="18" height="12" step="0.1" duration="120"
       runs="200"
       summary="Ann pets Pepe and Bob kicks it. When both come back, a pet with memory runs to her and from him before either does anything. Step in, and it will remember you too.">
  <role name="pet" file="pepe.der.xml" color="#e0a030"/>
  <role name="forgetful" file="pepe-forgetful.der.xml" color="#a58be0"/>

  <!-- The furniture is the same from either door. -->
  <obstacle x="9" y="6" radius="1"/>
  <obstacle x="6" y="2.8" radius="0.7"/>
  <obstacle x="12" y="2.8" radius="0.7"/>
  <obstacle x="9" y="10" radius="0.6"/>
  <person count="0" radius="0.4" speed="1.9"/>

  <condition name="memory" title="With emotional memory">
    <agent role="pet" name="Pepe" x="9" y="8" radius="0.32" speed="2.6" turn="6"/>
  </condition>
  <condition name="no-memory" title="Without memory">
    <agent role="forgetful" name="Pepe" x="9" y="8" radius="0.32" speed="2.6" turn="6"/>
  </condition>
</arena>
