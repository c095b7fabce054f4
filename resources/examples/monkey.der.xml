<?xml version="1.0" encoding="UTF-8"?>
<!-- Bryson and Tanguy's latches. The monkey has two needs that are alike in all but their latch: eating is strict, and
     grooming is flexible. Each is interrupted when it is nearly satisfied. -->
<character format="1" name="Monkey">
  <face look="monkey"/>

  <impulse name="bite" valence="1"/>
  <impulse name="stroke" valence="1"/>
  <impulse name="snake" valence="-1"/>

  <dimension name="grin" kind="activation" onset="0.1" decay="0.3" threshold="0.3" refractory="2.5" expression="happy">
    <effect valence="1" gain="0.5"/>
  </dimension>
  <dimension name="fear" onset="0.2" sustain="1" decay="2" threshold="0.3" expression="afraid">
    <effect impulse="snake"/>
  </dimension>
  <!-- A drive climbs back to its maximum at a steady pace: these by 0.005 a second. -->
  <dimension name="hunger" kind="drive" decay="100">
    <effect impulse="bite" gain="-0.055"/>
  </dimension>
  <dimension name="loneliness" kind="drive" decay="100" expression="sad">
    <effect impulse="stroke" gain="-0.055"/>
  </dimension>

  <!-- Of those that are active, the first is pursued. Finding food or a partner takes five seconds. -->
  <drives>
    <drive name="flee" dimension="fear" start="0.4" stop="0.1"/>
    <drive name="eat" dimension="hunger" start="0.7" stop="0.1" latch="strict" impulse="bite" delay="5"/>
    <drive name="groom" dimension="loneliness" start="0.7" stop="0.1" latch="flexible" impulse="stroke" delay="5"/>
    <drive name="explore"/>
  </drives>

  <script name="flexible" duration="40">
    <set at="0" dimension="hunger" level="0"/>
    <set at="0" dimension="loneliness" level="0.68"/>
    <interrupt at="20.5" label="Its partner wanders off"/>

    <expect at="3.9" pursues="explore"/>
    <expect at="4" pursues="groom"/>
    <expect at="20" pursues="groom"/>
    <expect at="20" dimension="loneliness" min="0.1" max="0.2"/>
    <expect at="21" pursues="explore"/>
  </script>

  <script name="strict" duration="40">
    <set at="0" dimension="hunger" level="0.68"/>
    <set at="0" dimension="loneliness" level="0"/>
    <interrupt at="20.5" label="The fruit runs out"/>

    <expect at="4" pursues="eat"/>
    <expect at="20" pursues="eat"/>
    <expect at="20" dimension="hunger" min="0.1" max="0.2"/>
    <expect at="21" pursues="eat"/>
    <expect at="26" pursues="eat"/>
    <expect at="30" pursues="explore"/>
  </script>

  <script name="a morning" duration="200">
    <impulse at="12" name="snake" label="A snake!"/>

    <expect at="11" pursues="eat"/>
    <expect at="13" pursues="flee"/>
    <expect at="22" pursues="eat"/>
    <expect at="50" pursues="groom"/>
    <expect at="100" pursues="explore"/>
  </script>
</character>
